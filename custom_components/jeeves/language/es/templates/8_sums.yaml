# The same file in en/ explains the format.
chat.calculate:
  "<what_is> {given} (en|a) {wanted}": Cuánto son 6 libras en kilos
  "[convierte|pasa] {given} (a|en) {wanted}": Convierte 5 millas a kilómetros
  "[a] (cuantos|cuantas) {wanted} (son|es|hay en|tiene|tienen|caben en|equivale|equivalen [a]) {given}": Cuántas cucharaditas hay en una cucharada
  "{given} (cuantos|cuantas) {wanted} (son|es)": Tres pies cuántos centímetros son
  "<what_is> {sum}": Cuánto es un tercio de 96
  "{sum:a_sum} [cuanto (es|son|da)|es|son]": 12 por 12
chat.calculate measure.celsius:
  "(<what_is>|que temperatura es) {given:a_gas_mark}": Qué temperatura es gas 4
chat.calculate sign.plus:
  "(suma|<what_is> la suma de) {left} (y|a|con|más) {right}": Suma 17 y 25
chat.calculate sign.minus:
  "(resta|quita) [le] {right} (a|de) {left}": Réstale 8 a 30
chat.calculate sign.times:
  "multiplica {left} (por|y) {right}": Multiplica 6 por 9
chat.calculate sign.over:
  "(divide|reparte) {left} (entre|por|en) {right} [personas|partes]": Divide 84 entre 4
chat.calculate number.6:
  "(tira|lanza) [un|el|los|{times:n}] (dado|dados) [de {highest:n} caras]": Tira dos dados
chat.calculate number.10:
  "[elige|escoge|di me|da me|piensa] [un] número [aleatorio|a el azar] (entre|de) [el] {lowest:n} (y|a) [el] {highest:n}": Dime un número del 1 al 50
  "(elige|escoge|di me|da me|piensa) un número [aleatorio|a el azar]": Elige un número al azar
chat.toss:
  "((tira|lanza|echa) (una moneda [a el aire]|un volado)|cara o (cruz|sello|ceca)|águila o sol)": Lanza una moneda
chat.spell:
  "(como se (escribe|deletrea)|deletrea [me]) [la palabra] {text:one_word}": Cómo se escribe zanahoria
chat.count_down:
  "(cuantos días|cuanto [tiempo]) <until> {text:an_occasion}": Cuántos días faltan para Navidad
  "(cuantos (días|minutos)|cuantas horas|cuanto [tiempo]) <until> {when}": Cuántos días faltan para el 3 de mayo
  "(cuándo|que día) (es|cae) {text:an_occasion} [este año]": Cuándo es Pascua
chat.time_elsewhere:
  "(que hora es|[di me|cual es] la hora) [ahora] en {text} [ahora [mismo]]": Qué hora es en Tokio
