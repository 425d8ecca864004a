# See en/titles.yaml.
around:
  "(euh|moi|nous) {title}": euh, Barbara
  "{title} (sur|depuis|avec|via) <a_service>": Barbara sur Deezer
  "(un peu de|du|mon|mes|notre) {title}": de la bossa nova
artist:
  "[un|des|le|les] (chansons|chanson|musique|morceau|morceaux|titres|tubes|quelque chose) de {title}": une chanson de Barbara
  "[le] (artiste|groupe|chanteur|chanteuse) {title}": le groupe Téléphone
album:
  "[le] [dernier|nouvel] (album|disque) [de] {title}": l'album Racine carrée
playlist:
  "[le|un] (playlist|liste de lecture) {title}": la playlist Dimanche
podcast:
  "[le] (dernier|nouvel|prochain) épisode de {title}": le dernier épisode de Transfert
  "[le] podcast {title}": le podcast Transfert
audiobook:
  "[le] livre [audio] {title}": le livre audio Matilda
radio:
  "(le radio|[le] station [de radio]) {title}": la station Jazz Radio
  "{title} à la radio": FIP à la radio
  "{title:a_station}": France Inter
track:
  "le (chanson|morceau|titre) {title}": la chanson Göttingen
any:
  "musique {title}": musique classique
  "{short} (de|par) *": Göttingen de Barbara
