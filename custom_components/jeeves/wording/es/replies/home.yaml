# Commands
done:
  on: "he encendido {devices}"
  off: "he apagado {devices}"
  set: "he puesto {devices} en {value}"
  dimmed_on: "he encendido {devices} al {value}"
  brighter: "he subido el brillo de {devices}"
  at_full: "he dejado {devices} al máximo"
  dimmer: "he bajado el brillo de {devices}"
  warmer: "he dado más calidez a {devices}"
  cooler: "he quitado calidez a {devices}"
  heat_to: "he puesto {devices} en modo calor a {value}"
  cool_to: "he puesto {devices} en modo frío a {value}"
  open: "he abierto {devices}"
  close: "he cerrado {devices}"
  tilt: "he inclinado {devices} al {value}"
  tilt_open: "he abierto las lamas de {devices}"
  tilt_close: "he cerrado las lamas de {devices}"
  stop: "he detenido {devices}"
  start: "he puesto en marcha {devices}"
  lock: "he bloqueado {devices}"
  unlock: "he desbloqueado {devices}"
  play: "he reanudado {devices}"
  play_this: "he puesto {value} en {devices}"
  pause: "he pausado {devices}"
  next: "he pasado a la siguiente en {devices}"
  previous: "he vuelto a la anterior en {devices}"
  replay: "he vuelto al principio en {devices}"
  shuffle: "he activado el modo aleatorio"
  unshuffle: "he desactivado el modo aleatorio"
  loop: "he activado la repetición"
  loop_one: "he puesto esta canción en bucle"
  unloop: "he desactivado la repetición"
  move: "he pasado la música a {value}"
  mute: "he silenciado {devices}"
  unmute: "he activado el sonido de {devices}"
  volume: "he puesto el volumen de {devices} al {value}"
  louder: "he subido el volumen de {devices}"
  quieter: "he bajado el volumen de {devices}"
  oscillate: "he activado la oscilación de {devices}"
  steady: "he desactivado la oscilación de {devices}"
  dock: "he mandado {devices} a su base"
  locate: "he hecho sonar {devices}"
  arm: "he armado {devices} en {value}"
  disarm: "he desarmado {devices}"
  scene: "he activado la escena {devices}"
  run: "he ejecutado {devices}"
  press: "he pulsado {devices}"
  add: "he añadido {value} a {devices}"
  remove: "he quitado {value} de {devices}"
  tick: "he tachado {value} de {devices}"
  adjust: "he ajustado {devices}"
  operate: "he accionado {devices}"
to_do:
  on: "encender {devices}"
  off: "apagar {devices}"
  set: "poner {devices} en {value}"
  dimmed_on: "encender {devices} al {value}"
  brighter: "subir el brillo de {devices}"
  at_full: "poner {devices} al máximo"
  dimmer: "bajar el brillo de {devices}"
  warmer: "dar más calidez a {devices}"
  cooler: "quitar calidez a {devices}"
  heat_to: "poner {devices} en modo calor a {value}"
  cool_to: "poner {devices} en modo frío a {value}"
  open: "abrir {devices}"
  close: "cerrar {devices}"
  tilt: "inclinar {devices} al {value}"
  tilt_open: "abrir las lamas de {devices}"
  tilt_close: "cerrar las lamas de {devices}"
  stop: "detener {devices}"
  start: "poner en marcha {devices}"
  lock: "bloquear {devices}"
  unlock: "desbloquear {devices}"
  play: "reanudar {devices}"
  play_this: "reproducir {value} en {devices}"
  pause: "pausar {devices}"
  next: "pasar a la siguiente en {devices}"
  previous: "volver a la anterior en {devices}"
  replay: "volver al principio en {devices}"
  shuffle: "activar el modo aleatorio"
  unshuffle: "desactivar el modo aleatorio"
  loop: "activar la repetición"
  loop_one: "poner esta canción en bucle"
  unloop: "desactivar la repetición"
  move: "pasar la música a {value}"
  mute: "silenciar {devices}"
  unmute: "activar el sonido de {devices}"
  volume: "poner el volumen de {devices} al {value}"
  louder: "subir el volumen de {devices}"
  quieter: "bajar el volumen de {devices}"
  oscillate: "activar la oscilación de {devices}"
  steady: "desactivar la oscilación de {devices}"
  dock: "mandar {devices} a su base"
  locate: "localizar {devices}"
  arm: "armar {devices} en {value}"
  disarm: "desarmar {devices}"
  scene: "activar la escena {devices}"
  run: "ejecutar {devices}"
  press: "pulsar {devices}"
  add: "añadir {value} a {devices}"
  remove: "quitar {value} de {devices}"
  tick: "tachar {value} de {devices}"
  adjust: "ajustar {devices}"
  operate: "accionar {devices}"
  toggle: "alternar {devices}"
