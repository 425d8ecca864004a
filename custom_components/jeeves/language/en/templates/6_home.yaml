smart_home.usual_media:
  "(play|put on|start) [me] [some of] (<the> (usual|favourite|regular|normal) [music|playlist|song|songs|station|radio|tunes]|(something|music|the music|what) i (like|usually (play|listen to))) [(in|on) {target}]": Play my usual music
  "(play|put on) (the same|what i played|the music) [music] [like|as|from] {when}": Play the same music as yesterday
smart_home.as_liked:
  "(set|make|put|do|turn|adjust|get) {target} [to] (how|the way|as|like) <we> (like|prefer|usually have) [it|them]": Set the desk lamp how I like it
  "(set|make|put|turn) {target} to <the> (usual|favourite|preferred) [level|setting|temperature|brightness]": Set the desk lamp to my usual level
  "[(set|make|put|do|turn) {target} [up]] (like|[the] same as|as) {when:a_day_past}": Set the lights like yesterday
  "(the|my) usual [{target}]": The usual
smart_home.control~:
  "(set|switch|change|put|turn) {target} [source|input|preset|mode|effect] [over] (to|on|into) [the] {option} [plus|mode|preset|input|effect]": Switch the TV to Netflix
  "(<put_on>|turn|switch) {option} [plus] on [{target}]": Put Netflix on
  "(<put_on> on|turn on|open|launch|(pull|bring|load|fire) up|start|watch|(switch|change|go|flip) [over|back] to) [the] {option} [plus|app|input] [(on|in) {target}]": Open Netflix on the TV
smart_home.control act.on kind.scene~:
  "(set|change|switch|put|turn) [the (lights|lighting|mood|scene)] [{scene2}] (to|on|into) {scene} [mode]": Set the mood to movie night
  "(do|use|try|pick|select|load|give (me|us)|(go|change|switch) [back] to) {scene} scene [{scene2}]": Do the movie scene
  "{scene} mode [{scene2}]": Movie mode
smart_home.control act.on kind.scene indirect~:
  "it is {scene:a_time_of_day}": It's bedtime
  "it is {scene} time": It's movie time
  "[it is] time for {scene}": Time for a movie
smart_home.control act.shuffle:
  "(shuffle|shuffle play) {title}": Shuffle some sea shanties
smart_home.control act.play:
  "<play> {title}": Play Love Me Do
# These verbs have other uses.
smart_home.control act.play indirect~:
  "(<put_on> on|turn on|switch (on|to)|change to|tune (in to|into|to)|start|listen to|hear|catch up on) {title:some_music}": Tune in to Radio 3
  "(<put_on>|turn|switch|get) {title:some_music} (on|going|playing) [{target}]": Put some jazz on
  "(<put_on> on|listen to|hear) !<no_title> {title}": Put on Nina Simone
  "<put_on> some {title} on [{target}]": Stick some Abba on
  "(<we> (want|would like)|(can|could) <we> have) {title:a_song}": I want the hokey cokey song
  "(<we> (want|would like|fancy)|(can|could) <we> have|let us have|how about) some {title:some_music}": Let's have some jazz
  "((i am|we are) in the mood for|<we> feel like) {title:some_music}": I feel like some reggae
  "<put_on> !<no_title> {title} on {target}": Put Abba on in the kitchen
  "{title:numbered_station}": Radio 3
smart_home.control act.play guessed~:
  "(<put_on>|(can|could) <we> have|let us have) !<no_title> {title} on": Put Abba on
