# How written words are normalized before anything reads them.
# A language may have these too, of which fr/spelling.yaml shows all but the last:
#   respellings of several words, whether spaces, hyphens or apostrophes join them
#   forms:      endings, and the stems that take them. Each form is read as the first; `_` is a space.
#   noun_first: a name opens with its noun, which is what shows the plural
#   numbers.articles and numbers.counted: words for "a" that are 1 only before certain words
#   clitics:    pronouns that are joined to the end of a verb, longest first, as {melo: me lo, la: la}
# And these, which de/spelling.yaml shows:
#   compounds:     regular expressions, whose groups are the words that a word is read as
#   particle_last: a verb's particle waits for the end of its clause
# A word that lacks its accents is given them back, unless it is another word without them.
respellings:
  "%": percent
  "°": degrees
  "&": and
  ½: 1/2
  ¼: 1/4
  ¾: 3/4
  pct: percent
  favor: favour
  ya: you
  can't: can not
  cannot: can not
  cant: can not
  won't: will not
  wont: will not
  shan't: shall not
  ain't: is not
  dont: do not
  doesnt: does not
  didnt: did not
  isnt: is not
  arent: are not
  wasnt: was not
  shouldnt: should not
  wouldnt: would not
  couldnt: could not
  mustnt: must not
  havent: have not
  let's: let us
  lets: let us
  it's: it is
  that's: that is
  thats: that is
  there's: there is
  here's: here is
  he's: he is
  she's: she is
  what's: what is
  whats: what is
  where's: where is
  wheres: where is
  when's: when is
  who's: who is
  whos: who is
  how's: how is
  hows: how is
  why's: why is
  anyone's: anyone is
  im: i am
  ive: i have
  wanna: want to
  gonna: going to
  gotta: got to
  gimme: give me
  pls: please
  plz: please
  u: you
  ok: okay
  til: until
  till: until
  todo: to do
  todos: to dos
  tonite: tonight
  lite: light
  lites: lights
  color: colour
  colors: colours
  favorite: favourite
  favorites: favourites
  neighbor: neighbour
  gray: grey
  mom: mum
  todays: today
  tomorrows: tomorrow
  tonights: tonight
  nevermind: never mind
  goodnight: good night
  setup: set up
  temp: temperature
  min: minutes
  mins: minutes
  sec: seconds
  secs: seconds
  hr: hours
  hrs: hours
  mon: monday
  tue: tuesday
  tues: tuesday
  wed: wednesday
  weds: wednesday
  thu: thursday
  thur: thursday
  thurs: thursday
  fri: friday
  mon fri: monday to friday
  # Alone, "sat" and "sun" are other words.
  mon to sat: monday to saturday
  sun to thu: sunday to thursday
  sat and sun: saturday and sunday
linking_letters: [] # between the parts of a compound
contracted_beginnings: {} # as in the French "l'entrée"
contracted_endings: {"n't": not, "'m": am, "'re": are, "'ll": will, "'ve": have, "'d": would}
# "The light's on" is a statement; "Sam's light" is a name.
possessive: "'s"
copula: is
after_copula:
  [on, off, open, closed, shut, locked, unlocked, up, down, too, not, been, still, in, at, under, a, the,
   an, asleep, awake, here, gone, done, getting, coming, ready, finished, really, very, so, way, far, just, already]
# These count only as the last word: "the light's red", but "Sam's red lamp".
predicates:
  [red, green, blue, yellow, orange, purple, pink, white, warm, cool, warmer, cooler, dim, dimmer, bright, brighter,
   high, higher, low, lower, full, quiet, quieter, louder, slow, slower, faster, running, going,
   home, sleeping, napping, over, late, cold, hot, dark, freezing, boiling, ringing, crying, starting, soaked, wet, dry]
plurals:
  - ["(?<=..)ies$", y]
  - ["(?<=ch|sh|ss)es$", ""]
  - ["(?<=x)es$", ""]
  - ["(?<=.[^su])s$", ""]
numbers:
  thousands_mark: "," # otherwise both a point and a comma are decimal marks
  ordinal_endings: [st, nd, rd, th]
  scales: {hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}
  joiners: [and]
  points: [point]
  fractions: {and a half: 0.5, and a quarter: 0.25, and three quarters: 0.75, and three quarter: 0.75, and one half: 0.5, 1/2: 0.5, 1/4: 0.25, 3/4: 0.75, and 1/2: 0.5}
  # "A thirty second timer" is not the 32nd.
  not_numbers: [twenty second, thirty second, forty second, fifty second, sixty second, seventy second, eighty second, ninety second]
