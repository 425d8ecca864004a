# See en/memory.yaml.
stop: >-
  un le les de mon mes notre nos ton tes votre vos son sa ses leur leurs ce ces ça je me moi nous on tu te toi vous il ils lui eux se y en
  est sont suis sommes es était étaient été être ai as a avons avez ont avait sera va vais peut peux dois doit faut fais fait
  que qui quoi quel lequel où quand pourquoi comment combien à dans sur pour par avec chez et ou mais donc si là ici ne pas non plus
  tout tous encore déjà svp dis dit sais savez souviens rappelle retiens juste maintenant habitude toujours désormais
  mets mis mise rangé range laissé garde trouve appelle nom jour heure sorte chose quelque jeeves okay veux besoin prochain donne
  aujourdhui hier vraiment exactement caché posé sujet propos
same:
  aime: [prefere, preferee, preferer, adore, favori, favorite, aimer]
  musique: [chanson, ecoute, playlist, groupe, radio]
  code: [pin, combinaison, digicode]
  poubelle: [ordure, dechet]
  allergique: [allergie]
  voiture: [auto, bagnole]
  medecin: [docteur, toubib]
  prete: [emprunte]
  voir: [vu, vue]
  velo: [bicyclette]
endings: [ent, ee, er, ez, e]
silent_ending: e
stem_length: 6
owning: [mon, mes]
renewing: [nouveau, actuel]
first_person: [je, me, moi, mon, mes]
said_back:
  {je suis: vous êtes, "j'ai": vous avez, "j'étais": vous étiez, "j'aime": vous aimez, "j'adore": vous adorez, "j'habite": vous habitez,
   "je n'aime": "vous n'aimez", "je n'ai": "vous n'avez", je ne suis: "vous n'êtes", je préfère: vous préférez, je déteste: vous détestez,
   je dois: vous devez, je vais: vous allez, je veux: vous voulez, je travaille: vous travaillez, je prends: vous prenez,
   nous avons: vous avez, nous sommes: vous êtes, moi: vous, mon: votre, ma: votre, mes: vos, notre: votre, nos: vos}
said_back_last: {}

shapes:
  name:
    - "{subject} (s'appelle|s'appellent|se nomme) *"
    - "le nom de {subject} <be> *"
  liking:
    - "<we> [ne] (aime|adore|déteste|aimons) [pas|plus|bien|beaucoup] {subject} [maintenant]"
  place:
    - "{subject} (est|sont|se (trouve|trouvent|range)) [maintenant|désormais|rangé|garée|caché|cachée] <place_word> *"
    - "<we_have> (mis|laissé|rangé|déplacé|caché|garé|posé) {subject} <place_word> *"
    - "{subject:working} (à|chez|pour|dans) *"
  additive:
    - "* (est|sont|suis|a|ai) [aussi] (allergique|allergiques|intolérant|intolérante|peur|bon|bonne) [*]"
  value:
    - "{subject} (a|ont) changé [et] <it_is> *"
    - "{subject:with_a_new_one} *"
    - "{subject:seen_to} [maintenant] (le|tous les|chaque) <a_day> [*]"
    - "<the> {subject} (c'est|est|sont) *"
    - "* est <the> {subject:a_calling}"
    - "{subject:owned} (c'est|est|sont) *"
one_at_a_time: >-
  [*] (préféré|préférée|anniversaire|numéro|code|digicode|combinaison|passe|adresse|taille|pointure|âge|nom|réseau|couleur|métier|
  plaque|budget|jour|heure|date|école|maîtresse|professeur|patron|<a_calling>) [*]
colour: "(rouge|orange|jaune|vert|bleu|violet|rose|marron|noir|noire|blanc|gris|grise)"
time: "((à|vers) (#:#|# heure [#]|<named_hour>)|<weekday>|<weekdays>|<month>|<part>)"
amount: "#"
value: "([le|à|tous les|chaque|en] (<weekday>|<weekdays>|<month>|#:#|#th|#|<named_hour>) [heure|<measure>]|le <part>|désormais|maintenant)"

answers:
  - ["[*] où [*]", "* <place_word> [*]"]
  - ["[*] (quand|quel (heure|jour|date)) [*]", "[*] (<a_value>|<part>|<relative_day>|<period>|chaque|avant|après) [*]"]
amendments:
  - ["[<it_is>] [le|tous les] {new:a_day} [maintenant]", "[*] {old:a_day} [*]"]
  - ["[<it_is>] [à|le] {new:a_number} [maintenant]", "* {old:a_number} [*]"]
  - ["[<it_is>] [maintenant] {new:a_place} [maintenant]", "* {old:a_place}"]
  - ["[<it_is>] [maintenant] {new:the_thing} [maintenant]", "* <be> <place_word> {old}"]
  - ["*", "* <be> <a_place>"]
  - ["[<it_is>|il s'appelle] [maintenant] {new} [maintenant]", "* (<be>|s'appelle) {old}"]
a_move: "<it_is> (<a_place> maintenant|maintenant <a_place>)"
a_change: "(* (maintenant|désormais|nouveau|changé|déplacé) [*]|* (<be> (<place_word> <the> *|<a_number>)|s'appelle *)|* <a_value> [*])"
whole_fact: "<a_new_fact>"
no_value: "([*] (<we>|tu|vous|il|ils|ne|pas|suis|<be>|peux|ai|a) [*]|mon * *)"

secrecy: "[*] (<privately>|<keep_private>|secret) [*]"
importance:
  - ["0.7", fact, "[au fait|tu sais] <we> [ne] (préfère|aime|adore|déteste) *"]
  - ["0.7", fact, "[au fait] mon * (préféré|préférée) <be> *"]
  - ["0.9", fact, "[au fait] (je suis|* est) (allergique|intolérant|intolérante) à *"]
  - ["0.7", fact, "je suis (végétarien|végétarienne|végan|végane|diabétique|cœliaque)"]
  - ["0.8", moment, "[aujourd'hui|hier|ce matin] (<we_have>|<we_are>) [enfin] (rencontré|vu|visité|allé|allée|commencé|fini|acheté|parlé|appelé|perdu|trouvé|réservé|adopté) * *"]
  - ["0.5", moment, "<we_have> un * (<weekday>|demain|<period> prochain) [*]"]
  - ["0.5", moment, "mon * (est|sont|était|a|va) *"]
as_command: "<we> (préfère|aime|adore|veux|mets) [bien|toujours] [avoir] {setting} [le <part>]"
taste:
  - "<we> (préfère|aime|adore) [bien|beaucoup] [écouter] (le|de le) musique {taste} [le <part>]"
  - "<we> (préfère|aime|adore) [bien|beaucoup] écouter [du|le] {taste} [le <part>]"
  - "* (musique|groupe|artiste|chanteur|chanteuse|playlist|radio) [préféré|préférée] <be> {taste}"
