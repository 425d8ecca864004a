signs:
  plus: plus|en|erbij|+
  minus: min|minus|eraf|-
  times: keer|maal|x|vermenigvuldigd met|van|*|×
  over: gedeeld door|delen door|door|/|÷
  off: korting op
  power: tot de macht|^
  root: (wortel|vierkantswortel) [van|uit]
  cube_root: derdemachtswortel [van|uit]
  percent: procent
  squared: "[in het] kwadraat"
  cubed: tot de derde [macht]
shares:
  1/2: half|halve|helft
  1/3: derde
  1/4: kwart|vierde
  3/4: driekwart
  1/5: vijfde
  1/8: achtste
  1/10: tiende
  "2": dubbele|dubbel
  "3": driedubbele|drievoud
  "12": dozijn
  "3.141592653589793": pi
idle: {word: een|de|het|witte|volle}
# A Dutch "ons" and "pond" are 100 and 500 grams, so the English weights go by their English names.
measures:
  milligram: milligram|mg
  gram: gram|g
  kilogram: kilogram|kilo|kg
  tonne: ton
  ounce: ounce|oz
  pound: pound|engelse pond|lb
  stone: stone
  millilitre: milliliter|ml
  centilitre: centiliter|cl
  decilitre: deciliter|dl
  litre: liter|l
  teaspoon: theelepel|koffielepel|tl
  tablespoon: eetlepel|el
  fluid_ounce: fluid ounce
  cup: cup|kop|kopje
  pint: pint
  quart: quart
  gallon: gallon
  millimetre: millimeter|mm
  centimetre: centimeter|cm
  metre: meter
  kilometre: kilometer|km
  inch: inch|inches|duim
  foot: voet|feet
  yard: yard
  mile: mijl
  celsius: "[graad] (celsius|c)"
  fahrenheit: "[graad] (fahrenheit|f)"
  degrees: graad
  kelvin: "[graad] kelvin"
  gas_mark: gasstand|gasovenstand
  second: seconde|seconden
  minute: minuut|minuten
  hour: uur|uren
  day: dag|dagen
  week: week|weken
  year: jaar
  kilometre_an_hour: (kilometer|km) per uur|km u
  mile_an_hour: mijl per uur|mph
  square_metre: vierkante meter
  square_foot: vierkante voet
  acre: acre
  hectare: hectare
ingredients:
  {water: water, milk: melk|room, flour: bloem|meel, sugar: suiker, butter: boter, oil: olie, rice: rijst, oats: havermout, honey: honing|stroop}
occasions:
  01-01: nieuwjaar|nieuwjaarsdag
  02-14: valentijn|valentijnsdag
  easter: pasen
  04-27: koningsdag
  10-31: halloween
  12-05: sinterklaas|pakjesavond
  12-24: kerstavond
  12-25: kerst|kerstmis|eerste kerstdag
  12-26: tweede kerstdag
  12-31: oudjaar|oudejaarsavond|oud en nieuw
zones:
  Europe/Amsterdam: [Nederland, Rotterdam, Utrecht, Den Haag]
  Europe/Brussels: [België, Vlaanderen, Brussel, Antwerpen, Gent]
  Europe/London: [Engeland, Londen, Schotland]
  Europe/Dublin: [Ierland]
  Europe/Lisbon: [Portugal, Lissabon]
  Europe/Paris: [Frankrijk, Parijs]
  Europe/Berlin: [Duitsland, Berlijn, Keulen, München]
  Europe/Vienna: [Oostenrijk, Wenen]
  Europe/Madrid: [Spanje, Barcelona]
  Europe/Rome: [Italië, Milaan]
  Europe/Athens: [Griekenland, Athene]
  Europe/Istanbul: [Turkije, Istanboel]
  Europe/Moscow: [Moskou]
  Africa/Casablanca: [Marokko]
  Africa/Cairo: [Egypte]
  Africa/Johannesburg: [Zuid-Afrika, Kaapstad]
  Asia/Kolkata: [India, Delhi, Mumbai]
  Asia/Bangkok: [Thailand]
  Asia/Makassar: [Bali]
  Asia/Shanghai: [China, Peking, Beijing]
  Asia/Tokyo: [Japan, Tokio]
  Pacific/Auckland: [Nieuw-Zeeland]
  America/Paramaribo: [Suriname]
  America/Curacao: [Bonaire, Willemstad]
  America/New_York: [Washington, Boston, Miami, Florida]
  America/Los_Angeles: [Californië, San Francisco, Las Vegas]
