# Second thoughts. A correction always takes the last action back; an amendment may be a request.
oops: "(no|nope|sorry|oops|whoops|wait|oh|hang on|hold on|actually|my (mistake|bad)|argh|ah|ugh|oh dear|damn|silly me|whoa|woah|wow|yikes|shoot|darn|dang|crap|oof|ow|ouch|eek|eh|meh|nah|erm|oh god|oh gosh|scratch that|on second (thought|thoughts)|um|uh|er|hmm)"
interjection: >-
  (<oops>|good|great|fine|perfect|lovely|cool|nice|excellent|brilliant|awesome|right|well|okay|alright|all right|ooh|phew|[all] (done|finished)|never mind [that]|forget (it|that)|
  dude|man|blimey|crikey|jeez|geez|sweet|super|grand|yay|aha|ha|huh|yeah|fair enough|too bad|oh well|gosh|god|look|listen|anyway|anyhow|honestly|seriously|thanks|thank you|you know what|tell you what|
  (change of|new) (plan|plans)|come to think of it|in fact|that reminds me|one (more|last|other) thing|
  last thing|finally|lastly|first of all|got it|i see|that (will do|is (enough|better|fine|good|great|perfect|plenty))|good to know|sounds good|all good|just checking|i was (wondering|thinking)|out of (interest|curiosity))
a_fresh_start: >-
  (<an_order>|(put|make|shut|kill|dim|pause|take|send|go back|undo|please|(can|could|would|will) you|what|how|is|are) *)
wrong_one: "[that is|that was] ([the] wrong [one|room|light|lights|lamp|door|list|day|time|fan|device|speaker|blinds|thing]|not right|not what i (meant|wanted|said|asked for)|not (that|this) [one|room|light|lamp]|not there)"
i_meant: "([what] i [actually|really] (meant|mean|said|wanted) [to say] [was|is]|or rather|i was asking for|make that|it should (be|have been)|it was (meant|supposed) to be|i was (talking about|after)|i asked for|that should (be|have been))"
correction: >-
  ([<oops>] [<oops>] [<oops>] (<wrong_one> <i_meant>|<wrong_one>|(correction|i misspoke|you (misheard|misunderstood) [me]) [<i_meant>]|[[i did] not [mean|say|want] <the> *] <i_meant>)|
  [<oops>] (no|nope) [<oops>] [not <the> * [but]]|[<oops>] not <the> * but)
amendment: >-
  ([<oops>] [<oops>] [can you|could you|let us|better] (make (it|that)|(change|switch) (it|that) to)|
  [<oops>] (sorry|oops|whoops|wait|actually|my (mistake|bad)))
slip: >-
  (([no] (wait|sorry|oops|actually|hang on|hold on|scratch that|or rather|correction) [no|sorry|wait|actually]|no [no])
  [<i_meant>|make it]|[um|uh|er] (i mean|i meant|make that))
do_it_now: >-
  [<oops>] [<oops>] [<opening>] [do not wait|forget the (wait|delay|timer)] [just] [<i_meant>|do (it|that)|make it]
  (now|right (now|away)|straight away|immediately) [instead|after all] [please]
you_forgot: "[<opening>] [<opening>] (do not forget [about]|you (forgot [about]|missed)|not forgetting)"
rather: "(<i_would_like>|i would (rather [have]|prefer)|[let us|can you|could you] (do|use|try|make (it|that)))"
adding: "(<oops> [<oops>] (and|also|plus) *|* (too|as well))"
not_this_but: "[<oops>] not <the> * {rest:the_thing}"
the_thing: "<the> <words>"
taking_off: "[<oops>] (take (it|that|them) [back] off|(delete|remove|erase) (it|that|them)) [again] [please]"
do_not_after_all: "[<oops>] [<oops>] [on second (thought|thoughts)] do not [do (it|that)] [after all]"
giving_up: "((forget|cancel|scrap|scratch|ignore) (that|it)|never mind [that]|(i [have] changed|change of) (my mind|plan|plans))"
second_thoughts: >-
  [<oops>] [<oops>] [<opening>] ((cancel|abort|belay|strike|scrap|scratch|skip|stop|nix|disregard|ignore|forget|drop)
  (that|it|this) [one|from happening]|
  let us not [bother|do (it|that)]|(actually|wait) no|no wait|(i|we) (do not|no longer) want (that|you to) [do that] [any more|anymore|after all]|
  (i|we) (still (need|want)|(am|are) still using) (it|them) [on]) [please]