done_briefly: Hecho.
already: "ya {state}"
already_so: "no hacía falta cambiar {devices}"
under_way: "Sigo esperando para {action}. Recibirás una notificación si no funciona."
failed:
  unreachable: "No he podido conectar con {devices}."
  needs_code: {one: "{devices} necesita un código, y no puedo darlo.", other: "{devices} necesitan un código, y no puedo darlo."}
  jammed: {one: "{devices} se ha atascado.", other: "{devices} se han atascado."}
  rejected: "La orden no fue aceptada por {devices}."
not_allowed: Tu cuenta no tiene permiso para eso.
refused: No tienes permiso para controlar todo eso.
went_wrong: No ha funcionado. El registro de Home Assistant dice por qué.
not_saved: No he podido guardarlo, así que nada ha cambiado. Puede que el disco esté lleno.
for_a_while: "Terminará dentro de {duration}."
as_it_was: Después no cambiará nada.
action_when: "{action} {when}"
action_and_end: "{action}, y {ending} {duration} después"
cannot_end: No puedo hacerlo por un tiempo fijo, porque no sabría terminarlo.
scheduled: "Voy a {action} {when}."
no_such_date: Esa fecha no existe.
time_has_passed: Esa hora ya ha pasado.
out_of_range: "tiene que estar entre {low} y {high}."
handed_back: Vuelvo a ocuparme de esas luces.
nothing_to_change: No hay nada que cambiar.
condition_not_met: Ahora mismo no es así, de modo que no he cambiado nada.
undone: Deshecho.
cancelled: Cancelado.
nothing_to_undo: No hay nada que deshacer.
cannot_undo: Eso no se puede deshacer.
cannot_confirm: Eso necesita confirmación, y no puedo pedirla en este idioma.
cannot_wait_for: No puedo esperar a que pase eso, así que no he cambiado nada.
left_alone: De acuerdo, lo dejo como está.
just_ask: Pídemelo y lo haré.
unclear: No lo he entendido del todo, así que no he cambiado nada.
unknown: Lo siento, no puedo hacer eso.
unknown_answer: Lo siento, no lo sé.
too_long: Es demasiado largo para mí. Prueba con frases más cortas.
never_mind: De acuerdo.
no_context: Ahora no puedo consultarlo. Está desactivado en mis opciones o no ha respondido.
no_preference: Todavía no sé cómo te gusta. Dímelo, por ejemplo con «me gusta la lámpara al 40 por ciento».
no_usual_media: Todavía no sé qué sueles escuchar.
media_not_found: "No he encontrado {taste} en {devices}."
music:
  search_failed: "{devices} no ha respondido a mi búsqueda."
  nothing_playing: No está sonando nada.
  cannot_share: "No puedo llevar esto a {devices}. Pídemelo allí por su nombre."
  it: eso
problem:
  no_device: "No encuentro «{said}»."
  no_devices: "No encuentro nada como «{said}»."
  too_far: "es demasiado tiempo. Puedo contar hasta {days} días."
  no_such_device: No encuentro un dispositivo para eso.
  unable: "Eso no se puede hacer con {devices}."
  no_referent: No sé a qué te refieres. Dime su nombre, por favor.
  no_list: No encuentro esa lista.
