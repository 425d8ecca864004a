# Rules and taught words.

# Phrases that count only in a sentence that may be a rule. They are written as in the lexicon, and
# win over its readings of the same words.
#   happens:  it is told as an event, not as a state. `happens.not` is a state that goes on
#   standing: the rule runs every time, or with `.once` only the next
#   if.not:   the condition is turned round
#   bound:    an end of a part of the day
#   crossing: a reading goes up or down; with a bare level, it reaches that
words:
  rule:
    - "[set up|create|make|add|write|program|(i|we) (want|need|would like)|give me|build|can (i|we) have] [me] (a|an|a new|new|another) (rule|automation|routine)"
    - "[(can|could|would|will) you] (make it so|(set|fix|arrange) (it|things) [up] so|see to it)"
    - automate
  link: [that, so that, so, which, where, whereby, that will, that says, saying, to say, such that, for]
  standing:
    - (always|from now on|in [the] future|going forward|automatically|as a rule|ever|permanently|for good)
  standing.once trigger: ["[the] next time [that]"]
  standing.once: [remember to, "(just|only) [the|this] (once|one time)", once only, this time, next]
  standing trigger: ["(every|each|any) [single] time [that]", anytime, everytime, if ever, when ever]
  trigger: [wait (until|till|for), at the point, the first time, upon]
  if: [should (the|a|any|anyone|someone), while, whilst, "but [only] (if|when|while)", "[and] only (when|while)", on condition that]
  if.not: [unless, except, apart from, other than, "(except|but not) (if|when|while)", but not]
  where.there: [the room]
  person: [he, she]
  filler: [straight, in a row, solid, at a time, at all, successfully, properly, there, but, already, yet, status, reading, ppm, cycle, its cycle, again, fully, all the way, wide]

  be: [(has|have) been, has, have, been, (has|have) been sitting, sits, (has|have) had, (there is|there are|there has been)]
  be happens.not: ["[is|are|gets|get|(has|have) been] (left|kept)", (leaves|leave) the, stays, stay, remains, remain, (has|have) stayed]
  happens:
    [gets, get, got, goes, go, gone, comes, come, becomes, become, turns, switches, is being, "[has|have] (turned|switched)",
     (is|are|gets|get) (turned|switched|put), puts, reports, shows, reads, says]
  lasting: ["[for] (more than|over|at least|longer than)"]
  state.open happens: [opens, (is|are|gets|get) opened, "(has|have) [been] opened", opens up, (finishes|finished) opening, (i|we|you|they) open]
  act.open happens: [opens]
  state.open happens~: ["(comes|come|walks|walk) (in|through) [through|at|by]", uses]
  be happens.not state.open: ["(is|has been|stays) [left] up"]
  state.closed happens: ["(is|are) being (closed|shut)", (gets|get) (closed|shut), (has|have) (closed|shut), (finishes|finished) (closing|going down|coming down)]
  act.close happens: [closes, shuts]
  act.lock happens: [locks]
  act.unlock happens: [unlocks]
  act.on happens: [(comes|come|came|goes|went|turns|switches|kicks|powers) on, kicks in, activates, (is|gets) activated, fires up]
  state.sounding happens: [goes off, is set off, is triggered, sounds]
  act.off happens: [(goes|went|turns|switches|shuts|powers) off, (goes|go) out, shuts down, (is|gets) deactivated]
  act.start happens: [starts, begins, runs, (starts|begins) (running|up|cleaning|mowing|washing), (has|have) started]
  act.pause happens: [pauses]
  ensure: [arrange for, have, let, should, must, shall, ought to, needs to, has to]
  verb article.definite: [(schedule|program|automate) the]
  act.on article.definite~: [(schedule|program) the]
  request verb: [(can|could|would|will) you (have|get|make)]
  request article.definite: [(can|could) the]
  act.on ensure: ["to (come|go|turn|switch) on", "so [that] (it|they) (comes|come|turns|turn|switches|switch) on"]
  act.off ensure: ["to (go|turn|switch|shut) off", "so [that] (it|they) (goes|go|turns|turn|switches|switch) off"]
  request: ["(i|we) would (like|love) it if", it would be (nice|good|great|handy) if, is there (a|any) way to]
  verb: [sets, puts, makes, switches, keep, keeps, turning, switching, putting, setting]
  act.open: [opening]
  act.close: [closing, shutting]
  act.lock: [locking]
  act.start: [starting]
  dir.down prop.brightness: [dims]
  state.on happens:
    [detects, senses, sees, picks up, "(is|are|gets) (detected|sensed|seen|picked up|spotted|noticed|triggered|tripped|pressed)", triggers, trips, rings, sounds,
     (is|gets) rung, presses, (you|it) (detect|sense|see|notice)]
  state.on happens~: [(detects|senses) (water|a leak|smoke|someone|somebody|anyone)]
  state.on kind.motion happens: ["(moves|walks past|passes|goes past) [about|around]", is moving]
  state.playing happens: [plays, (starts|start|begins) playing, (starts|begins) to play]
  state.docked happens: [docks]
  state.finished happens:
    - (finishes|finish|finished|completes|completed|complete|ends|ended|stops|stopped|done|ready|clears) [running|spinning|washing|drying|cleaning|playing]
    - is (through|all done)
    - (has|have) run [its (course|cycle)]
  state.changed happens: [changes, "opens or (closes|shuts)", "(is|gets) (opened or closed|changed)", changes state]
  state.raining: [raining, rains, wet outside]
  state.raining happens: [(starts|begins) (raining|to rain)]
  state.low happens: [(runs|gets|goes) (low|flat)]
  crossing.above happens: [rises, rise, climbs, exceeds, passes, tops, surpasses, breaks, crosses, (goes|gets|climbs|rises|creeps) (past|beyond), goes up, creeps, increases, warms up, heats up, risen, jumps, spikes]
  crossing.below happens: [drops, drop, falls, fall, dips, sinks, goes down, decreases, cools, cools down, dropped, fallen]
  crossing.above prop.humidity: [(more humid|damper|steamier) than]
  crossing.below prop.humidity: [(less humid|drier) than]
  crossing.above minus: ["(above|over|(higher|warmer) than) (minus|negative)"]
  crossing.below minus: ["(below|under|(lower|colder) than) (minus|negative)"]
  crossing happens: [reaches, hits, reached, hit]

  anyone: [a person, one of us, any of us, either of us]
  anyone negation: [nobody, no one, noone, none of us, neither of us]
  anyone.everybody: ["the last (person|one|of us|one of us)", the family, all of us, both of us, "we [are|have] (all|both)", the whole family]
  anyone.household: [we, "the first (person|one|of us|one of us)"]
  state.home: ["[at|back] home", in the house, back, back in, around]
  be state.home: [(is|are|am) in]
  state.home happens:
    - (walks|walk|comes|come|gets|get) (in|through|in through) the door
    - (gets|get|got|comes|come|arrives|arrive|arrived|returns|return|returned|makes it) (home|back|back home|at home) [from (work|school)]
    - (arriving|getting|coming|returning) (home|back|back home)
    - (pulls|pull) (up|in) [at home|outside]
    - (arrives|arrive|arrived|returns|return|(gets|get) in|turns up|shows up) [from (work|school)]
  state.away: ["away [from home]", "out [of the house]", "no longer [at] home"]
  state.away happens:
    - (leaves|leave|left|departs) [home|the house|for (work|school|the day)]
    - (goes|go|gone|heads|head|steps|step|walks|walk) (out|away) [of]
    - (gone|(sets|set|heads|head) off)
  state.occupied: [occupied, in use, using, being used]
  state.occupied happens:
    [(walks|walk|comes|come|goes|go|steps|step) in, enters, enter, entered, fills, fills up]
  state.occupied happens in: [(walks|walk|comes|come|goes|go|steps|step) (into|through)]
  state.empty: [empty, vacant, unoccupied, clear, free]
  state.empty happens: [empties, (is|gets) vacated]
  state.asleep happens: ["[falls|fall|fallen] asleep", (goes|go|gone) to (sleep|bed), (drops|nods) off, sleeping]
  state.awake happens: ["(wakes|wake) [up]", (gets|get) up, awake]

  sun.sunset: ["[the] sun (sets|goes down|has set|has gone down)", at (sunset|dusk), sundown, sun down, nightfall, "[[as] it] (gets|goes|turns) dark [outside|out]", night falls]
  sun.sunrise: ["[the] sun (rises|comes up|has risen)", sunup, sun up, daybreak, first light, "[[as] it] gets light [outside|out]"]
  daylight.no: ["[after] dark [outside|out]", "[at|during the|in the] (night|nighttime|night time)", in the dark, overnight, in the middle of the night, late at night, through the night, "[the] sun is down", during the hours of darkness]
  daylight.yes: ["(it is|still) (light|bright) [outside|out]", "[in|during] [the] (daylight|daytime) [hours]", (during|in) the day, by day, before dark, "[the] sun is up"]
  bound.after: [after, between, from, past, later than]
  bound.before: [before, earlier than]
  bound.until: [until, till]
  part standing: [in the (mornings|evenings)]
  days.0123456 daylight.no: [nightly]
  days.56: ["(at|on|during|over) the weekend", it is (the|a) weekend]
  days.01234: [(during|in) the week, midweek]

