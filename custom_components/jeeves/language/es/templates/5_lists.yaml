# The same file in en/ explains the format.
lists.has:
  "[ya] (está|están|hay|tengo|tenemos) !<nothing_named> {item} en {list}": Hay arroz en la lista de la compra
  "[ya] (pusieron|apunté|anoté|añadiste|agregaste|(he|has) (puesto|apuntado|añadido)) {item} (en|a) {list}": He apuntado arroz en la lista de la compra
  "{list:a_list} (tiene|incluye|contiene) !<nothing_named> {item}": La lista de la compra tiene arroz
lists.add about.if_absent:
  "<add> {item} (a|en) {list} si [todavía] no (está|están) [ya|allí]": Añade arroz a la lista de la compra si no está
lists.add:
  "<add> {item} (a|en) {list}": Añade ir a correos a mis tareas
  "<add> (a|en) {list:a_list} {item}": Apunta en la lista de la compra huevos
  "[en|a|para|abre] {list:a_list} [y] <add> {item}": "En la lista de la compra, apunta huevos"
  "<run_out> {item} <so_please> <add> (<them>|más) (a|en) {list}": "No quedan huevos, apúntalos en la lista de la compra"
  "(quiero|necesito) {item} en {list:a_list}": Quiero huevos en la lista de la compra
lists.add guessed:
  "(añada|añado|agrego) {item} a {list}": Añado mantequilla a la lista de la compra
lists.add list.shopping:
  "(hay que|tenemos que|necesitamos|necesito|falta|hace falta) comprar {item}": Hay que comprar huevos
lists.offer list.shopping:
  "<run_out> {item}": Se acabó la mantequilla
  "(necesitamos|nos (falta|faltan|hace falta)) {item}": Nos falta mantequilla
  "(añade|agrega|apunta|anota|compra) {item}": Añade mantequilla
lists.add list.tasks:
  "<add> {item} como (tarea|pendiente)": Apunta pintar la valla como tarea
  "(nueva|(<add>|crea) (<a>|la)) tarea [de|para|llamada] {item}": Nueva tarea pintar la valla
lists.clear:
  "(vacía|limpia|borra) {list}": Vacía la lista de la compra
  "<remove> (todo [lo]|todos los (artículos|elementos|productos)) de {list}": Quita todo de la lista de la compra
lists.complete list.tasks:
  "(completa|termina) la tarea [de] {item}": Completa la tarea de la caldera
lists.complete:
  "tacha {item} [(de|en) {list}]": Tacha el arroz
  "(marca|pon) {item} <done> [(en|de) {list}]": Marca el arroz como comprado
  "marca <done> {item} [(en|de) {list}]": Marca como comprado el arroz
  "marca {item} (en|de) {list} <done>": Marca el arroz de la lista de la compra como comprado
  "completa {item} [(en|de) {list}]": Completa la revisión de la caldera
  "<got> {item} <so_please> (tacha <them>|marca <them> [<done>]) [(de|en) {list}]": "Ya compré el arroz, táchalo"
lists.remove:
  "<got> {item} <so_please> <remove> <them> [de {list}]": "Ya tengo el arroz, quítalo de la lista"
  "<remove> {item} de {list}": Quita el arroz de la lista de la compra
  "<remove> de {list:a_list} {item}": Quita de la lista de la compra el arroz
  "(quita|borra|elimina) !<timed> {item}": Borra el arroz
  "ya no (necesito|necesitamos|hace falta) {item} [en {list}]": Ya no necesitamos arroz
