# The same file in en/ explains the format.
units:
  {porciento: percent, grado: degrees, grados: degrees, celsius: celsius, centígrados: celsius, c: celsius, fahrenheit: fahrenheit,
   f: fahrenheit, kelvin: kelvin, k: kelvin, nivel: steps, niveles: steps, puntos: steps, pasos: steps, rayas: steps, rayitas: steps}
seconds:
  {2º: 1, segundos: 1, minuto: 60, minutos: 60, minutitos: 60, h: 3600, hora: 3600, horas: 3600, día: 86400, días: 86400,
   semana: 604800, semanas: 604800}
quantities: {par: 2, media: 0.5, medio: 0.5, 1/2: 0.5, cuarto: 0.25, cuartos: 0.25}
weekdays: {lunes: 0, martes: 1, miércoles: 2, jueves: 3, viernes: 4, sábado: 5, domingo: 6, sábados: 5, domingos: 6}
day_sets:
  laborables: &working [0, 1, 2, 3, 4]
  laborales: *working
  hábiles: *working
  entre: *working
  finde: [5, 6]
  findes: [5, 6]
  día: &all [0, 1, 2, 3, 4, 5, 6]
  días: *all
  diario: *all
  diaria: *all
  diariamente: *all
  mañanita: *all
  mañanas: *all
  tarde: *all
  tardes: *all
  noche: *all
  noches: *all
through: [a]
except: [menos, excepto, salvo]
months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
relative_days: {pasado: 2, antes: -2, anteayer: -2, antier: -2, mañana: 1, ayer: -1, anoche: -1, hoy: 0, esta: 0}
# The "tarde" lasts until dark, and the "noche" takes in the evening.
parts:
  morning: [5, 8, 12]
  lunch: [12, 14, 16]
  daytime: [7, 12, 19]
  afternoon: [12, 17, 21]
  evening: [19, 21, 24]
  night: [19, 21, 30]
part_of:
  {mañanita: morning, mañanas: morning, temprano: morning, desayuno: morning, madrugada: morning, mediodía: lunch, comer: lunch,
   comida: lunch, almuerzo: lunch, tarde: afternoon, tardes: afternoon, cena: evening, cenar: evening, noche: night, noches: night,
   anoche: night}
named_hours: {mediodía: 12, medianoche: 0}
afternoon: [pm, p m, de la tarde, de la noche, de el mediodía, mañanita]
before_the_hour: [menos, para]
bare_half_minutes: 30
weeks: {próximo: 1, próxima: 1, siguiente: 1, viene: 1, pasado: -1, pasada: -1}
periods: {semana: week, finde: weekend, mes: month}
cycles:
  {minutos: [hourly, 1], hora: [hourly, 1], horas: [hourly, 1], días: [daily, 1],
   semana: [weekly, 1], semanas: [weekly, 1], semanal: [weekly, 1], semanalmente: [weekly, 1], quincena: [weekly, 2], quincenal: [weekly, 2],
   mes: [monthly, 1], meses: [monthly, 1], mensual: [monthly, 1], mensualmente: [monthly, 1], trimestre: [monthly, 3],
   año: [yearly, 1], años: [yearly, 1], anual: [yearly, 1], anualmente: [yearly, 1]}
counts: {cuarto: 4, último: -1}
