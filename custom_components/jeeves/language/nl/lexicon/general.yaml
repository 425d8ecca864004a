# Words that add nothing
article.definite: [de, het, t, mijn, onze, ons, uw, hun, die, dat, deze, dit]
article.definite~: [je, zijn, haar]
article.indefinite: [een]
filler:
  - (even|eens|maar|nu|nou|ook|weer|opnieuw|toch|dan|er|al|nog|wel|gewoon|echt|eigenlijk|precies|misschien|gerust|lekker|mooi)
  - (meteen|direct|onmiddellijk|gelijk|gauw|vlug|snel|alvast|momenteel|huidige|actuele|ongeveer|heel|erg|zeer|van|het liefst)
  - (op dit (moment|ogenblik)|voor (nu|de nacht)|nog steeds|nog een paar|een keer|een keertje|stipt|denk ik|van <colour>|dan (dit|dat|nu))
  - (die|dat) <we> ((heb|hebben) (gezet|ingesteld)|(gezet|ingesteld) (heb|hebben))
filler~:
  [wat, terug, kamer, slim, slimme, niveau, stand, instelling, modus, sensor, apparaat, systeem, ding, functie, machine,
   eerst, vermogen, kracht, sterkte, genoeg, toestand, meer, me, om, te, in, mee, hebben, willen, het gras]
polite:
  - (hey|hoi|hallo|oh|o|ah|eh|euh|uh|ehm|uhm|hmm|nou|zeg|dus|even|eens|allee|awel|pardon|trouwens|in dat geval|vraagje)
  - (alexa|siri|google|nabu|home assistant|olly|wees zo (lief|goed|vriendelijk) [om|en]|doe me een (plezier|lol) [en]|voor ik het vergeet)
polite~: [computer, assistent]
# A reason that runs into its request with no pause between them
polite~~:
  - <we> (ga|gaan) (slapen|naar bed)
  - <we> (ben|zijn) [weer] thuis
  - ([het is] tijd om te slapen|ik wil een film kijken|mijn ogen doen pijn|ik kan (amper|nauwelijks) (lezen|zien))
polite.closing:
  - (alsjeblieft|a u b|s v p|graag|jeeves|oke|bedankt|dank (je|u) [wel]|dankjewel|dankuwel|merci|voor (me|ons)|hoor|joh|schat)
  - als (je|u) (wilt|wil|kan|kunt)
  - (als (het|dat) (kan|lukt|mag)|indien mogelijk|wil je|wilt u)
  - (kun|kan|wil) je dat [voor me] (doen|regelen)
request:
  - <can_you>
  - <we> (wil|willen|zou graag|zouden graag|had graag|hadden graag)
  - (laten we|kunnen we|zullen we|geef (me|ons)|mag ik wat|probeer|vergeet niet [om]|(je|u) (mag|kan|kunt|moet))
  - ([het is] tijd (om|voor)|is het mogelijk om|lukt het [je] om|zou (je|u) zo (vriendelijk|goed|lief) willen zijn om)
  - (vind je|vindt u) het erg om
  - zou (je|u) zo (vriendelijk|goed|lief) willen zijn
  - gelieve
request ensure:
  - <we> (wil|willen|zou willen) [graag] dat [je|u]
  - (zorg|regel) [er] [voor|ervoor] dat
  - <can_you> [er] [voor|ervoor] zorgen dat
request indirect: [mag, mogen, kan, kunnen, zou (fijn|lekker|mooi) zijn]
request verb: [(doe|zet|maak|draai|schakel) je, (doet|zet|maakt|draait|schakelt) u]
in.place: [in]
in: [op, naar, bij, voor, binnen]
in~: [aan (de|het|mijn), met, boven, naast, onder, achter, tot, via, rond, uit (de|het|mijn), over]
and: [en, plus, en ook, evenals, samen met]
and.then: [en (dan|daarna|vervolgens), daarna, vervolgens]
so: [zodat, dus]
or: [of]
only: [alleen, alleen maar, enkel, slechts]

# Words that keep a sentence from acting now
negation: [niet, geen, nooit, nimmer, nee, noch, zonder, niets, nergens, vermijd, nauwelijks, amper, niet meer, (stop|hou op|houd op) met]
hearsay:
  [zei, zeiden, zegt, gezegd, vroeg, vraagt, gevraagd, riep, roept, schreef, vertelde, vertelt, droomde, denkt, dacht, volgens, grapje,
   bijvoorbeeld, stel dat, stel je voor, alsof, zogenaamd, (hij|zij) wil]
intention:
  - <we> (ga|gaan|zal|zullen|doe|doen|zet|zetten|maak|maken|wou|wilde|wilden)
  - (doe|zet|maak|ga) ik
  - (hij|zelf|bijna|automatisch|vanzelf)
sometime:
  [straks, strakjes, later, zo, zo meteen, zometeen, dadelijk, zo dadelijk, seffens, subiet, binnenkort, ooit, voortaan, vanaf nu,
   over een (tijdje|poosje), uiteindelijk, met etenstijd]
a_while: ["[voor] een (tijdje|poosje|momentje|ogenblik)", voor even, tijdelijk, heel even, kort]
past:
  - (was|waren|had|hadden|geweest|stond|stonden|gestaan|werd|werden|ging|gingen|gegaan|viel|sloeg|sprong|bleef|gebleven|eerder|daarnet|zojuist|net|toen)
  - (deed|deden|gedaan|zette|maakte|schakelde|draaide|dimde|opende|sloot|startte|stopte|brandde|kwam|gebeurde|gebeurd|vergat|veranderd)
