# The same file in en/ explains the format.
planning.add_event:
  "(<add>|crea|programa|agenda) [<a>] evento [(a|en) <calendar>] [{when}]": Añade un evento mañana a las 3
  "(<add>|crea|programa|agenda) [<a>] [evento [llamado|de|para]] {text} (a|en) <calendar> [{when}]": Añade peluquería a mi calendario el viernes
  "<add> (a|en) <calendar> {text}": Apunta en mi agenda peluquería el viernes
  "(<add>|crea|programa|agenda) [<a>] evento [llamado|de|para] {text}": Crea un evento de tenis el viernes
  "(programa|agenda|organiza|añade|agrega|crea|apunta|anota|pon) [me] [<a>] {text:a_meeting}": Agenda una comida con Priya mañana
