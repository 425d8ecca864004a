# The same file in en/ explains the format.
measure: "(porciento|(grados|grado) [celsius|centígrados|fahrenheit|kelvin|c|f]|celsius|fahrenheit|kelvin|k)"
notches: "(niveles|nivel|puntos|pasos|rayas|rayitas)"
unit: "(segundos|2º|minutos|minuto|minutitos|horas|hora|h|días|día|semanas|semana)"
quantity: "(#|1/2|un par de|[un] cuarto de|3 cuartos de|media|medio|un|una)"
piece: "<quantity> <unit>"
duration: "(<piece> [[y|con] <piece>] [[y] <piece>] [y (#|media|medio|cuarto)]|(hora|minuto) y (media|medio|cuarto))"
roughly: "(unos|unas|como|aproximadamente|exactamente|solo|otros|otras)"
am_pm: "(am|a m|pm|p m|de la (mañanita|madrugada|tarde)|de el mediodía)"
meridiem: "(<am_pm>|de la noche)"
night: noche
morning: mañanita
twelve: "12"
wee_hour: "(12|1|2|3|4)"
at: "((a|para|sobre|hacia|como a|a eso de|de) (las|la))"
side: "(y|con|menos)"
short_of: para
minutes: "(media|[un] cuarto|#)"
a_quarter: cuarto
named_hour: "(mediodía|medianoche)"
weekday: "(lunes|martes|miércoles|jueves|viernes|sábado|domingo)"
weekdays: "(<weekday>|sábados|domingos|findes)"
more_days: "[[y|a] [el|los] <weekdays>]"
but_not: "[(menos|excepto|salvo) [el|los] (<weekdays>|finde) <more_days>]"
every_day: "(<weekdays>|día|días|finde|mañanita|mañanas|tarde|tardes|noche|noches) <more_days> <more_days> <more_days> <but_not>"
some_days: "(los <weekdays>|de <weekday> a <weekday>|diario|diaria|diariamente) <more_days> <more_days> <more_days> <but_not>"
working_days: "(laborables|laborales|hábiles|entre semana) <but_not>"
listed_days: "<weekday> [y] [el] <weekday> <more_days> <more_days> <more_days>"
month: "(enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre)"
part: "(mañanita|madrugada|tarde|noche|mediodía)"
in_part: "((por|en|a|de) la <part>|a el mediodía|temprano)"
day_of_month: "(#th|#)"
which_week: "(este|esta|próximo|próxima|siguiente)"
week_after: "(viene|próximo|próxima|pasado|pasada)"
today: esta
relative_day: "(pasado mañana|antes de ayer|anteayer|antier|hoy|mañana|ayer|anoche)"
next_week: "de la (semana que viene|próxima semana)"
period: "(semana|finde|mes)"
arrival: >-
  ((cuando|en cuanto|la próxima vez que) [yo] (llegue|llegues|lleguemos|vuelve|volvamos|regresa|esté) [a casa|en casa]|
  a el (llegar|vuelve) a casa)
cycle: "(minutos|horas|días|semanas|meses|años)"
long_cycle: "(hora|horas|semana|semanas|quincena|mes|meses|trimestre|año|años)"
cycle_adverb: "(semanal|semanalmente|quincenal|mensual|mensualmente|anual|anualmente)"
by_month: mes
named_days: "<weekdays> <more_days> <more_days> <more_days>"
position: "(#th|cuarto|último)"
month_day: "(#|#th|último)"

# Jobs and messages
wake: "(despierta (me|nos)|me despierta|<make> (<a>|<the>) (alarma|despertador))"
a_job: "[<the>] (recordatorio|alarma|temporizador) [*]"
a_time: "(a (las|la)|en|dentro de|mañana|hoy|esta|cada|todos los) [*]"
tell: "((di|avisa|informa|pide|pregunta|comunica) [le|les]|(manda|envía|deja) [le|les] un (mensaje|aviso|recado))"
to_whom: "(a|en|para) *"
a_delay: "(en|dentro de) <duration>"
half: medio
the_timer: "<the> (temporizador|alarma)"
a_span: "<duration>"
