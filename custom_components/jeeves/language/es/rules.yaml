# The same file in en/ explains the format.
words:
  rule: ["[crea|haz|añade|agrega|programa|pon|quiero|necesito] [me] (una|una nueva|nueva|otra) (regla|automatización|rutina)"]
  link: [que, para que, que di, en la que]
  standing: [siempre, a partir de ahora, de ahora en adelante, desde ahora, en el futuro, automáticamente]
  standing.once trigger: ["la próxima vez [que]"]
  standing.once: ["solo (una|esta) vez", esta vez]
  standing trigger: [cada vez que, siempre que, todas las veces que]
  trigger: [en el momento en que, la 1º vez que]
  if: [mientras, "pero [solo] (si|cuando)", "[y] solo cuando"]
  if.not: [a menos que, a no ser que, salvo que, "(excepto|salvo|menos|pero no) [si|cuando]"]
  filler: [pero, ya, todavía, ppm, su ciclo, el ciclo, de el todo, personal]

  be: [esté, estén, sea, haya, estés, lleva, llevan, ha estado, (lleva|llevan) en estado]
  be me: [estemos]
  be happens.not: ["[se] (quede|queden|queda|quedan)", siga, sigan, permanezca, permanece, se deja]
  happens: [se, se pon, (pasa|pasan) a, marca, indica, indique, se (ha|haya)]
  lasting: ["[durante|por] (más de|a el menos)"]
  act.open happens: ["se (abre|abren)", abro, abramos]
  act.close happens: ["se (cierra|cierran)", cierro, cerremos]
  act.lock happens: [se (bloquea|bloquean), se cierra conllave]
  act.unlock happens: [se (desbloquea|desbloquean)]
  act.on happens: [se (enciende|encienden|prende|prenden|activa|activan), enciendo, prendo]
  act.off happens: [se (apaga|apagan|desactiva|desactivan), apago]
  act.start happens: ["[se] (empieza|comienza|inicia|arranca)", se pon en marcha]
  act.pause happens: [se pausa]
  state.sounding happens: [salta, se (dispare|dispara|disparen), suene, suena]
  state.on happens: ["[se] (detecte|detecta|detectes|detecten)", suene, suena, se pulsa, (llama|toca) a]
  state.on kind.motion happens: [se mueve]
  state.playing happens: [empieza a (sonar|reproduce)]
  state.docked happens: [vuelve a (la|su) base]
  state.finished happens: ["(termina|acaba|finalice|finaliza) [de (lavar|secar|limpia)]", haya (terminado|acabado), se (parar|para|detén)]
  state.changed happens: [cambia, cambia de estado, se abre o se cierra]
  state.raining: [llueve, llueva, lloviendo]
  state.raining happens: [(empieza|comienza|se pon) a llover]
  state.low happens: [se (agote|agota)]
  crossing.above happens: [sube, suben, supere, supera, pasa de, aumenta, sobrepase]
  crossing.below happens: [baja, bajan, caiga, cae, descienda, baja de]
  crossing.above minus: [por encima de menos]
  crossing.below minus: [por debajo de menos]
  crossing happens: [llegue, llega, alcance, alcanza]

  anyone: [una persona, alguno de nosotros, cualquiera]
  anyone negation: [nadie, no (hay|haya|quede|queda) nadie]
  anyone.everybody: [todos, todo el mundo, "el último", la última persona, toda la familia]
  anyone.household: [la 1º persona, el 1º]
  state.home: [en casa]
  state.home happens: ["(llegue|llega|lleguen|vuelve|regresa) a casa", llegue, llega, vuelve, regresa]
  state.home happens me: ["(llego|vuelvo|lleguemos|llegamos|volvamos) [a casa]"]
  state.away: ["fuera [de casa]"]
  state.away happens: ["(salga|sale|salgan|se (vaya|va|vayan|van)|se (haya|hayan) ido) [de casa]"]
  state.away happens me: ["(salgo|me (vaya|voy)) [de casa]"]
  state.away happens anyone.everybody: ["(salgamos|nos (vayamos|vamos)) [todos] [de casa]"]
  state.occupied: [ocupado, ocupada]
  state.occupied happens: [entre, entra]
  state.occupied happens me: [entro]
  state.empty: [vacío, vacía, libre, desocupado, desocupada]
  state.empty happens: [se vacía, se (quede|queda) (vacío|vacía)]
  state.asleep happens: [se (duerma|duerme|acueste|acuesta), durmiendo]
  state.awake happens: [se (despierta|levante|levanta)]

  sun.sunset: ["[el|a el] (atardecer|anochecer|ocaso)", "la puesta de [el] sol", se pon el sol, anochezca, anochece, oscurece, se (haz|hace) de noche]
  sun.sunrise: ["[el|a el] (amanecer|alba)", la salida de el sol, (salga|sale) el sol, amanezca, amanece]
  daylight.no: ["[es|sea] de noche", (por|en|durante) la noche, (está|esté) oscuro]
  daylight.yes: ["[es|sea] de día", durante el día, con luz de el día]
  bound.after: [después de, entre, desde, a partir de, pasadas]
  bound.before: [antes de]
  bound.until: [hasta]
  days.56: ["[en|el|es] finde"]
  days.01234: [entre semana, durante la semana]

