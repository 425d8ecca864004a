# en/times.yaml explains this file.
units:
  {prozent: percent, grad: degrees, celsius: celsius, c: celsius, fahrenheit: fahrenheit, f: fahrenheit, kelvin: kelvin, k: kelvin,
   stufe: steps, stufen: steps, schritt: steps, schritte: steps}
seconds:
  {sekunde: 1, sekunden: 1, minute: 60, minuten: 60, stunde: 3600, stunden: 3600, tag: 86400, tage: 86400, tagen: 86400, woche: 604800,
   wochen: 604800}
quantities: {paar: 3, halb: 0.5, 1/2: 0.5, viertel: 0.25, dreiviertel: 0.75}
weekdays:
  {montag: 0, dienstag: 1, mittwoch: 2, donnerstag: 3, freitag: 4, samstag: 5, sonntag: 6,
   montags: 0, dienstags: 1, mittwochs: 2, donnerstags: 3, freitags: 4, samstags: 5, sonntags: 6}
day_sets:
  werktag: &working [0, 1, 2, 3, 4]
  werktags: *working
  werktage: *working
  werktagen: *working
  wochentag: *working
  wochentags: *working
  wochentage: *working
  wochentagen: *working
  arbeitstag: *working
  arbeitstagen: *working
  schultag: *working
  schultagen: *working
  unter: *working # der Woche
  wochenende: [5, 6]
  wochenenden: [5, 6]
  wochenends: [5, 6]
  tag: &all [0, 1, 2, 3, 4, 5, 6]
  täglich: *all
  vormittag: *all
  mittag: *all
  nachmittag: *all
  abend: *all
  nacht: *all
through: [bis]
except: [ausser, aber]
months: [januar, februar, märz, april, mai, juni, juli, august, september, oktober, november, dezember]
relative_days: {übermorgen: 2, vorgestern: -2, morgen: 1, morgige: 1, gestern: -1, gestrige: -1, letzte: -1, heute: 0, heutige: 0}
parts:
  morning: [3, 8, 12]
  lunch: [11, 12, 15]
  daytime: [7, 12, 19]
  afternoon: [12, 15, 19]
  evening: [17, 19, 24]
  night: [19, 21, 30]
part_of:
  {früh: morning, morgens: morning, vormittag: morning, vormittags: morning, frühstück: morning, mittag: lunch, mittags: lunch,
   mittagessen: lunch, tagsüber: daytime, nachmittag: afternoon, nachmittags: afternoon, abend: evening, abends: evening,
   abendessen: evening, nacht: night, nachts: night}
named_hours: {mitternacht: 0}
afternoon: [pm, p m]
before_the_hour: [vor]
bare_half_minutes: -30
weeks: {nächste: 1, kommende: 1, folgende: 1, übernächste: 2, letzte: -1, vorige: -1}
periods: {woche: week, wochenende: weekend, monat: month}
cycles:
  {minuten: [hourly, 1], stunde: [hourly, 1], stunden: [hourly, 1], stündlich: [hourly, 1], tag: [daily, 1], tage: [daily, 1],
   woche: [weekly, 1], wochen: [weekly, 1], zweiwöchentlich: [weekly, 2], vierzehntägig: [weekly, 2],
   monat: [monthly, 1], monate: [monthly, 1], monats: [monthly, 1], monatlich: [monthly, 1], quartal: [monthly, 3], vierteljährlich: [monthly, 3],
   jahr: [yearly, 1], jahre: [yearly, 1], jährlich: [yearly, 1]}
counts: {letzte: -1, ende: -1, anfang: 1}
