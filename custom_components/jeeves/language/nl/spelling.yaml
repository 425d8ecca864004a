# en/ explains this folder's files.
respellings:
  "%": procent
  "°": graden
  "&": en
  ½: 1/2
  ¼: 1/4
  ¾: 3/4
  percent: procent
  # Stressed, clipped and Flemish pronouns
  mij: me
  jij: je
  jou: je
  ge: je
  gij: je
  wij: we
  m'n: mijn
  mn: mijn
  z'n: zijn
  jouw: je
  hem: m
  da's: dat is
  zo'n: zon
  effe: even
  efkes: even
  eventjes: even
  ff: even
  alstublieft: alsjeblieft
  alsjeblief: alsjeblieft
  alstublief: alsjeblieft
  aub: alsjeblieft
  ajb: alsjeblieft
  svp: alsjeblieft
  ok: oke
  oké: oke
  okay: oke
  hé: hey
  hee: hey
  neen: nee
  niks: niets
  iedere: elke
  ieder: elk
  eraan: er aan
  voor deur: voordeur
  achter deur: achterdeur
  todo: to do
  # Diminutives, which mean the same
  lampje: lamp
  lampjes: lampen
  lichtje: licht
  lichtjes: lichten
  lijstje: lijst
  lijstjes: lijsten
  muziekje: muziek
  wekkertje: wekker
  timertje: timer
  graadje: graad
  graadjes: graden
  minuutje: minuut
  minuutjes: minuten
  uurtje: uur
  uurtjes: uur
  # Numbers
  één: "1"
  éénentwintig: "21"
  éénendertig: "31"
  anderhalf: "1.5"
  anderhalve: "1.5"
  ënhalf: en half
  enhalf: en half
  ënhalve: en half
  half een: half 1
  kwart over een: kwart over 1
  kwart voor een: kwart voor 1
  vijf over een: vijf over 1
  vijf voor een: vijf voor 1
  tien over een: tien over 1
  tien voor een: tien voor 1
  halfuur: half uur
  halfuurtje: half uur
  kwartier: 15 minuten
  kwartiertje: 15 minuten
  een kwartier: 15 minuten
  een kwartiertje: 15 minuten
  drie kwartier: 45 minuten
  3 kwartier: 45 minuten
  sec: seconden
  secondes: seconden
  # "Morgen" is tomorrow, and so the morning is always written "ochtend".
  s ochtends: in de ochtend
  s morgens: in de ochtend
  s middags: in de middag
  s namiddags: in de middag
  s avonds: in de avond
  s nachts: in de nacht
  smorgens: in de ochtend
  savonds: in de avond
  de morgen: de ochtend
  elke morgen: elke ochtend
  iedere morgen: elke ochtend
  voormiddag: ochtend
  namiddag: middag
  vanmorgen: vanochtend
  morgenvroeg: morgen ochtend
  morgen vroeg: morgen ochtend
  gister: gisteren
  maandagmorgen: maandag ochtend
  dinsdagmorgen: dinsdag ochtend
  woensdagmorgen: woensdag ochtend
  donderdagmorgen: donderdag ochtend
  vrijdagmorgen: vrijdag ochtend
  zaterdagmorgen: zaterdag ochtend
  zondagmorgen: zondag ochtend
# A first part that is a preposition or a verb stays on: "voordeur" is not just any door.
compounds:
  - >-
    (?!(?:ver|wel|dag|zon|kaars|voor|achter|onder|boven|zij|zoek)(?:licht|lamp|verlichting|spot))(.{3,}?)(licht(?:en|jes?)?|lamp(?:en|jes?)?|verlichting|spot(?:s|jes?)?)
  - >-
    (?!(?:voor|achter|onder|over|tussen|zij|rol|schuif|draai|kantel|trek)(?:gordijn|rolluik|deur|poort|ra|slot|stekker|schakelaar))(.{3,}?)(gordijn(?:en)?|rolluik(?:en)?|deur(?:en)?|poort|raam|ramen|slot|stekkers?|schakelaars?|ventilator)
  - (?!kleur)(.{3,}?)(verwarming|thermostaat|temperatuur|speakers?|sensor(?:en)?|batterij|muziek|modus|regels?)
  - (?!(?:afspeel|check)lijst|(?:kook|eier)wekker)(.{3,}?)(lijst(?:en|jes?)?|timers?|wekkers?|agenda)
  - (.{3,}?)(afspraak|vergadering|training|wedstrijd|feest(?:je)?|viering|festival)
  - (licht)(kleur(?:en)?)
  - ((?:maan|dins|woens|donder|vrij|zater|zon)dag|morgen|gister(?:en)?)(ochtend|middag|avond|nacht)
  - (twee|drie|vier|vijf|zes|zeven|acht|negen|elf|twaalf|\w*tien|\w+tig)?(duizend|honderd)(?:en)?(\w{3,})?
  - (\w{3,}?)([eë]nhalf|ënhalve)
particle_last: true
linking_letters: [s, en, e]
contracted_beginnings: {}
contracted_endings: {"'t": het, "'m": m}
possessive: "'s"
copula: is
after_copula: []
predicates: []
# Too many singulars end in -en ("keuken", "beneden") for that ending to be dropped from any word.
plurals:
  - ["(lamp|licht|gordijn|deur|luik|poort|lijst|contact|ventilator|sensor|radiator|alarm|herinnering|batterij|scherm|plant|mijl|pond|noot|pint)en$", "\\1"]
  - ["(ra|kra|ta|appara|thermosta|gra|ja)([mnktdr])en$", "\\1a\\2"]
  - ["sloten$", slot]
  - ["knoppen$", knop]
  - ["hekken$", hek]
  - ["jaloezieën$", jaloezie]
  - ["lamellen$", lamel]
  - ["(?<=..[^suia])s$", ""]
numbers:
  thousands_mark: "."
  ordinal_endings: [e, ste, de]
  scales: {honderd: 100, duizend: 1000, miljoen: 1000000, miljard: 1000000000}
  joiners: [en]
  points: [komma, punt]
  fractions: {en een half: 0.5, en een halve: 0.5, en half: 0.5, 1/2: 0.5, 1/4: 0.25, 3/4: 0.75}
  not_numbers: []
  articles: [een]
  counted:
    [uur, procent, graad, komma, plus, min, maal, januari, februari, maart, april, mei, juni, juli, augustus, september, oktober,
     november, december]
