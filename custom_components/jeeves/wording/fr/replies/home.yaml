# Commands
done:
  on: "j'ai allumé {devices}"
  off: "j'ai éteint {devices}"
  set: "j'ai réglé {devices} sur {value}"
  dimmed_on: "j'ai allumé {devices} à {value}"
  brighter: "j'ai monté {devices}"
  at_full: "j'ai laissé {devices} au maximum"
  dimmer: "j'ai baissé {devices}"
  warmer: "j'ai réglé {devices} plus chaud"
  cooler: "j'ai réglé {devices} plus froid"
  heat_to: "j'ai réglé {devices} pour chauffer à {value}"
  cool_to: "j'ai réglé {devices} pour refroidir à {value}"
  open: "j'ai ouvert {devices}"
  close: "j'ai fermé {devices}"
  tilt: "j'ai incliné {devices} à {value}"
  tilt_open: "j'ai ouvert les lames de {devices}"
  tilt_close: "j'ai fermé les lames de {devices}"
  stop: "j'ai arrêté {devices}"
  start: "j'ai démarré {devices}"
  lock: "j'ai verrouillé {devices}"
  unlock: "j'ai déverrouillé {devices}"
  play: "j'ai repris la lecture sur {devices}"
  play_this: "j'ai lancé {value} sur {devices}"
  pause: "j'ai mis {devices} en pause"
  next: "j'ai avancé la lecture sur {devices}"
  previous: "j'ai reculé la lecture sur {devices}"
  replay: "j'ai repris au début sur {devices}"
  shuffle: "j'ai activé la lecture aléatoire"
  unshuffle: "j'ai désactivé la lecture aléatoire"
  loop: "j'ai activé la répétition"
  loop_one: "j'ai mis ce morceau en boucle"
  unloop: "j'ai désactivé la répétition"
  move: "j'ai transféré la musique vers {value}"
  mute: "j'ai coupé le son sur {devices}"
  unmute: "j'ai remis le son sur {devices}"
  volume: "j'ai mis le volume à {value} sur {devices}"
  louder: "j'ai monté le son sur {devices}"
  quieter: "j'ai baissé le son sur {devices}"
  oscillate: "j'ai fait osciller {devices}"
  steady: "j'ai arrêté l'oscillation sur {devices}"
  dock: "j'ai renvoyé {devices} à sa base"
  locate: "j'ai fait sonner {devices}"
  arm: "j'ai armé {devices} en mode {value}"
  disarm: "j'ai désarmé {devices}"
  scene: "j'ai activé la scène {devices}"
  run: "j'ai lancé {devices}"
  press: "j'ai appuyé sur {devices}"
  add: "j'ai ajouté {value} à {devices}"
  remove: "j'ai retiré {value} de {devices}"
  tick: "j'ai coché {value} dans {devices}"
  adjust: "j'ai ajusté {devices}"
  operate: "j'ai actionné {devices}"
to_do:
  on: "allumer {devices}"
  off: "éteindre {devices}"
  set: "régler {devices} sur {value}"
  dimmed_on: "allumer {devices} à {value}"
  brighter: "monter {devices}"
  at_full: "monter {devices}"
  dimmer: "baisser {devices}"
  warmer: "régler {devices} plus chaud"
  cooler: "régler {devices} plus froid"
  heat_to: "régler {devices} pour chauffer à {value}"
  cool_to: "régler {devices} pour refroidir à {value}"
  open: "ouvrir {devices}"
  close: "fermer {devices}"
  tilt: "incliner {devices} à {value}"
  tilt_open: "ouvrir les lames de {devices}"
  tilt_close: "fermer les lames de {devices}"
  stop: "arrêter {devices}"
  start: "démarrer {devices}"
  lock: "verrouiller {devices}"
  unlock: "déverrouiller {devices}"
  play: "reprendre la lecture sur {devices}"
  play_this: "lancer {value} sur {devices}"
  pause: "mettre {devices} en pause"
  next: "avancer la lecture sur {devices}"
  previous: "reculer la lecture sur {devices}"
  replay: "reprendre au début sur {devices}"
  shuffle: "activer la lecture aléatoire"
  unshuffle: "désactiver la lecture aléatoire"
  loop: "activer la répétition"
  loop_one: "mettre ce morceau en boucle"
  unloop: "désactiver la répétition"
  move: "transférer la musique vers {value}"
  mute: "couper le son sur {devices}"
  unmute: "remettre le son sur {devices}"
  volume: "mettre le volume à {value} sur {devices}"
  louder: "monter le son sur {devices}"
  quieter: "baisser le son sur {devices}"
  oscillate: "faire osciller {devices}"
  steady: "arrêter l'oscillation sur {devices}"
  dock: "renvoyer {devices} à sa base"
  locate: "faire sonner {devices}"
  arm: "armer {devices} en mode {value}"
  disarm: "désarmer {devices}"
  scene: "activer la scène {devices}"
  run: "lancer {devices}"
  press: "appuyer sur {devices}"
  add: "ajouter {value} à {devices}"
  remove: "retirer {value} de {devices}"
  tick: "cocher {value} dans {devices}"
  adjust: "ajuster {devices}"
  operate: "actionner {devices}"
  toggle: "basculer {devices}"
