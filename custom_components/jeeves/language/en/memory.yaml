# Words that say nothing about what a memory is about.
stop: >-
  a an the my our your his her their its mine i me we us you he she they it them this that these those
  is are am was were be been being do does did done have has had will would can could should shall may might must
  what which who whom whose where when why how to of in on at for from with by about as into and or but so if
  there here not no any some all again please tell know remember remind recall say said told just now usually
  put keep kept leave left get got go goes going live lives name named called day time kind sort type thing
  anything something jeeves hey okay want need much many next find supposed meant give
  today yesterday earlier actually really currently exactly anyway
  gets puts keeps instead nowadays anymore always normally
  went gone stored stashed hide hid hidden located location placed end ended idea happen whereabouts mention mentioned
same:
  like: [favourite, prefer, preferred, love, enjoy, usual, fond]
  music: [song, listen, playlist, band, tune, radio]
  code: [pin, passcode, combination]
  rubbish: [trash, garbage, bin, waste]
  allergic: [allergy]
  teacher: [teach]
  meet: [met]
  see: [saw, seen]
  buy: [bought]
  come: [came]
  lend: [lent, borrow]
  lose: [lost]
  take: [took, taken]
  speak: [spoke]
  feed: [fed]
  pay: [paid]
  bring: [brought]
  send: [sent]
  sell: [sold]
  eat: [ate, eaten]
  write: [wrote, written]
  wifi: [wireless]
endings: [ing, ed, e, y]
silent_ending: e
stem_length: 6 # a language of long compounds needs more
owning: [my]
renewing: [new, current]
first_person: [i, me, my, mine, myself]
# How a person's own words are said back to them.
said_back:
  {"i am": you are, "i'm": "you're", "i was": you were, "i've": "you've", i: you, me: you, my: your,
   mine: yours, myself: yourself, our: your, we: you, "we're": "you're"}
# After some openings the verb comes last, and is turned there: de/memory.yaml shows how.
said_back_last: {}

# A newer fact replaces an older one of the same shape about the same `subject`.
shapes:
  name:
    - "{subject} (is|are) (called|named) *"
    - "{subject} name is *"
  liking:
    - "(i|we) [really|now|do] (like|love|enjoy|hate|dislike|do not like|no longer like|can not stand) {subject} [any more|anymore|now]"
  place:
    - "{subject} (is|are|lives|live|goes|go) [now|kept|stored|parked|hidden] <place_word> *"
    - "(i|we) [have] (put|left|moved|keep|hid|stored|parked) {subject} (<place_word>|to|into) *"
    - "{subject:working} (at|in|for) *"
  additive:
    - "* (is|are|am) [also] (not allowed|scared|allergic|intolerant|afraid|fond|good|bad|coming|visiting|going) [*]"
  value:
    - "{subject} (has|have) [been] changed [and] (it is|they are) *"
    - "{subject:with_a_new_one} *"
    - "{subject:seen_to} [now] (on|every) <a_day> [*]"
    - "<the> {subject} (is|are) *"
    - "* (is|are) (the|our|my) {subject} now"
    - "* is (the|our|my) {subject:a_calling}"
    - "{subject:owned} (is|are) *"
    - "{subject} (has|have) [been] (changed|moved) to (<a_value>|<a_number>) [now]"
# Of these there is one at a time: "the plumber is Kit" ends "the plumber is Lou". Whatever else is
# said of something, as in "the car is blue", ends only the same said with another value.
one_at_a_time: >-
  [*] (favourite|birthday|number|code|passcode|combination|password|pin|address|size|age|email|name|network|colour|job|
  registration|plate|limit|budget|day|night|time|date|anniversary|school|teacher|boss|manager|coach|tutor|gp|cleaner|
  <a_calling>) [*]
