# The same file in en/ explains the format.
play: "(reproduce|toca) [me|nos]"
put_on: "[me] pon [me|nos]"
no_title: "(<the>|un|una|unos|unas|su|ese|esa|eso|esto|me|nos|le|ello|ellos|que|como|a|en|de|más|menos|otro|otra|todo|todas|todos|nuevo|nueva|modo|#)"
a_service: "(spotify|apple music|amazon music|youtube music|youtube|tidal|deezer|qobuz|audible|tunein|ivoox|soundcloud|music assistant)"
a_station: "([*] (radio|fm|cadena) [*])"
numbered_station: "(radio # [_]|_ [_] fm)"
music_word: >-
  (música|canción|canciones|tema|temas|playlist|lista de reproducción|álbum|disco|podcast|audiolibro|banda sonora|radio|fm|emisora|cadena|
  éxitos|jazz|rock|pop|blues|reggae|reguetón|salsa|cumbia|bachata|flamenco|tango|boleros|rancheras|ópera|rap|nanas|villancicos|noticias|
  ruido blanco|sonidos|algo de)
some_music: "[*] <music_word> [*]"
