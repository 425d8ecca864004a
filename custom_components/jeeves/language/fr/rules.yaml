# See en/rules.yaml.
words:
  rule: ["[crée|fais|ajoute|programme|écris|je (veux|voudrais)] [moi] (un|un nouveau|nouveau|un autre) (règle|automatisation|routine)"]
  link: [qui, pour que, pour, qui dit, disant, selon laquelle]
  standing: [toujours, désormais, dorénavant, à partir de maintenant, à l'avenir, automatiquement, systématiquement]
  standing.once trigger: ["la prochaine fois [que]"]
  standing.once: [(juste|seulement) (une|cette) fois, une seule fois, cette fois]
  standing trigger: ["[à] chaque fois [que]", toutes les fois que]
  if: [pendant que, mais (seulement|uniquement) (si|quand), seulement quand, si jamais, et que]
  if.not: [à moins (que|de), sauf (si|quand|lorsque), mais pas (si|quand)]
  filler: [y, mais, déjà, ppm, son cycle, ne]

  be: [a, ont, (a|ont) été, "[il] y a", il fait]
  be happens.not: [reste, restent, (est|sont) (resté|laissé), demeure]
  happens: [devient, deviennent, passe, vient de, indique, signale]
  lasting: ["[pendant|depuis] (plus de|au moins)", depuis]
  state.open happens: [(s'ouvre|s'ouvrent), (je|on|quelqu'un) ouvre, s'ouvrira, à l'ouverture de]
  state.closed happens: [se (ferme|ferment|referme|fermera), (je|on|quelqu'un) ferme]
  act.lock happens: [se verrouille]
  act.unlock happens: [se déverrouille]
  act.on happens: [(s'allume|s'allument|s'active|s'allumera), se met en (marche|route), (je|on|quelqu'un) allume]
  act.off happens: [(s'éteint|s'éteignent|s'éteindra), se coupe, (je|on|quelqu'un) (éteins|éteint)]
  act.start happens: [se lance]
  act.pause happens: [se met en pause]
  state.sounding happens: [se déclenche, retentit]
  state.on happens: [détecte, (est|sont) détecté, sonne, (tu détectes|vous détectez), capte]
  state.on kind.motion happens: [bouge, ça bouge]
  state.playing happens: [(commence|se met) à jouer]
  state.docked happens: [(rentre|retourne|revient) à sa base]
  state.finished happens: [finit, se termine, (a|est) (fini|finie|terminé), s'arrête, aura (fini|terminé)]
  state.changed happens: [change d'état, s'ouvre ou se ferme]
  state.raining: [il pleut]
  state.raining happens: [il (commence|se met) à pleuvoir, la pluie commence]
  crossing.above happens: [dépasse, monte, grimpe, excède]
  crossing.below happens: [descend, tombe, chute, baisse]
  crossing happens: [atteint, arrive à]

  anyone: [une personne, l'un de nous]
  anyone negation: ["[plus] personne"]
  anyone.everybody: [le dernier, la dernière personne, nous sommes tous, toute la famille]
  anyone.household: [on, nous, le premier, la première personne]
  state.home: [à la maison, là, chez (moi|nous), de retour, présent]
  state.home happens: ["(rentre|rentrent|rentrons|rentrera|rentrerai|arrive|arrivent|arrivons|revient|reviens) [à la maison|chez (moi|nous)|du travail|de l'école]"]
  state.away: [absent, sorti, sortie]
  state.away happens: ["(pars|part|partent|partons|sors|sort|sortent|s'en va|m'en vais) [de la maison|au travail]", (quitte|quittons|quittent) la maison, (est|sont) (parti|partie|partis)]
  state.occupied: [occupé]
  state.occupied happens: [(entre|entrent|rentre|arrive|va|vais) dans, entre]
  state.empty: [vide, inoccupé, inoccupée, libre]
  state.empty happens: [se (vide|libère)]
  state.asleep happens: [s'endort, m'endors, (se|me) couche, dort]
  state.awake happens: [(se|me) (réveille|lève)]

  sun.sunset: [le soleil se couche, "[au] coucher du soleil", la nuit tombe, "[à] la tombée de la nuit", au crépuscule]
  sun.sunrise: [le (soleil|jour) se lève, "[au] lever du (soleil|jour)", à l'aube]
  daylight.no: [il fait (nuit|noir), "[pendant] la nuit", de nuit, après la tombée de la nuit]
  daylight.yes: [il fait jour, "(pendant|dans) la journée", en journée, de jour]
  bound.after: [après, entre, à partir de, passé]
  bound.before: [avant]
  bound.until: [jusqu'à]
  days.56: ["[pendant|c'est] le week-end"]
  days.01234: [(pendant|dans) la semaine]

messages:
  rules.tell:
    "(<nudge>|informe|dis|rappelle|signale) [le] (moi|[à] {person}) [(que|de) {text}]": préviens-moi que le facteur est passé
    "me (préviens|avertis|dis) [que {text}]": me prévenir
    "(fais le moi|fais moi) savoir [que {text}]": fais-le-moi savoir
    "envoie [moi|à {person}] un (message|notification|alerte|sms) [sur mon téléphone] [(disant|pour dire) [que] {text}]": envoie-moi une notification
    "envoie un message pour (moi|{person}) [{text}]": envoie un message pour moi
    "[je (veux|voudrais)] (le savoir|être (prévenu|prévenue|averti|avertie))": je veux le savoir
  rules.tell about.everybody:
    "(<nudge> (nous|tout le monde)|annonce le|fais une annonce)": préviens tout le monde
    "((<nudge>|dis) (nous|[à] tout le monde)|annonce|dis) [que|de] {text}": dis bienvenue à la maison

requests:
  rules.teach_phrase:
    "[<from_now_on>] <whenever> <somebody_says> {both}": Quand je dis cocon, allume le lampadaire
    "{meaning} <whenever> <somebody_says> {text}": Allume le lampadaire quand je dis cocon
    "[<from_now_on>|(apprends|retiens) que] [le (mot|phrase)] {text} [ça] (veut dire|signifie) {meaning}": Cocon veut dire allume le lampadaire
  rules.teach_name:
    "[<from_now_on>] (renomme|rebaptise) {target} en {text}": Renomme le lampadaire en girafe
    "[<from_now_on>] [on va|je vais] (appelle|appelons|nomme|surnomme|renomme) {named} [<from_now_on>]": Appelle le lampadaire la girafe
    "{target} s'appelle (aussi|maintenant|désormais) {text}": Le lampadaire s'appelle aussi la girafe
    "donne à {target} le (nom|surnom) [de] {text}": Donne au lampadaire le nom de girafe
  rules.list_taught:
    "(qu'est ce que|quel <taught> [est ce que]|que) (je (te|vous) ai|(te|vous) ai je|on t'a) (appris|apprises)": Qu'est-ce que je t'ai appris
    "quel <taught> (connais tu|tu connais|connaissez vous|as tu (appris|apprises))": Quelles phrases connais-tu
    "<recite> [tous] <the> <taught>": Liste mes raccourcis
  rules.list_taught~:
    "(que|qu'est ce que) (veut dire|signifie) {text}": Que veut dire cocon
  rules.list:
    "(quel [sont]|combien de|c'est quoi) [tous] [<the>] <rules> [<kept>] [<about> {text}]": Quelles sont mes règles
    "<recite> [tous] <the> <rules> [<kept>] [<about> {text}]": Montre-moi les règles du jardin
    "(y a t il|[est ce que] (il y a|j'ai|on a)|ai je) (un|des) (<rules>|<rule>) [<about> {text}]": Y a-t-il une règle pour le jardin
    "(que se passe t il|qu'est ce qui se passe|que fais tu|qu'est ce que tu fais) <whenever> {text:a_happening}": Que se passe-t-il quand la fenêtre s'ouvre
  rules.delete all:
    "<delete> [tous] <the> <rules>": Supprime toutes mes règles
  rules.delete:
    "<delete> <which> [{text:nth}|dernier] (<rule>|<a_teaching>) [<just_made>]": Supprime cette règle
    "<delete> (<which>|les) (<rule>|<rules>|<a_teaching>) [<about>] {text}": Supprime la règle de la fenêtre
    "je (ne veux plus|n'ai plus besoin) de <which> <rule> [<about> {text}]": Je ne veux plus de la règle de la fenêtre
    "(arrête|cesse) de {text:a_habit}": Arrête d'allumer la lumière quand la fenêtre s'ouvre
  rules.delete~:
    "(désapprends|oublie [ce que (veut dire|signifie)]|arrête d'appeler) {text}": Oublie ce que veut dire cocon
  rules.pause all:
    "(<suspend> [tous] <the> <rules>|mets [tous] <the> <rules> en pause) [pour le moment]": Suspends toutes mes règles
  rules.pause:
    "<suspend> <which> [{text2:nth}] <rule> [[<about>] {text}] [pour le moment]": Désactive la règle de la fenêtre
    "mets <which> <rule> [[<about>] {text}] en pause": Mets la règle de la fenêtre en pause
  rules.resume all:
    "<restart> [tous] <the> <rules>": Réactive toutes mes règles
  rules.resume:
    "<restart> <which> [{text2:nth}] <rule> [[<about>] {text}]": Réactive la règle de la fenêtre
  rules.change:
    "<alter> <which> <rule> [<about> {text}] [(à|en|pour [que]) {change}]": Change la règle de la fenêtre à dix minutes
  rules.delete ref:
    "<delete> <that_one>": Supprime la deuxième
  rules.delete ref all:
    "<delete> <those>": Supprime-les toutes
  rules.pause ref all:
    "(suspends|désactive) <those>": Suspends-les
  rules.resume ref all:
    "(réactive|reprends) <those>": Réactive-les
  rules.pause ref:
    "((suspends|désactive) <that_one>|mets (le|ça) en pause)": Suspends-la
  rules.resume ref:
    "(réactive|reprends) <that_one>": Réactive-la
  rules.change ref:
    "(change|mets|passe) <that_one> [à|en] {change}": Mets-la à dix minutes
