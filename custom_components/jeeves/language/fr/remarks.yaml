# See en/remarks.yaml.
anywhere:
  "(il fait|c'est|j'ai|on a) <very> (sombre|noir|nuit|jour|clair|froid|frais|chaud|lourd|bruyant|fort|sommeil) [ici|maintenant]": il fait froid ici
  "(je vais|on va|nous allons) ([me|se|nous] coucher|dormir|au (lit|travail)|sortir)": je vais me coucher
  "(je (pars|sors|m'en vais)|on (part|sort|s'en va|y va)|<we_are> (rentré|là|de retour|fatigué|fatiguée)|<we_have> (fini|terminé)|il est tard)": on s'en va
  "<we> (cuisine|lis|lit|mange|travaille|regarde|essaie de) [*]": j'essaie de lire
  "<we> [ne] [y] (vois|voit|entends|entend|arrive|trouve) (rien|pas|plus) [*]": je n'y vois rien
  "(il est|c'est) difficile de [y] (voir|lire|entendre|dormir) [*]": c'est difficile d'y voir
  "(il n'y a|y a) [plus] personne [là bas|dedans]": il n'y a personne
  "c'est l'heure (du|de) _ [_]": c'est l'heure du bain
  "(bonjour|bonsoir|bonne nuit)": bonne nuit
  "[<the>] _ (dort|dorment|arrive|arrivent|(est|sont) (réveillé|couché|prêt|là))": le bébé dort
before:
  "(<we_are> (dans|à|en)|(je vais|on va|je descends|je monte) (dans|à|en)) *": je suis au garage
  "<we_have> (laissé|oublié|fini|besoin) *": j'ai laissé la lumière du couloir allumée
  "<out_of> *": il n'y a plus de peinture
  "(c'est|il fait|ça sent) *": ça sent le poisson
  "(quelqu'un|tout le monde) (est|a) *": quelqu'un a laissé le robinet ouvert
  "<the> _ [_] [_] [_] (est|sont) [encore|toujours|resté] (allumé|éteint|ouvert|déverrouillé|(<too>|très) _)": la lumière du couloir est encore allumée
purposes:
  "(pour|afin) que (<we>|il|ils|<the> _) (puisse|puissions|puissent|voie|dorme) [*]": pour que je puisse lire
  "(parce que|car|puisque) *": parce que j'ai perdu une vis
  "(pour|afin de|histoire de) [mieux] (lire|dormir|voir|y voir|aérer|chasser|économiser|sécher|rafraîchir|cuisiner|travailler) [*]": pour chasser la buée
occasions:
  "pour <the> _ [_]": pour le facteur
on_the_way:
  "[*] (vais|va|allons|monte|descends|pars|passe) *": je vais au bureau
about_a_being:
  "<the> (bébé|enfants|petit|petits|petite|garçons|filles|invités|chien|chat|femme|mari|fils|fille) (<be> *|dort|dorment)": le bébé dort
