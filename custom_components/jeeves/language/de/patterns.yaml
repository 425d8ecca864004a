# en/patterns.yaml explains this file.
step:
  "um [etwa|weitere] {n:n} {unit:measure}": um 10 Prozent
  "(noch [mal]|weitere) {n:n} {unit:measure}": noch 2 Grad
  "[um] {n:n} {unit:notches}": um drei Stufen
step closing~: {"um {n:n}": um 10}
step.2: {"[um] ein paar {unit:measure}": ein paar Grad}
step.1: {"[um] noch ein {unit:measure}": noch ein Kelvin}
step.0.5: {"[um] ein halb {unit:measure}": ein halbes Grad}
step dir.up: {"um {n:n} (höher|mehr)": um 2 höher}
step dir.down: {"um {n:n} (niedriger|tiefer|weniger)": um 2 niedriger}
above: {"(über|(mehr|höher|wärmer|heißer) als|mindestens) {n:n} [{unit:measure}]": über 23 Grad}
below: {"(unter|(weniger|niedriger|kälter|kühler) als) {n:n} [{unit:measure}]": unter 18}
delay:
  "([für] in|nach) [<roughly>] {duration:duration} [ab jetzt]": in einer Stunde 20
  "{duration:duration} (ab jetzt|von jetzt an)": zweieinhalb Stunden ab jetzt
  "(warte|wart) {duration:duration} [und] [dann]": warte fünf Minuten und dann
delay act.stop kind.music:
  "[eine|den] (sleep|schlaf|einschlaf) timer [für|auf|von|in] {duration:duration}": Einschlaftimer auf eine halbe Stunde
delay about.later: {"{duration:duration} später": eine Viertelstunde später}
length:
  "für [<roughly>|die nächste] {duration:duration} [lang]": für anderthalb Minuten
  "{duration:duration} lang": zehn Minuten lang
  "für die nächste {duration:unit}": für die nächste Stunde
length job.timer create~: {"noch eine (für|auf|mit) {duration:duration}": noch einen für zehn Minuten}
in_place_of: {"(statt|anstatt) [um|auf] (#:#|[<share_of_hour>] #) [uhr [#]]": statt um sieben}
ago: {"vor {duration:duration}": vor einer Stunde}
offset.-1:
  "{duration:duration} (vorher|davor|früher|eher|zuvor|vor (dem termin|beginn)|bevor es (losgeht|anfängt|beginnt))": zehn Minuten vorher
offset.1: {"{duration:duration} (danach|hinterher)": eine Stunde danach}
clock:
  "[<at>] {digits:digits} uhr [{meridiem:meridiem}]": um 7.30 Uhr
  "[<at>] {digits:digits}": 19:45
  "[<at>] {hour:n} uhr [{minute:n}] [{meridiem:meridiem}]": um sieben Uhr fünfzehn
  "[<at>] {toward:share_of_hour} {hour:small_hour} [uhr]": halb sieben
  "[<at>] {fraction:minutes} {side:past_to} {toward:half} {hour:small_hour} [uhr]": fünf vor halb acht
  "[<at>] {fraction:quarter} {side:past_to} ({hour:small_hour}|{named:named_hour}) [uhr]": Viertel vor acht
  "<at> {fraction:minutes} {side:past_to} ({hour:small_hour}|{named:named_hour}) [uhr]": um zehn nach sechs
  "(um|gegen) {hour:n} {minute:n}": um sieben fünfzehn
  "[<at>] {named:named_hour}": um Mitternacht
clock about.bare_hour: {"(um|gegen) [punkt] {hour:n}": um sieben}
minute_hand closing: {"[um] {fraction:quarter} {side:past_to}": Viertel nach}
until:
  "bis [um|gegen] ({digits:digits} [uhr]|{hour:n} [uhr [{minute:n}]])": bis 19 Uhr
  "bis [um|gegen] {toward:share_of_hour} {hour:small_hour}": bis halb neun
  "bis {named:named_hour}": bis Mitternacht
bare_clock~~:
  "[für|auf] {hour:n} [{minute:n}]": auf sechs fünfundvierzig
  "{fraction:minutes} {side:past_to} {hour:small_hour}": zehn nach sechs
amount.to:
  "[von # [<measure>]] ([bis] auf|bei|zu) [etwa|ungefähr|circa|stufe|level|lautstärke] {n:n} [{unit:measure}]": von 20 auf 21,5 Grad
amount:
  "[mit] {n:n} {unit:measure}": vierzig Prozent
  "stufe {n:n}": Stufe 3
span about.bare_length: {"[um|auf|von|über|mit|weitere] {duration:duration}": eine Dreiviertelstunde}
number~: {"{n:n}": einundzwanzig}
ordinal~:
  "{n:nth}": zweite
  "nummer {n:n}": Nummer zwei
repeat:
  "[an|für] jede {days:every_day}": jeden Werktag außer Freitag
  "[immer] [an [den]|von|für] {days:some_days}": von Montag bis Freitag
  "immer [am] {days:one_day}": immer am Wochenende
  "(jede woche [<part>]|wöchentlich)": jede Woche
  "(alle|jede) {interval:interval} {cycle:cycle} [[am] {days:named_days}]": alle zwei Wochen montags
  "(jede|einmal (im|pro|die|in der)) {cycle:long_cycle} [[am] {days:named_days}]": einmal im Monat
  "{cycle:cycle_adverb} [[am] {days:named_days}]": monatlich
  "jede {interval:nth} {days:named_days} [<part>]": jeden zweiten Dienstag
  "(am|jede) {date:month_day} [tag] (jede|im|des) {cycle:by_month}": am ersten jedes Monats
  "(am|jede) {position:position} {days:weekday} (jede|im|des) {cycle:by_month}": jeden letzten Freitag im Monat
  "jede {cycle:by_month} am ({date:month_day} [tag]|{position:position} {days:weekday})": jeden Monat am letzten Tag
  "jede [jahr am] {date:day_of_month} {month:month}": jedes Jahr am 3. Mai
repeat.once: {"[am|für] {days:listed_days}": "am Montag, Mittwoch und Freitag"}
day:
  "[für|von|ab] {relative:relative_day} [<part>]": morgen früh
  "[<on>] [{week:which_week}] {weekday:weekday} [{after:next_week}] [<part>]": nächsten Freitagabend
  "[<on>] {after:next_week} [am] {weekday:weekday} [<part>]": nächste Woche Dienstag
  "[<on>|den|der] [<weekday> [den|dem|der]] {date:day_of_month} {month:month} [{year:year}]": am 3. Mai 2027
  "(am|für den|<weekday> den) {date:nth}": am zehnten
  "[<on>|in [der]|im|an|über das|für (die|das)] {week:which_week} {period:period}": dieses Wochenende
  "(am|für (die|das|den)|über das|in der|im) {period:period}": am Wochenende
  "(im|für) {month:month}": im Juni
  "(für|in|über) (die|den) (nächste|kommende) {duration:duration}": in den nächsten drei Tagen
last_day~~~:
  "bis [zum|einschließlich] ({relative:relative_day}|[{week:which_week}] ({weekday:weekday}|{period:period}))": bis nächsten Montag
  "bis [zum] {date:nth} [{month:month}]": bis zum 20. März
part:
  "(am|in der|diese|für (den|die|diese)|gegen|zu|über) <part>": am Abend
  "(zum|beim|nach dem) (frühstück|mittagessen|abendessen)": zum Frühstück
  "<parts>": abends
part~: {"<part>": Abend}
a_while closing: {"(solange|während) (ich|wir) <busy>": solange wir essen}
