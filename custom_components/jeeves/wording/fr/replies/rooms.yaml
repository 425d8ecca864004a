rooms:
  kept: "d'accord, je n'y touche pas pendant {duration}."
  needs_admin: Les réglages d'une pièce sont réservés à un administrateur connecté, comme dans l'application.
  not_mine: Je ne m'occupe pas des lumières de cette pièce.
  name_it: Merci de le redire en précisant la pièce.
  from_now_on: "désormais, {change}."
  is_that_right: "donc désormais, {change} ?"
  brightest_pct: "je n'éclairerai pas à plus de {value} {where}"
  dimmest_pct: "je n'éclairerai pas à moins de {value} {where}"
  glow_pct: "la lueur de nuit est à {value} {where}"
  shortest_hold: "les lumières restent allumées au moins {value} {where}"
  longest_hold: "les lumières restent allumées au plus {value} après le dernier mouvement {where}"
  night_start: "la nuit commence à {value} {where}"
  night_end: "la nuit se termine à {value} {where}"
