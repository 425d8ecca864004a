# The words of sums, in the singular. Each value is a choice, as in the lexicon.
signs:
  plus: plus|add|and|added to|+
  minus: minus|take away|takeaway|take|less|subtract|negative|-
  times: times|time by|times by|x|multiplied by|multiply [by]|lots of|of|tip on|by|*|×
  over: divided (by|between)|divide [by]|over|out of|(shared|split) [by|between|among]|/|÷
  off: off [of]
  power: to the power [of]|raised to [the power of]|^
  root: "[square] root [of]"
  cube_root: cube root [of]
  percent: percent|per cent
  squared: squared
  cubed: cubed
# These multiply the number beside them.
shares:
  1/2: half|halves|halve
  1/3: third|thirds
  1/4: quarter
  1/5: fifth|fifths
  1/8: eighth|eighths
  1/10: tenth|tenths
  "2": double|twice
  "3": triple|treble
  "12": dozen
  "3.141592653589793": pi
idle: {word: a|an|the|dollar|euro|buck|way|people|quid|us|whole|plain|white|caster|granulated}
measures:
  milligram: milligram|mg
  gram: gram|gramme|g
  kilogram: kilogram|kilo|kg
  tonne: tonne|ton
  ounce: ounce|oz
  pound: pound|lb
  stone: stone
  millilitre: millilitre|milliliter|ml|mil|mill
  centilitre: centilitre|centiliter|cl
  decilitre: decilitre|deciliter|dl
  litre: litre|liter|l
  teaspoon: teaspoon|tea spoon|tsp
  tablespoon: tablespoon|table spoon|tbsp
  fluid_ounce: fluid ounce|fl oz
  cup: cup
  pint: pint
  quart: quart
  gallon: gallon
  millimetre: millimetre|millimeter|mm
  centimetre: centimetre|centimeter|cm
  metre: metre|meter|m
  kilometre: kilometre|kilometer|km|k
  inch: inch
  foot: foot|feet|ft
  yard: yard
  mile: mile
  celsius: "[degree] (celsius|centigrade|c)"
  fahrenheit: "[degree] (fahrenheit|f)"
  degrees: degree
  kelvin: "[degree] kelvin"
  gas_mark: gas [mark]
  second: seconds|second
  minute: minute
  hour: hour
  day: day
  week: week
  year: year
  kilometre_an_hour: (kilometre|kilometer|km) (an|per) hour|kph|km h
  mile_an_hour: mile (an|per) hour|mph
  square_metre: square (metre|meter)
  square_foot: square (foot|feet)
  acre: acre
  hectare: hectare
ingredients:
  {water: water, milk: milk|cream, flour: flour, sugar: sugar, butter: butter, oil: oil, rice: rice, oats: oats, honey: honey|syrup}
# Month and day. The piece `an_occasion` has to let each through.
occasions:
  01-01: "[the] new year [day]"
  02-14: "(valentine|valentines) [day]"
  easter: easter [sunday|day]
  10-31: halloween
  11-05: (bonfire|fireworks) night
  12-24: christmas eve
  12-25: (christmas|xmas) [day]
  12-26: boxing day
  12-31: new (year|years) eve
# The places that no time zone is named for.
zones:
  Europe/London: [England, Britain, UK, Scotland, Wales, Edinburgh, Manchester]
  Europe/Dublin: [Ireland]
  Europe/Lisbon: [Portugal]
  Europe/Paris: [France]
  Europe/Berlin: [Germany, Munich, Frankfurt, Hamburg]
  Europe/Madrid: [Spain, Barcelona]
  Europe/Rome: [Italy, Milan, Venice]
  Europe/Amsterdam: [Netherlands, Holland]
  Europe/Athens: [Greece]
  Europe/Istanbul: [Turkey]
  Africa/Cairo: [Egypt]
  Africa/Johannesburg: [South Africa, Cape Town]
  Asia/Kolkata: [India, Delhi, New Delhi, Mumbai, Bangalore]
  Asia/Karachi: [Pakistan]
  Asia/Bangkok: [Thailand]
  Asia/Shanghai: [China, Beijing]
  Asia/Tokyo: [Japan, Osaka]
  Asia/Seoul: [Korea, South Korea]
  Asia/Manila: [Philippines]
  Pacific/Auckland: [New Zealand, Wellington]
  Pacific/Honolulu: [Hawaii]
  America/New_York: [New York City, NYC, Washington DC, Boston, Philadelphia, Atlanta, Miami, Orlando, Florida]
  America/Chicago: [Dallas, Houston, Austin, Texas, New Orleans, Nashville]
  America/Denver: [Colorado]
  America/Los_Angeles: [LA, California, San Francisco, San Diego, Seattle, Las Vegas]
  America/Sao_Paulo: [Rio, Rio de Janeiro]
