weather:
  now: "it is {condition} and {temperature} degrees"
  forecast: "{period} it will be {condition} and {high} degrees"
  forecast_range: "{period} it will be {condition}, from {low} to {high} degrees"
  wet_from: ", starting at about {time}"
  chance: ", with a {percent}% chance of rain"
  chance_of_snow: ", with a {percent}% chance of snow"
  wind: ", with wind at {speed} {unit}"
  humidity: ", with {percent}% humidity"
  not_in_period: "no, none is forecast {period}."
  none_ahead: None is forecast for the next few days.
  no_forecast: I have no forecast for then.
  only_here: "I only have the weather from {name}."
  none_exposed: No weather is exposed to me. You can expose it under Settings, Voice assistants.
  sunrise: "the sun rises {when}."
  sunset: "the sun sets {when}."
  polar: The sun doesn't cross the horizon that day.
  conditions:
    sunny: sunny
    cloudy: cloudy
    rainy: rainy
    snowy: snowy
    windy: windy
    unknown: unknown
    clear-night: clear
    partlycloudy: partly cloudy
    fog: foggy
    hail: hailing
    lightning: stormy
    lightning-rainy: stormy with rain
    pouring: pouring with rain
    snowy-rainy: sleety
    windy-variant: windy and cloudy
    exceptional: extreme

calendar:
  event: "{summary} {when}"
  all_day: all day
  until: " until {time}"
  location: ", at {location}"
  note: " ({note})"
  coming_up: coming up
  on_day: "{period}: {items}."
  yes: "yes, {items}."
  nothing: "there is nothing on the calendar {period}."
  no_nothing: "no, there is nothing on the calendar {period}."
  nothing_about: I can't find that on the calendar.
  nothing_about_but: "{period} there is {items}."
  count: {one: "there is 1 event {period}.", other: "there are {count} events {period}."}
  silent: "{names} didn't answer."
  reminders: "reminders: {items}."
  none_exposed: No calendar is exposed to me. You can expose one under Settings, Voice assistants.
  none_writable: I have no calendar that I can add to.
people:
  home: {one: "{names} is home", other: "{names} are home"}
  out: {one: "{names} is out", other: "{names} are out"}
  at: "{names} is at {zone}"
  in_room: "{names} is in the {room}"
  unknown: "I don't know where {names} is"
  nobody_home: nobody is home
  nobody_out: nobody is out
  none_exposed: I can't tell, as that person isn't exposed to me.

lists:
  items: "on {devices}: {items}."
  empty: "there is nothing on {devices}."
  count: {one: "there is 1 item on {devices}.", other: "there are {count} items on {devices}."}
  has: "yes, {devices} has {items}."
  lacks: "no, {devices} doesn't have {item}."
  not_found: "I can't find {item} on the list."
