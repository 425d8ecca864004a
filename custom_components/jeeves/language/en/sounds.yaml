# How a word sounds, roughly: replacements, in order. Sounds that are easily confused become one.
rules:
  - ["^k(?=n)|^w(?=r|ho)|gh(?=t|$)|(?<=m)b$|(?<=..[^aeiou])e$", ""]
  - [wh, w]
  - ["ph|v", f]
  - ["t?[cs]h", X]
  - ["c(?=[eiy])|z", s]
  - ["ck|[cqg]", k]
  - ["th|d", t]
  - [b, p]
  - [m, n]
  - ["[aeiouy]+w?", a]
  - ["(.)\\1", "\\1"]
# The verbs that the first word of a sentence may have been.
verbs: [dim, turn, switch, set, open, close, lock, raise, lower, brighten, pause, start, stop]
