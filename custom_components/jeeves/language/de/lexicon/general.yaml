# en/lexicon/general.yaml explains this file.
# Verbs and articles are written in one of their forms, and spelling.yaml has the others.
article.definite: [der, die, das, den, dem, des, mein, unser, dein, diese, sein, seine, ihre, ihren]
article.indefinite: [ein, eine]
filler:
  - (mal|einmal|doch|jetzt|nun|eben|halt|denn|eigentlich|auch|noch|schon|wieder|sofort|schnell|kurz|einfach|gerade|momentan|aktuell|aktuelle|derzeit)
  - (wirklich|genau|vielleicht|eventuell|ruhig|endlich|gerne|komplett|komplette|völlig|wohl|überhaupt|ungefähr|circa|etwa|zurzeit|unbedingt|echt)
  - (im moment|zur zeit|auf der stelle|erst mal|erstmal|für (die nacht|heute nacht|jetzt)|als (das|jetzt|vorher)|von <colour>|so schnell wie möglich)
  - (mir|uns|(ich (glaube|denke))|glaube ich|hinter (mir|uns)|sowieso|übrigens)
filler~:
  [so, da, dort, zurück, raum, zimmer, smart, smarte, stufe, einstellung, einstellungen, modus, farbe, farben, sensor, sensoren, gerät,
   wiedergabe, anlage, system, ding, funktion, maschine, immer noch, sich, dir, wert, stand, zustand, zuerst, erst, aber, sehr, schön, drin, her, ja,
   strom, level, stärke, niveau, pegel, energie, leistung]
polite:
  - (hey|he|hi|hallo|oh|ach|ah|äh|ähm|hm|hmm|also|na|nun ja|tja|du|sag mal|hör mal|entschuldige|entschuldigung|kurze frage|übrigens)
  - (alexa|siri|google|nabu|olly|hilf mir|tu mir (den|eine) gefallen [und]|(sei|seien sie) so (gut|nett|lieb|freundlich) [und]|bevor ich es vergesse)
polite~: [computer, assistent]
# A reason that runs into its request with no pause between them
polite~~:
  - (ich gehe|wir gehen) [jetzt] (schlafen|in das bett|zu bett)
  - "[es ist] (schlafenszeit|zeit (zum|zu) schlafen)"
  - ich kann (kaum|nicht) (lesen|sehen)
  - mein augen tun weh
  - (ich bin|wir sind) [wieder] zu hause
  - ich (will|möchte) eine film (schau|sehen|guck)
polite.closing:
  - (bitte|bitte schön|jeeves|okay|danke [schön|sehr|dir]|dankeschön|vielen dank|merci|für (mich|uns)|[mein] schatz|mein lieber|gell|gefälligst)
  - wenn ([es] geht|möglich|du kannst|es dir nichts ausmacht|es kein umstände macht)
  - (sei so (gut|nett|lieb)|geht das|machst du das|(kannst|könntest|würdest) du das [für mich] (mach|tun))
  - (wenn|falls) es (welche|eine) gibt
request:
  - (kannst|könntest|würdest|magst) du [bitte] [mir|uns]
  - (könnt|könntet|würdet) ihr
  - ich (möchte|will|hätte gerne|würde gerne|brauche|wünsche [mir]) [dass du]
  - wir (möchten|wollen|hätten gerne|brauchen) [dass du]
  - (lass uns|(können|könnten) wir|gib (mir|uns)|(kann|könnte|darf) ich (bitte|etwas|mehr)|wie wäre es mit)
  - ([es ist] zeit für|es (ist|wird) zeit|ich brauche dich um|versuch|versuche|du (kannst|darfst|sollst|könntest|solltest))
  - (wäre|ist) es [dir] möglich
  - (vergiss nicht|denk daran|würde es dir (etwas|was) ausmachen)
  - es wäre (schön|nett|toll|gut|super|lieb) wenn du
  - (kann|könnte|darf) ich [bitte] ... (bekommen|kriegen)
  - (würdest|wärst|wärest|bist) du so (gut|nett|lieb|freundlich) [sein] [und]
  - ich (benötige|bitte (dich|um))
  - (veranlasse|kümmere dich darum) [dass]
