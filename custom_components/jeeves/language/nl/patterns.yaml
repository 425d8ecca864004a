step:
  "met [ongeveer|nog] {n:n} [{unit:measure}]": met 10 procent
  "nog [eens] {n:n} {unit:measure}": nog 2 graden
  "[met] {n:n} {unit:notches}": drie standjes
step.2: {"[met] een paar {unit:measure}": een paar graden}
step.1: {"(met|nog) 1 {unit:measure}": nog een graad}
step.0.5: {"[met] een (half|halve) {unit:measure}": een halve graad}
above: {"(boven [de]|(meer|hoger|warmer) dan|minstens) {n:n} [{unit:measure}]": boven de 23 graden}
below: {"(onder [de]|(minder|lager|kouder) dan) {n:n} [{unit:measure}]": onder de 18}

# "Uur" is both "hours" and "o'clock". "Voor zeven uur" is first a time of day, "voor twee uur" a length.
clock:
  "[<at>|voor|op|naar] {digits:digits} [uur|u]": om 7.30 uur
  "(<at>|op|naar) {hour:n} (uur|u) [{minute:n}]": om zeven uur vijftien
  "voor {hour:late_hour} uur [{minute:n}]": voor zeven uur
  "[<at>|voor|op|naar] {fraction:part_hour} {side:past_to} ({hour:small_hour} [uur]|{named:named_hour})": kwart voor acht
  "(<at>|voor|op|naar) {fraction:n} {side:past_to} {hour:small_hour} [uur]": om tien over acht
  "[<at>|voor|op|naar] {toward:half} {hour:small_hour}": half zeven
  "[<at>|voor|op|naar] {fraction:n} [minuten] {side:past_to} {toward:half} {hour:small_hour}": tien voor half acht
  "vanaf ({digits:digits}|{hour:n}) uur": vanaf zeven uur
  "van ({digits:digits} [uur]|{toward:half} {hour:small_hour})": van half zeven
  "<at> {hour:n} {minute:n}": om zeven dertig
  "[<at>|voor|op] [het] {named:named_hour}": om middernacht
  "<at> [1 uur of] {hour:small_hour}": om een uur of acht
# As an answer by itself, "twee uur" is a length and "zeven uur" a time.
clock about.bare_hour: {"!<a_short_time> {hour:n} uur [{minute:n}]": zeven uur}
delay:
  "[voor] (over|na|binnen) [<roughly>] {duration:duration} [vanaf nu]": over anderhalf uur
  "[voor] {duration:duration} vanaf nu": twee uur vanaf nu
  "wacht {duration:duration} [en] [dan]": wacht vijf minuten en
delay act.stop kind.music: {"[een|de] (slaaptimer|sleeptimer) [van|voor|op|over] {duration:duration}": slaaptimer van een half uur}
delay about.later: {"{duration:duration} later": een kwartier later}
delay closing~: {"over {duration:round_minutes}": over tien}
length:
  "(voor|gedurende) [<roughly>|de komende] {duration:duration} [lang]": voor tien minuten
  "{duration:duration} lang": een uur lang
in_place_of: {"in plaats van [om] [half] (#:#|#) [uur]": in plaats van half acht}
ago: {"{duration:duration} geleden": een uur geleden}
offset.-1:
  ? "[voor] {duration:duration} (van tevoren|op voorhand|vooraf|eerder|vroeger|ervoor|daarvoor|voor (het begint|de afspraak|aanvang))"
  : tien minuten van tevoren
offset.1: {"{duration:duration} (daarna|erna|nadien)": een uur daarna}
minute_hand closing: {"[om] {fraction:part_hour} {side:past_to}": kwart over}
until:
  "tot ({digits:digits} [uur]|{hour:n} uur [{minute:n}])": tot 7 uur
  "tot {toward:half} {hour:small_hour}": tot half elf
  "tot {named:named_hour}": tot middernacht

amount.to:
  "(op|naar|tot) [ongeveer|stand|niveau] {n:n} [{unit:measure}]": op 21,5 graden
  "van # [<measure>] naar {n:n} [{unit:measure}]": van 20 naar 22
amount:
  "{n:n} {unit:measure}": veertig procent
  "(stand|niveau) {n:n}": stand 3
span about.bare_length: {"[met|op|van|nog] {duration:duration}": van drie kwartier}
# A length needs no preposition: "zet de ventilator tien minuten uit".
length~: {"[nog] {duration:duration}": tien minuten}
clock~: {"voor {hour:n} uur [{minute:n}]": voor drie uur}
bare_clock~~:
  "[voor|op|van] {hour:n} [uur] [{minute:n}]": zes uur dertig
  "[van] {fraction:round_minutes} {side:past_to} {hour:small_hour}": tien over zes
number~: {"{n:n}": eenentwintig}
ordinal~:
  "{n:nth}": tweede
  "nummer {n:n}": nummer twee

repeat:
  "[op|voor] (elke|elk|alle) {days:every_day}": elke werkdag behalve vrijdag
  "[op|van|voor|in de] {days:some_days}": van maandag tot en met vrijdag
  "(elke week [<part>]|wekelijks|wekelijkse)": elke week
  "(elke|elk|om de) {interval:interval} {cycle:cycle} [op {days:named_days}]": om de twee weken op maandag
  "(elke|elk|(een|1) keer per|eens per) {cycle:long_cycle} [op {days:named_days}]": eens per maand
  "om {interval:other} {cycle:day_or_week} [op {days:named_days}]": om de week
  "{cycle:cycle_adverb} [op {days:named_days}]": maandelijks
  "[op] de {date:month_day} [dag] van (elke|de) {cycle:by_month}": op de eerste van elke maand
  "[op] (de|elke) {position:position} {days:weekday} van (elke|de) {cycle:by_month}": de laatste vrijdag van de maand
  "elke {cycle:by_month} op de ({date:month_day} [dag]|{position:position} {days:weekday})": elke maand op de vijftiende
  "(elke|elk jaar op) {date:day_of_month} {month:month}": elk jaar op 3 mei
repeat.once: {"[op|voor] {days:listed_days}": "op maandag, woensdag en vrijdag"}
day:
  "[voor|van] {relative:relative_day} [<part>]": morgenochtend
  "[op|voor|van] [{week:which_week}] {weekday:weekday} [<part>]": aanstaande vrijdagavond
  "[voor|van] {after:next_week} [op] {weekday:weekday} [<part>]": volgende week dinsdag
  "[op|voor|van] [<weekday>] [de] {date:day_of_month} {month:month} [{year:n}]": op 3 mei
  "(op|voor|<weekday>) de {date:nth}": op de 10e
  "[voor|in|van|tijdens] ([de|het] {week:which_week}|de|het|de rest van de) {period:period}": dit weekend
  "(in|voor) {month:month}": in juni
  "[voor|in] de (komende|volgende|aankomende) {duration:duration}": de komende drie dagen
last_day~~~:
  "<through> ({relative:relative_day}|[{week:which_week}] ({weekday:weekday}|{period:period}))": tot en met vrijdag
  "<through> [<weekday>] {date:day_of_month} {month:month}": tot 20 maart
part:
  "(in de|deze|tijdens de|voor de) <part>": "'s ochtends"
  "(overdag|tussen de middag|(bij|na) (het ontbijt|de lunch|het avondeten))": tussen de middag
part~: {"<part>": avond}
a_while closing: {"(terwijl|zolang) (ik|we) (eet|eten|praten|bel|kook)": terwijl we eten}
