# Commands
done:
  on: "{devices} aangezet"
  off: "{devices} uitgezet"
  set: "{devices} op {value} gezet"
  dimmed_on: "{devices} aangezet op {value}"
  brighter: "{devices} feller gezet"
  at_full: "{devices} op volle sterkte gelaten"
  dimmer: "{devices} gedimd"
  warmer: "{devices} warmer gezet"
  cooler: "{devices} koeler gezet"
  heat_to: "{devices} op verwarmen tot {value} gezet"
  cool_to: "{devices} op koelen tot {value} gezet"
  open: "{devices} geopend"
  close: "{devices} gesloten"
  tilt: "{devices} gekanteld naar {value}"
  tilt_open: "{devices} open gekanteld"
  tilt_close: "{devices} dicht gekanteld"
  stop: "{devices} gestopt"
  start: "{devices} gestart"
  lock: "{devices} op slot gedaan"
  unlock: "{devices} ontgrendeld"
  play: "{devices} hervat"
  play_this: "{value} speelt op {devices}"
  pause: "{devices} gepauzeerd"
  next: "volgende nummer op {devices}"
  previous: "vorige nummer op {devices}"
  replay: "opnieuw begonnen op {devices}"
  shuffle: shuffle aangezet
  unshuffle: shuffle uitgezet
  loop: herhalen aangezet
  loop_one: dit nummer op herhalen gezet
  unloop: herhalen uitgezet
  move: "de muziek verplaatst naar {value}"
  mute: "{devices} gedempt"
  unmute: "het geluid van {devices} aangezet"
  volume: "het volume van {devices} op {value} gezet"
  louder: "{devices} harder gezet"
  quieter: "{devices} zachter gezet"
  oscillate: "zwenken van {devices} aangezet"
  steady: "zwenken van {devices} uitgezet"
  dock: "{devices} naar het laadstation gestuurd"
  locate: "{devices} gevraagd geluid te maken"
  arm: "{devices} op scherp gezet voor {value}"
  disarm: "{devices} uitgeschakeld"
  scene: "scène {devices} geactiveerd"
  run: "{devices} uitgevoerd"
  press: "{devices} ingedrukt"
  add: "{value} op {devices} gezet"
  remove: "{value} van {devices} gehaald"
  tick: "{value} afgevinkt op {devices}"
  adjust: "{devices} aangepast"
  operate: "{devices} bediend"
# Infinitives, which follow "zal ik" and are commands by themselves too.
to_do:
  on: "{devices} aanzetten"
  off: "{devices} uitzetten"
  set: "{devices} op {value} zetten"
  dimmed_on: "{devices} op {value} aanzetten"
  brighter: "{devices} feller zetten"
  at_full: "{devices} feller zetten"
  dimmer: "{devices} dimmen"
  warmer: "{devices} warmer zetten"
  cooler: "{devices} koeler zetten"
  heat_to: "{devices} op verwarmen tot {value} zetten"
  cool_to: "{devices} op koelen tot {value} zetten"
  open: "{devices} openen"
  close: "{devices} sluiten"
  tilt: "{devices} naar {value} kantelen"
  tilt_open: "{devices} open kantelen"
  tilt_close: "{devices} dicht kantelen"
  stop: "{devices} stoppen"
  start: "{devices} starten"
  lock: "{devices} op slot doen"
  unlock: "{devices} ontgrendelen"
  play: "{devices} hervatten"
  play_this: "{value} afspelen op {devices}"
  pause: "{devices} pauzeren"
  next: "op {devices} een nummer overslaan"
  previous: "op {devices} het vorige nummer spelen"
  replay: "op {devices} vanaf het begin spelen"
  shuffle: shuffle aanzetten
  unshuffle: shuffle uitzetten
  loop: herhalen aanzetten
  loop_one: dit nummer herhalen
  unloop: herhalen uitzetten
  move: "de muziek naar {value} verplaatsen"
  mute: "{devices} dempen"
  unmute: "van {devices} het geluid aanzetten"
  volume: "het volume van {devices} op {value} zetten"
  louder: "{devices} harder zetten"
  quieter: "{devices} zachter zetten"
  oscillate: "zwenken van {devices} aanzetten"
  steady: "zwenken van {devices} uitzetten"
  dock: "{devices} naar het laadstation sturen"
  locate: "{devices} zoeken"
  arm: "{devices} voor {value} op scherp zetten"
  disarm: "{devices} uitschakelen"
  scene: "scène {devices} activeren"
  run: "{devices} uitvoeren"
  press: "{devices} indrukken"
  add: "{value} op {devices} zetten"
  remove: "{value} van {devices} halen"
  tick: "{value} op {devices} afvinken"
  adjust: "{devices} aanpassen"
  operate: "{devices} bedienen"
  toggle: "{devices} omzetten"
