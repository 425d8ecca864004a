habits:
  said: "{when} zei je: {text}"
  stay: "{doing} in {room} {when}, {duration} lang"
  about: "ongeveer {when}."
  then: "{when}."
  nothing: Daar heb ik niets over vastgelegd.
  no_routine: Daar heb ik nog geen patroon in gezien. Dat duurt een week of twee.
  admins_only: Alleen een beheerder mag vragen waar mensen zijn geweest.
  days: {weekday: doordeweeks, weekend: in het weekend}
  activities:
    {unknown: tijd, passing_through: tijd, sleeping: slapen, cooking: koken, eating: eten, working: werken, watching: kijken,
     listening: luisteren, bathing: douchen}
  routine:
    bedtime: "{days} rond {time} naar bed"
    rising: "{days} rond {time} op"
    time: "{days} vanaf ongeveer {time} {doing} in {room}"
