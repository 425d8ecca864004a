# The same file in en/ explains the format.
around:
  "(eh|em|me|nos) {title}": eh, Mercedes Sosa
  "{title} (en|de|desde|con|por) <a_service>": Mercedes Sosa en Spotify
  "(un poco de|mi|mis) {title}": un poco de salsa
artist:
  "[la|una|unas|las] (canciones|música|temas|éxitos) de {title}": canciones de Mercedes Sosa
  "[el|la|a el|a la] (artista|grupo|banda|cantante) {title}": el grupo Maná
album:
  "[el] [último|nuevo] (álbum|disco) [de|llamado] {title}": el disco Clandestino
playlist:
  "[la|una] (playlist|lista [de reproducción]) [de|llamada] {title}": la lista de reproducción Domingo
podcast:
  "[el] (último|nuevo|siguiente) (episodio|capítulo) de {title}": el último episodio de Radio Ambulante
  "[el|un] podcast [de|llamado] {title}": el podcast Radio Ambulante
audiobook:
  "[el] (audiolibro|libro) [de] {title}": el audiolibro Matilda
radio:
  "[la] (emisora|estación [de radio]) {title}": la emisora Los 40
  "{title} en la radio": Los 40 en la radio
  "[la] {title:a_station}": Radio 3
track:
  "(la canción|el tema) [de|llamada] {title}": la canción Gracias a la vida
any:
  "(música|algo de) {title}": música clásica
  "{short} de *": Alfonsina de Mercedes Sosa
