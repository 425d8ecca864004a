remember: >-
  (retiens [bien]|souviens toi|souvenez vous|rappelle (toi|vous)|(te|vous) (souvenir|rappeler)|mémorise|(note|noter|notez) [bien] !<not_a_fact>|
  (prends|prenez|prendre) note|garde en (tête|mémoire)|n'oublie pas !<of>|pour (info|information|mémoire|ta gouverne)|sache|sachez)
not_a_fact: "([*] (sur|dans|à) <the> (liste|agenda|calendrier) [*])"
of: de
save_this: "(enregistre|sauvegarde|note) ça"
privately: "(en (privé|secret|toute discrétion)|secrètement|confidentiellement|(juste|rien que|seulement) pour moi|pour moi (seul|seule)|entre nous)"
keep_private: >-
  (garde (ça|le) (pour (toi|vous)|secret|privé|entre nous)|[ne] [le] dis [le] à personne|n'en parle à personne|
  c'est [un] (privé|secret|confidentiel|entre nous)|ça reste entre nous|(rends|marque) (ça|le) [comme] (privé|secret))
a_statement: "* <be> *"
a_fact: "(<a_statement>|(<we>|<the>) _ *)"
a_new_fact: "<the> * (<be>|va|vont|vient|passe|passent|habite|se trouve) *"
a_secret: "<the> (numéro|code|mot de passe|adresse|taille|pointure|combinaison|nom|date) [*]"
a_day: "(<weekday>|<weekdays>)"
a_number: "((#:#|#th|#) [heure] [#] [#])"
a_value: "(<a_day>|<month>|#:#|#th|#|<named_hour>)"
place_word: "(dans|sur|sous|derrière|devant|à côté de|près de|chez|à|en|au dessus de|avec|dehors)"
a_place: "<place_word> *"
with_a_new_one: "* (a|ont) un nouveau *"
working: "* (travaille|travaillent|étudie)"
seen_to: "* (passe|passent|sort|sortent|(est|sont) (ramassées|ramassé|livré|livrée|sorties|payé))"
a_calling: "[nouveau] (nounou|baby sitter|dentiste|médecin|docteur|vétérinaire|plombier|électricien|jardinier|garagiste|propriétaire|comptable|coiffeur)"
owned: "[*] (préféré|préférée|anniversaire|numéro|code|passe|adresse|taille|pointure|âge|maîtresse|médecin|dentiste|école|jour) [*]"
not: "(pas|jamais|plus)"