# What a rule can say. With no text, it says what has happened.
messages:
  rules.tell:
    "(tell|notify|alert|warn|ping|text|message|nudge|inform|remind) (me|{person}) [(that|to|saying) {text}]": tell me that the post is here
    "(notify|alert|warn|text|message) {person} {text}": warn Robin dinner is ready
    "let (me|{person}) know [about it|[that] {text}]": let me know
    "(send|give) [me|{person}] (a|an) (message|notification|alert|text|reminder|warning|shout|heads up|nudge) [to my phone] [(that|to|saying) {text}]": send me a notification
    "[i (want|would like) to] (know|be (told|notified|warned|alerted))": I want to know
  rules.tell about.everybody:
    "announce [it] in {who}": announce it in the kitchen
    "((tell|notify|alert|warn) (us|everyone|everybody)|let (us|everyone|everybody) know|announce [it]|make an announcement)": let everybody know
    "((tell|warn|remind) (us|them|everyone|everybody)|let (us|everyone|everybody) know|announces|make an announcement) [that|to|saying] {text}": tell everybody to come
    "(say|says) [that] {text}": say welcome home

# Requests about rules and taught words. A key is an intent, and with `ref` it counts only while
# rules are being spoken of. `text` says which, and `change` what is to be different.
# With `~`, it counts only if some rule or some taught words fit.
# In `both`, the taught words come before their meaning; in `named`, after their device or room.
requests:
  rules.teach_name:
    "[from now on] (rename|refer to|know) {target} (to|as) {text}": Rename the floor lamp to uplighter
    "[from now on] [let us|(i|we) [will|want to|would like to|(am|are) going to]] (call|name|rename|nickname) {named} [from now on]": Call the floor lamp the uplighter
    "{target} is [also|now] (called|known as|named) {text}": The floor lamp is also called the uplighter
    "{target} [new|other] (name|nickname) is {text}": The floor lamp's new name is uplighter
    "give {target} (the|another|a new|a) (name|nickname|alias) {text}": Give the floor lamp the name uplighter
    "(another|a new|the new|my|our) (name|nickname) for {target} is {text}": Another name for the floor lamp is uplighter
    "{target} is {text:the_thing} from now on": The floor lamp is the uplighter from now on
    "from now on {target} is {text:the_thing}": From now on the floor lamp is the uplighter
    "[from now on] {text} (means|refers to|is (another|my|our|a) (name|nickname) for|is what (i|we) call) {target}": Uplighter means the floor lamp
    "(add|use) {text} as (a|an|another) (name|nickname|alias) for {target}": Use uplighter as another name for the floor lamp
    "(when (i|we) say|by) {text} (i|we) mean {target}": When I say the big light I mean the floor lamp
  rules.teach_phrase:
    "[from now on|(remember|learn) [that]] <whenever> <said> {both}": When I say story time, turn on the reading lamp
    "{meaning} <whenever> <said> {text}": Turn on the floor lamp when I say snug
    "[from now on|learn that|remember that|(learn|teach you|new|add) [a|this] [new] phrase] [the (phrase|word|words)] {text} (means|should mean|stands for|is short for) [to] {meaning}": Snug means turn on the floor lamp
    "[from now on] (saying|the (phrase|word|words)) {text} (should|will|is to) {meaning}": Saying snug should turn on the floor lamp
    "make (saying|the (phrase|word|words)) {both}": Make the word snug turn on the floor lamp
    "(make|create|add|set up|learn) <a> (<a_teaching> [called|named]|<rule> (called|named)) {text} (that|which|to) [will] {meaning}": Add a shortcut called snug to turn on the floor lamp
    "[(i|we) (want|would like) to] be able to say {text} (to|and have you) {meaning}": I want to be able to say snug to turn on the floor lamp
    "by {text} (i|we) mean {meaning}": By snug I mean turn on the floor lamp
    "(make|let) [the (phrase|word|words)] {text} mean {meaning}": Make snug mean turn on the floor lamp
  # These are a phrase's only if it stands in quotation marks.
  rules.teach_phrase~:
    "[from now on] {text} (should|will) {meaning}": '"Snug" should turn on the floor lamp'
    "(make|let|have) {both}": Make "snug" turn on the floor lamp
  rules.list_taught:
    "(what|which) [<taught>] (have|did) (i|we) (taught|teach) you": What have I taught you
    "[<recite>] (what|which|how many) <taught> (<learned>|do you (know|have)|have you (learned|learnt|got)|do (i|we) have|have (i|we) [got|set up]|are there)": What phrases do you know
    "(<recite>|what are) [all] [of] [<the>] <taught> [<learned>]": List my phrases
    "what have you (learned|learnt|picked up) from (me|us)": What have you learned from me
  rules.list_taught~:
    "what (does {text} (mean|do)|(happens|do you do) (when|if) (i|we) say {text2})": What does snug mean
  rules.list:
    "what (have (you been|(i|we)) (told|asked|set up)|do you do) [you] [to do] automatically": What do you do automatically
    "[<recite>] (what|which|how many) [are] [all] [<the>] <rules> [<kept>] [(for|about|on|involving|with|use|involve|control) {text}]": What rules do I have
    "(<recite>|what are) [all] [of] [<the>] <rules> [<kept>|now]": List my rules
    "(<recite>|what are) [all] [of] [<the>] {text} <rules> [<kept>|now]": List my garden rules
    "<recite> [all] [<the>] <rules> (for|about|on|involving) {text}": Tell me the rules about the garden
    "(do (i|we|you) have|have (i|we|you) [got]|are there|is there) [any|a|an] (<rules>|<rule>) [set up|set|running|left|going|in place] [(for|about|on|involving) {text}]": Is there a rule for the garden light
    "what (happens|will happen|do you do|will you do) (when|whenever|if) {text:a_happening}": What happens when the window opens
  rules.list~:
    "(when|what time) (does|do|will) {text} (come on|go on|go off|turn on|turn off|open|close|run)": When does the garden light come on
  rules.delete all:
    "<delete> (all [of] [<the>]|<the>|both [the]) [{text}] <rules>": Delete all my rules
  rules.delete:
    "<delete> [<which>] [{text}] (<rule>|<a_teaching>) [for good|<just_made>]": Delete the window rule
    "<delete> [<which>] (<rule>|<rules>) <about> {text}": Delete the rule about the patio light
    "<delete> [<which>] <a_teaching> [for|called] {text}": Forget the phrase snug
    "(i|we) (do not|no longer) (want|need) <which> ([{text}] <rule>|<rule> <about> {text2}) [<any_more>|any longer|now]": I don't need the window rule any more
    "<which> ([{text}] <rule>|<rule> <about> {text2}) (can go|is (no longer|not) needed) [now|<any_more>]": The window rule can go
  rules.delete~:
    "(unlearn|forget [about|what (i|we) taught you about|what]|stop calling it) {text} [means]": Forget snug
    "stop calling {text}": Stop calling the floor lamp the uplighter
    "(stop|quit) {text:a_habit}": Stop turning on the light when the window opens
    "(do not|no need to|(i|we) do not want [you to]) {text:something_timed} (<any_more>|any longer)": Don't turn on the light when the window opens any more
  rules.pause all:
    "<suspend> (all [of] [<the>]|<the>|both [the]) [{text}] <rules> [<for_now>]": Pause all my rules
  rules.pause:
    "<suspend> [<which>] [{text}] <rule> [<for_now>]": Pause the window rule
    "<suspend> [<which>] (<rule>|<rules>) <about> {text} [<for_now>]": Disable the rule about the garden light
    "[temporarily] (turn|switch|put|leave|keep) [<which>] ([{text}] <rule>|<rule> <about> {text2}) (off|paused|on hold|on pause) [<for_now>]": Turn the window rule off
  rules.resume all:
    "<restart> (all [of] [<the>]|<the>|both [the]) [{text}] <rules> <once_more>": Resume all my rules
    "(turn|switch|put) [all] [of] <the> <rules> [back] on <once_more>": Turn my rules back on
  rules.resume:
    "<restart> [<which>] [{text}] <rule> <once_more>": Resume the window rule
    "<restart> [<which>] (<rule>|<rules>) <about> {text} <once_more>": Enable the rule about the garden light
    "(turn|switch|put) [<which>] ([{text}] <rule>|<rule> <about> {text2}) [back] on <once_more>": Turn the window rule back on
    "(get|start|take) [<which>] ([{text}] <rule>|<rule> <about> {text2}) (going|running|working|up|off (pause|hold)) <once_more>": Get the window rule going again
  rules.change:
    "<alter> [<which>] [{text}] <rule> [[to|so [that] [it]|so it is] {change}]": Change the window rule to ten minutes
    "<alter> [<which>] <rule> <about> {text} (to|so [that] [it]) {change}": Change the rule about the window to turn on the desk lamp
    "(in|for|on) <the> [{text}] <rule> [make it|change it to] {change}": In the window rule, make it ten minutes
    "make <the> [{text}] <rule> {change}": Make the window rule ten minutes
  rules.delete ref:
    "<delete> <that_one>": Delete the second one
  rules.delete ref all:
    "<delete> <those>": Delete them all
  rules.pause ref all:
    "(pause|suspend|disable) <those> [<for_now>]": Pause them both
  rules.resume ref all:
    "(resume|unpause|enable) <those> <once_more>": Resume them
  rules.pause ref:
    "(pause|suspend|disable) <that_one> [<for_now>]": Pause it
  rules.resume ref:
    "(resume|unpause|enable) <that_one> <once_more>": Resume it
  rules.change ref:
    "(change|make) <that_one> [to] {change}": Make it ten minutes
