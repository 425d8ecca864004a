# en/pieces/music.yaml explains this file.
play: "(spiel|streame) [mir|uns] <just>"
put_on: "(mach|leg|schalt|stell) [mir|uns] <just>"
no_title: "(<the>|ein|eine|es|mich|uns|dich|ihn|sie|was|wie|nicht|kein)"
the_work: "(dem (film|musical)|den #)"
a_service: "(spotify|apple music|amazon music|youtube music|youtube|tidal|deezer|qobuz|audible|tune in|tunein|soundcloud|music assistant)"
broadcaster: "(wdr|ndr|swr|mdr|hr|br|rbb|bayern|ö|srf|deutschlandfunk|antenne)"
a_station: "([*] (radio|fm|<broadcaster>) [*])"
numbered_station: "(<broadcaster> #|radio # [_]|deutschlandfunk [_])"
music_word: >-
  (musik|lied|lieder|song|songs|playlist|album|podcast|hörbuch|hörspiel|radio|fm|sender|hits|jazz|klassik|rock|pop|blues|reggae|schlager|
  soul|funk|oper|techno|metal|rap|hip hop|lofi|schlaflieder|kinderlieder|weihnachtslieder|nachrichten|rauschen|<broadcaster>)
some_music: "[*] <music_word> [*]"
von: von
by_somebody: "(etwas|was) von *"
