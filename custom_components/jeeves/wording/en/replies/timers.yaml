timer:
  started: "{name} is set for {duration}."
  alarm_set: "{name} will ring {when}."
  lamps_rise:
    one: The lamp will rise in the quarter of an hour before.
    other: The lamps will rise in the quarter of an hour before.
  music_plays: "it will play {music}."
  music: music
  no_lamp: There's no lamp there that I can raise slowly, so I haven't set the alarm.
  no_speaker: There's no speaker there that can play that, so I haven't set the alarm.
  no_stopwatch: I can't run a stopwatch, but I can set a timer.
  say_which_room: I can't tell which room that is for. Please say it again with the room.
  cannot_repeat: I can repeat something by days, weeks, months or years, but not like that.
  no_such_rule: A rule can go by the days of the week, but not by weeks or months.
  you: you
  everybody: everybody
  whoever_is_in: "whoever is in {rooms}"
  stopped: Okay.
  snoozed: "I'll ring again in {duration}."
  nothing_rings: Nothing has rung here lately.
  rings_by_itself: That satellite is ringing by itself, and can only be stopped in its own room.
  ringing: "{title} is ringing"
  skipped: "I'll skip {title} {days}. It's next due {when}."
  now: "that leaves {status}."
  that_is_in: "that's in {duration}."
  change: "change {titles}"
  none_such: "no such {kind} are set."
  none_here: "no {kind} are set in this room."
  never_private: I can't keep a reminder private, as it is spoken aloud and shown in the calendar. I haven't set it.
  reminder_set: "I'll remind {who} {when}: {message}."
  nobody_to_arrive: I can't tell when anybody comes home, as Home Assistant knows no people.
  cancel: "cancel {titles}"
  skip: "skip {titles}, just for then"
  cancelled: "cancelled {titles}."
  not_found: "I can't find that among the {kind}."
  none_set: "no {kind} are set."
  status: "{title} {when}"
  left: "{title} has {duration} left"
  paused_with: "{title} is paused with {duration} left"
  kinds: {timer: timers, alarm: alarms, reminder: reminders, action: delayed actions, any: "timers, alarms, reminders or delayed actions"}
  labels: {timer: Timer, alarm: Alarm, reminder: Reminder, action: Delayed action}
  in_room: "{title} in {room}"
  title:
    timer: the timer
    timer_for: "the timer for {duration}"
    timer_named: "the {message} timer"
    alarm: the alarm
    alarm_named: "the {message} alarm"
    reminder: a reminder
    reminder_named: "the reminder \"{message}\""
    action: an action
    action_named: "\"{message}\""
due:
  timer: Your timer is done.
  timer_named: "Your {message} timer is done."
  alarm: This is your alarm.
  alarm_named: "This is your {message} alarm."
  reminder: This is your reminder.
  reminder_named: "A reminder: {message}."
  late: "This is late; it was due at {time}. {message}"
  stale: "I was to {message} at {time}, but wasn't running then. It is too late now, so I have not."
  failed: "I was to {message} at {time}, but it didn't work."
repeat:
  daily: "{count} days"
  weekly: {one: "{days}", other: "{count} weeks on {days}"}
  monthly: {one: "month on {days}", other: "{count} months on {days}"}
  yearly: {one: "year on {days}", other: "{count} years on {days}"}
  range: "{first} to {last}"
  nth_weekday: "the {nth} {weekday}"
  month_day: "the {nth}"
  year_day: "{day} {month}"
  ordinals:
    [1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th, 9th, 10th, 11th, 12th, 13th, 14th, 15th, 16th, 17th, 18th, 19th, 20th, 21st, 22nd, 23rd,
     24th, 25th, 26th, 27th, 28th, 29th, 30th, last day]
  positions: [first, second, third, fourth, fifth, last]
  next: "{repeat}, next due {day}"
  until: "{repeat}, until {date}"
  except: "{repeat}, but not {days}"
  span: "from {first} to {last}"
message:
  ask: What shall I say?
  for: "A message for {name}: {message}"
  called: "{name}, {message}"
  to_remind: "{text}" # like `indefinite`, these may be tables, by how the words begin
  to_tell: "{text}"
  would_wake: "somebody may be asleep in {rooms}. Shall I say it anyway?"
  said: Announced.
  said_in: "I've said it in {rooms}."
  waiting: "I'll say it in {rooms} as soon as that's free."
  asleep: "I kept quiet in {rooms}, where somebody may be asleep."
  unreachable: "I couldn't reach {rooms}."
  no_satellite: "I have no way to speak in {rooms}."
  phoned: {one: I've sent it to their phone., other: I've sent it to their phones.}
  written: Nobody could be told aloud, so I've left a notification.
  no_room: a room that has no name
