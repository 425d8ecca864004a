# The same file in en/ explains the format.
signs:
  plus: más|y|sumado a|+
  minus: menos|-
  times: por|x|veces|multiplicado por|de|*|×
  over: entre|dividido [entre|por|en]|sobre|/|÷
  off: de descuento (de|en|sobre|a)
  power: elevado a|a la potencia [de]|^
  root: raíz [cuadrada] [de]
  cube_root: raíz cúbica [de]
  percent: porciento
  squared: "[elevado] al cuadrado"
  cubed: "[elevado] al cubo"
shares:
  1/2: mitad|medio|media
  1/3: tercio|tercera parte
  1/4: cuarto|cuarta parte
  1/5: quinta parte
  1/8: octava parte
  1/10: décima parte
  "2": doble
  "3": triple
  "12": docena
  "3.141592653589793": pi
idle: {word: un|una|el|la|los|las}
measures:
  milligram: miligramo|mg
  gram: gramo|g|gr
  kilogram: kilogramo|kilo|kg
  tonne: tonelada
  ounce: onza|oz
  pound: libra|lb
  stone: stone
  millilitre: mililitro|ml
  centilitre: centilitro|cl
  decilitre: decilitro|dl
  litre: litro|l
  teaspoon: cucharadita|cucharilla
  tablespoon: cucharada [sopera]
  fluid_ounce: onza líquida
  cup: taza
  pint: pinta
  quart: cuarto de galón
  gallon: galón
  millimetre: milímetro|mm
  centimetre: centímetro|cm
  metre: metro|m
  kilometre: kilómetro|km
  inch: pulgada
  foot: pie
  yard: yarda
  mile: milla
  celsius: "[grado] (celsius|centígrado|c)"
  fahrenheit: "[grado] (fahrenheit|f)"
  degrees: grado
  kelvin: "[grado] kelvin"
  gas_mark: gas
  second: segundos|segundo
  minute: minuto
  hour: hora
  day: día
  week: semana
  year: año
  kilometre_an_hour: (kilómetro|km) por hora|km h
  mile_an_hour: milla por hora|mph
  square_metre: metro cuadrado
  square_foot: pie cuadrado
  acre: acre
  hectare: hectárea
ingredients:
  {water: agua, milk: leche|nata|crema, flour: harina, sugar: azúcar, butter: mantequilla|manteca, oil: aceite, rice: arroz, oats: avena, honey: miel}
occasions:
  01-01: "[el] [día de] año nuevo"
  01-06: "[el] [día de] [los] reyes"
  02-14: "[el] [día de] san valentín"
  easter: "[la] pascua"
  10-31: halloween
  11-02: "[el] [día de] los muertos"
  12-24: "[la] nochebuena"
  12-25: "[la|el] [día de] navidad"
  12-31: "[la] nochevieja|fin de año"
zones:
  Europe/Madrid: [España, Barcelona, Sevilla, Valencia, Bilbao]
  Atlantic/Canary: [Canarias, Tenerife, Las Palmas]
  Europe/London: [Londres, Inglaterra, Reino Unido]
  Europe/Lisbon: [Lisboa, Portugal]
  Europe/Paris: [Francia]
  Europe/Berlin: [Alemania, Múnich]
  Europe/Rome: [Roma, Italia, Milán]
  Europe/Brussels: [Bruselas]
  Europe/Athens: [Atenas, Grecia]
  Europe/Moscow: [Moscú]
  Africa/Cairo: [El Cairo, Egipto]
  Asia/Kolkata: [India, la India, Nueva Delhi]
  Asia/Shanghai: [China, Pekín]
  Asia/Tokyo: [Tokio, Japón]
  Asia/Seoul: [Seúl, Corea]
  Australia/Sydney: [Sídney]
  America/New_York: [Nueva York, Miami, Washington, Boston]
  America/Los_Angeles: [California, San Francisco]
  America/Mexico_City: [México, Ciudad de México, Guadalajara]
  America/Havana: [La Habana, Cuba]
  America/Santo_Domingo: [República Dominicana]
  America/Tegucigalpa: [Honduras]
  America/Managua: [Nicaragua]
  America/Bogota: [Colombia, Medellín]
  America/Caracas: [Venezuela]
  America/Guayaquil: [Ecuador, Quito]
  America/Lima: [Perú]
  America/La_Paz: [Bolivia]
  America/Santiago: [Chile, Santiago de Chile]
  America/Asuncion: [Paraguay]
  America/Montevideo: [Uruguay]
  America/Argentina/Buenos_Aires: [Argentina]
  America/Sao_Paulo: [Río de Janeiro, San Pablo]
