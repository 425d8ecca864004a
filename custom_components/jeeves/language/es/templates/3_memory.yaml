# The same file in en/ explains the format.
memory.list:
  "que (recuerdas|sabes|tienes (guardado|apuntado)|has (aprendido|memorizado|guardado))": Qué recuerdas
  "(lista|lee|di|muestra) [me] ([todas] (mis|tus|las) notas|todo lo que (sabes|recuerdas))": Léeme mis notas
  "que te (pedí|he pedido|dije) que (recordaras|recuerda)": Qué te he pedido que recuerdes
memory.forget_last:
  "olvida (eso|esto|lo que [te] (dije|he dicho|acabo de di))": Olvida lo que te acabo de decir
  "eso ya no es (verdad|cierto|así) <so_please> (olvida|borra) ello": "Eso ya no es cierto, bórralo"
memory.forget all:
  "(olvida|borra|elimina) todo [lo que (sabes|te dije)|lo] (de|sobre|acerca de) {text}": Olvida todo lo que sabes de la caldera
memory.forget:
  "(olvida|olvídate de) [que|lo de|lo que (sabes|te dije) (de|sobre)] {text}": Olvida dónde está la linterna
  "<remove> (<the> (nota|dato|información)|lo que (sabes|te dije)) (de|sobre|acerca de) {text}": Borra la nota sobre la caldera
  "<remove> {text} de (tu|la|tus) (memoria|notas)": Borra el código del trastero de tu memoria
memory.correct:
  "(corrección|corrige|rectifico) [que] {text:a_statement}": "Corrección: el código del trastero es 1234"
memory.remember:
  "<remember> [esto] [que] [{text}]": Recuerda que la linterna está debajo de la escalera
  "<note> (esto|que) {text:a_fact}": Apunta que la linterna está en el desván
  "{text:a_fact} <so_please> ((recuerda|apunta|anota|guarda) ello|acuérdate|no lo olvida|tenlo en cuenta)": "La linterna está en el desván, recuérdalo"
memory.identify:
  "[hola] (soy|habla|me llamo|mi nombre es) {person} [[y] {text}]": Soy Robin
