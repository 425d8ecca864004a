talk.yes:
  - (ja|jawel|jazeker|jep|jup|yes|oke|goed|prima|akkoord|zeker|natuurlijk|absoluut|inderdaad|klopt|juist|graag|alsjeblieft|tuurlijk)
  - (ja (hoor|graag|zeker)|doe (maar|dat|het) [maar]|ga (je|uw) gang|toe maar|is goed|bevestig|bevestigd|ik bevestig|heel graag|zeker weten)
  - dat (is goed|is prima|klopt|mag|wil ik)
talk.yes request: [waarom niet]
talk.no:
  - (nee|neu|nee (hoor|bedankt|dank je|dank u)|hoeft niet|dat hoeft niet|niet nodig|niet doen|ik denk het niet|geen sprake van)
  - (liever|beter|zeker|natuurlijk|absoluut|nu|nog|toch|toch maar|doe maar|doe toch maar|vandaag) niet
  - "[maar] niet (nu|vandaag)"
  - (hou|houd) m (dicht|op slot)
talk.cancel:
  - laat [het|dat] [toch] (maar [zitten]|zitten)
  - (annuleer|annuleren|afbreken|vergeet het [maar]|maakt niet uit|negeer dat|ik (heb me|ben van gedachten) (bedacht|veranderd))
  - (laat m (dicht|op slot)|laat het zo|doe (het|dat) [toch] niet|ik doe het [wel] zelf [wel]|grapje|het was een grapje)
talk.close:
  - geen van (beide|beiden|allen)
  - (dat (is|was) (alles|het)|niets|het is goed zo|zo is het goed|ga weg|stop [maar]|(hou|houd) [maar] op|stil)
talk.undo:
  - (maak (dat|het|dit) ongedaan|ongedaan maken|draai (dat|het|dit) terug|terugdraaien|herstel (dat|het)|dat was een vergissing)
  - (annuleer|schrap) (dat|dit|het|dat plan)
  - "[dat is|dat was] (de|het) verkeerde [lamp|kamer|deur|lijst|licht]"
  - (dat (bedoelde|wilde|vroeg) ik niet|dat was niet de bedoeling|niet (die|deze))
  - (zet|doe) (het|m|dat|ze) [maar] [weer] (terug [zoals het was]|zoals het was)
  - (terug naar (hoe het was|de vorige stand)|(daarnet|eerst) was het beter|zoals het was)
talk.back: [ga terug, die (daarvoor|ervoor)]
talk.take_off: ["haal (het|dat|die|ze|m) (er [maar] [weer] af|eraf|[maar] [weer] weg)", verwijder (het|dat|die|ze|m)]
talk.again:
  - "[nog] [een beetje|iets|wat|ietsje] (meer|verder)"
  - (nog (een keer|eens|een beetje|wat|iets|een tikje|een stukje)|nogmaals|opnieuw|doe dat nog (eens|een keer))
talk.too_far: ["[dat is|nu is het] [iets|een beetje|veel] te (veel|ver)", "niet (zoveel|zo veel|zo ver)"]
talk.now: ["[doe (het|dat)] [toch] [maar] (nu [meteen|maar]|meteen|direct)"]
talk.more: [meer, vertel meer, wat nog meer, ga (door|verder), verder, en verder, de rest, nog (iets|meer), volgende, is er nog meer, lees de rest voor]
talk.repeat:
  - (herhaal [dat]|zeg dat nog (eens|een keer)|wat (zei|zeg) je|wat (zei|zegt) u|wat|pardon|wablief|watblieft|huh|wat was de vraag)
  - ik (verstond|hoorde) (je|het|dat) niet
talk.hesitate:
  - (wacht [even]|[een] (moment|momentje|ogenblik|ogenblikje)|even (denken|kijken|wachten|nadenken)|geen idee|ik twijfel)
  - (ik weet het niet [zeker|meer]|weet ik niet|ja (eh|euh|maar|dus)|ja ja)
talk.amend: [sorry, oeps, oei, eigenlijk, mijn fout, foutje, bij nader inzien, excuseer]
talk.aside:
  - (mooi|top|super|perfect|geweldig|fijn|leuk|lekker|aha|wauw|amai|jeetje|verdorie|verdomme|bah|au|luister|serieus)
  - (dat is (beter|genoeg|perfect)|zo is het beter|goed om te weten|ik snap het|duidelijk|weet je wat|nog (1|een) ding|tot slot)

lead.replace: [nee, of nee, of liever, correctie, "ik (bedoel|bedoelde) [eigenlijk]", ik zei, ik vroeg om, dat moest zijn, liever]
lead.amend: [sorry, oeps, eigenlijk, wacht, "doe [toch] maar", maak er, maak daar, verander (het|dat) (in|naar), probeer, laten we zeggen]
lead.add: [en, ook, en ook, en dan, "[en] ook nog", en nog, plus, dan, daarna, nu, "[en] (hoe zit het met|wat dacht je van)", "[doe] hetzelfde [voor|met]", doe dat ook (voor|met)]
lead.narrow: ["[maar] (alleen|enkel) [maar]", ik bedoel alleen]
tail.replace: [in plaats daarvan, bedoel ik, bedoelde ik, van, van maken]
tail.add: [ook, ook nog, ook maar, erbij, eveneens]
tail.aside: [is (goed|prima|genoeg), of zo, ofzo, natuurlijk, uiteraard]

chat.greeting: [hallo, hoi, hey, goedemorgen, goeiemorgen, goedemiddag, goeiemiddag, goedenavond, goeienavond, goedendag, goeiedag, jeeves]
chat.goodbye: [doei, dag, daag, tot (ziens|later|straks|morgen), houdoe, salut]
chat.good_night: [welterusten, slaap (lekker|wel), slaapwel, goedenacht, truste]
chat.thanks: [bedankt, "dank (je|u) [wel]", dankjewel, dankuwel, merci, hartelijk dank, heel erg bedankt, goed gedaan, top, perfect]
chat.how_are_you: ["hoe (gaat|is) het [met (je|u)|ermee]", alles goed, ben je er, hoe maakt u het]
chat.identity: [wie (ben je|bent u), hoe heet (je|u), wat is (je|uw) naam, wat ben je, wie heeft je gemaakt]
chat.help: [help, hulp, "wat (kun je|kan je|kunt u) [allemaal] [doen]", "wat kan ik [je|u] (zeggen|vragen)", hoe werk je, waarmee (kun|kan) je helpen]
chat.time: [(hoe laat|hoelaat) (is het|het is), "[wat is] de [huidige] tijd", welk uur is het, hoe laat heb je het]
chat.date:
  [(welke|wat voor) (dag|datum|maand) (is het|het is|zijn we), "[wat is] de [huidige] datum [van]", wat is de huidige dag, de hoeveelste (is het|zijn we), welk jaar is het]