go_ahead: {timer: seguir adelante, memory: cambiar lo que recuerdo, smart_home: anunciarlo}
ask:
  which: "¿Cuál, {options}?"
  which_of_many: ¿Cuál?
  which_room: ¿En qué habitación?
  confirm: "¿Quieres {action}?"
  confirm_effects: "¿Quieres {action}, lo que podría {effects}?"
  when: ¿Cuándo?
  what_time: ¿A qué hora?
  how_long: ¿De cuánto tiempo?
  remind_of_what: ¿Qué quieres que te recuerde?
  remember_what: ¿Qué debo recordar?
  called_what: ¿Qué nombre le pongo?
  add_what: ¿Qué añado?
  add_this: "¿Añado {items} a {devices}?"
  which_item: ¿Qué elemento?
  clear_list: {one: "¿Quito el único elemento de {devices}?", other: "¿Quito los {count} elementos de {devices}?"}
  forget_this: "¿Olvido que {text}?"
  change_this: "¿Recuerdo que {text}, en lugar de «{old}»?"
  forget_all: "eso coincide con {count} cosas. ¿Las olvido todas?"
  again: "perdona, no te he entendido. {question}"

# Questions about the home
yes_because: "sí, {fact}."
no_because: "no, {fact}."
no_because_these: "no, {items}."
yes_all: "sí, todo aparece como {state}."
no_none: "no, nada aparece como {state}."
none: "nada aparece como {state}."
these_is: "{items} aparece como {state}."
these_are: "{items} aparecen como {state}."
yes_these_is: "sí, {items} aparece como {state}."
yes_these_are: "sí, {items} aparecen como {state}."
count: {one: "1 aparece como {state}.", other: "{count} aparecen como {state}."}
count_these: {one: "1 aparece como {state}: {items}.", other: "{count} aparecen como {state}: {items}."}
there_are: {one: hay 1., other: "hay {count}."}
but: "pero {facts}."
like_that: tal
not: "no {state}"
fact:
  is: "{devices} aparece como {state}"
  are: "{devices} aparecen como {state}"
  state_and_value: "{state}, y marca {value}"
  and_target: "{state}, con un objetivo de {value}"
  band: "calentar hasta {low} y enfriar hasta {high}"
  and_band: "{state}. Va a {value}"
  track: "en {devices} suena {title}"
  track_by: "en {devices} suena {title}, de {artist}"
  temperature: "{devices} marca {value}"
  target: "{devices} tiene un objetivo de {value}"
  humidity: "{devices} marca un {value} de humedad"
  brightness: "{devices} está al {value}"
  volume: "el volumen de {devices} está al {value}"
  speed: "{devices} está al {value}"
  tilt: "la inclinación de {devices} es del {value}"
  position: "la apertura de {devices} es del {value}"
  battery: "{devices} tiene un {value} de batería"
occupancy:
  somebody: "hay alguien {where}"
  nobody: "no hay nadie {where}"
  who: {one: "está {names}.", other: "están {names}."}
  empty: "no hay nadie {where}."
  no_sensor: No tengo ningún sensor allí, así que no lo sé.
history:
  last: "{devices} apareció como {state} por última vez {when}"
  never: "no me consta que {devices} apareciera entonces como {state}; ahora aparece como {now}"
  since: "{devices} aparece como {state} desde hace {duration}"
  count: {one: "{devices} apareció como {state} una vez", other: "{devices} apareció como {state} {count} veces"}
  value: "{devices} marcaba {low}"
  range: "{devices} estuvo entre {low} y {high}"
why:
  person: "{devices} aparece como {state} desde que alguien hizo un cambio {when}."
  automation: "{devices} aparece como {state} desde que una automatización o una orden de voz hizo un cambio {when}."
  unknown: "{devices} aparece como {state}. Cambió por última vez {when}, y no sé por qué."
