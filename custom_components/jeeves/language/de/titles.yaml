# en/titles.yaml explains this file.
around:
  "(äh|ähm|mir|uns|mal|bitte) {title}": äh, Nina Simone
  "{title} (auf|von|bei|über|mit) <a_service>": Nina Simone auf Spotify
  "(etwas|ein bisschen|was|mein|unser) !<von> {title}": etwas Bossa Nova
artist:
  "[ein|eine|die] (lieder|lied|songs|song|musik|etwas|was|irgendwas|titel|hits) von !<the_work> {title}": etwas von Nina Simone
  "[den|die] (künstler|künstlerin|band|sänger|sängerin|gruppe) {title}": die Band Kraftwerk
album:
  "[das] [ganze|neu|neueste] album {title}": das Album Autobahn
playlist:
  "[die|eine] (playlist|wiedergabeliste) {title}": die Playlist Sonntagmorgen
  "[die|eine] {title} (playlist|wiedergabeliste)": die Kochen-Playlist
podcast:
  "[die] (neueste|neu|letzte|nächste) folge (von|vom) {title}": die neueste Folge von Zeitzeichen
  "[den] podcast {title}": den Podcast Zeitzeichen
  "[den] {title} podcast": den Zeitzeichen-Podcast
audiobook:
  "[das] (hörbuch|hörspiel|buch) {title}": das Hörbuch Momo
radio:
  "[den] (sender|radiosender) {title}": den Sender Kulturwelle
  "{title} im radio": Kulturwelle im Radio
  "{title:a_station}": WDR 5
track:
  "(das|den) (lied|song|titel|stück) {title}": das Lied Jolene
any:
  "{title} musik": Tanzmusik
  "{short} von *": Jolene von Dolly Parton
