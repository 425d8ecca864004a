planning.add_event:
  "(add|put|create|schedule|set up|make) [<a>] [calendar] (event|entry) [(to|on|in|into) <calendar>] [{when}]": Add an event tomorrow at 3
  "(add|put|create|schedule|book|pencil in|enter) [<a>] [(event|entry) [called|for|named]] !<it_into> {text} (to|on|in|into) <calendar> [{when}]": Add haircut to my calendar on Friday
  "(add|put) (to|on|in) <calendar> {text}": Put in my diary haircut on Friday
  "((add|create|schedule|book|set up|make) [<a>] [calendar] (event|entry) [called|for|named]|pencil in) {text}": Pencil in tennis on Friday
  "(schedule|book|set up|arrange|add|create) [<a>] {text:a_meeting}": Schedule lunch with Priya tomorrow
