smart_home.usual_media:
  "(play|put on|start) [me] [some of] (<the> (usual|favourite|regular|normal) [music|playlist|song|songs|station|radio|tunes]|(something|music|the music|what) i (like|usually (play|listen to))) [(in|on) {target}]": Play my usual music
  "(play|put on) [the same|what i played|the music] [music] [like|as|from] {when}": Play the same music as yesterday
smart_home.as_liked:
  "(set|make|put|do|turn|adjust|get) {target} [to] (how|the way|as|like) <we> (like|prefer|usually have) [it|them]": Set the desk lamp how I like it
  "(set|make|put|turn) {target} to <the> (usual|favourite|preferred) [level|setting|temperature|brightness]": Set the desk lamp to my usual level
  "[(set|make|put|do|turn) {target} [up]] (like|[the] same as|as) {when:a_day_past}": Set the lights like yesterday
  "(the|my) usual [{target}]": The usual
smart_home.control:
  "(set|switch|change|put|turn) {target} [source|input|preset|mode|effect] (to|on|into) [the] {option} [mode|preset|input|effect]": Switch the TV to Netflix
