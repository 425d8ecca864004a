rules:
  sentence:
    standing: "chaque fois que {event}{limits}, {actions}"
    once: "la prochaine fois que {event}{limits}, {actions}"
    daily: "{days} {times}{limits}, {actions}"
    next: "une seule fois, {times}{limits}, {actions}"
  limit: " {limit}"
  provided: "si {tests}"
  test: {one: "{subject} est {state}", other: "{subject} sont {state}"}
  test_for: {one: "{subject} est {state} depuis {duration}", other: "{subject} sont {state} depuis {duration}"}
  news: "{subject} : c'est {state}"
  news_for: "{subject} : c'est {state} depuis {duration}"
  news_of: &of_no_device
    asleep: "quelqu'un dort côté {subject}"
    awake: "personne ne dort côté {subject}"
    raining: il pleut
  test_of: *of_no_device
  happens:
    open: {one: "{subject} s'ouvre", other: "{subject} s'ouvrent"}
    closed: {one: "{subject} se ferme", other: "{subject} se ferment"}
    on: {one: "{subject} s'allume", other: "{subject} s'allument"}
    off: {one: "{subject} s'éteint", other: "{subject} s'éteignent"}
    home: {one: "{subject} rentre à la maison", other: "{subject} rentrent à la maison"}
    away: {one: "{subject} quitte la maison", other: "{subject} quittent la maison"}
    finished: {one: "{subject} se termine", other: "{subject} se terminent"}
    changed: {one: "{subject} change d'état", other: "{subject} changent d'état"}
    above: {one: "{subject} passe au-dessus de {value}", other: "{subject} passent au-dessus de {value}"}
    below: {one: "{subject} passe en dessous de {value}", other: "{subject} passent en dessous de {value}"}
    rises_to: {one: "{subject} monte à {value}", other: "{subject} montent à {value}"}
    falls_to: {one: "{subject} descend à {value}", other: "{subject} descendent à {value}"}
    motion: {one: "{subject} détecte un mouvement", other: "{subject} détectent un mouvement"}
    sounding: {one: "{subject} se déclenche", other: "{subject} se déclenchent"}
    asleep: "quelqu'un s'endort côté {subject}"
    awake: "quelqu'un se réveille côté {subject}"
    raining: la pluie commence
  states:
    above: "au-dessus de {value}"
    below: "en dessous de {value}"
    rises_to: "monté à {value}"
    falls_to: "descendu à {value}"
    changed: tout juste déclenché
    motion: en détection
    still: calme
  everybody: tout le monde
  somebody: quelqu'un
  first: la première personne
  any_of: "un appareil parmi {devices}"
  at: "à {time}"
  at_sun: "à {time}"
  every_day: tous les jours
  every: "chaque {days}"
  on_days: "les {days}"
  days: {"01234": jour de semaine, "56": week-end}
  some_days: {"01234": jours de semaine, "56": week-ends}
  weekdays: [lundis, mardis, mercredis, jeudis, vendredis, samedis, dimanches]
  sun: {sunrise: l'aube, sunset: la tombée de la nuit}
  offset: {before: "{duration} avant {sun}", after: "{duration} après {sun}"}
  period: {dark: de nuit, daylight: de jour, between: "entre {after} et {before}", after: "après {after}", before: "avant {before}"}
  step:
    lasting: "{action} pendant {duration}"
    delayed: "{action} au bout de {duration}"
    announce: "annoncer « {message} »"
    announce_it: prévenir tout le monde
    tell: "envoyer un message pour {person} : « {message} »"
    tell_it: "envoyer un message pour {person}"
  me: moi
  paused: "en pause : {rule}"

  ask_event: Quand dois-je le faire ?
  ask_actions: Que dois-je faire à ce moment-là ?
  ask_who: "qui parle, {options} ?"
  ask_which: "laquelle ? {rules}"
  ask_change: "{rule} Que faut-il changer ?"
  ask_meaning: Qu'est-ce que cela doit vouloir dire ?
  confirm: "{rules} Dois-je mettre cela en place ?"
  could: "cela pourrait {effects}."
  confirm_delete: {one: "{rules} Dois-je la supprimer ?", other: "Dois-je supprimer les {count} ?"}
  confirm_pause: {one: "{rules} Dois-je la suspendre ?", other: "Dois-je suspendre les {count} ?"}
  confirm_resume: {one: "{rules} Dois-je la réactiver ?", other: "Dois-je réactiver les {count} ?"}
  done: {delete: C'est supprimé., pause: "En pause : {rules}", resume: "De nouveau en service : {rules}"}
  several: "{count} règles."
  kept: C'est en place.
  listing: {one: "il y en a une. {rules}", other: "il y en a {count}. {rules}"}
  more: "Et {count} de plus."
  none: Il n'y a pas encore de règles.
  none_taught: Vous ne m'avez encore appris aucun mot.
  none_such: Je n'en ai pas de ce genre.
  phrase: "« {said} » veut dire « {meaning} »."
  name: "« {said} » est un autre nom pour {meaning}."
  no_meaning: "Je ne comprendrais pas « {meaning} », donc je ne l'ai pas retenu."
  words_in_use: "« {said} » veut déjà dire autre chose, donc je ne l'ai pas retenu."
  guarded: "Une règle ne peut pas {action} sur un événement, car cela pourrait laisser entrer quelqu'un."
  cannot_watch: "Je ne peux pas guetter « {event} », donc je n'ai rien changé."
  cannot_see: Rien ne me permet de le savoir, donc je n'ai rien changé.
  cannot_delay: Je ne peux pas différer cela dans une règle, donc je n'ai rien changé.
  failed: "Je n'ai pas pu exécuter toute cette règle : {rule}"
  why: "{devices} : c'est {state} à la suite d'une règle, {when}. {rule}"
