# en/lexicon/room_settings.yaml explains this file.
setting.level about.brightest_pct:
  - <never> [mehr] (heller als|höher als|mehr als|über)
  - (maximale helligkeit|(höchst|maximal) helligkeit|begrenze (das licht|die helligkeit))
setting.level about.dimmest_pct:
  - <never> [mehr] (dunkler als|niedriger als|weniger als|unter)
  - (minimale helligkeit|mindest helligkeit)
setting.level about.glow_pct: [nacht helligkeit, nachtschimmer, orientierungslicht]
setting.hold about.shortest_hold: ["[immer] mindestens", (kürzeste|minimale) (haltezeit|nachlaufzeit), mindesthaltezeit]
setting.hold about.longest_hold: ["[immer] höchstens", (längste|maximale) (haltezeit|nachlaufzeit)]
setting.night about.night_start: ["[die] (nacht|nachtruhe) (beginnt|startet)", (beginnt|startet) die (nacht|nachtruhe), nachtbeginn]
setting.night about.night_end: ["[die] (nacht|nachtruhe) endet", endet die (nacht|nachtruhe), nachtende]
