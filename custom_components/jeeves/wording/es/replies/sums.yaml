sums:
  sum_is: "{sum} da {answer}."
  that_is: "equivale a {answer}."
  about: "aproximadamente {number}"
  too_big: Es demasiado grande para mí. Trabajo con quince cifras como mucho.
  no_answer: Esa operación no tiene resultado.
  unlike: No puedo comparar esas dos medidas. Para pasar de peso a volumen necesito saber el ingrediente.
  cannot_draw: "Puedo sacar hasta {most} números, entre uno menor y otro mayor."
  heads: Cara.
  tails: Cruz.
  spelled: "{word} se escribe {letters}."
  days_until: {one: "1 día. Es el {date}.", other: "{count} días. Es el {date}."}
  it_is_today: Es hoy.
  time_there: "son {time} en {place}."
  time_and_day_there: "son {time} del {day} en {place}."
  unknown_place: "No sé qué hora es en {place}. Prueba con una ciudad grande cercana."
  measures:
    milligram: {one: "{amount} miligramo", other: "{amount} miligramos"}
    gram: {one: "{amount} gramo", other: "{amount} gramos"}
    kilogram: {one: "{amount} kilo", other: "{amount} kilos"}
    tonne: {one: "{amount} tonelada", other: "{amount} toneladas"}
    ounce: {one: "{amount} onza", other: "{amount} onzas"}
    pound: {one: "{amount} libra", other: "{amount} libras"}
    millilitre: {one: "{amount} mililitro", other: "{amount} mililitros"}
    centilitre: {one: "{amount} centilitro", other: "{amount} centilitros"}
    decilitre: {one: "{amount} decilitro", other: "{amount} decilitros"}
    litre: {one: "{amount} litro", other: "{amount} litros"}
    teaspoon: {one: "{amount} cucharadita", other: "{amount} cucharaditas"}
    tablespoon: {one: "{amount} cucharada", other: "{amount} cucharadas"}
    fluid_ounce: {one: "{amount} onza líquida", other: "{amount} onzas líquidas"}
    cup: {one: "{amount} taza", other: "{amount} tazas"}
    pint: {one: "{amount} pinta", other: "{amount} pintas"}
    quart: {one: "{amount} cuarto de galón", other: "{amount} cuartos de galón"}
    gallon: {one: "{amount} galón", other: "{amount} galones"}
    millimetre: {one: "{amount} milímetro", other: "{amount} milímetros"}
    centimetre: {one: "{amount} centímetro", other: "{amount} centímetros"}
    metre: {one: "{amount} metro", other: "{amount} metros"}
    kilometre: {one: "{amount} kilómetro", other: "{amount} kilómetros"}
    yard: {one: "{amount} yarda", other: "{amount} yardas"}
    mile: {one: "{amount} milla", other: "{amount} millas"}
    second: {one: "{amount} segundo", other: "{amount} segundos"}
    minute: {one: "{amount} minuto", other: "{amount} minutos"}
    hour: {one: "{amount} hora", other: "{amount} horas"}
    day: {one: "{amount} día", other: "{amount} días"}
    week: {one: "{amount} semana", other: "{amount} semanas"}
    year: {one: "{amount} año", other: "{amount} años"}
    square_metre: {one: "{amount} metro cuadrado", other: "{amount} metros cuadrados"}
    acre: {one: "{amount} acre", other: "{amount} acres"}
    hectare: {one: "{amount} hectárea", other: "{amount} hectáreas"}
    inch: {one: "{amount} pulgada", other: "{amount} pulgadas"}
    foot: {one: "{amount} pie", other: "{amount} pies"}
    square_foot: {one: "{amount} pie cuadrado", other: "{amount} pies cuadrados"}
    stone: "{amount} stone"
    celsius: "{amount} grados Celsius"
    fahrenheit: "{amount} grados Fahrenheit"
    kelvin: "{amount} kelvin"
    gas_mark: "gas {amount}"
    kilometre_an_hour: "{amount} kilómetros por hora"
    mile_an_hour: "{amount} millas por hora"
