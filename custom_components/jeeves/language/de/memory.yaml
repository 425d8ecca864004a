# en/memory.yaml explains this file.
stop: >-
  der die das den dem des ein eine mein unser dein sein seine seinen ihr ihre ihren ich mich mir wir uns du dich dir er sie es ihn ihm man
  diese ist sind bin bist war waren gewesen habe hast hat haben hatte wird werden wurde kann können soll sollte muss müssen darf
  was welche wer wen wem wo wohin wann warum wie zu zum zur von vom in im an am auf bei beim für mit über aus nach als und oder aber also wenn
  dass ob da dort hier nicht kein alle alles wieder noch mal bitte sag weiss weisst merk erinnere gesagt erzählt gerade jetzt nun denn doch
  liegt liegen steht stehen hängt hängen steckt gelegt gestellt getan hingelegt gelassen versteckt aufbewahrt befindet sich lautet heisst heissen
  name namen tag zeit art ding etwas jeeves hey okay will möchte brauche viel viele nächste finde finden gib
  heute gestern vorhin eigentlich wirklich genau immer normalerweise meistens inzwischen mehr schon auch
same:
  mag: [liebling, mogen, liebe, lieben, liebste, gerne, bevorzuge, ubliche]
  musik: [lied, song, hor, playlist, band, radio]
  code: [pin, kombination, geheimzahl, zahlencode]
  mull: [abfall, tonne, mulltonne, mullabfuhr]
  allergisch: [allergie]
  treffe: [getroffe, traf]
  sehe: [gesehe, sah]
  kaufe: [gekauft]
  leihe: [geliehe, verliehe, ausgeliehe]
  parke: [geparkt, parkt]
  wlan: [wifi]
endings: [ung, est, et, er, en, st, e, t]
silent_ending: e
stem_length: 14
owning: [mein]
renewing: [neu, aktuelle]
first_person: [ich, mich, mir, mein]
said_back:
  {ich: du, mich: dich, mir: dir, mein: dein, meine: deine, meinen: deinen, meinem: deinem, meiner: deiner, meines: deines,
   bin: bist, habe: hast, hab: hast, ich mag: du magst, ich will: du willst, ich muss: du musst, ich kann: du kannst, ich darf: du darfst,
   ich war: du warst, ich hatte: du hattest, ich liebe: du liebst, hasse: hasst, bevorzuge: bevorzugst, höre: hörst, trinke: trinkst,
   esse: isst, nehme: nimmst, vertrage: verträgst, parke: parkst, wohne: wohnst, arbeite: arbeitest, brauche: brauchst, schlafe: schläfst,
   gehe: gehst, fahre: fährst, stehe: stehst, ich heiße: du heißt, ich trage: du trägst, ich spiele: du spielst, möchte ich: möchtest du}
said_back_last:
  dass ich:
    {mag: magst, will: willst, muss: musst, kann: kannst, darf: darfst, soll: sollst, war: warst, hatte: hattest, liebe: liebst,
     heiße: heißt, trage: trägst, spiele: spielst, möchte: möchtest, komme: kommst, werde: wirst, losmuss: losmusst}
shapes:
  name:
    - "[dass] {subject} (heißt|heißen) *"
  liking:
    - "(ich|wir) (mag|mögen|liebe|lieben|hasse|hassen) [jetzt] [kein] {subject} [nicht] [mehr]"
    - "dass (ich|wir) [kein] {subject} [nicht] [mehr] (mag|mögen|liebe|lieben|hasse|hassen)"
  place:
    - "dass {subject} <now> <place_word> * <lies>"
    - "{subject} <lies> <now> <place_word> *"
    - "(ich habe|wir haben|dass ich|dass wir) {subject} <place_word> * (gelegt|gestellt|getan|gelassen|versteckt|geparkt|gehängt) [habe|haben]"
    - "{subject} arbeitet <now> (bei|in|im|für) *"
  additive:
    - "* (allergisch|angst|nicht erlaubt|verträgt|vertrage|kommt|kommen|besucht) [*]"
  value:
    - "dass {subject} <now> (<a_number>|<a_value>|_) (ist|sind|lautet)"
    - "<the> {subject} (ist|sind|lautet) *"
    - "{subject:owned} (ist|sind|lautet) *"
    - "{subject} (wurde|hat sich) (auf|zu) * geändert"
