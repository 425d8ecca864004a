# en/models.yaml explains this file.
claims:
  - "[*] (ich habe|habe ich|wurde|wurden) [*] (eingeschaltet|ausgeschaltet|angemacht|ausgemacht|gestellt|eingestellt|abgeschlossen|aufgeschlossen|verriegelt|entriegelt|geöffnet|geschlossen|hinzugefügt|entfernt|gelöscht|gestartet|gestoppt|gedimmt|aktiviert|deaktiviert|gesendet|bestellt) [*]"
  - "[*] (ist|sind) (jetzt|nun) (an|aus|zu|offen|eingeschaltet|ausgeschaltet|abgeschlossen|aufgeschlossen|geöffnet|geschlossen|gestellt|scharf) [*]"
  - "[*] ich (schalt|öffne|schließ|dimm|verriegle|entriegle|erinnere dich) [*]"
  - "[*] ich werde * (schalt|öffne|schließ|dimm|erinnere) [*]"
  - "[okay|klar] (erledigt|wird gemacht)"
