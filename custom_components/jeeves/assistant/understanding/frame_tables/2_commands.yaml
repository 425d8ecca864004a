# Commands
- step: smart_home.control
  needs: [act|amount|step|level|dir|colour|white|mode]
  allows: [$target, $time, $setting, act, verb, request, also, only, yes]
  bars: [question_mark, idiom, sometime]
- {step: smart_home.control, needs: [prop, number], allows: [$target, verb, request, also]}
- {step: smart_home.control, needs: [purpose], allows: [$target, $setting, act, verb, request, be], bars: [question]}
- {step: smart_home.control, needs: [request, past.participle, act|dir], allows: [$target, $time]}
- {step: smart_home.control, needs: [ensure, act|state.locked], allows: [$target, $time, be, verb, request]}
- {step: smart_home.activate, needs: [name], allows: [kind.scene, kind.script, verb, request, in, place, $time]}
- {step: smart_home.want_light, needs: [request, kind.light], allows: [in, place, here]}
- {step: chat.smalltalk, needs: [chat], allows: [request, wh.tell, and, day]}
