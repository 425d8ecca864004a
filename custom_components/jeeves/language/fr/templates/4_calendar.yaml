planning.add_event:
  "(ajoute|crée|mets|programme|planifie) <a> événement [<onto> <calendar>] [{when}]": Ajoute un événement demain à 15h
  "(<add>|crée|programme|planifie|bloque) [<a>] [événement [appelé|intitulé]] {text} <onto> <calendar> [{when}]": Ajoute coiffeur à mon agenda vendredi
  "<add> <onto> <calendar> {text}": Note dans mon agenda coiffeur vendredi
  "(ajoute|crée|programme|planifie) <a> événement [appelé|intitulé|pour] {text}": Crée un événement tennis vendredi
  "(programme|planifie|organise|prévois|cale|ajoute|crée|fixe) [moi] [<a>] {text:a_meeting}": Planifie un déjeuner avec Priya demain
