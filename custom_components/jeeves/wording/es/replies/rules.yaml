rules:
  sentence:
    standing: "cada vez que {event}{limits}, {actions}"
    once: "la próxima vez que {event}{limits}, {actions}"
    daily: "{days} {times}{limits}, {actions}"
    next: "solo una vez, {times}{limits}, {actions}"
  limit: " {limit}"
  provided: "si {tests}"
  test: &is {one: "{subject} aparece como {state}", other: "{subject} aparecen como {state}"}
  test_for: &has_been {one: "{subject} aparece como {state} durante {duration}", other: "{subject} aparecen como {state} durante {duration}"}
  news: *is
  news_for: *has_been
  news_of: &of_no_device
    asleep: "alguien duerme en {subject}"
    awake: "nadie duerme en {subject}"
    raining: está lloviendo
  test_of: *of_no_device
  happens:
    open: {one: "{subject} se abra", other: "{subject} se abran"}
    closed: {one: "{subject} se cierre", other: "{subject} se cierren"}
    on: {one: "{subject} se encienda", other: "{subject} se enciendan"}
    off: {one: "{subject} se apague", other: "{subject} se apaguen"}
    home: {one: "{subject} llegue a casa", other: "{subject} lleguen a casa"}
    away: {one: "{subject} salga de casa", other: "{subject} salgan de casa"}
    finished: {one: "{subject} termine", other: "{subject} terminen"}
    changed: {one: "{subject} cambie", other: "{subject} cambien"}
    above: {one: "{subject} suba por encima de {value}", other: "{subject} suban por encima de {value}"}
    below: {one: "{subject} baje por debajo de {value}", other: "{subject} bajen por debajo de {value}"}
    rises_to: {one: "{subject} suba a {value}", other: "{subject} suban a {value}"}
    falls_to: {one: "{subject} baje a {value}", other: "{subject} bajen a {value}"}
    motion: {one: "{subject} detecte movimiento", other: "{subject} detecten movimiento"}
    sounding: {one: "{subject} se dispare", other: "{subject} se disparen"}
    asleep: "alguien se duerma en {subject}"
    awake: "alguien se despierte en {subject}"
    raining: empiece a llover
  states:
    above: "superior a {value}"
    below: "inferior a {value}"
    rises_to: "subido a {value}"
    falls_to: "bajado a {value}"
    changed: recién activado
    motion: detectando movimiento
    still: sin movimiento
  everybody: todo el mundo
  somebody: alguien
  first: la primera persona
  any_of: "cualquiera de {devices}"
  at: "a {time}"
  at_sun: "a {time}"
  every_day: todos los días
  every: "cada {days}"
  on_days: "los {days}"
  days: {"01234": día laborable, "56": fin de semana}
  some_days: {"01234": días laborables, "56": fines de semana}
  weekdays: [lunes, martes, miércoles, jueves, viernes, sábados, domingos]
  sun: {sunrise: la salida del sol, sunset: la puesta de sol}
  offset: {before: "{duration} antes de {sun}", after: "{duration} después de {sun}"}
  period: {dark: de noche, daylight: de día, between: "entre {after} y {before}", after: "después de {after}", before: "antes de {before}"}
  step:
    lasting: "{action} durante {duration}"
    delayed: "{action} después de {duration}"
    announce: "anunciar «{message}»"
    announce_it: avisar a todos
    tell: "mandar un aviso para {person} que diga «{message}»"
    tell_it: "mandar un aviso para {person}"
  me: mí
  paused: "en pausa: {rule}"

  ask_event: ¿Cuándo debo hacerlo?
  ask_actions: ¿Qué debo hacer entonces?
  ask_who: "¿Quién habla, {options}?"
  ask_which: "¿Cuál? {rules}"
  ask_change: "{rule} ¿Qué hay que cambiar?"
  ask_meaning: ¿Qué debe significar?
  confirm: "{rules} ¿Lo guardo?"
  could: "eso podría {effects}."
  confirm_delete: {one: "{rules} ¿La borro?", other: "¿Borro las {count}?"}
  confirm_pause: {one: "{rules} ¿La pauso?", other: "¿Pauso las {count}?"}
  confirm_resume: {one: "{rules} ¿La reanudo?", other: "¿Reanudo las {count}?"}
  done: {delete: Borrado., pause: "En pausa: {rules}", resume: "De nuevo en marcha: {rules}"}
  several: "{count} reglas."
  kept: Guardado.
  listing: {one: "hay una. {rules}", other: "hay {count}. {rules}"}
  more: "Y {count} más."
  none: Todavía no hay reglas.
  none_taught: Todavía no me has enseñado ninguna palabra.
  none_such: No tengo ninguna así.
  phrase: "«{said}» significa «{meaning}»."
  name: "«{said}» es otro nombre para {meaning}."
  no_meaning: "No entendería «{meaning}», así que no lo he guardado."
  words_in_use: "«{said}» ya significa otra cosa, así que no lo he guardado."
  guarded: "Una regla no puede {action} por un suceso, porque podría dejar entrar a alguien."
  cannot_watch: "No puedo vigilar «{event}», así que no he cambiado nada."
  cannot_see: No tengo nada que pueda indicarme eso, así que no he cambiado nada.
  cannot_delay: No puedo aplazar eso en una regla, así que no he cambiado nada.
  failed: "No he podido cumplir toda esta regla: {rule}"
  why: "por una regla, {devices} pasó a {state} {when}: {rule}"
