# en/sounds.yaml explains this file.
rules:
  - ["(?<=[aeiou])h", ""]
  - ["ph|v|pf|w", f]
  - ["t?sch|ch", X]
  - ["t?z|ts", s]
  - ["ck|[cqg]", k]
  - ["th|dt|d", t]
  - [b, p]
  - [m, n]
  - ["e[nr]?$", ""]
  - ["[aeiouyäöü]+", a]
  - ["(.)\\1", "\\1"]
verbs: [mach, schalt, stell, dimm, öffne, schliess, starte, stopp, pausiere, erhöh]