colour: "(red|orange|yellow|green|blue|purple|pink|brown|black|white|grey|silver)"
# With an amount, a time says which one is meant: "5 mg at 8 am" leaves "10 mg at 8 pm" alone.
time: "((at|on|every|in) (#:#|#th|#|<named_hour>) [<meridiem>|oclock]|<weekday>|<weekdays>|<month>|<part>)"
amount: "#"
# Times and numbers are values too: "the bins go out on Tuesday".
value: "([on|at|every|in|to] (<weekday>|<weekdays>|<month>|#:#|#th|#|<named_hour>) [<meridiem>|<measure>|oclock]|in the <part>|from now on|these days|now)"

# A question like the first is answered only by a fact like the second.
answers:
  - ["[*] where *", "* (<place_word>|to|into|from) [*]"]
  - ["(when|what (time|day|date)|which day) *", "[*] (<a_value>|<part>|<relative_day>|<period>|every|before|after) [*]"]
# A correction like the first takes the place of `old` in a fact like the second.
amendments:
  - ["[<it_is>] [on|at|every|in] {new:a_day} [now]", "[*] {old:a_day} [*]"]
  - ["[<it_is>] [on|at|to] [the] {new:a_number} [now]", "* {old:a_number} [*]"]
  - ["[<it_is>] [now] {new:a_place} [now]", "* {old:a_place}"]
  - ["[<it_is>] [now] {new:the_thing} [now]", "* <be> <place_word> {old}"]
  - ["*", "* <be> <a_place>"] # with no `old`: a place is corrected only by another
  - ["[<it_is>] [now|called] {new} [now]", "* <be> [called|named] {old}"]
# News like these changes a fact unasked: the first the one just spoken of, the second any.
a_move: "<it_is> <a_place> now"
a_change: "(* (now|new|changed|moved) [*]|* <be> (<place_word> [<the> *]|<a_number>|called *)|* <a_value> [*])"
# One like this takes the place of the whole fact, if they have a word in common.
whole_fact: "<a_new_fact>"
# What is like this is the start of something else: "sorry, I coughed".
no_value: "([*] (i|we|you|he|she|they|it|not|am|<be>|can|do|does|did) [*]|my * *)"

# Nothing is kept in passing from a sentence like this.
secrecy: "[*] (<privately>|<keep_private>|do not tell|secret) [*]"
# How much an exchange matters, by what the person said. The first that fits counts.
importance:
  - ["0.7", fact, "[by the way|you know|actually] (i|we) [really|always|usually|generally|much|absolutely|just] (prefer|like|love|enjoy|hate|dislike|do not like|can not stand) *"]
  - ["0.7", fact, "[by the way] my (favourite|usual) * (is|are) *"]
  - ["0.9", fact, "[by the way] (i am|* is) (allergic|intolerant) to *"]
  - ["0.7", fact, "i am [a] (vegetarian|vegan|diabetic|coeliac)"]
  - ["0.8", moment, "[today|yesterday|this morning] (i|we) [have] [just|finally|already] (met|saw|visited|went|got|started|finished|bought|had|spoke|talked|called|joined|lost|found|booked|adopted|fed|walked|gave|given|watered|paid) * *"]
  - ["0.5", moment, "(i|we) have [got] (a|an) * (<weekday>|tomorrow|next <period>) [*]"]
  - ["0.5", moment, "my * (is|are|was|has|will) *"]
# What is left of "I like the lamp at 40 percent" when it is to be done.
as_command: "(i|we) [really|always|usually|generally] (prefer|like|love|keep|want|have) [to have|to keep] {setting} [in the <part>|at night]"
taste:
  - "(i|we) [really|always|usually|generally] (prefer|like|love|enjoy) [to] [listen to|listening to] {taste} (music|songs) [*]"
  - "(i|we) [really|always|usually|generally] (prefer|like|love|enjoy) [to] (listen to|listening to) {taste} [in the <part>|at night]"
  - "* (music|band|artist|singer|playlist|station|genre) is {taste}"
