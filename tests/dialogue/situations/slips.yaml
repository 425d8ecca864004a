# Model-labelled. Requests that lie close to something else.
a liking for the morning leaves the evening's:
  - [Remember that I like the reading lamp at 20 percent in the evening, {}]
  - [Remember that I like the reading lamp at 80 percent in the morning, {lacks: in place of}]
  - [Set the reading lamp how I like it, {moves: {light.reading_lamp: "on"}, has: "20"}]
alarms are not the burglar alarm:
  - [Wake me at 7 every weekday, {}]
  - ["What alarms are set?", {has: 7 am}]
  - [Cancel the weekday alarm, {has: Cancelled}]
a date that doesn't exist is refused:
  - [Remind me to pay the rent on the 31st of February at 9 am, {has: no such date}]
an event is not called Event:
  - [Add an event tomorrow at 3, {asks: true, has: call it}]
a fan without speeds is left alone:
  - [Set the extractor to 50 percent, {given: {fan.extractor: {can: TURN_ON TURN_OFF}}, has: "can't"}]
a missing reading is not answered with a door:
  - ["What's the humidity in the garage?", {lacks: closed}]
the warmest day is about the weather:
  - ["Which day is the warmest this week?", {has: degrees}]
a list that is unavailable is named:
  - ["What's on the shopping list?", {given: {todo.shopping: {available: false}}, has: Shopping List, lacks: Service}]
no other window answers for the back one:
  - ["Is the back window open?", {lacks: Office}]
  - ["Is the window at the back open?", {lacks: Office}]
