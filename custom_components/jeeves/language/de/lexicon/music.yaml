# en/lexicon/music.yaml explains this file.
act.forward: [spul ... vor, vor spul, (spring|springe) ... vor, vorwärts]
act.forward~: [vor]
act.rewind: [spul ... zurück, zurück spul, (spring|springe) ... zurück]
act.rewind~: [zurück]
act.replay:
  - "[noch mal] von (vorn|vorne|anfang an)"
  - spiel (es|das [lied]|den (song|titel)) noch (mal|einmal) [von vorne]
  - ([zurück] (zum|an den) anfang|(lied|song|titel) neu starte)
act.shuffle: [shuffle, zufallswiedergabe, zufalls modus, zufällig, in zufälliger reihenfolge, gemischt, durcheinander]
act.unshuffle: [der reihe nach, in der richtigen reihenfolge]
act.loop: ["[in|auf] (dauerschleife|endlosschleife|schleife)", wiederholung, repeat, wiederhol (alles|das album|die playlist)]
act.loop~: [wiederhol]
act.loop_one: [wiederhol (das|den|diese) (lied|song|titel), "[das|den|diese] (lied|song|titel) (wiederhol|in dauerschleife)"]
act.unloop: [nicht mehr wiederhol]
act.share in: [spiel (das|es|dasselbe|das gleiche) auch (in|im|auf), (gruppiere|synchronisiere) mit]
act.share where.everywhere: ["spiel (das|es) [auch] (überall|im ganze haus|in alle räumen|auf alle lautsprechern)"]
carry: [verschieb, verleg, übertrage, übertragen]
carry kind.music: ["(bring|nimm|schick|hol|leg) (die musik|das lied|das radio|den podcast) [mit|rüber]"]
act.next indirect: [spiel (etwas|was) andere, ich mag (das|den|diese) (lied|song) nicht, (das|der|diese) (lied|song) nervt, nicht diese (lied|song)]
act.stop kind.noisy:
  - (ruhe|[sei] (still|ruhig jetzt)|sei ruhig|pst|psst|[halt die] klappe|aufhören|hör auf [damit])
  - mach (den|diese) (lärm|krach) aus
