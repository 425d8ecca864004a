# Players
act.forward: [avance rapide, avance un peu]
act.forward~: [avance, en avant]
act.rewind: [recule, rembobine, retour (rapide|arrière), reviens un peu en arrière]
act.rewind~: [reviens, en arrière]
act.replay:
  - (rejoue|remets|recommence|relance|repasse) ce (chanson|morceau|épisode)
  - ((reviens|retourne|remets|reprends) (au|depuis le|du) début [du (chanson|morceau|épisode)]|depuis le début|rejoue)
act.shuffle: ["[en] [mode|lecture|ordre] aléatoire", dans le désordre, au hasard]
act.unshuffle: [dans l'ordre]
act.loop: [en boucle, "[en] [mode] répétition", répète (l'album|la playlist)]
act.loop_one: [répète ce (chanson|morceau|titre), ce (chanson|morceau|titre) en boucle]
act.unloop: [arrête de répéter]
act.share in: [(joue|mets|diffuse) (ça|la même (chose|musique)) (dans|sur), (regroupe|synchronise) avec]
act.share where.everywhere: [(joue|mets|diffuse) ça (partout|dans toute la maison)]
carry: [transfère, déplace]
carry kind.music: [(envoie|bascule) (la|ma|cette) (musique|chanson|radio)]
act.next indirect: [(mets|joue) autre chose, (je n'aime pas|j'aime pas|je déteste) ce (chanson|morceau), pas ce (chanson|morceau)]
act.stop kind.noisy: [tais toi, taisez vous, silence, chut, la ferme, (arrête|coupe|éteins) ce (bruit|boucan|vacarme)]
