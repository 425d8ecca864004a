# See en/reasons.yaml. Each is a clause that can follow "car".
lights_on: "{room} : les lumières sont allumées car {because}."
lights_off: "{room} : les lumières sont éteintes car {because}."
logbook: "a réglé les lumières ({room}) car {because}"
logbook_off: "a éteint les lumières ({room}) car {because}"
offered_watch_only: "{room} (observation seule, car {name} pilote ses lumières)"

nobody_seen: personne n'y a été vu depuis le dernier démarrage de Jeeves
sensed: un capteur voit quelqu'un
kept: la pièce est réglée pour rester occupée
emptied:
  one: rien n'y a bougé pendant une minute
  other: "rien n'y a bougé pendant {count} minutes"
emptied_left:
  one: quelqu'un a été vu en train de sortir, et rien n'y a bougé pendant une minute
  other: "quelqu'un a été vu en train de sortir, et rien n'y a bougé pendant {count} minutes"
held_last:
  one: rien n'a bougé ailleurs, et la pièce reste donc occupée une minute
  other: "rien n'a bougé ailleurs, et la pièce reste donc occupée {count} minutes"
held_handed: &company
  one: le mouvement ailleurs vient peut-être de quelqu'un d'autre, et la pièce reste donc occupée une minute
  other: "le mouvement ailleurs vient peut-être de quelqu'un d'autre, et la pièce reste donc occupée {count} minutes"
held_later: *company
held_left:
  one: quelqu'un semble être sorti, et la pièce reste donc occupée une minute
  other: "quelqu'un semble être sorti, et la pièce reste donc occupée {count} minutes"
held_shortest:
  one: la pièce est réglée pour rester occupée au moins une minute
  other: "la pièce est réglée pour rester occupée au moins {count} minutes"
held_longest:
  one: la pièce est réglée pour rester occupée une minute au plus
  other: "la pièce est réglée pour rester occupée {count} minutes au plus"
held_away: tout le monde est absent, et la pièce ne reste donc occupée qu'un instant
held_touched: quelqu'un vient d'y parler ou d'y utiliser un interrupteur
held_media: une lecture y est en cours
held_person_nearby: le capteur de pièce de quelqu'un l'y situe
held_door_shut: il y a eu du mouvement après la fermeture de la porte
held_sign_lapsed: la pièce servait il y a un instant
held_bedtime: quelqu'un est peut-être en train de s'y endormir
held_asleep: quelqu'un y dort

too_dark: "quelqu'un s'y trouve et la lumière du jour était de {lux} lux, pour {target} visés"
enough_daylight: "la lumière du jour était de {lux} lux, assez pour {target} visés"
was_lit: quelqu'un s'y trouve et elles étaient déjà allumées
after_dusk: quelqu'un s'y trouve après la tombée du jour
before_dusk: il fait encore jour
night_glow: quelqu'un est entré de nuit, ce qui donne une faible lueur
film: on y regarde quelque chose
joined: "quelqu'un se trouve dans la pièce {name}, qui est ouverte sur celle-ci"
next_door: quelqu'un bouge à côté
door_opened: sa porte a servi
way_ahead: quelqu'un s'est levé dans la nuit et s'y rend peut-être
away_lights: tout le monde est absent, et la soirée est éclairée comme d'habitude
away: tout le monde est absent, et le mouvement est donc attribué à un animal ou à un aspirateur
put_dark: elles ont été éteintes pour le coucher de quelqu'un
warning: la pièce semble vide, et elles baissent pour prévenir avant de s'éteindre
warning_asleep: plus rien ne bouge dans la pièce, et elles baissent pour prévenir avant de s'éteindre
warning_undipped: rien n'y a bougé, et elles vont s'éteindre
empty: la pièce est vide
unsensed: aucun capteur n'y a vu personne
asleep: quelqu'un y dort
off_only: Jeeves ne fait qu'éteindre cette pièce, sans jamais l'allumer
off_on_leaving: quelqu'un les a éteintes en sortant
no_answer: elles n'ont pas répondu, et l'interrupteur mural est peut-être coupé
no_lamps: la pièce n'a pas de lumières
lamps_unavailable: aucune n'est disponible
paused: Jeeves est en pause
watch_only: l'éclairage automatique est désactivé dans cette pièce, et Jeeves ne fait qu'observer
driven_by: "{name} les pilote, et Jeeves ne fait qu'observer"
override: "Jeeves a pour consigne de ne pas y toucher jusqu'à {time}"
person_on: "quelqu'un les a réglées à {time}"
person_off: "quelqu'un les a éteintes à {time}"
other_on: "autre chose que Jeeves les a réglées à {time}"
other_off: "autre chose que Jeeves les a éteintes à {time}"
off_for_the_night: "elles ont été éteintes à {time}, ce qui vaut jusqu'au matin"
restored: elles ont retrouvé leur dernier niveau
