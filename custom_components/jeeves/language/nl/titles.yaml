around:
  "(eh|euh|uh|ehm|me|voor me) {title}": eh, Wende
  "{title} (op|via|van|met) <a_service>": Wende op Spotify
  "(wat|een beetje|een stukje|mijn|onze) !<of> {title}": wat bossa nova
artist:
  "[een|de] (nummers|nummer|liedjes|liedje|muziek|iets|hits) van !<the_work> {title}": iets van Doe Maar
  "[de] (artiest|band|zanger|zangeres|groep) {title}": de band Bazart
album:
  "[het|de] [hele|nieuwe|nieuwste] (album|plaat|cd) {title}": het album Skunk
playlist:
  "[de|een] (afspeellijst|playlist) {title}": de afspeellijst Zondagochtend
  "[de|een] {title} (afspeellijst|playlist)": de vakantie playlist
podcast:
  "[de] (laatste|nieuwste|nieuwe|volgende) aflevering van {title}": de nieuwste aflevering van De Dag
  "[de] podcast {title}": de podcast Nerdland
  "[de] {title} podcast": de Nerdland podcast
audiobook:
  "[het] (luisterboek|audioboek|boek) {title}": het luisterboek Pluk van de Petteflet
radio:
  "[de] (zender|radiozender) {title}": de zender Klara
  "{title} op de radio": Klara op de radio
  "{title:a_station}": Radio 2
track:
  "het (nummer|liedje|lied) {title}": het nummer Zoutelande
any:
  "{title} muziek": klassieke muziek
  "{short} van *": Zoutelande van Bløf