request ensure: [(ich (möchte|will|hätte gerne)|wir (möchten|wollen)) dass]
request indirect: [wäre (schön|nett|toll|gut|super)]
request ref: [(kann|können) (es|das|die)]
request~: [lieber, besser, stell eine timer um]
# What a request leaves for the end of its clause
filler~~: [haben, würdest, könntest, kannst, werden, so wie (es ist|sie sind), in ruhe, bekommen]
in.place: [in, im]
in: [am, beim, bei, vom, von, für, zum, zur, innerhalb, (auf|an|aus) (dem|der|mein|unser|diese)]
in~: [auf, zu, mit, neben, unter, über, hinter, vor (dem|der), (auf|an) (die|den|das)]
and: [und, sowie, plus, und auch, samt]
and.then: ["[und] (dann|danach|anschließend)"]
so: [damit, sodass, so dass, also, deshalb]
or: [oder]
only: [nur, bloß, lediglich]

# Words that keep a sentence from acting now
negation: [nicht, nie, niemals, kein, keins, keinesfalls, nichts, niemand, weder, ohne, nein, kaum, vermeide, auf kein fall, nicht mehr, nimmer,
           alles (nur|bloß) nicht, verboten]
hearsay:
  [sagt, sagte, gesagt, meinte, meint, fragt, fragte, gefragt, gebeten, bat, rief, gerufen, geschrieben, schrieb, erzählt, behauptet, angeblich,
   witz, scherz, spaß, test, beispiel, geträumt, stell dir vor, angenommen, denkt, glaubt, heißt es, satz, befehl, mal angenommen]
intention:
  - (ich (werde|wollte|könnte|sollte|würde|wünschte)|wir (werden|wollten|könnten|sollten)|(er|sie|man) (wird|will|wollte|sollte|könnte|soll))
  - (selbst|selber|fast|beinahe|automatisch|von (selbst|allein|alleine)|oft|manchmal|ständig|dauernd|hätte|hättest|wäre)
sometime:
  [später, nachher, gleich, bald, irgendwann, demnächst, ab jetzt, ab sofort, in zukunft, künftig, immer, früher, rechtzeitig, bei gelegenheit,
   beim (rausgehen|gehen|verlassen), in eine weile]
a_while: ["[für] (eine (moment|weile|augenblick)|ein weilchen)", vorübergehend, kurzzeitig, für kurze zeit]
past:
  - (war|waren|warst|hatte|hatten|hattest|wurde|wurden|worden|gewesen|vorhin|neulich|damals|bereits|gab es|ging|gingen|lief|liefen|konnte|mochte|musste|kam|passiert)
  - (gemacht|geschaltet|gedreht|gedimmt|geändert|verändert|gelassen|gegangen|gekommen|gelaufen|vergessen|machte|schaltete|stellte|drehte|verstellt)
past act.on: [angemacht, angegangen, angelassen, angeknipst]
past act.off: [ausgemacht, ausgegangen, ausgeknipst]
past act.open: [aufgemacht, aufgegangen, hochgefahren, offen gelassen]
past act.close: [zugemacht, zugegangen, runtergefahren]
if: ["[nur] (wenn|falls)", sofern, vorausgesetzt, für den fall dass]
unless: [es sei denn, außer wenn, bis, solange, während, bevor, ehe]
trigger.once:
  [sobald, nachdem, nach (dem|der), sowie ich, "[das|beim] nächste mal wenn", (bei|zum|nach) (sonnenuntergang|sonnenaufgang|einbruch der dunkelheit)]
trigger.once me: [wenn (ich|wir)]
trigger.standing: [immer wenn, jede mal wenn, sooft, wann immer]
idiom: [mach (dir|dich|euch), (stell|zieh|schalt) dich, (macht|mach) (spaß|sinn), eine ausgeben, geh (aus|an|auf)]

# Which things
except:
  [nicht, außer, bis auf, ausgenommen, abgesehen von, mit ausnahme (von|des|der), (aber|nur|bloß|und|jedoch) nicht, sondern]
except.leave: ["(aber|und|nur) lass", aber ich brauche]
except.leave~: [lass]
all.both: [beide, die (beide|zwei), alle beide]
all: [alle, all, jede, sämtliche, ganze, gesamte]
any: [irgendein, irgendwelche, irgendetwas, irgendwas]
any~: [etwas, was, welche]
where.here: ["hier [drin|oben|unten|im (raum|zimmer)]", "(in diese|im|in dem|in mein) (raum|zimmer)", diese (raum|zimmer), bei mir, wo ich bin,
   (des|diese) (raumes|raums|zimmers), von (diese|dem) (raum|zimmer), hier (drin|rein|herum)]
where.here~: ["[den|das] (raum|zimmer)"]
where.everywhere:
  - (überall|irgendwo|haus|wohnung)
  - "[im|in der|in dem|in mein|in unser|das|die] [ganze|gesamte|komplette] (haus|wohnung)"
  - "[in] (jede (raum|zimmer)|alle (räume|räumen|zimmer|zimmern))"
  - (des|mein|unser) [ganze|gesamte] hauses
