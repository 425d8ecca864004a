smart_home.usual_media:
  - "(play|put on|start) [me] [some of] (<the> (usual|favourite|regular|normal) [music|playlist|song|songs|station|radio|tunes]|(something|music|the music|what) i (like|usually (play|listen to))) [(in|on) {target}]"
  - "(play|put on) [the same|what i played|the music] [music] [like|as|from] {when}"
smart_home.as_liked:
  - "(set|make|put|do|turn|adjust|get) {target} [to] (how|the way|as|like) (i|we) (like|prefer|usually have) [it|them]"
  - "(set|make|put|turn) {target} to <the> (usual|favourite|preferred) [level|setting|temperature|brightness]"
  - "(set|make|put|do|turn) {target} [up] (like|as|the same as) {when}"
  - "(the|my) usual [{target}]"
  - "(same as|like) {when:yesterday_like}"
smart_home.choose:
  - "(set|switch|change|put|turn) {target} [source|input|preset|mode|effect] (to|on|into) [the] {option} [mode|preset|input|effect]"
smart_home.announce:
  - "(announce|broadcast|tell (everyone|everybody|the house)) [that] {text}"
# Each has the words of a command, but is never meant as one.
chat.smalltalk:
  - "(cool|chill [out]|shut up|back off|knock it off|lighten up|wait (here|there))"
# Only alone is this a no. Before other words, it negates them.
chat.no:
  - "[<oops>] [<oops>] do not"
