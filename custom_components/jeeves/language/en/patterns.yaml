# Amounts and times. Each template tags the words that it matches; its slots become the value.
amount:
  - "(to|at) [about|around|level|speed] {n:n} [{half:and_a_half}] [{unit:measure}]"
  - "{n:n} [{half:and_a_half}] {unit:measure}"
  - "level {n:n}"
step:
  - "by [about|another] {n:n} [{unit:measure}]"
  - "[by] a {pair:couple} [of] {unit:measure}"
  - "[by] {single:a_single} {unit:degree}"
  - "[by] {half:half} a {unit:degree}"
above:
  - "(above|over|more than|higher than|greater than|warmer than|hotter than|at least) {n:n} [{unit:measure}]"
below:
  - "(below|under|less than|lower than|colder than|cooler than) {n:n} [{unit:measure}]"
number:
  - "{n:n}"
ordinal:
  - "{n:nth}"
  - "{n:nth} one"
  - "number {n:n}"

delay:
  - "(in|after) [about|around|like|say|maybe|just|exactly|roughly|another] {duration:duration} [time|from now|or so]"
  - "in another {duration:unit}"
  - "[for] {duration:duration} (from now|later)"
length:
  - "for [about|around|like|say|maybe|just|only|exactly|roughly|the next|another] {duration:duration}"
  - "for (the next|another|the coming|a full|a whole) {duration:unit}"
span:
  - "[by|to|another] {duration:duration}"
ago:
  - "{duration:duration} ago"
before_that:
  - "[for] {duration:duration} (before [(it|that) (starts|begins)|<the_occasion>|that|it|then|this]|beforehand|earlier [than that]|early|
    ahead [of (that|it|time)]|in advance|prior [to (that|it)])"
after_that:
  - "{duration:duration} (after (that|it|then)|afterwards)"

clock:
  - "[<at>|for|to] {digits:digits} [{meridiem:meridiem}]"
  - "[<at>|for|to] {hour:n} [[oh] {minute:n}] {meridiem:meridiem}"
  - "[<at>|for|to] {hour:n} oclock [{meridiem:meridiem}]"
  - "[<at>|for|to] {fraction:part_hour} {side:past_to} {hour:n} [oclock] [{meridiem:meridiem}]"
  - "(<at>|for) {fraction:minutes} {side:past_to} {hour:n} [oclock] [{meridiem:meridiem}]"
  - "(<at>|for) {fraction:half} {hour:n}"
  - "{fraction:half} {hour:small_hour}"
  - "(<at>|for|to) {hour:n} [oh] {minute:n}"
  - "[<at>|for|to] [12] {named:named_hour}"
  - "<at> {hour:small_hour}"
until:
  - "until {digits:digits} [{meridiem:meridiem}]"
  - "until {hour:n} [[oh] {minute:n}] [oclock] [{meridiem:meridiem}]"
  - "until {named:named_hour}"
# Only a clock time where one is expected: "an alarm for seven".
bare_clock:
  - "[for|to|at] {hour:n} [[oh] {minute:n}]"
  - "{fraction:round_minutes} {side:past_to} {hour:small_hour} [{meridiem:meridiem}]"
day:
  - "[on|for] {relative:relative_day}"
  - "[on|for] [{week:which_week}] {weekday:weekday} [{after:next_week}]"
  - "[on|for] [<weekday>] [the] {date:day_of_month} [of] {month:month} [{year:year}]"
  - "[on|for] [<weekday>] {month:month} [the] {date:day_of_month} [{year:year}]"
  - "(on|for|<weekday>) the {date:nth}"
  - "[for|over|during|at|on] ({week:which_week}|the|the rest of the) {period:period}"
  - "(in|for|during) {month:month}"
  - "[for|over|in] the (next|coming) {duration:duration}"
part:
  - "[in the|this|at|during the|for the|for this] {part:part}"
repeat:
  - "(every|each) {first:repeated} [[and] {second:weekday}] [[and] {third:weekday}]"
  - "[on|at] {first:weekdays} [[and] {second:weekdays}] [[and] {third:weekdays}]"
  - "{first:daily}"
