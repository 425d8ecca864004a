words:
  rule:
    - "[maak|stel|ik wil] (een|een nieuwe|nieuwe) (regel|automatisering|routine) [aan|in]"
  link: ["(zorg|regel) [er] [voor|ervoor] dat", dat, zodat, die, waarbij, voor]
  standing: [altijd, voortaan, vanaf nu, in het vervolg, automatisch, steeds, standaard]
  standing.once trigger: ["de (volgende|eerstvolgende) keer [dat|als]"]
  standing.once: [eenmalig, "(alleen|enkel) (deze|1) keer", deze keer]
  standing trigger: ["(elke keer|telkens) [als|dat|wanneer]", (altijd|steeds) (als|wanneer)]
  trigger: [de eerste keer dat]
  if: [mocht, terwijl, zolang, "maar [alleen] (als|wanneer)", "[en] alleen wanneer"]
  if.not: [tenzij, behalve, (behalve|maar niet) (als|wanneer), maar niet]
  filler: [maar, ppm, helemaal, het, dan]

  be: [heeft, hebben, is er, zijn er]
  be happens.not: [blijft, blijven, blijft staan, gelaten wordt]
  happens: [gaat, gaan, wordt, worden, komt, komen, raakt, springt, (wordt|worden) (gezet|gedaan), (gezet|gedaan) (wordt|worden), aangeeft, meldt]
  lasting: ["(langer|meer) dan", minstens, al]
  be state.open: [openstaat, openstaan]
  be state.on: [aanstaat, aanstaan]
  be state.off: [uitstaat, uitstaan]
  state.open happens: [opengaat, opengaan, opent, opendoe, opendoet, geopend (wordt|worden), (wordt|worden) geopend]
  state.closed happens: [dichtgaat, dichtgaan, sluit, dichtdoe, dichtdoet, gesloten (wordt|worden), (wordt|worden) gesloten]
  state.on happens:
    [aangaat, aangaan, aanspringt, aanslaat, aanzet, aandoe, inschakelt, start, begint, detecteert, ziet, (ingeschakeld|aangezet) wordt,
     wordt (ingeschakeld|aangezet|gedetecteerd), gedetecteerd wordt, aanbelt, rinkelt]
  state.off happens: [uitgaat, uitgaan, uitzet, uitdoe, uitschakelt, (uitgeschakeld|uitgezet) wordt, wordt (uitgeschakeld|uitgezet)]
  state.sounding happens: [afgaat, afgaan, af gaat]
  ensure: [moet, moeten]
  state.on kind.motion happens: [beweegt, langsloopt, voorbijkomt]
  state.playing happens: [begint te spelen, gaat spelen]
  state.finished happens: [klaar, stopt, stoppen, eindigt, afgelopen]
  state.changed happens: [verandert, veranderen, open of dicht gaat]
  state.raining: [regent]
  state.raining happens: [begint te regenen, gaat regenen]
  state.low happens: [leeg raakt, leegraakt]
  crossing.above happens: [stijgt, stijgen, oploopt, overschrijdt, uitkomt]
  crossing.below happens: [daalt, dalen, zakt, zakken]
  crossing.above minus: [(boven|hoger dan|warmer dan) min]
  crossing.below minus: [(onder|lager dan|kouder dan) min]
  crossing happens: [bereikt, bereiken]

  anyone: [een persoon, (een|1) van ons]
  anyone negation: [niemand, niemand meer]
  anyone.everybody: ["de laatste [persoon]", we (allemaal|allebei), het hele gezin]
  anyone.household: [we, "de eerste [persoon]"]
  state.home: [thuis, in huis, terug]
  state.home happens: [thuiskom, thuiskomt, thuiskomen, thuis (kom|komt|komen|aankom|aankomt), aankom, aankomt, terugkom, terugkomt]
  state.away: [weg, van huis, afwezig, de deur uit]
  state.away happens:
    [wegga, weggaat, weggaan, vertrek, vertrekt, vertrekken, vertrokken, (weg|van huis|de deur uit) (ga|gaat|gaan), het huis (verlaat|verlaten)]
  state.occupied: [bezet, in gebruik]
  state.occupied happens: [binnenkom, binnenkomt, binnenkomen, binnenloopt, binnengaat, inloopt, inkomt, betreedt]
  state.empty: [leeg, verlaten, vrij]
  state.asleep happens: [in slaap (val|valt|vallen), (ga|gaat|gaan) slapen, naar bed (ga|gaat|gaan), slaapt]
  state.awake happens: [wakker (word|wordt|worden), opsta, opstaat, wakker]

  sun.sunset: ["[bij|met|om] zonsondergang", de zon (ondergaat|onder gaat), "[buiten] donker wordt", gaat schemeren]
  sun.sunrise: ["[bij|met|om] (zonsopgang|zonsopkomst)", de zon (opkomt|opgaat|op komt), het buiten licht wordt]
  daylight.no: ["[buiten] donker", in het donker, in de nacht, de zon onder is]
  daylight.yes: [(buiten|nog) licht, overdag, bij daglicht, de zon op is]
  bound.after: [na, tussen, vanaf, later dan]
  bound.before: [voor, vóór, eerder dan]
  bound.until: [tot]
  days.56: [(in|tijdens) het weekend, weekend]
  days.01234: [(door|in|tijdens) de week]

