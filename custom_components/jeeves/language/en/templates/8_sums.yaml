# A `sum`, or its `left` and `right`, is read by sums.yaml, and so are `given` and `wanted`.
chat.calculate:
  "<what_is> {given} (in|into|as|to|converted to) {wanted}": What's 6 pounds 4 ounces in kilos
  "[convert|change] {given} (to|into|in) {wanted}": Convert 5 miles to kilometres
  "how (many|much) {wanted} (in|to|is|are|make|makes|per|equals|equal|for) [there] [in|to|up] {given}": How many teaspoons are in a tablespoon
  "{given} (is|equals) how many {wanted}": Three feet is how many centimetres
  "<what_is> {sum} [make|equal|come to]": What's a third of 96
  "{sum:a_sum} [is|equals|makes] [what]": 12 times 12
  "<what_is> {given:a_share}": What's half of three quarters of a cup
chat.calculate measure.celsius:
  "(<what_is>|what temperature is|how hot is) {given:a_gas_mark}": What is gas mark 4
chat.calculate sign.plus:
  "(add [up]|<what_is> the (sum|total) of) {left} (to|and) {right} [together]": Add 17 and 25
chat.calculate sign.minus:
  "(subtract|take [away]) {right} [away] from {left}": Take 8 from 30
chat.calculate sign.times:
  "(multiply|times) {left} (by|and|with) {right}": Multiply 6 by 9
chat.calculate sign.over:
  "(divide|split|share) {left} (by|between|into) {right} [people|ways]": Split 84 between 4
  "how many times does {right} go into {left}": How many times does 7 go into 63
# So many `times` a number from `lowest` to `highest`. The key has the usual highest.
chat.calculate number.6:
  "(roll|throw) [me] [a|the|{times:n}] [{highest:n} sided] (die|dice)": Roll two dice
  "roll [a] d {highest:n}": Roll a d20
chat.calculate number.10:
  "[pick|choose|give me|think of] [a] [random] number (between|from) {lowest:n} (and|to) {highest:n}": Pick a number between 1 and 50
  "(pick|choose|give me|think of) a [random] number": Pick a random number
chat.toss:
  "((flip|toss) a coin|heads or tails|coin (flip|toss))": Toss a coin
chat.spell:
  "[how (do|would) (you|i)|how to] spell [the word] {text:one_word}": How do you spell rhythm
chat.count_down:
  "how (many [more] (days|sleeps)|long) <until> {text:an_occasion}": How many sleeps until Halloween
  "how (many [more] (days|sleeps|hours|minutes)|long) <until> {when}": How many days until the 3rd of May
  "(when|what (day|date)) is {text:an_occasion} [this year]": When is Easter
chat.time_elsewhere:
  "[what] [is] [the] [current] time [is it] [right now|now] [over] in {text} [right now|now|at the moment]": What time is it in Tokyo
