of: van
no_title: "(<the>|een|zijn|haar|hun|dat|die|me|m|ze|wat|hoe|naar|er)"
the_work: "(de (film|musical|serie|jaren))"
a_service: "(spotify|apple music|youtube music|youtube|tidal|deezer|qobuz|storytel|tune in|tunein|soundcloud|music assistant)"
a_station: "([*] (radio|fm|npo|qmusic|studio brussel|klara|mnm) [*])"
numbered_station: "([npo] radio #|_ [_] fm)"
music_word: >-
  (muziek|liedje|liedjes|nummer|nummers|afspeellijst|playlist|album|podcast|luisterboek|radio|fm|zender|hits|jazz|klassiek|rock|pop|
  blues|reggae|disco|soul|funk|opera|techno|metal|rap|hiphop|lofi|slaapliedjes|kinderliedjes|kerstmuziek|kerstliedjes|nieuws|ruis)
some_music: "[*] <music_word> [*]"