messages:
  rules.tell:
    "(waarschuw|verwittig|informeer|herinner|vertel) (me|{person}) [dan] {text:that_clause}": waarschuw me dat de post er is
    "(waarschuw|verwittig|informeer|herinner|vertel) (me|{person}) [dan] [(om|aan) {text}]": herinner me aan de post
    "laat [het] (me|{person}) [dan] [dat|het] [even] weten [{text}]": laat het me weten
    "(stuur|geef) [me|{person}] [dan] een (bericht|berichtje|melding|seintje|waarschuwing|notificatie) [op mijn telefoon] [[met] {text}]": stuur me een melding
    "(me|{person}) (waarschuwen|verwittigen|laten weten|een (bericht|melding|seintje) (sturen|geven)) [{text}]": me waarschuwen
    "(ik wil|wil ik) [het|dat] (weten|een melding [krijgen]|gewaarschuwd worden)": wil ik het weten
  rules.tell about.everybody:
    "((waarschuw|verwittig) (ons|iedereen)|laat [het] (ons|iedereen) weten|roep het om|iedereen waarschuwen)": laat het iedereen weten
    "((waarschuw|vertel) (ons|iedereen)|laat (ons|iedereen) weten|roep dan om|zeg !<to_somebody>) [dan] {text}": zeg welkom thuis

