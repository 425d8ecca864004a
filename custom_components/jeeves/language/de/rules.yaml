# en/rules.yaml explains this file.
words:
  rule: ["[erstelle|mach|leg|richt|ich (möchte|will|brauche)] [mir] ([eine] neu|eine) (regel|automation|automatisierung|routine) [an|ein]"]
  link: [dass, sodass, die, damit, und zwar, dann]
  standing: [immer, ab (jetzt|sofort), von (jetzt|nun) an, in zukunft, künftig, zukünftig, automatisch, grundsätzlich, jede mal, dauerhaft, stets]
  standing.once trigger: ["[das|beim] nächste mal wenn"]
  standing.once: [nur (einmal|diese mal|diesmal), einmalig, diesmal, "[das|beim] nächste mal"]
  standing trigger: ["(immer|jede mal) [dann] wenn", wann immer]
  trigger: [in dem moment (wo|in dem), bei]
  if: [solange, während, "[aber|und] nur (wenn|solange)", aber nur]
  if.not: [es sei denn, (außer|aber nicht) (wenn|solange), aber nicht, außer]
  filler: [da, aber, bereits, ppm, wieder, ganz, es, sich, gerade]
  be: [hat, haben, habe, gibt, herrscht, war, gewesen ist]
  be happens.not: [bleibt, bleiben, gelassen wird, steht, stehen]
  happens: [wird, werden, wurde, worden ist, geht, gehen, meldet, anzeigt, zeigt, schaltet]
  lasting: ["[für|seit] (mehr als|länger als|über|mindestens)", seit]
  state.open happens: [aufgeht, aufgehen, öffnet, aufmacht, (geöffnet|aufgemacht) (wird|werden|wurde)]
  state.closed happens: [zugeht, zugehen, schließt, zumacht, (geschlossen|zugemacht) (wird|werden|wurde)]
  state.locked happens: [abschließt, abschließe]
  state.unlocked happens: [aufschließt, aufschließe]
  act.on happens: [angeht, angehen, anspringt, einschaltet, anschaltet, anmacht, anmache, einschalte, angemacht wird]
  act.off happens: [ausgeht, ausgehen, ausschaltet, abschaltet, ausmacht, ausmache, ausschalte, ausgemacht wird]
  act.start happens: [startet, beginnt, anfängt, losfährt, losgeht, gestartet wird]
  act.pause happens: [pausiert wird]
  state.sounding happens: [losgeht, anschlägt, anschlagen, alarm (schlägt|gibt), piept]
  state.on happens: [erkennt, registriert, bemerkt, erkennen, auslöst, (erkannt|ausgelöst|gedrückt|registriert) wird, klingelt, läutet, drückt]
  state.on kind.motion happens: ["[etwas|jemand] bewegt", vorbeigeht]
  state.playing happens: [zu spiel (beginnt|anfängt), abspielt]
  state.docked happens: [andockt]
  state.finished happens: ["(fertig|durch|durchgelaufen|beendet) [ist|sind|wird]", endet, aufhört, stoppt]
  state.changed happens: [ändert, sich ändere, (geöffnet oder geschlossen|geändert) wird, auf oder zugeht]
  state.raining: [regnet]
  state.raining happens: [zu regnen (anfängt|beginnt), (anfängt|beginnt) zu regnen, regen]
  state.low happens: [(leer|schwach) wird, zur neige geht]
  crossing.above happens: [steigt, steigen, ansteigt, klettert, übersteigt, überschreitet]
  crossing.below happens: [fällt, fallen, sinkt, sinken, absinkt, abfällt, unterschreitet]
  crossing happens: [erreicht, erreichen]
  anyone: [eine person, eine von uns, wer]
  anyone negation: ["niemand [mehr]", "kein [von uns] [mehr]"]
  anyone.everybody: ["(der|die) letzte [person]", "[wir] alle", wir beide, die ganze familie]
  anyone.household: [wir, "(der|die) erste [person]"]
  state.home: [zu hause, im haus, da, zurück, anwesend]
  state.home happens:
    - (nach hause|heim|zurück) (komme|kommt|kommen)
    - (heimkomme|heimkommt|heimkommen|zurückkomme|zurückkommt|[zu hause] (ankomme|ankommt|ankommen))
  state.away: [weg, unterwegs, außer haus, abwesend, aus dem haus]
  state.away happens:
    - (das haus|die wohnung) (verlasse|verlässt|verlassen [hat|haben])
    - (weggehe|weggeht|weggehen|losfahre|gehe|gegangen (ist|sind)|aus dem haus (gehe|geht|gehen))
  state.occupied: [besetzt, belegt]
  state.occupied happens: [betritt, betrete, "betreten [wird]", reinkommt, reinkomme, hereinkommt, kommt, komme]
  state.empty: [leer, frei, unbesetzt]
  state.empty happens: [verlässt, verlasse, verlassen wird, (leer|frei) wird]
  state.asleep happens: [einschläft, einschlafe, schläft, schlafe, eingeschlafen (ist|bin), (in das bett|schlafen) (gehe|geht|gehen)]
  state.awake happens: [aufwacht, aufwache, aufsteht, aufstehe, "wach [wird|werde]"]
  sun.sunset: ["[bei|zum] sonnenuntergang", die sonne untergeht, "[es] [draußen] dunkel wird", "[bei] (einbruch der dunkelheit|dämmerung)"]
  sun.sunrise: ["[bei|zum] sonnenaufgang", die sonne aufgeht, "[es] [draußen] hell wird", "[bei] tagesanbruch"]
  daylight.no: ["[draußen] dunkel", bei (dunkelheit|nacht), im dunkeln, nachts, in der nacht, nach einbruch der dunkelheit]
  daylight.yes: ["[draußen] hell", tagsüber, bei (tag|tageslicht), am tag]
  bound.after: [nach, zwischen, ab, von, später als]
  bound.before: [vor, früher als]
  bound.until: [bis]
  crossing.above minus: [über minus]
  crossing.below minus: [unter minus]
  ensure: [soll, sollen, muss, müssen]
  days.56: [am wochenende, wochenende]
  days.01234: [unter der woche]
