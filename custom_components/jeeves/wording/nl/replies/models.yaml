models:
  no_answer: Sorry, daar kwam ik nu niet uit.
  lost_the_thread: Sorry, de rest ben ik kwijt.
  did_you_mean: "bedoel je \"{request}\"?"
  cannot_act_here: Ik heb niets veranderd. Als ik iets moet doen, vraag het dan rechtstreeks.
