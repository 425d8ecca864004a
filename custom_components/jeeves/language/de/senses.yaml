# en/senses.yaml explains this file.
# Mood
- {of: [wh, be, aux, past], after: [start], adds: question, example: ist das Licht an}
- {of: [verb, act, dir, cancel], after: [start], not_before: [end, me], adds: order, example: mach das Licht an}
- {of: [me], after: [start], adds: statement, example: ich habe den Schirm verloren}
- {of: [be, past], not_after: [start, wh, ref], adds: statement, example: die Party ging bis drei}
# An order's verb is spelled like that of "die Kinder machen" and "dann mache ich".
- {of: [verb], before: [me], not_before: [filler, job], adds: intention, example: dann mache ich das Licht aus}

# Particles, prepositions and articles
- {of: [act], words: [an, aus, auf, zu], before: [article], not_after: [verb], not_before: [degree, amount, span], becomes: nothing, example: das Licht an der Decke}
- of: [act]
  words: [ein, auf, zu]
  not_after: [verb]
  not_before: [end, pause, and, or, verb, be, past, keep, in, except, if, trigger, unless, so, delay, length, until, clock, day, amount.to, place, where, happens, polite, negation]
  becomes: nothing
  example: Licht auf heller
- {of: [act], words: [ein, auf, zu], before: [kind, name, word, unknown, job, colour, white, level, mode, number], not_before: [in, amount.to], becomes: nothing, example: schalte ein Licht aus}
- {of: [particle], before: [article, colour, white, level], not_before: [end], becomes: nothing, example: schließ auf der Terrasse die Tür}
- {of: [article, filler, in], words: [ein, auf, zu], before: [end, pause, and], becomes: nothing, example: Licht ein}
- {of: [article, filler, in], words: [ein, auf], before: [verb], becomes: nothing, example: Licht einschalten}
- {of: [in], words: [zu], before: [verb, act, dir], not_before: [kind, name, word], becomes: nothing, example: Rollo zumachen}
- {of: [participle], words: [zu], not_before: [act, dir], becomes: nothing, example: Rollo zu}
- {of: [act], words: [zu], after: [act, dir], not_after: [verb], becomes: nothing, example: es dunkler zu machen}
- {of: [in], words: [vor dem, vor der], before: [kind.video, kind.music, activity], becomes: unless, example: vor dem Film}
- {of: [in], words: [auf], before: [number], becomes: nothing, example: stell es auf 6}
- {of: [in], before: [end], becomes: dangling, example: das Licht im}
- {of: [ref, one], also: [article], before: [kind, name, word, place, unknown, job, list, prop, calendar, weather, other, last, ordinal, all], becomes: nothing, example: mach die Lampe aus}
- {of: [one], also: [article], not_before: [in], becomes: nothing, example: mach das aus}
- {of: [article], also: [ref], before: [end, act, dir], not_before: [kind, name, word, place, job, next, last], becomes: nothing, example: mach das heller}
- {of: [ref], words: [es], after: [be, aux], before: [place, in, day, outside], adds: about.impersonal, example: wird es morgen kalt}
- {of: [closing], not_before: [end, and, pause, dir], becomes: nothing, example: um 2 Lampen}
- {of: [about.bare_hour], after: [prop, kind.heating, kind.thermostat], before: [end], becomes: nothing, example: erhöhe die Lautstärke um 10}
- {of: [and.then], before: [end], becomes: nothing, example: aus dann}
- {of: [degree], words: [viel, etwas], after: [wh], becomes: nothing, example: wie viel Strom}

# Verbs and nouns
- {of: [list], words: [liste], after: [start], before: [kind, all, article], becomes: nothing, example: liste alle Lampen}
- {of: [act.next], before: [job, calendar, day], becomes: nothing, example: der nächste Wecker}

# The first half of a compound keeps its place in it
- {of: [filler, colour, white], also: [word], after: [article], before: [kind, word], becomes: nothing, example: schalte die Smart Socket aus}
- {of: [part], after: [article], before: [kind], becomes: stranger, example: mach das Nachtlicht an}
- of: [weather, activity, calendar.event, using, mode, home, chat, create, left, sun]
  after: [article]
  before: [kind]
  becomes: stranger
  example: mach eine Partybeleuchtung an

# Unknown words that stand where a name would
- {of: [unknown], after: [repeat], not_before: [job], becomes: figure, example: weck mich um sechs jede Woche Taks}
- {of: [unknown], after: [in.place], adds: about.elsewhere, example: wie ist das Wetter in Lissabon}
- {of: [unknown], before: [kind, word, prop], becomes: stranger, example: mach die Klavierlampe aus}
- {of: [unknown], after: [in], becomes: stranger, example: mach das Licht in Narnia aus}
- {of: [unknown], after: [article], before: [end, act, be], becomes: stranger, example: mach den Whirlpool aus}

# An order to somebody else
- of: [place, word, person]
  also: [place.owner, person]
  after: [start]
  before: [pause, verb, request, negation]
  becomes: addressee
  example: "Robin, mach das leiser"

# Whose job
- {of: [article], words: [mein], before: [job, next], adds: about.own, example: lösch meinen Wecker}

# Small words that change everything
- {of: [all], words: [ganze, gesamte], before: [kind.light], not_before: [several], adds: guessed, example: mach das ganze Licht aus}
- {of: [except], words: [nicht], not_before: [article, place, name, in], becomes: nothing, example: mach das Licht nicht ganz aus}
- {of: [except], words: [nicht], after: [aux, be, verb, polite], becomes: nothing, example: mach nicht das Licht aus}
- {of: [except], words: [nicht], before: [particle, act, verb, dir], becomes: nothing, example: schließ die Tür nicht auf}
- {of: [then], words: [da], not_after: [weather, calendar, be, aux], becomes: nothing, example: mach da das Licht an}
- {of: [talk.yes], words: [bitte, doch, gerne, genau], not_before: [end, pause], becomes: nothing, example: bitte schließ die Tür auf}
- {of: [polite.closing], words: [schatz], after: [in, article, unknown], becomes: unknown, example: spiel Mein Schatz}
- {of: [polite.closing], words: [machst du das, geht das], not_before: [end], becomes: nothing, example: machst du das Licht aus}
