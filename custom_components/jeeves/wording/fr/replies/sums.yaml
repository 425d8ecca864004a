sums:
  sum_is: "{sum}, cela fait {answer}."
  that_is: "cela fait {answer}."
  about: "environ {number}"
  too_big: C'est trop grand pour moi. Je compte jusqu'à quinze chiffres.
  no_answer: Ce calcul n'a pas de résultat.
  unlike: Je ne peux pas comparer ces deux mesures. Pour passer d'un poids à un volume, il me faut l'ingrédient.
  cannot_draw: "Je peux tirer jusqu'à {most} nombres, entre un plus petit et un plus grand."
  heads: Face.
  tails: Pile.
  spelled: "{word} s'écrit {letters}."
  days_until: {one: "{count} jour. C'est le {date}.", other: "{count} jours. C'est le {date}."}
  it_is_today: C'est aujourd'hui.
  time_there: "{place} : il est {time}."
  time_and_day_there: "{place} : il est {time}, {day}."
  unknown_place: "Je ne connais pas l'heure pour {place}. Essayez une grande ville voisine."
  measures:
    milligram: {one: "{amount} milligramme", other: "{amount} milligrammes"}
    gram: {one: "{amount} gramme", other: "{amount} grammes"}
    kilogram: {one: "{amount} kilogramme", other: "{amount} kilogrammes"}
    tonne: {one: "{amount} tonne", other: "{amount} tonnes"}
    ounce: {one: "{amount} once", other: "{amount} onces"}
    pound: {one: "{amount} livre", other: "{amount} livres"}
    millilitre: {one: "{amount} millilitre", other: "{amount} millilitres"}
    centilitre: {one: "{amount} centilitre", other: "{amount} centilitres"}
    decilitre: {one: "{amount} décilitre", other: "{amount} décilitres"}
    litre: {one: "{amount} litre", other: "{amount} litres"}
    teaspoon: {one: "{amount} cuillère à café", other: "{amount} cuillères à café"}
    tablespoon: {one: "{amount} cuillère à soupe", other: "{amount} cuillères à soupe"}
    fluid_ounce: {one: "{amount} once liquide", other: "{amount} onces liquides"}
    cup: {one: "{amount} tasse", other: "{amount} tasses"}
    pint: {one: "{amount} pinte", other: "{amount} pintes"}
    quart: {one: "{amount} quart américain", other: "{amount} quarts américains"}
    gallon: {one: "{amount} gallon", other: "{amount} gallons"}
    millimetre: {one: "{amount} millimètre", other: "{amount} millimètres"}
    centimetre: {one: "{amount} centimètre", other: "{amount} centimètres"}
    metre: {one: "{amount} mètre", other: "{amount} mètres"}
    kilometre: {one: "{amount} kilomètre", other: "{amount} kilomètres"}
    yard: {one: "{amount} yard", other: "{amount} yards"}
    mile: {one: "{amount} mile", other: "{amount} miles"}
    second: {one: "{amount} seconde", other: "{amount} secondes"}
    minute: {one: "{amount} minute", other: "{amount} minutes"}
    hour: {one: "{amount} heure", other: "{amount} heures"}
    day: {one: "{amount} jour", other: "{amount} jours"}
    week: {one: "{amount} semaine", other: "{amount} semaines"}
    year: {one: "{amount} an", other: "{amount} ans"}
    square_metre: {one: "{amount} mètre carré", other: "{amount} mètres carrés"}
    acre: {one: "{amount} acre", other: "{amount} acres"}
    hectare: {one: "{amount} hectare", other: "{amount} hectares"}
    inch: {one: "{amount} pouce", other: "{amount} pouces"}
    foot: {one: "{amount} pied", other: "{amount} pieds"}
    square_foot: {one: "{amount} pied carré", other: "{amount} pieds carrés"}
    stone: {one: "{amount} stone", other: "{amount} stones"}
    celsius: {one: "{amount} degré Celsius", other: "{amount} degrés Celsius"}
    fahrenheit: {one: "{amount} degré Fahrenheit", other: "{amount} degrés Fahrenheit"}
    kelvin: {one: "{amount} kelvin", other: "{amount} kelvins"}
    kilometre_an_hour: {one: "{amount} kilomètre par heure", other: "{amount} kilomètres par heure"}
    mile_an_hour: {one: "{amount} mile par heure", other: "{amount} miles par heure"}
    gas_mark: "thermostat anglais {amount}"
