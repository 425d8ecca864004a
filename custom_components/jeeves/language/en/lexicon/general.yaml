# Phrases by what they mean. A key is one or more `label.value` tags; each `~` marks a rarer reading.
# A phrase may use (a|b), [optional] and <piece>, and may stand under several keys.
# "a ... b" is a verb and its particle, with their object between them.

# Words that are known to add nothing
article.definite: [the, my, our, your, its, their]
article.definite~: [his, her]
article.indefinite: [a, an]
filler:
  - (some|of|just|now|also|again|yet|even|itself|quickly|currently|current|completely|really|exactly|actually|maybe|perhaps)
  - (right (now|away)|straight away|immediately|at (once|present|the (moment|minute))|this instant|right this (minute|second))
  - (for (now|the night)|<any_more>|than (that|this|it is)|real quick|asap|pronto|sharp|on the dot|precisely|behind (me|us|you))
  - (simply|basically|totally|entirely|kind of|sort of|a nice|a quick|whatever is [playing] on|nice and|roughly|approximately|anyway)
  - (i (think|guess|suppose|reckon)|you know|from <colour>|(shade|hue) of|in colour)
filler~:
  [back, room, smart, level, levels, setting, settings, mode, power, right, first, colour, sensor, sensors, device, playback, like, about,
   around, unit, system, thing, function, over, line, machine, motor, controller, fixture, zone, still, any, gadgets, supply,
   enough, flow, flow rate, output, deep, rich, vivid, though, so, glow, condition, state]
polite:
  - (hey|hi|oh|ah|um|uh|er|erm|hmm|so|well|yo|kindly|alright|just|excuse me|quick question|by the way|in that case|go [ahead] and)
  - (alexa|siri|google|nabu|olly|help me|do me a favour [and]|be a (dear|pal|love|sport) and|be (so kind as|kind enough|good enough) to)
  - (while i (remember|think of it)|before i forget|out of (interest|curiosity)|just checking)
polite~: [computer, assistant]
polite.closing:
  - (please|jeeves|okay|thanks [a lot]|thank you [very much]|cheers|ta [very much]|for (me|us)|while you are at it)
  - (mate|buddy|pal|dear|darling|love|sweetheart|sweetie|my friend|dude|eh)
  - if (you (can|could|would|please|do not mind)|possible|that is okay|it is not too much trouble)
  - when you (can|get a (chance|moment))
  - (can|could|will|would) you [do (it|that)]
request:
  - (can|could|would|will) you [please] [be able to|possibly|maybe|be (good|kind) enough to]
  - <we> (want|need|would (like|love)|wish) [you to|for you to|to]
  - (can|could|may) <we> (have|get)
  - (let us [have|get]|give (me|us)|let there be|(can|could|shall) we|how about (some|a little|we))
  - ([it is] time to|it is time for|try to|(make|be) sure to|do not forget to|feel free to|are you able to)
  - (you (can|may|should|need to)|(you|we) (had|would) (better|best)|<we> (could (use|do with)|fancy))
  - (any chance|is there any (way|chance)|do you (think|reckon)|i (was wondering|wonder) if) you (can|could|would)
  - ((is it|would it be) possible [for you] to|(can|could|may) i (ask|trouble|get) you to)
  - (it would be (great|nice|good|lovely|helpful)|i would (appreciate it|be grateful)) if you (could|would|can)
request indirect: [would be (nice|good|great|lovely|helpful)]
request ref: [(can|could) (it|that|they) be]
request~: [better, set a timer to]
in.place: [in]
in: [inside, at, to, for, from, into, within, around, across, throughout]
in~:
  [on, by (the|my|our), near, over, with, out (on|in|at), (down|up|over) in, to be, above, beside, next to, under, behind,
   located in, that is in, using]
and: [and, plus, as well as, along with, and also]
and.then: ["[and] (then|after that|afterwards)"]
so: ["so [that]"]
or: [or]
only: [only]

# Words that keep a sentence from acting now
negation: [not, never, no, neither, nor, without, nothing, none, avoid, refrain, hardly, quit, stop (turning|switching)]
hearsay:
  [say, says, reads, said, saying, told, telling, asked, asking, shouted, yelled, wrote, joking, kidding, pretending, testing,
   example, dreamt, wants, imagine, suppose, talking to, thinks]
intention: [(i|we|he|she|they) (will|might|nearly|almost|wish|usually|always|often), myself, ourselves, themselves, automatically]
sometime:
  [later, later on, soon, shortly, eventually, in a (bit|while|little while|moment|tick|jiffy), at some point, from now on,
   early, teatime, dinnertime, on (my|your|the) way (out|in|back|up)]
a_while: ["for (a (moment|seconds|second|bit|while|little while|little bit|spell)|ages)", briefly, temporarily]
past:
  - (was|were|did|had|been|used to|(has|have) [there] been|(was|were) there|earlier|already)
  - (dimmed|brightened|started|changed|came|went|left|ran|happened|turned|switched|forgot)
