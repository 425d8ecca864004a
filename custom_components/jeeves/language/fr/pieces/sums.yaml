what_is: "([ça fait] combien (font|fait|vaut|valent|égale|ça fait)|ça fait combien|que (font|vaut)|quel est|c'est (quoi|combien)|calcule [moi])"
a_sum: "([*] (#|un) (plus|moins|fois|x|multiplié|divisé|au (carré|cube)|puissance|pourcent de|+|-|×|÷|/) [*]|[le] racine carrée *|le (moitié|double) de #)"
an_occasion: "[le] (nouvel an|jour de l'an|saint valentin|pâques|halloween|toussaint|fête (nationale|de la musique)|[réveillon de] noël|saint sylvestre)"
one_word: _
a_gas_mark: "[le] (thermostat anglais|gas mark) #"
until: "[reste t il|il reste|y a t il] (avant|jusqu'à|d'ici)"