done_briefly: C'est fait.
already: "déjà {state}"
already_so: "c'était déjà le cas pour {devices}"
under_way: "J'attends encore de pouvoir {action}. Vous recevrez une notification en cas d'échec."
failed:
  unreachable: "Je n'ai pas pu joindre {devices}."
  needs_code: "Il faut un code pour {devices}, et je ne peux pas le donner."
  jammed: "{devices} : c'est bloqué."
  rejected: "{devices} : la commande a été refusée."
not_allowed: Votre compte n'a pas le droit de faire cela.
refused: Vous n'avez pas le droit de commander tout cela.
went_wrong: Cela n'a pas marché. Le journal de Home Assistant dit pourquoi.
not_saved: Je n'ai pas pu l'enregistrer, donc rien n'a changé. Le disque est peut-être plein.
for_a_while: "J'y mettrai fin dans {duration}."
as_it_was: Rien ne changera ensuite.
action_when: "{action} {when}"
action_and_end: "{action}, puis {ending} {duration} plus tard"
cannot_end: Je ne peux pas le faire pour une durée donnée, car je ne saurais pas y mettre fin.
scheduled: "Je vais {action} {when}."
no_such_date: Cette date n'existe pas.
time_has_passed: Cette heure est déjà passée.
out_of_range: "il faut une valeur entre {low} et {high}."
handed_back: Je m'occupe à nouveau de ces lumières.
nothing_to_change: Il n'y a rien à changer.
condition_not_met: Ce n'est pas le cas en ce moment, donc je n'ai rien changé.
undone: C'est revenu comme avant.
cancelled: C'est annulé.
nothing_to_undo: Il n'y a rien à annuler.
cannot_undo: Cela ne peut pas être annulé.
cannot_confirm: Il faut une confirmation, que je ne peux pas demander dans cette langue.
cannot_wait_for: Je ne peux pas attendre cela, donc je n'ai rien changé.
left_alone: D'accord, je n'y touche pas.
just_ask: Il suffit de me le demander.
unclear: Je n'ai pas tout compris, donc je n'ai rien changé.
unknown: Désolé, je ne sais pas faire cela.
unknown_answer: Désolé, je ne sais pas.
too_long: C'est trop long pour moi. Essayez en quelques phrases plus courtes.
never_mind: D'accord.
no_context: Je ne peux pas le consulter maintenant. C'est désactivé dans mes options, ou cela n'a pas répondu.
no_preference: Je ne connais pas encore vos goûts. Dites-moi par exemple « j'aime la lampe à 40 pour cent ».
no_usual_media: Je ne sais pas encore ce que vous écoutez d'habitude.
media_not_found: "Je n'ai pas trouvé {taste} sur {devices}."
music:
  search_failed: "{devices} n'a pas répondu à ma recherche."
  nothing_playing: Aucune lecture n'est en cours.
  cannot_share: "Je ne peux pas l'envoyer vers {devices}. Demandez-le-moi là-bas par son nom."
  it: cela
