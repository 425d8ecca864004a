planning.add_event:
  "(maak|zet|plan|voeg) <soft> <an_event> [toe|aan|in] [(in|aan|op) <calendar>] [{when}]": Maak een afspraak morgen om drie uur
  "(zet|plan|voeg|noteer|schrijf) <soft> [<an_event> [voor|genaamd]] {text} [toe] (in|aan|op) <calendar> [toe] [{when}]": Zet de kapper vrijdag in mijn agenda
  "[<an_event> [voor]] {text} (in|aan|op) <calendar> <to_add> [{when}]": Kun je de kapper vrijdag in mijn agenda zetten
  "(zet|noteer) (in|op) <calendar> {text}": Zet in mijn agenda kapper op vrijdag
  "(plan|maak|boek) <soft> [{when}] [<a>] {text:a_meeting} [in]": Plan morgen een lunch met Priya
  "plan <soft> {text} in [{when}]": Plan tennis in op vrijdag
