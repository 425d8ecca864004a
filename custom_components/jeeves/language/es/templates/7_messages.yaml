# The same file in en/ explains the format.
smart_home.announce about.addressed:
  "[{when:a_time}] <tell> {text:to_whom}": Dile a Robin que ha llegado el taxi
smart_home.announce:
  "[{when:a_time}] (anuncia|haz un anuncio) [{text}]": Anuncia que la cena está lista
  "(manda|envía) un mensaje": Manda un mensaje
  "llama a {who} (a|para) {text}": Llama a los niños a cenar
  "{text:a_statement} [y] <tell> {who:to_whom}": "La comida está lista, avisa a todos"
