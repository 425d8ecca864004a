# en/templates/6_home.yaml explains this file.
smart_home.usual_media:
  "<play> (<the> (übliche [musik|playlist|sender]|lieblings (musik|playlist|radio)|lieblingslied|lieblingssender|lieblingslieder)|(etwas|was|musik) (das|was|die) (ich mag|mir gefällt)|was ich (sonst|immer) hör) [(in|im|auf) {target}] [ab]": Spiel meine Lieblingsmusik
  "<play> (dasselbe|das gleiche|die (gleiche|selbe) musik|die musik) (wie|von) {when}": Spiel die gleiche Musik wie gestern
smart_home.as_liked:
  "(stell|mach|setz) <just> {target} [so] [ein] wie (ich|wir) (es|sie|ihn) (mag|mögen|gerne (habe|haben)) [ein]": "Stell die Desk Lamp so ein, wie ich sie mag"
  "(stell|mach|setz) <just> {target} ([so] wie (immer|üblich|sonst|gewohnt)|auf <the> übliche [stufe|helligkeit|temperatur|wert]) [ein]": Mach die Desk Lamp wie immer
  "[(stell|mach|setz) <just> {target}] [so|genauso] wie {when:a_day_past} [ein]": Mach das Licht wie gestern
  "([das] übliche|wie immer)": Das Übliche
smart_home.control~:
  "(stell|schalt|wechsle|setz) <just> {target} [um] (auf|zu|zum|in) [den|die] [quelle|eingang|modus|programm|effekt] {option} [modus] [um]": Schalte den Fernseher auf Netflix
  "{target} auf {option} [modus] [[um] (stell|schalt)]": Fernseher auf Netflix
  "(mach|schalt) <just> {option} [(auf|am|im|in) {target}] (an|ein)": Mach Netflix an
  "(öffne|starte|(wechsle|schalt [um]) (zu|auf)) [die app] {option} [app] [(auf|am|im|in) {target}] [um]": Öffne Netflix auf dem Fernseher
smart_home.control act.on kind.scene~:
  "(stell|schalt|wechsle|setz) [das licht|die (beleuchtung|stimmung|szene)] [{scene2}] (auf|zu|zur|in den) {scene} [modus] [um]": Stell die Stimmung auf Movie Night
  "{scene} modus [{scene2}] [an|aktiviere]": Movie-Modus
smart_home.control act.on kind.scene indirect~:
  "[es ist] zeit für {scene}": Zeit für Movie Night
smart_home.control act.shuffle:
  "(shuffle|mische) {title}": Mische Seemannslieder
smart_home.control act.play:
  "mach <just> {title:by_somebody} an": Mach etwas von Abba an
  "<play> {title} ab": Spiel Atemlos ab
  "<play> {title}": Spiel Atemlos
  "!<not_a_thing> {title} ab spiel": Atemlos abspielen
# These verbs have other uses.
smart_home.control act.play indirect~:
  "<put_on> {title:some_music} (an|ein|auf)": Mach Jazz an
  "(starte|(schalt|wechsle) [um] (auf|zu)) {title:some_music} [um]": Wechsle zu WDR 5
  "leg <just> !<no_title> {title} auf": Leg Nina Simone auf
  "ich (möchte|will|würde gerne) [jetzt|gerne] {title} hör": Ich möchte Nina Simone hören
  "!<not_a_thing> {title:some_music} (spiel|hör|an mach)": Kannst du Jazz spielen
  "(kannst|könntest|würdest) du [mir|uns] <just> {title} spiel": Kannst du Nina Simone spielen
  "{title:numbered_station}": WDR 5
smart_home.control act.play guessed~:
  "(leg|wirf) <just> !<no_title> {title} (ein|an)": Wirf Abba an
