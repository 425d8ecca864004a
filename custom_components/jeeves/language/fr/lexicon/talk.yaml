# Dialogue acts. See en/lexicon/talk.yaml.
talk.yes:
  - (oui|ouaip|okay|d'accord|entendu|volontiers|absolument|certainement|évidemment|exact|exactement|affirmatif|tout à fait|bien sûr|carrément)
  - (vas y|allez y|fais le|[je] confirme|confirmé|c'est (ça|bien ça|exact|correct)|ça marche|ça me va|je veux bien|avec plaisir|svp)
  - (je suis (sûr|sûre|certain|certaine)|j'ai dit oui|tu peux|vous pouvez)
talk.yes request: [pourquoi pas]
talk.no:
  - (non [merci]|négatif|pas question|pas la peine|ce n'est pas la peine|inutile|je ne (crois|pense) pas|peut être plus tard)
  - (surtout|plutôt|absolument|certainement|sûrement|je préfère|vaut mieux) pas
  - pas (maintenant|encore|vraiment|tout de suite|aujourd'hui|du tout)
talk.cancel:
  - (annule|abandonne|(laisse|laisse le) (tomber|comme ça|fermé|verrouillé)|laisse|oublie [ça|ma (question|demande)]|peu importe|tant pis)
  - ([ce n'est|c'est] pas grave|[ne] fais rien|[ne] le fais pas|[ne] touche à rien|j'ai changé d'avis|je n'ai rien dit|j'ai rien dit)
  - (je (m'en occupe|m'en charge|vais le faire [moi même]|le ferai [moi même])|je (plaisante|plaisantais|rigole)|c'était une blague)
  - (j'en ai encore besoin|je n'en (ai plus besoin|veux plus))
talk.close:
  - (aucun [des deux]|ni l'un ni l'autre|c'est tout|ce sera tout|rien [d'autre]|c'est bon|ça ira|ça suffit|stop|arrête|tais toi|silence)
talk.undo:
  - (annule|défais|défaire) (ça|la dernière (action|commande)|ce que (tu viens|vous venez) de faire)
  - (remets|rétablis|reviens) [le|les|ça|tout] comme (avant|c'était [avant]|il était [avant]|ils étaient [avant])
  - (comme avant|c'était mieux avant|je préférais avant|c'était une erreur|(remets|rétablis|reviens à) (le réglage précédent|l'état précédent))
  - "[ce n'est|c'est] pas (ça|celui là|le bon|la bonne [lumière|lampe|pièce|porte]|ce que (je voulais|j'ai (dit|demandé)))"
  - (mauvaise (lumière|lampe|pièce|porte|liste)|(tu t'es|vous vous êtes) trompé)
talk.back: [reviens en arrière, retour, celui d'avant]
talk.take_off: [(enlève|retire|supprime|efface) (le|les|ça)]
talk.again: ["encore [un [petit] peu] [plus|moins]", "[un [petit] peu] (plus|davantage) [encore]", encore une fois, recommence, refais le, continue]
talk.too_far: ["[là] [c'est] [un peu|beaucoup] trop", pas (autant|tant que ça|à ce point), pas (si|aussi) (fort|sombre|clair|chaud|froid|haut|bas|vite)]
talk.now: ["[fais le|plutôt] (maintenant|tout de suite|immédiatement) [plutôt|finalement]"]
talk.more: ["(la suite|quoi d'autre|autre chose|continue|ensuite|et après|suivant|le reste|les autres|dis m'en plus|encore)", "(lis|dis) [moi] (la suite|le reste)"]
talk.repeat:
  - (répète [ça]|redis le|pardon|comment|quoi|hein|(tu as|vous avez) dit quoi|qu'est ce que (tu as|vous avez) dit|qu'as tu dit)
  - (je n'ai|j'ai) pas (entendu|compris)
talk.hesitate: [attends, (un|deux) (instant|moment|seconde|minute), laisse moi (réfléchir|voir), "je [ne] sais (pas|plus)", j'hésite, voyons, je réfléchis]
talk.amend: [pardon, désolé, désolée, oups, mince, zut, en fait, finalement, tout compte fait, réflexion faite, au temps pour moi, je me suis (trompé|trompée)]
talk.aside:
  - (bien|très bien|super|parfait|génial|cool|nickel|impeccable|excellent|top|chouette|ouf|waouh|oh là là|aïe|voilà|bref|franchement|écoute)
  - (je vois|compris|c'est noté|bon à savoir|c'est (mieux|parfait)|tu sais quoi|j'y pense|à propos|une dernière chose|changement de programme)

lead.replace:
  - (non|ou plutôt|correction|je (voulais|veux) dire|j'ai (dit|demandé)|je parlais de|je préférerais|tu as mal (compris|entendu))
lead.amend: [pardon, oups, en fait, finalement, attends, plutôt, enfin, "(mets|fais) [le] plutôt", disons, essaie]
lead.add:
  - (et|aussi|puis|ensuite|maintenant|et (pour|aussi)|qu'en est il de|n'oublie pas|sans oublier|tu as oublié)
  - "[fais] (pareil|idem|[la] même chose|de même) [pour|avec]"
lead.narrow: ["[mais] (seulement|juste|uniquement)", rien que]
tail.replace: [plutôt, à la place, je (voulais|veux) dire, finalement]
tail.add: [aussi, également, pareil, avec]
tail.aside: [(ça|ce) (suffira|ira|sera bien), bien sûr, évidemment, alors]

chat.greeting: [bonjour, bonsoir, salut, coucou, hello, allô, jeeves]
chat.goodbye: [au revoir, à (bientôt|plus|demain|tout à l'heure), bonne (journée|soirée), ciao]
chat.good_night: [bonne nuit]
chat.thanks: ["merci [beaucoup|bien|infiniment]", je (te|vous) remercie, super, parfait, bravo, bien joué, c'est gentil]
chat.how_are_you: ["[comment] ça va", comment (vas tu|allez vous|tu vas), tu vas bien, (tu es|es tu|vous êtes) là]
chat.identity: [qui (es tu|êtes vous), tu es qui, qui (t'a|vous a) (créé|fait|programmé), qui est (ton|votre) (créateur|programmeur), comment (tu t'appelles|t'appelles tu|vous appelez vous), quel est (ton|votre) nom]
chat.help: [aide, aide moi, que (sais tu|peux tu|savez vous|pouvez vous) faire, qu'est ce que (tu (sais|peux) faire|je peux (dire|te demander)), tu sais faire quoi]
chat.time: [quelle heure (est il|il est), il est quelle heure, "[quelle est|tu as|as tu|vous avez|avez vous] l'heure [qu'il est|actuelle]"]
chat.date:
  [quel jour (sommes nous|est on|on est|est ce|c'est), (on est|nous sommes|c'est) (quel jour|le combien|quelle date), "[quelle est] la date [du jour]",
   "[en] quel (mois|année) (sommes nous|est on)"]
