rules:
  sentence:
    standing: "telkens als {event}{limits}: {actions}"
    once: "de volgende keer dat {event}{limits}: {actions}"
    daily: "{days} {times}{limits}: {actions}"
    next: "eenmalig, {times}{limits}: {actions}"
  limit: ", {limit}"
  provided: "als {tests}"
  # A test follows "als", so its verb comes last. News is a sentence of its own.
  test: {one: "{subject} {state} is", other: "{subject} {state} zijn"}
  test_for: {one: "{subject} al {duration} {state} is", other: "{subject} al {duration} {state} zijn"}
  news: {one: "{subject} is {state}", other: "{subject} zijn {state}"}
  news_for: {one: "{subject} is al {duration} {state}", other: "{subject} zijn al {duration} {state}"}
  news_of:
    asleep: "er slaapt iemand in {subject}"
    awake: "er slaapt niemand in {subject}"
    raining: het regent
  test_of:
    asleep: "er iemand in {subject} slaapt"
    awake: "er niemand in {subject} slaapt"
    raining: het regent
  happens:
    open: {one: "{subject} opengaat", other: "{subject} opengaan"}
    closed: {one: "{subject} dichtgaat", other: "{subject} dichtgaan"}
    on: {one: "{subject} aangaat", other: "{subject} aangaan"}
    off: {one: "{subject} uitgaat", other: "{subject} uitgaan"}
    home: {one: "{subject} thuiskomt", other: "{subject} thuiskomen"}
    away: {one: "{subject} van huis gaat", other: "{subject} van huis gaan"}
    finished: {one: "{subject} klaar is", other: "{subject} klaar zijn"}
    changed: {one: "{subject} verandert", other: "{subject} veranderen"}
    above: {one: "{subject} boven {value} komt", other: "{subject} boven {value} komen"}
    below: {one: "{subject} onder {value} zakt", other: "{subject} onder {value} zakken"}
    rises_to: {one: "{subject} naar {value} stijgt", other: "{subject} naar {value} stijgen"}
    falls_to: {one: "{subject} naar {value} daalt", other: "{subject} naar {value} dalen"}
    motion: {one: "{subject} beweging ziet", other: "{subject} beweging zien"}
    sounding: {one: "{subject} afgaat", other: "{subject} afgaan"}
    asleep: "er iemand in {subject} in slaap valt"
    awake: "er iemand in {subject} wakker wordt"
    raining: het begint te regenen
  states:
    above: "boven {value}"
    below: "onder {value}"
    rises_to: "gestegen tot {value}"
    falls_to: "gedaald tot {value}"
    changed: net geactiveerd
    motion: actief
    still: in rust
  everybody: iedereen
  somebody: iemand
  first: de eerste persoon
  any_of: "een van {devices}"
  at: "om {time}"
  at_sun: "bij {time}"
  every_day: elke dag
  every: "elke {days}"
  on_days: "op {days}"
  days: {"01234": werkdag, "56": zaterdag en zondag}
  some_days: {"01234": werkdagen, "56": zaterdagen en zondagen}
  weekdays: [maandagen, dinsdagen, woensdagen, donderdagen, vrijdagen, zaterdagen, zondagen]
  sun: {sunrise: zonsopgang, sunset: zonsondergang}
  offset: {before: "{duration} voor {sun}", after: "{duration} na {sun}"}
  period: {dark: in het donker, daylight: bij daglicht, between: "tussen {after} en {before}", after: "na {after}", before: "voor {before}"}
  step:
    lasting: "{duration} lang {action}"
    delayed: "na {duration} {action}"
    announce: "omroepen \"{message}\""
    announce_it: iedereen waarschuwen
    tell: "{person} laten weten \"{message}\""
    tell_it: "{person} waarschuwen"
  me: mij
  paused: "gepauzeerd: {rule}"

  ask_event: Wanneer zal ik dat doen?
  ask_actions: Wat zal ik dan doen?
  ask_who: "met wie spreek ik, {options}?"
  ask_which: "welke? {rules}"
  ask_change: "{rule} Wat moet er anders?"
  ask_meaning: Wat moet dat betekenen?
  confirm: "{rules} Zal ik dat instellen?"
  could: "dat kan {effects}."
  confirm_delete: {one: "{rules} Zal ik die verwijderen?", other: "Zal ik ze alle {count} verwijderen?"}
  confirm_pause: {one: "{rules} Zal ik die pauzeren?", other: "Zal ik ze alle {count} pauzeren?"}
  confirm_resume: {one: "{rules} Zal ik die hervatten?", other: "Zal ik ze alle {count} hervatten?"}
  done: {delete: Verwijderd., pause: "Gepauzeerd: {rules}", resume: "Hervat: {rules}"}
  several: "{count} regels."
  kept: Dat is ingesteld.
  listing: {one: "er is er één. {rules}", other: "er zijn er {count}. {rules}"}
  more: "En nog {count}."
  none: Er zijn nog geen regels.
  none_taught: Je hebt me nog geen woorden geleerd.
  none_such: Zo een heb ik er niet.
  phrase: "\"{said}\" betekent \"{meaning}\"."
  name: "\"{said}\" is een andere naam voor {meaning}."
  no_meaning: "\"{meaning}\" zou ik niet begrijpen, dus ik heb het niet bewaard."
  words_in_use: "\"{said}\" betekent al iets anders, dus ik heb het niet bewaard."
  guarded: "een regel mag niet bij een gebeurtenis {action}, want zo kan er iemand binnenkomen."
  cannot_watch: "op \"{event}\" kan ik niet letten, dus ik heb niets veranderd."
  cannot_see: Ik heb niets waaraan ik dat kan zien, dus ik heb niets veranderd.
  cannot_delay: Dat kan ik in een regel niet uitstellen, dus ik heb niets veranderd.
  failed: "ik kon deze regel niet helemaal uitvoeren: {rule}"
  why: "{devices} is {state} door een regel, {when}: {rule}"
