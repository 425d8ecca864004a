habits:
  said: "{when}, vous avez dit : {text}"
  stay: "{doing} côté {room} {when}, pendant {duration}"
  about: "en gros {when}."
  then: "{when}."
  nothing: Je n'en ai aucune trace.
  no_routine: Je n'y ai pas encore vu d'habitude. Il faut une semaine ou deux.
  admins_only: Seul un administrateur peut demander où les gens sont allés.
  days: {weekday: en semaine, weekend: le week-end}
  activities:
    {unknown: un moment, passing_through: un passage, sleeping: sommeil, cooking: cuisine, eating: repas, working: travail,
     watching: télévision, listening: écoute, bathing: toilette}
  routine:
    bedtime: "coucher vers {time} {days}"
    rising: "lever vers {time} {days}"
    time: "{doing} côté {room} vers {time} {days}"
