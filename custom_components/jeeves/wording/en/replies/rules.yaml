rules:
  # A rule as a sentence, which Jeeves can also read back in when it is edited.
  sentence:
    standing: "whenever {event}{limits}, {actions}"
    once: "the next time {event}{limits}, {actions}"
    daily: "{days} {times}{limits}, {actions}"
    next: "just once, {times}{limits}, {actions}"
  limit: " {limit}"
  provided: "if {tests}"
  # How things are. A word under `happens` is for an event, and has the others to fall back on.
  test: {one: "{subject} is {state}", other: "{subject} are {state}"}
  test_for: {one: "{subject} has been {state} for {duration}", other: "{subject} have been {state} for {duration}"}
  # The same as a sentence of its own, for a rule that tells what has happened.
  news: {one: "{subject} is {state}", other: "{subject} are {state}"}
  news_for: {one: "{subject} has been {state} for {duration}", other: "{subject} have been {state} for {duration}"}
  news_of: &of_no_device
    asleep: "somebody is asleep in {subject}"
    awake: "nobody is asleep in {subject}"
    raining: it is raining
  test_of: *of_no_device
  happens:
    open: {one: "{subject} opens", other: "{subject} open"}
    closed: {one: "{subject} closes", other: "{subject} close"}
    on: {one: "{subject} comes on", other: "{subject} come on"}
    off: {one: "{subject} goes off", other: "{subject} go off"}
    home: {one: "{subject} gets home", other: "{subject} get home"}
    away: {one: "{subject} has left home", other: "{subject} have left home"}
    finished: {one: "{subject} finishes", other: "{subject} finish"}
    changed: {one: "{subject} changes", other: "{subject} change"}
    above: {one: "{subject} goes above {value}", other: "{subject} go above {value}"}
    below: {one: "{subject} drops below {value}", other: "{subject} drop below {value}"}
    rises_to: {one: "{subject} rises to {value}", other: "{subject} rise to {value}"}
    falls_to: {one: "{subject} drops to {value}", other: "{subject} drop to {value}"}
    motion: {one: "{subject} detects motion", other: "{subject} detect motion"}
    sounding: {one: "{subject} is set off", other: "{subject} are set off"}
    asleep: "somebody falls asleep in {subject}"
    awake: "somebody wakes up in {subject}"
    raining: it starts raining
  states:
    above: "above {value}"
    below: "below {value}"
    rises_to: "up to {value}"
    falls_to: "down to {value}"
    changed: just triggered
    motion: detecting motion
    still: clear
  everybody: everybody
  somebody: somebody
  first: the first person
  any_of: "any of {devices}"
  at: "at {time}"
  at_sun: "at {time}"
  every_day: every day
  every: "every {days}"
  on_days: "on {days}"
  days: {"01234": weekday, "56": weekend}
  some_days: {"01234": weekdays, "56": weekends}
  weekdays: [Mondays, Tuesdays, Wednesdays, Thursdays, Fridays, Saturdays, Sundays]
  sun: {sunrise: sunrise, sunset: sunset}
  offset: {before: "{duration} before {sun}", after: "{duration} after {sun}"}
  period: {dark: after dark, daylight: in daylight, between: "between {after} and {before}", after: "after {after}", before: "before {before}"}
  step:
    lasting: "{action} for {duration}"
    delayed: "{action} after {duration}"
    announce: "announce \"{message}\""
    announce_it: tell everybody
    tell: "tell {person} \"{message}\""
    tell_it: "tell {person}"
  me: me
  paused: "paused: {rule}"

  ask_event: When shall I do that?
  ask_actions: What shall I do then?
  ask_who: "who is speaking, {options}?"
  ask_which: "which one? {rules}"
  ask_change: "{rule} What should be different?"
  ask_meaning: What shall that mean?
  confirm: "{rules} Shall I set that up?"
  could: "that could {effects}."
  confirm_delete: {one: "{rules} Shall I delete that?", other: "Shall I delete all {count}?"}
  confirm_pause: {one: "{rules} Shall I pause that?", other: "Shall I pause all {count}?"}
  confirm_resume: {one: "{rules} Shall I resume that?", other: "Shall I resume all {count}?"}
  done: {delete: Deleted., pause: "Paused: {rules}", resume: "Resumed: {rules}"}
  several: "{count} rules."
  kept: That's set up.
  listing: {one: "there is one. {rules}", other: "there are {count}. {rules}"}
  more: "And {count} more."
  none: There are no rules yet.
  none_taught: You haven't taught me any words yet.
  none_such: I don't have one like that.
  phrase: "\"{said}\" means \"{meaning}\"."
  name: "\"{said}\" is another name for {meaning}."
  no_meaning: "I wouldn't understand \"{meaning}\", so I haven't kept it."
  words_in_use: "\"{said}\" already means something else, so I haven't kept it."
  guarded: "I can't have a rule {action} on an event, as that could let somebody in."
  cannot_watch: "I can't watch for \"{event}\", so I've changed nothing."
  cannot_see: I have nothing that could tell me that, so I've changed nothing.
  cannot_delay: I can't put that off in a rule, so I've changed nothing.
  failed: "I couldn't carry out all of this rule: {rule}"
  why: "a rule left {devices} {state} {when}: {rule}"