done_briefly: Gedaan.
already: "al {state}"
already_so: "bij {devices} was dat al zo"
under_way: "ik wacht nog tot ik {action} kan afronden. Je krijgt een melding als het niet lukt."
failed:
  unreachable: "ik kon {devices} niet bereiken."
  needs_code: {one: "{devices} vraagt om een code, en die kan ik niet geven.", other: "{devices} vragen om een code, en die kan ik niet geven."}
  jammed: {one: "{devices} zit klem.", other: "{devices} zitten klem."}
  rejected: "dat werd geweigerd door {devices}."
not_allowed: Dat mag niet met jouw account.
refused: Je mag dat niet allemaal bedienen.
went_wrong: Dat is niet gelukt. In het logboek van Home Assistant staat waarom.
not_saved: Ik kon dat niet opslaan, dus er is niets veranderd. Misschien is de schijf vol.
for_a_while: "over {duration} zet ik dat terug."
as_it_was: Daarna verandert er niets.
action_when: "{when} {action}"
action_and_end: "{action}, en {duration} later {ending}"
cannot_end: Dat kan ik niet voor een bepaalde tijd doen, want ik kan het niet terugzetten.
scheduled: "ik zal {when} {action}."
no_such_date: Die datum bestaat niet.
time_has_passed: Dat tijdstip is al voorbij.
out_of_range: "dat moet tussen {low} en {high} liggen."
handed_back: Ik zorg weer voor die lampen.
nothing_to_change: Er valt niets te veranderen.
condition_not_met: Dat is nu niet zo, dus ik heb niets veranderd.
undone: Ongedaan gemaakt.
cancelled: Geannuleerd.
nothing_to_undo: Er is niets om ongedaan te maken.
cannot_undo: Dat kan niet ongedaan worden gemaakt.
cannot_confirm: Dat moet worden bevestigd, en daar kan ik in deze taal niet om vragen.
cannot_wait_for: Daar kan ik niet op wachten, dus ik heb niets veranderd.
left_alone: Goed, ik laat het zo.
just_ask: Zeg het maar, dan doe ik het.
unclear: Ik begreep niet alles, dus ik heb niets veranderd.
unknown: Sorry, dat kan ik niet.
unknown_answer: Sorry, dat weet ik niet.
too_long: Dat is te lang voor mij. Probeer het in een paar kortere zinnen.
never_mind: Goed.
no_context: Dat kan ik nu niet opzoeken. Het staat uit in mijn opties, of gaf geen antwoord.
no_preference: Ik weet nog niet hoe je dat graag hebt. Zeg bijvoorbeeld "ik heb de lamp graag op 40 procent".
no_usual_media: Ik weet nog niet waar je meestal naar luistert.
media_not_found: "ik kon {taste} niet vinden op {devices}."
music:
  search_failed: "{devices} gaf geen antwoord op mijn zoekopdracht."
  nothing_playing: Er speelt niets.
  cannot_share: "ik krijg dit niet naar {devices}. Vraag er daar bij naam om."
  it: het
