timer:
  started: "{name} is set for {duration}."
  alarm_set: "the alarm will ring {when}."
  you: you
  never_private: I can't keep a reminder private, as it is spoken aloud and shown in the calendar. I haven't set it.
  reminder_set: "I'll remind {who} {when}: {message}."
  nobody_to_arrive: I can't tell when anybody comes home, as Home Assistant knows no people.
  cancel: "cancel {titles}"
  cancelled: "cancelled {titles}."
  not_found: "I can't find that among the {kind}."
  none_set: "no {kind} are set."
  status: "{title} {when}"
  left: "{title} has {duration} left"
  paused_with: "{title} is paused with {duration} left"
  kinds: {timer: timers, alarm: alarms, reminder: reminders, action: delayed actions, any: "timers, alarms, reminders or delayed actions"}
  labels: {timer: Timer, alarm: Alarm, reminder: Reminder, action: Delayed action}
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
