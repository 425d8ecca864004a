rooms:
  kept: "in Ordnung, ich lasse das Licht für {duration} so, wie es ist."
  needs_admin: Raumeinstellungen dürfen nur Administratoren ändern, die angemeldet sind, etwa in der App.
  not_mine: Um das Licht dort kümmere ich mich nicht.
  name_it: Sag das bitte noch einmal, mit dem Raum.
  from_now_on: "ab jetzt {change}."
  is_that_right: "also ab jetzt {change}?"
  brightest_pct: "wird das Licht {where} nicht heller als {value}"
  dimmest_pct: "wird das Licht {where} nicht dunkler als {value}"
  glow_pct: "leuchtet das Licht {where} nachts mit {value}"
  shortest_hold: "bleibt das Licht {where} mindestens {value} an"
  longest_hold: "bleibt das Licht {where} nach der letzten Bewegung höchstens {value} an"
  night_start: "beginnt die Nacht {where} um {value}"
  night_end: "endet die Nacht {where} um {value}"
