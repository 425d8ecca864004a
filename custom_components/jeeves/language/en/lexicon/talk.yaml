# Talk about the conversation itself
yes:
  [yes, yeah, yep, yup, sure, okay, confirm, confirmed, go ahead, do it, please do, yes please,
   do that, i confirm, that is correct, i do want (that|to), correct, affirmative, of course,
   absolutely, certainly, i am sure, that is right, i do, go for it, why not, definitely,
   sure thing, that is fine, fine, (do|please do) so, proceed, (yes|yeah|okay|sure) go on,
   go on then, alright, all right, yes (i am|it is|do), i am (certain|positive),
   (that is|sounds) (good|okay|great), "(you may|you can) [go ahead|proceed]", affirm, approved,
   indeed, aye, yea, ya, uh huh, make it so, you bet, carry on then, of course i am, positive,
   i said yes, by all means, if you would, that is what i (want|said|meant|asked for), mm hmm, mhm,
   yes (sir|indeed), go right ahead, quite sure, that is a yes, okey dokey]
no:
  [no, nope, nah, no (thanks|thank you), negative, do not do (it|that), not now, better not,
   no way, not yet, rather not, i would rather not, keep it (locked|shut|closed),
   (actually|on reflection) no, no (do not|leave it), (i|we) would better not, maybe (not|later),
   not (really|right now|today|just now), absolutely not, definitely not, hold off,
   i do not think so, no need]
oops:
  [oops, whoops, sorry, wait, hang on, hold on, my (mistake|bad), on second (thought|thoughts),
   you know what, tell you what, thinking about it, come to think of it]
never_mind:
  [never mind, forget (it|about it), cancel, leave it, neither, none, it does not matter,
   do not bother, no matter, skip it, abort,
   (cancel|forget|ignore) (that|the|my) (request|question), (neither|none) of (them|those),
   neither one, "i [have] changed my mind", does not matter,
   leave it (locked|shut|closed|alone|be|as it is), do not worry about it, never mind (that|then),
   forget (i asked|i said anything), (drop|scrap|skip) (it|that|the whole thing),
   "disregard [that|it]", ignore (me|that|it), not important, i will do it myself, let it go,
   (leave|forget) it (for now|then), "(changed|change) my mind [about (that|it)]",
   i have changed my mind about (that|it), (do not bother|no need) (with|for) (that|it),
   "i (will|can) [just] (do|get|sort|handle|lock|close) (it|that|them) myself"]
# These drop an open question, but after a reminder is set they only end the conversation.
never_mind.closing: [that is (all|it), nothing, it is (fine|okay|nothing), no worries, do not worry]
undo:
  - (undo|revert|reverse) [that|it|this|the last (one|thing|command|change|action)]
  - (undo|revert|reverse) (what|the last thing) (you|i) [just] did
  - "[that is|that was] [the] wrong (one|light|lamp|room)"
  - (put|change|set|turn|switch) (it|them|that) back [[to] (how|the way|as|what|where) (it was|they were)] [before]
  - (take that back|go back to how it was|i did not (mean|want) (that|to|it|to do that)|that was a mistake)
  - that is not what i (wanted|meant|asked for)
  - (go|change|switch|set it|put it|take it) back to (what|how|where|the way) (it was|they were) [before]
  - (restore|roll back) (it|that|them|the (previous|old|last) (setting|level|state))
  - (back|return it|put it back) to (before|the (previous|old|original) (setting|level|brightness|temperature))
  - (as|like|how) it was [before]
  - i (liked|preferred) it [better] (before|how it was|the way it was)
  - (return|restore|reset|put|set|change) (it|them|that) [back] to (its|their|the) (previous|old|original|earlier|last) (setting|level|brightness|temperature|state|position|volume)
  - (make|put|set|have) (it|them) [back] (like|as) (before|it was [before]|they were [before])
  - (it|that) was better (before|how it was)
  - "[go] [back to] [the] (previous|old) (setting|brightness|level|temperature)"
undo cancel:
  [(cancel|scratch|scrap) (that|it|this), call (that|it) off,
   (cancel|scratch|scrap|drop|ditch|forget) (that|this|the) (plan|idea|schedule)]
more:
  [more, tell me more, what else, go on, and the rest, the rest, anything else, keep going,
   continue, next, any more, carry on, read the rest, what are the (others|rest), and the others,
   is there (more|anything else), "(read|tell) [me] the (rest|others)", keep reading]
calendar.event filler: [(have i|have we) got (on|anything on|planned)]
repeat_that:
  ["repeat [that]", say (that|it) again, what did you say, pardon, come again, what was that]
chat.greeting:
  ["hello [there]", "hi [there]", "hey [there]", good (morning|afternoon|evening), howdy,
   greetings, jeeves]
chat.goodbye: [goodbye, bye, "see you [later]"]
chat.good_night: [good night, night night]
chat.thanks:
  ["thanks [a lot]", "thank you [very much|so much]", cheers, much appreciated, great, perfect,
   well done, nice one, good job]
chat.how_are_you: ["how are you [doing|today]", how is it going, are you (there|okay|well)]
chat.identity: [who are you, what is your name, what are you, who made you]
chat.help:
  [help, "what can (you do|i say|i ask [you])", what (do you do|are you able to do),
   how do (you work|i use you), "what can you help [me] with"]
chat.time:
  [what time is it, "what is the [current] time",
   (tell me|do you have|have you got|do you know) the time, the time, current time, what time it is,
   (got|have you|you got|you have) the time, time (check|please), how late is it,
   what time do you (have|make it)]
chat.date:
  [what (day|date) is (it|today), what is (the|today) date,
   (tell me|do you know) (the|today) date, what day of the week is it, what is today,
   what (month|year) is it, what (day|date) it is]
