# Model-labelled. The home is metric and has no country. commands.yaml explains the fields.
arithmetic:
  - {say: ["What's 6 times 7?", 6 x 7, "How much is 6*7?", Multiply 6 by 7, What is 84 over 2], says: ["is 42."]}
  - {say: ["What's 2 plus 3 times 4?", Add 9 and 5, Take 6 from 20, "What's 20 - 6?", What is double 7], says: ["is 14."]}
  - {say: ["What's 20% of 45?", What is the square root of 81, "What's three quarters of 12?", What is 3 squared], says: ["is 9."]}
  - {say: ["What's 50 plus 10 percent?", "What's 45% off 100?"], says: ["is 55."]}
  - {say: ["What's 10 divided by 3?"], says: ["is about 3.33333."]}
  - {say: ["What's 5 divided by zero?", What is the square root of minus 4], says: [no answer]}
  - {say: ["What's 9 to the power of 9 to the power of 9?", What is 12345678901234567890 plus 1], says: [too big]}
measures:
  - {say: ["How many grams are in 4 ounces?", Convert a quarter of a pound to grams], says: [about 113 grams]}
  - {say: ["What's 400 Fahrenheit in Celsius?", "What's 400 degrees in Celsius?"], says: [about 204 degrees Celsius]}
  - {say: ["What's 5 foot 4 in centimetres?", 64 inches in cm], says: [about 163 centimetres]}
  - {say: ["How many teaspoons in a tablespoon?"], says: [is 3 teaspoons]}
  - {say: ["How many ounces in a cup?"], says: [is 8 ounces]}
  - {say: ["How many millilitres are there in half a pint?"], says: [about 284 millilitres]}
  - {say: ["How many grams is a cup and a half of sugar?"], says: [about 300 grams]}
  - {say: ["What is gas mark 4?"], says: [is 180 degrees Celsius]}
  - {say: ["How many grams in a cup?", "What's 3 miles in kilos?"], says: ["can't compare"]}
days and places:
  - {say: ["How many sleeps until Halloween?", "How many days until the 31st of October?"], says: [241 days]}
  - {say: ["When is Easter?"], says: [Sunday 5 April]}
  - {say: ["How long until 8:15?"], says: [2 hours and 15 minutes]}
  - {say: ["What time is it in Tokyo?", "What's the time in Japan?"], says: [3 am on Thursday]}
  - {say: ["What time is it in Narnia?"], says: ["I don't know the time in Narnia"]}
  - {say: ["How do you spell rhythm?"], says: ["R, H, Y, T, H, M"]}
