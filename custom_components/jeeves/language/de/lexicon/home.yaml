# en/lexicon/home.yaml explains this file.
# A separable verb is read as two words, so "ausschalten" is "aus schalt".
verb: [mach, schalt, stell, setz, dreh, fahr, zieh, knips, bring, ändere, verändere, wechsle, regle, regel, regeln, reguliere, tu, schick, pack,
       färbe, färb, stell ... (ein|um), (ein|um) stell, um schalt, schalt um, pass ... an, passe ... an, anpassen, justiere,
   reguliere ... ein]
verb.get: [hol]
request verb: [(machst|schaltest|stellst|drehst|fährst) du, warum (machst|schaltest) du nicht]
verb~: [machst, schaltest, stellst, drehst, fährst, leg, plan, programmiere]
verb.tilt prop.tilt: [kipp, neige, neigen]
request act.open: [öffnest du]
request act.close: [schließt du]
request act.start: [startest du]
request act.stop: [stoppst du]
request act.lock: [verriegelst du, schließt du ... ab]
request act.unlock: [entriegelst du, schließt du ... auf]
request act.pause: [pausierst du]
request dir.down prop.brightness: [dimmst du, "(kann|könnte) es [hier] [etwas|ein bisschen] dunkler sein",
   ich (bevorzuge|hätte lieber) weniger licht]
# "Ich möchte es ausgeschaltet haben"
# "Es anzumachen" asks for nothing by itself, and so waits for a request as a participle does.
participle: ["zu [<plain_verb>]"]
participle~: [geschaltet, gestellt, gemacht werden]
act.on participle~: [eingeschaltet, angeschaltet, angestellt, aktiviert, beleuchtet, erleuchtet, anmachst, einschaltest, anschaltest]
act.off participle~: [ausgeschaltet, abgeschaltet, abgestellt, deaktiviert, ausmachst, ausschaltest, abschaltest]
act.open participle~: [geöffnet]
act.close participle~: [geschlossen]
act.lock participle~: [abgeschlossen, verriegelt]
act.start participle~: [gestartet]
dir.down prop.brightness participle~: [gedimmt, abgedunkelt, verdunkelt, dimmst]
ensure: ["(sorg|sorge|sorgen sie) [bitte] dafür [dass]", "stell [bitte] sicher [dass]", sieh zu dass]
ensure~: [soll, sollen, muss, müssen]
ensure indirect~: [kann, können, sollte, sollten]
keep~: [lass, bleibt, bleiben, (soll|sollen|kann|muss) ... bleiben, halte]
act.off indirect:
  - (schluss|genug) mit
  - (ich brauche|wir brauchen) ... nicht
  - ich bin fertig mit
act.off kind.light indirect:
  - (ich (brauche|will|möchte)|wir brauchen) kein (licht|beleuchtung|lichter) [mehr]
  - kein (licht|beleuchtung|lichter) mehr
  - (licht|lichter) weg
  - (ohne|kein) (licht|beleuchtung) bitte
act.on kind.coffee:
  - (mach|koch) [mir|uns] [bitte|mal] [ein|eine|mein|etwas|eine tasse] (kaffee|espresso|cappuccino)
  - (brüh|brühe|bereite) [mir|uns] [eine|mein] (kaffee|espresso|cappuccino)
  - (kaffee|espresso) (mach|koch|aufsetzen)
request kind.light~: [(etwas|ein bisschen) licht, es werde licht]
request dir.up prop.brightness: ["(kann|könnte) es [hier] [etwas|ein bisschen] heller sein", ich (bevorzuge|hätte lieber) mehr licht]
act.on kind.light: ["mach [mal|bitte|mir|uns] licht", licht mach]
act.on kind.fan: [lüft, durchlüften]
act.on: [an, ein, aktiviere, (schmeiß|schmeiss|wirf) ... an, anwerfen, anschmeißen, in betrieb, zünde ... an, an zünde, entzünde]
act.on prop.brightness: [beleuchte, erleuchte, illuminiere, ausleuchten]
act.on participle: [angehen, angeht]
act.on~: [starte]
act.on verb: [lass ... angehen]
act.off:
  [aus, deaktiviere, (schalt|stell|dreh) ... ab, ab (schalt|stell|dreh), (auf|in den) standby, vom strom, (schalt|stell|dreh) ab]
