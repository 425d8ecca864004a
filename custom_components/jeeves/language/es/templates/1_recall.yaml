# The same file in en/ explains the format.
memory.make_private:
  "<keep_private>": Mantenlo en privado
memory.remember_privately:
  "(<remember>|<note>) [esto|algo] <privately> [[que] {text}]": Recuerda en privado que mi pin es 4417
  "(<remember>|<note>) un secreto [[que] {text}]": "Guarda un secreto: mi pin es 4417"
  "<privately> [<remember>|<note>] [que] {text:a_fact}": "Entre nosotros, mi pin es 4417"
  "<remember> [que] {text} [y|pero] (<privately>|<keep_private>)": "Recuerda que mi pin es 4417, pero no se lo digas a nadie"
  "{text:a_fact} [y|pero] <keep_private>": "Mi pin es 4417, no se lo digas a nadie"
memory.recall:
  "<remind> {text:a_question}": Recuérdame dónde está la linterna
  "(<remind>|da me|di me) {text:a_secret}": Recuérdame el código del trastero
  "(recuerdas|te (acuerdas|acordás) [de]|se acuerda [de]) {text}": Te acuerdas del código del trastero
  "que (sabes|sabés|recuerdas|te (dije|conté|he dicho|he contado)) (de|sobre|acerca de) {text}": Qué sabes de la caldera
  "((se me|me) (olvidaron|ha olvidado)|he olvidado|no (recuerdo|encuentro|me acuerdo de)) {text:the_thing}": No recuerdo el código del trastero
memory.remember request:
  "que no se me olvida que {text:a_new_fact}": Que no se me olvide que la llave está en el buzón
