# Commands. A separable verb is mostly a `verb` and a particle that says it all: "zet ... uit".
verb:
  [zet, zetten, doe, doen, maak, maken, schakel, schakelen, draai, draaien, stel, stellen, instellen, verander, veranderen, wijzig,
   wijzigen, aanpassen, regel, regelen, breng, brengen, gooi, gooien, knip, trek, trekken, schuif, schuiven, rol, rollen, stuur, sturen,
   verzet, omschakelen, (verhoog|verlaag) de kleurtemperatuur, pas ... aan, laat ... gaan]
verb.get: [geef, haal]
verb~: [ga, programmeer, plan]
# These close a clause: "ik wil dat je het licht uit doet".
participle~: [doet, maakt, schakelt, draait, gezet, geschakeld, gemaakt]
act.on participle~: [aanzet, aandoet, inschakelt, aangaat, aangaan, aangezet, ingeschakeld]
act.off participle~: [uitzet, uitdoet, uitschakelt, uitgaat, uitgaan, uitgezet, uitgeschakeld]
act.open participle~: [opent, opendoet, openmaakt, opengaat, geopend]
act.close participle~: [dichtdoet, dichtgaat, gesloten]
act.lock participle~: [vergrendelt, vergrendeld]
dir.down prop.brightness participle~: [dimt, gedimd]
dir.up participle~: [verhoogt, verhoogd]
dir.down participle~: [verlaagt, verlaagd]
ensure: [moet, moeten]
keep: [laat, laten, hou, houd, houden, blijven, blijft]
act.off indirect:
  - (<we> (ben|zijn) klaar met|genoeg met)
  - <we> (heb|hebben) geen ... nodig
  - (hoeft|hoeven) niet meer aan
act.on kind.coffee:
  - (zet|maak) [even] [een (kop|kopje|bakje|tas|pot)|wat|een] (koffie|espresso|cappuccino)
  - (koffie|espresso|cappuccino) (zetten|maken)
request kind.light~: [(wat|een beetje) licht]
request indirect~: ["<we> (heb|hebben) ... nodig"]
request act.on kind.light: [laat er licht zijn, er zij licht]
request dir.down prop.brightness: [ik heb liever minder licht]
request dir.up prop.brightness: [ik heb liever meer licht]
act.toggle: [wissel, toggle, omzetten]
act.on:
  [aan, aanzetten, aandoen, aanmaken, aanknippen, aansteken, aanschakelen, inschakelen, in (te schakelen|schakelen), activeer,
   activeren, opstarten, schakel ... in, steek ... aan, start ... op, ontsteek, ontsteken, laat ... aangaan]
act.on~: [opzetten, zet ... op, start, starten]
act.on kind.fan: [ventileer, ventileren]
act.on kind.light: ["maak [eens|even|wat] licht", licht maken]
act.off:
  [uit, uitzetten, uitdoen, uitmaken, uitknippen, uitschakelen, afzetten, deactiveer, deactiveren, doof, doven, zet ... af,
   op (standby|stand by), afschakelen, schakel ... af, uitdraaien, uitdoven, laat ... uitgaan, schakel af, zet af]
act.off~: [stop, stoppen, sluit ... af, afsluiten]
act.off kind.light: ["maak het [helemaal] donker"]
act.off kind.light indirect: [geen (licht|lichten|verlichting) meer, "<we> (wil|willen) geen (licht|lichten|verlichting) [meer]",
   "<we> (heb|hebben) (het licht|de (lichten|lampen|verlichting)) niet [meer] nodig"]
act.open: [open, openen, opendoen, openmaken, openzetten, opentrekken, openschuiven, opendraaien]
act.close:
  [dicht, sluit, sluiten, dichtdoen, dichtmaken, dichttrekken, dichtschuiven, dichtdraaien, toedoen, doe ... toe]
