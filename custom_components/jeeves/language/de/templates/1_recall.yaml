# en/templates/1_recall.yaml explains this file.
memory.make_private:
  "<keep_private>": Behalte das für dich
memory.remember_privately:
  "<remember> [das|etwas] [aber|und] (<privately>|<keep_private>) [{text}]": "Merk dir vertraulich: meine PIN ist 4417"
  "<remember> ein geheimnis [{text}]": "Merk dir ein Geheimnis: meine PIN ist 4417"
  "<remember> {text} [und|aber] [bitte] (<privately>|<keep_private>)": "Merk dir, meine PIN ist 4417, aber sag es niemandem"
  "{text:a_fact} [und|aber] [bitte] <keep_private>": "Meine PIN ist 4417, sag das niemandem"
  "(<keep_private>|[ganz] unter uns|im vertrauen) [gesagt|aber] [<remember>] {text}": "Unter uns, meine PIN ist 4417"
memory.recall:
  "erinnere <us> [daran] {text:a_question}": "Erinnere mich, wo die Taschenlampe liegt"
  "(weißt du noch|erinnerst du dich [noch] [an|daran]) {text}": "Weißt du noch, wo der Schlüssel ist"
  "was (weißt du|hast du dir) [alles] (über|zu|zum|zur|von|vom) {text} [gemerkt|notiert]": Was weißt du über den Kessel
  "was (habe ich|haben wir) dir (über|zu|zum|zur|von|vom) {text} (gesagt|erzählt)": Was habe ich dir über den Kessel gesagt
  "ich habe {text:the_thing} vergessen": Ich habe den Schuppencode vergessen
  "ich (such|finde) {text:the_thing} [nicht]": Ich finde den Ersatzschlüssel nicht
memory.remember request:
  "(vergiss nicht|denk daran) {text:that_fact}": "Vergiss nicht, dass der Schlüssel beim Nachbarn liegt"
