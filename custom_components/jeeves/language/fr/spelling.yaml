# See en/spelling.yaml. Genders are read as the masculine, so the other files need name only that.
respellings:
  {"%": pourcent, "°": degré, "&": et, ½: 1/2, ¼: 1/4, ¾: 3/4,
   la: le, une: un, du: de le, des: de les, au: à le, aux: à les, cet: ce, cette: ce, ma: mon, ta: ton, elle: il, elles: ils,
   quelle: quel, quels: quel, quelles: quel, laquelle: lequel, lesquelles: lesquels, toute: tout, toutes: tous, aucune: aucun,
   celle: celui, celles: ceux, cela: ça, ceci: ça, nouvelle: nouveau, nouvel: nouveau, dernière: dernier, dernières: derniers,
   blanche: blanc, blanches: blanc, blancs: blanc, violette: violet, violettes: violet, douce: doux, douces: doux, basse: bas, basses: bas,
   lumineuse: lumineux, lumineuses: lumineux, entière: entier,
   l: le, d: de, j: je, n: ne, qu: que, t: "",
   pour cent: pourcent, pour cents: pourcent, pourcents: pourcent,
   s il te plaît: svp, s il te plait: svp, s il vous plaît: svp, s il vous plait: svp, s il: si il, s ils: si ils, aujourd hui: aujourdhui,
   quelqu un: quelquun, d accord: daccord, week end: weekend, week ends: weekends, après midi: aprèsmidi, apres midi: aprèsmidi,
   aprem: aprèsmidi, rendez vous: rdv, c est: ce est, c était: ce était, y a: y a, ya: y a, stp: svp,
   ok: okay, ouais: oui, nan: non, chuis: je suis,
   h: heure, heures: heure, minutes: minute, min: minute, mn: minute, secondes: seconde, sec: seconde, degrés: degré, demie: demi,
   oeuf: œuf, oeufs: œufs, évènement: événement, évènements: événements, clef: clé, clefs: clés,
   éteindre: éteins, éteignez: éteins, éteignes: éteins, éteigniez: éteins, éteind: éteins, éteinds: éteins,
   régler: règle, réglez: règle, régle: règle, lever: lève, levez: lève, relever: relève, relevez: relève,
   enlever: enlève, enlevez: enlève, répéter: répète, répétez: répète, accélérer: accélère, accélérez: accélère,
   transférer: transfère, transférez: transfère, acheter: achète, achetez: achète, rappeler: rappelle, rappelez: rappelle, rappelles: rappelle,
   appeler: appelle, appelez: appelle, épeler: épelle, épelez: épelle, prévenir: préviens, prévenez: préviens, préviennes: préviens,
   retenir: retiens, retenez: retiens, revenir: reviens, revenez: reviens, reprendre: reprends, reprenez: reprends, reprend: reprends,
   faire: fais, faites: fais, fasses: fais, dire: dis, dites: dis, dises: dis, lire: lis, lisez: lis}
forms:
  e es ez er iez: >-
    allum rallum ferm referm baiss abaiss rabaiss mont remont augment diminu atténu tamis activ désactiv réactiv arrêt stopp coup lanc
    relanc démarr redémarr verrouill déverrouill bloqu débloqu chang pass ajust modifi bascul jou ajout rajout supprim retir effac
    annul cré programm réveill coch vid oubli montr donn indiqu vérifi regard annonc calcul décal report repouss avanc recul
    prolong déplac enregistr mémoris renomm arros chauff réchauff aspir enclench déclench branch débranch exécut laiss gard
    écout saut continu désarm déroul enroul rentr tir inclin retrouv trouv cherch affich planifi prépar limit intensifi minimis
    maximis illumin diffus commenc remplac multipli divis termin estomp renforc hauss rehauss amplifi boost modér tempér éclair
  é ée és ées: >-
    allum rallum ferm baiss mont activ désactiv arrêt coup verrouill déverrouill régl programm chang occup arm désarm branch tamis
    déclench détect charg décharg termin rentr arriv lev couch réveill ensoleill planifi réserv rest laiss connect priv rang
  e es ez ir iez: ouvr rouvr entrouvr
  s t tez tre tes tiez: met remet
  s ez re: rend descend redescend attend étend tond suspend
  s sez re t: rédui
  s r ssez t -: éclairci assombri adouci ralenti refroidi rafraîchi défini converti choisi averti raccourci obscurci affaibli amoindri
  ie ies yez yer: netto envo renvo appu
  "- e s es": >-
    ouvert éteint vert bleu fort chaud froid clair brillant prochain suivant précédent prévu haut plein présent absent foncé doré
    intelligent lent restant
  "- s": rouge jaune orange rose sombre faible rapide libre
noun_first: true
linking_letters: []
contracted_beginnings:
  {"l'": le, "d'": de, "j'": je, "n'": ne, "m'": me, "t'": te, "s'": se, "c'": ce, "qu'": que, "jusqu'": jusque, "lorsqu'": lorsque,
   "puisqu'": puisque}
contracted_endings: {}
possessive: "'s" # for English names
copula: est
after_copula: []
predicates: []
plurals:
  - ["(?<=eau)x$", ""]
  - ["(?<=..[^s])s$", ""]
numbers:
  thousands_mark: " "
  ordinal_endings: [er, ère, ere, re, ème, eme, e]
  scales: {cent: 100, cents: 100, mille: 1000, million: 1000000, millions: 1000000, milliard: 1000000000, milliards: 1000000000}
  joiners: []
  points: [virgule]
  fractions: {et demi: 0.5, 1/2: 0.5, 1/4: 0.25, 3/4: 0.75}
  not_numbers: [second, seconde]
  articles: [un]
  counted: [heure, minute, seconde, pourcent, degré, virgule, plus, moins, divisé, multiplié, million, milliard]