act.close~: [toe]
act.open kind.blind: ["laat [de|het|wat] (zon|daglicht|zonlicht) binnen"]
act.close kind.blind: [(hou|houd) de zon buiten]
act.extend: [uitrollen, uitschuiven, uitklappen, uitdraaien, (rol|schuif|klap) ... uit]
act.extend~: [uit]
act.retract: [inrollen, oprollen, inschuiven, inklappen, intrekken, binnenhalen, (rol|schuif|klap|trek|haal) ... in, rol ... op]
act.lock: [op slot, op het slot, vergrendel, vergrendelen, afsluiten, sluit ... af, slotvast]
act.lock~: [vast]
act.lock all: ["sluit [alles] af"]
act.unlock: ["van [het] slot [af]", ontgrendel, ontgrendelen, "van [het] slot halen"]
act.start: [start, starten, begin, beginnen, uitvoeren, voer ... uit, herstart, laat ... (draaien|lopen|starten|beginnen|maaien|grasmaaien)]
kind.sprinkler act.start: [(sproei|besproei|bewater) (de tuin|het gazon|het gras|de planten), (de tuin|het gazon|het gras) sproeien]
act.press: ["druk [op]", indrukken, druk ... in]
act.stop: [stop, stoppen, stopzetten, beëindig, beëindigen, stop met (spelen|afspelen), laat ... stoppen]
kind.sprinkler act.stop: [stop met sproeien]
act.pause: [pauze, pauzeer, pauzeren, op pauze, onderbreek, onderbreken]
act.play:
  [speel, spelen, afspelen, speel ... af, speel af, hervat, hervatten, (speel|ga) (verder|door), (verder|door) spelen, doorspelen,
   ga (verder|door) met, speel ... verder, speel (iets|wat)]
act.next:
  [volgende, volgend, overslaan, sla ... over, sla over, skip, skippen, "[ga] naar (het|de) volgende", een ander (nummer|liedje)]
act.previous: [vorige, vorig, "[ga] [terug] naar (het|de) vorige", een (nummer|liedje) terug]
act.mute: ["(demp|mute) [het geluid]", dempen, op (stil|mute), geluid (uit|af|uitzetten), geluid van ... uit]
act.mute~: [stil]
act.unmute: [unmute, "geluid [weer|terug] (aan|aanzetten)", geluid van ... aan, van (stil|mute) af, dempen opheffen]
act.clean kind.vacuum:
  - (stofzuig|stofzuigen|zuig|dweil|dweilen|schoonmaken|schoon maken|poetsen|kuisen)
  - (start|begin) [met|de] (stofzuigen|schoonmaken|schoonmaak|dweilen)
  - maak ... schoon
  - (stofzuig|zuig|dweil) de vloer
act.clean~: [stofzuigen, zuigen, schoonmaken, aan het werk, een rondje, laat ... (stofzuigen|zuigen|schoonmaken|dweilen)]
act.play kind.vacuum: [ga (verder|door) met (stofzuigen|schoonmaken)]
act.pause kind.vacuum: [pauzeer het (stofzuigen|schoonmaken)]
act.stop kind.vacuum: [stop (met|het) (stofzuigen|zuigen|schoonmaken|dweilen)]
act.start kind.mower: [maai (het gras|het gazon), (het gras|het gazon) (maaien|afrijden), begin met maaien, grasmaaien]
act.stop kind.mower: [stop met maaien]
act.dock:
  - "[terug] naar (huis|[het|de|zijn|haar] (basis|basisstation|dock|station|laadstation|oplaadstation|oplader|lader))"
  - (terugsturen|parkeer|parkeren|stuur ... terug)
act.locate: [zoek, zoeken, vind, lokaliseer]
act.arm: [op scherp, wapen, wapenen]
act.disarm: [van scherp, ontwapen, ontwapenen]
act.oscillate: [zwenken, oscilleren, oscillatie, heen en weer, laat ... (zwenken|oscilleren)]
verb.tilt prop.tilt: [kantel, kantelen]

dir.up: [hoger, harder, omhoog, verhoog, verhogen, meer, vergroot, vergroten, vermeerder, versterk, opvoeren, naar boven, erbij, optrekken, ophalen,
   hogere, versterken, vermeerderen, intensiveer, intensiveren, intenser, opschroeven, ophogen, opdraaien, opkrikken]
dir.up~: [(trek|haal|schroef|voer) ... op]
dir.down:
  [lager, zachter, omlaag, verlaag, verlagen, minder, verminder, verminderen, verklein, verzwak, naar beneden, neer, zakken, eraf, neerlaten,
   laten zakken, laat ... (zakken|neer), temper, temperen, lagere, reduceer, reduceren, verkleinen, verzwakken, afzwakken, zwak ... af, matig,
   matigen, terugdraaien, terugschroeven, minder (intens|sterk|krachtig)]
