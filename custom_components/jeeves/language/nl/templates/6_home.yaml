smart_home.usual_media:
  "(speel|zet|draai) <soft> (<the> (gebruikelijke|favoriete|vaste|gewone) [muziek|afspeellijst|playlist|zender|radio|nummers]|iets wat ik (leuk|mooi) vind) [af|op|aan] [(in|op) {target}]": Speel mijn favoriete muziek
  "(speel|zet|draai) (dezelfde muziek|hetzelfde) [af|op] (als|van) {when}": Speel dezelfde muziek als gisteren
smart_home.as_liked:
  "(zet|maak|doe|stel) {target} [in] zoals <we> (het|m|ze|die) ((graag|meestal|altijd) (heb|hebben|wil)|(fijn|lekker) (vind|vinden))": Zet de desk lamp zoals ik het graag heb
  "(zet|stel) {target} [in] op <the> (gebruikelijke|favoriete|vaste) (stand|temperatuur|helderheid)": Zet de desk lamp op mijn favoriete stand
  "[(zet|maak|doe) {target}] (zoals|net als|hetzelfde als) {when:a_day_past}": Zet de lampen zoals gisteren
  "[(zet|doe) {target}] (zoals (altijd|gewoonlijk)|het gebruikelijke)": Zoals altijd
smart_home.control~:
  "(zet|schakel|verander) {target} [over|om] (op|naar) [de (bron|ingang|stand)] {option} [plus|modus|stand]": Zet de tv op Netflix
  "(zet|doe) {option} [plus] (op|aan) [[op] {target}]": Zet Netflix aan
  "(open|start|kijk|(schakel|ga) [over] naar) {option} [plus] [(op|in) {target}]": Open Netflix op de tv
smart_home.control act.on kind.scene~:
  "(zet|schakel|verander) [de (lampen|lichten|verlichting|sfeer|scène)] [{scene2}] (op|naar) {scene} [modus|stand]": Zet de sfeer op movie night
  "{scene} (modus|stand) [{scene2}]": Movie modus
smart_home.control act.on kind.scene indirect~:
  "[het is] tijd voor {scene}": Tijd voor movie night
smart_home.control act.shuffle:
  "shuffle {title}": Shuffle wat zeemansliederen
smart_home.control act.play:
  "(speel|stream) <soft> {title} [af]": Speel Doe Maar af
# These verbs have other uses.
smart_home.control act.play indirect~:
  "(zet|doe) <soft> {title:some_music} (op|aan) [{target}]": Zet wat jazz op
  "(draai|start|luister naar|schakel [over] naar|stem af op) {title:some_music}": Stem af op Radio 2
  "{title:some_music} (opzetten|aanzetten|draaien|spelen)": Kun je wat jazz opzetten
  "!<no_title> {title} afspelen [{target}]": Stromae afspelen
  "{title:some_music} afspelen [{target}]": Kun je het album Skunk afspelen
  "<we> (wil|willen) [graag] [naar] {title} (horen|luisteren)": Ik wil Stromae horen
  "laat [me] [eens] {title:some_music} horen": Laat eens wat jazz horen
  "{title:numbered_station}": Radio 2
smart_home.control act.play guessed~:
  "zet <soft> !<no_title> {title} op": Zet Stromae op
