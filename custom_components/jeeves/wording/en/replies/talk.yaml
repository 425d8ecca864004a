memory:
  remembered: "remembered: {text}"
  remembered_privately: "remembered privately: {text}"
  recalled: "{text}"
  in_place_of: "{kept}, in place of \"{old}\""
  needs_login: I can keep something private only when you are logged in, as in the app. I haven't kept it.
  unknown: I don't know. Nobody has told me.
  nothing: I haven't been told anything yet.
  nothing_to_forget: I don't know anything about that.
  private_needs_login: I can keep something private only when you are logged in, as in the app. Anybody can still ask for it.
  not_yours: I can't make somebody else's fact private.
  nothing_in_mind: I can't tell what you mean. Say "remember privately", and then the fact.
  forgotten: Forgotten.
  dated: "{text}, I was told {when}"
  quoted: "{name} told me: \"{text}\""
  hello: "hello, {name}."

chat:
  greeting: Hello. What can I do for you?
  goodbye: Goodbye.
  good_night: Good night.
  thanks: You're welcome.
  how_are_you: Very well, thank you.
  identity: I'm Jeeves. I look after the lights and help around the house.
  time: "it is {time}."
  date: "it is {date}, {year}."
  help: "you can say {examples}."
  i_see: I see.
  give_up: I didn't catch that, so I've left it.
  to_what: What shall I set it to?
  no_more: That is all.
  nothing_said: I haven't said anything yet.
  nothing_to_confirm: I wasn't waiting for an answer.
  examples:
    light: "\"turn on the {name}\""
    climate: "\"make it warmer\""
    cover: "\"close the {name}\""
    media_player: "\"pause the music\""
    lock: "\"is the {name} locked?\""
    todo: "\"add milk to the {name}\""
    weather: "\"will it rain tomorrow?\""
    calendar: "\"what's on today?\""
    timer: "\"remind me to call the vet at six\""
