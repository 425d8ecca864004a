rooms:
  kept: "all right, I'll leave them as they are for {duration}."
  needs_admin: A room's settings are for an administrator, logged in as in the app.
  not_mine: I don't look after the lights there.
  name_it: Please say that again, with the room.
  from_now_on: "from now on, {change}."
  is_that_right: "so from now on, {change}?"
  brightest_pct: "I won't light it above {value} {where}"
  dimmest_pct: "I won't light it below {value} {where}"
  glow_pct: "the night's glow is {value} {where}"
  shortest_hold: "the lights stay on for at least {value} {where}"
  longest_hold: "the lights stay on for at most {value} after the last movement {where}"
  night_start: "night begins at {value} {where}"
  night_end: "night ends at {value} {where}"
