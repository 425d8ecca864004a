# A room's settings. The setting is the `about` that a `setting` phrase brings with it.
groups:
  a_room: [kind.light, place, where.here, in, verb, request, prop.brightness, ref, plural, keep, sometime, be, aux, you, setting]
  slot_scene: [name, word, article, place, in, where]
requests:
  - intent: smart_home.configure_room
    needs: [setting.level, amount|level|number]
    allows: [$a_room]
    bars: [question_mark, past, hearsay]
  - intent: smart_home.configure_room
    needs: [setting.hold, span|length]
    allows: [$a_room, act.on]
    bars: [question_mark, past, hearsay]
  - intent: smart_home.configure_room
    needs: [setting.night, clock|bare_clock]
    allows: [$a_room, part]
    bars: [question_mark, past, hearsay]