act.off kind.light: [(licht|lichter|lampen|lampe|beleuchtung) lösch, "mach es [ganz] dunkel"]
act.off participle: [ausgehen, ausgeht, erlöschen]
act.off~: [lösch, aus lösch, lösch ... aus, stopp, beende]
act.off verb: [lass ... ausgehen]
act.toggle: [schalt ... um, um schalt, toggle]
act.open: [öffne, auf, offen]
act.close: [schließ, zu, zu zieh]
act.open kind.blind: ["lass [die|etwas|das] (sonne|tageslicht) rein", lass (etwas|das) licht rein]
act.close kind.blind: [sperr die sonne aus]
act.extend: [fahr ... (aus|raus), aus fahr, rausfahren, ausrollen]
act.extend~: [raus]
act.retract: [fahr ... (ein|rein), ein fahr, reinfahren, einrollen, hol ... rein]
act.retract~: [rein]
act.lock: [verriegle, verschließe, verschließ, verschließen, versperre, (schließ|sperr) ... (ab|zu), ab (schließ|sperr), sichere]
act.lock~: [sperr, schließ]
act.lock participle: [ab zu (schließ|sperr)]
act.unlock participle: [auf zu (schließ|sperr)]
act.lock all: [schließ (alles|überall) ab, (alles|überall) ab schließ]
act.unlock: [entriegle, entsperre, entsperr, entsperren, (schließ|sperr) ... auf, auf (schließ|sperr)]
act.start: [starte, start, beginne, los, loslegen, loslegt, (führ|führe) ... aus, ausführen, fang ... an, anfangen, leg los, schick ... los]
kind.sprinkler act.start:
  - (giess|bewässere|wässere|sprenge) (den|die) (rasen|garten|pflanzen|blumen|beete)
  - "[den|die] (rasen|garten|pflanzen|blumen|beete) (giess|bewässere|wässern|sprengen)"
kind.sprinkler act.stop: [hör auf zu (giess|bewässere)]
act.press: [drück, betätige, betätigen]
act.stop: [stopp, stop, beende, hör ... auf, aufhören]
act.stop~: [(halt|halte|halten sie) ... an, anhalten]
act.pause: [(halt|halte|halten sie) ... an, anhalten, pause, pausiere, unterbrich, unterbrechen, auf pause]
act.play: [spiel, play, weiter, (spiel|mach) ... weiter, weiter (spiel|mach), setz ... fort, fort setz, fahr ... fort, spiel ... ab, ab spiel,
           lass ... weiterlaufen, weiterlaufen, spiel (etwas|was|irgendwas)]
act.next:
  [nächste, überspring, skip, skippe, (spring|springe|weiter|wechsle) zum nächste, "(ein|eine|eins) [lied|titel|song] (weiter|vor)",
   (ein|eine) andere (lied|song|titel)]
act.previous:
  [vorherige, vorige, "(ein|eine|eins) [lied|titel|song] zurück", "(zurück|spring [zurück]|geh zurück) zum (letzte|vorherige|vorige)",
   spiel (das|den) letzte, (lied|song|titel) (davor|zurück)]
act.mute: [stumm, auf stumm, lautlos, mute, "[den] ton (aus|ab|weg)", "stummschaltung [an|ein]", ton ... aus]
act.unmute: ["[den] ton [wieder] (an|ein)", ton ... (an|ein), stummschaltung (aus|aufheben|beende|deaktiviere), (hebe|heb) die stummschaltung ... auf,
             wieder laut, unmute]
act.clean kind.vacuum:
  - (saug|staubsaugen|staubsauge|durchsaugen|wische|wischen|putz|reinige|reinigen)
  - (starte|beginne) [die|mit der|mit dem] [haus] (reinigung|säuberung|saug|hausreinigung)
  - "[die] (reinigung|hausreinigung) (starte|beginne)"
  - fang [an] mit (der|dem) (reinigung|hausreinigung|saug|putz) [an]
  - mach ... sauber
  - sauber mach
  - lass ... (saug|putz|wischen|reinigen)
