# Commands
done:
  on: "{devices} eingeschaltet"
  off: "{devices} ausgeschaltet"
  set: "{devices} auf {value} gestellt"
  dimmed_on: "{devices} mit {value} eingeschaltet"
  brighter: "{devices} heller gestellt"
  at_full: "{devices} bei voller Helligkeit gelassen"
  dimmer: "{devices} gedimmt"
  warmer: "{devices} wärmer gestellt"
  cooler: "{devices} kühler gestellt"
  heat_to: "{devices} auf Heizen bis {value} gestellt"
  cool_to: "{devices} auf Kühlen bis {value} gestellt"
  open: "{devices} geöffnet"
  close: "{devices} geschlossen"
  tilt: "{devices} auf {value} gekippt"
  tilt_open: "Lamellen von {devices} geöffnet"
  tilt_close: "Lamellen von {devices} geschlossen"
  stop: "{devices} gestoppt"
  start: "{devices} gestartet"
  lock: "{devices} abgeschlossen"
  unlock: "{devices} aufgeschlossen"
  play: "{devices} fortgesetzt"
  play_this: "{value} auf {devices} gestartet"
  pause: "{devices} pausiert"
  next: "auf {devices} einen Titel weitergesprungen"
  previous: "auf {devices} einen Titel zurückgesprungen"
  replay: "den Titel auf {devices} von vorn gestartet"
  shuffle: "Zufallswiedergabe eingeschaltet"
  unshuffle: "Zufallswiedergabe ausgeschaltet"
  loop: "Wiederholung eingeschaltet"
  loop_one: "diesen Titel auf Wiederholung gestellt"
  unloop: "Wiederholung ausgeschaltet"
  move: "die Musik auf {value} übertragen"
  mute: "{devices} stummgeschaltet"
  unmute: "den Ton von {devices} eingeschaltet"
  volume: "die Lautstärke von {devices} auf {value} gestellt"
  louder: "{devices} lauter gestellt"
  quieter: "{devices} leiser gestellt"
  oscillate: "das Schwenken von {devices} eingeschaltet"
  steady: "das Schwenken von {devices} ausgeschaltet"
  dock: "{devices} zur Station geschickt"
  locate: "{devices} piepen lassen"
  arm: "{devices} im Modus {value} scharfgeschaltet"
  disarm: "{devices} unscharf geschaltet"
  scene: "die Szene {devices} aktiviert"
  run: "{devices} ausgeführt"
  press: "{devices} gedrückt"
  add: "{value} zu {devices} hinzugefügt"
  remove: "{value} von {devices} gestrichen"
  tick: "{value} auf {devices} abgehakt"
  adjust: "{devices} eingestellt"
  operate: "{devices} betätigt"
to_do:
  on: "{devices} einschalten"
  off: "{devices} ausschalten"
  set: "{devices} auf {value} stellen"
  dimmed_on: "{devices} mit {value} einschalten"
  brighter: "{devices} heller stellen"
  at_full: "{devices} heller stellen"
  dimmer: "{devices} dimmen"
  warmer: "{devices} wärmer stellen"
  cooler: "{devices} kühler stellen"
  heat_to: "{devices} auf Heizen bis {value} stellen"
  cool_to: "{devices} auf Kühlen bis {value} stellen"
  open: "{devices} öffnen"
  close: "{devices} schließen"
  tilt: "{devices} auf {value} kippen"
  tilt_open: "Lamellen von {devices} öffnen"
  tilt_close: "Lamellen von {devices} schließen"
  stop: "{devices} stoppen"
  start: "{devices} starten"
  lock: "{devices} abschließen"
  unlock: "{devices} aufschließen"
  play: "{devices} fortsetzen"
  play_this: "{value} auf {devices} abspielen"
  pause: "{devices} pausieren"
  next: "auf {devices} einen Titel weiterspringen"
  previous: "auf {devices} einen Titel zurückspringen"
  replay: "den Titel auf {devices} von vorn starten"
  shuffle: "Zufallswiedergabe einschalten"
  unshuffle: "Zufallswiedergabe ausschalten"
  loop: "Wiederholung einschalten"
  loop_one: "diesen Titel auf Wiederholung stellen"
  unloop: "Wiederholung ausschalten"
  move: "die Musik auf {value} übertragen"
  mute: "{devices} stummschalten"
  unmute: "den Ton von {devices} einschalten"
  volume: "die Lautstärke von {devices} auf {value} stellen"
  louder: "{devices} lauter stellen"
  quieter: "{devices} leiser stellen"
  oscillate: "das Schwenken von {devices} einschalten"
  steady: "das Schwenken von {devices} ausschalten"
  dock: "{devices} zur Station schicken"
  locate: "{devices} suchen"
  arm: "{devices} im Modus {value} scharfschalten"
  disarm: "{devices} unscharf schalten"
  scene: "die Szene {devices} aktivieren"
  run: "{devices} ausführen"
  press: "{devices} drücken"
  add: "{value} zu {devices} hinzufügen"
  remove: "{value} von {devices} streichen"
  tick: "{value} auf {devices} abhaken"
  adjust: "{devices} einstellen"
  operate: "{devices} betätigen"
  toggle: "{devices} umschalten"
