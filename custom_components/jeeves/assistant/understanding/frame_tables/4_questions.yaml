# Questions about the home
- step: smart_home.why
  needs: [wh.why|wh.who, wh.why|past, $device|place|ref|here]
  allows: [$target, $asking, past, act, verb, state, dir, prop, you, negation, purpose]
  spare: 1
- step: smart_home.history
  needs: [question, past|last, $device|ref|prop|place]
  allows: [$target, $asking, $some_time, act, verb, state, prop, past, last, ago, me, you, anyone, using, most, ordinal]
  spare: 1
  bars: [negation, spend, activity]
  context: [history]
- step: smart_home.occupancy
  needs: [anyone|wh.who|occupied, place|here|there|rooms|ref]
  allows: [$asking, in, and, place, any, rooms, occupied, request, there, using]
  context: [presence]
- step: smart_home.query
  needs: [question|be|state|prop|any, $device|word|prop|most|ref|any|act.on|act.open|state]
  allows: [$target, $asking, request, act, verb, state, prop, above, below, amount, or, any, only, most, rooms,
           using, left, me, colour, also, home]
  spare: 1
  bars: [negation, no, past, dir, condition, weather, job, day, part, wh.howto, wh.why, wh.when, wh.who, list, calendar, need_to, you, outside,
         verb.tilt]
  context: [devices]
- {step: smart_home.query, needs: [be, negation, act|state, $device], allows: [$target, wh.which, wh.what, wh.count, any], context: [devices]}
- {step: smart_home.query, needs: [question, be, dir, $device], allows: [$target, any], context: [devices]}