one_at_a_time: >-
  [*] (lieblings|geburtstag|nummer|code|kombination|passwort|pin|adresse|größe|schuhgröße|alter|name|netzwerk|farbe|beruf|kennzeichen|limit|budget|
  telefonnummer|handynummer|türcode|schuppencode|garagencode|wlanpasswort|lieblingsessen|
  tag|termin|hochzeitstag|schule|lehrer|lehrerin|chef|chefin|arzt|ärztin|hausarzt|zahnarzt|tierarzt|babysitter|putzfrau|klempner|vermieter) [*]
colour: "(rot|orange|gelb|grün|blau|lila|rosa|braun|schwarz|weiß|grau|silber)"
time: "((um|am|jede|im) (#:#|#th|#|<named_hour>) [uhr]|<weekday>|<weekdays>|<month>|<part>|<parts>)"
amount: "#"
value: "([am|um|jede|im|auf] (<weekday>|<weekdays>|<month>|#:#|#th|#|<named_hour>) [uhr|<measure>]|am <part>|<parts>|ab jetzt|inzwischen|jetzt)"
answers:
  - ["[*] (wo|wohin) *", "* (<place_word>|zu|zum|zur|nach|aus) [*]"]
  - ["(wann|um wie viel uhr|an welche tag) *", "[*] (<a_value>|<part>|<parts>|<relative_day>|<period>|jede|vor|nach) [*]"]
amendments:
  - ["[<it_is>] <now> [am|jede] {new:a_day} [jetzt]", "[*] {old:a_day} [*]"]
  - ["[<it_is>] <now> [am|um|die|der] {new:a_number} [jetzt]", "* {old:a_number} [*]"]
  - ["[<it_is>] <now> {new:a_place} [jetzt]", "* {old:a_place} [<lies>]"]
  - ["*", "* <a_place>"]
  - ["[<it_is>] <now> {new} [jetzt]", "* <be> {old}"]
a_move: "<it_is> (jetzt|nun|inzwischen) <a_place>"
a_change: "(* (jetzt|nun|neu|geändert|inzwischen) [*]|* <be> (<place_word> [*]|<a_number>)|* <a_value> [*])"
whole_fact: "<a_new_fact>"
no_value: "([*] (ich|wir|du|er|sie|es|nicht|bin|<be>|kann|habe|hat) [*]|mein * *)"
secrecy: "[*] (<privately>|<keep_private>|geheimnis|niemandem) [*]"
importance:
  - ["0.7", fact, "[übrigens] (ich|wir) (mag|mögen|liebe|lieben|hasse|hassen|bevorzuge|bevorzugen) *"]
  - ["0.7", fact, "[übrigens] (ich|wir) _ [*] (gerne|am liebsten|lieber) *"]
  - ["0.7", fact, "[übrigens] mein (lieblings _|lieblingsessen|lieblingslied|lieblingsband) (ist|sind) *"]
  - ["0.9", fact, "[übrigens] (ich bin|* ist) [*] allergisch [*]"]
  - ["0.9", fact, "[übrigens] ich vertrage kein *"]
  - ["0.7", fact, "ich bin (vegetarier|vegetarierin|veganer|veganerin|vegan|diabetiker|diabetikerin)"]
  - ["0.8", moment, "((ich|wir) (habe|haben|bin|sind)|(heute|gestern) (habe|haben|bin|sind) (ich|wir)) * (getroffen|gesehen|besucht|angefangen|gekauft|gesprochen|verloren|gefunden|gebucht|kennengelernt|gefüttert|gegeben|gegossen|bezahlt)"]
  - ["0.5", moment, "(ich habe|wir haben) [am] (<weekday>|morgen|nächste <period>) (ein|eine) *"]
  - ["0.5", moment, "mein * (ist|sind|war|hat|wird) *"]
as_command: "(ich|wir) (mag|mögen|bevorzuge|bevorzugen|habe|haben) [<parts>] [am liebsten|gerne] {setting} [<parts>|am <part>]"
taste:
  - "(ich|wir) hör [<parts>|am <part>] (gerne|am liebsten|meistens|immer) {taste} [musik] [<parts>]"
  - "(ich|wir) (mag|mögen|liebe|lieben|bevorzuge) [<parts>] {taste} musik [*]"
  - "* (musik|lieblingsband|band|playlist|lieblingssender|sender) ist {taste}"
