# The same file in en/ explains the format.
timer.remind about.private:
  "(<remind> <privately>|<make> un recordatorio (privado|secreto)) [{text}]": Recuérdame en privado envolver el regalo a las seis
  "<remind> {text} [y|pero] (<privately>|<keep_private>)": "Recuérdame envolver el regalo a las seis, pero es secreto"
timer.remind_on_arrival:
  "(<remind>|recuerda [le] a {person}) <arrival> [<lead_in>] {text}": Recuérdame cuando llegue a casa dar de comer al gato
  "(<remind>|recuerda [le] a {person}) [<lead_in>] {text} <arrival>": Recuérdale a Robin que saque la basura cuando vuelva
  "<arrival> <remind> [<lead_in>] {text}": "Al llegar a casa, recuérdame regar"
timer.snooze job.reminder:
  "(<remind> [ello] (otra vez|de nuevo)|vuelve a <remind> [ello]) [{when}]": Recuérdamelo otra vez en diez minutos
timer.alarm about.music:
  "<wake> {hour} con {song}": Despiértame a las siete con Bésame mucho
  "<wake> con {song} {hour:a_time}": Despiértame con Bésame mucho a las siete
timer.alarm:
  "despierta [le] a {person} {hour:a_time}": Despierta a Robin a las siete
timer.cancel:
  "(olvida|olvídate de) {job:the_timer}": Olvida el temporizador
timer.reword:
  "(cambia|edita) {job:a_job} para que di {text}": Cambia el recordatorio para que diga pagar la luz
  "(renombra|cambia [le] el nombre (de|a)) {job:a_job} (a|como|por) {text}": Renombra el temporizador como arroz
timer.start job.timer~:
  "[<make>|inicia] [<a>|el] temporizador {when} (para|llamado) [<the>] {text}": Pon un temporizador de dos minutos para mirar el horno
timer.start:
  "[un] [nuevo] temporizador": Nuevo temporizador
  "(cronometra|cuenta|pon) [me] {when:a_span} [para [<the>] {text}]": Cronometra doce minutos para los huevos
  "<nudge> {when:a_delay}": Avísame en cinco minutos
  "<nudge> cuando (pasa|hayan pasado) {when}": Avísame cuando pasen diez minutos
timer.cancel job.reminder:
  "(olvida|olvídate de) <the> recordatorio (de|para|sobre) {text}": Olvida el recordatorio del veterinario
  "([ya] no me recuerda|deja de recuerda me|[ya] no hace falta que me recuerda) [<lead_in>] {text}": No me recuerdes lo del veterinario
timer.remind about.addressed:
  "[{when}] recuerda [le|les] {text:to_whom}": Recuérdales a todos que salimos a las ocho
timer.remind:
  "[{when}] recuerda [le|les] a {called:some_names} {text:a_charge}": Recuérdale a Leo que saque la basura a las seis
  "<remind> (algo|una cosa)": Recuérdame algo
  "[{when}] <remind> [{text}]": A las seis recuérdame dar de comer al gato
  "[{when}] <make> [<a>] (recordatorio|aviso) [{text}]": Pon un recordatorio diario a las nueve para estirar
  "[<a>] recordatorio {text}": Recordatorio para estirar a las nueve
  "[{when}] (que no se me olvida|no (me deja|deja que me) olvida) {text}": Que no se me olvide la basura a las ocho
  "[{when}] <nudge> !<whenever> {text}": Avísame a las ocho de sacar la basura
  "(tengo|tenemos) que {text} <so_please> (<remind> [ello]|<nudge>) [{when}]": "Tengo que llamar a Priya, recuérdamelo a las ocho"
