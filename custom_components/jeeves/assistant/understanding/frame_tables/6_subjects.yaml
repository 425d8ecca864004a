- {step: planning.briefing, needs: [briefing], spare: 30, sure: 0.8, context: [schedule, environment]}
- step: planning.presence
  needs: [wh.who|wh.count|anyone|person, home|away|wh.where]
  allows: [$asking, in, and, or, me, person, anyone, other, request, home]
  spare: 1
  context: [presence]
- {step: planning.presence, needs: [person|wh.who|anyone, be|aux, in|returned], sure: 0.9, context: [presence]}
- {step: planning.presence, needs: [person, be, place], allows: [in], context: [presence]}

# Subjects that a single word gives away. None of these changes anything.
- {step: lists.read, needs: [list], spare: 30, sure: 0.72, bars: [calendar, weather.general]}
- {step: lists.read, needs: [any, list], allows: [act.on, in, be], spare: 2, sure: 0.73}
- {step: planning.agenda, needs: [calendar], spare: 30, sure: 0.71, bars: [weather.general], context: [schedule]}
- {step: weather.sun, needs: [sun, wh], spare: 2, sure: 0.75}
- {step: weather.report, needs: [weather], spare: 30, sure: 0.7, bars: [job, wh.where], context: [environment]}
- step: weather.report
  needs: [prop.temperature|prop.humidity|above|below|white, outside|day|part|aux|wh|be]
  spare: 6
  sure: 0.65
  bars: [$device, place.indoors, wh.howto, verb]
  context: [environment]
- {step: lists.read, needs: [wh.what, act.on, ref], sure: 0.61}
- {step: lists.read, needs: [need_to], spare: 4, sure: 0.62, bars: [wh.howto, wh.how, wh.when]}
- {step: planning.agenda, needs: [$asking, $some_time, me|wh.what|wh.who], spare: 4, sure: 0.55, context: [schedule]}
- {step: planning.find, needs: [wh.when], spare: 30, sure: 0.45, context: [schedule]}

# About the home, but not something to do
- {step: smart_home.decline_negated, needs: [negation, act|dir|amount, $device|place|ref], spare: 30, sure: 0.5}
- {step: smart_home.decline_conditional, needs: [condition, act|dir|amount, $device], spare: 30, sure: 0.49, bars: [past]}
- {step: smart_home.explain_how, needs: [wh.howto, act|dir|verb, $device], spare: 1, sure: 0.48}
- {step: smart_home.unclear, needs: [$device], spare: 30, sure: 0.3, bars: [past]}
- {step: smart_home.unclear, needs: [act.on|act.off|colour|prop.brightness, verb|dir], spare: 4, sure: 0.3, bars: [past]}
