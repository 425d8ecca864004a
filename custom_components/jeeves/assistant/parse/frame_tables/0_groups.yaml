# What a set of tags can mean, in any language and any order.
#   needs:      each entry must be met; `a|b` is a choice, and `kind` stands for any `kind.value`
#   allows:     what else may be there
#   spare:      how many other tags may be left over; their words become the request's subject
#   spare_from: the only tags that may be
#   bars:       tags that rule the frame out
#   implies:    tags that go without saying
#   context:    what its role needs gathered
# The tables are read in the order of their names, and each may have any of these sections:
#   groups:     names for sets of labels, written `$name`
#   requests:   whole requests; the likeliest tagging wins, and then the earliest frame
#   topics:     subjects that a word gives away; the earliest frame wins
#   hints:      enough to ask, or to say why nothing is done; the earliest frame wins
#   guesses:    what Jeeves may ask about, when a few words were skipped or misheard
#   fragments:  partial requests, which dialogue merges with the last one
groups:
  always: [filler, article, polite, gapped, particle, question, question_mark, order, statement, closing, indirect, guessed, about, happens, standing]
  device: [kind, name]
  target: [$device, place, word, stranger, all, where, ref, plural, one, other, ordinal, last, having, except, and, in]
  time: [delay, length, a_while, until, clock, day, part, repeat]
  some_time: [day, part, clock, then, delay]
  setting: [amount, step, level, dir, degree, share, extreme, prop, colour, white, mode]
  change: [act, amount, step, level, dir, colour, white, mode]
  asking: [wh, be, aux]
  waiting: [if, trigger, unless, sometime]
  holding_off: [negation, $waiting, hearsay, intention, idiom, addressee]
  doubt: [negation, past, $waiting, question, or, except, hearsay, intention]
  # A number, a time, a negation or a condition is in none of these, so it is never passed over.
  skippable: [unknown, kin, me, you, be, aux, using, keep, create, next, rooms, activity, calendar, weather, subject, so]
  job_name: [$device, word, stranger, place]
  a_name: [$skippable, rising, $job_name, person, list, colour, white, mode, act, state, home, chat, prop, dir, rooms, verb, ref, one, all, and,
           anyone, need_to, level, where, left, move, extend, cancel, dangling, participle, other, usually, plural]
  # The spare tags whose words say what a question is about.
  subject: [$job_name, unknown, kin, person, activity, weather, list, prop, act, colour, white, mode]
  # The labels whose values are topics.
  topic: [weather, sun, activity, chat, list, anyone, occupied, calendar, about]
  # Words with these labels are never taken for a part of a name.
  steering: [negation, past, if, trigger, unless, be, aux, wh.what, wh.which, wh.how, wh.when, wh.where, wh.who, wh.why, me, you, and, or, except, all, ref, in, rooms, filler, article, polite]
  never_misheard: [negation, past, $waiting, $time, span, ago, number, amount, step, hearsay, article, act, name, request, other, ordinal, last, ref]
  # A remark with one of these may say when, whether or where not to act.
  qualifying: [$waiting, except, only, or, hearsay, intention, wh, cancel, talk.no, talk.cancel, talk.undo, until, delay, length, span,
               clock, day, repeat, amount, step, number]
  # What keeps Home Assistant's own templates, or a model, from being trusted with a sentence.
  holding_back: [negation, talk.no, past, $waiting, question, hearsay, intention]
  timing: [delay, length, a_while, until, span, ago, clock, bare_clock, repeat]
  dating: [day, part]
  excepting: [except]
  # What the words in a template's slots have to be, by the slot's name.
  slot_when: [filler, article, order, delay, length, span, clock, day, part, repeat, offset, then, about]
  slot_target: [$target, filler, article, prop]
  slot_person: [person]
  # The times that are taken off either end of a reminder's words.
  at_edges: [delay, clock, day, part, repeat, offset, then]
  # An item for a list has none of the first anywhere, and opens with none of the second.
  not_in_an_item: [$asking, negation, past, me, you, job, calendar, day, hearsay, weather.general, act.on, act.off, act.open, act.close,
                   act.lock, act.unlock, act.start, act.stop, act.pause, act.play, intention]
  not_opening_an_item: [verb, chat, ref, talk, $waiting, dir, cancel, shorten]
