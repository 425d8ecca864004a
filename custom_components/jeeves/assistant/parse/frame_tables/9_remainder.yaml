# What is left when no whole request fits.
topics:
  - {intent: smart_home.keep, needs: [keep, act], allows: [$target, request, verb, you, be], bars: [question]}
  - {intent: chat.remark, needs: [statement, weather|calendar|list|job], spare: 30, bars: [question, wh, request, need_to, wondering, order, create]}
  - {intent: timer.list, needs: [job], spare: 30, bars: [act.arm, act.disarm, state.armed, create, order]}
  - {intent: weather.sun, needs: [sun, wh], allows: [$some_time, be, aux], spare: 2}
  - {intent: lists.read, needs: [any, list], allows: [act.on, be], spare: 2}
  - {intent: lists.read, needs: [list], spare: 30, bars: [calendar, weather.general]}
  - {intent: planning.agenda, needs: [calendar], spare: 30, bars: [weather.general], context: [schedule]}
  - intent: weather.report
    needs: [weather, weather.general|outside|$some_time|length|be.it|ref|me|in|any|next|aux|wh.tell]
    spare: 30
    bars: [job, wh.where, wh.howto, wh.why, wh.who]
    context: [environment]
  - intent: weather.report
    needs: [weather]
    allows: [$asking, prop, most, level, using, or, act]
    spare: 2
    bars: [weather.sun, article.indefinite, past, wh.where, wh.who, wh.why]
    context: [environment]
  - {intent: timer.cancel, needs: [cancel, $device|word], allows: [$target, $time, act, verb], spare: 2, spare_from: [$a_name], bars: [$doubt, list, last, create], implies: about.any_job}
  - {intent: timer.list, needs: [wh.how_long, left], spare: 4, bars: [prop], implies: about.any_job}
  - intent: weather.report
    needs: [prop.temperature|prop.humidity|above|below|white, outside|day|part|be.it|ref|in]
    spare: 6
    bars: [$device, place.indoors, wh.howto, verb, number]
    context: [environment]
  - {intent: weather.report, needs: [prop.temperature|prop.humidity], allows: [$asking, request], context: [environment]}
  - {intent: lists.read, needs: [need_to], spare: 4, bars: [wh.howto, wh.how, wh.when]}
  - {intent: lists.read, needs: [wh.what, act.on, ref]}

hints:
  - {intent: smart_home.ask_level, needs: [verb, $device|prop], allows: [place, word, where.here, request, in], bars: [question, idiom]}
  - {intent: planning.agenda, needs: [$asking, $some_time, me|wh.what|wh.who|wh.tell], spare: 4, bars: [number, wh.howto], context: [schedule]}
  - {intent: smart_home.decline_negated, needs: [negation, act|dir|amount, $device|place|ref], allows: [$target], spare: 30}
  - {intent: timer.list, needs: [wh.when, question, act, $device], spare: 4, bars: [past, me, usually]}
  - {intent: smart_home.decline_conditional, needs: [$waiting, act|dir|amount, $device], spare: 30, bars: [past, wh.when]}
  - {intent: smart_home.explain_how, needs: [wh.howto, act|dir|verb, $device], spare: 1}
  - {intent: planning.find, needs: [wh.when], spare: 30, context: [schedule]}
  - {intent: smart_home.unclear, needs: [$device], spare: 30, bars: [past]}
  - {intent: smart_home.unclear, needs: [act.on|act.off|colour|prop.brightness, verb|dir], spare: 4, bars: [past]}

guesses:
  - intent: smart_home.control
    needs: [$change, $device|word|place|prop]
    allows: [$target, $time, $setting, verb, only, ensure, participle]
    spare: 3
    spare_from: [$skippable]
    bars: [question, $holding_off, past, or, wh, job, statement]

fragments:
  - intent: chat.fragment
    needs: [$target|$time|$setting|act|span|offset|then|number|bare_clock|minute_hand|weather|person|outside|wh.count|wh.which|job]
    allows: [verb, request, only, or, rooms, home]
    spare: 4
    spare_from: [unknown, me, you, aux, chat, using, talk]
  - {intent: chat.fragment, needs: [wh.count|wh.which|wh.what|any, ordinal|last|wh.count|wh.which|place], allows: [be, past, ref, plural, one, in, all, where]}
