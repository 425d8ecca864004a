# Model-labelled. test_situations.py explains the fields. It is Wednesday 4 March 2026, at 6 pm.
events are counted, and a free day is said to be:
  - ["How many events do I have this week?", {has: 3 events}]
  - ["What's on my calendar on Friday?", {has: nothing on the calendar}]
  - ["Do I have anything on Friday?", {has: "No,"}]
days are named in many ways:
  - ["", {given: {calendar.family: {agenda: [[3, "13:00", Picnic, null], [6, "10:00", Dentist, null], [10, "11:00", Regatta, null], [30, "19:00", Opera, null], [320, "12:00", Skiing, null]]}}}]
  - ["What's on my calendar this weekend?", {has: Picnic, lacks: [Dentist, Regatta]}]
  - ["What's on my calendar next week?", {has: [Dentist, Regatta], lacks: Picnic}]
  - ["What's on my calendar on Saturday next week?", {has: Regatta, lacks: Picnic}]
  - ["What's on my calendar this month?", {has: [Picnic, Regatta], lacks: Opera}]
  - ["What's on my calendar next month?", {has: Opera, lacks: Regatta}]
  - ["What's on my calendar in January?", {has: Skiing, lacks: Opera}]
  - ["What's on my calendar on the 10th?", {has: Dentist, lacks: Picnic}]
  - ["What's on my calendar on April 3rd?", {has: Opera, lacks: Picnic}]
  - ["What's on my calendar on the 18th of January 2027?", {has: Skiing, lacks: Opera}]
  - ["What's on my calendar over the next 7 days?", {has: [Picnic, Dentist], lacks: Regatta}]
an event without an hour lasts all day:
  - [Add sports day to my calendar on Friday, {moves: {calendar.family: "off"}, has: on Friday}]
  - ["What's on my calendar on Friday?", {has: Sports day all day}]
an event is put together piece by piece:
  - [Add haircut to my calendar, {asks: true, has: When}]
  - [Friday at 3 pm, {moves: {calendar.family: "off"}}]
  - ["When is the haircut?", {has: Friday at 3 pm}]
with two calendars, one is asked for:
  - [Add haircut to my calendar on Friday at 3 pm, {add: {calendar.club: {name: Club, supported_features: 1, agenda: []}}, asks: true, has: [Club, Family]}]
  - [Club, {moves: {calendar.club: "off"}}]
a calendar that does not answer is named:
  - ["", {add: {calendar.club: {name: Club, agenda: []}}, given: {calendar.club: {available: false}}}]
  - ["What's on my calendar tomorrow?", {has: [Optician, "Club didn't answer"]}]
a calendar that is read-only, hidden or switched off:
  - [Add haircut to my calendar on Friday at 3 pm, {given: {calendar.family: {supported_features: 0}}, has: no calendar that I can add to}]
  - ["What's on my calendar tomorrow?", {hide: [calendar.family], has: No calendar is exposed}]
  - ["What's on my calendar tomorrow?", {options: {context: []}, has: switched off}]
the day's reminders are in its briefing:
  - [Remind me to feed the cat at 9 pm, {}]
  - [Remind me to call the vet tomorrow at 9 am, {}]
  - ["How does my day look?", {has: [Choir, feed the cat], lacks: vet}]
last week's day is not next week's:
  - ["What was on my calendar last Monday?", {given: {calendar.family: {agenda: [[-2, "10:00", Dentist, null], [5, "10:00", Regatta, null]]}}, has: Dentist, lacks: Regatta}]
a question of its own beats an open one:
  - [Add haircut to my calendar on Friday at 3 pm, {add: {calendar.club: {name: Club, supported_features: 1, agenda: []}}, asks: true}]
  - ["When is the optician?", {has: 9:15 am}]
  - [Add haircut to my calendar on Friday at 3 pm, {asks: true}]
  - [Anything on the family calendar tomorrow, {has: Optician}]
  - [Add an event tomorrow at 3 pm, {asks: true}]
  - ["When is choir?", {has: 8 pm}]
a calendar is chosen by more than its bare name:
  - [Add haircut to my calendar on Friday at 3 pm, {add: {calendar.club: {name: Club, supported_features: 1, agenda: []}}, asks: true}]
  - [The club calendar, {moves: {calendar.club: "off"}}]
  - [Add tennis to my calendar on Friday at 5 pm, {asks: true}]
  - [Not the club calendar, {asks: true}]
