# Dialogue acts. `talk` stands alone, or before a pause or a fresh start. `lead` comes before what
# it is about, and `tail` after it.
talk.yes:
  - (yes|yeah|yep|yup|yea|aye|sure|okay|alright|all right|confirm|confirmed|correct|affirmative|approved|proceed|please)
  - (absolutely|certainly|definitely|indeed|of course|by all means|sure thing|you bet|uh huh|mm hmm|mhm|okey dokey|fine)
  - "[please] do (it|that|so)"
  - (please do|go [right] ahead|go for it|go on [then]|carry on then|make it so|if you would|you may|you can)
  - i (do|confirm|said yes|am [sure|certain|positive]|do want (that|to))
  - (that is|sounds) (right|correct|fine|good|okay|great|a yes|what i (want|said|meant|asked for))
  - yes (it is|do|sir)
talk.yes request: [why not]
talk.no:
  - (no|nope|nah|negative|no way|no need|no (thanks|thank you)|hold off|i do not think so|maybe (not|later))
  - (better|[i would] rather|absolutely|definitely) not
  - not (now|yet|really|right now|today|just now)
  - keep it (locked|shut|closed)
talk.cancel:
  - never mind [that|then]
  - (cancel|abort|no matter|not important|let it go)
  - (forget [about]|leave|drop|skip|ignore|disregard|abort|belay|nix|strike) (it|that) [for now|then]
  - (cancel|forget|ignore) (that|the|my) (request|question)
  - (forget i (asked|said anything)|ignore me|[it] does not matter|do not worry about it)
  - leave it (locked|shut|closed|alone|be|as it is)
  - (do not|let us not) [bother|do (it|that)] [after all]
  - "[i [have]] changed my mind [about (that|it)]"
  - i (will|can) [just] (do|get|sort|handle|lock|close) (it|that|them) myself
  - <we> (do not|no longer) want (that|you to) [do that] [<any_more>]
  - <we> (still (need|want)|(am|are) still using) (it|them) [on]
  - <we> (do not|no longer) (need|want) (one|either) [<any_more>]
  - "[i am|i was] [just|only] (kidding|joking)"
talk.close:
  - (neither|none) [one|of (them|those)]
  - (that is (all|it)|nothing|it is (fine|okay|nothing)|no worries|do not worry|i am (good|fine|okay)|go away|stop [it]|quiet|shut up)
talk.undo:
  - (undo|revert|reverse) [that|it|this|(the|my) last (one|thing|command|change|action)|(what|the last thing) (you|i) [just] did]
  - (cancel|scratch|scrap|drop|ditch|forget) (that|this|the) (plan|idea|schedule)
  - ((cancel|scratch|scrap) (that|it|this)|call (that|it) off|take that back|that was a mistake)
  - "[that is|that was] ([the] wrong [one|room|light|lights|lamp|door|list|day|time|fan|device|thing]|not right|not (that|this) one)"
  - "[that is] not what i (wanted|meant|said|asked for)"
  - i did not (mean|want) (that|to|it|to do that)
  - (put|change|set|turn|switch) (it|them|that) back [[to] (how|the way|as|what|where) (it was|they were)] [before]
  - "[go|change|switch] back to (before|(what|how|where|the way) (it was|they were) [before])"
  - "[restore|[go|put it|set it] back to|(return|reset) it to] [its|the] (previous|old|original) (setting|level|brightness|temperature|state|position|volume)"
  - ((restore|roll back) (it|that|them)|[make it|put it] (as|like|how) it was [before])
  - (i (liked|preferred) it [better]|(it|that) was better) (before|how it was|the way it was)
talk.back: [(go|change|switch) back, "the one before [that]"]
talk.take_off: ["take (it|that|them) [back] off [again]", (delete|remove|erase) (it|that|them)]
talk.again:
  - "[a [little|tiny] bit|a little|a touch|a tad|even|some|still|bit] (more|further) [still|than that]"
  - (again|do (it|that) again|same again|once more|one more [time]|keep going)
talk.too_far:
  - "[that is|now it is] [a bit|a little|way] too (much|far)"
  - not [quite] (that|this) (much|far|bright|dark|dim|loud|quiet|high|low|warm|hot|cold|fast)
