weather:
  now: "es ist {condition} bei {temperature} Grad"
  forecast: "{period} wird es {condition} bei {high} Grad"
  forecast_range: "{period} wird es {condition} bei {low} bis {high} Grad"
  wet_from: ", ab etwa {time}"
  chance: ", mit {percent} % Regenwahrscheinlichkeit"
  chance_of_snow: ", mit {percent} % Schneewahrscheinlichkeit"
  wind: ", mit Wind von {speed} {unit}"
  humidity: ", mit {percent} % Luftfeuchtigkeit"
  not_in_period: "nein, das ist {period} nicht vorhergesagt."
  none_ahead: Das ist für die nächsten Tage nicht vorhergesagt.
  no_forecast: Dafür habe ich keine Vorhersage.
  only_here: "Ich kenne nur das Wetter von {name}."
  none_exposed: Für mich ist kein Wetter freigegeben. Das geht unter Einstellungen, Sprachassistenten.
  sunrise: "die Sonne geht {when} auf."
  sunset: "die Sonne geht {when} unter."
  polar: An dem Tag geht die Sonne weder auf noch unter.
  conditions:
    sunny: sonnig
    cloudy: bewölkt
    rainy: regnerisch
    snowy: verschneit
    windy: windig
    unknown: ungewiss
    clear-night: klar
    partlycloudy: teils bewölkt
    fog: neblig
    hail: unbeständig mit Hagel
    lightning: gewittrig
    lightning-rainy: gewittrig mit Regen
    pouring: sehr regnerisch
    snowy-rainy: nasskalt mit Schneeregen
    windy-variant: windig und bewölkt
    exceptional: extrem
calendar:
  event: "{summary} {when}"
  all_day: ganztägig
  until: " bis {time}"
  location: ", Ort: {location}"
  note: " ({note})"
  coming_up: demnächst
  on_day: "{period}: {items}."
  yes: "ja, {items}."
  nothing: "{period} steht nichts im Kalender."
  no_nothing: "nein, {period} steht nichts im Kalender."
  nothing_about: Das finde ich nicht im Kalender.
  nothing_about_but: "{period} steht an: {items}."
  count: {one: "{period} gibt es einen Termin.", other: "{period} gibt es {count} Termine."}
  silent: "Keine Antwort von {names}."
  reminders: "Erinnerungen: {items}."
  none_exposed: Für mich ist kein Kalender freigegeben. Das geht unter Einstellungen, Sprachassistenten.
  none_writable: Ich habe keinen Kalender, in den ich etwas eintragen kann.
people:
  home: {one: "{names} ist zu Hause", other: "{names} sind zu Hause"}
  out: {one: "{names} ist unterwegs", other: "{names} sind unterwegs"}
  at: "{names} ist am Ort {zone}"
  in_room: "{names} ist im Raum {room}"
  unknown: "ich weiß nicht, wo {names} ist"
  nobody_home: niemand ist zu Hause
  nobody_out: niemand ist unterwegs
  none_exposed: Das weiß ich nicht, weil diese Person nicht für mich freigegeben ist.
lists:
  items: "{devices}: {items}."
  empty: "{devices} ist leer."
  count: {one: "{devices} hat einen Eintrag.", other: "{devices} hat {count} Einträge."}
  has: "ja, {devices} enthält {items}."
  lacks: "nein, {devices} enthält {item} nicht."
  not_found: "Ich finde {item} nicht auf der Liste."
