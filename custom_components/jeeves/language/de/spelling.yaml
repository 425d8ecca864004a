# en/spelling.yaml explains this file.
# Words are read in small letters, with ss for ß.
respellings:
  "%": prozent
  "°": grad
  "&": und
  ½: 1/2
  ¼: 1/4
  ¾: 3/4
  anderthalb: "1.5"
  eineinhalb: "1.5"
  drei viertel: dreiviertel
  viertelstunde: viertel stunde
  dreiviertelstunde: dreiviertel stunde
  zwo: zwei
  min: minuten
  sek: sekunden
  std: stunden
  ok: okay
  ne: eine
  nen: eine
  nem: eine
  ner: eine
  nix: nichts
  net: nicht
  ned: nicht
  nich: nicht
  is: ist
  isses: ist es
  hab: habe
  gern: gerne
  grade: gerade
  bissel: bisschen
  bissl: bisschen
  bisserl: bisschen
  nochmal: noch mal
  nochmals: noch mal
  wieviel: wie viel
  wieviele: wie viele
  zuhause: zu hause
  daheim: zu hause
  türe: tür
  tuer: tür
  rolladen: rollladen
  rolläden: rollläden
  playliste: playlist
  todo: to do
  todos: to dos
  sonnabend: samstag
  jänner: januar
  herunter: runter
  hinunter: runter
  herab: runter
  herauf: rauf
  hinauf: rauf
  heraus: raus
  herein: rein
  hinein: rein
  dran: daran
  drauf: darauf
  drinnen: drin
  aufs: auf das
  ans: an das
  fürs: für das
  ins: in das
  vorm: vor dem
  überm: über dem
  machs: mach es
  mach's: mach es
  gibts: gibt es
  gibt's: gibt es
  gehts: geht es
  geht's: geht es
  wirds: wird es
  wird's: wird es
  ists: ist es
  ist's: ist es
  wars: war es
  war's: war es
  siehts: sieht es
  sieht's: sieht es
  regnets: regnet es
  regnet's: regnet es
  kannste: kannst du
  haste: hast du
  zuschliessen: ab schliess
  zusperren: ab sperr
  schlicht: schlicht
  # Whoever is formal is understood as whoever is familiar.
  können sie: kannst du
  könnten sie: könntest du
  würden sie: würdest du
  haben sie: hast du
  wissen sie: weisst du
  geben sie: gib
  gebe: gib
  lesen sie: lies
  nehmen sie: nimm
  nehme: nimm
  vergessen sie: vergiss
  helfen sie: hilf
  # "Morgen" alone is tomorrow.
  heute morgen: heute früh
  gestern morgen: gestern früh
  morgen morgen: morgen früh
  jeden morgen: jede tag früh
  am morgen: morgens
  in der früh: morgens
  montag morgen: montag früh
  dienstag morgen: dienstag früh
  mittwoch morgen: mittwoch früh
  donnerstag morgen: donnerstag früh
  freitag morgen: freitag früh
  samstag morgen: samstag früh
  sonntag morgen: sonntag früh
  montagmorgen: montag früh
  dienstagmorgen: dienstag früh
  mittwochmorgen: mittwoch früh
  donnerstagmorgen: donnerstag früh
  freitagmorgen: freitag früh
  samstagmorgen: samstag früh
  sonntagmorgen: sonntag früh
# The forms that ask for something. "Macht" and "gemacht" tell of it, and stay as they are.
forms:
  "- -e -en -en_sie": >-
    mach schalt stell setz dreh fahr zieh knips bring pack dimm schliess sperr lass stopp spiel weck lösch streich füg schreib
    trag hak merk sag zeig nenn prüf schau guck saug mäh putz drück schick leg such hol heiz kühl lüft senk erhöh erhell brich
    verschieb verleg leer plan teil würfel spul hör wiederhol überspring kipp koch fang giess schlummer frag richt
  -e -en -en_sie: öffn start beend aktivier deaktivier reduzier pausier entfern erstell notier rechn berechn buchstabier minimier maximier beginn
  -e -en -en_sie -: intensivier verstärk dämpf schwäch blend zünd entzünd beleucht erleucht illuminier regulier justier
  -e - -n -n_sie: minder milder vergrösser verkleiner verbesser erinner änder veränder verringer verlänger speicher bewässer steiger verminder
  -e - -en -en_sie: verkürz benachrichtig informier kontrollier überprüf bestätig
  -le -el -eln -eln_sie -ele: verdunk wechs verrieg entrieg
  -e -en -em -er -es: >-
    ein dies jed welch irgendwelch nächst letzt ander kommend folgend vorig vorherig heutig morgig gestrig aktuell
    üblich maximal minimal höchst niedrigst hellst dunkelst sämtlich beid restlich übrig gesamt komplett smart
  "- -e -en -em -er -es": >-
    mein dein unser kein irgendein halb neu täglich wöchentlich heller dunkler niedrig schwach gedämpft
    niedriger höher geringer schwächer stärker sanfter weicher intensiver dezenter schummriger rot grün blau gelb
  -e -en -er: all ganz