undoing: "[<oops>] [<opening>] (undo|revert) (it|that|them|the last|my last|what) [*]"
leave_it: >-
  [<oops>] [<oops>] [<giving_up>] [<opening>] [you can|let us] [just] [leave|keep|let|(i|we) (want|need|would like) [to (keep|leave)]]
  {thing:a_referent} [(can|should|needs to|has to|to) stay|stay] {rest:a_state} [after all|instead|for now] [please]
staying: "[*] (leave|keep|stay) *"
a_state: "(on|off|open|running|playing|going)"
an_order_by_name: "[please|can you|could you] (turn|switch|put|set|open|close|shut) [on|off|up|down] <the> *"
a_job: "(reminder|timer|alarm)"
as_it_is: "(<a_state>|closed|shut|alone|be|as (it is|they are))"
a_sweep: "[*] (all|every|everything|lights|lamps|blinds|curtains|shades|doors) [*]"
undo_more: "[and] (the one before [that]|again|once more)"
not_so_much: "[<oops>] not [quite] (that|this) (much|far|bright|dark|dim|loud|quiet|high|low|warm|hot|cold|fast)"
too_far: "([<oops>] [that is|now it is] [a bit|a little|way] too (much|far)|<not_so_much>)"
something: "(something|a few things|some things|an item|a thing|another [thing|one]|some items|some stuff)"
the_eve: "[{task}] [on] the (evening|night|day) before"
no_item: "((if|whether) *|* <be>|(nothing|none|no one|nobody|anything|no more|not) [*]|no <words>)"
with_a_condition: "[*] (if|unless|when|whenever|provided|in case|as long as|once (i|we|it|they|the)) *"
if_absent: >-
  (if [(it|that|they) (is|are)] not|unless (it|that|they) (is|are)) [already] [(on|in) (there|it)|there|on] [already|yet]
the_eve_first: "[on] [the] (evening|night|day) before [(to|about|that) {task}]"
but: "(but [only]|only|just)"
an_order: "(turn|switch|set|open|close|lock|unlock|add|play|remind|remember|forget|cancel|stop|start|thanks|thank) [*]"

# Answers
answer_lead: >-
  ([<oops>|neither [one|of (them|those)]|none of (them|those)] (<i_meant>|i (do not know|dunno)|dunno|probably|perhaps|make it|set it (for|to)|let us (say|do|go with|make it)|call it|say|how about|it is|i think|
  i (am|was) thinking|that (is|would be)|whichever [one] is|
  i would (like|say)|i want|i (am|was) (talking about|referring to|thinking of|after)|[right] here|try|use|go with|do|about|around|maybe)|<oops>)
answer_tail: "((should|will|would) (do [it]|be (fine|good|enough|great))|is (fine|good|enough)|i (think|guess|suppose|mean|meant|want)|or so|of course|obviously|sorry|then|ought to do [it])"
answer_as_task: "(to|about|that) *"
not_this_one: "not {rest} [[but] the other [one]]"
cancelling_a_thing: "[*] (cancel|abort) <the> *"
a_rhetorical_yes: "([*] why not|* (can|could|would|will) you [*])"
not_caught: "[<oops>] (what|huh|say (what|again)|excuse me|what (was|is) the question|i did not (hear|catch|get) (that|you))"
a_wavering_yes: "((okay|alright|yes|yeah) (so|um|uh|er|hmm|well|and)|yeah right)"
not_wanted: "[<oops>] [<oops>] (i|we) (do not|no longer) (need|want) (it|that|one|them|either) [any more|anymore|after all|now]"
go_on: "([yes|yeah|yep|aye|okay|oh] go on [then] [please]|please)"
a_hesitation: >-
  [<oops>] [<oops>] (<oops>|what|eh|huh|[just] (a|one) (second|seconds|minute|moment)|let me (think|see|check)|
  (i|we) (can not remember|do not (know|remember)|forget|forgot|have forgotten|(am|are) (not sure|thinking)))