messages:
  rules.tell:
    "(avisa|notifica|alerta|di|informa|recuerda|escribe) (me|[le] a {person}) [[de] que {text}]": avísame de que ha llegado el correo
    "(avisa|notifica|di|recuerda) (me|[le] a {person}) {text}": dile a Robin la cena está lista
    "(manda|envía) [me|[le] a {person}] (un|una) (mensaje|notificación|aviso|alerta) [a el (móvil|celular)] [(que di|diciendo [que]) {text}]": mándame una notificación
    "manda un aviso para (mi|{person}) [que di {text}]": mandar un aviso para Robin
    "(me avisa|[quiero] (saber [ello]|saberlo|enterarme))": quiero saberlo
  rules.tell about.everybody:
    "((avisa|notifica) (nos|a todos|a todo el mundo)|anuncia [ello])": avisa a todos
    "((avisa|di) (nos|[le|les] a todos)|anuncia|di) [[de] que] {text}": di bienvenido a casa

requests:
  rules.teach_phrase:
    "[<from_now_on>] <i_say> {both}": Cuando diga a gusto, enciende la floor lamp
    "{meaning} <i_say> {text}": Enciende la floor lamp cuando diga a gusto
    "[<from_now_on>|aprende que|recuerda que] [la (frase|palabra)] !<a_query> {text} (significa|quiere di) {meaning}": A gusto significa enciende la floor lamp
  rules.teach_name:
    "[<from_now_on>] (renombra|cambia [le] el nombre (de|a)) {target} (a|como|por) {text}": Renombra la floor lamp como farola
    "[<from_now_on>] (llama|llamemos|vamos a llama) [le] a {named}": Llama a la floor lamp farola
    "{target} (también|ahora) se llama {text}": La floor lamp también se llama farola
    "pon [le] a {target} el (nombre|apodo|alias) [de] {text}": Ponle a la floor lamp el nombre de farola
  rules.list_taught:
    "que [<taught>] te (he|hemos) enseñado": Qué te he enseñado
    "(que|cuantas) <taught> (conoces|sabes|has aprendido|tengo|hay)": Qué frases conoces
    "<recite> [todas] <the> <taught>": Dime mis frases
  rules.list:
    "(que|cuantas|cuales son) [todas] [<the>] <rules> [<kept>] [(para|sobre|de|con) {text}]": Qué reglas tengo
    "<recite> [todas] [<the>] <rules> [<kept>] [(para|sobre|de|con) {text}]": Dime las reglas del jardín
    "(hay|tengo|tenemos|tienes) [alguna|una] (<rule>|<rules>) [(para|sobre|de|con) {text}]": Hay alguna regla para el jardín
    "que (pasa|ocurre|haces|harás) (cuando|si) {text:a_happening}": Qué pasa cuando se abre la ventana
  rules.delete all:
    "<delete> [todas] <the> <rules> [<about> {text}]": Borra todas mis reglas
  rules.delete:
    "<delete> [<which>] [última] (<rule>|<a_teaching>) [que (acabo|acabamos) de crea]": Borra esa regla
    "<delete> [<which>] <rule> <about> {text}": Borra la regla de la ventana
    "<delete> [<which>] {text:nth} <rule>": Borra la segunda regla
    "<delete> [<which>] <a_teaching> [de] {text}": Olvida la frase a gusto
    "ya no (quiero|necesito) <which> <rule> [<about> {text}]": Ya no necesito la regla de la ventana
    "deja de {text:a_habit}": Deja de encender la luz cuando se abre la ventana
  rules.pause all:
    "<suspend> [todas] <the> <rules> [<about> {text}]": Pausa todas mis reglas
  rules.pause:
    "<suspend> [<which>] <rule> [<about> {text}] [por ahora|un rato]": Pausa la regla de la ventana
  rules.resume all:
    "<restart> [todas] <the> <rules> [<about> {text}]": Reanuda todas mis reglas
  rules.resume:
    "<restart> [<which>] <rule> [<about> {text}] [otra vez|de nuevo]": Reactiva la regla de la ventana
  rules.change:
    "<alter> [<which>] <rule> (a|para que) {change}": Cambia la regla para que encienda la floor lamp
    "<alter> [<which>] <rule> [<about> {text}] [(a|para que) {change}]": Cambia la regla de la ventana a diez minutos
  rules.delete ref all:
    "<delete> <those>": Bórralas todas
  rules.delete ref:
    "<delete> <that_one>": Borra la segunda
  rules.pause ref all:
    "(pausa|suspende|desactiva) <those>": Páusalas
  rules.resume ref all:
    "(reanuda|reactiva) <those>": Reanúdalas
  rules.pause ref:
    "(pausa|suspende|desactiva) <that_one>": Páusala
  rules.resume ref:
    "(reanuda|reactiva) <that_one>": Reanúdala
  rules.change ref:
    "(cambia <that_one> (a|para que)|que (sea|sean)) {change}": Que sean diez minutos
