# See en/sums.yaml.
signs:
  plus: plus|et|ajouté à|+
  minus: moins|-
  times: fois|x|multiplié par|de|par|*|×
  over: divisé (par|en)|sur|partagé (en|entre)|/|÷
  off: de (réduction|remise) sur
  power: "[à la] puissance|exposant|^"
  root: racine [carrée] [de]
  cube_root: racine cubique [de]
  percent: pourcent
  squared: au carré
  cubed: au cube
shares:
  1/2: moitié|demi
  1/3: tiers
  1/4: quart
  1/5: cinquième
  1/8: huitième
  1/10: dixième
  "1": un
  "2": double
  "3": triple
  "12": douzaine
  "3.141592653589793": pi
idle: {word: euro|le|les|en poudre|entier}
measures:
  milligram: milligramme|mg
  gram: gramme|g
  kilogram: kilogramme|kilo|kg
  tonne: tonne
  ounce: once|oz
  pound: livre|lb
  stone: stone
  millilitre: millilitre|ml
  centilitre: centilitre|cl
  decilitre: décilitre|dl
  litre: litre
  teaspoon: (cuillère|cuiller|cuillerée) à (café|thé)|petite cuillère
  tablespoon: (cuillère|cuiller|cuillerée) à (soupe|table)
  fluid_ounce: once liquide
  cup: tasse|cup
  pint: pinte
  quart: quart américain
  gallon: gallon
  millimetre: millimètre|mm
  centimetre: centimètre|cm
  metre: mètre|m
  kilometre: kilomètre|km
  inch: pouce
  foot: pied
  yard: yard|verge
  mile: mile
  celsius: "[degré] (celsius|centigrade|c)"
  fahrenheit: "[degré] (fahrenheit|f)"
  degrees: degré
  kelvin: "[degré] kelvin"
  gas_mark: thermostat anglais|gas mark
  second: seconde
  minute: minute
  hour: heure
  day: jour|journée
  week: semaine
  year: an|ans|année
  kilometre_an_hour: (kilomètre|km) [par|à le] heure
  mile_an_hour: mile (par|à le) heure|mph
  square_metre: mètre carré
  square_foot: pied carré
  acre: acre
  hectare: hectare
ingredients:
  {water: eau, milk: lait|crème, flour: farine, sugar: sucre, butter: beurre, oil: huile, rice: riz, oats: avoine|flocon d'avoine, honey: miel|sirop}
occasions:
  01-01: "[le] (nouvel an|jour de l'an)"
  02-14: "[le] saint valentin"
  easter: pâques
  06-21: "[le] fête de la musique"
  07-14: "[le] fête nationale"
  10-31: halloween
  11-01: "[le] toussaint"
  12-24: "[le] réveillon de noël"
  12-25: noël
  12-31: "[le] saint sylvestre"
zones:
  Europe/London: [Londres, Angleterre, Royaume-Uni, Écosse]
  Europe/Dublin: [Irlande]
  Europe/Lisbon: [Lisbonne, Portugal]
  Europe/Paris: [France, Lyon, Marseille]
  Europe/Brussels: [Bruxelles, Belgique]
  Europe/Zurich: [Suisse, Genève]
  Europe/Berlin: [Allemagne, Munich]
  Europe/Madrid: [Espagne, Barcelone]
  Europe/Rome: [Italie, Milan]
  Europe/Athens: [Athènes, Grèce]
  Europe/Moscow: [Moscou]
  Africa/Algiers: [Alger, Algérie]
  Africa/Casablanca: [Maroc, Marrakech]
  Africa/Tunis: [Tunisie]
  Africa/Dakar: [Sénégal]
  Africa/Cairo: [Caire, Égypte]
  Indian/Reunion: [Réunion]
  Asia/Kolkata: [Inde, New Delhi]
  Asia/Shanghai: [Chine, Pékin]
  Asia/Singapore: [Singapour]
  Asia/Tokyo: [Japon]
  Pacific/Noumea: [Nouvelle-Calédonie]
  America/Toronto: [Montréal, Québec, Ottawa]
  America/Cayenne: [Guyane]
  America/Los_Angeles: [Californie, San Francisco]
