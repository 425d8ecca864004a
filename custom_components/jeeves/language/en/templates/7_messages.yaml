# Whom a message is for, and when, is taken off the front of its `text`.
smart_home.announce about.addressed:
  "[{when:a_time}] <tell> {text}": Tell Robin that the taxi is here
smart_home.announce:
  "in {who} <announce> [{text}]": In the office announce that lunch is ready
  "<announce> {who:a_storey} [that] {text}": Announce upstairs that lunch is ready
  "<announce> {text} (to|in) {who:a_name_for_all}": Announce that lunch is ready to everybody
  "[{when:a_time}] <announce> [{text}]": Announce that dinner is ready
  "[{when:a_time}] let {who} know [that] {text}": Let everybody know that we are leaving
  "[{when:a_time}] (send|give) {who} a (message|note|text|shout) [(saying|that|to say)] [{text}]": Send Robin a message saying lunch is ready
  "send a message": Send a message
  "say {text} (to|in|on) {who}": Say good night to Robin
  "call {who} (for|to|down for|in for|down to) {text}": Call the kids for dinner
  "say {text} {who:everywhere}": Say lunch is ready everywhere
  "{text:some_news} [so|please] tell {who}": "Lunch is ready, tell everybody"
  "drop in on {who}": Drop in on the office
  "get {person} to {text}": Get Robin to come down
