timer.remind about.private:
  "(<privately> <remind_me>|<remind_me> <privately>|<make> un rappel (privé|secret)) [{text}]": Rappelle-moi en privé d'emballer le cadeau à 18h
  "<remind_me> {text} [et|mais] (<privately>|<keep_private>)": Rappelle-moi d'emballer le cadeau à 18h, et garde ça pour toi
timer.remind_on_arrival:
  "(<remind_me>|rappelle à {person}) <arrival> [<lead_in>] {text}": Rappelle-moi quand je rentre de nourrir le chat
  "(<remind_me>|rappelle à {person}) [<lead_in>] {text} <arrival>": Rappelle à Robin de nourrir le chat quand il rentre
  "<arrival> [<remind_me> [<lead_in>] {text}]": En rentrant, rappelle-moi de nourrir le chat
timer.snooze job.reminder:
  "(rappelle (le moi|moi ça)|rappelle [le] moi (encore|à nouveau|de nouveau)) {when:a_delay}": Rappelle-le-moi dans dix minutes
timer.alarm about.music:
  "<wake> {hour} (avec|au son de|sur l'air de) {song}": Réveille-moi à 7h avec Blue in Green
  "<wake> (avec|au son de) {song} {hour:a_moment}": Réveille-moi avec Blue in Green à 7h
timer.cancel:
  "oublie {job:a_job}": Oublie le minuteur
timer.reword:
  "(change|modifie) {job:a_job} pour (dire|qu'il dise) [de] {text}": Change le rappel pour dire d'appeler la banque
  "(renomme|rebaptise) {job:a_job} en {text}": Renomme le minuteur en riz
timer.start:
  "[un] [nouveau] (minuteur|minuterie)": Nouveau minuteur
  "(compte|chronomètre|décompte) [moi] {when} [pour [<the>] {text}]": Compte douze minutes pour les madeleines
timer.start job.timer~:
  "[<make>|lance|démarre] [<a>|le] (minuteur|minuterie) {when:a_length} (pour|appelé|nommé) [<the>] {text}": Lance un minuteur d'une heure pour sortir le linge
  "{when:a_span} pour <the> {text}": Dix minutes pour les pommes de terre
timer.cancel job.reminder:
  "oublie <the> rappel (de|pour|sur|à propos de) {text}": Oublie le rappel pour le vétérinaire
  "(ne me rappelle (pas|plus)|(arrête|pas besoin|plus besoin|inutile|pas la peine) de me rappeler) [de] {text}": Arrête de me rappeler le vétérinaire
timer.remind about.addressed:
  "[{when}] rappelle à {text}": Rappelle à tout le monde de partir à 20h
  "[{when}] <make> <a> rappel (pour|à) {text}": Mets un rappel pour Robin de partir à 20h
timer.remind:
  "[{when}] rappelle à {called:some_names} {text:a_charge}": Rappelle à Léo de nourrir le chat à 18h
  "[{when}] (<remind_me>|rappelle à {person}) [{text}]": À 18h rappelle-moi de nourrir le chat
  "[{when}] <make> <a> rappel [{text}]": Mets un rappel à 9h pour les étirements
  "[<a>|nouveau] rappel {text}": Rappel de sortir le chien à 21h
  "[{when}] (ne me laisse pas oublier|il ne faut pas que j'oublie) {text}": Ne me laisse pas oublier les poubelles à 20h
  "[{when}] dis moi {text:a_task}": Dis-moi d'appeler Priya à 20h
  "(dis moi|<nudge> <me>) {when:a_moment} {text:a_task}": Dis-moi à 20h d'appeler Priya
  "[{when}] (<nudge> <me>|(me|nous) <nudge>|fais moi signe) {text}": Préviens-moi à 20h pour les poubelles
  "(je dois|il faut que je) {text} <so_please> rappelle (le moi|moi ça|moi) [{when}]": Je dois appeler Priya, rappelle-le-moi à 20h