if: ["[only] if", "provided [that]", providing, "(as|so) long as", in case, assuming, supposing]
unless: [unless, until, while, before]
trigger.once:
  [when, once, after, as soon as, by the time, "[the] next time", the (moment|minute|second|instant), as (i|we|he|she|they),
   (at|come) (sunset|sunrise|dusk|dawn)]
trigger.standing: [whenever, (every|each|any) time]
# These have a command's words, and ask for no change.
idiom:
  - play (it (by ear|safe|cool)|fair|nicely|with (me|us|him|her))
  - set up (the|my)
  - (get|go|come|move|hop|jump) (off|on|up|down) (the|my|our|your|that|this)
  - (take|pull|knock|throw|kick|roll|slide) off (your|his|her|their)

# Which things
except:
  [not, "except [for]", "but [not]", (apart|aside) from, other than, besides, excluding, "save for", bar, with the exception of, minus,
   not (including|counting), leaving out, (but|and) (skip|spare|do not touch), (just|only|though|and) not, leave out,
   (that|which) (is|are) not]
except.leave: ["(but|and|except) (leave|keep)", leaving, keeping, "but <we> [still] (want|need)"]
except.leave~: [leave, keep]
filler~~: [alone, as (it is|they are)]
all.both: [both, both of, the two, the pair of]
all: [all, every, each, all of, whole, entire, every single]
any: [any, anything, something, any (sign|signs) of]
where.here: [here, "[in] (this|the|my) room", (down|up|round|around) here, this (area|space), where i am]
where.everywhere:
  [everywhere, anywhere, "(the|my|our|this) [whole|entire] (house|home|flat|apartment|place)", (whole|entire) (house|home),
   (every|each|any) room, "all [the] rooms"]
where.everywhere~: [house]
where.there: [there, (that|the same) room, (in|down|up|over) there]
ref: [it, that, this, that one, this one]
ref plural:
  [them, those, these, they, those ones, (both|all|the two) of them, them (both|all), those two, the lot, that lot]
one: [one]
one plural: [ones]
other: [other]
other plural: [the rest, others, other ones, remaining ones]
last: [last, latest, most recent, final, latter]
next: [next, upcoming, coming up, coming, on the way]
then:
  [then, that (day|time|date), (that|the same) (evening|morning|afternoon|night), the same day, on the day, at that point, around then,
   for that, during that, this day, for the day]
then.1: ["[on] the (day after [that]|next day|following day)"]
then.-1: ["[on] the ((day|evening|night) before [that]|previous day)"]

# Questions
be: [is, are, am, be, still, been left]
be.it: [is it, is there, are there]
be left: [(is|are) left]
aux: [do, does, have, has, will, would, can, could, should, shall, might, must, going to, got]
me: [i, me, we, us, mine]
you: [you]
question: [or (not|what), is not it, are not they, is it not]
wondering: [wonder, wondering, curious, interested, know, hear, check, want, need]
wh.what: [what, what is, what are]
wh.which: [which, which of, (name|list) them]
wh.count: [how many, the number of, count]
wh.how: [how, how much, how high, how far, what (percent|percentage|level), how is, how are]
wh.how prop.temperature: [how many degrees]
wh.how_long: [how long, how much time, how much longer, for how long, how many (minutes|seconds|hours)]
wh.how_long left: [how (long|much longer) (until|before) ... (done|finished|ready|finishes), "how (long|much longer|much time) [is] left (on|for)"]
wh.howto: [how (do|can|would|should|could) (i|we|you), how to]
wh.when: [when, what time, at what time, what day, which day, what date, since when]
wh.when~: [how long (until|before)]
wh.when aux: [when (will|does), "how many [more] (days|sleeps|weeks) [is it|are there] (until|to|before)"]
wh.when be: [when (is|are)]
wh.where: [where]
wh.who: [who, whom, who with, which of us]
wh.why: [why, how come, what made, what caused]
wh.tell:
  - (tell|show) (me|us) [about|if|whether]
  - (read|repeat|recite) [me] [out|back]
  - ([double] check|verify|confirm|see|find out) [on] [if|whether|that]
  - (do you [happen to] know|<we> (want|need|would like) to know|let me know|(can|could) you (see|tell)|any idea) [if|whether]
  - i (can not remember|forget|wonder|was wondering|am not sure) (if|whether)
  - (status|state|info|information|details|report|reading|update|show|display|give me the)
  - ((have|take) a look [at]|look (up|at|if|whether)|(run|go|(walk|take|talk) me) through|(fill me in|update me) on)
  - ((any|an) (update|news|word) on|what is (up|going on|happening|the deal|the situation) with)
wh.tell~: [list]
wh.whether:
  - (did|have) (i|we|you) [remember to|turned|switched]
  - (did|have) (i|we|you|someone|somebody|anyone|anybody) (leave|left|forget|forgotten)
  - (check|see|tell me) (if|whether) <we> [have] [left]
