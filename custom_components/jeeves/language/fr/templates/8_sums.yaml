# See en/templates/8_sums.yaml.
chat.calculate:
  "[<what_is>|convertis [moi]] {given} [ça fait combien|c'est combien|font combien] en {wanted} [ça fait combien]": Convertis 5 miles en kilomètres
  "[il y a] combien [y a t il] de {wanted} [y a t il|il y a] (dans|font|fait|pour|par) {given}": Combien de cuillères à café dans une cuillère à soupe
  "{given} ([ça] (fait|font)|c'est) combien de {wanted}": Trois pieds, ça fait combien de centimètres
  "<what_is> {sum}": Quel est le tiers de 96
  "{sum:a_sum} [[ça] (fait|font)|égale|égal|c'est] [combien|quoi]": 12 fois 12
chat.calculate measure.celsius:
  "(<what_is>|à quelle température correspond) {given:a_gas_mark}": C'est quoi le thermostat anglais 4
chat.calculate sign.plus:
  "(additionne|additionner|ajoute|<what_is> le (somme|total) de) {left} (et|à|avec) {right}": Additionne 17 et 25
chat.calculate sign.minus:
  "(soustrais|soustraire|retire|enlève|ôte) {right} (de|à) {left}": Soustrais 8 de 30
chat.calculate sign.times:
  "multiplie {left} par {right}": Multiplie 6 par 9
chat.calculate sign.over:
  "(divise|partage) {left} (par|en|entre) {right} [personnes|parts]": Partage 84 en 4
chat.calculate number.6:
  "(lance|jette) (un|le|les|{times:n}) (dé|dés) [à {highest:n} faces]": Lance deux dés
chat.calculate number.10:
  "[choisis|tire|donne moi] [un] (nombre|chiffre) [au hasard|aléatoire] (entre|de) (un|{lowest:n}) (et|à) {highest:n}": Choisis un nombre entre 1 et 50
  "(choisis|tire|donne moi) un (nombre|chiffre) [au hasard|aléatoire]": Donne-moi un nombre au hasard
chat.toss:
  "([tire à|joue à|fais] pile ou face|lance une pièce)": Pile ou face
chat.spell:
  "(épelle [moi]|comment (s'écrit|s'épelle|(on écrit|écrit on|ça s'écrit))) [le mot] {text:one_word}": Comment s'écrit rythme
chat.count_down:
  "[il reste|encore] combien de (jours|dodos|temps) <until> {text:an_occasion}": Combien de dodos avant Noël
  "[il reste|encore] combien de (jours|dodos|temps|heures|minutes) <until> {when}": Combien de jours avant le 3 mai
  "(c'est quand|quand (est|tombe)|quel jour (est|tombe)) {text:an_occasion} [cette année]": Quand tombe Pâques
chat.time_elsewhere:
  "(quelle heure (est il|il est)|il est quelle heure|[quelle est] l'heure) [actuellement] (à [le|les]|en) {text} [en ce moment|maintenant]": Quelle heure est-il à Tokyo
