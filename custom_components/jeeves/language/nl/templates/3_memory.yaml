memory.list:
  "wat (weet (je|u) [nog|allemaal]|(heb je|heeft u) [allemaal] onthouden|heb ik (je|u) [allemaal] verteld)": Wat heb je allemaal onthouden
  "(toon|lees|noem) [al] <the> (notities|aantekeningen) [voor|op]": Lees mijn notities voor
memory.forget_last:
  "vergeet (dat|dit|wat ik [net|zojuist] (zei|gezegd heb|heb gezegd)) [maar] [weer]": Vergeet wat ik net zei
  "dat (klopt niet meer|is verouderd) (vergeet|verwijder) (het|dat) [maar]": "Dat klopt niet meer, vergeet het"
memory.forget all:
  "(vergeet|wis|verwijder) alles [wat je weet] over {text}": Vergeet alles over de ketel
memory.forget:
  "vergeet !<not> [maar] [dat|wat je weet over] {text}": Vergeet waar de zaklamp ligt
  "<remove> [<the>] (notitie|aantekening|informatie|wat je weet) (over|van|dat) {text}": Verwijder de notitie over de ketel
  "<remove> {text} uit (je|uw|het) geheugen": Wis de code van de schuur uit je geheugen
  "(je|u) hoeft {text} niet meer te onthouden": Je hoeft de code van de schuur niet meer te onthouden
memory.correct:
  "correctie {text:a_statement}": "Correctie: de code van de schuur is 1234"
# The "dat" is kept, as the clause after it has its verb last and can't be said back without it.
memory.remember:
  "<remember> [dit] [{text:no_pointer}|dat]": Onthoud dat de zaklamp onder de trap ligt
  "{text:a_fact} ((onthoud|onthou|noteer|bewaar) (dat|het|dit) [even|maar]|(kun|wil) je dat onthouden)": "De zaklamp ligt op zolder, onthoud dat"
  "(bewaar dit|sla dit op|je moet weten dat) {text:a_fact}": "Bewaar dit: de zaklamp ligt op zolder"
memory.identify:
  "[hallo] (dit is|ik ben|ik heet|mijn naam is|[je spreekt] met) {person} [hier] [[en] {text}]": Ik ben Robin
  "{person} hier": Robin hier
