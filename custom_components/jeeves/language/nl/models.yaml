claims:
  - "[*] (ik heb|heb ik) [*] (aangezet|uitgezet|aangedaan|uitgedaan|ingeschakeld|uitgeschakeld|gezet|ingesteld|vergrendeld|ontgrendeld|geopend|gesloten|toegevoegd|verwijderd|gestart|gestopt|gedimd|gepland|geannuleerd|verstuurd|besteld|op slot gedaan) [*]"
  - "[*] ik (zal|ga) [*] (aanzetten|uitzetten|aandoen|uitdoen|inschakelen|uitschakelen|vergrendelen|ontgrendelen|openen|sluiten|toevoegen|herinneren|dimmen) [*]"
  - "[*] ik (zet|doe|schakel) * (aan|uit|open|dicht|op slot) [*]"
  - "[*] (is|zijn|staat|staan) nu (aan|uit|open|dicht|op slot|vergrendeld|ontgrendeld|ingesteld) [*]"
  - "[*] (is|zijn) [nu] (aangezet|uitgezet|ingeschakeld|uitgeschakeld|toegevoegd|gedimd) [*]"
  - "[oke|goed] (gedaan|geregeld|klaar)"
