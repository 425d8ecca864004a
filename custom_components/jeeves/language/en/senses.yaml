# A word's sense can depend on its neighbours. Each entry is about the readings with one of the
# labels in `of`, and counts if all of these that it has are so:
#   words:             they are one of these words
#   also:              the same words can be read with one of these labels too
#   after, not_after:  the labels that the words before can have, or `start` or `pause`
#   before, not_before: those of the words after, or `end` or `pause`
# Such a reading `adds` tags, or `becomes` another label or `nothing`. The first `becomes` ends it.
# Each `example` is a sentence that is read differently without its entry.

# Mood
- {of: [wh, be, aux, past], after: [start], adds: question, example: is the hall light on}
- {of: [verb, act, dir, cancel], after: [start], not_before: [end], adds: order, example: turn on the hall light}
- {of: [me], after: [start], adds: statement, example: I left my umbrella on the bus}
- {of: [be, past], not_after: [start, wh, ref], adds: statement, example: the party went on until three}

# Particles and prepositions
- {of: [in], words: [on], after: [verb], becomes: nothing, example: turn on the hall light to 20}
- {of: [in], words: [on], before: [and, pause, clock, delay], becomes: nothing, example: hall light on and the desk lamp off}
- {of: [in], words: [to], before: [number], becomes: nothing, example: turn it up to 6}
- {of: [in], before: [end], becomes: dangling, example: is Priya in}
- {of: [act], words: [on], after: [start, one, only], before: [article], becomes: nothing, example: on the ground floor}
- {of: [dir], words: [up, down], after: [start], before: [in], not_before: [amount], becomes: nothing, example: down in the garage}
- {of: [closing], not_before: [end, and, pause, delay, length], becomes: nothing, example: turn on 2 lamps}
- {of: [prop.target], before: [colour, white, number, level, mode], becomes: nothing, example: I want the lamp set to red}
- {of: [and.then], before: [end], becomes: nothing, example: turn it off then}

# Verbs and nouns
- {of: [job], words: [anything scheduled], after: [aux], becomes: nothing, example: do I have anything scheduled on Friday}
- {of: [unit], after: [article.indefinite, one], becomes: nothing, example: an egg timer for a minute}
- {of: [act, mode, state, verb], also: [kind], after: [article], becomes: nothing, example: I need the vacuum}
- {of: [act], words: [vacuum], before: [kind.vacuum], becomes: nothing, example: vacuum cleaner}
- {of: [kind, word], words: [switch], after: [start, request, and, pause], becomes: nothing, example: switch off}
- {of: [kind, word], words: [switch], before: [ref], becomes: nothing, example: go on switch it off}
- {of: [list], words: [list], after: [start], before: [kind, all, article], becomes: nothing, example: list everything that is on}
- {of: [calendar], words: [do i have on, do we have on], after: [kind], becomes: nothing, example: which lights do I have on}
- {of: [calendar], words: [do i have on, do we have on], before: [article], becomes: nothing, example: what do I have on the list}

# A word in a name keeps its place there
- {of: [dir, verb], also: [word], after: [article], becomes: nothing, example: turn off the pump}
- {of: [filler, colour, white], also: [word], after: [article], before: [kind, word], becomes: nothing, example: turn off the smart socket}
- {of: [filler, returned], words: [back, right], after: [article], becomes: nothing, example: stop the fan on the right}
- {of: [filler, returned], words: [back, right], before: [kind, word], becomes: nothing, example: open back blinds}
- {of: [part], before: [kind], becomes: nothing, example: turn on the night light}
- {of: [level], words: [the top], before: [kind], becomes: nothing, example: turn on the top light}
- {of: [wh.tell], words: [reading, display], before: [kind, job], becomes: stranger, example: turn on the display light}
- of: [weather, activity, calendar.event, using, mode, home, chat, create, left, outside, sun]
  after: [article]
  before: [kind]
  becomes: stranger
  example: turn on the party lights

# Like a figure, a word that runs on from a repeat is never passed over: it may be its days.
- {of: [unknown], after: [repeat], not_before: [job], becomes: figure, example: wake me at six every week dais}

# Unknown words that stand where a name would
- {of: [unknown], after: [in.place], adds: about.elsewhere, example: what is the weather in Lisbon}
- {of: [unknown], before: [kind, word, prop], becomes: stranger, example: turn off the piano light}
- {of: [unknown], after: [in], becomes: stranger, example: turn off the lights in Narnia}
- {of: [unknown], after: [article], before: [end, act, be], becomes: stranger, example: turn off the jacuzzi}

# An order to somebody else
- of: [place, word, person]
  also: [place.owner, person]
  after: [start]
  before: [pause, verb, request, negation]
  becomes: addressee
  example: "Robin, turn that down"

# Whose job
- {of: [article], words: [my], before: [job, next], adds: about.own, example: cancel my alarm}

# Small words that change everything
- {of: [all], words: [all, whole, entire], before: [kind.light], not_before: [several], adds: guessed, example: turn off the whole light}
- {of: [lead], words: [no], before: [kind, unknown], becomes: nothing, example: no lights on}
- {of: [lead], words: [next], before: [kind], becomes: nothing, example: next song}
- {of: [except], words: [not], not_before: [article, place, name, in], becomes: nothing, example: turn the lights not off}
- {of: [except], words: [not], after: [aux, be], becomes: nothing, example: it is not the hall light}
- of: [trigger]
  words: [the second, the minute, the moment]
  not_before: [article, me, you, ref, person, anyone, name, unknown]
  becomes: nothing
  example: turn off the second one
- of: [polite.closing]
  words: [love, darling, dear, my friend, mate, buddy, pal]
  after: [in, article, unknown, me]
  becomes: unknown
  example: play Crazy in Love
- {of: [talk.yes], words: [please], not_before: [end], becomes: nothing, example: please unlock the front door}
