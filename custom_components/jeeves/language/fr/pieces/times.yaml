measure: "(pourcent|degré [celsius|fahrenheit|c|f]|celsius|fahrenheit|kelvin|kelvins|k)"
notches: "(crans|cran|niveaux|niveau|paliers)"
unit: "(seconde|minute|heure|jours|jour|semaines|semaine)"
quantity: "(#|un demi|demi|1/2|(un|#) (quart|quarts) de|quelques|un)"
whole_unit: "(heure|minute)"
piece: "<quantity> [petites|bonnes] <unit>"
duration: "<piece> [[et] <piece>] [[et] <piece>] [# !<counted>|et (demi|quart)]"
counted: "(<measure>|<month>)"
roughly: "(environ|à peu près|disons|juste|exactement|encore)"
round_minutes: "(5|10|15|20|25|30)"
meridiem: "(du matin|du mat|du soir|de l'après midi|a m|p m)"
late_hour: "(5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|00|05|06|07|08|09)"
late: "<late_hour> heure"
half: "(demi|1/2)"
at: "(à|vers|aux alentours de|à partir de|dès)"
named_hour: "(midi|minuit)"
part_hour: "(demi|[le|un] quart|# [minute])"
a_quarter: "[le] quart"
past_to: "(et|moins)"
weekday: "(lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche)"
weekdays: "(lundis|mardis|mercredis|jeudis|vendredis|samedis|dimanches|weekends)"
more_days: "[[et] [le|les] (<weekday>|<weekdays>)]"
but_not: "[(sauf|excepté|à part|mais pas) [le|les] (<weekday>|<weekdays>|weekend) <more_days>]"
every_day: >-
  (<weekday>|<weekdays>|
  jour|jours|weekend|matin|matins|soir|soirs|nuit|nuits) <more_days> <more_days> <more_days> [<part>] <but_not>
some_days: >-
  (les <weekdays> <more_days> <more_days> <more_days>|en semaine|
  du <weekday> au <weekday>|quotidiennement|quotidien|quotidienne) <but_not>
working_days: "((de|en) semaine|d'école|ouvré|ouvrés|ouvrables|de travail) <but_not>"
listed_days: "<weekday> [et] [le] <weekday> <more_days> <more_days> <more_days>"
kind_of_day: "(weekend|semaine)"
month: "(janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre)"
part: "(matin|matinée|après midi|soir|soirée|nuit|journée)"
in_part: "[au|le|dans le|en] (<part>|midi)"
day_of_month: "(#th|#)"
which_week: "(prochain|dernier|passé|passée)"
this: ce
relative_day: "(après demain|avant hier|aujourd'hui|demain|hier)"
tonight: "(ce (soir|nuit|matin|après midi|midi)|la nuit dernière)"
next_week: "(en 8|de la semaine prochaine)"
period: "(semaine|weekend|mois)"
a_moment: "(dans|à|vers|<relative_day>|ce) [*]"
arrival: >-
  ((quand|lorsque|dès que|une fois que) (je|on|nous|il|ils) (rentre|rentrerai|rentrera|rentrons|arrive|arriverai|arrivera|
  (suis|serai|est|sera) (rentré|arrivé|à la maison))|en (rentrant|arrivant)|à (mon|notre|son) retour) [à la maison|chez (moi|nous)|du travail] [ce soir]
cycle: "(minute|heure|jour|jours|semaine|semaines|quinzaine|mois|trimestre|trimestres|an|ans|année)"
long_cycle: "(heure|semaine|semaines|quinzaine|mois|trimestre|trimestres|an|ans|année)"
cycle_adverb: "(mensuel|annuel)"
by_month: mois
named_days: "<weekday> <more_days> <more_days> <more_days>"
position: "(#th|dernier)"
month_day: "(#th|#|dernier|fin|début)"
every: "(chaque|tous les)"

# Jobs and messages
wake: "(réveille (<me>|{person})|(me|nous) réveille|<make> (<a>|<the>) (réveil|alarme))"
a_job: "<the> (rappel|réveil|alarme|minuteur|minuterie) [*]"
announce: "(annonce|(fais|passe) une annonce|(diffuse|annonce) (le|un|ce) message)"
tell: "((dis|demande|demandez|demander|signale) à|préviens|avertis|informe|(envoie|laisse|passe|transmets) un (message|mot) (à|pour)|message pour)"
a_length: "(de|pour|pendant|sur) <duration>"
a_time: "(<a_moment>|<every> *)"
a_span: "<duration>"
everywhere: "(partout|dans toute la maison)"
a_delay: "dans <duration>"
