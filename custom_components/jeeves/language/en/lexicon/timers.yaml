# Timers, alarms and reminders
job.timer: [timer, timers, countdown, count down]
unit: [(seconds|minutes|minute|hours|hour)]
job.timer create: [time (something|this|me)]
job.alarm:
  [alarm, alarms, alarm clock, wake up call, "being woken [up]", a wake up, "wakeup [call]", wake up time]
job.alarm wh.which: [(what|which|how many|have any) alarms, any alarms set]
job.alarm create:
  [(i|we) (want|need|have) to (wake|get) up, "wake (me|us) [up]", get me up, alert me, wake up,
   "(rouse|wake) (me|us) [up]", (i|we) (need|have|want) to be (up|awake),
   "[to] be (woken|awakened) [up]"]
job.reminder:
  [reminder, reminders, (reminded|remind me) (of|about),
   "(supposed|going|meant) to remind me [of|about]", reminding me (of|about),
   (supposed|meant) to remember, (need|have) to remember]
job.action: [(scheduled|delayed|pending) (action|actions|command|commands)]
job about.any_job:
  [(have you|did you|you have) (scheduled|schedule), is scheduled, everything scheduled,
   (going to happen|happening|you (doing|going to do)) later]
cancel all job about.any_job: [(cancel|call off) (everything|them all|all of them)]
cancel~: [<we> (do not|no longer) need]
rings: ["[to|that will] (go off|ring|sound)", that (goes off|rings|sounds|repeats), to repeat]
create~: [repeat, repeating, recurring]
create: [add (a|an|another), set up, create, new, add, schedule, another, program]
cancel:
  [cancel, delete, remove, clear, get rid of, scrap, dismiss, erase, abort, drop, forget, call off,
   unset, ditch, bin, kill off, nix, do away with, unschedule, wipe]
extend:
  [add, extend, another, more time, give it, tack on, put another, top up, lengthen,
   give (him|her|them|us)]
extend~: [stick, put]
shorten about.sooner: [take off, subtract, shorten, knock off, remove, (take|knock|shave|cut) ... off]
move: [move, change, reschedule, "push [back]", postpone, reset, shift, update]
move about.sooner: [bring forward, bring, (move|bring) ... forward]
snooze: [snooze]
left: [left, remaining, to go, time left, remains, remain]
left~: [finish, end, ring, be (done|up|over|ready|finished), run out, expire]
job.timer left: [time (left|remaining)]
named: [called, named, labelled, labeled, call it, name it]
