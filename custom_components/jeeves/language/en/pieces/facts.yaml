# Facts
remember: >-
  (remember [for (me|us|later)]|(make|take) a [mental] note [of]|take note|note [down|to self]|(keep|bear) in mind|memorize|memorise|
  do not forget|for (the record|[future] reference|your information)|[just] so you know|(save|store) (the|this) fact|fyi|
  keep (a note|a record|track) [of]|(write|jot) (this|that) down|jot down that|commit (this|it) to memory|in case i forget)
save_this: "(save|store|log|record|write down|file away) (this|that)"
privately: >-
  (privately|in private|secretly|confidentially|in (confidence|secret)|(just|only) for (me|myself)|for (me alone|me only|myself)|
  off the record|for my (eyes|ears) only|[just] between (us|you and me)|as (private|a secret|a private (note|fact)))
keep_private: >-
  (keep (it|that|this) [a] (private|secret|confidential|quiet|to yourself|between (us|you and me))|
  (do not|never) (tell (anyone|anybody) [else]|share (it|this|that) [with (anyone|anybody) [else]])|
  (this|it|that) is [a] (private|secret|confidential|(just|only) for me|between (us|you and me))|
  (mark|make) (it|this|that) [as|a] (private|secret))
a_statement: "* <be> *"
a_fact: "(<a_statement>|(i|we|<the>) _ *|_ (has|likes|loves|hates|takes|wears|needs|goes) *)"
a_new_fact: "<the> * (<be>|go|goes|come|comes|live|lives) *"
a_secret: "<the> [*] (number|code|password|address|size|pin|combination|birthday|name)"
a_day: "(<weekday>|<weekdays>)"
a_number: "((#:#|#th|#) [#] [#] [<meridiem>|oclock])"
a_value: "(<a_day>|<month>|#:#|#th|#|<named_hour>)"
place_word: "(in|inside|on|on top of|under|underneath|behind|beside|by|next to|near|at|above|below|with|upstairs|downstairs|outside)"
a_place: "<place_word> *"
with_a_new_one: "* (has|have) [got] a new *"
working: "* (works|work|studies)"
seen_to: "* (is|are|gets|get) [now] (collected|picked up|emptied|delivered|cleaned|watered|paid|put out|taken out)"
a_calling: "[new] (babysitter|nanny|cleaner|dentist|doctor|vet|plumber|electrician|gardener|mechanic|landlord|accountant|hairdresser)"
owned: "* (favourite|birthday|number|code|password|address|size|age|pin|email|teacher|doctor|dentist|school|anniversary|day) [*]"
