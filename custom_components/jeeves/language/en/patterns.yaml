# Amounts and times. A key is as in the lexicon, and each template has an example.
# Of two readings of the same words that are as likely, the earlier wins.
step:
  "by [about|another] {n:n} [{unit:measure}]": by 10 percent
  "another {n:n} {unit:measure}": another 2 degrees
  "{n:n} more {unit:measure}": 2 more degrees
  "[by] {n:n} {unit:notches}": by three notches
step.2: {"[by] a couple [of] {unit:measure}": a couple of degrees}
step.1: {"[by] (a|another) {unit:measure}": a degree}
step.0.5: {"[by] half a {unit:measure}": half a degree}
step dir.down: {"(knock|take|shave) {n:n} {unit:measure} off [of]": knock 30 percent off}
step dir.up: {"add {n:n} {unit:measure} to": add 2 degrees to}
above: {"(above|over|(more|higher|greater|warmer|hotter) than|at least) {n:n} [{unit:measure}]": over 23 degrees}
below: {"(below|under|(less|lower|colder|cooler) than) {n:n} [{unit:measure}]": under 18}

delay:
  "(in|after) [<roughly>] {duration:duration} [time|from now|or so]": in 1 hour 20
  "in another {duration:unit}": in another hour
  "[for] {duration:duration} from now": two and a quarter hours from now
  "(wait [for]|give it) {duration:duration} [and] [then]": wait five minutes and then
delay act.stop kind.music:
  "[a|the] sleep timer [for|of|in|to] {duration:duration}": sleep timer for half an hour
  "[a|an] {duration:duration} sleep timer": 45 minute sleep timer
delay about.later: {"{duration:duration} later": half an hour later}
delay closing~: {"in {duration:round_minutes}": in ten}
length:
  "for [<roughly>|the next] {duration:duration}": for 2 1/2 minutes
  "for (the next|another|the coming|a full|a whole) {duration:unit}": for the next hour
length job.timer create:
  "(another [one]|(set|start) # timers one) for {duration:duration}": another for ten minutes
length job.timer create~: {"(another [one]|(set|start) # timers one) for {duration:n}": another one for fifteen}
in_place_of: {"(instead of|rather than) [at] (#:#|# [#]) [oclock] [<meridiem>]": instead of seven}
length closing~~~: {"for {duration:n}": for twenty}
ago: {"{duration:duration} ago": an hour ago}
offset.-1:
  ? "[for] {duration:duration} (before [(it|that) (starts|begins)|the (start|appointment|meeting|event)|that|it|then|this]|
    beforehand|earlier [than that]|early|ahead [of (that|it|time)]|in advance|prior [to (that|it)])"
  : ten minutes before it starts
offset.1: {"{duration:duration} (after (that|it|then)|afterwards)": an hour after that}

clock:
  "[<at>|for|to] {digits:digits} [{meridiem:meridiem}]": at 7.30 pm
  "[<at>|for|to] {hour:n} [[oh] {minute:n}] {meridiem:meridiem}": nine oh five pm
  "[<at>|for|to] {hour:n} oclock [{meridiem:meridiem}]": at six o'clock
  "[<at>|for|to] {fraction:part_hour} {side:past_to} ({hour:small_hour}|{named:named_hour}) [oclock] [{meridiem:meridiem}]": a quarter to noon
  "(<at>|for) {fraction:n} {side:past_to} {hour:small_hour} [oclock] [{meridiem:meridiem}]": at ten to five
  "(<at>|for) {fraction:quarter} {side:till} {hour:small_hour} [{meridiem:meridiem}]": at a quarter till six
  "[<at>|for|to] {fraction:half} {hour:small_hour}": half seven
  "(<at>|for|to) {hour:n} [oh] {minute:n}": at seven fifteen
  "[<at>|for|to] [12] {named:named_hour}": at midnight
  "<at> {hour:small_hour}": at seven
  "(starting|beginning) (at|from) {hour:small_hour} [{meridiem:meridiem}]": starting at 7
  "(wait until|when it (is|gets to|turns)) ({digits:digits}|{hour:small_hour}) [oclock] [{meridiem:meridiem}] [and] [then]": wait until 9 and then
clock job.alarm create~:
  "another [one] (for|at) {digits:digits} [{meridiem:meridiem}]": another one for 6:25
  "another [one] (for|at) {hour:n} [[oh] {minute:n}] {meridiem:meridiem}": another at 7 am
minute_hand closing: {"[at|for] {fraction:bare_fraction} {side:past_to}": quarter past}
until:
  "until ({digits:digits}|{hour:n} [[oh] {minute:n}] [oclock]) [{meridiem:meridiem}]": until 7 pm
  "until {named:named_hour}": until midnight
