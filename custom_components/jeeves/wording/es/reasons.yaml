# Each is a clause that can follow "porque".
lights_on: "Las luces de {room} están encendidas porque {because}."
lights_off: "Las luces de {room} están apagadas porque {because}."
logbook: "ajustó las luces de {room} porque {because}"
logbook_off: "apagó las luces de {room} porque {because}"
offered_watch_only: "{room} (solo observar, ya que {name} controla sus luces)"

# Occupancy
nobody_seen: no se ha visto a nadie allí desde que Jeeves se inició
sensed: un sensor detecta a alguien
kept: la habitación está fijada como ocupada
emptied:
  one: nada se movió allí durante un minuto
  other: "nada se movió allí durante {count} minutos"
emptied_left:
  one: se vio salir a alguien y nada se movió allí durante un minuto
  other: "se vio salir a alguien y nada se movió allí durante {count} minutos"
held_last:
  one: no ha habido movimiento en otro sitio, así que sigue como ocupada un minuto
  other: "no ha habido movimiento en otro sitio, así que sigue como ocupada {count} minutos"
held_handed: &company
  one: el movimiento en otro sitio puede ser de otra persona, así que sigue como ocupada un minuto
  other: "el movimiento en otro sitio puede ser de otra persona, así que sigue como ocupada {count} minutos"
held_later: *company
held_left:
  one: parece que alguien ha salido, así que sigue como ocupada un minuto
  other: "parece que alguien ha salido, así que sigue como ocupada {count} minutos"
held_shortest:
  one: la habitación tiene una espera mínima de un minuto
  other: "la habitación tiene una espera mínima de {count} minutos"
held_longest:
  one: la habitación tiene una espera máxima de un minuto
  other: "la habitación tiene una espera máxima de {count} minutos"
held_away: no hay nadie en casa, así que la espera es breve
held_touched: alguien acaba de hablar o de usar un interruptor allí
held_media: algo se está reproduciendo allí
held_person_nearby: el sensor de ubicación de alguien indica que está allí
held_door_shut: hubo movimiento después de cerrarse la puerta
held_sign_lapsed: la habitación estaba en uso hace un momento
held_bedtime: puede que alguien se esté durmiendo allí
held_asleep: alguien duerme allí

# Lighting
too_dark: "hay alguien y la luz natural era de {lux} lux, menos de {target}"
enough_daylight: "la luz natural era de {lux} lux, suficiente para un objetivo de {target}"
was_lit: hay alguien y ya estaban encendidas
after_dusk: hay alguien y ya ha anochecido
before_dusk: todavía no ha anochecido
night_glow: alguien entró de noche, cuando solo se da una luz tenue
film: alguien está viendo algo allí
joined: "hay alguien en {name}, que comparte el espacio"
next_door: alguien se mueve en la habitación de al lado
door_opened: se ha usado su puerta
way_ahead: alguien se ha levantado de noche y puede ir hacia allí
away_lights: no hay nadie en casa y se encienden como cualquier otra noche
away: no hay nadie en casa, así que el movimiento se atribuye a una mascota o a una aspiradora
put_dark: se apagaron porque alguien se iba a dormir
warning: la habitación parece vacía y se atenúan como aviso antes de apagarse
warning_asleep: la habitación está en calma y se atenúan como aviso antes de apagarse
warning_undipped: nada se ha movido allí y están a punto de apagarse
empty: la habitación está vacía
unsensed: ningún sensor ha detectado a nadie allí
asleep: alguien duerme allí
off_only: en esta habitación Jeeves solo apaga, nunca enciende
off_on_leaving: alguien las apagó al salir
no_answer: no respondieron, quizá por estar apagado el interruptor de la pared
no_lamps: la habitación no tiene luces
lamps_unavailable: ninguna está disponible
paused: Jeeves está en pausa
watch_only: las luces automáticas están desactivadas en esta habitación y Jeeves solo observa
driven_by: "las controla {name} y Jeeves solo observa"
override: "se le pidió a Jeeves que no las tocara hasta las {time}"
person_on: "alguien las ajustó a las {time}"
person_off: "alguien las apagó a las {time}"
other_on: "algo ajeno a Jeeves las ajustó a las {time}"
other_off: "algo ajeno a Jeeves las apagó a las {time}"
off_for_the_night: "se apagaron a las {time}, y eso dura hasta la mañana"
restored: se devolvieron al último nivel que tenían
