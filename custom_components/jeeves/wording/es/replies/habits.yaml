habits:
  said: "{when} dijiste: {text}"
  stay: "{doing} en {room} {when}, durante {duration}"
  about: "más o menos {when}."
  then: "{when}."
  nothing: No tengo registro de eso.
  no_routine: Todavía no he visto una costumbre en eso. Hacen falta una o dos semanas.
  admins_only: Solo un administrador puede preguntar dónde ha estado la gente.
  days: {weekday: entre semana, weekend: los fines de semana}
  activities:
    {unknown: un rato, passing_through: de paso, sleeping: durmiendo, cooking: cocinando, eating: comiendo, working: trabajando,
     watching: viendo algo, listening: escuchando algo, bathing: bañándose}
  routine:
    bedtime: "a la cama hacia {time} {days}"
    rising: "en pie hacia {time} {days}"
    time: "{doing} en {room} desde {time}, más o menos, {days}"
