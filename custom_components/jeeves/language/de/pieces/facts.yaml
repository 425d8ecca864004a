# en/pieces/facts.yaml explains this file.
not_so: "[*] (nicht|nie) [*]"
remember: >-
  (merk (dir|sich) <just>|[bitte] merken|(notiere|speichere) [dir|sich] <just> !<for_elsewhere>|behalte im kopf|(mach [dir]|schreib) eine notiz|
  schreib (dir|sich) <just> auf|[nur] damit du es weißt|zur (info|information)|nur zur info|fürs protokoll|dir <just> merken|halte fest)
privately: "(privat|vertraulich|geheim|heimlich|im vertrauen|nur für mich|[nur|ganz] unter uns|als geheimnis)"
keep_private: >-
  ((behalte|behalt) (es|das) [bitte] für dich|(sag|erzähl|verrat|verrate) (es|das) [bitte] (niemandem|kein|nicht weiter)|nicht weitersagen|
  (es|das) (ist|bleibt) (privat|geheim|vertraulich|ein geheimnis|unter uns|nur für mich)|(mach|halte|markiere) (es|das) [als] (privat|geheim))
a_statement: "* <be> *"
a_fact: "(<a_statement>|(ich|wir|<the>) _ *|_ (hat|mag|liebt|hasst|nimmt|trägt|braucht|geht) *)"
a_new_fact: "<the> * (<be>|kommt|kommen|wohnt) *"
a_secret: "<the> [*] (nummer|code|passwort|adresse|größe|pin|kombination|geburtstag|namen)"
a_day: "(<weekday>|<weekdays>)"
a_number: "((#:#|#th|#) [uhr] [#])"
a_value: "(<a_day>|<month>|#:#|#th|#|<named_hour>)"
place_word: "(in|im|auf|unter|hinter|neben|bei|beim|an|am|über|vor|zwischen|oben|unten|draußen)"
a_place: "<place_word> *"
lies: "(ist|sind|liegt|liegen|steht|stehen|hängt|hängen|steckt|parkt)"
now: "[jetzt|nun|ab jetzt|inzwischen|wieder]"
owned: "* (geburtstag|nummer|code|passwort|adresse|größe|alter|pin|lehrer|lehrerin|arzt|ärztin|schule) [*]"
that_fact: "dass <the> * <be>"
for_elsewhere: "* (liste|einkaufszettel|kalender)"
