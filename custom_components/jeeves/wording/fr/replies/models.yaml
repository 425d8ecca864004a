models:
  no_answer: Désolé, je n'ai pas trouvé de réponse pour l'instant.
  lost_the_thread: Désolé, j'ai perdu la suite.
  did_you_mean: "vouliez-vous dire « {request} » ?"
  cannot_act_here: Je n'ai rien changé. Pour que je fasse quelque chose, demandez-le directement.
