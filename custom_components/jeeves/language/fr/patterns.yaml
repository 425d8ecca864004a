# See en/patterns.yaml.
step:
  "de [encore] {n:n} {unit:measure} [et {fraction:half}]": de 10 pour cent
  "encore {n:n} {unit:measure}": encore 2 degrés
  "[de] {n:n} {unit:notches}": de trois crans
step closing~: {"de {n:n}": de 10}
step.1: {"de un {unit:notches}": d'un niveau}
step.2: {"de quelques {unit:measure}": de quelques degrés}
step.0.5: {"[de] un demi {unit:measure}": d'un demi-degré}
step dir.down: {"(enlève|retire) {n:n} {unit:measure}": enlève 2 degrés}
step dir.up: {"(ajoute|rajoute) {n:n} {unit:measure}": ajoute 2 degrés}
above: {"(au dessus de|[à] plus de|(supérieur|supérieure) à|au moins|au delà de) {n:n} [{unit:measure}]": au-dessus de 23 degrés}
below: {"((en|au) dessous de|sous [les]|[à] moins de|(inférieur|inférieure) à) {n:n} [{unit:measure}]": en dessous de 18}

delay:
  "(dans|d'ici|après|au bout de) [<roughly>] {duration:duration} [environ]": dans 1h20
  "[pour] {duration:duration} à partir de maintenant": deux heures à partir de maintenant
  "attends {duration:duration} [et|puis|et puis]": attends cinq minutes puis
delay act.stop kind.music: {"[un] (minuterie|minuteur) de (sommeil|veille) [de|pour|dans] {duration:duration}": minuterie de sommeil de 30 minutes}
delay about.later: {"{duration:duration} plus tard": une demi-heure plus tard}
ago: {"il y a {duration:duration}": il y a une heure}
offset.-1: {"{duration:duration} (avant [ça|le (début|rendez vous|réunion)]|plus tôt|à l'avance|en avance)": dix minutes avant}
offset.1: {"{duration:duration} après [ça]": une heure après}

clock:
  "[<at>|de|pour|sur] {digits:digits} [{meridiem:meridiem}]": à 19:30
  "<at> {hour:n} heure [{minute:n} [minute]] [{meridiem:meridiem}]": à 7h30
  "[<at>|de|pour|sur] {hour:n} [heure [{minute:n}]] {meridiem:meridiem}": sept heures du soir
  "<at> {hour:n} heure {side:past_to} {fraction:part_hour} [{meridiem:meridiem}]": à huit heures moins le quart
  "[<at>|de|pour|sur] {named:named_hour} [{minute:n}|{side:past_to} {fraction:part_hour}]": à midi et demi
  # With no "à", only a small number of hours is sooner a length of time.
  "[de|pour|sur] {hour:late_hour} heure [{minute:n}|{side:past_to} {fraction:part_hour}] [{meridiem:meridiem}]": sept heures et quart
minute_hand closing: {"{side:past_to} {fraction:a_quarter}": moins le quart}
until:
  "jusqu'à ({digits:digits}|{hour:n} heure [{minute:n}|{side:past_to} {fraction:part_hour}]) [{meridiem:meridiem}]": jusqu'à 19 heures
  "jusqu'à {named:named_hour}": jusqu'à minuit
length:
  "(pendant|durant) [<roughly>] {duration:duration}": pendant trois quarts d'heure
  "(pendant|pour) (la prochaine|toute une) {duration:whole_unit}": pendant la prochaine heure
length about.bare_length: {"pour {duration:duration}": pour dix minutes}
length job.timer create~: {"un autre de {duration:duration}": un autre de dix minutes}
span about.bare_length: {"[de|sur|à !<late>] {duration:duration}": une minute et demie}
bare_clock~:
  "[de|pour|sur] {hour:n} heure [{minute:n}|{side:past_to} {fraction:part_hour}] [{meridiem:meridiem}]": quatre heures et demie
bare_clock~~: {"(à|pour|sur) {hour:n}": pour sept}

amount.to:
  "[de # [<measure>]] (à|sur|jusqu'à) [environ|le niveau|[la] vitesse] {n:n} [{unit:measure} [et {fraction:half}]] !<unit>": de 20 à 21 degrés et demi
amount:
  "{n:n} {unit:measure} [et {fraction:half}]": quatre-vingt-dix pour cent
  "niveau {n:n}": niveau 3
in_place_of: {"(au lieu de|plutôt que|à la place de) [à] (#:#|# heure [#])": au lieu de 7h}
number~: {"{n:n}": vingt et un}
ordinal~:
  "{n:nth}": deuxième
  "numéro {n:n}": numéro deux

repeat:
  "[pour|de] (chaque|tous les) {days:every_day}": tous les jours sauf le dimanche
  "[pour] {days:some_days}": du lundi au vendredi
  hebdomadaire: hebdomadaire
  "[pour] (<every>|les) (jour|jours|matin|matins|soir|soirs) {days:working_days}": les jours de semaine
  "<every> {interval:n} {cycle:cycle} [le {days:named_days}]": toutes les deux semaines le lundi
  "(<every>|une fois par) {cycle:long_cycle} [le {days:named_days}]": une fois par mois
  "un ({cycle:cycle}|{days:weekday}) sur {interval:n}": un mardi sur deux
  "{cycle:cycle_adverb}": mensuel
  "(le|à le|en) {date:month_day} [jour] de chaque {cycle:by_month}": le premier de chaque mois
  "(le|<every>) {position:position} {days:weekday} (de chaque|du) {cycle:by_month}": le dernier vendredi du mois
  "<every> {cycle:by_month} le {date:month_day}": tous les mois le 5
  "<every> {date:day_of_month} {month:month}": chaque 3 mai
repeat.once: {"[pour] [le] {days:listed_days}": "lundi, mercredi et vendredi"}
repeat~: {"(le|du|de) {days:kind_of_day}": le week-end}
day:
  "[pour|de|à partir de] {relative:relative_day} [<in_part>]": demain matin
  "[pour|de] {relative:tonight}": ce soir
  "[pour|de|à partir de] [ce|le] {weekday:weekday} [{week:which_week}|{after:next_week}] [<in_part>]": vendredi prochain au soir
  "[pour|de] [le] [<weekday>] {date:day_of_month} {month:month} [{year:n}]": le 1er mai 2027
  "(pour le|<weekday>) {date:day_of_month} !<unit>": pour le 10
  "[pour|de|pendant|dans] (ce|le|le reste de le) {period:period} [{week:which_week}|à venir|ci]": la semaine prochaine
  "(en|pour|au mois de) {month:month}": en juin
last_day~~~:
  "jusqu'à ({relative:relative_day}|[le] ({weekday:weekday}|{period:period}) [{week:which_week}])": jusqu'à lundi prochain
  "jusqu'au [<weekday>] {date:day_of_month} [{month:month}]": jusqu'au 20 mars
part:
  "(le|dans le|en|pendant le|pour le|du) <part>": dans la matinée
  "(au|après le|à l'heure du) (déjeuner|dîner)": à l'heure du dîner
part~: {"<part>": soir}
a_while closing: {"pendant que (on (mange|dîne|parle)|je (mange|téléphone|cuisine)|nous (mangeons|dînons))": pendant qu'on mange}
