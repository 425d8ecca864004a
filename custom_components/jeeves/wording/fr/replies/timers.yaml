timer:
  started: "{name} est réglé sur {duration}."
  alarm_set: "{name} sonnera {when}."
  lamps_rise:
    one: La lampe s'allumera peu à peu pendant le quart d'heure qui précède.
    other: Les lampes s'allumeront peu à peu pendant le quart d'heure qui précède.
  music_plays: "il jouera {music}."
  music: de la musique
  no_lamp: Il n'y a là aucune lampe que je puisse allumer peu à peu, donc je n'ai pas mis le réveil.
  no_speaker: Il n'y a là aucune enceinte qui puisse jouer cela, donc je n'ai pas mis le réveil.
  no_stopwatch: Je n'ai pas de chronomètre, mais je peux lancer un minuteur.
  say_which_room: Je ne sais pas pour quelle pièce c'est. Merci de le redire en la précisant.
  cannot_repeat: Je peux répéter par jours, semaines, mois ou années, mais pas de cette façon.
  no_such_rule: Une règle peut suivre les jours de la semaine, mais pas les semaines ni les mois.
  everybody: tout le monde
  whoever_is_in: "qui se trouve côté {rooms}"
  stopped: D'accord.
  snoozed: "Je sonnerai de nouveau dans {duration}."
  nothing_rings: Rien n'a sonné ici récemment.
  rings_by_itself: Ce satellite sonne de lui-même, et ne peut être arrêté que dans sa pièce.
  ringing: "{title} sonne"
  skipped: "Je saute {title} {days}. La prochaine fois sera {when}."
  now: "à présent, {status}."
  that_is_in: "c'est dans {duration}."
  skip: "sauter {titles}, pour cette fois seulement"
  change: "modifier {titles}"
  none_such: "il n'y a rien de tel parmi les {kind}."
  none_here: "il n'y a rien pour cette pièce parmi les {kind}."
  in_room: "{title} côté {room}"
  you: vous
  never_private: Je ne peux pas garder un rappel secret, car il est dit à voix haute et affiché dans l'agenda. Je ne l'ai pas créé.
  reminder_set: "Rappel pour {who} {when} : {message}."
  nobody_to_arrive: Je ne peux pas savoir quand quelqu'un rentre, car Home Assistant ne connaît aucune personne.
  cancel: "annuler {titles}"
  cancelled: "j'ai annulé {titles}."
  not_found: "Je ne trouve pas cela parmi les {kind}."
  none_set: "il n'y a rien parmi les {kind}."
  status: "{title} {when}"
  left: "il reste {duration} sur {title}"
  paused_with: "{title} est en pause, et il reste {duration}"
  kinds: {timer: minuteurs, alarm: réveils, reminder: rappels, action: actions différées, any: "minuteurs, réveils, rappels et actions différées"}
  labels: {timer: Minuteur, alarm: Réveil, reminder: Rappel, action: Action différée}
  title:
    timer: le minuteur
    timer_for: "le minuteur de {duration}"
    timer_named: "le minuteur {message}"
    alarm: le réveil
    alarm_named: "le réveil {message}"
    reminder: un rappel
    reminder_named: "le rappel « {message} »"
    action: une action
    action_named: "« {message} »"
due:
  timer: Votre minuteur est terminé.
  timer_named: "Votre minuteur {message} est terminé."
  alarm: C'est l'heure de votre réveil.
  alarm_named: "C'est l'heure de votre réveil {message}."
  reminder: Voici votre rappel.
  reminder_named: "Un rappel : {message}."
  late: "Ceci arrive en retard : c'était prévu à {time}. {message}"
  stale: "Je devais {message} à {time}, mais j'étais arrêté. Il est trop tard, donc je ne l'ai pas fait."
  failed: "Je devais {message} à {time}, mais cela n'a pas marché."
repeat:
  daily: "tous les {count} jours"
  weekly: {one: "chaque {days}", other: "toutes les {count} semaines, le {days}"}
  monthly: {one: "tous les mois, {days}", other: "tous les {count} mois, {days}"}
  yearly: {one: "tous les ans, {days}", other: "tous les {count} ans, {days}"}
  range: "jour du {first} au {last}"
  nth_weekday: "le {nth} {weekday}"
  month_day: "le {nth}"
  year_day: "le {day} {month}"
  ordinals: [1er, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, dernier jour]
  positions: [premier, deuxième, troisième, quatrième, cinquième, dernier]
  next: "{repeat}, la prochaine fois {day}"
  until: "{repeat}, jusqu'au {date}"
  except: "{repeat}, sauf {days}"
  span: "du {first} au {last}"
message:
  ask: Que dois-je dire ?
  for: "Un message pour {name} : {message}"
  called: "{name}, {message}"
  to_remind: "{text}"
  to_tell: "{text}"
  would_wake: "quelqu'un dort peut-être côté {rooms}. Dois-je le dire quand même ?"
  said: C'est annoncé.
  said_in: "Je l'ai dit côté {rooms}."
  waiting: "Je le dirai côté {rooms} dès que ce sera libre."
  asleep: "Je n'ai rien dit côté {rooms}, où quelqu'un dort peut-être."
  unreachable: "Je n'ai pas pu joindre {rooms}."
  no_satellite: "Je n'ai aucun moyen de parler côté {rooms}."
  phoned: {one: Je l'ai envoyé sur son téléphone., other: Je l'ai envoyé sur leurs téléphones.}
  written: Je n'ai pu le dire à personne, donc j'ai laissé une notification.
  no_room: une pièce sans nom
