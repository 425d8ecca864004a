memory:
  remembered: {"dat ": "ik heb onthouden {text}", "": "onthouden: {text}"}
  remembered_privately: {"dat ": "ik heb privé onthouden {text}", "": "privé onthouden: {text}"}
  recalled: {"dat ": "ik weet {text}", "": "{text}"}
  in_place_of: "{kept}, in plaats van \"{old}\""
  needs_login: Ik kan alleen iets privé houden als je bent ingelogd, zoals in de app. Ik heb het niet bewaard.
  unknown: Dat weet ik niet. Niemand heeft het me verteld.
  nothing: Er is me nog niets verteld.
  nothing_to_forget: Daar weet ik niets over.
  private_needs_login: Ik kan alleen iets privé houden als je bent ingelogd, zoals in de app. Iedereen kan er nog naar vragen.
  not_yours: Wat iemand anders heeft verteld, kan ik niet privé maken.
  nothing_in_mind: Ik weet niet wat je bedoelt. Zeg "onthoud privé", en dan wat ik moet onthouden.
  forgotten: Vergeten.
  dated: "{text}, hoorde ik {when}"
  quoted: "{name} vertelde me: \"{text}\""
  hello: "hallo, {name}."

chat:
  greeting: Hallo. Wat kan ik voor je doen?
  goodbye: Tot ziens.
  good_night: Welterusten.
  thanks: Graag gedaan.
  how_are_you: Uitstekend, dank je.
  identity: Ik ben Jeeves. Ik zorg voor het licht en help in huis.
  time: "het is {time}."
  date: "het is {date} {year}."
  help: "je kunt bijvoorbeeld zeggen: {examples}."
  i_see: Ik begrijp het.
  give_up: Dat verstond ik niet, dus ik laat het zo.
  to_what: Waar zal ik het op zetten?
  no_more: Dat is alles.
  nothing_said: Ik heb nog niets gezegd.
  nothing_to_confirm: Ik wachtte niet op een antwoord.
  examples:
    light: "\"doe {name} aan\""
    climate: "\"maak het warmer\""
    cover: "\"sluit {name}\""
    media_player: "\"pauzeer de muziek\""
    lock: "\"is {name} op slot?\""
    todo: "\"zet melk op {name}\""
    weather: "\"gaat het morgen regenen?\""
    calendar: "\"wat staat er vandaag in de agenda?\""
    timer: "\"herinner me om zes uur aan de dierenarts\""
