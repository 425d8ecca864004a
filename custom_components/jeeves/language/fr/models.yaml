# See en/models.yaml.
claims:
  - "[*] (j'ai|je viens de|je vais|je (le|les) ai) [bien|déjà] (allumé|éteint|réglé|verrouillé|déverrouillé|ouvert|fermé|ajouté|supprimé|lancé|arrêté|baissé|programmé|annulé|envoyé|allumer|éteindre|régler|verrouiller|déverrouiller|ouvrir|fermer|ajouter|baisser) [*]"
  - "[*] ((est|sont) (maintenant|désormais)|(a|ont) [bien] été) (allumé|éteint|réglé|verrouillé|déverrouillé|ouvert|fermé|ajouté|armé|désarmé) [*]"
  - "[okay|d'accord|voilà|bien sûr] (c'est fait [*]|je (allume|éteins|verrouille|déverrouille|ouvre|ferme|baisse) *)"
