sums:
  sum_is: "{sum} is {answer}."
  that_is: "dat is {answer}."
  about: "ongeveer {number}"
  too_big: Dat is te groot voor mij. Ik reken met hoogstens vijftien cijfers.
  no_answer: Die som heeft geen uitkomst.
  unlike: Die twee kan ik niet vergelijken. Van gewicht naar inhoud moet ik het ingrediënt weten.
  cannot_draw: "ik kan hoogstens {most} getallen trekken, van een lager tot een hoger getal."
  heads: Kop.
  tails: Munt.
  spelled: "{word} spel je als {letters}."
  days_until: {one: "nog 1 dag. Het is op {date}.", other: "nog {count} dagen. Het is op {date}."}
  it_is_today: Dat is vandaag.
  time_there: "in {place} is het {time}."
  time_and_day_there: "in {place} is het {day}, {time}."
  unknown_place: "ik weet niet hoe laat het is in {place}. Probeer een grote stad in de buurt."
  # Most measures stay in the singular after a number.
  measures:
    milligram: "{amount} milligram"
    gram: "{amount} gram"
    kilogram: "{amount} kilo"
    tonne: "{amount} ton"
    ounce: "{amount} ounce"
    pound: "{amount} Engelse pond"
    millilitre: "{amount} milliliter"
    centilitre: "{amount} centiliter"
    decilitre: "{amount} deciliter"
    litre: "{amount} liter"
    teaspoon: {one: "{amount} theelepel", other: "{amount} theelepels"}
    tablespoon: {one: "{amount} eetlepel", other: "{amount} eetlepels"}
    fluid_ounce: "{amount} fluid ounce"
    cup: {one: "{amount} cup", other: "{amount} cups"}
    pint: "{amount} pint"
    quart: "{amount} quart"
    gallon: "{amount} gallon"
    millimetre: "{amount} millimeter"
    centimetre: "{amount} centimeter"
    metre: "{amount} meter"
    kilometre: "{amount} kilometer"
    yard: "{amount} yard"
    mile: "{amount} mijl"
    second: {one: "{amount} seconde", other: "{amount} seconden"}
    minute: {one: "{amount} minuut", other: "{amount} minuten"}
    hour: "{amount} uur"
    day: {one: "{amount} dag", other: "{amount} dagen"}
    week: {one: "{amount} week", other: "{amount} weken"}
    year: "{amount} jaar"
    square_metre: "{amount} vierkante meter"
    acre: "{amount} acre"
    hectare: "{amount} hectare"
    inch: "{amount} inch"
    foot: "{amount} voet"
    square_foot: "{amount} vierkante voet"
    stone: "{amount} stone"
    celsius: "{amount} graden Celsius"
    fahrenheit: "{amount} graden Fahrenheit"
    kelvin: "{amount} kelvin"
    gas_mark: "gasstand {amount}"
    kilometre_an_hour: "{amount} kilometer per uur"
    mile_an_hour: "{amount} mijl per uur"
