# Players
groups:
  a_player: [kind.player, kind.speaker, kind.music, kind.video, kind.tv, name.media_player]
  # Words that are all of these say where or how to play, and not what.
  no_title: [$a_player, name.scene, name.script, kind.scene, kind.script, ref, plural, one, any, all, next, last, place, in, where, and, dir,
             degree, prop.volume, act.on, act.off, act.next, act.previous, act.replay, act.shuffle, act.loop, act.loop_one, having, order, amount, length, me, you]
  # After a verb that has other uses, a title has none of these but the above.
  no_sure_title: [kind, name, list, job, act, state, negation, past, be, complaint, if, trigger, level, mode]
  # The words at a title's edges: what they may open with, be made of, and must have one of.
  after_a_title: [in, place.wide, where, length, until, delay, clock, act.shuffle, act.loop, amount.to]
  beside_a_title: [$a_player, $time, in, where, place, all, plural, and, except, article, filler, order, amount, prop.volume, act.shuffle, act.loop, word, number, tail.add]
  aiming_a_title: [$a_player, word, place, where, length, until, delay, clock, act.shuffle, act.loop, prop.volume]
requests:
  - intent: smart_home.control
    needs: [act.forward|act.rewind|act.next|act.previous, span]
    allows: [$a_player, place, in, ref, verb, request]
    bars: [$doubt, job]
  - intent: smart_home.control
    needs: [carry, $a_player|ref, place|where|name.media_player]
    allows: [in, and, request, word, $a_player]
    bars: [$doubt, job]
    implies: act.transfer