problem:
  no_device: "{said} ken ik niet."
  no_devices: "ik ken geen {said}."
  too_far: "dat is te lang. Ik kan tot {days} dagen tellen."
  no_such_device: Daar kan ik geen apparaat voor vinden.
  unable: "dat gaat niet met {devices}."
  no_referent: Ik weet niet zeker wat je bedoelt. Noem het even bij naam.
  no_list: Die lijst kan ik niet vinden.
go_ahead: {timer: daarmee doorgaan, memory: veranderen wat ik onthoud, smart_home: dat omroepen}
ask:
  which: "welke, {options}?"
  which_of_many: Welke?
  which_room: In welke kamer?
  confirm: "zal ik {action}?"
  confirm_effects: "zal ik {action}? Dat kan {effects}."
  when: Wanneer?
  what_time: Hoe laat?
  how_long: Hoe lang?
  remind_of_what: Waar zal ik je aan herinneren?
  remember_what: Wat zal ik onthouden?
  called_what: Hoe zal ik het noemen?
  add_what: Wat zal ik toevoegen?
  add_this: "zal ik {items} op {devices} zetten?"
  which_item: Welk item?
  clear_list: {one: "zal ik het enige item van {devices} halen?", other: "zal ik alle {count} items van {devices} halen?"}
  forget_this: "zal ik \"{text}\" vergeten?"
  change_this: "zal ik \"{text}\" onthouden, in plaats van \"{old}\"?"
  forget_all: "dat past bij {count} dingen. Zal ik ze allemaal vergeten?"
  again: "sorry, dat verstond ik niet. {question}"

# Questions about the home
yes_because: "ja, {fact}."
no_because: "nee, {fact}."
no_because_these: "nee, {items}."
yes_all: "ja, ze zijn allemaal {state}."
no_none: "nee, er is er geen {state}."
none: "er is er geen {state}."
these_is: "{items} is {state}."
these_are: "{items} zijn {state}."
yes_these_is: "ja, {items} is {state}."
yes_these_are: "ja, {items} zijn {state}."
count: {one: "er is er 1 {state}.", other: "er zijn er {count} {state}."}
count_these: {one: "er is er 1 {state}: {items}.", other: "er zijn er {count} {state}: {items}."}
there_are: {one: er is er 1., other: "er zijn er {count}."}
but: "maar {facts}."
like_that: zo
not: "niet {state}"
fact:
  is: "{devices} is {state}"
  are: "{devices} zijn {state}"
  state_and_value: "{state}, en meet {value}"
  and_target: "{state} met {value} als doel"
  band: "verwarmen tot {low} en koelen tot {high}"
  and_band: "{state}, en zal {value}"
  track: "{devices} speelt {title}"
  track_by: "{devices} speelt {title} van {artist}"
  temperature: "{devices} meet {value}"
  target: "{devices} is ingesteld op {value}"
  humidity: "{devices} meet {value} luchtvochtigheid"
  brightness: "{devices} staat op {value}"
  volume: "het volume van {devices} is {value}"
  speed: "{devices} staat op {value}"
  tilt: "de kanteling van {devices} is {value}"
  position: "{devices} is {value} open"
  battery: "{devices} heeft nog {value}"
occupancy:
  somebody: "er is iemand {where}"
  nobody: "er is niemand {where}"
  who: {one: "{names} is er.", other: "{names} zijn er."}
  empty: "er is niemand {where}."
  no_sensor: Ik heb daar geen sensor, dus dat weet ik niet.
history:
  last: "{devices} was {when} voor het laatst {state}"
  never: "voor zover ik weet was {devices} toen niet {state}; nu {now}"
  since: "{devices} is al {duration} {state}"
  count: {one: "{devices} was één keer {state}", other: "{devices} was {count} keer {state}"}
  value: "{devices} was {low}"
  range: "{devices} lag tussen {low} en {high}"
why:
  person: "{devices} is {state} sinds iemand dat {when} heeft veranderd."
  automation: "{devices} is {state} sinds een automatisering of een spraakopdracht dat {when} heeft veranderd."
  unknown: "{devices} is {state}. Dat is {when} voor het laatst veranderd, en ik weet niet waarom."
