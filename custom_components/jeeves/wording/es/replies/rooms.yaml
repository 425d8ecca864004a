rooms:
  kept: "de acuerdo, las dejo como están durante {duration}."
  needs_admin: Los ajustes de una habitación son cosa de un administrador con la sesión iniciada, como en la aplicación.
  not_mine: No me ocupo de las luces de allí.
  name_it: Repítelo con el nombre de la habitación, por favor.
  from_now_on: "a partir de ahora, {change}."
  is_that_right: "entonces, a partir de ahora, ¿{change}?"
  brightest_pct: "no subiré la luz por encima del {value} {where}"
  dimmest_pct: "no bajaré la luz por debajo del {value} {where}"
  glow_pct: "el brillo nocturno es del {value} {where}"
  shortest_hold: "las luces siguen encendidas al menos {value} {where}"
  longest_hold: "las luces siguen encendidas como mucho {value} tras el último movimiento {where}"
  night_start: "la noche empieza a {value} {where}"
  night_end: "la noche termina a {value} {where}"
