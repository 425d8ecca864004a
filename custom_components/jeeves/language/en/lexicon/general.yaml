# Phrases by what they mean. A key is one or more `kind.value` tags; `~` marks a rarer reading.
# A phrase may use (a|b) and [optional], and may stand under several keys.

# Words that add nothing
filler:
  - the
  - a
  - an
  - my
  - our
  - your
  - its
  - their
  - some
  - of
  - please
  - kindly
  - just
  - now
  - right (now|away)
  - straight away
  - immediately
  - quickly
  - currently
  - at (the moment|present)
  - current
  - again
  - yet
  - for (now|a moment|a (seconds|second|bit|while)|the night)
  - even
  - than (that|this|it is)
  - real quick
  - completely
  - for (me|us)
  - thanks
  - thank you
  - (jeeves|hey|hi|okay|oh|um|uh|er|hmm|so|well|alright|alexa|siri|google|nabu|olly|actually|maybe|exactly|really)
  - is it possible [for you] to
  - if you (can|could|would|do not mind)
  - go ahead and
  - help me
  - (i am|we are) (going|off|heading) (to bed|to sleep|out)
  - (i am|we are) (leaving|done|finished|back|home)
  - it is (bedtime|time for bed|late|getting late)
  - (while you are at it|when you (can|get a (chance|moment))|by the way|one more thing)
  - (cheers|ta|mate|buddy|yo|ah|perhaps|simply|basically|totally|entirely|asap|pronto)
  - (for a (sec|minute)|a second|this instant|at once|right this (minute|second)|from now on)
  - (thanks a lot|thank you very much|if (you please|possible|that is okay|it is not too much trouble))
  - do me a (favour|favor) [and]
  - (be a (dear|pal|love) and|be so kind as to)
  - (i (think|guess|suppose|reckon)|you know|kind of|sort of|a nice|nice and|roughly|approximately)
  - (sharp|on the dot|precisely)
  - behind (me|us|you)
  - eh
  - itself
  - after all
filler~:
  [back, smart, level, setting, settings, mode, power, right, first, colour, sensor, device,
   playback, like, about, around, unit, system, thing, function, over, now then, line, machine,
   motor, controller, fixture, zone, still, any, sensors, gadgets, supply, enough, flow, flow rate,
   output, deep, rich, vivid, though, anyway]
request:
  - (can|could|would|will) you [be able to|possibly]
  - (i|we) (want|need|would like) [you to|to]
  - (can|could|may) (i|we) (have|get)
  - let us [have|get]
  - give (me|us)
  - (time to|it is time to|try to|make sure to|be sure to)
  - let there be
  - it is time for
  - you (can|may)
  - (feel free to|i need you to|(you had|you would|we had|we would) better)
  - (any chance|do you think|maybe|perhaps) you (can|could)
  - it would be (great|nice|good|lovely|helpful) if you (could|would|can)
  - i (was wondering|wonder) if you (could|would|can)
  - i would (appreciate it|be grateful) if you (could|would)
  - (i|we) (would love|could use|could do with|fancy)
  - (can|could|shall) we
  - are you able to
  - (would|will|could) you be (good|kind) enough to
  - how about (some|a little)
request ref: [(can|could) (it|that|they) be]
request~: [better, (will|would|can|could) you please]
in: [in, inside, at, to, for, from, into, within, around, across, throughout]
in~:
  [on, by (the|my|our), near, over, with, out on, out in, down in, up in, to be, above, beside, next to, under,
   behind, out at, over in, located in, that is in]
and: [and, plus, as well as, along with, and also]
and then~: [then]
and then: [and then, after that, and after that, afterwards]
also:
  [also, too, as well, same, do the same, same thing, the same, likewise, (what|how) about,
   (do|repeat) that (in|for|to|with), (same|the same|ditto) (goes for|again|for|with|in), ditto,
   do the same (thing|for|in|with|to)]
or: [or]
only: [only, just the, just in]
except:
  [except, except for, but, but not, apart from, other than, besides, excluding, aside from,
   save for, but leave, with the exception of, all but, minus, not including, not counting,
   but not in, leaving out, (but|and) (skip|spare), (just|only|though) not, and not,
   (but|and) do not touch, leave out]