talk.now: ["[do not wait] [just] [do (it|that)|make it] (now|right (now|away)|straight away|immediately) [instead|after all]"]
talk.more:
  - (more|tell me more|what else|go on|the rest|anything else|keep (going|reading)|continue|next|any more|carry on|the others)
  - ((read|tell) [me]|what are) the (rest|others)
  - is there (more|anything else)
talk.repeat:
  - (repeat [that]|say (that|it) again|say (what|again)|what did you say|pardon|come again|what [was that]|huh|eh)
  - (what (was|is) the question|i did not (hear|catch|get) (that|you))
talk.hesitate:
  - (wait|hang on|hold on|[just] (a|one) (second|seconds|minute|moment)|let me (think|see|check))
  - <we> (can not remember|do not (know|remember)|(am|are) (not sure|thinking))
  - ((okay|alright|yes|yeah) (so|um|uh|er|hmm|well)|yeah right|dunno)
talk.amend:
  [sorry, oops, whoops, actually, my (mistake|bad), on second (thought|thoughts), on reflection, silly me, argh, not all the way]
talk.aside:
  - (good|great|perfect|lovely|cool|nice|excellent|brilliant|awesome|right|phew|ooh|sweet|super|yay|aha|ha|wow|whoa|woah|yikes)
  - (oh [my] (dear|god|gosh|goodness|days)|oh well|for (goodness|god|heaven) sake|ugh|damn|darn|crap|ouch|oof|gosh|god|blimey|jeez|geez|look|listen|anyway|honestly|seriously)
  - ([all] (done|finished)|fair enough|got it|i see|good to know|all good|that (will do|is (enough|better|perfect|plenty)))
  - (you know what|tell you what|come to think of it|in fact|that reminds me|one (more|last|other) thing|finally|first of all)
  - (change of|new) (plan|plans)
  - what a (day|week|night|mess|relief)
  - (chill [out]|back off|knock it off|cut it out|lighten up|wait (here|there))

lead.replace:
  - (no|nope|or rather|correction|i misspoke|you (misheard|misunderstood) [me]|i would (rather [have]|prefer))
  - "[what] i [actually|really] (meant|mean|said|wanted) [to say] [was|is]"
  - (i was (asking for|talking about|after)|i asked for|(it|that) (should (be|have been)|was (meant|supposed) to be))
lead.amend:
  - (sorry|oops|whoops|actually|wait|[let us|better] make (it|that)|(change|switch) (it|that) to|set it (for|to))
  - (try|go (with|for)|let us (say|try|do|go with)|probably|call it|i (am|was) thinking|i would say)
lead.add:
  - (and|also|plus|then|now|next|likewise|ditto|(what|how) about|do not forget [about]|you (forgot [about]|missed)|not forgetting)
  - "[do] [the] same [thing|again] [goes] [for|with]"
  - (do|repeat) that [for|with]
lead.narrow: ["[but] (only|just)", "i (only|just) (care about|mean|meant|want to know about)", "(narrow|filter|limit) (it|that|them) [down] to"]
tail.replace: [instead, "i (mean|meant)", "is (what|the one) i (meant|wanted|said)"]
tail.add: [too, as well, also]
tail.aside: ["(should|will|would|ought to) (do [it]|be (fine|good|enough|great))", "is (fine|good|enough)", or so, of course, obviously, though]

chat.greeting: ["(hello|hi|hey) [there]", good (morning|afternoon|evening), howdy, greetings, jeeves]
chat.goodbye: [goodbye, bye, "see you [later]"]
chat.good_night: [good night, night night, sleep (tight|well), sweet dreams]
chat.thanks: ["thanks [a lot]", "thank you [very much|so much]", cheers, much appreciated, great, perfect, well done, nice one, good job]
chat.how_are_you: ["how are you [doing|today]", how is it going, are you (there|okay|well)]
chat.identity: [who are you, what is your name, what are you, who made you]
chat.help:
  [help, "what can (you do|i say|i ask [you])", what (do you do|are you able to do), how do (you work|i use you),
   "what can you help [me] with"]
chat.time:
  [what time (is it|it is), "[what is] the [current] time", "(do you have|have you [got]|you (got|have)|got) the time [there|on you]", current time,
   time (check|please), how late is it, what time do you (have|make it)]
chat.date:
  [what (day|date) (is it|is today|it is), "[what is] (the|today) date", what day of the week is it, what is today,
   what (month|year) is it]
