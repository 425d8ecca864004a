# Questions about the home
requests:
  - intent: smart_home.why
    needs: [wh.why|wh.who, wh.why|past, $device|place|ref|where.here]
    allows: [$target, $asking, act, verb, state, dir, prop, you, negation, complaint, dangling]
    spare: 1
  - intent: smart_home.history
    needs: [question, past|last, $device|ref|prop|place]
    allows: [$target, $asking, $some_time, act, verb, state, prop, ago, me, you, anyone, using, most, dangling]
    spare: 1
    bars: [negation, spend, activity]
    context: [history]
  - intent: smart_home.occupancy
    needs: [anyone|wh.who|occupied, place|where.here|where.there|rooms|ref]
    allows: [$asking, in, and, any, request, using]
    context: [presence]
  - intent: smart_home.query
    needs: [question|be|state|prop|any, $device|word|prop|most|ref|any|act.on|act.open|state]
    allows: [$target, $asking, request, act, verb, above, below, amount, or, only, rooms, using, left, me, colour, home, dangling]
    spare: 1
    bars: [negation, past, dir, $waiting, weather, job, day, part, wh.howto, wh.why, wh.when, wh.who, list, calendar, need_to, you,
           outside, order, intention, hearsay, ensure, participle]
    context: [devices]
  - {intent: smart_home.query, needs: [verb.get|request, prop|state], allows: [$target], context: [devices]}
  - {intent: smart_home.query, needs: [be, negation, act|state, $device], allows: [$target, wh.which, wh.what, wh.count, any], context: [devices]}
  - {intent: smart_home.query, needs: [question, be, dir, $device], allows: [$target, any, or], context: [devices]}
