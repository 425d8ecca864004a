lists.has:
  "(y a t il|[est ce que] il y a) [déjà] {item} [déjà] (sur|dans) {list}": Y a-t-il du riz sur la liste de courses
  "[est ce que] {item} (est|sont) [il|ils] [déjà|bien] (sur|dans) {list:a_list}": Est-ce que le riz est sur la liste de courses
  "(est ce que (<we_have>|tu as)|ai je|a t on|as tu) [déjà|bien] [mis|ajouté|noté] {item} <onto> {list:a_list}": Est-ce que j'ai mis du riz sur la liste de courses
  "((a t on|avons nous|est ce qu'on a) besoin de|(faut il|est ce qu'il faut) racheter) {item}": Est-ce qu'on a besoin de riz
lists.add about.if_absent:
  "<add> {item} <onto> {list} (si (il|ils|ça|ce) [ne] [y] (est|sont) pas|sauf si (il|ils|ça) y (est|sont)) [déjà]": Ajoute du riz à la liste de courses s'il n'y est pas
lists.add:
  "<add> {item} <onto> {list}": Ajoute passer à la poste à mes tâches
  "<add> <onto> {list:a_list} {item}": Ajoute à la liste des œufs
  "[<onto>] {list:a_list} <add> {item}": Sur la liste de courses, ajoute des œufs
  "<out_of> {item} <so_please> (<add> (en|le|les|ça)|(en|le|les) <add>) <onto> {list}": Il n'y a plus d'œufs, ajoutes-en à la liste de courses
lists.add guessed:
  "(ajout|ajouté|a jour) {item} à {list:a_list}": Ajout du beurre à la liste de courses
lists.add list.shopping:
  "(il faut|je dois|on doit|il faudra) (acheter|racheter) {item}": Il faut racheter des œufs
lists.offer list.shopping:
  "<out_of> {item}": Il n'y a plus de beurre
  "(il (nous|me) (faut|manque)|il manque|on a besoin de|on manque de) {item}": Il nous manque du beurre
  "(ajoute|rajoute|achète) {item}": Ajoute du beurre
lists.add list.tasks:
  "<add> {item} (comme|en) (tâche|chose à faire)": Ajoute peindre la clôture comme tâche
  "(nouveau|(ajoute|crée) (<a>|le)) tâche [pour] {item}": Nouvelle tâche peindre la clôture
lists.clear:
  "(vide|efface|réinitialise) [tout] {list}": Vide la liste de courses
  "<remove> (tout|tous les (articles|éléments)) (de|sur|dans) {list}": Enlève tout de la liste de courses
lists.complete list.tasks:
  "termine la tâche {item}": Termine la tâche chaudière
lists.complete:
  "<tick> {item} <done> [(sur|dans) {list}]": Marque le riz comme acheté
  "<tick> {item} (sur|dans|de) {list} <done>": Marque le riz sur la liste de courses comme fait
  "(coche|raye|rayer|rayez) {item} (sur|dans|de) {list}": Coche le riz sur la liste de courses
  "(coche|raye|rayer|rayez) {item}": Coche le riz
  "<we_have> [déjà] (acheté|pris|fait|fini) {item} <so_please> (coche (le|les|ça)|(le|les) coche) [(sur|de) {list}]": J'ai acheté le riz, coche-le
lists.remove:
  "(<we_have> [déjà] (acheté|pris)|je n'ai (pas|plus) besoin de) {item} <so_please> (<remove> (le|les|ça)|(le|les) <remove>) [de {list}]": J'ai pris le riz, enlève-le de la liste
  "<remove> {item} (de|sur|dans) {list}": Enlève le riz de la liste de courses
  "<remove> de {list:a_list} {item}": Retire de la liste le riz
  "(enlève|retire|supprime) {item}": Enlève le riz
  "[finalement] (on n'a|on a|je n'ai|j'ai|nous n'avons) plus besoin de {item} [finalement]": On n'a plus besoin de riz