problem:
  no_device: "Je ne connais pas « {said} »."
  no_devices: "Je ne trouve rien pour « {said} »."
  too_far: "c'est trop long. Je peux compter jusqu'à {days} jours."
  no_such_device: Je ne trouve pas d'appareil pour cela.
  unable: "Ce n'est pas possible avec {devices}."
  no_referent: Je ne vois pas de quoi vous parlez. Dites-moi son nom.
  no_list: Je ne trouve pas cette liste.
go_ahead: {timer: le faire, memory: modifier ce que j'ai retenu, smart_home: l'annoncer}
ask:
  which: "vous voulez dire {options} ?"
  which_of_many: Quel appareil ?
  which_room: Dans quelle pièce ?
  confirm: "dois-je {action} ?"
  confirm_effects: "dois-je {action}, ce qui pourrait {effects} ?"
  when: Quand ?
  what_time: À quelle heure ?
  how_long: Pour combien de temps ?
  remind_of_what: Que dois-je vous rappeler ?
  remember_what: Que dois-je retenir ?
  called_what: Quel nom dois-je lui donner ?
  add_what: Que dois-je ajouter ?
  add_this: "dois-je ajouter {items} à {devices} ?"
  which_item: Quel élément ?
  clear_list: {one: "dois-je retirer le seul élément de {devices} ?", other: "dois-je retirer les {count} éléments de {devices} ?"}
  forget_this: "dois-je oublier ceci : {text} ?"
  change_this: "dois-je retenir « {text} » à la place de « {old} » ?"
  forget_all: "cela correspond à {count} souvenirs. Dois-je tous les oublier ?"
  again: "pardon, je n'ai pas compris. {question}"

# Questions about the home
yes_because: "oui, {fact}."
no_because: "non, {fact}."
no_because_these: "non, {items}."
yes_all: "oui, tout est {state}."
no_none: "non, rien n'est {state}."
none: "rien n'est {state}."
these_is: "{items} : c'est {state}."
these_are: "{items} : c'est {state}."
yes_these_is: "oui, {items} : c'est {state}."
yes_these_are: "oui, {items} : c'est {state}."
count: "c'est {state} pour {count} au total."
count_these: "c'est {state} pour {count} au total : {items}."
there_are: "il y en a {count}."
but: "mais {facts}."
like_that: dans cet état
not: "non {state}"
fact:
  is: "{devices} : c'est {state}"
  are: "{devices} : c'est {state}"
  state_and_value: "{state}, à {value}"
  and_target: "{state}, avec une consigne de {value}"
  band: "chauffer à {low} et refroidir à {high}"
  and_band: "{state}, pour {value}"
  track: "{devices} joue {title}"
  track_by: "{devices} joue {title}, de {artist}"
  temperature: "{devices} indique {value}"
  target: "{devices} a pour consigne {value}"
  humidity: "{devices} indique {value} d'humidité"
  brightness: "{devices} est à {value}"
  volume: "le volume est à {value} sur {devices}"
  speed: "{devices} est à {value}"
  tilt: "{devices} : l'inclinaison est de {value}"
  position: "{devices} : c'est ouvert à {value}"
  battery: "{devices} a {value} de batterie"
occupancy:
  somebody: "il y a quelqu'un {where}"
  nobody: "il n'y a personne {where}"
  who: "il y a {names}."
  empty: "il n'y a personne {where}."
  no_sensor: Je n'y ai pas de capteur, donc je ne peux pas le savoir.
history:
  last: "{devices} : c'était {state} pour la dernière fois {when}"
  never: "{devices} : rien n'indique que c'était {state} à ce moment-là, et c'est {now} maintenant"
  since: "{devices} : c'est {state} depuis {duration}"
  count: "{devices} : cela a été {state} {count} fois"
  value: "{devices} était à {low}"
  range: "{devices} était entre {low} et {high}"
why:
  person: "{devices} : c'est {state} depuis que quelqu'un y a touché {when}."
  automation: "{devices} : c'est {state} depuis une automatisation ou une commande vocale {when}."
  unknown: "{devices} : c'est {state}. Cela a changé {when}, et je ne sais pas pourquoi."
