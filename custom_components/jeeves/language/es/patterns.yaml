# The same file in en/ explains the format.
step:
  "en [un] {n:n} {unit:measure}": en un 10 por ciento
  "un {n:n} {unit:measure}": un 10 por ciento
  "(otro|otros) {n:n} {unit:measure}": otros 2 grados
  "{n:n} {unit:notches}": tres niveles
step.2: {"un par de {unit:measure}": un par de grados}
step.1: {"otro {unit:measure}": otro grado}
step.0.5: {"medio {unit:measure}": medio grado}
above: {"([a] más de|por encima de|(superior|mayor) (a|de|que)) [el|los] {n:n} [{unit:measure}]": por encima de 23 grados}
below: {"([a] menos de|por debajo de|(inferior|menor) (a|de|que)) [el|los] {n:n} [{unit:measure}]": menos de 18}

delay:
  "[para] (en|dentro de|después de|pasados|a el cabo de|de aquí a) [<roughly>] {duration:duration}": dentro de hora y media
  "espera {duration:duration} [y] [luego|después]": espera cinco minutos y luego
delay act.stop kind.music:
  "[un|el] temporizador (de (apagado|sueño)|para dormir) [de|en|a] {duration:duration}": temporizador de apagado de media hora
delay about.later: {"{duration:duration} (más tarde|después)": media hora más tarde}
length:
  "(durante|por) [<roughly>|los próximos] {duration:duration}": durante dos minutos y medio
  "durante la (próxima|siguiente) {duration:unit}": durante la próxima hora
length job.timer create~: {"otro de {duration:duration}": otro de diez minutos}
in_place_of: {"en (vez|lugar) de [a] (las|la) (#:#|# [<side> <minutes>]) [<meridiem>]": en vez de a las siete}
ago: {"hace {duration:duration}": hace una hora}
offset.-1:
  "{duration:duration} antes [de (eso|que empieza|la (cita|reunión)|el evento)]": diez minutos antes de que empiece
  "con {duration:duration} de (antelación|anticipación)": con una hora de antelación
offset.1: {"{duration:duration} después de eso": una hora después de eso}

clock:
  # "De la noche" is before noon from twelve on, and twelve "de la mañana" is noon.
  "<at> {hour:wee_hour} [{side:side} {fraction:minutes}] de la {meridiem:night}": a las doce y media de la noche
  "<at> {hour:twelve} [{side:side} {fraction:minutes}] de la {meridiem:morning}": a las doce de la mañana
  "[<at>|a] {digits:digits} [h|horas] [{meridiem:am_pm}]": a las 7:30 de la tarde
  "<at> {hour:n} [{side:side} {fraction:minutes} [minutos]|[0] {minute:n}] [h|horas|en punto] [{meridiem:meridiem}]": a las ocho menos cuarto
  "[a] {hour:n} [{side:side} {fraction:minutes}|{minute:n}] {meridiem:meridiem}": siete y media de la mañana
  "[a|a el|a las] {fraction:minutes} {side:short_of} (las|la) {hour:n} [{meridiem:meridiem}]": un cuarto para las ocho
  "(a|para) [el|la] {named:named_hour}": a medianoche
minute_hand closing: {"{side:side} {fraction:a_quarter}": menos cuarto}
until:
  "hasta (las|la) {hour:wee_hour} [{side:side} {fraction:minutes}] de la {meridiem:night}": hasta las doce de la noche
  "hasta (las|la) ({digits:digits}|{hour:n} [{side:side} {fraction:minutes}]) [{meridiem:meridiem}]": hasta las siete de la tarde
  "hasta [el|la] {named:named_hour}": hasta medianoche
bare_clock~~:
  "[las|la] {hour:n} [{side:side} {fraction:minutes}|{minute:n}] [{meridiem:meridiem}]": las seis y media
  "(las|la) {digits:digits} [{meridiem:meridiem}]": las 6:30
  "[el|la] {named:named_hour}": la medianoche

amount.to:
  "[de [el] # [<measure>]] (a|hasta) [el|un|los|unos] [nivel|velocidad] {n:n} [{unit:measure} [y {fraction:half}]]": de 20 a 21,5 grados
amount.to closing~: {"en [el] {n:n} [{unit:measure}]": en 30}
amount:
  "{n:n} {unit:measure} [y {fraction:half}]": cuarenta por ciento
  "nivel {n:n}": nivel 3
span about.bare_length: {"[de|a|otros|otras|otro|otra] {duration:duration} [más]": un minuto y medio}
span about.bare_length~~: {"otros {duration:n}": otros cinco}
number~: {"{n:n}": veintiuno}
ordinal~:
  "{n:nth}": segunda
  "número {n:n}": número dos

repeat:
  "[el] {position:position} {days:weekday} de (cada|el) {cycle:by_month}": el último viernes de cada mes
  "[el] [día] {date:month_day} [día] de cada {cycle:by_month}": el día 1 de cada mes
  "cada {interval:n} {cycle:cycle} [(el|los) {days:named_days}]": cada dos semanas los lunes
  "(cada|todos los|todas las|una vez (a el|a la|por)) {cycle:long_cycle} [(el|los) {days:named_days}]": una vez al mes
  "{cycle:cycle_adverb}": mensualmente
  "cada {date:day_of_month} de {month:month}": cada 3 de mayo
  "[de|para] [todos] [los] [días] [de] {days:working_days}": los días laborables
  "[de|para] (todos los|todas las|cada) {days:every_day} [<in_part>]": todos los días menos el viernes
  "[para|a] {days:some_days} [<in_part>]": de lunes a viernes
repeat.once: {"[para] [el] {days:listed_days}": el lunes y el miércoles}
day:
  "[para|de] [el día de] {relative:relative_day} [<in_part>]": mañana por la mañana
  "[para|de] {relative:today} <part>": esta noche
  "[para|de] [el] [{week:which_week}] {weekday:weekday} [{after:next_week}] [<in_part>]": el próximo viernes por la tarde
  "[para|de] [el] {weekday:weekday} [que] {week:week_after} [<in_part>]": el viernes que viene
  "[para|de] [el] [<weekday>|día] {date:day_of_month} de {month:month} [de [el] {year:n}]": el tres de mayo
  "[para] el (día|<weekday>) {date:day_of_month}": el día 10
  "[para|de|en|durante] ([el|la] {week:which_week}|el|la|el resto de la) {period:period}": este fin de semana
  "[para|de|en|durante] (el|la) {period:period} [que] {week:week_after}": la semana que viene
  "(en|para|durante) {month:month}": en junio
  "[para|de|en|durante] (los próximos|las próximas) {duration:duration}": en los próximos tres días
last_day~~~:
  "hasta ({relative:relative_day}|el [{week:which_week}] {weekday:weekday})": hasta el próximo lunes
  "hasta el [<weekday>|día] {date:day_of_month} [de {month:month}]": hasta el 20 de marzo
part:
  "(por|en|a|de|para|durante) la <part>": por la mañana
  "(a la hora de|después de) [la|el] (comer|comida|cenar|cena|desayuno|almuerzo)": a la hora de comer
part~: {"<part>": noche}
a_while closing: {"mientras (comemos|cenamos|hablamos|cocino|hablo por teléfono)": mientras cenamos}
