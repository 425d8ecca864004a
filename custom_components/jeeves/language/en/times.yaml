# What the words in amounts and times stand for.
units:
  {percent: percent, cent: percent, degree: degrees, degrees: degrees, celsius: celsius, centigrade: celsius, c: celsius,
   fahrenheit: fahrenheit, f: fahrenheit, kelvin: kelvin, k: kelvin, level: steps, levels: steps, notch: steps, notches: steps,
   step: steps, steps: steps, click: steps, clicks: steps}
# The tokenizer writes "second" as an ordinal.
seconds:
  {2º: 1, seconds: 1, minute: 60, minutes: 60, hour: 3600, hours: 3600, day: 86400, days: 86400, week: 604800, weeks: 604800}
quantities: {couple: 2, few: 3, half: 0.5, 1/2: 0.5, quarter: 0.25, quarters: 0.25}
weekdays:
  {monday: 0, tuesday: 1, wednesday: 2, thursday: 3, friday: 4, saturday: 5, sunday: 6,
   mondays: 0, tuesdays: 1, wednesdays: 2, thursdays: 3, fridays: 4, saturdays: 5, sundays: 6}
day_sets:
  weekday: &working [0, 1, 2, 3, 4]
  weekdays: *working
  workday: *working
  workdays: *working
  school: *working
  work: *working
  working: *working
  week day: *working
  week days: *working
  week morning: *working
  week mornings: *working
  school night: &eves [6, 0, 1, 2, 3]
  school nights: *eves
  work night: *eves
  work nights: *eves
  week night: *eves
  week nights: *eves
  weekend: [5, 6]
  weekends: [5, 6]
  day: &all [0, 1, 2, 3, 4, 5, 6]
  daily: *all
  everyday: *all
  morning: *all
  evening: *all
  night: *all
through: [to, through, thru, until]
except: [except, but, apart, other]
months: [january, february, march, april, may, june, july, august, september, october, november, december]
# Days from today, by a word of the phrase; the first that is found counts.
relative_days: {after: 2, before: -2, tomorrow: 1, yesterday: -1, last: -1, today: 0, tonight: 0, overnight: 0}
# First hour, usual hour and last hour.
parts:
  morning: [5, 8, 12]
  lunch: [11, 12, 14]
  daytime: [7, 12, 19]
  afternoon: [12, 15, 18]
  evening: [17, 19, 24]
  night: [19, 21, 30]
part_of:
  {tonight: evening, overnight: night, lunchtime: lunch, mornings: morning, evenings: evening, nights: night,
   breakfast: morning, dinner: evening, teatime: evening, bedtime: night}
named_hours: {noon: 12, midday: 12, midnight: 0}
afternoon: [pm, p m]
before_the_hour: [to, before, until]
bare_half_minutes: 30 # "half seven" is half past; in German it would be -30
weeks: {next: 1, last: -1}
periods: {week: week, weeks: week, weekend: weekend, month: month}
# What a repeat counts in, and how many of those the word is.
cycles:
  {minute: [hourly, 1], minutes: [hourly, 1], hour: [hourly, 1], hours: [hourly, 1], hourly: [hourly, 1],
   day: [daily, 1], days: [daily, 1], morning: [daily, 1], evening: [daily, 1], night: [daily, 1],
   week: [weekly, 1], weeks: [weekly, 1], weekly: [weekly, 1], fortnight: [weekly, 2], fortnightly: [weekly, 2], biweekly: [weekly, 2],
   month: [monthly, 1], months: [monthly, 1], monthly: [monthly, 1], quarter: [monthly, 3], quarterly: [monthly, 3],
   year: [yearly, 1], years: [yearly, 1], yearly: [yearly, 1], annual: [yearly, 1], annually: [yearly, 1]}
counts: {other: 2, alternate: 2, last: -1, end: -1, start: 1, beginning: 1}
