# en/lexicon/talk.yaml explains this file.
talk.yes:
  - (ja|jawohl|jo|jep|jup|jaja|klar|okay|sicher|gerne|genau|richtig|stimmt|korrekt|bestätige|bestätigt|einverstanden|bitte|doch|freilich|mhm)
  - (natürlich|selbstverständlich|unbedingt|auf jede fall|na klar|aber (ja|sicher|klar)|in ordnung|alles klar|von mir aus|meinetwegen|passt)
  - "[bitte] (mach|tu) (das|es) [bitte|so]"
  - (mach [nur|ruhig]|nur zu|leg los|los geht es|ich bin [mir] sicher|das (stimmt|passt|ist richtig|will ich)|klingt gut|ich habe ja gesagt)
talk.yes request: [warum nicht]
talk.no:
  - (nein|nee|nö|niemals|auf kein fall|kein bedarf|nein danke|danke nein|nicht nötig|ich glaube nicht|vielleicht später)
  - (lieber|besser|bloß|doch|bitte|eher|jetzt|noch|heute) nicht
  - nicht (jetzt|wirklich|heute)
  - lass (sie|es|ihn) (zu|abgeschlossen|geschlossen)
talk.cancel:
  - (abbrechen|abbruch|[ist] egal|schon gut|nicht so wichtig|hat sich erledigt|brich ab)
  - (vergiss|lass) (es|das) [sein|bleiben|einfach|wieder]
  - (lass (mal|gut sein|stecken)|lass (es|sie|ihn) [so] wie (es|sie|er) ist|lass (es|das) so|ignoriere (das|mich)|mach (das|es) [doch] nicht)
  - ich habe es mir anders überlegt
  - ich mach (es|das) (selbst|selber)
  - (ich brauche|wir brauchen) (es|sie|ihn|das) [doch] noch
  - "[das] war [nur] (ein (witz|scherz)|spaß)"
talk.close:
  - (kein [davon|von beide]|keins [davon|von beide]|weder noch)
  - (das (war es|ist alles|wäre alles)|[sonst] nichts|alles gut|passt schon|stopp|stop|halt|ruhe|schluss|hör auf)
talk.undo:
  - "[mach] [das|es] [wieder] rückgängig [mach]"
  - (nimm (das|es) [wieder] zurück|kommando zurück|brich das [wieder] ab|streich das|das war ein (fehler|versehen))
  - "[das war|das ist] ([das|die|der] (falsch|falsche|falscher|falsches) [licht|lampe|raum|zimmer|tür|liste|gerät|tag]|nicht richtig)"
  - (das (wollte|meinte) ich nicht|so war das nicht gemeint|nicht (das|die|den) da)
  - "[mach|stell] [es|das|sie] [wieder] [so] wie (vorher|zuvor|es [vorher] war|eben)"
  - stell (es|das|sie|ihn) [wieder] zurück
  - vorher war es besser
talk.back: ["[geh|wieder] zurück", das davor]
talk.take_off: [nimm (es|das|sie) wieder (runter|raus|weg), "(lösch|entferne|streich) (es|das|sie) [wieder]"]
talk.again:
  - noch [etwas|ein (bisschen|wenig|stück)] (mehr|weiter)
  - (noch (mal|einmal|ein (bisschen|wenig|stück)|etwas)|mehr|(mach das|das gleiche|dasselbe) noch mal|weiter so)
talk.too_far:
  - "[das (ist|war)|jetzt ist es] [etwas|ein bisschen|viel] zu (viel|weit)"
  - nicht [ganz] so (viel|weit|sehr|stark|dunkel|leise|hoch|kalt)
talk.now: ["[mach (es|das)] [doch|lieber] (jetzt [gleich|sofort]|sofort)"]
talk.more:
  - (mehr|erzähl mehr|was noch|und weiter|weiter|lies weiter|(der|den) rest|sonst noch (was|etwas)|noch (was|etwas|mehr)|die andere|was sonst [noch])
  - (gibt es noch mehr|lies [mir] den rest [vor]|ist das alles)
