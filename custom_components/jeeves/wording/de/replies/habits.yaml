habits:
  said: "{when} hast du gesagt: {text}"
  stay: "{when} {duration} {doing} im Raum {room}"
  about: "ungefähr {when}."
  then: "{when}."
  nothing: Dazu habe ich nichts aufgezeichnet.
  no_routine: Darin erkenne ich noch kein Muster. Das dauert ein bis zwei Wochen.
  admins_only: Nur Administratoren dürfen fragen, wo jemand war.
  days: {weekday: werktags, weekend: am Wochenende}
  activities:
    {unknown: Aufenthalt, passing_through: Aufenthalt, sleeping: Schlaf, cooking: Kochen, eating: Essen, working: Arbeit, watching: Fernsehen,
     listening: Musikhören, bathing: Baden}
  routine:
    bedtime: "{days} gegen {time} ins Bett"
    rising: "{days} gegen {time} aufstehen"
    time: "{days} ab etwa {time} {doing} im Raum {room}"
