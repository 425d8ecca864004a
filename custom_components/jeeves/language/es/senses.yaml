# The same file in en/ explains the format.

# Mood
- {of: [filler], words: [ya], after: [start], before: [verb, act, dir], becomes: past, example: ya apague la luz}
- {of: [day], words: [ayer, anoche], before: [verb, act, dir], adds: past, example: ayer apague la luz}
- {of: [be], words: [ahora está, ahora están], adds: statement, becomes: be, example: ahora está en el desván}
- {of: [wh, be, aux, past], after: [start], adds: question, example: está encendida la luz}
- {of: [verb, act, dir, cancel], after: [start], not_before: [end], adds: order, example: enciende la luz}
- {of: [me], after: [start], adds: statement, example: yo apague la luz}
- {of: [be, past], not_after: [start, wh, ref], adds: statement, example: la luz se apaga}
# For "vos" these are orders, and for everybody else "I opened" and "I raised".
- {of: [act, dir], words: [abrí, subí], not_after: [polite, request], adds: indirect, example: abrí las cortinas}

# Articles and pronouns
- {of: [ref], words: [lo, la, los, las], not_before: [verb, act, dir, cancel, past], becomes: nothing, example: apaga la luz}
- {of: [ref], words: [ese, esa, esos, esas], before: [kind, name, word, place, job, list, unknown], becomes: nothing, example: apaga esa luz}
- {of: [article], words: [la, los, las], before: [verb], not_before: [kind, word, name, place], becomes: nothing, example: no la apagues}
- {of: [article], words: [ese, esa, esos, esas], before: [end], becomes: nothing, example: apaga esa}
- of: [article]
  words: [esta]
  not_before: [kind, name, word, place, job, list, calendar, unknown, rooms]
  becomes: nothing
  example: esta encendida la luz
- {of: [be], words: [esta], before: [kind, job, list, rooms, part], becomes: nothing, example: apaga esta luz}
- {of: [intention], words: [el], becomes: nothing, example: el ventilador}
- {of: [you], words: [tu], before: [kind, word, list, unknown], becomes: nothing, example: tu luz}
- {of: [participle], words: [este], not_before: [act, state], becomes: nothing, example: este ventilador}

# Prepositions, and words that are one too
- {of: [act], words: [para], not_after: [start, request, and, pause], becomes: nothing, example: una luz para la cocina}
- {of: [in], words: [para], after: [start], before: [end], becomes: nothing, example: para ya}
- {of: [in], words: [a], before: [number], becomes: nothing, example: súbelo a 6}
- {of: [in], before: [end], becomes: dangling, example: la luz de}
- {of: [closing], not_before: [end, and, pause, delay, length], becomes: nothing, example: en 2 lámparas}
- {of: [and.then, so], words: [luego, después, entonces], before: [end], becomes: nothing, example: apágala luego}
- {of: [dir], words: [arriba, abajo], after: [in], becomes: nothing, example: apaga las luces de arriba}
- {of: [dir], words: [menos], before: [article, one, place, name], not_after: [verb, degree], becomes: nothing, example: todas menos la lámpara}
- {of: [except], words: [menos, "no"], not_before: [article, one, place, name, in], becomes: nothing, example: menos volumen}
- {of: [except], words: ["no"], after: [start], becomes: nothing, example: no la apagues}

# Verbs and nouns
- {of: [wh.why], words: [porque], after: [kind, name, place], becomes: nothing, example: apaga las luces porque me voy}
- {of: [having], after: [start, in, wh], becomes: nothing, example: por qué está encendida la luz}
- {of: [act, mode, state, verb, cancel], also: [kind], after: [article], becomes: nothing, example: abre la cancela}
- {of: [kind, word], also: [verb, cancel], after: [start, request], becomes: nothing, example: programa la luz}
- {of: [kind.alarm_panel], words: [alarma], before: [clock, day, part, repeat, delay], becomes: nothing, example: activa la alarma a las seis}
- {of: [calendar], words: [que tengo, que tenemos, tengo algo], before: [in.place], becomes: nothing, example: qué tengo en la lista}

# Unknown words that stand where a name would
- {of: [unknown], after: [repeat], not_before: [job], becomes: figure, example: despiértame a las seis cada lunes martis}
- {of: [unknown], after: [in.place], adds: about.elsewhere, example: qué tiempo hace en Lisboa}
- {of: [unknown], after: [kind, word, in], becomes: stranger, example: apaga la luz de Narnia}
- {of: [unknown], after: [article], before: [end, in, be], becomes: stranger, example: apaga el jacuzzi}

# An order to somebody else, or what somebody else does
- of: [place, word, person]
  also: [place.owner, person]
  after: [start]
  before: [pause, verb, act, request, negation]
  becomes: addressee
  example: "Robin, baja eso"

# Whose job
- {of: [article], words: [mi, mis], before: [job, next], adds: about.own, example: cancela mi alarma}

# Small words that change everything
- {of: [lead], words: ["no"], not_before: [pause, clock, amount, number, span, one, colour, lead], becomes: nothing, example: no apagues la luz}
- {of: [talk], words: [si], not_before: [end, pause, polite.closing, talk], becomes: nothing, example: si pones la luz}
- {of: [talk], words: [para, que, como], not_after: [start], becomes: nothing, example: una luz para}
- {of: [talk.yes], words: [por favor], not_before: [end], becomes: nothing, example: por favor abre la puerta}
- {of: [polite.closing], words: [amigo, cariño, guapo], after: [in, article, unknown], becomes: unknown, example: reproduce Mi amigo}
