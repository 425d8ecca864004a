models:
  no_answer: Lo siento, ahora mismo no he podido resolverlo.
  lost_the_thread: Lo siento, he perdido el hilo.
  did_you_mean: "¿Querías decir «{request}»?"
  cannot_act_here: No he cambiado nada. Si quieres que haga algo, pídemelo directamente.
