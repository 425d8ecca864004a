# See en/times.yaml.
units:
  {pourcent: percent, degré: degrees, celsius: celsius, c: celsius, fahrenheit: fahrenheit, f: fahrenheit, kelvin: kelvin, kelvins: kelvin,
   k: kelvin, cran: steps, crans: steps, niveau: steps, niveaux: steps, paliers: steps}
seconds: {seconde: 1, minute: 60, heure: 3600, jour: 86400, jours: 86400, semaine: 604800, semaines: 604800}
quantities: {quelques: 3, demi: 0.5, 1/2: 0.5, quart: 0.25, quarts: 0.25}
weekdays:
  {lundi: 0, mardi: 1, mercredi: 2, jeudi: 3, vendredi: 4, samedi: 5, dimanche: 6,
   lundis: 0, mardis: 1, mercredis: 2, jeudis: 3, vendredis: 4, samedis: 5, dimanches: 6}
day_sets:
  semaine: &working [0, 1, 2, 3, 4]
  école: *working
  ouvré: *working
  ouvrés: *working
  ouvrables: *working
  travail: *working
  weekend: [5, 6]
  weekends: [5, 6]
  jour: &all [0, 1, 2, 3, 4, 5, 6]
  jours: *all
  matin: *all
  matins: *all
  soir: *all
  soirs: *all
  nuit: *all
  nuits: *all
  quotidien: *all
  quotidienne: *all
  quotidiennement: *all
through: [à]
except: [sauf, excepté, part, mais]
months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
relative_days: {après: 2, avant: -2, demain: 1, hier: -1, dernier: -1, aujourdhui: 0, ce: 0}
parts:
  morning: [5, 8, 12]
  lunch: [11, 12, 14]
  daytime: [7, 12, 19]
  afternoon: [12, 15, 18]
  evening: [17, 19, 24]
  night: [19, 21, 30]
part_of:
  {matin: morning, matins: morning, matinée: morning, midi: lunch, déjeuner: lunch, journée: daytime, aprèsmidi: afternoon,
   soir: evening, soirs: evening, soirée: evening, dîner: evening, nuit: night, nuits: night, coucher: night}
named_hours: {midi: 12, minuit: 0}
afternoon: [de le soir, de le aprèsmidi, p m]
before_the_hour: [moins]
bare_half_minutes: 30
weeks: {prochain: 1, dernier: -1, passé: -1, passée: -1}
periods: {semaine: week, weekend: weekend, mois: month}
cycles:
  {minute: [hourly, 1], heure: [hourly, 1], jour: [daily, 1], jours: [daily, 1], semaine: [weekly, 1], semaines: [weekly, 1],
   quinzaine: [weekly, 2], mois: [monthly, 1], mensuel: [monthly, 1], trimestre: [monthly, 3], trimestres: [monthly, 3],
   an: [yearly, 1], ans: [yearly, 1], année: [yearly, 1], annuel: [yearly, 1]}
counts: {dernier: -1, fin: -1, début: 1}
