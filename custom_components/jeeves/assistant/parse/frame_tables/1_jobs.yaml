# A timer or reminder that was just spoken of comes before a device: "pause it".
groups:
  # Whom a message is for, and what may stand between two of them.
  addressee: [person, place, where.everywhere, anyone.everybody, kin]
  loudspeaker: [kind.speaker]
  between_addressees: [in, and, article, all]
  no_name: [$time, span, number, me, you, ref, in, polite, filler, negation, $waiting]
  slot_who: [person, place, where, anyone, kin, about, in, and, article, all]
  slot_hour: [$slot_when, bare_clock, in, place]
  slot_wait: [delay, closing, order]
  slot_job: [job, $a_name, article, filler, about, clock, bare_clock, day, span, ordinal, last]
  # What an alarm can come with, and yet is no title.
  no_song: [kind.light, name.light, kind.music, about.lamps, about.music, rising, sun, act.on, article, filler, in, place, all, $time]
requests:
  - {intent: timer.snooze, needs: [snooze], allows: [job, length, span, delay, until, extend, ref, request, in]}
  - {intent: timer.stop_ringing, needs: [awake], allows: [job]}
  - {intent: timer.resume, needs: [job.alarm|job.reminder, unskip|act.play|act.on], allows: [$some_time, all, verb, request], bars: [$doubt, clock, create]}
  - {intent: timer.move, needs: [job.timer, restart], allows: [request], spare: 2, spare_from: [$a_name], bars: [$doubt]}
  - {intent: timer.move, needs: [job.alarm, tail.replace|in_place_of, clock|bare_clock], allows: [$time, create, verb, request, in], bars: [$doubt], implies: about.instead}
  - {intent: timer.move, needs: [job.alarm, verb, offset|about.later], allows: [$some_time, request, in, only], bars: [$doubt, article.indefinite]}
  - {intent: timer.move, needs: [job, extend, day|repeat], allows: [in, request, verb], bars: [$doubt, clock, bare_clock, article.indefinite], implies: about.as_well}
  - intent: timer.extend
    needs: [extend|shorten, span|length]
    allows: [job, verb, request, act.on, act.off, act.start, ordinal, ref, one]
    spare: 2
    spare_from: [$a_name]
    bars: [$doubt, create, named, job.alarm]
  - {intent: timer.extend, needs: [job.timer, dir.up, span|length], allows: [verb], spare: 2, spare_from: [$a_name], bars: [$doubt]}
  - {intent: timer.extend, needs: [job.timer, dir.down, span|length], allows: [verb], spare: 2, spare_from: [$a_name], bars: [$doubt], implies: about.sooner}
  - {intent: timer.extend, needs: [job, extend|shorten, span], allows: [verb, request, in]}
  - intent: timer.cancel
    needs: [job|ref|one|ordinal|last|all, cancel]
    allows: [$time, last_day, only, bare_clock, span, verb, next, named, and, plural, where, $job_name]
    spare: 8
    spare_from: [$a_name]
    bars: [$doubt, list, calendar]
  - {intent: timer.cancel, needs: [job.alarm|job.reminder, act.pause], allows: [$time, last_day, span, all, request], bars: [$doubt], implies: about.this_once}
  - intent: timer.cancel
    needs: [job|ref|one, act.off|act.stop]
    allows: [$time, last_day, only, where, bare_clock, span, all, verb, ordinal, last, next, named, and, plural]
    spare: 8
    spare_from: [$a_name]
    bars: [$doubt, create, rings, article.indefinite]
    implies: about.this_once
  - {intent: timer.cancel, needs: [cancel, about.this_once, day], allows: [request, only], bars: [$doubt], implies: job.alarm}
  - {intent: timer.cancel, needs: [cancel, stranger|word], allows: [request], spare: 1, spare_from: [unknown], bars: [$doubt]}
  - {intent: timer.cancel, needs: [cancel, order], spare: 2, spare_from: [unknown], bars: [$doubt]}
  - {intent: timer.pause, needs: [act.pause], allows: [job.timer, all, span, ref, plural, one, ordinal], spare: 2, spare_from: [$a_name], bars: [$doubt]}
  - {intent: timer.resume, needs: [act.play], allows: [job.timer, all, span, ref, plural, one, ordinal], spare: 2, spare_from: [$a_name], bars: [$doubt]}
  - {intent: timer.move, needs: [ref, move, clock], bars: [$doubt], implies: about.instead}
  - intent: timer.move
    needs: [job|ref, move, clock|bare_clock|day|part|repeat|span|delay|offset]
    allows: [$time, one, ordinal, last, only, next]
    spare: 5
    spare_from: [$a_name]
    bars: [$doubt, $device]
