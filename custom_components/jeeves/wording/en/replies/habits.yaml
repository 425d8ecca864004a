habits:
  said: "{when} you said: {text}"
  stay: "{doing} in the {room} {when}, for {duration}"
  about: "about {when}."
  then: "{when}."
  nothing: I have no record of that.
  no_routine: I haven't seen a pattern in that yet. It takes a week or two.
  admins_only: Only an administrator can ask where people have been.
  days: {weekday: on weekdays, weekend: at weekends}
  activities:
    {unknown: time, passing_through: time, sleeping: sleep, cooking: cooking, eating: eating, working: working, watching: watching,
     listening: listening, bathing: bathing}
  routine:
    bedtime: "bed at about {time} {days}"
    rising: "up at about {time} {days}"
    time: "{doing} in the {room} from about {time} {days}"
