# The same file in en/ explains the format.
rules:
  - [ch, X]
  - [h, ""]
  - ["ll|y(?=[aeiou])", Y]
  - [v, b]
  - ["c(?=[ei])|z", s]
  - ["g(?=[ei])", j]
  - ["gu(?=[ei])", g]
  - ["qu|c", k]
  - [m, n]
  - ["s$", ""]
  - ["(.)\\1", "\\1"]
verbs: [enciende, apaga, prende, abre, cierra, sube, baja, atenúa, pausa, bloquea]
