timer:
  started: "{name} steht auf {duration}."
  alarm_set: "{name} klingelt {when}."
  lamps_rise:
    one: Die Lampe wird in der Viertelstunde davor langsam heller.
    other: Die Lampen werden in der Viertelstunde davor langsam heller.
  music_plays: "dazu läuft {music}."
  music: Musik
  no_lamp: Dort gibt es keine Lampe, die ich langsam heller machen kann, daher habe ich den Wecker nicht gestellt.
  no_speaker: Dort gibt es keinen Lautsprecher, der das abspielen kann, daher habe ich den Wecker nicht gestellt.
  no_stopwatch: Eine Stoppuhr habe ich nicht, aber ich kann einen Timer stellen.
  say_which_room: Ich weiß nicht, für welchen Raum das ist. Sag es bitte noch einmal mit dem Raum.
  cannot_repeat: Ich kann etwas nach Tagen, Wochen, Monaten oder Jahren wiederholen, aber nicht so.
  no_such_rule: Eine Regel kann sich nach Wochentagen richten, aber nicht nach Wochen oder Monaten.
  everybody: alle
  whoever_is_in: "alle im Raum {rooms}"
  stopped: Okay.
  snoozed: "Ich lasse dir noch {duration}."
  nothing_rings: Hier hat in letzter Zeit nichts geklingelt.
  rings_by_itself: Dieser Satellit klingelt von selbst und lässt sich nur in seinem Raum stoppen.
  ringing: "{title} klingelt"
  skipped: "{title} fällt {days} aus. Das nächste Mal ist {when}."
  now: "neuer Stand: {status}."
  that_is_in: "bis dahin sind es {duration}."
  skip: "{titles} nur dieses Mal auslassen"
  change: "{titles} ändern"
  none_such: "dazu gibt es keine {kind}."
  none_here: "in diesem Raum gibt es keine {kind}."
  in_room: "{title} im Raum {room}"
  you: dich
  never_private: Eine Erinnerung bleibt nicht vertraulich, denn sie wird laut gesagt und steht im Kalender. Ich habe sie nicht angelegt.
  reminder_set: "Ich erinnere {who} {when}: {message}."
  nobody_to_arrive: Ich merke nicht, wann jemand heimkommt, weil Home Assistant keine Personen kennt.
  cancel: "{titles} löschen"
  cancelled: "{titles} gelöscht."
  not_found: "Dazu finde ich keine {kind}."
  none_set: "es gibt gerade keine {kind}."
  status: "{title} {when}"
  left: "{title} läuft noch {duration}"
  paused_with: "{title} ist pausiert und hat noch {duration}"
  kinds: {timer: Timer, alarm: Wecker, reminder: Erinnerungen, action: geplanten Aktionen, any: "Timer, Wecker, Erinnerungen oder geplanten Aktionen"}
  labels: {timer: Timer, alarm: Wecker, reminder: Erinnerung, action: Geplante Aktion}
  # These have no article, as they stand in more than one case.
  title:
    timer: Timer
    timer_for: "Timer über {duration}"
    timer_named: "Timer „{message}“"
    alarm: Wecker
    alarm_named: "Wecker „{message}“"
    reminder: Erinnerung
    reminder_named: "Erinnerung „{message}“"
    action: Aktion
    action_named: "„{message}“"
due:
  timer: Dein Timer ist abgelaufen.
  timer_named: "Dein Timer „{message}“ ist abgelaufen."
  alarm: Dein Wecker klingelt.
  alarm_named: "Dein Wecker „{message}“ klingelt."
  reminder: Hier ist deine Erinnerung.
  reminder_named: "Zur Erinnerung: {message}."
  late: "Das kommt verspätet, es war um {time} fällig. {message}"
  stale: "Ich sollte um {time} {message}, lief da aber nicht. Jetzt ist es zu spät, also habe ich es gelassen."
  failed: "Ich sollte um {time} {message}, aber es hat nicht geklappt."
# Each follows "jeden", so a longer cycle counts its first day: "jeden 2. Montag".
repeat:
  daily: "{count}. Tag"
  weekly: {one: "{days}", other: "{count}. {days}"}
  monthly: {one: "Monat am {days}", other: "{count}. Monat am {days}"}
  yearly: {one: "{days}", other: "{days} im Abstand von {count} Jahren"}
  range: "{first} bis {last}"
  nth_weekday: "{nth} {weekday}"
  month_day: "{nth}"
  year_day: "{day}. {month}"
  ordinals:
    [1., 2., 3., 4., 5., 6., 7., 8., 9., 10., 11., 12., 13., 14., 15., 16., 17., 18., 19., 20., 21., 22., 23., 24., 25., 26., 27., 28., 29.,
     30., letzten Tag]
  positions: [ersten, zweiten, dritten, vierten, fünften, letzten]
  next: "{repeat}, das nächste Mal {day}"
  until: "{repeat}, bis {date}"
  except: "{repeat}, aber nicht {days}"
  span: "von {first} bis {last}"
message:
  ask: Was soll ich sagen?
  for: "Eine Nachricht für {name}: {message}"
  called: "{name}, {message}"
  to_remind: {"dass ": "denk daran, {text}", "": "{text}"}
  to_tell: {"dass ": "ich soll ausrichten, {text}", "": "{text}"}
  would_wake: "im Raum {rooms} schläft vielleicht jemand. Soll ich es trotzdem sagen?"
  said: Durchgesagt.
  said_in: "Im Raum {rooms} durchgesagt."
  waiting: "Im Raum {rooms} sage ich es, sobald der Lautsprecher frei ist."
  asleep: "Im Raum {rooms} war ich still, weil dort vielleicht jemand schläft."
  unreachable: "Ich konnte {rooms} nicht erreichen."
  no_satellite: "Im Raum {rooms} kann ich nicht sprechen."
  phoned: {one: Ich habe es aufs Handy geschickt., other: Ich habe es auf die Handys geschickt.}
  written: Ich konnte es niemandem laut sagen und habe eine Benachrichtigung hinterlassen.
  no_room: ohne Namen
