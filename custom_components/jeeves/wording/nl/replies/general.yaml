# A name has no article, as nothing tells whether it takes "de" or "het".
sentence: "{text}."
listing: "{items}."
join: {and: "{first} en {last}", or: "{first} of {last}"}
more_of_them: "nog {count}"
the: "{name}"
indefinite: {"": "een {name}"}
counted_devices: "{count} {noun}"
kinds:
  {media_player: speler, climate: thermostaat, outlet: stopcontact, binary_sensor: sensor, tv: tv, shade: rolgordijn, garage: garagedeur,
   lawn_mower: grasmaaier, light: lamp, switch: schakelaar, fan: ventilator, cover: raambekleding, lock: slot, vacuum: stofzuiger,
   speaker: speaker, sensor: sensor, blind: jaloezie, curtain: gordijn, shutter: rolluik, door: deur, window: raam,
   temperature: temperatuur, humidity: luchtvochtigheid, motion: bewegingssensor, occupancy: bewegingssensor, battery: batterij}
a_device: apparaat
somebody: iemand
name_in_area: "{name} {where}"
# The gender of a compound is that of its last part, so the usual rooms can have their article.
in_area:
  "(\\w*(kamer|keuken|gang|tuin|ruimte|schuur|kelder|berging)|hal|garage|wc|living)$": "in de {area}"
  "(kantoor|toilet|washok)$": "in het {area}"
  "\\w*(terras|balkon)$": "op het {area}"
  "(overloop|zolder|oprit|trap)$": "op de {area}"
  "": "in {area}"
in_owned_area: "in {area}"
singular_counts: [1]
decimal_mark: ","
counted:
  {light: lampen, switch: schakelaars, fan: ventilatoren, cover: afdekkingen, lock: sloten, media_player: spelers, todo: lijsten,
   other_devices: apparaten}
units: {"": "", "%": "%", "°": " graden", "°C": " graden", "°F": " graden", lx: " lux", W: " watt", min: " minuten", h: " uur"}
duration:
  days: {one: 1 dag, other: "{count} dagen"}
  hours: {one: 1 uur, other: "{count} uur"}
  minutes: {one: 1 minuut, other: "{count} minuten"}
  seconds: {one: 1 seconde, other: "{count} seconden"}
clock: {hour: "{hour24} uur", minutes: "{hour24}:{minute}", am: "", pm: ""}
weekdays: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag]
months: [januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december]
day:
  yesterday: gisteren
  today: vandaag
  tomorrow: morgen
  on: "op {day}"
  date: "{weekday} {day} {month}"
  at: "om {time}"
  day_at: "{day} om {time}"
  until: "tot en met {date}"
  this_part: {morning: vanochtend, lunch: tussen de middag, daytime: vandaag, afternoon: vanmiddag, evening: vanavond, night: vannacht}
  part: "{day} {part}"
  in: "over {duration}"
  every: "elke {days} om {time}"
  every_day: dag
  every_weekday: werkdag
  on_arrival: bij thuiskomst
parts: {morning: in de ochtend, lunch: tussen de middag, daytime: overdag, afternoon: in de middag, evening: in de avond, night: in de nacht}

states:
  on: aan
  off: uit
  open: open
  closed: dicht
  opening: aan het opengaan
  closing: aan het dichtgaan
  locked: op slot
  unlocked: van het slot
  locking: aan het vergrendelen
  unlocking: aan het ontgrendelen
  jammed: geblokkeerd
  playing: aan het spelen
  paused: gepauzeerd
  idle: inactief
  standby: stand-by
  muted: gedempt
  unmuted: niet gedempt
  docked: in het laadstation
  cleaning: aan het schoonmaken
  mowing: aan het maaien
  error: in storing
  armed: ingeschakeld
  disarmed: uitgeschakeld
  arming: aan het inschakelen
  triggered: afgegaan
  heating: aan het verwarmen
  cooling: aan het koelen
  dry: ingesteld op ontvochtigen
  fan_only: ingesteld op ventileren
  low: bijna leeg
  changed: veranderd
  finished: klaar
  sounding: afgegaan
  home: thuis
  away: weg
  occupied: bezet
  empty: leeg
  not_home: weg
  unavailable: onbereikbaar
  unknown: in een onbekende toestand
  heat: ingesteld op verwarmen
  cool: ingesteld op koelen
  heat_cool: ingesteld op verwarmen of koelen
  auto: ingesteld op automatisch
  armed_away: ingeschakeld voor afwezig
  armed_home: ingeschakeld voor thuis
  armed_night: ingeschakeld voor de nacht
  returning: op weg naar het laadstation
binary:
  opening: [open, dicht]
  motion: [actief, in rust]
  occupancy: [bezet, vrij]
  presence: [bezet, vrij]
  moisture: [nat, droog]
  smoke: [in alarm, in rust]
  battery: [bijna leeg, in orde]
  lock: [van het slot, op slot]
  problem: [in storing, in orde]
  connectivity: [verbonden, niet verbonden]
colours: {15: rood, 45: oranje, 70: geel, 165: groen, 200: cyaan, 260: blauw, 295: paars, 340: roze, 361: rood}
whites: {3300: warm wit, 4800: neutraal wit, 99999: koel wit}
settings:
  {auto: automatisch, cool: koelen, heat: verwarmen, heat_cool: verwarmen of koelen, dry: ontvochtigen, fan_only: ventileren, away: afwezig,
   home: thuis, night: de nacht, vacation: vakantie, red: rood, green: groen, blue: blauw, yellow: geel, orange: oranje, purple: paars,
   violet: violet, pink: roze, hotpink: knalroze, magenta: magenta, cyan: cyaan, turquoise: turquoise, teal: blauwgroen, lime: limoengroen,
   gold: goud, indigo: indigo, lavender: lavendel, crimson: karmozijn, coral: koraal, brown: bruin, lightblue: lichtblauw,
   darkblue: donkerblauw, lightgreen: lichtgroen, darkgreen: donkergroen, darkred: donkerrood, white: wit}
