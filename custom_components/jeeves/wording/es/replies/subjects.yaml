weather:
  now: "hay {condition} y {temperature} grados"
  forecast: "{period} habrá {condition} y {high} grados"
  forecast_range: "{period} habrá {condition}, con entre {low} y {high} grados"
  wet_from: ", a partir de {time} más o menos"
  chance: ", y un {percent} % de probabilidad de lluvia"
  chance_of_snow: ", y un {percent} % de probabilidad de nieve"
  wind: ", con viento de {speed} {unit}"
  humidity: ", con un {percent} % de humedad"
  not_in_period: "no, {period} no se espera."
  none_ahead: No se espera en los próximos días.
  no_forecast: No tengo pronóstico para entonces.
  only_here: "Solo tengo el tiempo de {name}."
  none_exposed: No tengo acceso al tiempo. Puedes exponerlo en Configuración, Asistentes de voz.
  sunrise: "el sol sale {when}."
  sunset: "el sol se pone {when}."
  polar: Ese día el sol no cruza el horizonte.
  conditions:
    sunny: sol
    cloudy: nubes
    rainy: lluvia
    snowy: nieve
    windy: viento
    unknown: un tiempo sin determinar
    clear-night: cielo despejado
    partlycloudy: nubes y claros
    fog: niebla
    hail: granizo
    lightning: tormenta
    lightning-rainy: tormenta con lluvia
    pouring: lluvia intensa
    snowy-rainy: aguanieve
    windy-variant: viento y nubes
    exceptional: un tiempo extremo

calendar:
  event: "{summary} {when}"
  all_day: todo el día
  until: " hasta {time}"
  location: ", en {location}"
  note: " ({note})"
  coming_up: próximamente
  on_day: "{period}: {items}."
  yes: "sí, {items}."
  nothing: "no hay nada en el calendario {period}."
  no_nothing: "no, no hay nada en el calendario {period}."
  nothing_about: No encuentro eso en el calendario.
  nothing_about_but: "{period} hay {items}."
  count: {one: "hay 1 evento {period}.", other: "hay {count} eventos {period}."}
  silent: "no hubo respuesta de {names}."
  reminders: "recordatorios: {items}."
  none_exposed: No tengo acceso a ningún calendario. Puedes exponer uno en Configuración, Asistentes de voz.
  none_writable: No tengo ningún calendario en el que pueda escribir.
people:
  home: {one: "{names} está en casa", other: "{names} están en casa"}
  out: {one: "{names} está fuera", other: "{names} están fuera"}
  at: "{names} está en {zone}"
  in_room: "{names} está en {room}"
  unknown: "no sé dónde está {names}"
  nobody_home: no hay nadie en casa
  nobody_out: no hay nadie fuera
  none_exposed: No lo sé, porque no tengo acceso a esa persona.

lists:
  items: "en {devices}: {items}."
  empty: "no hay nada en {devices}."
  count: {one: "hay 1 elemento en {devices}.", other: "hay {count} elementos en {devices}."}
  has: "sí, en {devices} hay {items}."
  lacks: "no, en {devices} no hay {item}."
  not_found: "No encuentro {item} en la lista."
