# Mood. A verb that opens a clause orders or asks; anywhere else "is" and "gaat" tell.
- {of: [wh, be, aux, past], after: [start], adds: question, example: staat het licht aan}
- {of: [verb, act, dir, cancel], after: [start], not_before: [end], adds: order, example: doe het licht aan}
- {of: [me], after: [start], adds: statement, example: ik ben mijn paraplu vergeten}
- {of: [be, past, aux], not_after: [start, wh, ref], adds: statement, example: het licht gaat uit}
- {of: [ensure], words: [moet, moeten], after: [start], becomes: nothing, example: moet het licht uit}
- {of: [trigger], words: [wanneer], before: [be, aux, past], becomes: nothing, example: wanneer was de deur open}
- {of: [wh.whether], not_after: [start], becomes: nothing, example: welke wekkers heb ik}
- {of: [intention], words: [ik ga, we gaan], before: [activity, away, in], becomes: nothing, example: ik ga naar bed}

# "Het", "dat" and "die" are articles before a noun, and stand for a thing anywhere else
- {of: [ref], also: [article], before: [kind, name, word, place, prop, list, job, calendar, unknown, weather], becomes: nothing, example: doe het licht aan}
- of: [article]
  also: [ref]
  before: [act, dir, degree, amount, level, extreme, be, end, polite]
  not_before: [kind, name, word, place, prop, weather]
  becomes: nothing
  example: zet die uit

# "Weer" is the weather, or "again"
- {of: [filler], words: [weer], not_before: [act.on, act.off, act.open, act.close, act.lock, act.play, act.start, act.dock, dir, verb, state, amount, level, degree, extreme, colour, article, kind, home], becomes: nothing, example: weer in Gent}
- {of: [weather], words: [weer, het weer], before: [act.on, act.off, act.open, act.close, act.lock, dir, amount], becomes: nothing, example: doe het weer aan}

# "Wat" asks, or is "a bit"
- {of: [degree], words: [wat, iets], not_before: [dir, act.open, act.close], becomes: nothing, example: wat staat er aan}
- {of: [wh, any], words: [wat, iets], before: [dir], becomes: nothing, example: wat zachter}
- {of: [filler], words: [wat], after: [start], becomes: nothing, example: wat staat aan}

# "Als" is "if", but of a house that empties it is "whenever"
- {of: [if], words: [als, als er], before: [anyone.everybody, negation], adds: standing, becomes: trigger, example: als iedereen weg is}
- {of: [having], after: [if, trigger], becomes: nothing, example: als die aan staat}

# Hours, or o'clock
- {of: [length, span], also: [clock, bare_clock], after: [job.alarm, day, part, repeat], becomes: nothing, example: een wekker voor drie uur}
- {of: [length, span], also: [clock, bare_clock], before: [part, day], becomes: nothing, example: voor drie uur vanmiddag}
- {of: [clock], also: [length, span], after: [job.timer], becomes: nothing, example: een timer voor zes uur}
- {of: [about.bare_hour], not_after: [start], becomes: nothing, example: zet de ventilator zes uur}
- {of: [about.bare_hour], not_before: [end, part], becomes: nothing, example: zes uur verwarmen}

# "Zet" is also "he puts" and "zetten" "they put", so after a subject they report
- {of: [verb, act], words: [zet, sluit, start], after: [ref, you, kin], becomes: hearsay, example: ze zet het licht uit}
- {of: [verb], words: [zet], after: [kind, name], becomes: hearsay, example: de schakelaar zet het licht uit}
- of: [verb, act, dir]
  words: [zetten, doen, maken, schakelen, draaien, openen, sluiten, starten, stoppen, dimmen, ontgrendelen, vergrendelen]
  after: [ref, kin, anyone]
  before: [article, all, kind, name]
  becomes: hearsay
  example: ze sluiten de gordijnen

# Particles and prepositions
- {of: [in], words: [op, naar, tot], before: [number], becomes: nothing, example: zet de lamp op 6}
- {of: [in], before: [end], becomes: dangling, example: is Priya binnen}
- {of: [filler], words: [in], not_before: [end, and, pause, in, amount, clock, length, span, day, delay], becomes: nothing, example: het licht in de keuken}
- {of: [particle], words: [op], before: [article, number, level, colour, white, mode, unknown, word, name], becomes: nothing, example: zet de lamp op rood}
- of: [act]
  words: [aan, uit]
  not_after: [verb]
  before: [article.definite]
  not_before: [complaint, length, day]
  becomes: nothing
  example: de lamp uit de keuken
- {of: [and.then], before: [end], becomes: nothing, example: het licht uit daarna}
- {of: [then], words: [dan], not_before: [end], becomes: nothing, example: doe dan het licht uit}
- {of: [closing], not_before: [end, and, pause], becomes: nothing, example: zet over 10 lampen het licht uit}
- {of: [polite], words: [schat, hoor], after: [in, article, me], becomes: unknown, example: ik hoor de ventilator}

# A word in a name keeps its place there
- {of: [filler, colour, white], also: [word], after: [article], before: [kind, word], becomes: nothing, example: zet de sensor lamp uit}
- {of: [in], words: [voor, achter, onder], after: [article], before: [kind], becomes: stranger, example: open het achter raam}
- {of: [part, mode], after: [article], before: [kind], becomes: nothing, example: doe de nacht lamp aan}
- of: [weather, activity, calendar.event, using, home, chat, create, left, sun, wh.tell]
  after: [article]
  before: [kind]
  becomes: stranger
  example: doe de feest verlichting aan

# Unknown words that stand where a name would
- {of: [unknown], after: [repeat], not_before: [job], becomes: figure, example: wek me om zes uur elke week dach}
- {of: [unknown], after: [in.place], adds: about.elsewhere, example: hoe is het weer in Lissabon}
- {of: [unknown], before: [kind, word, prop], becomes: stranger, example: doe de piano lamp uit}
- {of: [unknown], after: [in], becomes: stranger, example: doe het licht in Narnia uit}
- {of: [unknown], after: [article], before: [end, act, be], becomes: stranger, example: zet de sauna uit}

# An order to somebody else
- of: [place, word, person]
  also: [place.owner, person]
  after: [start]
  before: [pause, verb, request, negation]
  becomes: addressee
  example: "Robin, zet dat zachter"

# Whose job
- {of: [article], words: [mijn], before: [job, next], adds: about.own, example: annuleer mijn wekker}

# Small words that change everything
- {of: [all], words: [hele, gehele], before: [kind.light], not_before: [several], adds: guessed, example: doe de hele lamp uit}
- {of: [except], words: [niet], not_before: [article, place, name, in], becomes: nothing, example: doe het licht niet uit}
- {of: [except], words: [niet], after: [aux, be, verb, request], becomes: nothing, example: doe niet de lamp aan}
- {of: [except], words: [maar niet], after: [verb], becomes: nothing, example: doe maar niet het licht uit}
- {of: [talk.yes], words: [graag, alsjeblieft], not_before: [end], becomes: nothing, example: graag de voordeur open}
