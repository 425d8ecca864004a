weather:
  now: "le temps est {condition} et il fait {temperature} degrés"
  forecast: "{period}, le temps sera {condition}, avec {high} degrés"
  forecast_range: "{period}, le temps sera {condition}, de {low} à {high} degrés"
  wet_from: ", à partir de {time} environ"
  chance: ", avec {percent} % de risque de pluie"
  chance_of_snow: ", avec {percent} % de risque de neige"
  wind: ", avec un vent de {speed} {unit}"
  humidity: ", avec {percent} % d'humidité"
  not_in_period: "non, ce n'est pas prévu {period}."
  none_ahead: Ce n'est pas prévu ces prochains jours.
  no_forecast: Je n'ai pas de prévisions pour ce moment-là.
  only_here: "Je n'ai que la météo de {name}."
  none_exposed: Aucune météo ne m'est exposée. Vous pouvez l'exposer dans Paramètres, Assistants vocaux.
  sunrise: "le soleil se lève {when}."
  sunset: "le soleil se couche {when}."
  polar: Le soleil ne franchit pas l'horizon ce jour-là.
  conditions:
    {sunny: ensoleillé, cloudy: nuageux, rainy: pluvieux, snowy: neigeux, windy: venteux, unknown: incertain, clear-night: dégagé,
     partlycloudy: partiellement nuageux, fog: brumeux, hail: à la grêle, lightning: orageux, lightning-rainy: orageux et pluvieux,
     pouring: très pluvieux, snowy-rainy: entre pluie et neige, windy-variant: venteux et nuageux, exceptional: extrême}

calendar:
  event: "{summary} {when}"
  all_day: toute la journée
  until: " jusqu'à {time}"
  location: ", lieu : {location}"
  note: " ({note})"
  coming_up: prochainement
  on_day: "{period} : {items}."
  yes: "oui, {items}."
  nothing: "il n'y a rien à l'agenda {period}."
  no_nothing: "non, il n'y a rien à l'agenda {period}."
  nothing_about: Je ne trouve pas cela dans l'agenda.
  nothing_about_but: "{period}, il y a {items}."
  count: {one: "il y a {count} événement {period}.", other: "il y a {count} événements {period}."}
  silent: "Pas de réponse de {names}."
  reminders: "rappels : {items}."
  none_exposed: Aucun agenda ne m'est exposé. Vous pouvez en exposer un dans Paramètres, Assistants vocaux.
  none_writable: Je n'ai aucun agenda où je puisse écrire.
people:
  home: {one: "{names} est à la maison", other: "{names} sont à la maison"}
  out: {one: "{names} n'est pas à la maison", other: "{names} ne sont pas à la maison"}
  at: "{names} est dans la zone {zone}"
  in_room: "{names} est côté {room}"
  unknown: "je ne sais pas où est {names}"
  nobody_home: il n'y a personne à la maison
  nobody_out: personne n'est sorti
  none_exposed: Je ne peux pas le dire, car cette personne ne m'est pas exposée.

lists:
  items: "dans {devices} : {items}."
  empty: "il n'y a rien dans {devices}."
  count: {one: "il y a {count} élément dans {devices}.", other: "il y a {count} éléments dans {devices}."}
  has: "oui, {devices} contient {items}."
  lacks: "non, {devices} ne contient pas « {item} »."
  not_found: "Je ne trouve pas « {item} » dans la liste."
