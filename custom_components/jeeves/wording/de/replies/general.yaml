# A device's name has no known gender, so it takes no article.
sentence: "{text}."
listing: "{items}."
join: {and: "{first} und {last}", or: "{first} oder {last}"}
more_of_them: "{count} weitere"
the: "{name}"
indefinite: {"": "{name}"}
counted_devices: "{count} {noun}"
kinds:
  {media_player: Player, climate: Thermostat, outlet: Steckdose, binary_sensor: Sensor, tv: Fernseher, shade: Rollo, garage: Garagentor,
   lawn_mower: Mähroboter, light: Licht, switch: Schalter, fan: Ventilator, cover: Rollo, lock: Schloss, vacuum: Saugroboter,
   speaker: Lautsprecher, sensor: Sensor, blind: Jalousie, curtain: Vorhang, shutter: Rollladen, door: Tür, window: Fenster,
   temperature: Temperatur, humidity: Luftfeuchtigkeit, motion: Bewegungsmelder, occupancy: Präsenzmelder, battery: Batterie}
a_device: ein Gerät
somebody: jemand
name_in_area: "{name} {where}"
# A room's gender is that of its last noun.
in_area:
  '\S+s (zimmer|büro|bad)$': "in {area}"
  '\S*(terrasse|veranda|treppe|galerie|toilette)$': "auf der {area}"
  '\S*(balkon|dachboden)$': "auf dem {area}"
  '\S*(küche|garage|diele|kammer|stube|werkstatt|ecke|dusche|einfahrt|sauna|wohnung|garderobe|bibliothek|ankleide)$': "in der {area}"
  '\S*(zimmer|raum|flur|bad|büro|garten|keller|gang|bereich|haus|hof|wc|schuppen|geschoss|studio|korridor|carport)$': "im {area}"
  '': "im Raum {area}"
in_owned_area: "in {area}"
singular_counts: [1]
decimal_mark: ","
counted:
  {light: Lampen, switch: Schalter, fan: Ventilatoren, cover: Rollos, lock: Schlösser, media_player: Player, todo: Listen, other_devices: Geräte}
units: {"": "", "%": " %", "°": " Grad", "°C": " Grad", "°F": " Grad", lx: " Lux", W: " Watt", min: " Minuten", h: " Stunden"}
duration:
  days: {one: 24 Stunden, other: "{count} Tagen"} # nearly always after "in" or "seit"
  hours: {one: 1 Stunde, other: "{count} Stunden"}
  minutes: {one: 1 Minute, other: "{count} Minuten"}
  seconds: {one: 1 Sekunde, other: "{count} Sekunden"}
clock: {hour: "{hour24} Uhr", minutes: "{hour24}:{minute} Uhr", am: vormittags, pm: nachmittags}
weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]
months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
day:
  yesterday: gestern
  today: heute
  tomorrow: morgen
  on: "am {day}"
  date: "{weekday}, {day}. {month}"
  at: "um {time}"
  day_at: "{day} um {time}"
  until: "bis {date}"
  this_part:
    {morning: heute Vormittag, lunch: heute Mittag, daytime: heute, afternoon: heute Nachmittag, evening: heute Abend, night: heute Nacht}
  part: "{day} {part}"
  in: "in {duration}"
  every: "jeden {days} um {time}"
  every_day: Tag
  every_weekday: Werktag
  on_arrival: beim Heimkommen
parts: {morning: früh, lunch: Mittag, daytime: tagsüber, afternoon: Nachmittag, evening: Abend, night: Nacht}

states:
  on: an
  off: aus
  open: offen
  closed: geschlossen
  opening: beim Öffnen
  closing: beim Schließen
  locked: abgeschlossen
  unlocked: aufgeschlossen
  locking: beim Abschließen
  unlocking: beim Aufschließen
  jammed: blockiert
  playing: auf Wiedergabe
  paused: pausiert
  idle: untätig
  standby: im Standby
  muted: stummgeschaltet
  unmuted: nicht stummgeschaltet
  docked: in der Station
  cleaning: beim Saugen
  mowing: beim Mähen
  error: gestört
  armed: scharf
  disarmed: unscharf
  arming: beim Scharfschalten
  triggered: ausgelöst
  heating: beim Heizen
  cooling: beim Kühlen
  dry: auf Entfeuchten gestellt
  fan_only: auf Lüften gestellt
  low: schwach
  changed: geändert
  finished: fertig
  sounding: ausgelöst
  home: zu Hause
  away: unterwegs
  occupied: belegt
  empty: leer
  not_home: unterwegs
  unavailable: nicht erreichbar
  unknown: in unbekanntem Zustand
  heat: auf Heizen gestellt
  cool: auf Kühlen gestellt
  heat_cool: auf Heizen und Kühlen gestellt
  auto: auf Automatik gestellt
  armed_away: scharf für Abwesenheit
  armed_home: scharf für zu Hause
  armed_night: scharf für die Nacht
  returning: auf dem Weg zur Station
binary:
  opening: [offen, geschlossen]
  motion: [ausgelöst, ruhig]
  occupancy: [belegt, frei]
  presence: [belegt, frei]
  moisture: [nass, trocken]
  smoke: [ausgelöst, ruhig]
  battery: [schwach, in Ordnung]
  lock: [aufgeschlossen, abgeschlossen]
  problem: [gestört, in Ordnung]
  connectivity: [verbunden, getrennt]
colours: {15: Rot, 45: Orange, 70: Gelb, 165: Grün, 200: Türkis, 260: Blau, 295: Lila, 340: Rosa, 361: Rot}
whites: {3300: Warmweiß, 4800: Neutralweiß, 99999: Kaltweiß}
settings:
  {red: Rot, green: Grün, blue: Blau, yellow: Gelb, orange: Orange, purple: Lila, violet: Violett, pink: Rosa, hotpink: Pink,
   magenta: Magenta, cyan: Cyan, turquoise: Türkis, teal: Petrol, lime: Limette, gold: Gold, indigo: Indigo, lavender: Lavendel,
   crimson: Karminrot, coral: Koralle, brown: Braun, lightblue: Hellblau, darkblue: Dunkelblau, lightgreen: Hellgrün,
   darkgreen: Dunkelgrün, darkred: Dunkelrot, white: Weiß, heat: Heizen, cool: Kühlen, heat_cool: Heizen und Kühlen, auto: Automatik,
   dry: Entfeuchten, fan_only: Lüften, away: Abwesend, home: Zu Hause, night: Nacht, vacation: Urlaub}