act.clean~: [saug, putz, reinigung, an die arbeit, "(eine|seine) runde [dreh]"]
act.play kind.vacuum: [(saug|putz) weiter, weitersaugen]
act.pause kind.vacuum: [pausiere (die reinigung|das saug), reinigung pausiere]
act.stop kind.vacuum: [(stopp|beende) (die reinigung|das saug), reinigung (stopp|beende|abbrechen), hör auf zu (saug|putz)]
act.start kind.mower: ["mäh [den rasen|das gras]", "[den] rasen mäh", rasenmähen, lass ... mäh]
act.stop kind.mower: [hör auf zu mäh]
act.dock:
  - "[zurück] (zur|in die|auf die|an die|zu seiner|in seine) (station|ladestation|basis|basisstation|dockingstation) [zurück|zurückkehren]"
  - ([zurück] nach hause|andocken|aufladen|parken|parke|zum (laden|aufladen)|zurückschicken|zurückkehren|heim)
act.dock~: [(schick|ruf|rufe) ... zurück]
act.dock kind.vacuum: [schick den (staubsauger|sauger|saugroboter|roboter) zurück]
act.dock ref: [schick ihn (zurück|heim|nach hause)]
act.locate: [finde, finden, such, orte]
act.arm: [scharf]
act.disarm: [unscharf, entschärfe, entschärfen]
act.oscillate: [schwenken, schwenke, oszillieren, oszillation, schwenkfunktion]
dir.up: [hoch, rauf, höher, mehr, erhöh, steigere, nach oben, dreh ... auf, auf dreh, (heb|hebe) ... an, an heben, lass ... (hoch|rauf), verstärke,
   intensiviere, intensiver, kräftiger, vergrößere, aufwärts, dreh auf]
dir.down:
  [runter, niedriger, tiefer, weniger, verringere, reduziere, senk, vermindere, drossle, drosseln, nach unten, senk ... ab, ab senk,
   lass ... runter, runter lass, dreh ... zurück, zurück dreh, mindere, mildere, verkleinere, geringer, schwäche ... ab, ab schwäche,
   schwäche, weniger (intensiv|stark), abwärts, (nimm|fahr) ... zurück, dreh zurück]
dir.up prop.brightness: [heller, erhell, auf hellen, (hell|helle) ... auf, mehr (licht|lichter|helligkeit), weniger dunkel, dimm ... (hoch|rauf), hoch dimm,
   greller, strahlender, leuchtender, lass ... heller, heller (leuchten|scheinen|strahlen), mehr beleuchtung,
   weniger (gedimmt|schummrig|düster)]
dir.down prop.brightness:
  [dimm, dunkler, verdunkle, ab dunkeln, (dunkle|dunkel) ... ab, weniger (licht|hell|grell), "nicht [ganz] so (hell|grell)", dämpfe,
   gedämpft, gedämpftes licht, schummrig, schummriger, dimm ... ab, ab dimm, sanfter, weicher, dezenter, matter, gedämpfter, gedimmter,
   düsterer, blende ... ab, ab blende, verdüstere, weniger (beleuchtung|leuchtend|strahlend), (sanftes|weiches|dezentes|gedimmtes) licht]
dir.up prop.volume: [lauter]
dir.down prop.volume: [leiser, leise, weniger laut, "nicht [ganz] so laut"]
dir.down degree.0.5: [noch (etwas|ein bisschen) weiter runter]
dir.up prop.temperature: [wärmer, heißer, mehr wärme, weniger kalt, heiz ... (auf|hoch), (auf|hoch) heiz, (wärm|wärme) ... auf, aufwärmen]
dir.down prop.temperature: [kälter, kühler, weniger warm, "nicht [ganz] so (warm|heiß)", kühl ... (ab|runter), (ab|runter) kühl]
dir.up prop.temperature~: [heiz]
dir.up prop.speed: [schneller, stärker]
dir.down prop.speed: [langsamer, schwächer]
dir.up~: [stärker, verbessere]
dir.down~: [schwächer]
dir.up prop.position: [weiter (auf|öffne)]
dir.down prop.position: [weiter (zu|schließ)]
dir.up prop.brightness complaint:
  - <here_it_is> <very> dunkel
  - <here_it_is> (aber|ja) [so|sehr|ganz schön|zu] dunkel
  - <here_it_is> [aber|ja|so|sehr|zu|ziemlich] (finster|duster|düster)
  - (<too> dunkel|[es ist] stockdunkel|nicht hell genug)
  - (ich (sehe|seh)|man sieht) [hier] [ja|fast|gar] (nichts|kaum (etwas|was))
  - ich kann [hier] [fast|gar] (nichts|kaum (etwas|was)) (sehen|erkennen)
  - (ist|sind) <too> (gedimmt|schummrig|trüb|düster|matt)
  - "[es (ist|gibt)] [hier] (zu wenig|nicht genug) licht"
  - es ist [hier] (stockfinster|stockdunkel)
