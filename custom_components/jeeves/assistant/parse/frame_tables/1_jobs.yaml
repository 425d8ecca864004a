# A timer or reminder that was just spoken of comes before a device: "pause it".
requests:
  - {intent: timer.snooze, needs: [snooze], allows: [job, length, span, ref, request, in]}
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
    allows: [$time, bare_clock, span, verb, next, named, and, plural, $job_name]
    spare: 8
    spare_from: [$a_name]
    bars: [$doubt, list, calendar]
  - intent: timer.cancel
    needs: [job|ref|one, act.off|act.stop]
    allows: [$time, bare_clock, span, all, verb, ordinal, last, next, named, and, plural]
    spare: 8
    spare_from: [$a_name]
    bars: [$doubt, create, rings]
    implies: about.this_once
  - {intent: timer.pause, needs: [act.pause], allows: [job.timer, all, span, ref, plural, one, ordinal], spare: 2, spare_from: [$a_name], bars: [$doubt]}
  - {intent: timer.resume, needs: [act.play], allows: [job.timer, all, span, ref, plural, one, ordinal], spare: 2, spare_from: [$a_name], bars: [$doubt]}
  - intent: timer.move
    needs: [job|ref, move, clock|bare_clock|day|part|repeat|span|delay|offset]
    allows: [$time, one, ordinal, last]
    spare: 5
    spare_from: [$a_name]
    bars: [$doubt, $device]
