groups:
  # What makes a sentence worth reading as a rule, and all that its premises may be made of.
  opening_a_rule: [trigger, if, unless, repeat, days, sun, rule, standing]
  premise: [filler, article, polite, question, order, statement, about, request, link, only, rule, standing, trigger, if, and, or,
            $device, place, word, stranger, all, any, where, ref, plural, in, dangling, person, me, anyone, prop,
            be, happens, negation, state, verb, act, dir, crossing, minus, above, below, amount, number, lasting,
            span, length, delay, offset, until, clock, bare_clock, day, part, repeat, days, sun, daylight, bound]
