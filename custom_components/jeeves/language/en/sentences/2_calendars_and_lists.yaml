planning.add_event:
  - "(add|put|create|schedule|set up|make) [<a>] [calendar] (event|entry) [(to|on|in|into) <calendar>] [{when}]"
  - "(add|put|create|schedule|book|pencil in|enter) [<a>] [(event|entry) [called|for|named]] {text} (to|on|in|into) <calendar> [{when}]"
  - "(add|put) (to|on|in) <calendar> {text}"
  - "(add|create|schedule|book|set up|make) [<a>] [calendar] (event|entry) [called|for|named] {text}"
  - "pencil in {text}"
  - "(schedule|book|set up|arrange|add|create) [<a>] {text:a_meeting}"

lists.has:
  - "(is|are) [there] [any] {item} [already] (on|in) {list} [already|yet]"
  - "(do|did|have) (i|we|you) [already] [remember to] (have|put|add|added|got) [any] {item} (on|in|to|onto) {list} [already|yet]"
  - "does {list} [already] (have|include|contain) [any] {item} [on it|in it]"
  - "do we need [any] [more] {item}"
lists.add:
  - "[<i_want_to>] <add> {item} (to|on|onto|in|into|on to) {list} [{absent:if_absent}]"
  - "<add> (to|on) {list:a_list} {item}"
  - "{list:a_list} [please] <add> {item}"
  - "(on|to|for) {list:a_list} [please] <add> {item}"
  - "{item} ((needs|need|has|have|ought) to|should|can|must) (go|be added|be put) (on|to|onto) {list}"
  - "make sure {item} (is|are|go|goes) on {list}"
  - "(i|we) (am|are|have run|ran|have) [all] (out of|no|no more|low on) {item} [so] [(can|could|will|would) you] [please] <add> (it|that|them|those|some|more) (to|on|onto|in) {list}"
  - "(i|we) (need|want) {item} [added|put] (to|on) {list}"
  - "[(can|could) we] get {item:them} (on|onto) {list}"
  - "(update|amend) {list:a_list} with {item}"
  - "(i|we) (need|have) to (buy|get) {item} [so] [please] <add> <them> (to|on|onto|in) {list}"
lists.add_shopping:
  - "(i|we) need to (buy|get more) {item}"
# These may be no more than a remark, so Jeeves asks.
lists.offer_shopping:
  - "(i|we) (am|are|have run|ran) [all|nearly|almost] out of {item}"
  - "(i|we) ((am|are) [running] low on|need [some] more) {item}"
  - "we need {item}"
  - "(add|buy) {item}"
lists.add_tasks:
  - "(<add>|put down) {item} as a (task|to do|chore|job)"
  - "new (task|to do|chore) {item}"
  - "[<i_want_to>] (add|create|make) <a> (task|to do|chore) [to|called|for] {item}"
lists.clear:
  - "(clear|empty|wipe|erase|reset) [out] {list}"
  - "<remove> (everything|all|all [of] [the] items|the items) (from|off|on|in|off of) {list}"
lists.complete_tasks:
  - "(complete|finish) {item} (task|chore|to do)"
lists.complete:
  - "<tick> (off|out) {item} [(on|from|in|off) {list}]"
  - "<tick> {item} (off|out) [[on|from|of] {list}]"
  - "<tick> {item} <done> [(on|in) {list}]"
  - "set {item} (to|as) (done|complete|completed) [(on|in) {list}]"
  - "<tick> {item} (on|in) {list} <done>"
  - "(complete|finish) {item} [(on|from|in) {list}]"
  - "<i_have_done> {item} [now|already] [so] [you can|can you|please] <tick> (<them> off|off <them>|<them> <done>) [[on|from|of] {list}]"
lists.remove:
  - "<i_have_done> {item} [now|already] [so] [you can|can you|please] <remove> <them> (from|off [of]) {list}"
  - "(i|we) [have] [just|already] (have|got|bought|picked up) {item} [now|already] [so] [you can|can you|please] <remove> <them> [off]"
  - "[<i_want_to>] <remove> {item} (from|off [of]|out of|on) {list}"
  - "(i|we) (do not|no longer) need {item} on {list} [any more|anymore]"
  - "{item} (can|should) (come|go|be (taken|crossed|removed|deleted)) (off [of]|from) {list}"
  - "(remove|delete|take off|scratch) {item}"
  - "{item} can come off"
  - "(take|knock|scratch|strike) {item} off [[of] (it|there)]"
  - "(i|we) do not need {item} (any more|anymore|after all)"
  - "((i|we) no longer|we do not) need {item}"
  - "{item} (is|are) (no longer needed|not needed (any more|anymore))"