all.both: [both, both of, the two, the pair of]
all: [all, every, each, all of, the whole, the entire, every single]
any: [any, anything, something, any (sign|signs) of]
here:
  [here, this room, the room, my room, down here, up here, this area, in this space, where i am,
   round here, around here]
everywhere:
  - everywhere
  - anywhere
  - (the|my|our|this) [whole|entire] (house|home|flat|apartment|place)
  - (whole|entire) (house|home)
  - (every|each|any) room
  - all [the] rooms
  - house
there: [there, that room, in there, down there, up there, over there, the same room]
ref: [it, that, this, that one, this one]
ref plural:
  [them, those, these, they, those ones, both of them, all of them, them both, them all,
   the two of them, those two, the lot, that lot]
one: [one]
one plural: [ones]
other: [other]
other plural: [the rest, others, other ones, remaining ones]
last: [last, latest, most recent, final, latter]
next: [next, upcoming, coming up, coming, on the way]
then:
  [then, that day, that time, the same day, that evening, that morning, that afternoon, that night,
   on the day, at that point, around then, for that, during that, that date, this day,
   the same (evening|morning|afternoon), for the day]

# Words that keep a sentence from acting
hearsay:
  [say, says, reads, said, saying, told, telling, asked, asking, shouted, yelled, wrote, joking, kidding, pretending,
   testing, example, dreamt]
sometime:
  [later, later on, soon, shortly, eventually, in a (bit|while|little while|moment|tick), at some point]
negation: [not, never, no, neither, nor, without, nothing, none, avoid, refrain]
past:
  - (was|were|did|had|been|used to|has been|have been|(has|have) there been|(was|were) there|earlier|already)
  - (dimmed|brightened|started|changed|came|went|left|ran|happened)
past.participle: ["[to be] (turned|switched)"]
condition:
  - (if|when|whenever|unless|until|once|while|after|before|as soon as|as long as|provided)
  - at (sunset|sunrise|dusk|dawn)
  - (so long as|by the time|every time|each time|in case|the (moment|minute|second|instant) (i|we|you|he|she|they|it))
  - (assuming|supposing|suppose|providing|imagine)
be: [is, are, am, be, is it, is there, are there, still, been left]
be left: [(is|are) left]
aux: [do, does, have, has, will, would, can, could, should, shall, might, must, going to, got]
me: [i, me, we, us, mine, myself]
you: [you]
wh.what: [what, what is, what are]
wh.which: [which, which of]
wh.count: [how many, the number of, count]
wh.how: [how, how much, how high, how far, what (percent|percentage), how is, how are]
wh.how prop.temperature: [how many degrees]
wh.how_long:
  [how long, how much time, how much longer, for how long, how many (minutes|seconds|hours)]
wh.howto: [how (do|can|would|should|could) (i|we|you), how to]
wh.when: [when, what time, at what time, what day, which day, what date, since when]
wh.when~: [how long (until|before)]
wh.when be: [when (is|are)]
wh.when aux: [when (will|does)]
wh.where: [where]
wh.who: [who, whom, who with, which of us]
wh.why: [why, how come, what made, what caused]
wh.tell:
  - (tell|show) (me|us) [about]
  - (read|repeat|recite) [me] [out|back]
  - (check|verify|confirm|see|find out|look) [on] [if|whether|that]
  - (tell|show) (me|us) (if|whether)
  - do you know [if|whether]
  - (i|we) (want|need|would like) to know [if|whether]
  - let me know [if|whether]
  - (status|state|info|information|details|report|reading|update|show|display|give me the)
  - (can|could) you (see|tell) [if|whether]
  - (double check|have a look|take a look|look up|any idea|do you happen to know) [if|whether|at]
  - (run|go|walk me|take me|talk me) through
  - (any|an) (update|news|word) on
  - (fill me in|update me) on
  - what is (up|going on|happening|the deal|the situation) with
wh.tell~: [list]
wh.whether:
  [(did|have) (i|we|you|someone|somebody|anyone) (leave|left),
   "(did|have) (i|we|you) [remember to]",
   (did|have) (i|we|you|someone|somebody|anyone|anybody) (leave|left|forget|forgotten),
   (did|have) (i|we) (turned|switched), "(check|see|tell me) (if|whether) (i|we) [have] [left]"]