dir.down prop.brightness complaint: ["[<here_it_is>] <too> (hell|grell)", "(es|das) blendet [mich]", "(das licht blendet|die (lichter|lampen) blenden) [mich]",
   "[es (ist|gibt)] [hier] zu viel licht", (ist|sind) (sehr|so) (hell|grell)]
dir.up prop.temperature complaint:
  - "[<here_it_is>] <too> (kalt|kühl|frisch)"
  - (mir ist|uns ist|hier [drin] ist es|es ist hier) <very> (kalt|kühl|eiskalt)
  - (ich friere|wir frieren|mich friert)
dir.down prop.temperature complaint:
  - "[<here_it_is>] <too> (warm|heiß)"
  - (mir ist|uns ist|hier [drin] ist es|es ist hier) <very> (heiß|warm)
  - ich schwitze
dir.down prop.volume complaint: ["[<here_it_is>] <too> laut"]
dir.up prop.volume complaint: ["[<here_it_is>] <too> leise", "ich (hör|verstehe) [fast|gar] (nichts|kaum (etwas|was))", nicht laut genug]
dir.down prop.speed complaint: ["[das ist] <too> (schnell|stark)"]
dir.up prop.speed complaint: ["[das ist] <too> (langsam|schwach)"]
dir.down ref complaint: [(das|es) ist <too> hoch]
dir.up ref complaint: [(das|es) ist <too> (niedrig|tief)]
degree.0.5:
  [etwas, "[ein] bisschen", ein (wenig|stück|stückchen|tick|ticken|spalt), ein (klein|kleines) (wenig|bisschen|stück), eine (spur|idee|tick|ticken|spalt|hauch), leicht]
degree.2: [viel, deutlich, wesentlich, ordentlich, kräftig, um einiges, ein (gutes|ganzes) stück, sehr viel]
share.0.5: [um die hälfte]
dir.down share.0.5: [halbiere, halbieren]
dir.down share.0.5 prop.volume: [halb so laut]
dir.down share.0.5 prop.brightness: [halb so hell]
dir.down participle~: [verringert, reduziert, gesenkt, vermindert, verringerst, reduzierst]
dir.down complaint~: [(ist|sind) <too> (stark|intensiv)]
dir.up share.1: [verdopple, verdoppeln, doppelt so (hell|laut|schnell|hoch)]
dir.up participle~: [erhöht, gesteigert, angehoben, verstärkt, erhöhst]
dir.up prop.brightness participle~: [erhellt, aufgehellt]
dir.up complaint~: [(ist|sind) <too> (schwach|niedrig|gering)]
level.100:
  [max, maximum, maximal, maximale, maximiere, voll, volle, "höchste [stufe]", volle (pulle|kraft|leistung|stärke|stufe|power), vollgas,
   so hoch wie (möglich|es geht), auf hoch]
