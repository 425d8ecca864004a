# People, habits, and what happened earlier
requests:
  - intent: planning.presence
    needs: [wh.who|wh.count|anyone|person, home|away|wh.where]
    allows: [$asking, in, and, or, me, other, request]
    spare: 1
    context: [presence]
  - {intent: planning.presence, needs: [person|wh.who|anyone, be|aux, dangling|returned], context: [presence]}
  - {intent: planning.presence, needs: [person, be, place], allows: [in], context: [presence]}
  - intent: planning.routine
    needs: [usually, wh, me|activity|place]
    allows: [$asking, $some_time, repeat, verb, using, anyone, spend]
    spare: 3
    bars: [weather, calendar]
  - {intent: planning.time_spent, needs: [wh.how_long|wh.when, spend|past, place|activity], allows: [$some_time, me], spare: 30, bars: [$device]}
  - {intent: planning.recap, needs: [recap], allows: [$some_time, past], spare: 3, context: [recent_memory]}
  - {intent: planning.briefing, needs: [briefing], spare: 30, context: [schedule, environment]}
