# Commands
verb: [mets, règle, passe, change, ajuste, modifie, rends, fais, définis, place, placer, placez, positionne, configure, envoie, remets, bascule, remplace]
verb kind.light: [(change|modifie) (la|les|de) (couleur|couleurs)]
verb.get: [obtenir, obtiens]
verb~: [laisse, donne, programme, va, demande à, dis à, pousse, tourne, fais briller]
participle~: [soit, soient]
ensure: [(assure toi|assurez vous|fais en sorte) que, (doit|doivent) être, (peut|peuvent) être]
ensure indirect: [(devrait|devraient) être]
keep~: [laisse, garde, maintiens, maintenez, (doit|doivent|peut|peuvent) rester]
act.off indirect:
  - (je ne veux plus [de]|(je n'ai|on n'a|nous n'avons) (plus|pas) besoin de|(plus|pas) besoin de|j'ai (fini|terminé) avec|ça suffit avec)
act.on kind.coffee:
  - (fais [couler]|prépare|sers|lance) [moi|nous] (un [bon|petit]|du|le|mon|deux) (café|cafés|expresso|cappuccino)
request kind.light~: [(un peu de|de la) lumière]
request act.on kind.light: [que la lumière soit]
request act.on: [allumons, rallumons]
request act.off: [éteignons, coupons]
request dir.down: [baissons, diminuons, réduisons]
request dir.up: [augmentons, montons]
request dir.down prop.brightness: [tamisons, "pourrait il faire [un peu] plus sombre", je (préfère|préférerais) moins de lumière]
request dir.up prop.brightness:
  - pourrait il faire [un peu] plus clair
  - il (me|nous) (faut|faudrait) [un peu] (plus|davantage) de lumière
  - je (préfère|préférerais) plus de lumière
act.on kind.fan: [aère, aérer, aérez, ventile, ventiler]
act.on:
  [allume, rallume, allumé, rallumé, active, réactive, activé, enclenche, branche, en (marche|route|service), sous tension,
   (mets|remets) en (marche|route), fais (marcher|fonctionner), allumage de, activation de]
act.on participle statement: [s'allume, s'allument]
act.on~: [mets, remets, démarre, lance]
act.on prop.brightness: [éclaire, illumine]
act.off:
  [éteins, éteint, désactive, désactivé, coupe, coupé, débranche, hors tension, en veille, à l'arrêt, (s'éteigne|s'éteignent), extinction de,
   coupe (le courant|l'alimentation) de, "off", désactivation de, hors (service|circuit), éteignes, éteigniez]
act.off~: [ferme, arrête, stoppe]
act.on~~: [ouvre]
act.on participle~: [éclairé, éclairée, illuminé, illuminée]
act.off kind.light: [fais le noir, extinction des feux, (plus|pas) de (lumière|lumières|éclairage) du tout,
   (enlève|enlever|enlevez|retire|supprime) (le|les) (lumière|lumières|éclairage)]
act.off kind.light verb: [(mets|plonge|plonger|plongez) le (pièce|salle) dans le noir]
verb.tilt prop.tilt: [incline, oriente, orientez, orienter]
act.toggle: [inverse, inverser, inversez]
act.toggle~: [bascule]
act.open: [ouvre, rouvre, ouvert, ouverture de]
act.open participle statement: [s'ouvre, s'ouvrent]
act.open degree.0.5: [entrouvre]
act.close: [ferme, referme, fermé, tire, fermeture de]
act.open kind.blind: [(laisse|fais) entrer (le soleil|le jour|la lumière du jour)]
act.close kind.blind: [(cache|bloque) le soleil]
act.extend: [déroule, déploie, déployer, déployez, déplie, sors, sortez]
act.retract: [enroule, rentre, replie, replier, repliez, rétracte]
act.lock: [verrouille, (ferme|fermé) à (clé|double tour), ferme ... clé, barre, barrez]
act.lock~: [ferme]
act.lock kind.door: [ferme la porte]
act.unlock: [déverrouille, débloque, débarre]
act.start: [lance, relance, démarre, redémarre, commence, déclenche, exécute, fais (tourner|partir)]
kind.sprinkler act.start: ["arrose [le|les|mon|mes] (pelouse|jardin|gazon|plantes|fleurs|potager)", arrose]
act.press: [appuie sur, presse, pressez]
act.stop: [arrête, stop, stoppe, interromps, interrompre, interrompez, mets fin à, arrête la lecture]
kind.sprinkler act.stop: ["arrête d'arroser [le (pelouse|jardin|gazon)]"]
act.pause: [pause, (en|sur) pause, suspends, fais une pause, mets en pause, mets ... pause]
act.pause ref: [mets (le|ça) en pause]
act.play: [joue, reprends, continue, "(reprends|relance|lance) la lecture", (enlève|retire) la pause, joue quelque chose]
act.play~: [lecture, remets, relance]
act.play kind.music: [mets (de la|un peu de) musique]
act.next: [suivant, saute, zappe, "passe (au suivant|à la suite)", change de (chanson|morceau|musique|piste), un autre (chanson|morceau), d'après]
act.next kind.music: [passe ce (chanson|morceau), prochain (chanson|morceau|piste|titre)]
act.previous: [précédent, "(reviens|retourne) au précédent", reviens en arrière, d'avant]
act.previous kind.music: [(reviens|retourne) au (chanson|morceau|titre|piste) (précédent|d'avant)]
act.mute: [(coupe|éteins|enlève|désactive) le (son|volume), en (sourdine|muet|silencieux), sourdine, mute, muet]
act.unmute: [(remets|rétablis|rétablir|rétablissez|réactive|active|rallume) le (son|volume), (enlève|désactive|retire) la sourdine]
act.clean kind.vacuum:
  [aspire, nettoie, "[commence à|démarre à] passe l'aspirateur", passe l'aspi, (fais|lance|commence|démarre) le (ménage|nettoyage),
   (nettoie|lave|aspire) (le sol|les sols|par terre), passe la serpillière]
act.play kind.vacuum: [(reprends|continue) le (ménage|nettoyage)]
act.clean~: [nettoie, nettoyage, aspire, au travail, fais le ménage]
act.stop kind.vacuum: [(arrête|stoppe|annule) le (ménage|nettoyage), arrête (d'aspirer|de nettoyer)]
act.start kind.mower: ["tonds [le (pelouse|gazon|herbe)]", passe la tondeuse, lance la tonte]
act.stop kind.mower: [arrête (de tondre|la tonte)]
act.dock:
  - "éteins [le]"
  - "[renvoie|retourne|retour|rentre] (à|sur) (sa|la) (base|station) [de (charge|recharge)]"
  - (renvoie|range|rangez|ranger|se recharger|en charge)
act.locate: [localise, localiser, localisez, retrouve, trouve, fais sonner]
act.arm: [arme, armez, armer]
act.disarm: [désarme]
act.oscillate: [osciller, oscille, oscillation, pivoter]

dir.up: [plus fort, monte, remonte, augmente, lève, relève, hausse, plus haut, plus élevé, davantage, intensifie, booste, vers le haut, de plus,
   augmentation de, renforce, rehausse, amplifie, accrois, accroître, accroissez, élève, élever, élevez,
   plus (puissant|puissante|puissantes|élevée|intenses)]
dir.up~: [pousse]
dir.up prop.brightness:
  [éclaircis, plus (clair|lumineux|brillant|vif|vive|intense), (plus|davantage) (de lumière|de lumières|de luminosité|d'éclairage|de clarté), moins sombre,
   (éclaire|illumine) (plus|davantage|mieux), plus (lumineuse|lumineuses|vives|vifs|éclairé|éclairée|éclatant|éclatante|éclatantes),
   "(brille|briller|brillent) (plus [fort]|davantage)", moins (tamisé|obscur)]
dir.down prop.brightness:
  [tamise, tamisé, assombris, obscurcis, adoucis, plus (sombre|tamisé|obscur), moins (clair|lumineux|brillant|vif|vive|intense),
   moins (de lumière|de lumières|de luminosité|d'éclairage), éclaire moins, estompe,
   moins (lumineuse|lumineuses|vives|vifs|éclairé|éclairée|éblouissant|éblouissante|de clarté), pas (si|aussi) (clair|lumineux|brillant|vif),
   (brille|briller|brillent) moins, (lumière|éclairage) (douce|doux)]
dir.up prop.volume~: [plus fort]
dir.up prop.volume: [plus de (son|volume)]
dir.down prop.volume~: [moins fort]
dir.down prop.volume: [moins de (son|volume|bruit), plus doucement]
dir.down: [moins fort, baisse, abaisse, rabaisse, diminue, réduis, atténue, descends, redescends, plus (bas|faible|doux), vers le bas, de moins,
   (diminution|réduction|baisse|atténuation) de, affaiblis, amoindris, modère, tempère, plus (basse|basses|douce|douces),
   moins (puissant|puissante|puissantes|élevé|élevée|intenses)]
dir.up prop.temperature: [plus chaud, réchauffe, moins froid, chauffe (plus|davantage), chauffe un peu plus, plus de (chauffage|chaleur)]
dir.down prop.temperature: [plus (froid|frais|fraîche), refroidis, rafraîchis, moins chaud, chauffe moins, moins de chauffage]
dir.up prop.temperature~: [chauffe]
dir.up prop.speed: [plus (vite|rapide), accélère]
dir.down prop.speed: [moins (vite|rapide), ralentis, plus (lent|lentement)]
dir.up prop.position: [plus grand]
dir.up prop.brightness complaint:
  - (il fait|c'est) <very> (sombre|noir|obscur)
  - (<too> sombre|il fait (tout noir|nuit noire|nuit ici)|(il n'y a|y a) pas assez de lumière|[ce n'est|c'est] pas assez (clair|lumineux|éclairé))
  - (je|on) [ne] [y] (vois|voit) (rien|plus rien|pas bien|mal|pas grand chose|que dalle)
  - ((ça|il) manque de lumière|je ne peux (pas|rien) voir|(il est|c'est) difficile de [y] voir)
  - (est|sont) <too> (sombre|tamisé)
dir.down prop.brightness complaint:
  - "[il fait|c'est|est|sont] <too> (clair|lumineux|brillant|éclairé|vif|vive)"
  - ([il y a] trop de lumière|ça (éblouit|m'éblouit|m'aveugle))
  - "[c'est|est|sont] <too> (vives|vifs|lumineuse|lumineuses|intense|intenses|éblouissant|éblouissante)"
  - (m'éblouit|m'éblouissent|m'aveugle|m'aveuglent)
dir.up prop.temperature complaint: ["[il fait] <too> (froid|frais)", (j'ai|on a|nous avons) <very> froid, il fait <very> (froid|frais) (ici|dans), (on|je) (gèle|caille)]
dir.down prop.temperature complaint: ["[il fait] <too> chaud", (j'ai|on a|nous avons) <very> chaud, il fait <very> chaud (ici|dans), on étouffe]
dir.down prop.volume complaint: ["[c'est|est] <too> fort", trop de bruit]
dir.up prop.volume complaint: ["[ce n'est|c'est] pas assez fort", "(je|on) [ne] (entends|entend) (rien|pas bien|mal)"]
dir.down complaint~: ["[c'est|est|sont] <too> fort"]
dir.down prop.speed complaint: ["[c'est|ça va|il tourne] <too> (vite|rapide)"]
dir.up prop.speed complaint: ["[c'est] <too> lent"]
dir.down ref complaint: [(c'est|il est) <too> haut]
dir.up ref complaint: [(c'est|il est) <too> (bas|faible)]
degree.0.5: ["un [tout] [petit] peu", légèrement, "[de] un (cran|poil|chouïa|tantinet)", à peine, un peu plus]
degree.2: [beaucoup, nettement, fortement, franchement, carrément, de quelques crans]
degree.2~: [bien]
share.0.5: [de moitié]
dir.down share.0.5: [deux fois moins (fort|lumineux)]
dir.down participle~: [diminué, diminuée, diminuées, réduite, réduites, atténué, atténuée, atténuées]
dir.up share.1: [double, doublez, doubler, deux fois plus (fort|lumineux|vite)]
dir.up participle~: [augmenté, augmentée, augmentées]
dir.up complaint~: [(est|sont) <too> (faible|basse|basses)]
level.100:
  ["[au] (max|maximum)", maximal, maximale, maximise, à fond, "[à] plein (puissance|régime|volume|vitesse)", le plus (fort|haut) possible, au plus (fort|haut),
   "(le|les) plus élevé [possible]"]
level.100 prop.brightness: [le plus (clair|lumineux) possible, pleine (lumière|luminosité),
   aussi (clair|lumineux|lumineuse|lumineuses|brillant) que possible, (le|les) plus brillant possible]
level.50: ["[à] [la] moitié", à demi, "[à] mi (hauteur|puissance|course|chemin)", moyen, moyenne, à moitié (ouvert|fermé), au milieu]
level.25: [au quart, à un quart, faible]
level.33: [(au|à un) tiers]
level.67: [aux deux tiers]
level.75: [aux trois quarts]
level.1: ["[au] (minimum|mini)", minimal, minimale, minimise, le plus (bas|faible) possible, au plus (bas|faible)]
level.1 prop.brightness: [le plus sombre possible, aussi (sombre|tamisé) que possible]
extreme about.all_the_way: [jusqu'au bout, en (entier|grand), tout en (haut|bas), jusqu'en (haut|bas)]

prop.brightness: [luminosité, intensité, (intensité|puissance) lumineuse, clarté, brillance, lueur, niveau (de lumière|d'éclairage)]
prop.volume: [volume, son, niveau sonore, volume sonore]
prop.temperature: [température, températures, degré]
prop.temperature~: [chaud, froid, frais, thermomètre]
prop.temperature and: [plus (chaud|froid) que]
prop.temperature in: [(chaud|froid|frais) dans]
prop.target: [consigne, température (de consigne|cible|demandée|souhaitée), réglé]
prop.volume~: [watts]
prop.speed: [vitesse]
prop.position: [position, ouverture]
prop.tilt: [inclinaison, lamelles, lames, orientation, angle]
prop.humidity: [humidité, taux d'humidité, hygrométrie]
prop.humidity in: [humide dans]
prop.battery: [batterie, batteries, pile, piles, charge, chargé, autonomie, niveau de (batterie|charge)]
prop.power: [consommation, consomme, consomment, watts, puissance consommée]
prop.energy: [énergie, électricité, consommation (d'énergie|d'électricité|électrique), kilowattheures]
prop.illuminance: [éclairement, lux]
prop.carbon_dioxide: [co2, dioxyde de carbone, taux de co2]
prop.pm25: [qualité de l'air, particules, particules fines]
prop.pressure: ["pression [atmosphérique]"]
prop.moisture: [humidité du sol, besoin d'eau]
prop.colour: ["[de] quelle couleur"]
prop.track wh.what question:
  - (qu'est ce qui (joue|passe)|qu'est ce (qu'on|que je) (écoute|regarde)|on écoute quoi|qui chante [ça|cette chanson]|c'est qui qui chante)
  - (c'est quoi|quel est|comment s'appelle) ce (chanson|morceau|musique|titre)
using: [utilise, utilisé, consommé, restant, marque, terminé, fini, prêt, prête, produit, fait, en train de, en cours]
using~: [indique, affiche]

colour.red: [rouge]
colour.green: [vert]
colour.blue: [bleu]
colour.yellow: [jaune]
colour.orange: [orange, ambre, orangé]
colour.purple: [violet, pourpre]
colour.violet: [mauve]
colour.pink: ["rose [pâle]"]
colour.hotpink: [rose (vif|bonbon)]
colour.magenta: [magenta, fuchsia]
colour.cyan: [cyan]
colour.turquoise: [turquoise]
colour.teal: [bleu canard]
colour.lime: [vert (citron|pomme)]
colour.gold: [doré]
colour.indigo: [indigo]
colour.lavender: [lavande, lilas]
colour.crimson: [cramoisi, carmin]
colour.coral: [corail]
colour.brown: [marron, brun]
colour.lightblue: [bleu (clair|ciel|pâle)]
colour.darkblue: [bleu (foncé|marine|nuit)]
colour.lightgreen: [vert clair]
colour.darkgreen: [vert foncé]
colour.darkred: [rouge foncé]
colour.white: [blanc]
white.2000: [bougie, lueur de bougie]
white.2700: [blanc (chaud|doux)]
white.2700~: [chaud]
white.4000: [blanc (neutre|naturel), neutre]
white.5500: [blanc froid]
white.5500~: [froid]
white.6500: [lumière du jour]
mode.heat: [(en|mode) (chauffage|chaud|chauffe)]
mode.cool: [(en|mode) (froid|clim|climatisation|refroidissement)]
mode.auto: [auto, automatique]
mode.dry: [déshumidification]
mode.fan_only: [ventilation seule, mode ventilation]
mode.away: [absence, mode absent]
mode.home~: [présence, mode (maison|présent)]
mode.night: [mode nuit]
mode.vacation: [mode vacances]

# States, for questions. The participles among the commands give the others.
state.on: [marche, fonctionne, fonctionnent, tourne, actif, détecté, détecte, déclenché, mouillé, fuit, branché, éclairé]
state.open: [entrouvert, entrouverte]
state.locked: [verrouillé, barré, barrée]
state.unlocked: [déverrouillé]
state.playing: [en lecture, en train de jouer]
state.paused~: [en pause]
state.idle: [arrêté, inactif, au repos]
state.docked~: [(sur|à) sa base, en charge]
state.muted~: [en sourdine]
state.armed: [armé]
state.disarmed: [désarmé]
state.heating~: [chauffe, en train de chauffer]
state.cooling: [en train de refroidir]
state.low: [faible, déchargé, à plat, presque (vide|vides|à plat), à (changer|remplacer|recharger), bas, en fin de vie]
state.unavailable: [indisponible, indisponibles, hors ligne, injoignable, injoignables]
having.on: ["qui (est|sont) [encore|resté] (allumé|en marche)", (encore|resté) allumé, que j'ai laissé allumé]
having.off: [qui (est|sont) éteint]
having.open: ["qui (est|sont) [encore|resté] ouvert"]
having.closed: ["qui (est|sont) [encore] fermé"]
having.unlocked: [qui (est|sont) déverrouillé]
having.playing: [qui (joue|jouent)]
having.on~: [allumé]
having.open~: [ouvert]
kind.player having.playing: [ce qui (joue|passe), ce (que je|qu'on) (écoute|regarde)]
most.up: [le plus (chaud|élevé|élevée|humide)]
most.down: [le plus (froid|frais|fraîche|sec|sèche)]
anyone: [quelqu'un, du monde, des gens]
anyone~: [personne]
anyone.everybody: [tout le monde]
occupied: [occupé]
occupied.vacant: [libre, inoccupé, inoccupée, vide]
rooms about.rooms: [pièce, pièces]
home: [à la maison, rentré, chez (nous|moi), présent, arrivé]
returned~: [là, de retour, revenu, revenue, ici]
away about.away: [absent, sorti, sortie, sortis, parti, partie, partis, pas (là|à la maison)]
