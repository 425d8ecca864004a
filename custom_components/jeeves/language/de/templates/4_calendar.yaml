# en/templates/4_calendar.yaml explains this file.
planning.add_event:
  "<make> [{when:a_moment}] [<a>] <an_event> [(in|im|zu|zum) <calendar>] [{when2:a_moment}] <made>": Erstelle morgen um 15 Uhr einen Termin
  "(<add>|erstelle|plan) [<a> <an_event> [namens|für]] {text} (in|im|zu|zum) <calendar> [{when:a_moment}] [<added>]": Trag Friseur am Freitag in meinen Kalender ein
  "<add> (in|im) <calendar> [ein] {text} [ein]": Trag in den Kalender Friseur am Freitag ein
  "{text} (in|im|zum) <calendar> <added>": Friseur am Freitag in den Kalender eintragen
  "(erstelle|plan|trag|leg|mach) [mir] <just> [{when:a_moment}] <a> <an_event> [namens|für] {text} [ein|an|hinzu]": Erstelle einen Termin Tennis am Freitag
  "(erstelle|plan|trag|vereinbare) [mir] <just> [{when:a_moment}] [<a>] {text:a_meeting} [ein]": Plane morgen ein Mittagessen mit Priya
  "[ein|eine] neu <an_event> {text}": Neuer Termin Tennis am Freitag
