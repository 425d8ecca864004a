memory:
  remembered: "c'est noté : {text}"
  remembered_privately: "c'est noté en privé : {text}"
  recalled: "{text}"
  in_place_of: "{kept}, à la place de « {old} »"
  needs_login: Je ne peux garder un secret que depuis votre compte, comme dans l'application. Je ne l'ai pas retenu.
  unknown: Je ne sais pas. Personne ne me l'a dit.
  nothing: On ne m'a encore rien dit.
  nothing_to_forget: Je ne sais rien à ce sujet.
  private_needs_login: Je ne peux garder un secret que depuis votre compte, comme dans l'application. Tout le monde peut encore le demander.
  not_yours: Je ne peux pas rendre privé ce qu'a dit quelqu'un d'autre.
  nothing_in_mind: Je ne vois pas de quoi vous parlez. Dites « retiens en privé », puis ce qu'il faut retenir.
  forgotten: C'est oublié.
  dated: "{text}, m'a-t-on dit {when}"
  quoted: "{name} m'a dit : « {text} »"
  hello: "bonjour, {name}."

chat:
  greeting: Bonjour. Que puis-je faire pour vous ?
  goodbye: Au revoir.
  good_night: Bonne nuit.
  thanks: Je vous en prie.
  how_are_you: Très bien, merci.
  identity: Je suis Jeeves. Je m'occupe des lumières et je donne un coup de main dans la maison.
  time: "il est {time}."
  date: "nous sommes le {date} {year}."
  help: "vous pouvez dire {examples}."
  i_see: Je vois.
  give_up: Je n'ai pas compris, donc j'en reste là.
  to_what: Sur quelle valeur ?
  no_more: C'est tout.
  nothing_said: Je n'ai encore rien dit.
  nothing_to_confirm: Je n'attendais pas de réponse.
  examples:
    light: "« allume {name} »"
    climate: "« monte le chauffage »"
    cover: "« ferme {name} »"
    media_player: "« mets la musique en pause »"
    lock: "« verrouille {name} »"
    todo: "« ajoute du lait à {name} »"
    weather: "« va-t-il pleuvoir demain ? »"
    calendar: "« qu'est-ce que j'ai aujourd'hui ? »"
    timer: "« rappelle-moi d'appeler le vétérinaire à 18 heures »"
