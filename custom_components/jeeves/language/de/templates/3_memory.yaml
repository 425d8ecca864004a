# en/templates/3_memory.yaml explains this file.
memory.list:
  "was (weißt du|hast du dir) [denn|schon] [so] [alles] [gemerkt|notiert]": Was hast du dir gemerkt
  "<recite> [alle] [<the>] (notizen|fakten) [vor|auf]": Lies mir meine Notizen vor
  "was (habe ich dir [alles] (gesagt|erzählt)|solltest du dir [alles] merk)": Was solltest du dir merken
memory.forget_last:
  "vergiss (das [wieder]|[das] was ich [dir] [gerade|eben] gesagt habe)": "Vergiss, was ich dir gerade gesagt habe"
  "das (stimmt nicht [mehr]|ist (falsch|veraltet)) <so_please> (vergiss|lösch) (es|das)": "Das stimmt nicht mehr, lösch es"
memory.forget all:
  "(vergiss|lösch) alles (über|zu|zum|zur) {text}": Vergiss alles über den Kessel
  "(vergiss|lösch) alles was du über {text} weißt": "Vergiss alles, was du über den Kessel weißt"
memory.forget:
  "vergiss <just> !<not_so> [was ich [dir] über|das mit] {text} [gesagt habe|wieder]": "Vergiss, wo die Taschenlampe liegt"
  "<remove> [<the>] (notiz|notizen|info|information) (über|zu|zum|zur|mit|von|vom) {text}": Lösch die Notiz über den Kessel
  "<remove> {text} aus dein (gedächtnis|speicher|notizen)": Lösch den Schuppencode aus deinem Gedächtnis
  "(du kannst|du darfst) {text} vergessen": Du kannst den Schuppencode vergessen
memory.correct:
  "(korrektur|berichtigung) {text:a_statement}": "Korrektur: der Schuppencode ist 1234"
memory.remember:
  "<remember> [folgende] [{text}]": "Merk dir, dass die Taschenlampe unter der Treppe liegt"
  "{text:a_fact} <so_please> (merk (dir|sich) das|notiere das|speichere das|vergiss das nicht|schreib [dir] das auf)": "Die Taschenlampe liegt im Keller, merk dir das"
memory.identify:
  "[hallo] (hier (ist|spricht)|ich bin [es]|ich heiße|mein name ist) [der|die] {person} [[und] {text}]": Hier ist Robin
  "{person} hier": Robin hier
