remember: >-
  ((onthoud|onthou|noteer) [even|alsjeblieft|voor me|goed]|[voor me] (onthouden|noteren)|schrijf op|maak een (notitie|aantekening)|
  (hou|houd) in gedachten|vergeet niet !<no_that>|ter (info|informatie)|voor de duidelijkheid|dan weet je)
privately: "(privé|in vertrouwen|vertrouwelijk|in het geheim|stiekem|alleen voor (me|mezelf)|(onder|tussen) ons|als geheim)"
keep_private: >-
  ((hou|houd) (het|dat|dit) (privé|geheim|voor je|voor jezelf|onder ons)|(vertel|zeg) (het|dat|dit) (aan|tegen) niemand|
  niet doorvertellen|(dat|dit|het) is (privé|geheim|vertrouwelijk)|maak (dat|dit|het) (privé|geheim))
a_statement: "* <be> *"
a_fact: "(<a_statement>|(ik|we|<the>) _ *)"
a_new_fact: "[dat] <the> * (<be>|gaat|gaan|komt|komen|woont) *"
a_secret: "<the> [*] (nummer|code|wachtwoord|adres|maat|pincode|verjaardag|naam) [van *]"
a_day: "(<weekday>|<weekdays>)"
a_number: "([half] (#:#|#th|#) [#] [#] [uur])"
a_value: "(<a_day>|<month>|#:#|#th|#|<named_hour>)"
place_word: "(in|op|bovenop|onder|achter|naast|bij|boven|tussen|aan|beneden|buiten)"
a_place: "<place_word> *"
lies: "(is|zijn|ligt|liggen|staat|staan|zit|zitten|hangt|hangen|woont)"
with_a_new_one: "* (heeft|hebben) een (nieuw|nieuwe) *"
working: "* (werkt|werk|studeert)"
a_calling: "[nieuwe] (oppas|babysit|schoonmaker|poetshulp|tandarts|huisarts|dokter|dierenarts|loodgieter|elektricien|tuinman|kapper)"
owned: "* (favoriete|verjaardag|nummer|code|wachtwoord|adres|maat|leeftijd|pincode|juf|meester|school|trouwdag) [*]"
no_pointer: "(dat *|!<that> *)"
that: dat
no_that: "!<that>"