talk.repeat:
  - (wiederhol [das]|sag (das|es) noch (mal|einmal)|was hast du gesagt|wie bitte|was|hä|was war (das|die frage))
  - "[das] habe ich nicht (verstanden|gehört)"
  - ich habe (dich|das) nicht (verstanden|gehört)
talk.hesitate:
  - ((warte|wart) [mal|kurz]|[eine|ein] (moment|augenblick|sekunde) [mal|noch]|lass mich [kurz] (überlegen|nachdenken))
  - ([ich] weiß (nicht|ich nicht)|kein ahnung|ich bin [mir] nicht sicher|ich überlege [noch]|ja (äh|ähm|also|hm|ja))
talk.amend: [sorry, pardon, verzeihung, ups, hoppla, quatsch, mein fehler, tut mir leid, ach (so|ja), obwohl]
talk.aside:
  - (gut|super|prima|perfekt|toll|schön|klasse|cool|spitze|wunderbar|sehr (gut|schön)|aha|wow|puh|oje|oh (gott|je|mann))
  - (mist|verdammt|mensch|aua|boah|igitt|ehrlich|pass auf|weißt du was|noch (eins|eine sache)|als (erstes|letzte))
  - (fertig|verstehe|verstanden|gut zu wissen|[so] ist es (gut|besser)|das (reicht|ist besser)|planänderung)
lead.replace:
  - (nein|nee|oder (besser|lieber|vielmehr)|korrektur|ich habe mich versprochen|du hast mich falsch verstanden)
  - ich (mein|meinte|sagte|wollte [sag]) [eigentlich|doch|natürlich]
  - (gemeint war|es sollte)
lead.amend: [sorry, ups, quatsch, warte, "[doch] (lieber|besser)", "mach [lieber|doch] daraus", "sag wir [mal]", "(probier|versuch) [mal]", eher, eigentlich]
lead.add:
  - (und|auch|außerdem|dann|jetzt|ebenso|genauso|plus|[und] (was|wie) ist [es] mit|[und] wie sieht es mit|vergiss nicht)
  - "[mach] (dasselbe|das (gleiche|selbe)) [noch mal] [für|mit|auch]"
lead.narrow: ["[aber] (nur|bloß)", ich (mein|meinte) nur, mich (interessiert|interessieren) nur]
tail.replace: [stattdessen, (mein|meinte) ich, war gemeint, habe ich gemeint]
tail.add: ["auch [noch]", ebenfalls, ebenso, genauso, dazu]
tail.aside: ["(reicht|genügt|passt) [schon]", ist (gut|genug|okay), oder so, natürlich]
chat.greeting: [hallo, hi, hey, guten (morgen|tag|abend), "moin [moin]", servus, grüß (gott|dich), grüezi, jeeves]
chat.goodbye: [tschüss, tschüs, ciao, auf wiedersehen, bis (später|bald|dann|morgen)]
chat.good_night: [gute nacht, (schlaf|schlaft) (gut|schön), träum (süß|schön|was schönes)]
chat.thanks: ["danke [schön|sehr|dir]", dankeschön, (vielen|besten|herzlichen) dank, merci, super, perfekt, gut gemacht]
chat.how_are_you: ["wie geht es [dir|ihnen]", bist du (da|noch da), alles (klar|gut) bei dir]
chat.identity: [wer bist du, wer sind sie, wie heißt du, wie ist dein name, was bist du, wer hat dich (gemacht|erschaffen|erfunden)]
chat.help: [hilfe, "was kannst du [alles] [tun|mach]", "was kann ich [dich|dir] [alles] (sag|frag)", "wobei kannst du [mir] helfen", wie funktionierst du]
chat.time:
  ["wie spät (ist es|es ist|haben wir [es])", "wie viel uhr [ist es|es ist|haben wir]", "[wie ist|was ist] [die] [aktuelle|genaue] uhrzeit",
   welche (uhrzeit|zeit) (ist es|haben wir), "die [aktuelle] zeit"]
chat.date:
  ["welche (tag|datum|wochentag|monat|jahr) (ist [es]|haben wir)", "[was ist|wie ist] [das] [heutige|aktuelle] datum", der wievielte ist,
   den wievielten haben wir, was ist heute für ein tag, was für ein tag ist]