messages:
  rules.tell:
    "[dann] (benachrichtige|informiere|warne|alarmiere|erinnere) (mich|{person}) <just> [[daran] {text:that_clause}]": benachrichtige mich
    "[dann] (sag|gib) [mir|{person}] <just> bescheid [{text}]": sag mir Bescheid
    "[dann] (sag|schreib|melde) [es] (mir|{person}) [{text}]": sag Robin das Essen ist fertig
    "[dann] (schick|sende|gib) [mir|{person}] <just> eine (nachricht|benachrichtigung|mitteilung|warnung|meldung|hinweis) [auf das handy] [{text}]": schick mir eine Nachricht
    "[ich (möchte|will)|(möchte|will) ich] (es wissen|(benachrichtigt|informiert|gewarnt) werden)": ich möchte benachrichtigt werden
    "(mir|{person}) (bescheid|{text}) (sag|geben)": mir Bescheid sagen
    "(mich|{person}) (benachrichtige|informiere|warnen)": mich benachrichtigen
  rules.tell about.everybody:
    "((alle|uns) (bescheid (sag|geben)|benachrichtige)|{text} durchsagen)": Essen ist fertig durchsagen
    "[dann] ((benachrichtige|informiere|warne) (uns|alle)|(sag|gib) (uns|alle) bescheid|sag es (alle|durch)|mach eine durchsage)": sag allen Bescheid
    "[dann] (sag (uns|alle|durch) [bescheid]|verkünde|mach eine durchsage|sag) {text}": sag willkommen zu Hause
