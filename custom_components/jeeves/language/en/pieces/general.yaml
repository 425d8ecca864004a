# Named pieces of templates and phrases, written <name> or captured as {slot:name}.
n: "#"
nth: "#th"
digits: "#:#"
words: "*"
the: "(the|my|our|your|this)"
a: "(a|an|a new|another|one)"
we: "(i|we)"
be: "(is|are|was|were|will be)"
it_is: "(it is|they are|that is|she is|he is)"
the_thing: "<the> *"
it_into: "it (to|on|in|into)"
very: "[too|so|very|really|rather|pretty|quite|getting|still|a bit|a little|(way|much|far|a bit|a little|a tad|a touch|just|still|slightly) too]"
too: "[way|much|far|a bit|a little|a tad|a touch|just|still|slightly|really|rather] too"
colour: "(red|green|blue|yellow|orange|purple|pink|white)"

# The pieces that Python asks for by name
lead_in: "(to|about|that|of|for|called|saying)"
them: >-
  (it|this|[all [of]] that|the lot|[some] (new ones|replacements)|
  [[some] ([new|fresh|spare|replacement] (ones|batteries)|replacements) for] [(all|both|each) [of]|the # of|(each|every) one of]
  ((them|those|these) [all|both|#] [ones|things|items|batteries]|both|(each|every) one)|
  the (low|flat|dead) (ones|batteries)|whatever [is] (low|flat|dead))
something: "(something|a few things|some things|an item|a thing|another [thing|one]|some items|some stuff)"
no_item: "((if|whether) *|* <be>|(nothing|none|no one|nobody|anything|not|to) [*]|no *)"
item_joint: "(and|plus)"
item_lead: "(but|some more|some|more|the|a|an)"
one_item: "((mac|macaroni) and cheese|salt and (vinegar|pepper)|fish and chips|half and half|cheese and onion|sweet and sour)"
entry: "{rest} (one|item|task|thing|entry|job|chore)"
bad_date: "* on [the] #th [of] <month>"

# Remarks
for_good: "(ever|good|once|longer|long|hours|minutes|days)"
busy: >-
  (on (the phone|a call)|(have|having|eat|eating|make|making|cook|cooking) (breakfast|lunch|dinner|tea|supper)|
  (take|answer|make) (this|the|a) (call|phone)|(get|answer) the door|eat|eating|talk|talking|chat|cook|cooking|read|reading|work|working|think)

# Rooms
a_storey: "(upstairs|downstairs)"
never: "(never|do not ever)"
make_lights: "(go|be|get|(make|set|turn|put|let|have) (it|them|the lights|the light) [go|get|be|up|down|on] [any])"
a_time_of_day: "(* (time|night)|bedtime|dinnertime|bathtime)"