calling_off: "[<oops>] (stop|stop it|quiet|shut up|go away) [please]"
introduction: "[hi|hello|hey] [jeeves] (this is|it is|i am) {person} [here|speaking] [and] {rest}"

# Fragments
moving_on: "[okay|good|great|thanks] (now|next|then|while you are at it)"
going_back: "[<oops>] [<oops>] [<oops>] [just] (go|change|switch) back [please]"
another_item: >-
  [<opening>] [<opening>] (add|throw in|(i|we) also need) {rest} [(on|to) (there|it|that)] [too|as well] [please]
another_on_it: >-
  [<opening>] [<opening>] (put|stick|pop|(i|we) need) {rest} (on (there|it) [too|as well]|too|as well) [please]
once_more: >-
  [and|okay|no] [just] ([a [little|tiny] bit|a little|a touch|a tad|even|some|still|bit] (more|further) [still|than that]|
  again|do (it|that) again|same again|once more|one more [time]|keep going) [please]
one_more: "[and|okay] [just] one more [please]"
which_ones: "[and] (which [one|ones] [are they|is it|is that]|(name|list) them)"
outside: "[*] (outside|outdoors)"
how_many: "[and|so] how many [is that|(are|is) there|are they|of them|in (all|total)|altogether]"
day_after: "[and] [what about|how about] [on] the (day after [that]|next day|following day)"
day_before: "[and] [what about|how about] [on] the (day before [that]|previous day)"
looking_ahead: "([*] (will|going to|need|should|supposed|meant|expected|forecast|looking) [*]|and <the> *)"
looking_back: "[*] (did|was|were) *"
before_a_preposition: "[<oops>] [<opening>] [<opening>] [<i_meant>|what about|how about|only|same] [the (one|ones)]"
a_position: "[the] (#th|first|second|third|last) [one|item|thing]"
time_lead: "(in|after|for|at)"
time_unit: "(<unit>|<meridiem>|oclock)"
later: "later"
hour_then_task: "{hour:small_hour} [(to|about|that) {task}]"
ending_in_a_date: "* on [the] #th [of] <month>"

# Facts
a_piece_of_news: >-
  [<interjection>] ((i|we|he|she|they) *|<the> * (is|are|was|were|has|have|had|went|did|got|took|ran) *|
  (that|this|it) [*] (was|went) *)
a_change: "(* (now|new|changed|moved) [*]|* <be> (<place_word> [<the> *]|<a_number>|called *)|* <a_value> [*])"
wondering: >-
  [*] (what|when|where|which|who|how|whether|if|please|right|correct|do not (i|we)|wonder|wondering|curious|interested|
  know|hear|see|check|need|want|would like|should|tell|show|give|remind|forgot|forget|anything|any) [*]
it_is: "(it is|they are|that is|she is|he is)"
a_day: "(<weekday>|<weekdays>)"
a_number: "((#:#|#th|#) [#] [#] [<meridiem>|oclock])"
a_value: "(<a_day>|<month>|#:#|#th|#|<named_hour>)"
a_place: "<place_word> <words>"
a_new_fact: "<the> <words> (<be>|go|goes|come|comes|live|lives) <words>"
place_word: >-
  (in|inside|on|on top of|under|underneath|behind|beside|by|next to|near|at|above|below|with|upstairs|downstairs|outside)
be: "(is|are|was|were|will be)"

make: "(set|create|make|add|put|schedule|give me|i need|i want|i would like|can i have) [me] [up|in]"
remember: "(remember [for (me|us|later)]|note|make a note|take a note|note down|keep in mind|bear in mind|memorize|memorise|do not forget|for the record|just so you know|for future reference|jot down that|make a mental note|(save|store) (the fact|this fact)|(hang|hold) on to this|take note|make a note of|for your information|fyi|keep (a note|a record|track) [of]|(write|jot) (this|that) down|commit (this|it) to memory|[here is|i have] (something|a thing|one) [for you] to remember|note to self|for reference|[one] for your (memory|records|notes)|so you know|in case i forget)"
privately: >-
  (privately|in private|secretly|confidentially|in (confidence|secret)|(just|only) for (me|myself)|for (me alone|myself)|off the record|under (lock and key|your hat)|for my (eyes|ears) only|
  for me only|  [just] between (us|you and me)|as (private|a secret|a private (note|fact)))
