sums:
  sum_is: "{sum} ist {answer}."
  that_is: "das sind {answer}."
  about: "ungefähr {number}"
  too_big: Das ist mir zu groß. Ich rechne mit bis zu fünfzehn Stellen.
  no_answer: Diese Rechnung hat kein Ergebnis.
  unlike: Das kann ich nicht ineinander umrechnen. Von Gewicht zu Volumen muss ich die Zutat kennen.
  cannot_draw: "Ich kann bis zu {most} Zahlen ziehen, von einer kleineren bis zu einer größeren."
  heads: Kopf.
  tails: Zahl.
  spelled: "{word} schreibt man {letters}."
  days_until: {one: "Noch ein Tag. Das ist am {date}.", other: "Noch {count} Tage. Das ist am {date}."}
  it_is_today: Das ist heute.
  time_there: "in {place} ist es {time}."
  time_and_day_there: "in {place} ist es {day}, {time}."
  unknown_place: "Die Uhrzeit in {place} kenne ich nicht. Versuch es mit einer großen Stadt in der Nähe."
  measures:
    milligram: "{amount} Milligramm"
    gram: "{amount} Gramm"
    kilogram: "{amount} Kilogramm"
    tonne: {one: "{amount} Tonne", other: "{amount} Tonnen"}
    ounce: {one: "{amount} Unze", other: "{amount} Unzen"}
    pound: {one: "{amount} englisches Pfund", other: "{amount} englische Pfund"}
    millilitre: "{amount} Milliliter"
    centilitre: "{amount} Zentiliter"
    decilitre: "{amount} Deziliter"
    litre: "{amount} Liter"
    teaspoon: "{amount} Teelöffel"
    tablespoon: "{amount} Esslöffel"
    fluid_ounce: {one: "{amount} Flüssigunze", other: "{amount} Flüssigunzen"}
    cup: {one: "{amount} Tasse", other: "{amount} Tassen"}
    pint: "{amount} Pint"
    quart: "{amount} Quart"
    gallon: {one: "{amount} Gallone", other: "{amount} Gallonen"}
    millimetre: "{amount} Millimeter"
    centimetre: "{amount} Zentimeter"
    metre: "{amount} Meter"
    kilometre: "{amount} Kilometer"
    yard: "{amount} Yard"
    mile: {one: "{amount} Meile", other: "{amount} Meilen"}
    second: {one: "{amount} Sekunde", other: "{amount} Sekunden"}
    minute: {one: "{amount} Minute", other: "{amount} Minuten"}
    hour: {one: "{amount} Stunde", other: "{amount} Stunden"}
    day: {one: "{amount} Tag", other: "{amount} Tage"}
    week: {one: "{amount} Woche", other: "{amount} Wochen"}
    year: {one: "{amount} Jahr", other: "{amount} Jahre"}
    square_metre: "{amount} Quadratmeter"
    acre: "{amount} Acre"
    hectare: "{amount} Hektar"
    inch: "{amount} Zoll"
    foot: "{amount} Fuß"
    square_foot: "{amount} Quadratfuß"
    stone: "{amount} Stone"
    celsius: "{amount} Grad Celsius"
    fahrenheit: "{amount} Grad Fahrenheit"
    kelvin: "{amount} Kelvin"
    kilometre_an_hour: "{amount} Kilometer pro Stunde"
    mile_an_hour: "{amount} Meilen pro Stunde"
    gas_mark: "Gasstufe {amount} nach britischer Skala"
