# Rules and taught words
rule: "(rule|automation|routine)"
rules: "(rules|automations|routines)"
taught: "[custom|special] (phrases|nicknames|shortcuts|words|names|wordings)"
a_teaching: "(phrase|nickname|shortcut|wording|alias|name)"
kept: >-
  [that] ((do|did) (i|we|you) (have|make|set|create)|have (i|we|you) [got|made|set|created]|(i|we|you) [have] [got|made|set|created]|
  are there|are (set|running|active|in place)|exist) [up] [so far|at the moment|right now]
recite: "(list|show [me]|tell me [about]|read [me] [out]|give me [a list of]|go through|run through|remind me of)"
which: "(the|my|our|your|that|this|a)"
about: "(about|for|on|with|that|which|where|when|involving|to)"
just_made: "[that] (i|we|you) [just] (made|set up|created|added)"
delete: "(delete|remove|cancel|forget [about]|get rid of|scrap|drop|erase|clear|bin|ditch|kill|do away with)"
suspend: "(pause|suspend|disable|deactivate|(turn|switch) off|stop|hold|snooze|mute)"
restart: "(resume|unpause|enable|re enable|reenable|reactivate|activate|restart|(turn|switch) [back] on|start|bring back|restore)"
alter: "(change|edit|update|modify|alter|amend|adjust)"
that_one: "(it|that|this|that one|this one|the {text} one)"
those: "(them [all|both]|(all|both) [of them])"
a_happening: "[*] (opens|closes|home|leaves|leave|finishes|on|off) [*]"
something_timed: "* (when|whenever|every|at) *"
a_habit: >-
  (turning|switching|putting|setting|opening|closing|locking|running|telling|announcing|notifying) *
  (when|whenever|every|at) *
