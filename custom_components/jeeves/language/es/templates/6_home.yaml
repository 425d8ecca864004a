# The same file in en/ explains the format.
smart_home.usual_media:
  "(<play>|<put_on>) ((mi|la) (música|lista|emisora|radio) (favorita|preferida|habitual)|lo habitual|(algo|música|lo) que (me (gusta|guste)|suelo escucha)) [en {target}]": Pon mi música de siempre
  "(<play>|<put_on>) (la misma música|lo mismo|la música) (que|de) {when}": Pon la misma música que ayer
smart_home.as_liked:
  "(pon|deja|ajusta) [me] {target} como (a mi me gusta|(me|nos) (gusta|gustan)|de costumbre)": Pon la desk lamp como me gusta
  "[(pon|deja|ajusta) {target}] (como|igual que) {when:a_day_past}": Pon las luces como ayer
  "lo habitual": Lo de siempre
smart_home.control~:
  "(pon|cambia|pasa) {target} (a|en) [el|la] [modo|entrada|fuente|efecto] {option}": Cambia la tele a Netflix
  "(<put_on>|abre|lanza|inicia|ver|cambia a) [el|la] [modo|entrada|fuente|efecto|aplicación] {option} [plus] [en {target}]": Pon Netflix en la tele
smart_home.control act.on kind.scene~:
  "[pon|activa|cambia a] [el] (modo|ambiente) [de] {scene}": Modo movie night
  "(pon|cambia) (las luces|el ambiente|la escena) (a|en) [modo] {scene}": Pon las luces en modo movie night
smart_home.control act.on kind.scene indirect~:
  "[ya] es [la] hora de {scene}": Es hora de movie night
smart_home.control act.shuffle:
  "(<play>|<put_on>) en [modo] aleatorio {title}": Pon en aleatorio boleros
smart_home.control act.play:
  "reproduce [me] {title}": Reproduce Bésame mucho
# These verbs have other uses.
smart_home.control act.play indirect~:
  "(<put_on>|toca|sintoniza|escucha|oír|cambia a) {title:some_music}": Sintoniza Radio 3
  "(<put_on>|toca|escucha|sintoniza) !<no_title> {title}": Pon Mercedes Sosa
  "(<put_on>|escucha) a !<no_title> {title}": Pon a Mercedes Sosa
  "{title:numbered_station}": Radio 3
