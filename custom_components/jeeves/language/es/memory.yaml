# The same file in en/ explains the format.
stop: >-
  el la los las lo un una unos unas mi mis tu tus su sus nuestro nuestra nuestros nuestras yo me nos te se le les ello ellos él ella
  este esta estos estas ese esa eso esto es son está están era estaba fue ser estar soy estoy hay he ha han has tengo tiene tenemos
  que cual cuales quien donde cuando cuándo como cuanto por para de en a con sobre y e o pero si sí no ya aquí allí algo algún alguna
  todo favor di dije dijo sabes recuerda recuerdas acuerdas ahora normalmente siempre pon pusieron puesto deja dejaron dejado guarda
  guardé guardado guardada guardadas va van vive llama llamado llamada nombre día hora tipo cosa jeeves oye vale quiero necesito
  hoy ayer antes realmente exactamente muy mucho da toca queda
same:
  gusta: [gustan, favorito, favorita, preferido, preferida, prefiero, encanta, encantan]
  musica: [cancion, escucha, grupo, radio]
  codigo: [pin, clave, combinacion, contrasena]
  basura: [residuo, cubo]
  alergia: [alergico, alergica]
  profesor: [profesora, maestro, maestra, profe]
  coche: [carro, auto]
  gafa: [lente, anteojo]
  movil: [celular]
  cumple: [cumpleano]
endings: [ando, iendo, ado, ada, ido, ida, ar, er, ir, o, a]
silent_ending: e
stem_length: 6
owning: [mi, mis]
renewing: [nuevo, nueva, actual]
first_person: [yo, me, mi, mis, mío, mía, soy, estoy, tengo, prefiero, conmigo]
said_back:
  {yo: tú, me: te, mi: tu, mis: tus, mí: ti, mío: tuyo, mía: tuya, conmigo: contigo, soy: eres, estoy: estás, tengo: tienes,
   prefiero: prefieres, quiero: quieres, odio: odias, he: has, puse: pusiste, dejé: dejaste, guardé: guardaste, aparqué: aparcaste}
said_back_last: {}

shapes:
  name:
    - "{subject} se (llama|llaman) *"
    - "el nombre de {subject} es *"
  liking:
    - "[a mi] [ya] [no] ((me|nos) (gusta|gustan|encanta|encantan)|odio) [mucho] {subject}"
  place:
    - "{subject} [ahora] (está|están|va|van|vive|viven|se guarda) [ahora|guardado|guardada|guardadas|aparcado] <place_word> *"
    - "(pusieron|dejaron|guardé|guardo|aparqué|estacioné|he (puesto|dejado|guardado|aparcado)) {subject} <place_word> *"
    - "{subject:working} (en|para) *"
  additive:
    - "[*] (es|soy|son) [también] (alérgico|alérgica|alérgicos|intolerante) [*]"
  value:
    - "{subject} (ha cambiado|cambiaron) [y] [ahora] (es|a) *"
    - "<the> {subject} [ahora] (es|son) *"
    - "* es (el|la|mi|nuestro|nuestra) {subject:a_calling}"
one_at_a_time: >-
  [*] (favorito|favorita|preferido|preferida|cumpleaños|número|código|combinación|contraseña|clave|pin|dirección|talla|edad|correo|nombre|
  red|color|trabajo|matrícula|límite|presupuesto|día|hora|fecha|aniversario|colegio|escuela|profesor|profesora|maestra|jefe|jefa|
  <a_calling>) [*]
colour: "(rojo|roja|naranja|amarillo|amarilla|verde|azul|morado|rosa|marrón|negro|negra|blanco|blanca|gris|plateado)"
time: "(a (las|la) (#:#|#) [<meridiem>]|<weekdays>|<month>|<part>)"
amount: "#"
value: "([el|los|a las|a la|a el|cada|en|a] (<weekdays>|<month>|#:#|#th|#|<named_hour>) [<meridiem>|<measure>]|(por|en) la <part>|a partir de ahora|ahora)"

answers:
  - ["[*] donde *", "* (<place_word>|a) [*]"]
  - ["(cuándo|a que hora|que (día|fecha)) *", "[*] (<a_value>|<part>|<relative_day>|<period>|cada|antes|después) [*]"]
amendments:
  - ["[es|son] [el|los|cada] {new:a_day} [ahora]", "[*] {old:a_day} [*]"]
  - ["[ahora] [es|son] [el|a las|a la|a] {new:a_number} [ahora]", "* {old:a_number} [*]"]
  - ["[ahora] [está|están] [ahora] {new:a_place} [ahora]", "* (está|están) {old:a_place}"]
  - ["[ahora] [es] {new:the_thing} [ahora]", "* <be> <place_word> {old}"]
  - ["*", "* <be> <a_place>"]
  - ["[ahora] [es|son|se llama] {new} [ahora]", "* (<be>|se llama) {old}"]
a_move: "(ahora (está|están) <a_place>|(está|están) <a_place> ahora)"
a_change: "([*] (ahora|nuevo|nueva|cambiado|cambiaron) [*]|* <be> (<a_place>|<a_number>)|* se llama *|* <a_value> [*])"
whole_fact: "<a_new_fact>"
no_value: "([*] (yo|me|te|se|he|no|estoy|<be>|puedes|tengo) [*]|mi * *)"

secrecy: "[*] (<privately>|<keep_private>|secreto) [*]"
importance:
  - ["0.7", fact, "[por cierto] [a mi|yo] ([no] (me|nos) (gusta|gustan|encanta|encantan)|prefiero|preferimos|odio|no soporto) *"]
  - ["0.7", fact, "[por cierto] mi * (favorito|favorita|preferido|preferida) es *"]
  - ["0.9", fact, "[por cierto] (soy|* es) (alérgico|alérgica|intolerante) a *"]
  - ["0.7", fact, "soy (vegetariano|vegetariana|vegano|vegana|diabético|diabética|celíaco|celíaca)"]
  - ["0.8", moment, "[hoy|ayer|esta mañanita] (conocí|vi|visité|fui|fuimos|empecé|compré|compramos|hablé|perdí|encontré|adoptamos|(he|hemos) (conocido|visto|ido|empezado|comprado)) * *"]
  - ["0.5", moment, "(tengo|tenemos) (un|una) * (<weekday>|mañana|<period>) [*]"]
  - ["0.5", moment, "mi * (es|está|tiene|va) *"]
as_command: "[a mi] ((me|nos) (gusta|gustan)|prefiero|preferimos) [tener] {setting} [(por|en) la <part>]"
taste:
  - "[a mi] ((me|nos) (gusta|encanta)|prefiero) [escucha] [la] música [de] {taste} [(por|en) la <part>]"
  - "[a mi] ((me|nos) (gusta|encanta)|prefiero) (escucha|oír) [a] {taste} [(por|en) la <part>]"
  - "mi (música|grupo|artista|cantante|emisora|género) (favorito|favorita|preferido|preferida) es {taste}"
