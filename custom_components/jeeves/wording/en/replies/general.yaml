# What the assistant says. A first letter is made a capital where a sentence begins.
sentence: "{text}."
listing: "{items}."
join: {and: "{first} and {last}", or: "{first} or {last}"}
more_of_them: "{count} more"
the: "the {name}"
indefinite: {"[aeiou]": "an {name}", "": "a {name}"} # by how the noun begins
counted_devices: "{count} {noun}"
kinds:
  {media_player: player, climate: thermostat, outlet: socket, binary_sensor: sensor, tv: TV, shade: blind, garage: garage door,
   lawn_mower: mower, light: light, switch: switch, fan: fan, cover: cover, lock: lock, vacuum: vacuum, speaker: speaker, sensor: sensor,
   blind: blind, curtain: curtain, shutter: shutter, door: door, window: window, temperature: temperature, humidity: humidity,
   motion: motion sensor, occupancy: motion sensor, battery: battery}
a_device: device
somebody: somebody
name_in_area: "{name} {where}"
in_area: "in the {area}"
in_owned_area: "in {area}"
singular_counts: [1] # in French, 0 too
decimal_mark: "."
counted: {light: lights, switch: switches, fan: fans, cover: covers, lock: locks, media_player: players, todo: lists, other_devices: devices}
units: {"": "", "%": "%", "°": " degrees", "°C": " degrees", "°F": " degrees", lx: " lux", W: " watts", min: " minutes", h: " hours"}
duration:
  days: {one: 1 day, other: "{count} days"}
  hours: {one: 1 hour, other: "{count} hours"}
  minutes: {one: 1 minute, other: "{count} minutes"}
  seconds: {one: 1 second, other: "{count} seconds"}
clock: {hour: "{hour} {half}", minutes: "{hour}:{minute} {half}", am: am, pm: pm}
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
months: [January, February, March, April, May, June, July, August, September, October, November, December]
day:
  yesterday: yesterday
  today: today
  tomorrow: tomorrow
  on: "on {day}"
  date: "{weekday} {day} {month}"
  at: "at {time}"
  day_at: "{day} at {time}"
  until: "up to {date}"
  this_part:
    {morning: this morning, lunch: at lunchtime, daytime: today, afternoon: this afternoon, evening: this evening, night: tonight}
  part: "{day} {part}"
  in: "in {duration}"
  every: "every {days} at {time}"
  every_day: day
  every_weekday: weekday
  on_arrival: on arrival home
parts: {morning: morning, lunch: lunchtime, daytime: daytime, afternoon: afternoon, evening: evening, night: night}

states:
  on: on
  off: off
  open: open
  closed: closed
  opening: opening
  closing: closing
  locked: locked
  unlocked: unlocked
  locking: locking
  unlocking: unlocking
  jammed: jammed
  playing: playing
  paused: paused
  idle: idle
  standby: standby
  muted: muted
  unmuted: unmuted
  docked: docked
  cleaning: cleaning
  mowing: mowing
  error: error
  armed: armed
  disarmed: disarmed
  arming: arming
  triggered: triggered
  heating: heating
  cooling: cooling
  dry: dry
  fan_only: fan only
  low: low
  changed: changed
  finished: finished
  sounding: sounding
  home: home
  away: away
  occupied: occupied
  empty: empty
  not_home: away
  unavailable: unavailable
  unknown: in an unknown state
  heat: set to heat
  cool: set to cool
  heat_cool: set to heat or cool
  auto: set to auto
  armed_away: armed for away
  armed_home: armed for home
  armed_night: armed for the night
  returning: returning to base
binary:
  opening: [open, closed]
  motion: [detecting motion, clear]
  occupancy: [occupied, clear]
  presence: [occupied, clear]
  moisture: [wet, dry]
  smoke: [detecting smoke, clear]
  battery: [low, fine]
  lock: [unlocked, locked]
  problem: [reporting a problem, fine]
  connectivity: [connected, disconnected]
colours: {15: red, 45: orange, 70: yellow, 165: green, 200: cyan, 260: blue, 295: purple, 340: pink, 361: red}
whites: {3300: warm white, 4800: neutral white, 99999: cool white}
settings: # the colours and modes that a device can be set to
  {red: red, green: green, blue: blue, yellow: yellow, orange: orange, purple: purple, violet: violet, pink: pink, hotpink: hot pink,
   magenta: magenta, cyan: cyan, turquoise: turquoise, teal: teal, lime: lime, gold: gold, indigo: indigo, lavender: lavender,
   crimson: crimson, coral: coral, brown: brown, lightblue: light blue, darkblue: dark blue, lightgreen: light green,
   darkgreen: dark green, darkred: dark red, white: white, heat: heat, cool: cool, heat_cool: heat or cool, auto: auto,
   dry: dry, fan_only: fan only, away: away, home: home, night: night, vacation: vacation}