compounds:
  - >-
    (.{3,}?)(licht(?:ern?)?|lampen?|leuchten?|beleuchtung|strahler|spots?|steckdosen?|stecker|schalter|ventilator(?:en)?|lüfter|rollos?)
  - (.{3,}?)(rolll?[aä]den|jalousien?|vorhang|vorhänge|markisen?|fenstern?|tür(?:en?)?|(?<![aikosu])tore?|(?<=ts)tore?|schloss|schlösser|ventile?)
  - (.{3,}?)(heizung(?:en)?|thermostate?|temperatur(?:en)?|lautsprecher|fernseher|radio|musik|playlist|sensor(?:en)?|batterien?|bewässerung)
  - (.{3,}?)(listen?|timer|wecker|alarm|erinnerung(?:en)?|termine?n?|meetings?|besprechung(?:en)?|treffen|kalender|regeln?|szenen?|modus|helligkeit|lautstärke|farben?)
  - (ab|auf|an|(?:he)?runter|hoch|herab)(zu)?(dunkeln|hellen|heben|senken|regeln|setzen)
  - (wetter|regen|schnee|sturm|unwetter)(\w{4,})
  - (licht|beleuchtungs|helligkeits)(stufe|level|niveau|pegel|grad|wert|intensität|leistung|einstellung(?:en)?)
  - ((?:mon|diens|donners|frei|sams|sonn)tag|mittwoch)(früh|vormittag|mittag|nachmittag|abend|nacht)
  - >-
    (an|aus|ein|ab|auf|zu|um|hoch|(?:he)?runter|(?:he)?rauf|zurück|weiter|vor|hinzu|fort|stumm|scharf|heller|dunkler|lauter|leiser)(zu)?((?:schalt|mach|stell|dreh|fahr|zieh|knips|dimm|schlie(?:ß|ss)|sperr|lass|spiel|spul|füg|setz|schreib|trag|hak|leg|heiz|kühl|weck|zünd|blend|schwäch|lösch)en)
  - (ein|zwei|drei|vier|fünf|sechs|sieben|acht|neun|\w*zehn|\w+[zßs]ig)?(tausend|hundert)(?:und)?(\w{3,})?
  - (\w{3,}?)(?:und)?(einhalb)
# A verb's particle waits for the end of its clause, however long that is.
particle_last: true
linking_letters: [s, es, n, en]
contracted_beginnings: {}
contracted_endings: {}
possessive: "'s"
copula: es
after_copula: []
predicates: []
# These take a compound's linking letters off too.
plurals:
  - ["(l[aä]den|ofen|garten|wagen|kasten|boden|brunnen|streifen|regen|schuppen|oben|unten|ssen|innen|^alles)$", "\\1"]
  - ["(licht|bild|kind|schlöss|bäd|lied)ern?$", "\\1"]
  - ["(ung|tür|or|uhr|eit|ion|zahl)en$", "\\1"]
  - ["(tor|gerät|termin|ventil|vorhäng|thermostat|alarm|skript|räum|tag|jahr|film)en?$", "\\1"]
  - ["(?<=..e|.el|.er)n$", ""]
  - ["(?<=..[^su])s$", ""]
numbers:
  thousands_mark: "."
  # A full stop makes an ordinal only before a month or after an article: "auf 20. Danke" has none.
  ordinal_endings:
    - '\. ?(?=jan|feb|mär|apr|mai|jun|jul|aug|sep|okt|nov|dez)'
    - '(?:(?<=(?: am|den|der|das|dem| im) \d)|(?<=(?: am|den|der|das|dem| im) \d\d))\. '
    - te[nrs]?
  scales: {hundert: 100, tausend: 1000, million: 1000000, millionen: 1000000, milliarde: 1000000000, milliarden: 1000000000}
  joiners: [und]
  points: [komma]
  fractions: {einhalb: 0.5, ein halb: 0.5, und ein halb: 0.5, 1/2: 0.5, 1/4: 0.25, 3/4: 0.75}
  not_numbers: []
  articles: [ein, eine]
  counted: [uhr, prozent, grad, komma, hundert, tausend, million, milliarde, stufe]
