# Requests that carry free text. The first template whose slots make sense wins.
# `text` and `item` are kept as they were said; `list`, `person`, `target` and `when` are looked up.
memory.remember_privately:
  - "<remember> [this|something] [but|and] (<privately>|<keep_private>) [that] {text}"
  - "<remember> (this|a|something) (secret|private) [for me] [that] {text}"
  - "<save_this> <privately> {text}"
  - "<privately> <remember> [this] [that] {text}"
  - "<remember> [this] [that] {text} [and|but] [please] (<privately>|<keep_private>)"
  - "<remember> [this] [that] {text:a_fact} [and|but] [please] do not tell *"
  - "{text:a_fact} [and|but|so] [please] <keep_private>"
  - "(<keep_private>|between (us|you and me)) [but|and] [<remember>] [that] {text}"
  - "(make|take|save|keep) a (private|secret|confidential) note [that] {text}"
timer.remind_on_arrival:
  - "remind (me|us|{person}) <arrival> [to|about|that|of] {text}"
  - "remind (me|us|{person}) [to|about|that|of] {text} <arrival>"
  - "<arrival> [please] remind (me|us) [to|about|that|of] {text}"
memory.recall:
  - "remind (me|us) {text:a_question}"
  - "remind (me|us) of {text:a_secret} [again]"
  - "do you (remember|recall) [that|about] {text}"
  - "what (do you (know|remember)|have you (remembered|learned|learnt|stored|saved|noted)|did (i|we) (tell you|say)|have (i|we) told you) about {text}"
timer.start:
  - "[a|new|a new] timer"
timer.cancel:
  - "forget [about] <the> reminder (to|about|for|of) {text}"
  - "forget [about] <the> {text} (reminder|timer)"
  - "((do not|no need to|you do not (need|have) to) remind|stop reminding) (me|us) (to|about|of) {text} [any more|anymore|after all]"
  - "i (do not|no longer) need (reminding|to be reminded|<the> reminder|a reminder) (to|about|of|for) {text} [any more|anymore|after all]"
  - "i (do not need|no longer need) <the> {text} (reminder|timer|alarm) [any more|anymore|after all]"
timer.remind:
  - "[{when}] remind (me|us|{person}) [{text}]"
  - "[<i_want_to>] <make> [<a>] reminder [set [up]] [for (me|myself|us)] [{text}]"
  - "[<a>|new] reminder [for (me|myself|us)] {text}"
  - "{when} <make> [<a>] reminder [for (me|myself|us)] [{text}]"
  - "[{when}] (do not let me forget|<i_want_to> be reminded|i need reminding|make sure i remember|<i_want_to> remember) {text}"
  - "[{when}] (remember|do not forget) {text:a_task}"
  - "[{when}] tell me {text:a_task}"
  - "(tell me|let me know) {when:a_moment} {text:a_task}"
  - "[{when}] <nudge> (me|us) {text}"
  - "[{when}] give (me|us) a (nudge|shout|ping|heads up|buzz) {text}"
memory.list:
  - "what (do you (know|remember)|have you (remembered|learned|learnt|stored)|have (i|we) told you)"
  - "(list|tell me|read|recall|show [me]) [all] (<the>|everything you) (memories|notes|remember|know)"
  - "[what|list|recall|tell me] [{unused}] (i|we) (wanted|asked you|told you) to (remember|(keep|bear) in mind)"
memory.forget_last:
  - "[<oops>] [you can] forget [about] (it|that|this|what i [just] (said|told you)|i (said|told you) that) [now|again]"
  - "[<oops>] that is (no longer true|not true [any more|anymore]|wrong|out of date) [so] [please|you can] (forget|delete) (it|that)"
memory.forget:
  - "[<oops>] [you can] (forget|erase|delete) (everything|all) [[that] (you know|i (said|told you))] about {all}"
  - "[<oops>] [you can] forget [about|that|what (i (said|told you)|you know) about] {text} [now]"
  - "<remove> [<the>] (memory|note|notes|fact|information|info|what (i (said|told you)|you know)) (about|of|that|on) {text}"
  - "<remove> {text} (from|out of) [your] (memory|notes|records)"
  - "(stop remembering|(you (do not|no longer) (need|have)|[there is] no need|i do not (need|want) you) to remember) [that] {text} [any more|anymore]"
memory.correct:
  - "(actually|correction|update) [that] {text:a_statement}"
memory.remember:
  - "[actually|no] <remember> [this] [that] {text}"
  - "{text:a_fact} [so] [please|can you|could you|will you] (remember|note|make a note of|do not forget|save) (that|it|this) [down]"
  - "{text:a_fact} [so] [please] (keep|bear) (that|it|this) in mind"
  - "<save_this> {text:a_fact}"
  - "(know|you should know) that {text}"
  - "you know [that] {text:a_new_fact}" # "just so" goes with the courtesies
memory.identify:
  - "[hello] (this is|it is [me]|i am|my name is) {person} [here|speaking|talking]"
  - "{person} (here|speaking)"