level.100 prop.brightness: [hell, "hellste [stufe]", am hellste, "so hell (wie möglich|[wie] es geht)"]
level.50: [halb, "[die|zur] hälfte", mittel, "mittlere [stufe]", mitte, halb (auf|zu|offen|runter|hoch), halbwegs, teilweise]
level.25: [niedrig, niedrige stufe, gering, geringe, "[ein] viertel", langsam, schwach]
level.33: [ein drittel]
level.67: [zwei drittel]
level.75: [dreiviertel]
level.1: [minimum, minimal, minimale, minimiere, "niedrigste [stufe]", kleinste stufe, so (niedrig|tief) wie (möglich|es geht)]
level.25 prop.brightness~: [dunkel]
level.1 prop.brightness: ["dunkelste [stufe]", "so dunkel (wie möglich|[wie] es geht)"]
extreme about.all_the_way: [ganz, voll, vollständig, bis zum anschlag, so weit (wie möglich|es geht)]
prop.brightness: [helligkeit, lichtstärke, leuchtkraft, intensität, wie hell, leuchtstärke, helligkeits (stufe|grad|niveau|wert)]
prop.volume: [lautstärke, ton, sound, wie laut]
prop.temperature: [temperatur, temperaturen, raum temperatur, wie (warm|heiß|kalt|kühl), grad]
prop.temperature~: [warm, heiß, kalt, thermometer]
prop.temperature and: [(wärmer|kälter|heißer|kühler) als]
prop.temperature in: [(warm|heiß|kalt) (im|in)]
prop.target: [(soll|ziel|wunsch) temperatur, sollwert, eingestellt, eingestellte temperatur]
prop.speed: [geschwindigkeit, drehzahl, tempo, wie schnell]
prop.position: [position, wie weit (offen|auf|geöffnet|zu|unten), stellung]
prop.tilt: [neigung, lamellen, winkel]
prop.humidity: [luftfeuchtigkeit, luftfeuchte, feuchtigkeit, wie (feucht|trocken)]
prop.humidity in: [(feucht|schwül) (im|in)]
prop.battery: [batterie, batterien, akku, akkus, akkustand, batteriestand, ladestand, ladung, geladen, aufgeladen]
prop.power: [leistung, wie viel (strom|watt), watt, stromverbrauch]
prop.energy: [energie, verbrauch, energieverbrauch, kilowattstunden]
prop.illuminance: [beleuchtungsstärke, lux]
prop.carbon_dioxide: ["co2 [wert|gehalt]", kohlendioxid]
prop.pm25: [luftqualität, feinstaub]
prop.pm25~: [die luft]
prop.pressure: [luftdruck, druck]
prop.moisture: [bodenfeuchte, bodenfeuchtigkeit, (braucht|brauchen) wasser]
prop.colour: [welche farbe]
prop.track wh.what question:
  - was (läuft|spielt) [da|hier] [gerade|denn]
  - (welche|was für ein|was für eine) (lied|song|titel|musik|album) (ist das|läuft|spielt)
  - (wie heißt (das|der|diese) (lied|song|titel|stück)|was ist das für (ein|eine) (lied|song|titel|musik))
  - (wer singt [das|da|diese lied]|von wem ist (das|der|diese) [lied|song]|was (hör|schau|guck) (ich|wir) [da])
using: [verbraucht, verbrauchen, zieht, erzeugt, produziert, liefert, fertig, durch, bereit, übrig, anzeigt, misst, so weit]
colour.red: [rot]
colour.green: [grün]
colour.blue: [blau]
colour.yellow: [gelb]
colour.orange: [orange, oranges, orangefarben, bernstein]
colour.purple: [lila, purpur]
colour.violet: [violett, violettes]
colour.pink: [rosa]
colour.hotpink: [pink, pinkes]
colour.magenta: [magenta]
colour.cyan: [cyan]
colour.turquoise: [türkis]
colour.teal: [petrol, blaugrün]
colour.lime: [limette, limettengrün]
colour.gold: [gold, golden]
colour.indigo: [indigo]
colour.lavender: [lavendel, flieder]
colour.crimson: [karminrot, weinrot]
colour.coral: [koralle]
colour.brown: [braun]
colour.lightblue: [hellblau, himmelblau, hell blau]
colour.darkblue: [dunkelblau, dunkel blau]
colour.lightgreen: [hellgrün, hell grün]
colour.darkgreen: [dunkelgrün, dunkel grün]
colour.darkred: [dunkelrot, dunkel rot]
colour.white: [weiß, weißes]
white.2000: [kerzenlicht, kerzenschein]
white.2700: [warmweiß, warm weiß, warm, "warmes [weiß]"]
white.4000: [neutralweiß, "neutral [weiß]", neutrales]
white.5500: [kaltweiß, kalt weiß, "(kaltes|kühles) [weiß]"]
white.6500: [tageslicht, tageslichtweiß]
mode.heat: [auf (heiz|heizung), heiz modus, heizbetrieb]
mode.heat~: [heiz]
mode.cool: [kühl, auf kühlung, kühl modus, kühlbetrieb]
mode.auto: [auto, automatik, auf automatisch]
mode.dry: [entfeuchten, trocknen]
mode.fan_only: [nur (lüft|lüfter|ventilator), umluft]
mode.away: [abwesend, abwesenheit, abwesenheits modus]
mode.home~: [zu hause, anwesend]
mode.night: [nacht]
mode.vacation: [urlaub, urlaubs modus]

