# See en/templates/1_recall.yaml.
memory.make_private:
  "<keep_private>": Garde ça pour toi
memory.remember_privately:
  "<remember> [ça] [mais|et] (<privately>|<keep_private>) [[que] {text}]": Retiens en privé que mon code est 4417
  "<remember> un secret [[que] {text}]": "Retiens un secret : mon code est 4417"
  "<remember> [que] {text} [et|mais] (<privately>|<keep_private>)": Retiens que mon code est 4417, mais ne le dis à personne
  "{text:a_fact} [et|mais] <keep_private>": Mon code est 4417, garde ça pour toi
  "(<keep_private>|<privately>) [mais|et] [<remember>] [que] {text:a_fact}": Entre nous, mon code est 4417
memory.recall:
  "rappelle <me> {text:a_question}": Rappelle-moi où est la lampe de poche
  "(rappelle <me>|redonne moi) {text:a_secret}": Rappelle-moi le code du cabanon
  "([est ce que] (tu te (souviens|rappelles)|vous vous souvenez)|te (souviens|rappelles) tu|vous souvenez vous) [de|que] {text}": Tu te souviens du code du cabanon
  "(que (sais tu|savez vous)|qu'est ce que (tu sais|vous savez|je (te|vous) ai dit)|tu sais quoi) (sur|de|à propos de|au sujet de) {text}": Que sais-tu sur la chaudière
  "(j'ai oublié|je ne (trouve|retrouve) (plus|pas)|je cherche|je ne me souviens plus de) {text:the_thing}": J'ai oublié le code du cabanon
memory.remember request:
  "ne me laisse pas oublier que {text:a_new_fact}": Ne me laisse pas oublier que la clé est chez la voisine
