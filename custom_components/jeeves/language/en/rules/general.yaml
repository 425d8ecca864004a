# Named pieces of templates, written <name> or captured as {slot:name}.
n: "#"
nth: "#th"
digits: "#:#"
the: "(the|my|our|your|this)"
a: "(a|an|a new|another|one)"

# Before and after a request. They are taken off before templates are matched.
opening: >-
  (please|jeeves|hey|hi|okay|oh|um|uh|er|hmm|so|well|right|alright|now|just|kindly|actually|erm|also|and|then|alexa|siri|google|nabu|
  olly|computer|assistant|excuse me|(can|could|would|will) you [be able to|possibly|maybe|mind]|
  (i|we) (want|need|would like) (you|for you) to|you need to|is it possible [for you] to|go ahead and|
  be so kind as to|be (good|kind) enough to|do me a (favour|favor) and|i was wondering if you could|help me|you (can|could|may)|feel free to|
  do me a (favour|favor)|(any chance|do you think|maybe|perhaps) you (can|could)|
  it would be (great|nice|good|lovely|helpful) if you (could|would|can)|quick question|listen|yo|by the way|
  while (you are at it|i (remember|think of it))|before i forget|[you had|you would|we had] better)
closing: "(please|thanks|thank you|jeeves|for me|for us|if you (can|could|would|do not mind)|will you|would you|could you|can you|okay|cheers|ta|mate|buddy|thanks a lot|while you are at it|thank you very much|when you (can|get a (chance|moment)))"
i_want_to: "(i|we) (want|need|would like|wish|have) to"

if: "(if|only if|provided [that]|as long as|in case)"
an_inverted_if: "[<opening>] (should|were|had) *"
then: "(then|please)"
and_or_then: "(and|then)"
and_then: "[and] (then|after that|afterwards)"

unit: "(seconds|second|minutes|minute|hours|hour|days|day|weeks|week)"
quantity: "(# [and a half]|[a] couple [of]|[a] few|half [of] (a|an)|a half|half|[a] quarter [of an]|three quarters of an|a|an)"
piece: "<quantity> [more|extra] <unit> [and a half]"
duration: "<piece> [[and] <piece>] [[and] <piece>]"
meridiem: "(am|a m|pm|p m)"
weekday: "(monday|tuesday|wednesday|thursday|friday|saturday|sunday)"
weekdays: "(mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays|weekdays|weekends)"
repeated: "(<weekday>|day|weekday|weekend|morning|evening|night|week)"
month: "(january|february|march|april|may|june|july|august|september|october|november|december)"
part: "(morning|afternoon|evening|night|lunchtime|lunch|daytime)"
at: "(at|by|around|about|at about|at around)"
part_hour: "(half|[a] quarter)"
minutes: "# [minutes]"
round_minutes: "(5|10|20|25) [minutes]"
past_to: "(past|after|to|before)"
day_of_month: "(20 2nd|#th|#)"
which_week: "(this|next|last|this coming|the coming|coming)"

add: "(add|put|place|stick|pop|chuck|bung|toss|slap|tack|include|write [down]|note [down]|jot [down]|throw|append|insert|enter|list)"
remove: "(remove|delete|take|get rid of|erase|drop|cancel|scratch|scrap|strike|wipe|clear|knock|pull|lose|ditch)"
tick: "(tick|check|cross|mark)"
done: "[as] (done|complete|completed|finished|bought|purchased|sorted|taken care of)"
i_have_done: "(i|we) [have] [just|already] [got|bought|picked up|done|did|finished]"
calendar: "[<the>] [{list}] (calendar|diary|schedule|agenda)"

measure: "(percent|per cent|degrees [celsius|fahrenheit|centigrade|c|f]|degree [celsius|fahrenheit|centigrade|c|f]|celsius|fahrenheit|centigrade|c|f|kelvin|k)"
degree: "degree [celsius|fahrenheit|centigrade]"
a_single: "a"
couple: "couple"
and_a_half: "and a half"
half: "half"
named_hour: "(noon|midday|midnight)"
small_hour: "(1|2|3|4|5|6|7|8|9|10|11|12)"
year: "#"
relative_day: "([the] day after tomorrow|[the] day before yesterday|later today|today|tonight|tomorrow|yesterday|last night|overnight)"
next_week: "next week"
period: "(week|weeks|weekend|month)"
daily: "(daily|everyday|weekly)"

words: "*"

a_meeting: "([<words>] (meeting|appointment) [<words>]|(breakfast|lunch|dinner|coffee|call) with <words>)"
a_list: "<words> list"
the_occasion: >-
  (<the> (start|appointment|meeting|event|class|lesson|visit|match|game|party|show)|(i|we) (need|have) to be there)
yesterday_like: "(yesterday|last night)"
lead_in: "(to|about|that|of|for|called|saying)"
them: >-
  (it|this|[all [of]] that|the lot|[some] (new ones|replacements)|
  [[some] ([new|fresh|spare|replacement] (ones|batteries)|replacements) for] [(all|both|each) [of]|the # of|(each|every) one of]
  ((them|those|these) [all|both|#] [ones|things|items|batteries]|both|(each|every) one)|
  the (low|flat|dead) (ones|batteries)|whatever [is] (low|flat|dead))
an_entry: "(one|item|task|thing|entry|job|chore)"
a_side: "(back|right)"
an_object: "(it|them|those|these|everything|(that|this) [one] [back] (on|off))"
and: "(and|plus)"
some: "(some more|some|more|the|a|an)"
one_item: "((mac|macaroni) and cheese|salt and (vinegar|pepper)|fish and chips|half and half)"

# A remark that comes with a request, and gives its reason.
remark_joint: "(so that|so)"
a_new_start: "(please|(can|could|would|will) you|<a_purpose>|<an_occasion>)"
a_purpose: >-
  ((i|we|they|he|she|people|<the> *) (can|could) *|(because|cause|cos|since) *|
  [in order] to (clear|get rid of|keep|help|save|let|cool|warm|dry|air|block|see|read|scare|freshen) [*])
an_occasion: "for (<the> *|dinner|breakfast|lunch|reading|cooking|bed|bedtime|guests|company)"
a_remark: >-
  ((i|we|he|she|they) (am|are|is|have|has|feel|keep|left|forgot|got|just|think|hate|love|like) [*]|
  (it|that|there|this) (is|has|feels|looks|smells|sounds|seems|keeps) *|
  (somebody|someone|everybody|everyone|nobody) *|<the> * (is|are|has|have|keeps|looks|feels) *|
  (guests|people|dinner|lunch|breakfast|mum|dad) (is|are) *|
  good (morning|afternoon|evening|night)|(bed|dinner|lunch|movie|film|bath|nap) time|(it|they) should be|(i|we) (need|want) some *|bedtime|time (for|to) *)
a_being: "(baby|kids|children|twins|boys|girls|guests|dog|cat|wife|husband|partner|son|daughter|mum|dad)"
a_hardship: >-
  ((i|we|he|she|they) can not (see|hear|sleep|read|think|concentrate|breathe|find|reach|stand) [*]|
  (i|we) (am|are) not (using|watching|listening|in) [*]|(nobody|no one) is *|
  (it|they|that) (should not|(is|are) not (meant|supposed) to) be [on|off|open|running|unlocked])
unfinished: "* (to|you|and|or|is|are|am|will|would|should|can|could|going|gonna|staying|stays)"
on_the_way: "[*] (going|heading|headed|off|moving|coming|way) [up|down|out|over|back] [to|into] *"