# Only a clock time where one is expected: "an alarm for seven".
bare_clock~~:
  "[for|to|at] {hour:n} [[oh] {minute:n}]": for six forty five
  "{fraction:round_minutes} {side:past_to} {hour:small_hour} [{meridiem:meridiem}]": ten past six

amount.to:
  "(to|at) [about|around|level|speed] {n:n} [{unit:measure}]": to 21,5 degrees
  "from # [<measure>] to {n:n} {unit:measure}": from 5 to 10 percent
  "from !<small_hour> # to {n:n}": from 20 to 22
amount.to closing~: {"on {n:n} [{unit:measure}]": on 30}
amount:
  "{n:n} {unit:measure}": forty percent
  "level {n:n}": level 3
span about.bare_length: {"[by|to|another] {duration:duration}": a minute and a half}
span about.bare_length~~:
  "another {duration:n}": another five
  "the {duration:whole_unit}": the hour
number~: {"{n:n}": twenty-one}
ordinal~:
  "{n:nth} [one]": second one
  "number {n:n}": number two

repeat:
  "[on] (every|each) {days:every_day}": every weekday except Friday
  "[on|at|from|for] {days:some_days}": Monday to Friday
  "((every|each) week [<part>]|weekly)": every week
  "[on] (every|each) {interval:interval} {cycle:cycle} [on {days:named_days}]": every other week on Mondays and Thursdays
  "(every|each|once (a|an|every|per)) {cycle:long_cycle} [on {days:named_days}]": once a month
  "{cycle:cycle_adverb} [on {days:named_days}]": fortnightly
  "(every|each|once a) week on {days:named_days}": every week on Monday and Friday
  "every {interval:interval} {days:named_days} [<part>]": every other Tuesday
  "[on] {interval:alternate} {days:named_days}": on alternate Fridays
  "[on|at] the {date:month_day} [day] of (every|each) [{interval:interval}] {cycle:by_month}": on the first of every month
  "[on] (the|every|each) {position:position} {days:weekday} (of|in) (every|each|the) [{interval:interval}] {cycle:by_month}": the last Friday of the month
  "(every|each) {cycle:by_month} on the ({date:month_day} [day]|{position:position} {days:weekday})": every month on the last day
  "(every|each) {date:day_of_month} [of] {month:month}": every 3rd of May
  "(every|each) {month:month} [the] {date:day_of_month}": every May 3rd
repeat.once: {"[on|for] {days:listed_days}": "on Monday, Wednesday and Friday"}
repeat~: {"{days:kind_of_day}": weekday}
day:
  "[on|for|<starting>] {relative:relative_day} [<part>]": tomorrow morning
  "[on|for|<starting>] [{week:which_week}] {weekday:weekday} [{after:next_week}] [<part>]": next Friday evening
  "[on|for|<starting>] [<weekday>] [the] {date:day_of_month} [of] {month:month} [{year:n}]": on the 3rd of May
  "[on|for] [<weekday>] {month:month} [the] {date:day_of_month} [{year:n}]": May 3rd 2027
  "(on|for|<weekday>) the {date:nth}": on the 10th
  "[for|over|during|at|on] ({week:which_week}|the|the rest of the) {period:period}": this weekend
  "(in|for|during) {month:month}": in June
  "[for|over|in] the (next|coming) {duration:duration}": over the next three days
last_day~~~:
  "until ({relative:relative_day}|[{week:which_week}] ({weekday:weekday}|{period:period}))": until next Monday
  "until [<weekday>] [the] {date:day_of_month} [[of] {month:month}]": until the 20th of March
part:
  "(in the|this|at|during the|for the|for this) <part>": in the morning
  "(at|after) (lunch|breakfast|dinner|teatime|bedtime) [time]": at lunch
part~: {"<part>": evening}

# In the lexicon, each of these would be spelled out as thousands of phrases.
setting.level about.brightest_pct:
  "<never> [<make_lights>] (brighter than|higher than|more than|above|over|past)": never brighter than
setting.level about.dimmest_pct:
  "<never> [<make_lights>] (dimmer than|darker than|lower than|less than|below|under)": never dimmer than
act.on kind.coffee:
  "(make|making|brew|brewing|prepare|fix|start) [me|us] [a|an|my|our|some|(a|some|two) [fresh] (cup|cups|pot|mug) of|a (fresh|strong|nice)] (coffee|espresso|latte|cappuccino)": make me a cup of coffee
# Nobody can say when this ends, as with "for a bit". "While we are out" is a condition.
a_while closing: {"while (i am|we are|i|we) <busy>": while we eat}
