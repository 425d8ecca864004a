# en/templates/5_lists.yaml explains this file.
lists.has:
  "(ist|sind|steht|stehen) [schon|noch] {item} [schon|noch|bereits] (auf|in) {list} [darauf]": Steht Reis auf der Einkaufsliste
  "(habe ich|haben wir|hast du) [schon] {item} [schon|bereits] (auf|in|zu|zur) {list} [gesetzt|geschrieben|hinzugefügt|stehen]": Habe ich Reis auf die Einkaufsliste gesetzt
  "brauchen wir [noch] {item}": Brauchen wir noch Reis
lists.add about.if_absent:
  "<add> {item} <onto> {list} [<added>] (wenn|falls) (es|er|sie|das) [da] [noch] nicht [schon] [darauf] (steht|stehen|ist|sind|draufsteht)": "Setz Reis auf die Einkaufsliste, falls er noch nicht drauf steht"
lists.add:
  "<add> {item} <onto> {list} [<added>]": Setz zur Post gehen auf meine Aufgabenliste
  "<add> (auf|zu|zur|in) {list:a_list} {item} [<added>]": Schreib auf die Einkaufsliste Eier
  "füg <just> {list:to_a_list} {item} hinzu": Füge der Einkaufsliste Eier hinzu
  "füg <just> {item} {list:to_a_list} hinzu": Füge Eier der Einkaufsliste hinzu
  "[öffne] {list:a_list} [und|bitte] <add> {item} [<added>]": "Einkaufsliste, füge Eier hinzu"
  "{item} (muss|müssen|soll|sollen|kommt|kommen) <onto> {list}": Eier müssen noch auf die Einkaufsliste
  "((wir haben|ich habe) kein {item} mehr) <so_please> <add> <them> <onto> {list}": "Wir haben keine Eier mehr, setz sie auf die Einkaufsliste"
  "{item} (ist|sind) (alle|aus|leer) <so_please> <add> <them> <onto> {list}": "Die Milch ist alle, setz sie auf die Einkaufsliste"
  "!<not_a_thing> {item} <onto> {list} <added>": Eier auf die Einkaufsliste setzen
  "!<not_a_thing> {item} [noch] auf {list:the_list}": Eier auf die Einkaufsliste
  "ergänze {list:a_list} (um|mit) {item}": Ergänze die Einkaufsliste um Eier
lists.add list.shopping:
  "(wir müssen|ich muss) [noch] {item} (kaufen|einkaufen|besorgen)": Wir müssen noch Eier kaufen
lists.offer list.shopping:
  "(wir haben|ich habe) [fast] kein {item} mehr": Wir haben keine Butter mehr
  "wir brauchen [noch|auch|wieder] {item}": Wir brauchen Butter
  "!<not_a_thing> {item} (ist|sind) [fast] alle": Die Butter ist alle
  "(füg {item} hinzu)": Füge Butter hinzu
  "(kauf|kaufe) {item}": Kauf Butter
  "!<not_a_thing> {item} hinzu füg": Butter hinzufügen
lists.add list.tasks:
  "<add> {item} als (aufgabe|to do) [<added>]": Trag Zaun streichen als Aufgabe ein
  "(neu|(erstelle|mach) <a>) (aufgabe|to do) {item}": Neue Aufgabe Zaun streichen
lists.clear:
  "leer <just> {list}": Leere die Einkaufsliste
  "{list:a_list} leer": Einkaufsliste leeren
  "<remove> (alles|alle (einträge|sachen|artikel|punkte)) <from> {list}": Lösch alles von der Einkaufsliste
lists.complete list.tasks:
  "(erledige|schließ) die aufgabe {item} [ab]": Erledige die Aufgabe Kessel
lists.complete:
  "hak <just> {item} [<from> {list}] ab": Hak Reis ab
  "!<not_a_thing> {item} [<from> {list}] ab hak": Reis abhaken
  "(markiere|markier|setz) <just> {item} [(auf|in) {list}] [auf] <done>": Markiere Reis als gekauft
  "!<not_a_thing> {item} [(auf|in) {list}] <done> markieren": Reis als erledigt markieren
  "(ich habe|wir haben) {item} [schon] <done> <so_please> hak (<them>|ihn) [<from> {list}] ab": "Ich habe den Reis gekauft, hak ihn ab"
lists.remove:
  "(ich habe|wir haben) {item} [schon] <done> <so_please> <remove> (<them>|ihn) [<from> {list}] [<removed>]": "Ich habe den Reis gekauft, nimm ihn von der Liste"
  "<remove> {item} <from> {list} [<removed>]": Nimm Reis von der Einkaufsliste
  "{item} (kann|können) <from> {list} [<removed>]": Reis kann von der Einkaufsliste
  "!<not_a_thing> {item} <from> {list} <removed>": Reis von der Einkaufsliste streichen
  "(entferne|lösch|streich) <just> {item} [wieder]": Streich den Reis
  "!<not_a_thing> {item} (kannst|darfst) du [wieder] streich": Reis kannst du wieder streichen
  "nimm <just> {item} [wieder] (runter|raus|weg) [(wir haben|ich habe) [doch] noch (welche|genug|was)]": Nimm den Reis wieder runter
  "(wir brauchen|ich brauche) [doch] kein {item} [mehr]": Wir brauchen doch keinen Reis
