memory:
  remembered: "lo recordaré: {text}"
  remembered_privately: "lo recordaré en privado: {text}"
  recalled: "{text}"
  in_place_of: "{kept}, en lugar de «{old}»"
  needs_login: Solo puedo guardar algo en privado si has iniciado sesión, como en la aplicación. No lo he guardado.
  unknown: No lo sé. Nadie me lo ha dicho.
  nothing: Todavía no me han contado nada.
  nothing_to_forget: No sé nada de eso.
  private_needs_login: Solo puedo guardar algo en privado si has iniciado sesión, como en la aplicación. Cualquiera puede seguir preguntándolo.
  not_yours: No puedo hacer privado un dato de otra persona.
  nothing_in_mind: No sé a qué te refieres. Di «recuerda en privado» y, después, el dato.
  forgotten: Olvidado.
  dated: "{text}, según me dijeron {when}"
  quoted: "{name} me dijo: «{text}»"
  hello: "hola, {name}."

chat:
  greeting: Hola. ¿En qué puedo ayudarte?
  goodbye: Adiós.
  good_night: Buenas noches.
  thanks: De nada.
  how_are_you: Muy bien, gracias.
  identity: Soy Jeeves. Me ocupo de las luces y ayudo en la casa.
  time: "son {time}."
  date: "es {date} de {year}."
  help: "puedes decir {examples}."
  i_see: Entiendo.
  give_up: No te he entendido, así que lo dejo.
  to_what: ¿Cómo lo pongo?
  no_more: Eso es todo.
  nothing_said: Todavía no he dicho nada.
  nothing_to_confirm: No estaba esperando una respuesta.
  examples:
    light: "«enciende {name}»"
    climate: "«sube la temperatura»"
    cover: "«cierra {name}»"
    media_player: "«pausa la música»"
    lock: "«¿cómo está {name}?»"
    todo: "«añade leche a {name}»"
    weather: "«¿va a llover mañana?»"
    calendar: "«¿qué tengo hoy?»"
    timer: "«recuérdame llamar al veterinario a las seis»"
