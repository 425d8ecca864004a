# See en/senses.yaml.

# "Le" and "les" are pronouns beside a verb, and articles before a noun
- of: [ref]
  words: [le, les]
  not_before: [end, pause, and, verb, act, dir, in, amount, step, colour, white, level, degree, extreme, delay, length, clock, day, until,
               cancel, move, all, polite, filler, tail, trigger, if]
  becomes: nothing
  example: allume le truc
- {of: [ref], words: [le, les], before: [kind, name, place, prop, job, list, calendar, weather, other], becomes: nothing, example: monte le son}
- {of: [ref], words: [le, les], after: [in, filler.of, all], not_before: [verb, act, dir], becomes: nothing, example: à la rouge}
- of: [article]
  words: [le, les]
  before: [end, pause, and, verb, act, dir, in, step, degree, delay, length, cancel]
  not_before: [kind, name, word, place, prop, job, list, calendar, next]
  becomes: nothing
  example: éteins-la
- {of: [me], words: [moi, nous], after: [verb, act, dir, create, cancel], becomes: filler, example: allume-moi la lumière}

# Who does it, and when
- {of: [ref], words: [il, ils], before: [verb, act, dir], not_before: [be], becomes: intention, example: il éteint la lumière}
- {of: [aux], words: [a, ai, as, ont, avons, avez, a il, ai je, as tu, ont ils, avez vous], before: [act, dir, state], adds: past, example: qui a allumé la lumière}
- {of: [aux], words: [va, vont, vas, il va], before: [act, dir], not_after: [start], adds: intention, example: papa va fermer la porte}

# Mood
- {of: [wh], words: [que, qui, ce que, ce qui], not_after: [start, pause, in, wh, be], becomes: filler, example: la lampe que tu vois}
- {of: [trigger], words: [quand], before: [be, aux], not_before: [be.it, weather], becomes: nothing, example: quand est Pâques}
- {of: [trigger], words: [quand], after: [in], becomes: nothing, example: depuis quand}
- {of: [wh], words: [quand], not_after: [start, in], not_before: [end, be, aux], becomes: nothing, example: allume quand Robin arrive}
- {of: [be], words: [est il, sont ils], after: [start], adds: ref, example: est-elle allumée}
- {of: [wh, be.it, aux, past], after: [start], adds: question, example: quelle lumière est allumée}
- {of: [verb, act, dir, cancel], after: [start], not_before: [end], adds: order, example: allume la lumière}
- {of: [me], after: [start], adds: statement, example: j'ai perdu mon parapluie}
- {of: [be, past], not_after: [start, wh, ref], adds: statement, example: la fête était réussie}

# A word with two senses
- {of: [having], words: [allumé, allume, ouvert], not_after: [kind], becomes: nothing, example: allume le salon}
- {of: [act.on], words: [mets, remets], before: [in, amount, colour, dir, level], becomes: nothing, example: mets à fond}
- {of: [in], before: [end], becomes: dangling, example: mets la lumière à}
- {of: [closing], not_before: [end, and, pause, delay, length], becomes: nothing, example: la lumière de 2 lampes}
- {of: [act, verb, state, create], after: [article.indefinite], becomes: nothing, example: une ferme}
- {of: [wh.tell], words: [liste], after: [article, filler.of, wh], becomes: nothing, example: ma liste}
- {of: [list], words: [liste], after: [start], before: [all, article], becomes: nothing, example: liste les lumières allumées}
- {of: [weather, calendar.event], after: [kind], becomes: stranger, example: allume la lampe soleil}

# Unknown words that stand where a name would
- {of: [unknown], after: [repeat], not_before: [job], becomes: figure, example: réveille-moi à six heures chaque lundi mardu}
- {of: [unknown], after: [in.place], adds: about.elsewhere, example: quel temps fait-il à Lisbonne}
- {of: [unknown], after: [kind, in, filler.of], becomes: stranger, example: éteins la lumière de Narnia}
- {of: [unknown], after: [article], before: [end, act, be, dir, verb, in, filler.of], becomes: stranger, example: éteins le jacuzzi}

# To switch a vacuum off is to send it home, as in Home Assistant's own French
- {of: [act.dock], words: [éteins, éteins le], not_before: [kind.vacuum, name.vacuum], becomes: nothing, example: éteins la lumière}
- {of: [act.off], words: [éteins], before: [kind.vacuum, name.vacuum], becomes: nothing, example: éteins Dusty}

# "Deux heures" is a length of time or a time of day
- {of: [clock], also: [span, length], after: [job.timer], becomes: nothing, example: un minuteur de six heures}
- {of: [span, length], also: [bare_clock], after: [job.alarm, job.reminder, day, repeat], becomes: nothing, example: un réveil pour quatre heures}

# Whose job
- {of: [article], words: [mon, mes], before: [job, next], adds: about.own, example: annule mon réveil}

# An order to somebody else
- {of: [place, word, person], also: [place.owner, person], after: [start], before: [pause, verb, act, dir, request, negation], becomes: addressee, example: "Robin, baisse le son"}

# Small words that change everything
- {of: [lead], words: [non], before: [unknown], becomes: nothing, example: non lus}
- {of: [except], words: [pas, mais], not_before: [article, place, name, in, one, filler.of], becomes: nothing, example: la lumière pas allumée}
- {of: [except], words: [pas], after: [aux, be, verb, act, dir, ref, request, me, cancel], becomes: nothing, example: éteins pas la lumière}
- {of: [polite.closing], words: [mon ami, mon grand, mon vieux, mon cher], after: [in, filler.of, unknown], becomes: unknown, example: joue Adieu mon ami}
- {of: [talk.yes], words: [svp, tu peux, vous pouvez], not_before: [end], becomes: nothing, example: s'il te plaît ouvre la porte}
