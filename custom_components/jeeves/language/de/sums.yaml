# en/sums.yaml explains this file.
signs:
  plus: plus|und|+
  minus: minus|weniger|abzüglich|-
  times: mal|x|multipliziert mit|von|*|×
  over: "[geteilt|dividiert] durch|/|÷"
  off: rabatt (auf|von)|nachlass auf
  power: hoch|^
  root: (wurzel|quadratwurzel) [aus|von]
  cube_root: (kubikwurzel|dritte wurzel) [aus|von]
  percent: prozent
  squared: (zum|im) quadrat|quadriert
  cubed: kubiert
shares:
  1/2: halb|hälfte
  1/3: drittel
  1/4: viertel
  3/4: dreiviertel
  1/5: fünftel
  1/8: achtel
  1/10: zehntel
  "2": doppelte|zweifache
  "3": dreifache
  "12": dutzend
  "3.141592653589793": pi
idle: {word: ein|eine|der|die|das|dem|den}
measures:
  milligram: milligramm|mg
  gram: gramm|g
  kilogram: kilogramm|kilo|kg
  tonne: tonne
  ounce: unze|oz
  pound: (englische|englisches|amerikanische|amerikanisches) pfund|pound|lb
  stone: stone
  millilitre: milliliter|ml
  centilitre: zentiliter|cl
  decilitre: deziliter|dl
  litre: liter|l
  teaspoon: teelöffel|tl
  tablespoon: esslöffel|el
  fluid_ounce: flüssigunze|fl oz
  cup: tasse|cup
  pint: pint
  quart: quart
  gallon: gallone
  millimetre: millimeter|mm
  centimetre: zentimeter|cm
  metre: meter|m
  kilometre: kilometer|km
  inch: zoll|inch
  foot: fuß
  yard: yard
  mile: meile
  celsius: "[grad] (celsius|c)"
  fahrenheit: "[grad] (fahrenheit|f)"
  degrees: grad
  kelvin: "[grad] kelvin"
  gas_mark: gas stufe|gasstufe
  second: sekunde
  minute: minute
  hour: stunde
  day: tag
  week: woche
  year: jahr
  kilometre_an_hour: (kilometer|km) pro stunde|stundenkilometer|km h|kmh
  mile_an_hour: meile pro stunde|mph
  square_metre: quadratmeter|qm
  square_foot: quadratfuß
  acre: acre
  hectare: hektar
ingredients:
  {water: wasser, milk: milch|sahne, flour: mehl, sugar: zucker, butter: butter, oil: öl, rice: reis, oats: haferflocken, honey: honig|sirup}
occasions:
  01-01: neujahr
  02-14: valentinstag
  easter: ostern|ostersonntag
  10-31: halloween
  12-06: nikolaus|nikolaustag
  12-24: heiligabend|weihnachten
  12-31: silvester
zones:
  Europe/London: [England, Großbritannien, Schottland, Edinburgh]
  Europe/Dublin: [Irland]
  Europe/Lisbon: [Portugal, Lissabon]
  Europe/Paris: [Frankreich]
  Europe/Berlin: [Deutschland, München, Frankfurt, Hamburg, Köln]
  Europe/Vienna: [Österreich, Wien]
  Europe/Zurich: [Schweiz, der Schweiz, Bern]
  Europe/Madrid: [Spanien, Barcelona, Mallorca]
  Europe/Rome: [Italien, Rom, Mailand, Venedig]
  Europe/Amsterdam: [den Niederlanden, Holland]
  Europe/Warsaw: [Polen, Warschau]
  Europe/Prague: [Prag, Tschechien]
  Europe/Athens: [Griechenland, Athen]
  Europe/Moscow: [Moskau]
  Europe/Istanbul: [Türkei, der Türkei]
  Africa/Cairo: [Ägypten, Kairo]
  Africa/Johannesburg: [Südafrika, Kapstadt]
  Asia/Kolkata: [Indien, Delhi, Neu-Delhi, Mumbai]
  Asia/Bangkok: [Thailand]
  Asia/Singapore: [Singapur]
  Asia/Hong_Kong: [Hongkong]
  Asia/Shanghai: [China, Peking]
  Asia/Tokyo: [Japan, Tokio]
  Asia/Seoul: [Korea, Südkorea]
  Pacific/Auckland: [Neuseeland]
  Pacific/Honolulu: [Hawaii]
  America/New_York: [Washington, Boston, Miami, Florida]
  America/Chicago: [Texas, Dallas, Houston]
  America/Los_Angeles: [Kalifornien, San Francisco, Seattle, Las Vegas]
  America/Sao_Paulo: [Rio, Rio de Janeiro]