requests:
  rules.teach_phrase:
    "<whenever> [das wort] {text} <say> [dann] {meaning}": "Wenn ich gemütlich sage, mach die Floor Lamp an"
    "<whenever> <say> {both}": "Wenn ich sage gemütlich, mach die Floor Lamp an"
    "{meaning} <whenever> [das wort] {text} <say>": "Mach die Floor Lamp an, wenn ich gemütlich sage"
    "[ab jetzt|merk dir] [das wort] {text} (bedeutet|heißt|steht für) [ab jetzt] {meaning}": Gemütlich bedeutet Floor Lamp an
    "ab (jetzt|sofort) (bedeutet|heißt) {both}": Ab jetzt bedeutet gemütlich mach die Floor Lamp an
  rules.teach_name:
    "(benenne|benenn) {target} [um] in {text} [um]": Benenne die Floor Lamp in Fluter um
    "nenn <just> {target} (ab (jetzt|sofort)|künftig|auch) {text}": Nenn die Floor Lamp ab jetzt Fluter
    "(nenn <just>|(ich nenn|wir nenn)) !<to_us> {named}": Nenn die Floor Lamp Fluter
    "{target} heißt (auch|jetzt|ab (jetzt|sofort)) {text}": Die Floor Lamp heißt auch Fluter
    "gib {target} den (namen|spitznamen) {text}": Gib der Floor Lamp den Namen Fluter
  rules.list_taught:
    "(was|welche <taught>) (habe ich|haben wir) dir [alles] beigebracht": Was habe ich dir beigebracht
    "(welche|wie viele) <taught> (kennst du|hast du gelernt|habe ich|gibt es)": Welche Begriffe kennst du
    "<recite> [alle] <the> <taught> [vor|auf]": Zeig mir meine Begriffe
  rules.list_taught~:
    "was (bedeutet|heißt) {text}": Was bedeutet gemütlich
  rules.list:
    "(welche|wie viele|was für) <rules> [<kept>] [(für|zu|zum|zur|mit|über) {text}]": Welche Regeln habe ich
    "(<recite>|was sind) [alle] [<the>] <rules> [(für|zu|zum|zur|mit|über) {text}] [vor|auf|an]": Zeig mir meine Regeln
    "(gibt es|habe ich|haben wir) [eine|irgendwelche] (<rules>|<rule>) [(für|zu|zum|zur|mit) {text}]": Gibt es eine Regel für das Gartenlicht
    "was (passiert|machst du) wenn {text:a_happening}": "Was passiert, wenn das Fenster aufgeht"
  rules.delete all:
    "<delete> (alle [<the>]|<the>|beide) [{text}] <rules>": Lösch alle meine Regeln
    "alle <rules> (lösch|entferne)": Alle Regeln löschen
  rules.delete:
    "<delete> [<which>] [{text}] (<rule>|<a_teaching>) [wieder]": Lösch die Fensterregel
    "<delete> [<which>] (<rule>|<rules>) <about> {text}": Lösch die Regel für das Gartenlicht
    "<delete> [<which>] <a_teaching> {text}": Vergiss den Begriff gemütlich
    "[<which>] ([{text}] <rule>|<rule> <about> {text2}) (lösch|entferne)": Die Fensterregel löschen
    "(ich brauche|wir brauchen) <which> ([{text}] <rule>|<rule> <about> {text2}) nicht mehr": Ich brauche die Fensterregel nicht mehr
  rules.delete~:
    "(vergiss|verlerne) [was] {text} [bedeutet|heißt|wieder]": Vergiss gemütlich
  rules.pause all:
    "<suspend> (alle [<the>]|<the>|beide) [{text}] <rules>": Pausiere alle Regeln
    "[schalt] alle [<the>] <rules> (aus [schalt]|pausiere|deaktiviere)": Alle Regeln ausschalten
  rules.pause:
    "<suspend> [<which>] [{text}] <rule> [vorerst|erst mal]": Pausiere die Fensterregel
    "<suspend> [<which>] (<rule>|<rules>) <about> {text}": Deaktiviere die Regel für das Gartenlicht
    "[schalt|mach|setz] [<which>] ([{text}] <rule>|(<rule>|<rules>) <about> {text2}) ((aus|ab) [schalt|setz]|pausiere|deaktiviere)": Schalte die Fensterregel aus
  rules.resume all:
    "<restart> (alle [<the>]|<the>|beide) [{text}] <rules> [wieder]": Aktiviere alle Regeln wieder
    "[schalt|mach|setz] (alle [<the>]|<the>) <rules> [wieder] ((an|ein|fort) [schalt|setz]|aktiviere)": Schalte meine Regeln wieder ein
  rules.resume:
    "<restart> [<which>] [{text}] <rule> [wieder]": Aktiviere die Fensterregel wieder
    "<restart> [<which>] (<rule>|<rules>) <about> {text} [wieder]": Aktiviere die Regel für das Gartenlicht
    "[schalt|mach|setz] [<which>] ([{text}] <rule>|(<rule>|<rules>) <about> {text2}) [wieder] ((an|ein|fort) [schalt|setz]|aktiviere)": Schalte die Fensterregel wieder ein
  rules.change:
    "<alter> [<which>] <rule> <about> {text} (auf|zu) {change}": Ändere die Regel mit dem Fenster auf zehn Minuten
    "<alter> [<which>] [{text}] <rule> [[auf|zu|in] {change}]": Ändere die Fensterregel auf zehn Minuten
  rules.delete ref:
    "<delete> <that_one> [wieder]": Lösch die zweite
  rules.delete ref all:
    "<delete> <those>": Lösch sie alle
  rules.pause ref all:
    "<suspend> <those>": Pausiere beide
  rules.resume ref all:
    "<restart> <those> [wieder]": Aktiviere sie alle
  rules.pause ref:
    "<suspend> <that_one>": Pausiere sie
  rules.resume ref:
    "<restart> <that_one> [wieder]": Aktiviere sie wieder
  rules.change ref:
    "(ändere <that_one> (auf|zu)|mach daraus) {change}": Mach daraus zehn Minuten
