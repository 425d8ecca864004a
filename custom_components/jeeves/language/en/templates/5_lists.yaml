lists.has:
  "(is|are) [there] [any] {item} [already] (on|in) {list} [already|yet]": Is rice on the shopping list
  "(do|did|have) (i|we|you) [already] [remember to] (have|put|add|added|got) [any] {item} (on|in|to|onto) {list} [already|yet]": Did I put rice on the shopping list
  "does {list} [already] (have|include|contain) [any] {item} [on it|in it]": Does the shopping list have rice on it
  "do we need [any] [more] {item}": Do we need any rice
lists.add about.if_absent:
  "<add> {item} (to|on|onto|in) {list} (if [<it_is>] not|unless <it_is>) [already] [(on|in) (there|it)|there|on] [already|yet]": Add rice to the shopping list unless it's there
lists.add:
  "<add> {item} (to|on|onto|in|into|on to) {list}": Add walk to the post office to my tasks
  "<add> (to|on) {list:a_list} {item}": Add to the shopping list eggs
  "[on|to|for] {list:a_list} [please] <add> {item}": "Shopping list, add eggs"
  "{item} ((needs|need|has|have|ought) to|should|can|must) (go|be added|be put) (on|to|onto) {list}": Eggs need to go on the shopping list
  "make sure {item} (is|are|go|goes) on {list}": Make sure eggs are on the shopping list
  "(<we> (need|want)|get) {item} [added|put] (to|on|onto) {list}": I want eggs added to the shopping list
  "(update|amend) {list:a_list} with {item}": Update the shopping list with eggs
lists.add guessed:
  "(at|ad|had) {item} to {list}": Had butter to the shopping list
lists.add list.shopping:
  "<we> ((am|are|have run|ran|have) [all] (out of|no|no more|low on)|do not have any [more]|(need|have) to (buy|get)) {item} <so_please> <add> (<them>|some|more) (to|on|onto|in) {list}": "We're out of eggs, put them on the shopping list"
  "<we> need to (buy|get more) {item}": We need to buy eggs
# These may be no more than a remark, so Jeeves asks.
lists.offer list.shopping:
  "<we> (am|are|have run|ran) [all|nearly|almost] out of {item}": We're out of butter
  "(<we> ((am|are) [running] low on|need [some] more)|we [also] need) {item}": We need butter
  "(add|buy|throw in) {item}": Add butter
lists.add list.tasks:
  "(<add>|put down) {item} as a (task|to do|chore|job)": Add paint the fence as a task
  "(new|(add|create|make) <a>) (task|to do|chore) [to|called|for] {item}": New task paint the fence
lists.clear:
  "(clear|empty|wipe|erase|reset) [out] {list}": Empty the shopping list
  "<remove> (everything|all|all [of] [the] items|the items) (from|off|on|in|off of) {list}": Take everything off the shopping list
lists.complete list.tasks:
  "(complete|finish) {item} (task|chore|to do)": Complete the boiler task
lists.complete:
  "<tick> (off|out) {item} [(on|from|in|off) {list}]": Tick off rice
  "<tick> {item} (off|out) [[on|from|of] {list}]": Cross rice off the shopping list
  "<tick> {item} <done> [(on|in) {list}]": Mark rice as bought
  "set {item} (to|as) (done|complete|completed) [(on|in) {list}]": Set rice to done
  "<tick> {item} (on|in) {list} <done>": Mark rice on the shopping list as done
  "(complete|finish) {item} [(on|from|in) {list}]": Complete the boiler service
  "<we> [have] [just|already] [got|bought|picked up|done|did|finished] {item} [now|already] <so_please> <tick> (<them> off|off <them>|<them> <done>) [[on|from|of] {list}]": "I've bought the rice, tick it off"
lists.remove:
  "<we> [have] [just|already] (have|got|bought|picked up|done|did|finished) {item} [now|already] <so_please> <remove> <them> [off|(from|off [of]) {list}]": "I got the rice, take it off the list"
  "<remove> {item} (from|off [of]|out of|on) {list}": Take rice off the shopping list
  "<we> (do not|no longer) need {item} on {list} [<any_more>]": We don't need rice on the shopping list
  "{item} (can|should) (come|go|be (taken|crossed|removed|deleted)) (off [of]|from) {list}": Rice can come off the shopping list
  "(remove|delete|take off|scratch) {item}": Remove the rice
  "(take|knock|scratch|strike) {item} off [[of] (it|there)] [<we> [already|still] have [got] (some|enough|plenty)]": Take the rice off
  "<we> (do not|no longer) need {item} [<any_more>]": We don't need rice after all
