units:
  {procent: percent, graad: degrees, graden: degrees, celsius: celsius, c: celsius, fahrenheit: fahrenheit, f: fahrenheit, kelvin: kelvin,
   k: kelvin, standen: steps, standjes: steps, stappen: steps, stapjes: steps, stap: steps, stapje: steps, tandjes: steps, streepjes: steps}
seconds:
  {seconde: 1, seconden: 1, minuut: 60, minuten: 60, min: 60, uur: 3600, uren: 3600, dag: 86400, dagen: 86400, week: 604800, weken: 604800}
quantities: {paar: 2, half: 0.5, halve: 0.5, 1/2: 0.5, kwart: 0.25}
weekdays:
  {maandag: 0, dinsdag: 1, woensdag: 2, donderdag: 3, vrijdag: 4, zaterdag: 5, zondag: 6,
   maandagen: 0, dinsdagen: 1, woensdagen: 2, donderdagen: 3, vrijdagen: 4, zaterdagen: 5, zondagen: 6}
day_sets:
  werkdag: &working [0, 1, 2, 3, 4]
  werkdagen: *working
  weekdag: *working
  weekdagen: *working
  schooldag: *working
  schooldagen: *working
  doordeweeks: *working
  doordeweekse: *working
  weekend: &weekend [5, 6]
  weekends: *weekend
  weekenden: *weekend
  dag: &all [0, 1, 2, 3, 4, 5, 6]
  dagelijks: *all
  dagelijkse: *all
  ochtend: *all
  middag: *all
  avond: *all
  nacht: *all
through: [tot, t]
except: [behalve, maar]
months: [januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december]
relative_days:
  {overmorgen: 2, eergisteren: -2, morgen: 1, gisteren: -1, afgelopen: -1, vandaag: 0, vanochtend: 0, vanmiddag: 0, vanavond: 0, vannacht: 0}
parts:
  morning: [5, 8, 12]
  lunch: [11, 12, 14]
  daytime: [7, 12, 19]
  afternoon: [12, 15, 19]
  evening: [17, 19, 24]
  night: [22, 23, 30]
part_of:
  {ochtend: morning, vanochtend: morning, ontbijt: morning, overdag: daytime, middag: afternoon, vanmiddag: afternoon, avond: evening,
   vanavond: evening, avondeten: evening, nacht: night, vannacht: night}
named_hours: {middaguur: 12, middernacht: 0}
afternoon: []
before_the_hour: [voor]
bare_half_minutes: -30
weeks: {volgende: 1, volgend: 1, vorige: -1, vorig: -1, afgelopen: -1}
periods: {week: week, weekend: weekend, maand: month}
cycles:
  {minuten: [hourly, 1], uur: [hourly, 1], dag: [daily, 1], dagen: [daily, 1], week: [weekly, 1], weken: [weekly, 1],
   tweewekelijks: [weekly, 2], tweewekelijkse: [weekly, 2], maand: [monthly, 1], maanden: [monthly, 1], maandelijks: [monthly, 1],
   maandelijkse: [monthly, 1], kwartaal: [monthly, 3], jaar: [yearly, 1], jaarlijks: [yearly, 1], jaarlijkse: [yearly, 1]}
counts: {de: 2, de andere: 2, laatste: -1} # "om de dag" is every other day
