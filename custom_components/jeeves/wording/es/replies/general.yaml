# A name's gender is unknown, so it gets no article, and a state follows "aparece como", where it needn't agree.
sentence: "{text}."
listing: "{items}."
join: {and: "{first} y {last}", or: "{first} o {last}"}
more_of_them: "{count} más"
the: "{name}"
indefinite: {"": "{name}"}
counted_devices: "{count} {noun}"
kinds:
  {media_player: el reproductor, climate: el termostato, outlet: el enchufe, binary_sensor: el sensor, tv: la tele, shade: el estor,
   garage: la puerta del garaje, lawn_mower: el cortacésped, light: la luz, switch: el interruptor, fan: el ventilador, cover: la persiana,
   lock: la cerradura, vacuum: la aspiradora, speaker: el altavoz, sensor: el sensor, blind: la persiana, curtain: la cortina,
   shutter: la persiana, door: la puerta, window: la ventana, temperature: la temperatura, humidity: la humedad,
   motion: el sensor de movimiento, occupancy: el sensor de movimiento, battery: la batería}
a_device: un dispositivo
somebody: alguien
name_in_area: "{name} {where}"
in_area: "en {area}"
in_owned_area: "en {area}"
singular_counts: [1]
decimal_mark: ","
counted:
  {light: luces, switch: interruptores, fan: ventiladores, cover: persianas, lock: cerraduras, media_player: reproductores, todo: listas,
   other_devices: dispositivos}
units: {"": "", "%": " %", "°": " grados", "°C": " grados", "°F": " grados", lx: " lux", W: " vatios", min: " minutos", h: " horas"}
duration:
  days: {one: 1 día, other: "{count} días"}
  hours: {one: 1 hora, other: "{count} horas"}
  minutes: {one: 1 minuto, other: "{count} minutos"}
  seconds: {one: 1 segundo, other: "{count} segundos"}
clock: {hour: "las {hour24}:{minute}", minutes: "las {hour24}:{minute}", am: a. m., pm: p. m.}
weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
day:
  yesterday: ayer
  today: hoy
  tomorrow: mañana
  on: "el {day}"
  date: "{weekday} {day} de {month}"
  at: "a {time}"
  day_at: "{day} a {time}"
  until: "hasta el {date}"
  this_part: {morning: esta mañana, lunch: a mediodía, daytime: hoy, afternoon: esta tarde, evening: esta noche, night: esta noche}
  part: "{day} {part}"
  in: "dentro de {duration}"
  every: "cada {days} a {time}"
  every_day: día
  every_weekday: día laborable
  on_arrival: al llegar a casa
parts: {morning: por la mañana, lunch: a mediodía, daytime: de día, afternoon: por la tarde, evening: por la noche, night: por la noche}

states:
  on: encendido
  off: apagado
  open: abierto
  closed: cerrado
  opening: abriéndose
  closing: cerrándose
  locked: bloqueado
  unlocked: desbloqueado
  locking: bloqueándose
  unlocking: desbloqueándose
  jammed: atascado
  playing: reproduciendo
  paused: pausado
  idle: inactivo
  standby: en espera
  muted: silenciado
  unmuted: con sonido
  docked: aparcado en su base
  cleaning: limpiando
  mowing: cortando el césped
  error: averiado
  armed: armado
  disarmed: desarmado
  arming: armándose
  triggered: disparado
  heating: calentando
  cooling: enfriando
  dry: modo seco
  fan_only: modo ventilador
  low: bajo
  changed: modificado
  finished: terminado
  sounding: sonando
  home: en casa
  away: fuera
  occupied: ocupado
  empty: vacío
  not_home: fuera
  unavailable: no disponible
  unknown: desconocido
  heat: modo calor
  cool: modo frío
  heat_cool: modo calor o frío
  auto: modo automático
  armed_away: armado en modo ausente
  armed_home: armado en modo casa
  armed_night: armado en modo noche
  returning: volviendo a su base
binary:
  opening: [abierto, cerrado]
  motion: [detectando movimiento, sin movimiento]
  occupancy: [ocupado, libre]
  presence: [ocupado, libre]
  moisture: [mojado, seco]
  smoke: [detectando humo, sin humo]
  battery: [bajo, normal]
  lock: [desbloqueado, bloqueado]
  problem: [con un problema, normal]
  connectivity: [conectado, desconectado]
colours: {15: rojo, 45: naranja, 70: amarillo, 165: verde, 200: cian, 260: azul, 295: morado, 340: rosa, 361: rojo}
whites: {3300: blanco cálido, 4800: blanco neutro, 99999: blanco frío}
settings:
  {red: rojo, green: verde, blue: azul, yellow: amarillo, orange: naranja, purple: morado, violet: violeta, pink: rosa, hotpink: rosa fuerte,
   magenta: magenta, cyan: cian, turquoise: turquesa, teal: verde azulado, lime: verde lima, gold: dorado, indigo: índigo, lavender: lavanda,
   crimson: carmesí, coral: coral, brown: marrón, lightblue: azul claro, darkblue: azul oscuro, lightgreen: verde claro,
   darkgreen: verde oscuro, darkred: rojo oscuro, white: blanco, heat: modo calor, cool: modo frío, heat_cool: modo calor o frío,
   auto: modo automático, dry: modo seco, fan_only: modo ventilador, away: modo ausente, home: modo casa, night: modo noche,
   vacation: modo vacaciones}
