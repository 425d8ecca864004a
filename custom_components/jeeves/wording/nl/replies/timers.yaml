timer:
  started: "{name} staat op {duration}."
  alarm_set: "{name} gaat {when}."
  lamps_rise:
    one: De lamp gaat in het kwartier ervoor langzaam aan.
    other: De lampen gaan in het kwartier ervoor langzaam aan.
  music_plays: "je hoort dan {music}."
  music: muziek
  no_lamp: Er is daar geen lamp die ik langzaam kan laten aangaan, dus ik heb de wekker niet gezet.
  no_speaker: Er is daar geen speaker die dat kan afspelen, dus ik heb de wekker niet gezet.
  no_stopwatch: Ik heb geen stopwatch, maar ik kan wel een timer zetten.
  say_which_room: Ik weet niet voor welke kamer dat is. Zeg het nog eens, met de kamer erbij.
  cannot_repeat: Ik kan iets herhalen per dag, week, maand of jaar, maar niet op die manier.
  no_such_rule: Een regel kan de dagen van de week volgen, maar geen weken of maanden.
  you: je
  everybody: iedereen
  whoever_is_in: "wie in {rooms} is"
  stopped: Goed.
  snoozed: "over {duration} ga ik weer af."
  nothing_rings: Er is hier de laatste tijd niets afgegaan.
  rings_by_itself: Die satelliet gaat uit zichzelf af, en is alleen in zijn eigen kamer te stoppen.
  ringing: "{title} gaat af"
  skip: "{titles} alleen dan overslaan"
  skipped: "ik sla {title} {days} over. De volgende keer is {when}."
  now: "nu geldt: {status}."
  that_is_in: "dat is over {duration}."
  change: "{titles} wijzigen"
  none_such: "zulke {kind} zijn er niet."
  none_here: "er zijn in deze kamer geen {kind}."
  never_private: Een herinnering kan ik niet privé houden, want die wordt uitgesproken en staat in de agenda. Ik heb haar niet ingesteld.
  reminder_set: "{when} herinner ik {who} hieraan: {message}."
  nobody_to_arrive: Ik kan niet zien wanneer iemand thuiskomt, want Home Assistant kent geen personen.
  cancel: "{titles} annuleren"
  cancelled: "ik heb {titles} geannuleerd."
  not_found: "dat kan ik niet vinden bij de {kind}."
  none_set: "er zijn geen {kind} ingesteld."
  status: "{title} {when}"
  left: "{title} heeft nog {duration} te gaan"
  paused_with: "{title} is gepauzeerd met nog {duration} te gaan"
  kinds:
    {timer: timers, alarm: wekkers, reminder: herinneringen, action: uitgestelde acties,
     any: "timers, wekkers, herinneringen of uitgestelde acties"}
  labels: {timer: Timer, alarm: Wekker, reminder: Herinnering, action: Uitgestelde actie}
  in_room: "{title} in {room}"
  title:
    timer: de timer
    timer_for: "de timer van {duration}"
    timer_named: "de timer voor {message}"
    alarm: de wekker
    alarm_named: "de wekker voor {message}"
    reminder: een herinnering
    reminder_named: "de herinnering \"{message}\""
    action: een actie
    action_named: "\"{message}\""
due:
  timer: Je timer is afgelopen.
  timer_named: "Je timer voor {message} is afgelopen."
  alarm: Dit is je wekker.
  alarm_named: "Dit is je wekker voor {message}."
  reminder: Dit is je herinnering.
  reminder_named: "Een herinnering: {message}."
  late: "Dit komt te laat; het was voor {time}. {message}"
  stale: "Ik zou om {time} {message}, maar ik stond toen uit. Nu is het te laat, dus ik heb het niet gedaan."
  failed: "Ik zou om {time} {message}, maar dat is niet gelukt."
repeat:
  daily: "{count} dagen"
  weekly: {one: "{days}", other: "{count} weken op {days}"}
  monthly: {one: "maand op {days}", other: "{count} maanden op {days}"}
  yearly: {one: "{days}", other: "{count} jaar op {days}"}
  range: "{first} tot en met {last}"
  nth_weekday: "de {nth} {weekday}"
  month_day: "de {nth}"
  year_day: "{day} {month}"
  ordinals:
    [1e, 2e, 3e, 4e, 5e, 6e, 7e, 8e, 9e, 10e, 11e, 12e, 13e, 14e, 15e, 16e, 17e, 18e, 19e, 20e, 21e, 22e, 23e, 24e, 25e, 26e, 27e,
     28e, 29e, 30e, laatste dag]
  positions: [eerste, tweede, derde, vierde, vijfde, laatste]
  next: "{repeat}, de volgende keer {day}"
  until: "{repeat}, tot en met {date}"
  except: "{repeat}, maar niet {days}"
  span: "van {first} tot en met {last}"
message:
  ask: Wat zal ik zeggen?
  for: "Een bericht voor {name}: {message}"
  called: "{name}, {message}"
  to_remind: {"dat ": "denk eraan {text}", "": "{text}"}
  to_tell: {"dat ": "ik moet doorgeven {text}", "": "{text}"}
  would_wake: "misschien slaapt er iemand in {rooms}. Zal ik het toch zeggen?"
  said: Omgeroepen.
  said_in: "ik heb het gezegd in {rooms}."
  waiting: "ik zeg het in {rooms} zodra dat kan."
  asleep: "in {rooms} heb ik niets gezegd, want daar slaapt misschien iemand."
  unreachable: "ik kon {rooms} niet bereiken."
  no_satellite: "in {rooms} kan ik niet spreken."
  phoned: {one: Ik heb het naar de telefoon gestuurd., other: Ik heb het naar hun telefoons gestuurd.}
  written: Ik kon het niemand hardop zeggen, dus ik heb een melding achtergelaten.
  no_room: een kamer zonder naam