if: ["[alleen|enkel] als [er]", indien, mits, op voorwaarde dat, in het geval dat, voor het geval dat]
unless: [tenzij, totdat, terwijl, voordat, zolang, (voor|tot) (<we>|je|u|ze|hij), tijdens]
trigger.once:
  [wanneer, zodra, nadat, na, van zodra, tegen de tijd dat, "de volgende keer [dat]", op het moment dat,
   (bij|met) (zonsondergang|zonsopgang|zonsopkomst)]
trigger.standing: ["(telkens|steeds|altijd) (als|wanneer)", elke keer (als|dat|wanneer)]
idiom: [(ga|kom|stap|blijf) (uit|van|op|aan) (de|het|mijn|je), (kijk|let|schiet) (uit|op), (trek|doe) je (jas|schoenen|kleren)]

# Which things
except: [niet, "behalve [in]", maar niet, uitgezonderd, met uitzondering van, (alleen|en) niet, afgezien van]
except.leave: [(maar|en) (laat|hou|houd)]
all.both: [beide, allebei, alle twee, allebei de]
all: [alle, elke, elk, allemaal, al (de|het|mijn|onze|die), hele, gehele]
any: [iets, enige, enig, ergens]
where.here: [hier, hierbinnen, hier binnen, "[in] (deze|de|mijn) (kamer|ruimte)", waar ik ben]
where.here~: [kamer]
where.everywhere:
  [overal, "(het|mijn|ons|dit) [hele] (huis|appartement)", heel het huis, huis, (de|mijn) woning, elke (kamer|ruimte), alle (kamers|ruimtes)]
where.there: [daar, daarbinnen, (die|dezelfde) (kamer|ruimte), ginder]
ref: [het, t, m, dat, dit, die, deze, ie]
ref plural: [ze, (ze|die) (allemaal|allebei|beide), die twee]
one~: [eentje]
one plural~: [degene, degenen]
other: [andere, ander]
other plural: [de rest, overige, anderen]
last: [laatste, laatst, voor het laatst, meest recente]
next: [volgende, eerstvolgende, komende, aankomende, aanstaande]
then: [dan, die (dag|avond|ochtend|middag), dezelfde dag, op dat moment, rond die tijd, (die|deze) datum]
then.1: [de (dag (erna|daarna)|volgende dag)]
then.-1: [de ((dag|avond) (ervoor|daarvoor)|vorige dag), een dag (eerder|van tevoren)]

# Questions
be: [is, zijn, ben, bent, staat, staan, zit, zitten, ligt, liggen, valt, vallen, slaat, springt]
be~: [wordt, worden, gaat, gaan]
be.it wh.what~: ["is er [nog] iets"]
be.it: [is het, (is|zijn|staat|staan) er]
aux: [heb, hebt, heeft, hebben, zal, zullen, zou, zouden, kan, kunnen, moet, moeten, mag, gaat, gaan, wordt, worden, komt, komen]
me: [ik, me, we, ons]
you: [je, u, jullie]
question: [of niet, of wat, nietwaar, klopt dat]
wondering: [weten, benieuwd, nieuwsgierig, horen, nodig]
wh.what: [wat, wat (is|zijn), "wat voor [soort]"]
wh.which: [welke, welk, welke van, noem ze]
wh.count: [hoeveel, hoe veel, het aantal]
wh.how: [hoe, hoe (hoog|ver), hoeveel procent, op (hoeveel|welke stand)]
wh.how prop.temperature: [hoeveel graden]
wh.how_long: [hoe lang, hoelang, hoeveel (tijd|minuten|seconden|uur)]
wh.how_long left: [(hoe lang|hoelang|hoeveel tijd) nog, (hoe lang|hoelang) (duurt|moet|loopt)]
wh.howto: [hoe (kan|moet|zou|doe|zet|maak|activeer|open|sluit|start|stop|schakel|dim) (ik|je), hoe (kunnen|moeten) we]
wh.when: [wanneer, "[om] hoe laat", hoelaat, "[op] (welke (dag|datum|tijd)|welk tijdstip)", sinds wanneer, om welk uur]
wh.when aux: [wanneer (gaat|komt|begint), hoe laat (gaat|komt|begint)]
wh.when be: [wanneer (is|zijn)]
wh.where: [waar]
wh.who: [wie, met wie]
wh.why: [waarom, waardoor, hoezo, hoe komt het dat]
wh.tell:
  - (vertel|zeg|toon|geef) (me|ons) [of|over]
  - (vertel|vertellen|toon|tonen|lees|voorlezen|oplezen|noem|opnoemen|laten (zien|weten)|weergeven)
  - (controleer|controleren|check|checken|kijk|kijken|nakijken|nagaan) [of]
  - (weet (je|u)|<we> (wil|willen|moet) [graag] weten|mag ik weten|laat (me|ons) weten|enig idee|ik vraag me af) [of]
  - <can_you> [me] (zeggen|vertellen|kijken|controleren|checken) [of]
  - (status|informatie|info|details|overzicht|update|hoe (zit|staat) het met|laat [me] zien)
  - laat ... zien
  - lees ... voor
wh.whether: [(heb ik|hebben we|heeft iemand)]
