timer.remind about.private:
  "(<privately> remind me|remind me <privately>|<make> a (private|secret) reminder) [{text}]": Remind me privately to wrap it at six
  "remind me {text} [and|but] (<privately>|<keep_private>)": "Remind me to wrap it at six, and keep it secret"
timer.remind_on_arrival:
  "remind (me|us|{person}) <arrival> [<lead_in>] {text}": Remind me when I get home to feed the cat
  "remind (me|us|{person}) [<lead_in>] {text} <arrival>": Remind Robin to feed the cat when he gets back
  "<arrival> [[please] remind (me|us) [<lead_in>] {text}]": "When I get home, remind me to feed the cat"
timer.snooze job.reminder:
  "remind (me|us) [(about|of) (that|it|this)] again [{when}]": Remind me again in ten minutes
timer.alarm about.music:
  "<wake> {hour} (with|to the sound of|playing|[and|that will|to] play|that plays) {song}": Wake me at seven with Blue in Green
  "<wake> (with|to the sound of) {song} {hour:a_moment}": Wake me up with Blue in Green at seven
  "<wake> to {song:a_tune} {hour:a_moment}": Wake me up to some jazz at seven
  "<wake> {hour} to {song:a_tune}": Wake me at seven to Radio 3
  "play {song} (to wake (me|us) [up]|as (my|an|the) alarm) {hour}": Play Blue in Green to wake me up at seven
timer.alarm job.alarm about.this_once:
  "(just|only) [for] {when:one_morning} <wake_me> {hour}": "Only on Friday, wake me at eight"
  "[for] {when:one_morning} only <wake_me> {hour}": "Tomorrow only, get me up at eight"
  "<wake_me> {hour} [but] ((just|only) [for] {when:one_morning}|[for] {when2:one_morning} only)": Wake me at eight just for tomorrow
timer.alarm:
  "get ({person}|{who:the_children}) (up|out of bed) {hour:a_moment}": Get Robin up at seven
timer.cancel job.alarm about.this_once about.own:
  ? "(i am|we are|it is|there is|no|i have|we have) * {when:a_near_day} [so] [you can] ((turn off|switch off|cancel|skip) my|no) alarm"
  : "It's a holiday tomorrow, so turn off my alarm"
timer.cancel:
  "forget [about] {job:a_job}": Forget the timer
timer.reword:
  "(change|update|edit|make|reword) {job:a_job} [to|so it] (say|says|read|reads) {text}": Change the vet reminder to say ring the bank
  "(rename|call|name) {job:a_job} (to|as) {text}": Rename the timer to rice
  "(call|name|label) {job:a_job} {text}": Call the timer rice
timer.start:
  "set a time {when:a_length}": Set a time for eight minutes
  "[a] [new] timer": New timer
  "(time [me]|give me|count|set) {when} [for [<the>] !<a_number> {text}]": Give me twelve minutes for the scones
  "(give me|set|put) {when} on the clock": Put ten minutes on the clock
  "time [<the>] {text} {when}": Time the eggs for six minutes
  "(let me know|tell me|<nudge> me) [when [it (is|has) been]] {when} [(is|are) up|(has|have) passed]": Tell me when ten minutes are up
  "(set|start) [<a>|the] timer {when} while *": Start a timer for an hour while the dough rises
# Any words can name a timer, if the frames make nothing of them.
timer.start job.timer~:
  "[<make>|start|put on] [<a>|the] timer {when:a_length} [in {who}] (for|called|named|to|so) [<the>] {text}": Set a timer for an hour for my reading
  "[<make>|start|put on] [<a>] {when} timer [in {who}] (for|called|named|to|so) [<the>] {text}": Set a two minute timer to check the grill
  "[and] (another [1|timer]|1) for [<the>] {text} {when:any_length}": Another one for the peas for five minutes
  "<put_on> {when:a_span} on for [<the>] {text}": Put 20 minutes on for the pasta
  "{when:a_span} for (the|my) {text}": Ten minutes for the potatoes
timer.cancel job.reminder:
  "forget [about] <the> reminder (to|about|for|of) {text}": Forget the reminder about the vet
  "((do not|no need to|you do not (need|have) to) remind|stop reminding) (me|us) (to|about|of) {text} [<any_more>]": Stop reminding me about the vet
  "i (do not|no longer) need (reminding|to be reminded|<the> reminder|a reminder) (to|about|of|for) {text} [<any_more>]": I don't need reminding about the vet
timer.remind job.reminder:
  "remind (me|us) {wait:a_bare_delay} [(to|about|that) {text}]": Remind me in ten to stir the soup
  "remind (me|us) {text:a_task} {wait:a_bare_delay}": Remind me to stir the soup in ten
timer.remind about.addressed:
  "[{when}] remind [me|us] {text}": Remind everybody to leave at eight
  "[{when}] <make> [<a>] reminder {text}": Set a reminder for Robin to leave at eight
timer.remind:
  "[{when}] remind !<no_name> {called:some_names} {text:a_charge}": Remind Ben at six to feed the cat
  "[{when}] remind (me|us|{person}) [{text}]": At six remind me to feed the cat
  "[{when}] remind {text}": Remind about the bins at eight
  "[{when}] <make> [a new|<a>] [{when2}] reminder [set [up]] [for (me|myself|us)] [{text}]": Set a daily reminder at nine to stretch
  "[<a>|new] reminder [for (me|myself|us)] {text}": Reminder to stretch at nine
  "[{when}] (do not let me forget|[<we> (want|need|would like) to] be reminded|i need reminding|make sure i remember) [{text}]": Don't let me forget the bins at eight
  "[{when}] (remember|do not forget|tell me) {text:a_task}": Don't forget to ring Priya at eight
  "(tell me|let me know) {when:a_moment} {text:a_task}": Tell me at eight to ring Priya
  "[{when}] (<nudge> (me|us)|give (me|us) a (nudge|shout|ping|heads up|buzz)) {text}": Nudge me about the bins at eight
  "i (need|have|must not forget) {text:a_task} <so_please> remind me [{when}]": "I need to ring Priya, remind me at eight"
