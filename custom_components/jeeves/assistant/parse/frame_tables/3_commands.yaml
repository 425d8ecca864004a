# Commands
requests:
  - intent: smart_home.control
    needs: [$change]
    allows: [$target, $time, $setting, then, verb, request, only]
    bars: [question_mark, $holding_off]
  - {intent: smart_home.control, needs: [prop|dir|kind.thermostat|kind.heating|kind.cooling, number], allows: [$target, verb, request], bars: [question_mark, $holding_off]}
  - {intent: smart_home.control, needs: [act.start|act.on, span, $device], allows: [$target, verb, request], bars: [question, job, $holding_off]}
  - {intent: smart_home.control, needs: [request, span, $device], allows: [$target], bars: [question, job], implies: act.on indirect}
  - {intent: smart_home.control, needs: [verb, ref, number, place|where], allows: [in, request], bars: [question], implies: prop.temperature}
  - {intent: smart_home.control, needs: [complaint], allows: [$target, $setting, act, verb, request, be], bars: [question, $waiting, hearsay]}
  - intent: smart_home.control
    needs: [request|ensure|verb, participle|ensure, $change]
    allows: [$target, $time, $setting, be]
    bars: [question, $holding_off]
  - {intent: smart_home.control, needs: [keep, act.on|act.off|act.open|act.start, length|until|a_while], allows: [$target, request]}
  - {intent: smart_home.control, needs: [keep, amount|level], allows: [$target, act.on, prop, length, until, request], bars: [question]}
  - intent: smart_home.control
    needs: [name.scene|name.script]
    allows: [kind.scene, kind.script, verb, request, in, place, $time]
    bars: [question]
    implies: act.on
  - {intent: smart_home.control, needs: [request, kind.light], allows: [verb, in, place, where.here], implies: act.on}
  - {intent: smart_home.control, needs: [request, kind.coffee], allows: [in, kind], implies: act.on indirect}
  - {intent: chat.smalltalk, needs: [chat], allows: [request, wh.tell, and, day]}
