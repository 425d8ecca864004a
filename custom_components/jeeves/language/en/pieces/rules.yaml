# Rules and taught words
rule: "(rule|automation|routine)"
rules: "[current|active|existing|saved] (rules|automations|routines)"
taught: "([custom|special|voice] (phrases|nicknames|shortcuts|words|names|wordings)|(custom|special) commands)"
a_teaching: "[custom|voice] (phrase|nickname|shortcut|wording|alias|name|command)"
learned: "[that] ((i|we) [have] (taught you|made|set up)|you [have] (know|learned|learnt|been taught))"
whenever: "(when|whenever|if|every time|any time|anytime|each time)"
said: >-
  ((i|we|someone|somebody|anyone|anybody) [ever] (say|says|tell you|tells you|shout|shouts|call out)|you hear [(me|us|someone|anyone) say])
  [the (phrase|word|words)]
kept: >-
  [that] ((do|did) (i|we|you) (have|make|set|create)|have (i|we|you) [got|made|set|created]|(i|we|you) [have] [got|made|set|created]|
  are there|[there] are [still|currently] [set|running|active|enabled|in place|[switched|turned] on]|exist|remain) [up|left|going|running|in place]
  [so far|at the moment|[right] now]
for_now: "(for (now|a while|a bit|the time being|the moment)|until (further notice|i say [so|otherwise])|temporarily)"
once_more: "[again] [now]"
recite: "(list|show [me]|tell me [about]|read [me] [out|back]|name|recite|give me [a list of]|go (through|over)|(run|talk|walk|take) [me] through|remind me [of])"
which: "(the|my|our|your|that|this|a)"
about: "(about|for|on|with|that|which|where|when|involving|to)"
just_made: "[that] (i|we|you) [just] (made|set up|created|added)"
delete: "(delete|remove|cancel|forget [about]|get rid of|scrap|drop|erase|clear|bin|ditch|kill|do away with|take (away|out)|throw (out|away)|discard|wipe|undo)"
suspend: "[temporarily] (pause|suspend|disable|deactivate|(turn|switch|shut) off|stop [running|using]|hold [off [on]]|snooze|mute|freeze|halt)"
restart: "(resume|unpause|enable|re enable|reenable|reactivate|activate|restart|(turn|switch) [back] on|start [running|using|up]|bring back|restore|reinstate|unfreeze|continue|carry on with)"
alter: "(change|edit|update|modify|alter|amend|adjust)"
that_one: "(it|that|this|that one|this one|the {text} one)"
those: "(them [all|both]|(all|both) [of them])"
a_happening: "[*] (opens|closes|home|leaves|leave|finishes|on|off) [*]"
something_timed: "* (when|whenever|every|at) *"
a_habit: >-
  (turning|switching|putting|setting|opening|closing|locking|running|telling|announcing|notifying) *
  (when|whenever|every|at) *
