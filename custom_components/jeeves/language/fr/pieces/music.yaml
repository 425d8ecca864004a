play: "(joue|diffuse|fais (jouer|écouter)) [<me>]"
put_on: "(mets|lance|passe|balance) [<me>]"
no_title: "(<the>|un|son|sa|ses|ça|moi|nous|en|à|sur|dans|tout|tous|plus|moins|que|quoi)"
a_service: "(spotify|deezer|apple music|amazon music|youtube music|youtube|tidal|qobuz|audible|soundcloud|music assistant)"
a_station: "([*] (radio|fm) [*]|france (inter|info|culture|musique|bleu)|fip|rtl|nrj|europe #)"
music_word: >-
  (musique|chanson|chansons|morceau|morceaux|playlist|album|podcast|livre audio|radio|fm|tubes|jazz|classique|rock|pop|blues|reggae|
  disco|soul|funk|opéra|techno|électro|métal|rap|hip hop|variété|berceuse|berceuses|comptine|comptines|bruit blanc|<a_station>)
some_music: "[*] <music_word> [*]"