save_this: "(save|store|log|record|write down|file away) (this|that)"
keep_private: >-
  (keep (it|that|this) [a] (private|secret|confidential|quiet|to yourself|between (us|you and me))|
  (do not|never) (tell (anyone|anybody) [else]|share (it|this|that) [with (anyone|anybody) [else]])|
  (this|it|that) is [a] (private|secret|confidential|(just|only) for me|between (us|you and me))|(mark|make) (it|this|that) [as] private)

nudge: "(nudge|ping|notify|alert|buzz|prompt|poke|bug|warn)"
arrival: "(when|once|as soon as|next time) (i|we|he|she|they) [next] (get|gets|am|are|is|come|comes|arrive|arrives) (back home|home|back|in) [tonight|today|later|from work]"
a_question: "(where|what|who|which|how) <words>"
a_moment: "(in|at|after|on|<relative_day>) [<words>]"
a_fact_to_keep: "[*] (forget|remember) (that|<the>) * <be> *"
not_to_be_forgotten: "[<opening>] (do not forget|remember) to *"
a_task: "to <words>"
a_fact: "(<a_statement>|(i|we|<the>) <words> <words>)"
a_statement: "<words> <be> <words>"

# Commands in other moods
i_would_like: "((i|we) (want|need|would like)|(can|could) (i|we) (have|get)|[<opening>] get)"
a_participle: "(opened|closed|locked|unlocked|started|stopped|paused|muted|raised|lowered|dimmed|brightened|armed)"
a_position_word: "(on|off|up|down|open|shut)"
a_referent: "(it|that|this|they|them|those|these|<the_thing>)"
a_device: "(<a_referent>|[<words>] (light|lights|lamp|lamps|fan|tv|music|heating))"
a_phrasal_verb: "(shut|power|fire|boot|start|lock|close|open|warm|heat|cool|light|speed|slow|bring|roll|pull|wind|reel|draw|tone|dial|ease|dim|brighten|quiet)"
up_or_down: "(up|down)"
homewards: "(back|home) [<words>]"
a_thermostat: "[<words>] (thermostat|heating|heat|ac)"
a_switching_verb: "(shut|power|fire|boot|start|lock)"
a_playing_verb: "(pause|stop|resume|skip|mute)"
a_thing_with_levels: "<the> [<words>] (light|lights|lamp|lamps|chandelier|fan|heating|heat|thermostat|volume)"
a_particle: "(up|down|in|out|back|off)"
some_lights: "[<the>] [<words>] (light|lights)"
which_things: "(how many|which|what) <words>"
a_secret: "<the> [<words>] (number|code|password|address|size|pin|combination|birthday|name)"
a_somewhere: "(upstairs|downstairs|in <words>|on <the> <words> (floor|level))"
a_round_delay: "(5|10|15|20|30)"
a_comparative: "[a (bit|little)|much] (dimmer|brighter|darker|warmer|cooler|colder|louder|quieter|faster|slower|higher|lower)"
a_yes_or_no: "(is|are|did|do|does|has|have|will) <words>"
a_timer: "(a|an|another) [<words>] timer"
a_date: "(<weekday>|<relative_day>|<which_week> (<weekday>|<period>)) [<part>]"
in_a_room: "in <words>"
a_level: "# [<measure>]"
an_endearment: "(love|pal|dear|darling|my friend|man|dude|bud|bro|old chap)"
a_gerund: "(opening|closing|shutting|locking|starting|stopping|pausing|dimming|lowering|raising)"
an_amount: "(# (percent|degrees|degree)|a degree|a (bit|little))"

with_a_new_one: "<words> (has|have) [got] a new <words>"
working: "<words> (works|work|studies)"
seen_to: "<words> (is|are|gets|get) [now] (collected|picked up|emptied|delivered|cleaned|watered|paid|put out|taken out)"
a_calling: "[new] (babysitter|nanny|cleaner|dentist|doctor|vet|plumber|electrician|gardener|mechanic|landlord|accountant|hairdresser)"
owned: "* (favourite|birthday|number|code|password|address|size|age|pin|email|teacher|doctor|dentist|school|anniversary|day) [*]"
