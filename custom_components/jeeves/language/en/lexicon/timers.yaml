# Timers, alarms and reminders
job.timer: [timer, timers, countdown, count down, count down from]
unit: [(seconds|minutes|minute|hours|hour)]
job.timer create: [time (something|this|me), do a timer]
job.alarm:
  [alarm, alarms, alarm clock, wake up call, "being woken [up]", a wake up, "wakeup [call]", wake up time]
job.alarm wh.which: [(what|which|how many|have any) alarms, any alarms set]
job.alarm create:
  [(i|we) (want|need|have) to (wake|get) up, "(wake|waken) (me|us) [up] [early|nice and early]", get (me|us) up, alert me, wake up,
   "rouse (me|us) [up]", (i|we) (need|have|want|have got|got) to (be (up|awake)|get up), (i|we) (need|want) waking,
   "[to] be (woken|awakened) [up]", make sure (i am|we are) (up|awake), let (me|us) (sleep|lie in|nap) (until|for)]
job.alarm create~: [wake, "wake ... up", (repeat|repeating|recurring) alarm]
job.alarm wh.when:
  - (what time|when) (am i|are we|do (i|we) (need|have) to) (getting up|waking up|get up|wake up|being woken [up])
  - (what time|when) (are you|will you) (waking|wake) (me|us) [up]
job.alarm next: [(the|my) snooze]
job.alarm about.lamps: [(sunrise|dawn|light) alarm, wake up light]
job.alarm about.music: [(music|radio) alarm]
about.lamps:
  - (with|using|to) (a|the) (sunrise|dawn)
  - (gently|gradually|slowly) with light
about.music: ["(with|to) [some|the|my] (music|radio)"]
rising~: [(coming|fading|turning) (on|up|in), (rising|brightening|getting brighter), (gently|gradually|slowly)]
job.timer about.stopwatch: [stopwatch, stop watch]
awake:
  - (i am|we are) (up|awake|getting up|out of bed) [now|already]
  - (i|we) (heard [you|it]|hear (you|it))
  - (stop|quit) (ringing|beeping|the (ringing|beeping))
  - (dismiss|enough)
job.reminder:
  [reminder, reminders, (reminded|remind me) (of|about),
   "(supposed|going|meant) to remind me [of|about]", reminding me (of|about),
   (supposed|meant) to remember, (need|have) to remember]
job.action: [(scheduled|delayed|pending) (action|actions|command|commands)]
job about.any_job:
  [(have you|did you|you have) (scheduled|schedule), is scheduled, everything scheduled, (anything|what is) (scheduled|pending),
   (going to happen|happening|you (doing|going to do)) later]
cancel all job about.any_job: [(cancel|call off) (everything|them all|all of them)]
cancel~: [<we> (do not|no longer|will not) (need|want)]
cancel about.this_once: [skip, miss out, suspend]
cancel job.alarm about.this_once:
  - (do not|no need to|you do not (need|have) to) (wake (me|us) [up]|get (me|us) up)
  - no (alarm|wake up call)
  - (let (me|us)|<we> (want|would like) to|(i am|we are) going to) (sleep in|sleep late|lie in|have a lie in)
  - (i am|we are) (having a lie in|sleeping in)
about.this_once: ["[just|only] [for] (this once|this time|the once)", just once, for one day]
about.for_good: [for good, permanently, altogether, forever]
unskip: [unskip, un skip, reinstate, restore, reactivate, reenable]
restart: [restart, reset]
restart~: ["start ... again", "start ... over"]
rings: [going off, "[to|that will] (go off|ring|sound)", that (goes off|rings|sounds|repeats), to repeat]
create~: [repeat, repeating, recurring]
create: [add (a|an|another), set up, create, new, add, schedule, another, program]
cancel:
  [cancel, delete, remove, clear, get rid of, scrap, dismiss, erase, abort, drop, forget, call off,
   never mind, unset, ditch, bin, kill off, nix, do away with, unschedule, wipe]
extend:
  [add, extend, another, more time, give it, tack on, put another, top up, lengthen,
   give (him|her|them)]
extend~: [stick, put, give]
shorten about.sooner: [take off, subtract, shorten, knock off, remove, (take|knock|shave|cut) ... off]
move~: ["put ... back"]
move: [move, delay, change, reschedule, "push [back]", postpone, reset, shift, update]
move about.sooner: [bring forward, bring, (move|bring) ... forward]
snooze:
  [snooze, "(hit|press) snooze", (ring|go off|wake me|wake me up|try) again, "(let me|<we> want to) (snooze|doze)"]
snooze job.reminder: [(remind|tell) me (again|later), remind me (about|of) (that|it) (again|later)]
left wh.how_long: [how (much longer|long to go|long now), time (left|remaining)]
left: [left, remaining, to go, time left, remains, remain]
left~: [done, ready, finished, finish, end, ring, be (done|up|over|ready|finished), run out, expire]
named: [called, named, labelled, labeled, call it, name it]

# Whom a message or an alarm is for
kin about.children: [kids, children, boys, girls, twins, little ones]
kin.named:
  [mum, mummy, mom, mommy, mama, mother, dad, daddy, papa, father, gran, granny, grandma, nan, nana, grandad, granddad, grandpa,
   wife, husband, brother, sister]
kin about.everybody: [family, household, whole family, guys, grown ups, adults, parents]
