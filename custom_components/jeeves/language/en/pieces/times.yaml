# Amounts and times
measure: "(percent|per cent|(degrees|degree) [celsius|fahrenheit|centigrade|c|f]|celsius|fahrenheit|centigrade|c|f|kelvin|k)"
notches: "(levels|level|notches|notch|steps|step|clicks|click)"
unit: "(seconds|second|minutes|minute|hours|hour|days|day|weeks|week)"
quantity: "(#|1/2 [an|a]|[a] couple [of]|[a] few|half [of] (a|an)|a half|half|[a] quarter [of an]|three quarters of an|a|an)"
whole_unit: "(hour|minute)"
piece: "<quantity> [more|extra] <unit>"
duration: "(<piece> [[and] <piece>] [[and] <piece>] [[and] #|and a (half|quarter)]|<whole_unit> and a (half|quarter))"
roughly: "(about|around|like|say|maybe|just|only|exactly|roughly|another)"
round_minutes: "(5|10|15|20|25|30)"
meridiem: "(am|a m|pm|p m)"
at: "(at|by|around|about|at about|at around)"
small_hour: "(1|2|3|4|5|6|7|8|9|10|11|12)"
named_hour: "(noon|midday|midnight)"
half: half
part_hour: "(half|[a] quarter|# minutes)"
bare_fraction: "(<part_hour>|<round_minutes>)"
past_to: "(past|after|to|before)"
quarter: "[a] quarter"
till: until
weekday: "(monday|tuesday|wednesday|thursday|friday|saturday|sunday)"
weekdays: "(mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays|weekdays|weekends)"
through: "(to|through|thru|until)"
more_days: "[[and|<through>] (<weekday>|<weekdays>)]"
but_not: "[(except [for]|but [not]|apart from|other than) [on] (<weekday>|<weekdays>|[at|the] (weekends|weekend)) <more_days>]"
every_day: >-
  (<weekday>|day|weekday|weekend|(school|work|working|week) (day|morning|night)|week|morning|evening|night|workday)
  <more_days> <more_days> <more_days> <more_days> [<part>] <but_not>
some_days: >-
  (<weekdays>|(school|work|working|week) (days|mornings|nights)|workdays|(weekday|weekend) (mornings|evenings|nights)|
  <weekday> (<through> <weekday>|mornings|evenings|nights)|daily|everyday|weekly) <more_days> <more_days> <more_days> <more_days> <but_not>
listed_days: "<weekday> [and] <weekday> <more_days> <more_days> <more_days>"
kind_of_day: "(weekday|weekend|workday|school day)"
month: "(january|february|march|april|may|june|july|august|september|october|november|december)"
part: "(morning|afternoon|evening|night|lunchtime|daytime)"
day_of_month: "(20 2nd|#th|#)"
which_week: "(this|next|last|this coming|the coming|coming)"
relative_day: "([the] day after tomorrow|[the] day before yesterday|later today|today|tonight|tomorrow|yesterday|last night|overnight)"
next_week: "(next week|week)"
period: "(week|weeks|weekend|month)"
a_moment: "(in|at|after|on|<relative_day>) [*]"
arrival: "(when|once|as soon as|next time) (i|we|he|she|they) [next] (get|gets|am|are|is|come|comes|arrive|arrives) (back home|home|back|in) [tonight|today|later|from work]"
interval: "(other|#|#th)"
alternate: alternate
cycle: "(minutes|minute|hours|hour|days|day|morning|evening|night|weeks|week|fortnight|months|month|quarter|years|year)"
long_cycle: "(hour|half hour|week|fortnight|month|quarter|year)"
cycle_adverb: "(hourly|fortnightly|biweekly|monthly|quarterly|yearly|annual|annually)"
by_month: "(month|months)"
named_days: "(<weekday>|<weekdays>) <more_days> <more_days> <more_days> <more_days>"
position: "(#th|last)"
month_day: "(20 2nd|#th|last|end|start|beginning)"
starting: "(starting|beginning) [from|on]"
# Jobs and messages
wake: "((wake|get|rouse) (me|us|{person}) [up]|<make> (<a>|<the>) alarm|alarm)"
a_job: "[<the>] [_] [_] (reminder|alarm|timer)"
announce: >-
  (announce|broadcast|(make|do|send [out]) (an announcement|a broadcast)|announcement|(broadcast|announce) a message|
  shout [out]|call out|intercom)
tell: >-
  (tell|ask|message|text|page|notify|inform|warn|(send|give|leave|pass [on]) a (message|note|text|announcement) (to|for)|
  (message|announcement) (to|for)|say (to|in)|send a message)
a_length: "for <duration>"
any_length: "[for] <duration>"
a_time: "(<a_moment>|(every|each) *)"
a_span: "<duration>"
everywhere: everywhere
some_news: "* (is|are) *"
a_tune: "((some|radio|bbc) *|* (music|radio|fm|playlist|album|song))"
the_children: "the (kids|children|boys|girls|twins)"
a_name_for_all: "(_ (room|bedroom)|everyone|everybody|the [whole] house|all [the] rooms|<the_children>)"
some_names: "([<the>] _ and [<the>] _|[<the>] _|_ _)"
no_name: "(<lead_in>|him|her|myself|ourselves|yourself)"
a_charge: "[<a_time>] (to|about|that) *"
a_bare_delay: "in <round_minutes>"
one_morning: "(today|tomorrow|[on|this] <weekday>) [morning]"
wake_me: "((wake|get) (me|us) [up]|(set|make) (my|the) alarm)"
a_near_day: "(tomorrow|on <weekday>|next week)"
