# en/pieces/general.yaml explains this file.
n: "#"
nth: "#th"
digits: "#:#"
words: "*"
some_names: "([<the>] _ und [<the>] _|[<the>] _|_ _)"
a_charge: "[(um|in|am|jede|<relative_day>) *] (daran|an|ans|dass) *"
def: "(der|die|das|den|dem|des)"
the: "(<def>|mein|unser|dein|diese)"
a: "(ein|eine) [neu]"
we: "(ich|wir)"
us: "(mich|uns)"
to_us: "(mir|uns)"
be: "(ist|sind|war|waren|liegt|liegen|steht|stehen|hängt|hängen|lautet|heißt)"
it_is: "((es|er|sie|das|der|die) (ist|sind|liegt|liegen|steht|stehen))"
the_thing: "<the> *"
very: "[zu|so|sehr|echt|ganz schön|ziemlich|schrecklich|furchtbar|total|etwas|ein bisschen|(viel|etwas|ein bisschen|noch) zu]"
too: "[viel|etwas|ein bisschen|noch|echt] zu"
here_it_is: "(es ist [hier|mir]|hier [drin] ist [es]|mir ist [es]|das ist)"
colour: "(rot|grün|blau|gelb|orange|lila|rosa|weiß)"
# The small words that may stand anywhere after a verb
just: "[doch] [bitte] [noch] [mal] [eben|kurz|schnell] [bitte]"
any_more: "(mehr|länger)"
busy: "(esse|essen|frühstücken|telefoniere|telefonieren|reden|koch|lese|lesen|arbeite|arbeiten)"
so_please: "[also] [bitte] [(kannst|könntest) du]"
# The pieces that Python asks for by name
# A "dass" stays with its words, whose verb comes last. `before_dass` only looks ahead for one.
before_dass: "!<not_dass>"
not_dass: "!<dass>"
dass: dass
lead_in: "([bitte] daran|[bitte] an [den|die|das]|<before_dass>|wegen|namens|mit dem (text|titel|namen)|für|zum|ans)"
them: >-
  (es|das|sie|die|daran|alles|das alles|die (alle|beide)|(sie|alle) (alle|beide)|alle|beide|davon|welche|
  (neu|ersatz) [batterien] [dafür]|(ersatz batterien|batterien) dafür|die (leeren|schwachen) [batterien])
something: "(etwas|was|ein paar (sachen|dinge)|eine (sache|eintrag)|noch (etwas|was))"
no_item: "((ob|wenn|falls|dass) *|* (ist|sind)|(nichts|niemand|nicht|kein|ich|wir|du) [*]|* (nicht|kein) [*])"
item_joint: "(und|sowie|plus)"
item_lead: "(sondern|(bitte|noch|mal|auch|doch|mir|uns) [bitte|noch|mal|auch] [etwas|den|die|das|ein|eine]|etwas|den|die|das|ein|eine)"
one_item: "(salz und pfeffer|essig und öl|m und m)"
entry: "{rest} (eintrag|aufgabe|punkt|sache)"
bad_date: "* (am|den) #th <month> [*]"
# Rooms
never: "(nie|niemals)"
plain_verb: "(mach|schalt|stell|setz|dreh|fahr|zieh|knips|ändere)"
