# What people put around a title. Each template that fits, in this order, leaves only its `title`.
# The first section that is named for a kind of media says which kind to search for.
# A `short` title is tried when the whole finds nothing. Each template has an example.
around:
  "{title} instead": Nina Simone instead
  "(um|uh|er|erm|me|us|play) {title}": um, Nina Simone
  "{title} (on|from|in|using|with|through) <a_service>": Nina Simone on Spotify
  "(some|a bit of|a little|any|my|our) !<of> {title}": some bossa nova
artist:
  "[a|the] (songs|song|music|something|anything|stuff|tracks|tunes|hits) (by|from) !<the_work> {title}": something by Nina Simone
  "[the] (artist|band|singer|group) {title}": the band Elbow
album:
  "[the] [whole|new|latest] (album|record) [called] {title}": the album Rumours
  "[the] {title} album": the Rumours album
playlist:
  "[the|a] playlist [called] {title}": the playlist Sunday Morning
  "[the|a] {title} playlist": a road trip playlist
podcast:
  "[the] (latest|newest|new|last|next) episode of {title}": the latest episode of In Our Time
  "[the] podcast [called] {title}": the podcast Serial
  "[the] [latest] {title} podcast": the Serial podcast
audiobook:
  "[the] (audiobook|audio book|book) {title}": the audiobook Matilda
  "[the] {title} (audiobook|audio book)": the Matilda audiobook
radio:
  "[the] [radio] station {title}": the station Jazz FM
  "{title} on the radio": Jazz FM on the radio
  "{title:a_station}": Radio 3
track:
  "the (song|track|tune) [called] {title}": the song Jolene
  "(the|that) {title} song": the hokey cokey song
any:
  "{title} music": classical music
  "{short} by *": Jolene by Dolly Parton