dir.up prop.brightness:
  [feller, helderder, lichter, meer licht, minder donker, meer (helder|fel), verhelder, verhelderen, ophelderen, oplichten,
   verlicht, verlichten, fellere, helderdere, stralender, licht ... op,
   (feller|helderder) (schijnen|branden|stralen), meer verlichting]
dir.down prop.brightness:
  [dim, dimmen, donkerder, minder (licht|fel|helder), niet zo (fel|helder), verduister, verduisteren, verdonker, verzacht, verzachten,
   gedimder, gedempter, donkerdere, verdonkeren, schemeriger, doffer, minder verlichting, (gedimd|gedempt|zachter|zwakker) licht]
dir.up prop.volume: [luider]
dir.up prop.volume~: [harder]
dir.down prop.volume~: [zachter]
dir.down prop.volume: [stiller, (minder|niet zo) (hard|luid)]
dir.up prop.temperature: [warmer, heter, opwarmen, minder koud, warm ... op]
dir.up prop.temperature~: [verwarm, verwarmen]
dir.down prop.temperature: [kouder, koeler, frisser, afkoelen, minder warm, koel ... af]
dir.up prop.speed: [sneller, vlugger, rapper, krachtiger]
dir.down prop.speed: [langzamer, trager, rustiger]
dir.up prop.position: [verder open, wijder]
dir.down prop.position: [verder dicht]
dir.up~~: [sterker]
dir.down~~: [zwakker]
dir.up prop.brightness complaint:
  - "[<it_is_here>] <too> (donker|duister|schemerig)"
  - <it_is_here> <quite> (donker|duister|schemerig)
  - (<it_is_here> (pikdonker|aardedonker)|het is hier donker|het is donker hier|wat is het [hier] donker|niet (fel|helder|licht) genoeg)
  - <we> (zie|zien) [hier] [bijna] (niets|geen hand voor ogen|geen steek)
  - (ik kan [hier] [bijna] niets zien|het is [hier] moeilijk te (zien|lezen))
  - "[er is] [hier] (te weinig|niet genoeg) licht"
  - het is [hier] niet (licht|helder|fel) genoeg
dir.down prop.brightness complaint: ["[<it_is_here>] <too> (fel|helder|licht)", te veel licht, "er is [hier] te veel licht",
   (het licht verblindt|de (lichten|lampen) verblinden) (me|mij)]
dir.up prop.temperature complaint:
  - "[<it_is_here>] <too> (koud|fris|kil)"
  - het is hier [<quite>] (koud|fris|kil|ijskoud)
  - <we> (heb|hebben) het [<quite>|te] (koud|ijskoud)
dir.down prop.temperature complaint:
  - "[<it_is_here>] <too> (warm|heet)"
  - het is hier [<quite>] (warm|heet|benauwd|bloedheet)
  - <we> (heb|hebben) het [<quite>|te] (warm|heet)
dir.down prop.volume complaint: ["[het is|dat is|het staat] <too> (hard|luid)"]
dir.up prop.volume complaint: ["[het is|dat is|het staat] <too> (zacht|stil)", "ik (hoor|versta) [er] [bijna] niets [van]", niet hard genoeg]
dir.down prop.speed complaint: [<too> snel]
dir.up prop.speed complaint: [<too> (langzaam|traag)]
dir.down ref complaint: [(het|dat|die) (is|staat) <too> hoog]
dir.up ref complaint: [(het|dat|die) (is|staat) <too> laag]
degree.0.5: ["[een] [klein] (beetje|tikje|tikkeltje|stukje|tandje|standje|streepje|pietsje)", iets, ietsje, ietsjes, wat, enigszins, ietwat]
degree.2: [veel, flink, een stuk, een heel stuk, een flink stuk, aanzienlijk, behoorlijk]
share.0.5: [met de helft]
dir.down share.0.5: [halveer, halveren]
dir.down share.0.5 prop.volume: [half zo (hard|luid)]
dir.down share.0.5 prop.brightness: [half zo (fel|helder)]
dir.down prop.brightness~: [demp, dempen]
dir.down complaint~: [<too> (sterk|intens)]
dir.up share.1: [verdubbel, verdubbelen, (twee keer|dubbel) zo (fel|helder|hard|snel|hoog)]
dir.up complaint~: [<too> zwak]
level.100:
  [max, maximaal, maximale, maximum, vol, volle, voluit, hoog, hoogste, hoogst, hardst, maximaliseer, volle bak,
   zo (hoog|hard) (mogelijk|als het kan)]
