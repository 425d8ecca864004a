# See en/lexicon/general.yaml, and spelling.yaml for the forms that each word stands for.
article.definite: [le, les, mon, mes, notre, nos, ton, tes, votre, vos, sa, ses, leur, leurs, ce, ces]
article.indefinite: [un]
filler.of: [de]
filler:
  - (juste|maintenant|aussi|à nouveau|de nouveau|vite|rapidement|actuellement|actuel|actuelle|actuelles|vraiment|exactement|donc|peut être)
  - (tout de suite|immédiatement|sur le champ|en ce moment|pour (le moment|l'instant|la nuit)|à l'instant|à présent|dès maintenant)
  - (simplement|complètement|totalement|entièrement|environ|à peu près|pile|précises|quand même|un coup|un petit coup|en fait)
  - (je (pense|crois|suppose)|tu sais|du <colour>|de couleur|en couleur|à partir de maintenant)
filler~:
  [pièce, intelligent, connecté, niveau, réglage, réglages, mode, puissance, couleur, capteur, détecteur, appareil, lecture, comme, y,
   système, machine, encore, toujours, déjà, bien, assez, d'abord, zone, état, électrique, vif, son, alors, un de]
polite:
  - (hé|hey|eh|oh|ah|euh|heu|hum|bon|ben|bah|alors|dis donc|au fait|excuse moi|excusez moi|petite question|dans ce cas|allez|tiens)
  - (alexa|siri|google|nabu|olly|aide moi à|aidez moi à|sois gentil|tant que j'y pense|avant que j'oublie|par curiosité)
polite~: [ordinateur, assistant, dis, salut, bonjour, bonsoir]
# A reason that runs into its request with no pause between them
polite~~:
  - (je vais|on va) (dormir|me coucher|se coucher|au lit)
  - (c'est|il est) l'heure de (dormir|se coucher)
  - j'ai (du mal à (lire|voir)|mal aux yeux)
  - je suis (rentré|de retour)
  - je veux (regarde|voir) un film
polite.closing:
  - (svp|jeeves|okay|merci [beaucoup|bien|d'avance]|pour (moi|nous)|je (te|vous) prie|mon (ami|grand|vieux|cher)|hein)
  - (si (possible|tu peux|vous pouvez|tu veux bien|vous voulez bien|ça ne (te|vous) dérange pas)|quand tu (peux|pourras)|veux tu|tu veux)
request:
  - (peux tu|pourrais tu|pouvez vous|pourriez vous|veux tu [bien]|voudrais tu [bien]|voulez vous [bien]|voudriez vous [bien]) [me|nous]
  - "[est ce que] (tu (peux|pourrais|veux bien|voudrais bien)|vous (pouvez|pourriez|voulez bien)) [me|nous]"
  - "[est ce que] on (peut|pourrait) [avoir]"
  - (peut on|pourrait on|pouvons nous|pourrions nous|puis je avoir|pourrais je avoir|[est ce que] je (peux|pourrais) avoir)
  - (je (veux|voudrais|aimerais|souhaite|souhaiterais)|on (veut|voudrait|aimerait)|nous (voulons|voudrions|aimerions)) [bien] [que [tu|vous]|avoir]
  - ((j'ai|j'aurais|on a|nous avons) besoin (de|que [tu|vous])|il (me|nous) (faut|faudrait)|besoin de|j'ai envie de)
  - (il (faut|faudrait) [que (tu|vous)]|faut|veuillez|merci de|prière de|je (te|vous) (prie|demande) de|donne (moi|nous))
  - ((il est|c'est) (temps|l'heure) de|(essaie|essayez|tâche) de|(pense|pensez|veille|veillez) à|n'oublie pas de)
  - ((est il|serait il|ce serait|c'est) possible de|(ce|ça) serait (bien|gentil|sympa) de|ça (te|vous) (dérange|dérangerait|ennuierait) de)
  - je désire [que [tu|vous]]
  - (aurais tu|auriez vous) (la gentillesse|l'amabilité|la bonté) de
  - merci de bien vouloir
in.place: [à, en]
in: [dans, pour, sur, vers, chez, côté, à l'intérieur de, depuis, au niveau de, jusqu'à]
in~: [près de, à côté de, au dessus de, sous, derrière, devant, avec, par, qui est dans, qui sont dans, situé dans]
and: [et, ainsi que, et aussi]
and.then: ["[et] (puis|ensuite|après ça)", et après]
so: [pour que, afin que, afin de, histoire de, comme ça]
or: [ou, ou bien]
only: [seulement, uniquement]

negation: [ne, pas, jamais, non, ni, sans, rien, aucun, évite, évitez, éviter, inutile de, interdit de, défense de, (arrête|cesse|cessez) de]
hearsay:
  [dit, disait, disent, demandé, demande de, crié, écrit, blague, plaisante, rigole, semblant, exemple, rêvé, veut, veulent, imagine, imaginez,
   supposons, prétend, parle à, parlais, paraît, raconté, phrase, signifie, veut dire]
intention:
  - (je (vais|allais|compte|pourrais|devrais|préfère|viens de)|(il|on) (allait|compte|vient de)|ils (vont|allaient)|nous allons)
  - (failli|(moi|lui|nous|eux) (même|mêmes)|tout (seul|seule)|automatiquement|se|souvent|parfois|aurais|aurait|auriez)
sometime:
  [plus tard, tout à l'heure, bientôt, tantôt, dans un (moment|instant), un de ces jours, un jour, désormais, dorénavant, à l'avenir, tôt,
   en (partant|sortant|rentrant|arrivant)]
a_while: ["[pendant|pour] un [petit] (moment|instant)", quelques instants, brièvement, temporairement]
past:
  - (était|étaient|étais|été|avait|avais|avaient|fut|faisait|y avait [il]|plus tôt|la dernière fois|eu|resté|laissé|oublié)
  - (changé|démarré|lancé|mis|tourné|sonné|passé|fonctionné|augmenté|diminué|touché)
if: ["[seulement|uniquement] si", à condition (que|de), pourvu que, au cas où, tant que, en cas de]
unless: [sauf si, à moins (que|de), jusqu'à ce que, pendant que, avant, sinon]
trigger.once:
  [quand, lorsque, après, dès que, aussitôt que, une fois que, "la prochaine fois [que]", au moment où, au (coucher|lever) du soleil,
   à (l'aube|la tombée de la nuit)]
trigger.standing: ["[à] chaque fois [que]", toutes les fois que]
idiom: [ferme ta (bouche|gueule), ouvre (l'œil|les yeux), ferme les yeux, baisse (les bras|d'un ton), allume le feu, coupe la parole, monte (dans|te|sur)]

except:
  ["sauf [pour]", excepté, hormis, à part, à l'exception de, "[mais|et] pas", et non, mais, sans toucher à, mais ne touche pas à, en dehors de]
except.leave: [(mais|et) (laisse|garde), en (laissant|gardant)]
except.leave~: [laisse, garde]
filler~~: [tranquille, comme il est]
all.both: [les deux, tous les deux]
all: [tous, chaque, tout (le|mon), l'ensemble de, entier]
any: [quelque chose, quoi que ce soit, le moindre, quelconque]
where.here: [ici, "[dans] (cette|la|ma) pièce", par ici, (là où|où) je suis]
where.everywhere:
  [partout, quelque part, "[toute] (la|ma|notre) (maison|appartement|appart)", (chaque|toutes les) (pièce|pièces), tout le logement]
where.there: [là, là bas, là dedans, cette pièce là, la même pièce]
ref: [ça, le, il, celui (ci|là)]
ref plural: [les, ils, ceux (ci|là), les (tous|tous les deux)]
one: [celui]
one plural: [ceux]
other: [autre]
other plural: [autres, le reste]
last: [dernier, derniers, le plus récent]
next: [prochain, à venir, suivant]
then: ["ce (jour|soir|matin|moment) là", le même jour, à cette (date|heure là)]
then.1: [le lendemain, le jour (d'après|suivant)]
then.-1: [la veille, le jour (d'avant|précédent)]

be: [est, sont, suis, sommes, es, être, c'est, ce sont, "[il] y a", (est|sont) (resté|bien), se trouve]
be question: [est ce que, est il, sont ils, "(est il|sont ils) resté", est ce que c'est]
be.it: [fait il, il fait, est ce qu'il fait]
be.it question: [est ce, y a t il, est ce qu'il y a]
be left: [reste, reste t il, il reste, restent]
aux:
  [a, ai, as, ont, avons, avez, va, vont, vas, sera, seront, fera, aura, dois, doit, devrais, devrait, peut, il va, il fera, va faire]
aux question: [(a|va|sera|fera|y aura|faut|doit) il, (ont|vont|seront) ils, (ai|dois|devrais|aurai|aurais|vais|puis) je, as tu, avez vous, va t il faire]
me: [je, me, moi, nous, on, (je vais|on va|nous allons) (à|dans|en|dormir|sortir|(me|se|nous) coucher)]
you: [tu, te, toi, vous]
question: [ou (pas|non), n'est ce pas]
wondering: [demande, savoir, curieux, curieuse, intéresse, besoin]
wh.what: [que, quoi, qu'est ce (que|qui), quel (est|sont), ce (que|qui), c'est quoi, qu'y a t il, qu'est ce qu'il y a]
wh.which: [quel, lequel, lesquels]
wh.count: [combien de, le nombre de, combien y a t il de, il y en a combien]
wh.how: [comment, combien, à combien, à quel (point|niveau), comment (est|sont|va), où en (est|sont)]
wh.how prop.temperature: [combien de degrés, combien (fait il|il fait), il fait combien]
wh.how_long: ["[depuis|pendant|dans|pour] combien de (temps|minutes|secondes|heures)"]
wh.how_long left: ["combien [de temps] (reste t il|il reste)", "il reste combien [de temps]", encore combien de temps]
wh.howto: ["comment (faire|fait on|on fait|je fais|puis je|peut on|dois je|est ce (que je|qu'on)|on|je)"]
wh.when past: [depuis quand]
wh.when: ["[pour] quand", "[à|pour] quelle heure", quel jour, "[à] quelle date", la date de]
wh.when aux: [quand (sera|va|aura lieu), dans combien de jours]
wh.when be: [quand (est|sont|est ce que), c'est quand]
wh.where: [où, à quel endroit, dans quelle pièce]
wh.who: [qui, avec qui, qui est ce qui]
wh.why: [pourquoi, comment ça se fait que, comment se fait il que, pour quelle raison]
wh.tell:
  - (dis|montre|indique) (moi|nous) [si]
  - (dis|indique|vérifie|regarde|savoir|sais tu|savez vous|tu sais|vous savez|je me demande|je ne sais (plus|pas)|fais moi savoir) si
  - (lis [moi]|relis|relisez|montre|affiche|indique|vérifie|consulte|consultez|énumère|savoir|connaître|sais tu|savez vous|(parle|parlez) moi de)
  - (état|statut|info|infos|informations|détails|donne moi (le|les)|fais le point sur|qu'en est il de)
wh.tell~: [liste, dis, donne]
wh.whether: ["(est ce que (j'ai|on a)|ai je|a t on|avons nous) (bien|laissé|pensé à|oublié de)"]
