timer:
  started: "he puesto {name}: {duration}."
  alarm_set: "{name} sonará {when}."
  lamps_rise:
    one: La lámpara irá subiendo durante el cuarto de hora anterior.
    other: Las lámparas irán subiendo durante el cuarto de hora anterior.
  music_plays: "sonará con {music}."
  music: música
  no_lamp: Allí no hay ninguna lámpara que pueda subir poco a poco, así que no he puesto la alarma.
  no_speaker: Allí no hay ningún altavoz que pueda reproducir eso, así que no he puesto la alarma.
  no_stopwatch: No tengo cronómetro, pero puedo poner un temporizador.
  say_which_room: No sé para qué habitación es. Repítelo con la habitación, por favor.
  cannot_repeat: Puedo repetir algo por días, semanas, meses o años, pero no así.
  no_such_rule: Una regla puede ir por días de la semana, pero no por semanas ni meses.
  everybody: todos
  whoever_is_in: "quien esté en {rooms}"
  stopped: De acuerdo.
  snoozed: "Volverá a sonar dentro de {duration}."
  nothing_rings: Aquí no ha sonado nada últimamente.
  rings_by_itself: Ese satélite suena por su cuenta, y solo se puede parar desde su habitación.
  ringing: "{title} está sonando"
  skipped: "{title} no sonará {days}. La próxima vez será {when}."
  now: "queda así: {status}."
  that_is_in: "es dentro de {duration}."
  skip: "saltar {titles}, solo esa vez"
  change: "cambiar {titles}"
  none_such: "no hay {kind} así."
  none_here: "no hay {kind} en esta habitación."
  in_room: "{title} en {room}"
  you: ti
  never_private: No puedo hacer privado un recordatorio, porque se dice en voz alta y sale en el calendario. No lo he puesto.
  reminder_set: "recordatorio para {who} {when}: {message}."
  nobody_to_arrive: No puedo saber cuándo llega alguien a casa, porque Home Assistant no conoce a ninguna persona.
  cancel: "cancelar {titles}"
  cancelled: "he cancelado {titles}."
  not_found: "No encuentro eso entre tus {kind}."
  none_set: "no hay {kind}."
  status: "{title} {when}"
  left: "{title} termina dentro de {duration}"
  paused_with: "{title} está en pausa, a falta de {duration}"
  kinds: {timer: temporizadores, alarm: alarmas, reminder: recordatorios, action: acciones programadas, any: "temporizadores, alarmas, recordatorios ni acciones programadas"}
  labels: {timer: Temporizador, alarm: Alarma, reminder: Recordatorio, action: Acción programada}
  title:
    timer: el temporizador
    timer_for: "el temporizador de {duration}"
    timer_named: "el temporizador «{message}»"
    alarm: la alarma
    alarm_named: "la alarma «{message}»"
    reminder: un recordatorio
    reminder_named: "el recordatorio «{message}»"
    action: una acción
    action_named: "«{message}»"
due:
  timer: Tu temporizador ha terminado.
  timer_named: "Tu temporizador «{message}» ha terminado."
  alarm: Es la hora de tu alarma.
  alarm_named: "Es la hora de tu alarma «{message}»."
  reminder: Este es tu recordatorio.
  reminder_named: "Un recordatorio: {message}."
  late: "Esto llega tarde; era para las {time}. {message}"
  stale: "Tenía que {message} a las {time}, pero no estaba en marcha. Ya es demasiado tarde, así que no lo he hecho."
  failed: "Tenía que {message} a las {time}, pero no ha funcionado."
repeat:
  daily: "{count} días"
  weekly: {one: "{days}", other: "{count} semanas, el {days},"}
  monthly: {one: "mes, {days},", other: "{count} meses, {days},"}
  yearly: {one: "año, {days},", other: "{count} años, {days},"}
  range: "día de {first} a {last}"
  nth_weekday: "el {nth} {weekday}"
  month_day: "el {nth}"
  year_day: "el {day} de {month}"
  ordinals:
    [día 1, día 2, día 3, día 4, día 5, día 6, día 7, día 8, día 9, día 10, día 11, día 12, día 13, día 14, día 15, día 16, día 17, día 18,
     día 19, día 20, día 21, día 22, día 23, día 24, día 25, día 26, día 27, día 28, día 29, día 30, último día]
  positions: [primer, segundo, tercer, cuarto, quinto, último]
  next: "{repeat}, la próxima vez {day}"
  until: "{repeat}, hasta el {date}"
  except: "{repeat}, excepto {days}"
  span: "del {first} al {last}"
message:
  ask: ¿Qué digo?
  for: "Un mensaje para {name}: {message}"
  called: "{name}, {message}"
  to_remind: "{text}"
  to_tell: "{text}"
  would_wake: "puede que alguien duerma en {rooms}. ¿Lo digo de todos modos?"
  said: Anunciado.
  said_in: "Lo he dicho en {rooms}."
  waiting: "Lo diré en {rooms} en cuanto se pueda."
  asleep: "No he dicho nada en {rooms}, donde puede que alguien duerma."
  unreachable: "No he podido conectar con {rooms}."
  no_satellite: "No tengo cómo hablar en {rooms}."
  phoned: {one: Lo he enviado a su teléfono., other: Lo he enviado a sus teléfonos.}
  written: No he podido decírselo a nadie en voz alta, así que he dejado una notificación.
  no_room: una habitación sin nombre