done_briefly: Erledigt.
already: "schon {state}"
already_so: "bei {devices} war das schon so"
under_way: "Das ist noch nicht bestätigt: {action}. Falls es nicht klappt, bekommst du eine Benachrichtigung."
failed:
  unreachable: "Ich konnte {devices} nicht erreichen."
  needs_code: {one: "{devices} braucht einen Code, den ich nicht eingeben kann.", other: "{devices} brauchen einen Code, den ich nicht eingeben kann."}
  jammed: {one: "{devices} klemmt.", other: "{devices} klemmen."}
  rejected: "Das wurde von {devices} abgelehnt."
not_allowed: Dein Konto darf das nicht.
refused: Du darfst nicht alles davon steuern.
went_wrong: Das hat nicht geklappt. Der Grund steht im Protokoll von Home Assistant.
not_saved: Ich konnte das nicht speichern, daher hat sich nichts geändert. Vielleicht ist der Speicher voll.
for_a_while: "Das gilt für {duration}."
as_it_was: Danach ändert sich nichts.
action_when: "{when} {action}"
action_and_end: "{action} und {duration} später {ending}"
cannot_end: Das geht nicht auf Zeit, weil ich es nicht wieder beenden könnte.
scheduled: "Ich werde {when} {action}."
no_such_date: Dieses Datum gibt es nicht.
time_has_passed: Dieser Zeitpunkt ist schon vorbei.
out_of_range: "das muss zwischen {low} und {high} liegen."
handed_back: Ich kümmere mich wieder um dieses Licht.
nothing_to_change: Da gibt es nichts zu ändern.
condition_not_met: Das ist gerade nicht der Fall, daher habe ich nichts geändert.
undone: Rückgängig gemacht.
cancelled: Abgebrochen.
nothing_to_undo: Es gibt nichts rückgängig zu machen.
cannot_undo: Das lässt sich nicht rückgängig machen.
cannot_confirm: Das muss bestätigt werden, und in dieser Sprache kann ich nicht nachfragen.
cannot_wait_for: Darauf kann ich nicht warten, daher habe ich nichts geändert.
left_alone: In Ordnung, ich lasse es so.
just_ask: Sag es mir einfach, dann mache ich es.
unclear: Ich habe nicht alles verstanden und deshalb nichts geändert.
unknown: Das kann ich leider nicht.
unknown_answer: Das weiß ich leider nicht.
too_long: Das ist mir zu lang. Versuch es mit ein paar kürzeren Sätzen.
never_mind: In Ordnung.
no_context: Das kann ich gerade nicht nachsehen. Es ist in meinen Optionen ausgeschaltet oder hat nicht geantwortet.
no_preference: Ich weiß noch nicht, wie du das magst. Sag zum Beispiel „Ich mag die Lampe auf 40 Prozent“.
no_usual_media: Ich weiß noch nicht, was du sonst hörst.
media_not_found: "Ich konnte {taste} auf {devices} nicht finden."
music:
  search_failed: "{devices} hat auf meine Suche nicht geantwortet."
  nothing_playing: Es läuft gerade nichts.
  cannot_share: "Ich kann das nicht auf {devices} übertragen. Nenn mir dort den Titel."
  it: das