requests:
  rules.teach_name:
    "hernoem {target} (naar|tot|als) {text}": Hernoem de floor lamp naar schemerlamp
    "[vanaf nu|voortaan] (noem|noemen we|we noemen) {target} (voortaan|vanaf nu|ook) {text}": Noem de floor lamp voortaan schemerlamp
    "[vanaf nu|voortaan] (noem|noemen we|we noemen) {named}": Noem de floor lamp de schemerlamp
    "{target} heet (ook|nu|voortaan|vanaf nu) {text}": De floor lamp heet voortaan schemerlamp
    "geef {target} de (naam|bijnaam) {text}": Geef de floor lamp de naam schemerlamp
    "(als|wanneer) ik {text} zeg [dan] bedoel ik {target}": Als ik de schemerlamp zeg bedoel ik de floor lamp
  rules.teach_phrase:
    "[vanaf nu|voortaan] <whenever> (ik|we|iemand) {text} (zeg|zeggen|zegt) [dan] {meaning}": "Als ik gezellig zeg, doe dan de floor lamp aan"
    "[vanaf nu|voortaan] <whenever> (ik|we|iemand) (zeg|zeggen|zegt) {both}": "Als ik zeg gezellig, doe de floor lamp aan"
    "{meaning} <whenever> (ik|we|iemand) {text} (zeg|zeggen|zegt)": Doe de floor lamp aan als ik gezellig zeg
    "[de zin|het woord] {text} (betekent|staat voor) [voortaan] {meaning}": Gezellig betekent doe de floor lamp aan
    "met {text} bedoel ik {meaning}": Met gezellig bedoel ik doe de floor lamp aan
  rules.list_taught:
    "(wat|welke <taught>) (heb ik|hebben we) (je|u) [allemaal] geleerd": Wat heb ik je geleerd
    "(welke|hoeveel) <taught> (ken je|kent u|heb je geleerd|zijn er)": Welke zinnen ken je
    "<recite> [al] <the> <taught> [zien|voor|op]": Toon mijn zinnen
  rules.list_taught~:
    "wat (betekent {text}|(gebeurt er|doe je) als ik {text2} zeg)": Wat betekent gezellig
  rules.list:
    "(welke|wat voor|hoeveel) <rules> [<kept>] [(voor|over|met) {text}]": Welke regels heb ik
    "<recite> <all_rules> [(voor|over) {text2}] [zien|voor|op]": Laat mijn regels zien
    "(heb ik|hebben we|is er|zijn er) [een] (<rules>|<rule>) [(voor|over|met) {text}]": Is er een regel voor de tuin
    "wat (gebeurt er|doe je) (als|wanneer) {text:a_happening}": Wat gebeurt er als het raam opengaat
  rules.delete all:
    "<delete> <all_rules>": Verwijder al mijn regels
  rules.delete:
    "<delete> <a_rule>": Verwijder de regel over het raam
    "<a_rule> (verwijderen|wissen|mag weg|kan weg)": De regel over het raam mag weg
    "<delete> [<which>] <a_teaching> {text}": Vergeet het woord gezellig
  rules.delete~:
    "(vergeet|verleer) [wat] {text} [betekent]": Vergeet gezellig
    "(doe|zet) {text:something_timed}": Doe het licht niet meer aan als het raam opengaat
  rules.pause all:
    "<suspend> <all_rules>": Pauzeer alle regels
    "(zet|schakel) <all_rules> [even] (uit|op pauze)": Zet al mijn regels uit
  rules.pause:
    "<suspend> <a_rule> [even|voorlopig]": Pauzeer de regel over het raam
    "(zet|schakel) <a_rule> [even|voorlopig] (uit|op pauze)": Zet de regel over het raam uit
    "<a_rule> (pauzeren|uitzetten|uitschakelen)": De regel over het raam pauzeren
  rules.resume all:
    "<restart> <all_rules> [weer]": Hervat alle regels
    "(zet|schakel) <all_rules> [weer|terug] (aan|in)": Zet mijn regels weer aan
  rules.resume:
    "<restart> <a_rule> [weer]": Hervat de regel over het raam
    "(zet|schakel) <a_rule> [weer|terug] (aan|in)": Zet de regel over het raam weer aan
    "<a_rule> [weer] (hervatten|aanzetten|inschakelen)": De regel over het raam weer aanzetten
  rules.change:
    "<alter> <a_rule> (naar|zodat) {change}": Verander de regel over het raam naar tien minuten
    "(<alter> <a_rule>)": Wijzig de regel over het raam
    "pas <a_rule> aan [(naar|zodat) {change}]": Pas de regel over het raam aan
  rules.delete ref:
    "<delete> <that_one>": Verwijder de tweede
  rules.delete ref all:
    "<delete> <those>": Verwijder ze allemaal
  rules.pause ref all:
    "(pauzeer|deactiveer) <those>": Pauzeer ze allebei
  rules.resume ref all:
    "(hervat|activeer) <those> [weer]": Hervat ze
  rules.pause ref:
    "(pauzeer|deactiveer) <that_one>": Pauzeer die
  rules.resume ref:
    "(hervat|activeer) <that_one> [weer]": Hervat die
  rules.change ref:
    "(verander <that_one> (naar|in)|maak (er|daar)) {change} [van]": Maak er tien minuten van