level.100 prop.brightness: [fel, helder, felst, felste, helderst, helderste, zo (fel|helder|licht) (mogelijk|als het kan)]
level.50: [half, halve, halverwege, de helft, halfweg, middel, gemiddeld, medium, half (open|dicht), halfopen, gedeeltelijk]
level.25: [laag, lage, zacht, "[een] kwart", op een kier]
level.33: [een derde]
level.67: [twee derde]
level.75: [driekwart, drie kwart, grotendeels]
level.1: [minimaal, minimale, minimum, laagste, laagst, zachtst, minimaliseer, zo (laag|zacht) (mogelijk|als het kan)]
level.1 prop.brightness: [zwakst, zwakste, zo (donker|zwak) mogelijk]
extreme about.all_the_way: [helemaal, volledig, compleet, wijd, wagenwijd, zo ver mogelijk]

prop.brightness: [helderheid, felheid, lichtsterkte, lichtniveau, intensiteit, lichtintensiteit, hoe (fel|helder)]
prop.volume: [volume, geluid, geluidsniveau, hoe (hard|luid)]
prop.temperature: [temperatuur, temperaturen, hoe (warm|koud|heet|fris), graden]
prop.temperature~: [warm, koud, heet, fris, thermometer]
prop.temperature and: [(warmer|kouder) dan]
prop.temperature in: [(warm|koud|heet) in]
prop.target: [doeltemperatuur, (ingestelde|gewenste) temperatuur, ingesteld, ingesteld op]
prop.speed: [snelheid, hoe snel]
prop.position: [positie, hoe ver (open|dicht)]
prop.tilt: [kanteling, lamellen, hoek, gekanteld]
prop.humidity: [luchtvochtigheid, vochtigheid, hoe (vochtig|droog)]
prop.battery: [batterij, batterijen, accu, batterijniveau, opgeladen, lading, hoe vol]
prop.power: [stroomverbruik, hoeveel (stroom|watt), wattage, verbruikt]
prop.energy: [energie, energieverbruik, verbruik, elektriciteit, kilowattuur]
prop.illuminance: [verlichtingssterkte, lux]
prop.carbon_dioxide: [co2, koolstofdioxide, kooldioxide]
prop.pm25: [luchtkwaliteit, fijnstof]
prop.pressure: [luchtdruk, waterdruk, de druk]
prop.moisture: [bodemvochtigheid, vochtgehalte, water nodig]
prop.colour: [welke kleur, wat voor kleur]
filler~~: [kleur, kleuren, kleurtemperatuur]
prop.track wh.what question:
  - (wat (speelt|draait) er|welk (nummer|liedje|album) (is (dit|dat)|speelt [er])|wie zingt (dit|dat) [nummer|liedje])
  - (hoe heet dit (nummer|liedje)|van wie is dit (nummer|liedje)|waar luister ik naar|welke muziek (is dit|speelt er))
using: [gebruikt, meet, doet, klaar, levert, opgewekt, bezig, geeft ... aan, eruit, er uit, ziet]