problem:
  no_device: "Ich kenne nichts, was {said} heißt."
  no_devices: "Ich finde keine {said}."
  too_far: "das ist zu lang. Ich zähle höchstens {days} Tage."
  no_such_device: Dafür finde ich kein Gerät.
  unable: "Das geht mit {devices} nicht."
  no_referent: Ich weiß nicht, was du meinst. Nenn es bitte beim Namen.
  no_list: Diese Liste finde ich nicht.
go_ahead: {timer: das so machen, memory: das Gemerkte ändern, smart_home: das durchsagen}
ask:
  which: "meinst du {options}?"
  which_of_many: Was davon meinst du?
  which_room: In welchem Raum?
  confirm: "soll ich {action}?"
  confirm_effects: "das könnte {effects}. Soll ich {action}?"
  when: Wann?
  what_time: Um wie viel Uhr?
  how_long: Für wie lange?
  remind_of_what: Woran soll ich dich erinnern?
  remember_what: Was soll ich mir merken?
  called_what: Wie soll es heißen?
  add_what: Was soll ich hinzufügen?
  add_this: "soll ich {items} zu {devices} hinzufügen?"
  which_item: Welchen Eintrag?
  clear_list: {one: "soll ich den einen Eintrag von {devices} streichen?", other: "soll ich alle {count} Einträge von {devices} streichen?"}
  forget_this: "soll ich das vergessen: „{text}“?"
  change_this: "soll ich mir „{text}“ merken, statt „{old}“?"
  forget_all: "dazu passen {count} Einträge. Soll ich alle vergessen?"
  again: "das habe ich nicht verstanden. {question}"

# Questions about the home
yes_because: "ja, {fact}."
no_because: "nein, {fact}."
no_because_these: "nein, {items}."
yes_all: "ja, alle sind {state}."
no_none: "nein, nichts davon ist {state}."
none: "nichts davon ist {state}."
these_is: "{items} ist {state}."
these_are: "{items} sind {state}."
yes_these_is: "ja, {items} ist {state}."
yes_these_are: "ja, {items} sind {state}."
count: {one: "eins ist {state}.", other: "{count} sind {state}."}
count_these: {one: "eins ist {state}: {items}.", other: "{count} sind {state}: {items}."}
there_are: {one: es gibt eins., other: "es gibt {count}."}
but: "aber {facts}."
like_that: so
not: "nicht {state}"
fact:
  is: "{devices} ist {state}"
  are: "{devices} sind {state}"
  state_and_value: "{state} und misst {value}"
  and_target: "{state}, mit einem Sollwert von {value}"
  band: "bis {low} heizen und ab {high} kühlen"
  and_band: "{state} und wird {value}"
  track: "auf {devices} läuft {title}"
  track_by: "auf {devices} läuft {title} von {artist}"
  temperature: "{devices} misst {value}"
  target: "{devices} steht auf {value}"
  humidity: "{devices} misst {value} Luftfeuchtigkeit"
  brightness: "{devices} steht auf {value}"
  volume: "die Lautstärke von {devices} steht auf {value}"
  speed: "{devices} steht auf {value}"
  tilt: "die Neigung von {devices} steht auf {value}"
  position: "{devices} ist zu {value} offen"
  battery: "{devices} ist zu {value} geladen"
occupancy:
  somebody: "{where} ist jemand"
  nobody: "{where} ist niemand"
  who: {one: "{names} ist dort.", other: "{names} sind dort."}
  empty: "{where} ist niemand."
  no_sensor: Dort habe ich keinen Sensor, daher weiß ich es nicht.
history:
  last: "{devices} war zuletzt {when} {state}"
  never: "laut meinen Aufzeichnungen war {devices} da nicht {state} und ist jetzt {now}"
  since: "{devices} ist schon {duration} lang {state}"
  count: {one: "{devices} war einmal {state}", other: "{devices} war {count}-mal {state}"}
  value: "{devices} lag bei {low}"
  range: "{devices} lag zwischen {low} und {high}"
why:
  person: "{devices} ist {state}, seit jemand das {when} so eingestellt hat."
  automation: "{devices} ist {state}, seit eine Automation oder ein Sprachbefehl das {when} so eingestellt hat."
  unknown: "{devices} ist {state}. Die letzte Änderung war {when}, und den Grund kenne ich nicht."
