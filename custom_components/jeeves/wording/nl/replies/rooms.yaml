rooms:
  kept: "goed, ik laat ze {duration} zoals ze zijn."
  needs_admin: De instellingen van een kamer zijn voor een beheerder die is ingelogd, zoals in de app.
  not_mine: Ik zorg daar niet voor het licht.
  name_it: Zeg dat nog eens, met de kamer erbij.
  from_now_on: "voortaan {change}."
  is_that_right: "dus voortaan {change}?"
  brightest_pct: "zet ik het licht {where} niet hoger dan {value}"
  dimmest_pct: "zet ik het licht {where} niet lager dan {value}"
  glow_pct: "is de nachtgloed {where} {value}"
  shortest_hold: "blijft het licht {where} minstens {value} aan"
  longest_hold: "blijft het licht {where} na de laatste beweging hoogstens {value} aan"
  night_start: "begint de nacht {where} om {value}"
  night_end: "eindigt de nacht {where} om {value}"
