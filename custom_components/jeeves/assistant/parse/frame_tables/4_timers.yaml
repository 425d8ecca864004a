# Setting timers and alarms
requests:
  - intent: timer.alarm
    needs: [job.timer, clock]
    allows: [job.alarm, rings, day, part, verb, create, act.start, named, me]
    spare: 3
    spare_from: [$a_name]
    bars: [$doubt, cancel, left, aux]
  - intent: timer.start
    needs: [job.timer, span|length|until|delay|verb|create|act.start|request]
    allows: [act.on, named, me, and, rings]
    spare: 4
    spare_from: [$a_name]
    bars: [$doubt, cancel, left, aux]
  - {intent: timer.start, needs: [job.timer, unit], allows: [verb, create, act.start, request, in, unknown, stranger]}
  - intent: timer.alarm
    needs: [job.alarm, clock|bare_clock|delay, kind.light|name.light]
    allows: [$time, $job_name, last_day, rising, act.on, verb, create, request, in, and, using, person, all]
    bars: [$doubt, cancel]
    implies: about.lamps
  - intent: timer.alarm
    needs: [job.alarm, offset|clock|bare_clock|delay|length|repeat|verb|create|act.start|request]
    allows: [$time, last_day, span, act.on, named, me, and, all, one, then, rings, only, kin, rising]
    spare: 4
    spare_from: [$a_name]
    bars: [negation, past, $waiting, question, or, except, hearsay, cancel, aux, mode.away, act.arm, act.disarm]
  - intent: timer.remind
    needs: [job.reminder, clock]
    allows: [day, part, repeat]
    spare: 5
    spare_from: [unknown, stranger, word, kin]
    bars: [$doubt, $asking, any, article.definite, statement]
  - {intent: timer.list, needs: [wh.when|be, left, stranger|word], allows: [$asking], spare: 1, spare_from: [unknown]}
  - {intent: timer.list, needs: [wh.how_long], allows: [job, left, be, aux, act.on, ref, one, ordinal], spare: 6, bars: [past, prop, spend]}
  - {intent: timer.list, needs: [wh.when, ref|one|ordinal], allows: [job, left, be, aux, rings], spare: 3}
