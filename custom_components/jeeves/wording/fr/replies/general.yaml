# See en/replies/. A name's gender is unknown, so it has no article, and its state follows "c'est".
sentence: "{text}."
listing: "{items}."
join: {and: "{first} et {last}", or: "{first} ou {last}"}
more_of_them: "{count} de plus"
the: "{name}"
indefinite: {"": "{name}"}
counted_devices: "{count} {noun}"
kinds:
  {media_player: lecteur, climate: thermostat, outlet: prise, binary_sensor: capteur, tv: télé, shade: store, garage: porte de garage,
   lawn_mower: tondeuse, light: lumière, switch: interrupteur, fan: ventilateur, cover: volet, lock: serrure, vacuum: aspirateur,
   speaker: enceinte, sensor: capteur, blind: store, curtain: rideau, shutter: volet, door: porte, window: fenêtre,
   temperature: température, humidity: humidité, motion: détecteur de mouvement, occupancy: détecteur de présence, battery: batterie}
a_device: un appareil
somebody: quelqu'un
name_in_area: "{name} {where}"
in_area: # the usual rooms' genders are known
  "(cuisine|chambre|salle|buanderie|cave|véranda|bibliothèque|cour|suite|pièce)\\b": "dans la {area}"
  "(salon|séjour|bureau|couloir|garage|jardin|grenier|cellier|placard|dressing|hall|sous-sol|cabanon)\\b": "dans le {area}"
  "(entrée|atelier|escalier|allée)\\b": "dans l'{area}"
  "(toilettes|wc|combles)\\b": "dans les {area}"
  "(terrasse|mezzanine)\\b": "sur la {area}"
  "(balcon|palier)\\b": "sur le {area}"
  "": "côté {area}"
in_owned_area: "côté {area}"
singular_counts: [0, 1]
decimal_mark: ","
counted: {light: lumières, switch: interrupteurs, fan: ventilateurs, cover: volets, lock: serrures, media_player: lecteurs, todo: listes, other_devices: appareils}
units: {"": "", "%": " %", "°": " degrés", "°C": " degrés", "°F": " degrés", lx: " lux", W: " watts", min: " minutes", h: " heures"}
duration:
  days: {one: "{count} jour", other: "{count} jours"}
  hours: {one: "{count} heure", other: "{count} heures"}
  minutes: {one: "{count} minute", other: "{count} minutes"}
  seconds: {one: "{count} seconde", other: "{count} secondes"}
clock: {hour: "{hour24} h", minutes: "{hour24} h {minute}", am: "", pm: ""}
weekdays: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
day:
  yesterday: hier
  today: aujourd'hui
  tomorrow: demain
  on: "{day}"
  date: "{weekday} {day} {month}"
  at: "à {time}"
  day_at: "{day} à {time}"
  until: "jusqu'au {date}"
  this_part: {morning: ce matin, lunch: ce midi, daytime: aujourd'hui, afternoon: cet après-midi, evening: ce soir, night: cette nuit}
  part: "{day} {part}"
  in: "dans {duration}"
  every: "{days} à {time}"
  every_day: jour
  every_weekday: jour de semaine
  on_arrival: au retour à la maison
parts: {morning: matin, lunch: midi, daytime: dans la journée, afternoon: après-midi, evening: soir, night: dans la nuit}

states:
  {on: allumé, off: éteint, open: ouvert, closed: fermé, opening: en cours d'ouverture, closing: en cours de fermeture,
   locked: verrouillé, unlocked: déverrouillé, locking: en cours de verrouillage, unlocking: en cours de déverrouillage, jammed: bloqué,
   playing: en lecture, paused: en pause, idle: à l'arrêt, standby: en veille, muted: en sourdine, unmuted: audible, docked: à la base,
   cleaning: en cours de nettoyage, mowing: en cours de tonte, error: en erreur, armed: armé, disarmed: désarmé, arming: en cours d'armement,
   triggered: déclenché, heating: en chauffe, cooling: en refroidissement, dry: en déshumidification, fan_only: en ventilation seule,
   low: faible, changed: modifié, finished: terminé, sounding: en train de sonner, home: à la maison, away: en déplacement, occupied: occupé,
   empty: vide, not_home: en déplacement, unavailable: indisponible, unknown: dans un état inconnu, heat: en mode chauffage,
   cool: en mode froid, heat_cool: en mode chaud ou froid, auto: en mode automatique, armed_away: armé en mode absence,
   armed_home: armé en mode présence, armed_night: armé pour la nuit, returning: en route vers la base}
binary:
  opening: [ouvert, fermé]
  motion: [en détection, calme]
  occupancy: [occupé, libre]
  presence: [occupé, libre]
  moisture: [mouillé, sec]
  smoke: [en alerte fumée, normal]
  battery: [faible, correct]
  lock: [déverrouillé, verrouillé]
  problem: [en défaut, normal]
  connectivity: [connecté, déconnecté]
colours: {15: rouge, 45: orange, 70: jaune, 165: vert, 200: cyan, 260: bleu, 295: violet, 340: rose, 361: rouge}
whites: {3300: blanc chaud, 4800: blanc neutre, 99999: blanc froid}
settings:
  {red: rouge, green: vert, blue: bleu, yellow: jaune, orange: orange, purple: violet, violet: mauve, pink: rose, hotpink: rose vif,
   magenta: magenta, cyan: cyan, turquoise: turquoise, teal: bleu canard, lime: vert citron, gold: doré, indigo: indigo, lavender: lavande,
   crimson: cramoisi, coral: corail, brown: marron, lightblue: bleu clair, darkblue: bleu foncé, lightgreen: vert clair,
   darkgreen: vert foncé, darkred: rouge foncé, white: blanc, heat: chauffage, cool: froid, heat_cool: chaud ou froid, auto: automatique,
   dry: déshumidification, fan_only: ventilation seule, away: absence, home: présence, night: nuit, vacation: vacances}