# States, for questions
state.on:
  [eingeschaltet, angeschaltet, aktiv, aktiviert, in betrieb, erkannt, ausgelöst, nass, undicht]
be state.on: [läuft, laufen, brennt, brennen, leuchtet, saugt, mäht]
state.off: [ausgeschaltet, abgeschaltet, deaktiviert, abgestellt]
state.open: [geöffnet, gekippt, auf kipp]
state.open~: [oben, ausgefahren]
state.closed: [geschlossen, zugezogen]
state.closed~: [unten, eingefahren]
state.locked: [abgeschlossen, verschlossen, verriegelt, abgesperrt, zugesperrt, zugeschlossen, versperrt, gesichert]
state.unlocked: [aufgeschlossen, entriegelt, entsperrt, aufgesperrt, unverschlossen]
be state.playing: [spielt, spielen gerade]
state.paused: [pausiert, angehalten]
state.idle: [gestoppt, untätig]
state.docked: [angedockt, lädt, (in|an|auf) (der|seiner) (station|ladestation|basis), geparkt]
state.muted: [stummgeschaltet, stumm geschaltet]
state.armed: [scharfgeschaltet, scharf geschaltet]
state.armed~: [scharf]
state.disarmed: [entschärft]
be state.heating: [heizt]
be state.cooling: [kühlt]
state.low:
  - ([fast|bald] leer|schwach|niedrig|am ende|leere|leeren|schwache|schwachen|niedrige|niedrigen)
  - (gewechselt|getauscht|ausgetauscht|ersetzt) werden
state.unavailable: [nicht (erreichbar|verfügbar), offline, unerreichbar]
having.on: ["(die|das|der) [noch|gerade] (an (ist|sind)|brennt|brennen|läuft|laufen)", eingeschalteten, brennenden, laufenden]
having.off: ["(die|das|der) [noch|gerade] aus (ist|sind)", ausgeschalteten]
having.open: ["(die|das|der) [noch|gerade] (offen|auf) (ist|sind)", offene, offenen, geöffneten]
having.closed: ["(die|das|der) [noch|gerade] (zu|geschlossen) (ist|sind)", geschlossenen]
having.unlocked: ["(die|das) [noch] nicht abgeschlossen (ist|sind)", unverschlossenen]
having.playing: ["(die|das|der) [gerade] (spielt|spielen gerade)"]
kind.player having.playing: ["das was [gerade] läuft", was auch immer läuft]
most.up: [wärmste, wärmsten, heißeste, heißesten, am (höchste|wärmsten|heißesten|feuchtesten)]
most.up~: [höchste, höchst]
most.down: [kälteste, kältesten, kühlste, kühlsten, tiefste, tiefst, am (niedrigste|kältesten|kühlsten|trockensten)]
anyone: [jemand, irgendjemand, irgendwer, leute, personen]
anyone.everybody~: [alle, jede]
occupied: [besetzt, belegt, benutzt]
occupied.vacant: [leer, frei, unbesetzt]
rooms about.rooms: [raum, räume, räumen, zimmer, zimmern]
home: [zu hause, im haus, anwesend, (nach hause|heim) gekommen, heimgekommen]
returned~: [da, zurück, hier, wieder da]
away about.away: [unterwegs, weg, abwesend, außer haus, nicht (zu hause|da), fort]
