# See en/kinds.yaml. The English words in `in_names` are for homes with mixed names.
light:
  any: [lumière, lampe, éclairage, luminaire, loupiote]
  some: [lampe, ampoule, spot, lustre, applique, plafonnier, lampadaire, led, ruban led, bandeau led, guirlande, veilleuse, suspension, néon]
  plural: [éclairage]
  in_names: [light, lamp]
switch:
  any: [interrupteur, commutateur]
  some: [prise, prise de courant, multiprise, relais]
fan:
  any: [ventilateur, ventilo]
  some: [extracteur, ventilation, vmc, hotte, purificateur, purificateur d'air]
  in_names: [fan]
blind:
  any: [occultant]
  some: [volet, volet roulant, store, rideau, persienne, store banne, auvent]
garage:
  any: [porte de garage, porte du garage, garage]
gate:
  any: [portail, portillon, barrière]
  in_names: [gate]
door:
  any: [porte]
  in_names: [door]
window:
  any: [fenêtre, velux, lucarne, baie vitrée, porte fenêtre]
  in_names: [window]
lock:
  any: [serrure]
  some: [verrou]
valve:
  any: [vanne, électrovanne, valve]
  some: [eau, robinet, arrivée d'eau]
sprinkler:
  any: [arrosage, arrosage automatique]
  some: [arroseur, irrigation, goutte à goutte]
  in_names: [sprinkler]
thermostat:
  any: [thermostat]
heating:
  any: [chauffage, chauffage central]
  some: [radiateur, chaudière, convecteur, pompe à chaleur, poêle]
  in_names: [heater]
cooling:
  any: [clim, climatisation, climatiseur, air conditionné, air climatisé]
water_heater:
  any: [chauffe eau, eau chaude, ballon d'eau chaude, cumulus]
humidifier:
  any: [humidificateur]
dehumidifier:
  any: [déshumidificateur]
player:
  any: [lecteur, lecteur multimédia, média]
speaker:
  any: [enceinte, haut parleur, chaîne hifi, chaîne hi fi, sono, stéréo]
  some: [barre de son, ampli, amplificateur]
music:
  any: [musique, chanson, morceau, piste, titre, podcast, radio, playlist, album, livre audio, zique]
video:
  any: [film, série, émission, épisode, vidéo]
tv:
  any: [télé, télévision, téléviseur, tv, téloche]
vacuum:
  any: [aspirateur, aspirateur robot, robot aspirateur, robot, aspi, roomba, balayeuse]
  some: [robot laveur]
mower:
  any: [tondeuse, robot tondeuse, tondeuse robot]
coffee:
  any: [café, cafetière, machine à café, machine à expresso, percolateur]
  in_names: [coffee]
button:
  any: [bouton]
appliance:
  in_names: [fridge, freezer, oven, frigo, réfrigérateur, congélateur, four, chaudière, relais, prise, processeur, cuve, ballon, aquarium, sonde, lave vaisselle, sèche linge, imprimante]
scene:
  any: [scène, ambiance, scénario]
script:
  any: [script, routine]
alarm_panel:
  any: [alarme, système d'alarme, système de sécurité, alarme de la maison, centrale d'alarme]
motion:
  any: [mouvement, détecteur de mouvement, capteur de mouvement]
leak:
  any: [fuite, fuite d'eau, inondation]
smoke:
  any: [fumée, détecteur de fumée, alarme incendie]
everything:
  any: [tout, appareil]
  plural: [tout]
