memory.list:
  "(de quoi (te souviens tu|tu te souviens|vous souvenez vous)|(qu'est ce que tu as|qu'as tu|qu'avez vous) (retenu|mémorisé|noté|en mémoire))": De quoi te souviens-tu
  "<recite> [tous] (<the> (souvenirs|notes)|[tout] ce que tu (sais|as retenu))": Lis mes notes
  "(qu'est ce que je (te|vous) ai|que (te|vous) ai je) demandé de retenir": Qu'est-ce que je t'ai demandé de retenir
memory.forget_last:
  "oublie (ça|ce que je viens de [te|vous] dire|ce que (j'ai|je t'ai|je vous ai) dit)": Oublie ce que je viens de te dire
  "(ce n'est plus vrai|c'est (faux|périmé)) <so_please> (oublie|efface|supprime) (le|ça)": Ce n'est plus vrai, efface ça
memory.forget all:
  "(oublie|efface|supprime) tout [ce que (tu sais|vous savez|je t'ai dit)] (sur|à propos de|au sujet de|concernant) {text}": Oublie tout sur la chaudière
memory.forget:
  "oublie [que|ce que (je t'ai dit|tu sais) sur] !<not> {text}": Oublie où est la lampe de poche
  "<remove> <the> (souvenir|note|notes|info|information) (sur|de|à propos de|concernant) {text}": Supprime la note sur la chaudière
  "<remove> {text} de (ta|votre) mémoire": Efface le code du cabanon de ta mémoire
  "(plus besoin|inutile) de retenir [que] {text}": Plus besoin de retenir le code du cabanon
memory.correct:
  "(correction|rectification|mise à jour) {text:a_statement}": "Correction : le code du cabanon est 1234"
memory.remember:
  "<remember> [ça] [que] [{text}]": Retiens que la lampe de poche est sous l'escalier
  "{text:a_fact} <so_please> ((retiens|note|mémorise) (ça|le)|souviens (t'en|toi de ça)|ne l'oublie pas)": La lampe de poche est au grenier, retiens ça
  "(<save_this>|enregistre que) {text:a_fact}": "Enregistre ça : la lampe de poche est au grenier"
memory.identify:
  "[bonjour] (c'est [moi]|ici|je suis|je m'appelle|moi c'est) {person} [qui parle|à l'appareil] [[et] {text}]": C'est Robin
