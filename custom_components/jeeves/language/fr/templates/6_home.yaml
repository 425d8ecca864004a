smart_home.usual_media:
  "(<play>|<put_on>) (<the> (musique|playlist|radio|chanson) (habituelle|préférée)|(quelque chose|ce|de la musique) que (j'aime|j'écoute d'habitude)) [(dans|sur) {target}]": Mets ma musique habituelle
  "(<play>|<put_on>|remets) la même (musique|chose) que {when}": Mets la même musique qu'hier
smart_home.as_liked:
  "(mets|règle) {target} comme (<we> [le|les] (aime|préfère)|d'habitude)": Mets la Desk Lamp comme je l'aime
  "(mets|règle) {target} à <the> (niveau|réglage|température|luminosité) (habituel|habituelle|préféré|préférée)": Mets la Desk Lamp à mon niveau habituel
  "[(mets|règle|remets|fais) {target}] comme {when:a_day_past}": Mets les lumières comme hier
  "comme d'habitude": Comme d'habitude
smart_home.control~:
  "(mets|passe|bascule|règle|change) [la source de] {target} (sur|en) [le] [mode|source|entrée|effet] {option}": Mets la télé sur Netflix
  "(mets|lance|ouvre|passe (sur|à)|bascule sur|regarde) [le (application|appli|source)] {option} [(sur|à|dans) {target}]": Lance Netflix sur la télé
smart_home.control act.on kind.scene~:
  "[(mets|passe|active|lance) [toi|{scene2}]] [en|le] mode {scene}": Passe en mode Movie Night
smart_home.control act.on kind.scene indirect~:
  "c'est l'heure de {scene}": C'est l'heure de Bedtime
smart_home.control act.shuffle:
  "(mélange|(joue|mets|lance) en [mode] aléatoire) {title}": Joue en aléatoire des chants de marins
smart_home.control act.play:
  "<play> {title}": Joue La Vie en rose
smart_home.control act.play indirect~:
  "(<put_on>|allume|écoute|écoutons) {title:some_music}": Mets France Inter
  "(<put_on> (du|un peu de) !<no_title>|écoute !<no_title>) {title}": Mets du Brassens
  "(je (veux|voudrais|aimerais)|j'ai envie de|on peut) (écouter|entendre) {title}": Je veux écouter Barbara
smart_home.control act.play guessed~:
  "mets [<me>] !<no_title> {title}": Mets Stromae