colour.red: [rood, rode]
colour.green: [groen, groene]
colour.blue: [blauw, blauwe]
colour.yellow: [geel, gele]
colour.orange: [oranje, amber]
colour.purple: [paars, paarse, purper]
colour.violet: [violet]
colour.pink: [roze, roos]
colour.hotpink: [knalroze, felroze]
colour.magenta: [magenta, fuchsia]
colour.cyan: [cyaan]
colour.turquoise: [turquoise, turkoois]
colour.teal: [blauwgroen, petrol]
colour.lime: [limoengroen, limoen]
colour.gold: [goud, gouden, goudkleurig]
colour.indigo: [indigo]
colour.lavender: [lavendel, lila]
colour.crimson: [karmozijn, karmijnrood]
colour.coral: [koraal]
colour.brown: [bruin, bruine]
colour.lightblue: [lichtblauw, hemelsblauw]
colour.darkblue: [donkerblauw, marineblauw]
colour.lightgreen: [lichtgroen]
colour.darkgreen: [donkergroen]
colour.darkred: [donkerrood, bordeaux]
colour.white: [wit, witte]
white.2000: [kaarslicht]
white.2700: [warm wit, warmwit, zacht wit, warm]
white.4000: [neutraal wit, neutraal]
white.5500: [koel wit, koud wit, koelwit, koudwit, koel]
white.6500: [daglicht]
mode.heat: [op (verwarmen|warmte), verwarmingsmodus]
mode.cool: [koelen, koelmodus]
mode.auto: [auto, op automatisch, automatische]
mode.dry: [drogen, ontvochtigen]
mode.fan_only: [alleen (ventileren|ventilator)]
mode.away: [afwezig]
mode.home~: [thuis]
mode.night: [nacht, nachtstand, nachtmodus]
mode.vacation: [vakantie, vakantiestand]

# States. A participle tells how something is or what was done, and orders nothing by itself.
state.on:
  [aangezet, ingeschakeld, aanstaat, aanstaan, actief, in gebruik, gedetecteerd, nat, afgegaan, aan (laten staan|gelaten), aangelaten,
   aan het (stofzuigen|maaien|sproeien)]
be state.on: [brandt, branden, draait, loopt, lekt]
state.off: [uitgezet, uitgeschakeld, uitgedaan, uitstaat, uitstaan, geen (persoon|personen)]
state.open: [geopend, openstaat, openstaan, open (laten staan|gelaten), opengelaten]
state.opening: [aan het (openen|opengaan)]
state.closing: [aan het (sluiten|dichtgaan)]
state.closed: [gesloten, dichtgedaan]
state.on past~: [aangezet, aangedaan, ingeschakeld, aangegaan]
state.off past~: [uitgezet, uitgedaan, uitgeschakeld, uitgegaan]
state.open past~: [geopend, opengedaan, opengegaan]
state.closed past~: [gesloten, dichtgedaan, dichtgegaan]
state.locked: [vergrendeld, afgesloten, op slot gedaan]
state.unlocked: [ontgrendeld]
be state.unlocked: [niet op slot (is|zit|zijn|zitten)]
state.playing: [speelt, aan het spelen]
state.paused: [gepauzeerd]
state.idle: [gestopt, inactief]
state.docked: [aan het (opladen|laden), (op|in) (het|zijn) (dock|station|laadstation), geparkeerd]
state.muted: [gedempt]
state.armed: [gewapend]
state.disarmed: [ontwapend]
state.heating: [aan het verwarmen, verwarmt]
state.cooling: [aan het koelen, koelt]
state.low: [leeg, lege, bijna (leeg|op), bijna lege, laag, zwak, aan vervanging toe, vervangen]
state.unavailable: [onbereikbaar, offline, niet (beschikbaar|bereikbaar)]
having.on: ["die [nog] (aan (staan|staat|zijn|is)|aanstaan|aanstaat|branden|brandt)"]
having.off: ["die [nog] (uit (staan|staat|zijn|is)|uitstaan)"]
having.open: ["die [nog] (open (staan|staat|zijn|is)|openstaan)"]
having.closed: ["die [nog] dicht (zijn|is|zitten)"]
having.unlocked: [die niet op slot (zijn|is|zitten|zit)]
having.playing: [die (speelt|spelen)]
kind.player having.playing: ["wat er [nu] (speelt|opstaat)"]
most.up: [warmste, warmst, hoogste, vochtigste]
most.down: [koudste, koudst, koelste, laagste, droogste]
anyone: [iemand, mensen]
anyone.everybody: [iedereen]
occupied: [bezet, in gebruik]
occupied.vacant: [leeg, vrij]
rooms about.rooms: [kamer, kamers, ruimte, ruimtes]
home: [thuis, in huis, thuisgekomen, aanwezig]
returned~: [terug, hier, binnen]
away about.away: [weg, afwezig, niet thuis, de deur uit, buitenshuis]
