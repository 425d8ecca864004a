timer.remind about.private:
  "(<privately> remind me|remind me <privately>|<make> a (private|secret) reminder) [{text}]": Remind me privately to wrap it at six
  "remind me {text} [and|but] (<privately>|<keep_private>)": "Remind me to wrap it at six, and keep it secret"
timer.remind_on_arrival:
  "remind (me|us|{person}) <arrival> [<lead_in>] {text}": Remind me when I get home to feed the cat
  "remind (me|us|{person}) [<lead_in>] {text} <arrival>": Remind Robin to feed the cat when he gets back
  "<arrival> [[please] remind (me|us) [<lead_in>] {text}]": "When I get home, remind me to feed the cat"
timer.start:
  "[a] [new] timer": New timer
  "(time [me]|give me|count|set) {when} [for [<the>] {text}|on the clock]": Give me twelve minutes for the scones
  "time [<the>] {text} {when}": Time the eggs for six minutes
  "(let me know|tell me|<nudge> me) [when] {when} [(is|are) up|(has|have) passed]": Tell me when ten minutes are up
  "(set|start) [<a>|the] timer {when} while *": Start a timer for an hour while the dough rises
timer.cancel job.reminder:
  "forget [about] <the> reminder (to|about|for|of) {text}": Forget the reminder about the vet
  "((do not|no need to|you do not (need|have) to) remind|stop reminding) (me|us) (to|about|of) {text} [<any_more>]": Stop reminding me about the vet
  "i (do not|no longer) need (reminding|to be reminded|<the> reminder|a reminder) (to|about|of|for) {text} [<any_more>]": I don't need reminding about the vet
timer.remind:
  "[{when}] remind (me|us|{person}) [{text}]": At six remind me to feed the cat
  "remind {text}": Remind about the bins at eight
  "[{when}] <make> [<a>] [{when2}] reminder [set [up]] [for (me|myself|us)] [{text}]": Set a daily reminder at nine to stretch
  "[<a>|new] reminder [for (me|myself|us)] {text}": Reminder to stretch at nine
  "[{when}] (do not let me forget|[<we> (want|need|would like) to] be reminded|i need reminding|make sure i remember) {text}": Don't let me forget the bins at eight
  "[{when}] (remember|do not forget|tell me) {text:a_task}": Don't forget to ring Priya at eight
  "(tell me|let me know) {when:a_moment} {text:a_task}": Tell me at eight to ring Priya
  "[{when}] (<nudge> (me|us)|give (me|us) a (nudge|shout|ping|heads up|buzz)) {text}": Nudge me about the bins at eight
  "i (need|have|must not forget) {text:a_task} <so_please> remind me [{when}]": "I need to ring Priya, remind me at eight"