where.there: [dort, da, (da|dort) (drin|oben|unten|drüben), im (selben|gleichen) (raum|zimmer)]
ref: [es, das, ihn, er, dies, diese, den, der, "das (da|hier)", davon, damit]
ref plural: [sie, die, "(sie|die) (alle|beide)", alle davon]
one: [eins]
one~: [der, die, das, den]
one plural~: [die]
other: [andere]
other plural: [(der|den) rest, restliche, übrige, alle andere]
last: [letzte, zuletzt, "[das|zum] letzte mal", neueste, neuesten]
next: [nächste, kommende, anstehende, anstehenden, als nächstes, bevorstehenden]
then: [dann, da, an (dem|diese) (tag|abend|nachmittag), am (selben|gleichen) (tag|abend), zu der zeit, um die zeit, dafür]
then.1: ["[am|den|eine] tag (danach|darauf|später)", am (nächste|folgende) tag, tags darauf]
then.-1: ["[am|den|eine] (tag|abend) (davor|vorher|zuvor)", am (vortag|vorabend)]

# Questions
be: [ist, sind, bin, bist, sei, steht, stehen, geht, gehen, macht, schaltet, befindet sich, beträgt, liegt, zeigt]
be.it: [ist es, gibt es, es gibt]
be left: ["(ist|sind) [noch] übrig"]
aux: [wirst, willst, hat, habe, hast, haben, wird, werden, werde, würde, kann, können, könnte, soll, sollen, sollte, sollten, muss, müssen, darf, wird es]
me: [ich, mich, wir, man]
me~: [mir, uns]
you: [du, dich]
question: [oder (nicht|was|etwa nicht), nicht wahr, stimmt das, ob]
wondering: [wissen, erfahren, neugierig, frag mich, interessiert, hör, brauche, möchte, will]
wh.what: [was, was (ist|sind), "was für [ein|eine]", worauf]
wh.which: [welche, welche (davon|von), (in|an|auf) welche]
wh.count: [wie viele, "[die|welche] anzahl [von|an]", zähl, zähle]
wh.how: [wie, wie viel, wie hoch, wie weit, wie (ist|sind), "[auf] wie viel prozent"]
wh.how prop.temperature: [wie (viel|viele) grad]
wh.how prop.target: [auf wie (viel|viele) grad]
wh.how_long: [wie lange, wie lang, wie viel zeit, wie viele (minuten|sekunden|stunden), seit wann]
wh.how_long left: [wie (lange|lang|viel zeit) noch, wie (lange|lang) (läuft|dauert|braucht|brauchen|geht)]
wh.howto: [wie (kann|könnte|soll|muss|mach|schalt|stell|bekomme|kriege) (ich|man), wie (macht|schaltet|stellt|aktiviert|öffnet|startet|dimmt|ändert|benutzt) man]
wh.when: [wann, um wie viel uhr, (um|zu|auf|für) welche (zeit|uhrzeit), an welche (tag|datum), (für|auf|bis|ab) wann]
wh.when aux: [wann wird, "wie viele (tage|wochen) [sind es] [noch] bis"]
wh.when be: [wann (ist|sind|findet|beginnt|fängt)]
wh.where: [wo, wohin]
wh.who: [wer, wen, wem, mit wem, wer von uns]
wh.who past: [wer hat]
wh.why: [warum, wieso, weshalb, weswegen, wie kommt es dass]
wh.tell:
  - (sag|zeig|nenn|verrate|verrat|erzähl|erzähle) (mir|uns) [bitte|mal] [ob]
  - (lies|vorlesen|zeig|an zeig|anzeigen|auflisten|status|info|infos|informationen|details|bericht|übersicht|teil mir|gib mir [die|den|das])
  - (prüf|überprüfe|kontrolliere|check|checke|bestätige|schau|guck|sieh) [bitte|mal] [nach] [ob]
  - (weißt du|ich (möchte|will|würde gerne|wüsste gerne|muss) wissen|ich (frag mich|weiß nicht [mehr]|wüsste gerne)) [ob]
  - (kannst|könntest) du [mir] [bitte|mal] (sag|zeig|prüf|nachsehen|nachschauen|schau|guck|verraten) [ob]
  - (was ist [los] mit|wie (steht es (mit|um)|sieht es (mit|aus mit)))
  - (lies|les) ... vor
  - wie sieht ... aus
  - wie sehen ... aus
  - zeig ... an
wh.tell~: [liste]
wh.whether: ["(habe ich|haben wir|hast du|hattest du|hat jemand) [vergessen]"]
