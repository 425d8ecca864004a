models:
  no_answer: Das konnte ich gerade leider nicht herausfinden.
  lost_the_thread: Der Rest ist mir leider verloren gegangen.
  did_you_mean: "meintest du „{request}“?"
  cannot_act_here: Ich habe nichts geändert. Wenn ich etwas tun soll, sag es mir direkt.
