# en/templates/8_sums.yaml explains this file.
chat.calculate:
  "<what_is> {given} (in|als) {wanted} [um]": Was sind 6 Unzen in Gramm
  "[wandle|konvertiere] {given} in {wanted} [um|umrechnen|umwandeln]": 5 Meilen in Kilometer umrechnen
  "wie (viele|viel) {wanted} (sind|ist|hat|haben|ergeben|entsprechen|passen|gehen|wiegt|wiegen) [in|auf] {given}": Wie viele Teelöffel sind ein Esslöffel
  "{given} (sind|ist) wie (viele|viel) {wanted}": Drei Fuß sind wie viele Zentimeter
  "<what_is> {sum} [aus]": Was ist ein Drittel von 96
  "{sum:a_sum} [ist|sind|macht|ergibt|gleich] [was|wie viel]": 12 mal 12
  "<what_is> {given:a_share}": Was ist die Hälfte von 750 Gramm
chat.calculate measure.celsius:
  "(<what_is>|wie heiß ist|wie viel grad (ist|sind)) {given:a_gas_mark}": Wie heiß ist Gas Stufe 4
chat.calculate sign.plus:
  "(addiere|zähl|zähle|<what_is> die summe (von|aus)) {left} (und|zu) {right} [zusammen]": Addiere 17 und 25
chat.calculate sign.minus:
  "(subtrahiere|zieh) {right} von {left} [ab]": Zieh 8 von 30 ab
chat.calculate sign.times:
  "multipliziere {left} (mit|und) {right}": Multipliziere 6 mit 9
chat.calculate sign.over:
  "(teil|dividiere) {left} (durch|auf) {right} [personen|leute] [auf]": Teile 84 durch 4
  "wie oft (passt|geht) [die] {right} in [die] {left}": Wie oft passt 7 in 63
chat.calculate number.6:
  "(wirf|roll|rolle|würfel [mit]) <just> [eine|den|{times:n}] [{highest:n} seitigen] (würfel|würfeln)": Wirf zwei Würfel
  "(würfel|würfle|würfeln) <just> [für mich]": Würfel mal
  "(wirf|würfel) [eine] w {highest:n}": Wirf einen W20
chat.calculate number.10:
  "[(nenn|sag|gib|wähle|wähl|denk) [mir|dir] <just>] [eine] ([zufällige] zahl|zufallszahl) (zwischen|von) {lowest:n} (und|bis) {highest:n} [aus]": Nenn mir eine Zahl zwischen 1 und 50
  "[(nenn|sag|gib|wähle|wähl) [mir] <just>] [eine] (zufällige zahl|zufallszahl)": Sag mir eine Zufallszahl
chat.toss:
  "(wirf <just> eine münze|[eine] münze werfen|kopf oder zahl|münzwurf)": Wirf eine Münze
chat.spell:
  "(buchstabiere [mir] <just>|wie (schreibt|buchstabiert) (man|sich)) [das wort] {text:one_word}": Wie schreibt man Rhythmus
chat.count_down:
  "wie (viele (tage|nächte)|lange|lang|oft) [noch] <until> {text:an_occasion}": Wie viele Tage sind es noch bis Weihnachten
  "wie (viele (tage|nächte|stunden|minuten)|lange|lang) [noch] <until> {when}": Wie viele Tage noch bis zum 3. Mai
  "(wann|an welche tag) ist [diese jahr] {text:an_occasion} [diese jahr]": Wann ist Ostern
chat.time_elsewhere:
  "(wie (spät|viel uhr) ist es|[wie ist die] [aktuelle] uhrzeit) [jetzt|gerade] in {text} [jetzt|gerade]": Wie spät ist es in Tokio
