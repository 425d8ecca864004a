weather:
  now: "het is {condition} en {temperature} graden"
  forecast: "{period} wordt het {condition} en {high} graden"
  forecast_range: "{period} wordt het {condition}, {low} tot {high} graden"
  wet_from: ", vanaf ongeveer {time}"
  chance: ", met {percent}% kans op regen"
  chance_of_snow: ", met {percent}% kans op sneeuw"
  wind: ", met een wind van {speed} {unit}"
  humidity: ", met een luchtvochtigheid van {percent}%"
  not_in_period: "nee, dat wordt {period} niet verwacht."
  none_ahead: Dat wordt de komende dagen niet verwacht.
  no_forecast: Daar heb ik geen verwachting voor.
  only_here: "ik heb alleen het weer van {name}."
  none_exposed: Ik heb geen toegang tot het weer. Je kunt het ontsluiten onder Instellingen, Spraakassistenten.
  sunrise: "de zon komt {when} op."
  sunset: "de zon gaat {when} onder."
  polar: De zon komt die dag niet op en gaat niet onder.
  conditions:
    sunny: zonnig
    cloudy: bewolkt
    rainy: regenachtig
    snowy: winters met sneeuw
    windy: winderig
    unknown: onbekend
    clear-night: helder
    partlycloudy: half bewolkt
    fog: mistig
    hail: buiig met hagel
    lightning: onweerachtig
    lightning-rainy: buiig met onweer
    pouring: erg nat
    snowy-rainy: guur met natte sneeuw
    windy-variant: winderig en bewolkt
    exceptional: extreem weer

calendar:
  event: "{summary} {when}"
  all_day: de hele dag
  until: " tot {time}"
  location: ", locatie {location}"
  note: " ({note})"
  coming_up: binnenkort
  on_day: "{period}: {items}."
  yes: "ja, {items}."
  nothing: "er staat {period} niets in de agenda."
  no_nothing: "nee, er staat {period} niets in de agenda."
  nothing_about: Dat kan ik niet vinden in de agenda.
  nothing_about_but: "{period} is er wel {items}."
  count: {one: "er is {period} 1 afspraak.", other: "er zijn {period} {count} afspraken."}
  silent: "ik kreeg geen antwoord van {names}."
  reminders: "herinneringen: {items}."
  none_exposed: Ik heb geen toegang tot een agenda. Je kunt er een ontsluiten onder Instellingen, Spraakassistenten.
  none_writable: Ik heb geen agenda waar ik iets in kan zetten.
people:
  home: {one: "{names} is thuis", other: "{names} zijn thuis"}
  out: {one: "{names} is niet thuis", other: "{names} zijn niet thuis"}
  at: "{names} is bij {zone}"
  in_room: "{names} is in {room}"
  unknown: "ik weet niet waar {names} is"
  nobody_home: er is niemand thuis
  nobody_out: er is niemand weg
  none_exposed: Dat weet ik niet, want die persoon is niet voor mij ontsloten.

lists:
  items: "op {devices}: {items}."
  empty: "er staat niets op {devices}."
  count: {one: "er staat 1 item op {devices}.", other: "er staan {count} items op {devices}."}
  has: "ja, op {devices} staat {items}."
  lacks: "nee, {item} staat niet op {devices}."
  not_found: "ik kan {item} niet vinden op de lijst."
