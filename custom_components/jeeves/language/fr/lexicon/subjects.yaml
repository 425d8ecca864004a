# Weather
weather.general:
  - (météo|météos|météorologique|météorologiques|prévision|prévisions|bulletin météo|conditions (météo|climatiques)|climat)
  - (temps (qu'il (fait|fera|va faire)|fait il|fera t il|va t il faire|il fait|dehors|prévu)|beau temps|mauvais temps)
  - (fait|fera|fais|fait il|fera t il) (beau|moche|mauvais|bon dehors)
  - (belle journée|le ciel|pollen|pollens|(alerte|vigilance) (météo|orange|canicule)|étendre le linge)
weather.general question: [quel temps, (quel (est|sera)|comment (est|sera)) le temps]
weather.general~: [le temps]
weather.rain:
  [pluie, pluies, pleut, pleuvoir, pleuvra, pleuve, plu, pluvieux, pluvieuse, averse, averses, bruine, crachin, précipitations, parapluie,
   imperméable, imper, k way, ciré, drache, mouiller]
weather.snow: [neige, neiger, neigera, neigé, neigeux, flocons, grêle, grêler, blizzard, déneiger, pelleter]
weather.sun: [soleil, ensoleillé, lunettes de soleil, (crème|écran) solaire, dégagé, "[indice] (uv|u v)", éclaircies]
weather.cloud: [nuage, nuages, nuageux, nuageuse, couvert, grisaille]
weather.fog: [brouillard, brume, brumeux]
weather.storm: [orage, orages, orageux, tempête, tempêtes, tonnerre, foudre, ouragan, tornade, cyclone]
weather.wind: [vent, vents, venteux, venter, rafales, mistral, vitesse du vent]
weather.clothes:
  [veste, manteau, pull, gilet, blouson, doudoune, gants, moufles, écharpe, short, bonnet, chapeau, bottes, sandales, porter, m'habiller,
   me couvrir, vêtements, manches (courtes|longues)]
weather.temperature: [(fera|fais|fera t il|va t il faire) (chaud|froid|doux|frais), canicule, chaleur, maximales, minimales, combien (fera t il|il fera|va t il faire)]
weather.temperature~: [chaud, froid]
weather.frost: [gel, geler, gèlera, gelée, gelées, givre, verglas, (en dessous de|sous) zéro]
weather.temperature most.up: [(jour|journée) le plus chaud]
weather.temperature most.down: [(jour|journée) le plus froid]
weather.humidity: [humide, lourd]
sun.sunrise: [lever (du|de) soleil, "soleil [se] (lève|lèvera)", se (lève|lèvera) le soleil, aube, "(fait|fera) [il] jour"]
sun.sunset: [coucher (du|de) soleil, soleil se (couche|couchera), se (couche|couchera) le soleil, crépuscule, "(fait|fera) [il] nuit", tombée de la nuit]
outside about.outside: [dehors, à l'extérieur, extérieure]
be.it outside: [fait il dehors]

# Calendars and the day
calendar: [calendrier, calendriers, agenda, agendas, emploi du temps, planning, (mon|le|notre) programme]
calendar.event:
  - (événement|événements|rendez vous|prévu|planifié|réservé|projets|plans|engagements|obligations|de prévu|se passe|a lieu|aura lieu)
  - (qu'est ce (que j'ai|qu'on a|que je fais|qu'on fait)|qu'ai je|j'ai quoi|je fais quoi|on fait quoi|(ai je|j'ai|on a) quelque chose)
  - (créneau|créneaux|temps libre|disponibilités|participants)
calendar.event subject:
  [réunion, réunions, rencontre, spectacle, festival, anniversaire, anniversaires, fête, concert, mon cours, leçon, visite, vacances, congés, férié, (déjeuner|dîner|repas) avec,
   entretien, conférence, mariage, entraînement]
calendar.free_time: [(suis je|je suis|sommes nous|on est|est on) (libre|occupé|disponible|dispo|pris|prise)]
briefing:
  - (comment (se présente|s'annonce)|à quoi ressemble|résume [moi]|résumé de|parle moi de|programme de) (ma|la|notre) (journée|matinée|semaine)
  - (briefing|fais moi (le point|un topo|un résumé)|le point du (jour|matin))

# Lists
list: [liste, listes, inventaire, checklist, (premier|dernier|prochain) (article|élément)]
list.tasks: [tâche, tâches, corvée, corvées, choses à faire, to do, todo]
list.shopping: [courses, course, commissions, épicerie, supermarché, achats, provisions, shopping]
list.shopping need_to: [(dois je|je dois|faut il|il faut|on doit|doit on) acheter, "(reste|reste t il|y a|quelque chose) à acheter"]
need_to: [(dois je|je dois|on doit|doit on) fais, "[me] (reste|reste t il) à faire", j'ai à faire]
