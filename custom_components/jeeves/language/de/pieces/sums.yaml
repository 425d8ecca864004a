# en/pieces/sums.yaml explains this file.
what_is: "((was|wie viel) (ist|sind|macht|ergibt|gibt)|rechne [mir] <just>|berechne [mir] <just>)"
a_sum: "([*] # (plus|minus|mal|x|geteilt|durch|hoch|zum quadrat|prozent von|+|-|×|÷|/) [*]|[die] (wurzel|quadratwurzel) *|(die hälfte|das doppelte) von #)"
a_share: "(die hälfte|das doppelte|ein (drittel|viertel)) *"
an_occasion: "(neujahr|silvester|valentinstag|ostern|ostersonntag|halloween|nikolaus|nikolaustag|heiligabend|weihnachten)"
one_word: "_ [_]"
a_gas_mark: "gas stufe #"
until: "[ist es|sind es|dauert es|muss ich|müssen wir] [noch] [schlafen] bis [zu|zum|zur]"
