# Music
play: "(play|start playing|queue up|cue up|stream|spin up|blast)"
put_on: "(put|stick|pop|bung|chuck|throw|whack)"
of: of
no_title: "(<the>|a|an|his|her|their|that|me|us|you|him|them|it|what|how)"
the_work: "(the (film|movie|musical|show)|the #)"
a_service: "(spotify|apple music|amazon music|youtube music|youtube|tidal|deezer|qobuz|audible|tune in|tunein|bbc sounds|soundcloud|pandora|music assistant)"
a_station: "([*] (radio|fm) [*])"
numbered_station: "([_] radio # [_]|_ [_] fm)"
music_word: >-
  (music|song|songs|tunes|playlist|album|podcast|audiobook|soundtrack|radio|fm|station|hits|jazz|classical|rock|pop|blues|reggae|
  country|disco|soul|funk|folk|opera|techno|metal|rap|hip hop|lofi|lo fi|lullabies|lullaby|nursery rhymes|carols|news|
  (white|brown|pink) noise|sounds)
some_music: "([*] <music_word>|[*] (radio|fm) *|[*] (music|song|songs|album|playlist) (by|from|for|to|on|in|called) *|[*] <music_word> (in|on|for|everywhere|upstairs|downstairs) [*])"
a_song: "(the|that|my) _ [_] [_] (song|playlist)"
