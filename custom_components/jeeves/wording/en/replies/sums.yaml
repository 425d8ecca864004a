sums:
  sum_is: "{sum} is {answer}."
  that_is: "that is {answer}."
  about: "about {number}"
  too_big: That is too big for me. I work with up to fifteen digits.
  no_answer: That sum has no answer.
  unlike: I can't compare those two. From a weight to a volume, I have to know the ingredient.
  cannot_draw: "I can draw up to {most} numbers, from a lower one to a higher."
  heads: Heads.
  tails: Tails.
  spelled: "{word} is spelled {letters}."
  days_until: {one: "1 day. It is on {date}.", other: "{count} days. It is on {date}."}
  it_is_today: It is today.
  time_there: "it is {time} in {place}."
  time_and_day_there: "it is {time} on {day} in {place}."
  unknown_place: "I don't know the time in {place}. Try a big city near it."
  measures:
    milligram: {one: "{amount} milligram", other: "{amount} milligrams"}
    gram: {one: "{amount} gram", other: "{amount} grams"}
    kilogram: {one: "{amount} kilogram", other: "{amount} kilograms"}
    tonne: {one: "{amount} tonne", other: "{amount} tonnes"}
    ounce: {one: "{amount} ounce", other: "{amount} ounces"}
    pound: {one: "{amount} pound", other: "{amount} pounds"}
    millilitre: {one: "{amount} millilitre", other: "{amount} millilitres"}
    centilitre: {one: "{amount} centilitre", other: "{amount} centilitres"}
    decilitre: {one: "{amount} decilitre", other: "{amount} decilitres"}
    litre: {one: "{amount} litre", other: "{amount} litres"}
    teaspoon: {one: "{amount} teaspoon", other: "{amount} teaspoons"}
    tablespoon: {one: "{amount} tablespoon", other: "{amount} tablespoons"}
    fluid_ounce: {one: "{amount} fluid ounce", other: "{amount} fluid ounces"}
    cup: {one: "{amount} cup", other: "{amount} cups"}
    pint: {one: "{amount} pint", other: "{amount} pints"}
    quart: {one: "{amount} quart", other: "{amount} quarts"}
    gallon: {one: "{amount} gallon", other: "{amount} gallons"}
    millimetre: {one: "{amount} millimetre", other: "{amount} millimetres"}
    centimetre: {one: "{amount} centimetre", other: "{amount} centimetres"}
    metre: {one: "{amount} metre", other: "{amount} metres"}
    kilometre: {one: "{amount} kilometre", other: "{amount} kilometres"}
    yard: {one: "{amount} yard", other: "{amount} yards"}
    mile: {one: "{amount} mile", other: "{amount} miles"}
    second: {one: "{amount} second", other: "{amount} seconds"}
    minute: {one: "{amount} minute", other: "{amount} minutes"}
    hour: {one: "{amount} hour", other: "{amount} hours"}
    day: {one: "{amount} day", other: "{amount} days"}
    week: {one: "{amount} week", other: "{amount} weeks"}
    year: {one: "{amount} year", other: "{amount} years"}
    square_metre: {one: "{amount} square metre", other: "{amount} square metres"}
    acre: {one: "{amount} acre", other: "{amount} acres"}
    hectare: {one: "{amount} hectare", other: "{amount} hectares"}
    inch: {one: "{amount} inch", other: "{amount} inches"}
    foot: {one: "{amount} foot", other: "{amount} feet"}
    square_foot: {one: "{amount} square foot", other: "{amount} square feet"}
    stone: "{amount} stone"
    celsius: "{amount} degrees Celsius"
    fahrenheit: "{amount} degrees Fahrenheit"
    kelvin: "{amount} kelvin"
    gas_mark: "gas mark {amount}"
    kilometre_an_hour: "{amount} kilometres an hour"
    mile_an_hour: "{amount} miles an hour"
