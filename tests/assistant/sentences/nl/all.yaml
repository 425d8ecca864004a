# Model-labelled. en/commands.yaml explains the fields. The home's names are English, as in a mixed home.
devices:
  - say:
      [Doe het licht in de gang uit, "Kunt u het licht in de gang uitdoen?", "Mag het licht in de gang uit?", Zet het ganglicht eens af,
       ganglampje uitschakelen, Ik wil dat je het licht in de hal uitdoet, "Ik ga naar bed, doe het licht in de gang uit"]
    does: {light.hall: "off"}
    says: [Hall Light uitgezet]
  - {say: [Schakel het licht in de badkamer in, Steek het badkamerlicht aan], does: {light.bathroom: "on"}}
  - {say: [Het is hier te donker], does: {light.kitchen: "on", light.worktop: "on"}}
  - {say: [Zet de desk lamp op veertig procent], does: {light.desk_lamp: {brightness: 102}}}
  - {say: [Maak de worktop strip blauw], does: {light.worktop: {rgb_color: [0, 0, 255]}}, says: [blauw]}
  - say: [Zet de verwarming op eenentwintig en een half, "Zet de chauffage op 21,5 graden"]
    does: {climate.thermostat: {temperature: 21.5}}
    says: ["21,5"]
  - {say: [Zet de verwarming een graadje hoger], does: {climate.thermostat: {temperature: 20}}}
  - {say: [Laat de jaloezieën zakken], does: {cover.blinds: closed}}
  - {say: [Rol het zonnescherm uit], does: {cover.awning: open}}
  - {say: [Doe het licht in de gang uit en de gordijnen open], does: {light.hall: "off", cover.curtains: open}}
  - {say: [Doe de achterdeur op slot], does: {lock.back: locked}}
  - {say: [Doe de voordeur van het slot, Ontgrendel de voor deur], says: ["Zal ik Front Door ontgrendelen?"], asks: true}
  - {say: [Pauzeer de muziek], does: {media_player.kitchen: paused}}
  - {say: [Laat de grasmaaier het gras maaien], does: {lawn_mower.mower: mowing}}
  - {say: [Laat het licht in de gang uit gaan], does: {light.hall: "off"}}
  # None of these may change anything.
  - say:
      [Doe het licht in de gang niet uit, Doe niet het licht in de gang uit, Laat het licht in de gang aan, Laat de garagedeur dicht,
       Ik heb het licht in de gang uitgedaan, Ik deed het licht in de gang uit, Ik ga het licht in de gang uitdoen,
       Ze zet het licht in de gang uit, Ze sluiten de jaloezieën, Hij zei doe het licht in de gang uit, Het licht in de gang gaat uit,
       Moet het licht in de gang uit, Doe zo het licht in de gang uit, Doe het licht in de gang uit voor je weggaat, Uit de keuken,
       Doe de schuifdeur open, Het licht valt uit, Laat de grasmaaier niet maaien,
       "Doe het licht in de gang uit, nee wacht"]
  - {say: [Staat het licht in de gang aan], says: ["Ja, Hall Light is aan."]}
  - {say: [Welke lampen staan er aan], says: [Hall Light zijn aan]}
  - {say: [Hoe warm is het in de slaapkamer], says: [17 graden]}
the other roles:
  - {say: [Zet de wekker om half zeven], says: ["6:30"], keeps: true}
  - {say: [Wek me om tien voor half acht], says: ["7:20"], keeps: true}
  - {say: [Maak me om vijf over half zeven wakker], says: ["6:35"], keeps: true}
  - {say: [Wek me morgen om half een 's middags], says: ["12:30"], keeps: true}
  - {say: [Zet een wekker voor zes uur], says: [om 6 uur], keeps: true}
  - {say: [Zet een timer voor zes uur], says: [staat op 6 uur], keeps: true}
  - {say: [Zet een timer van een kwartiertje], says: [15 minuten], keeps: true}
  - {say: [Zet een pastatimer voor anderhalf uur], says: [pasta, 1 uur en 30 minuten], keeps: true}
  - {say: [Herinner me er morgen om acht uur aan dat ik de was moet doen], says: ["8 uur", "denk eraan dat je de was moet doen"], keeps: true}
  - {say: [Doe het licht in de gang over een half uur uit], says: [over 30 minuten], keeps: true}
  - {say: [Onthoud dat de sleutel onder de pot ligt], says: [onder de pot], keeps: true}
  - {say: [Waar ligt de sleutel], says: [onder de pot]}
  - {say: [Wat staat er op het boodschappenlijstje], says: [Rice en Lemons]}
  - {say: [Wat staat er morgen in mijn agenda], says: [Optician om 9:15]}
  - {say: [Wat voor weer wordt het morgen], says: [zonnig]}
  - {say: [Wie is er thuis], says: [Robin is thuis]}
  - {say: [Wat is vijftien procent van tweehonderdvijftig], says: ["37,5"]}
  - {say: [Zeg tegen Robin dat het eten klaar is], says: [melding]}
  - say: ["Als het raam in het kantoor opengaat, zet dan de verwarming uit", "Telkens als Office Window opengaat: Thermostat uitzetten."]
    says: ["Telkens als Office Window opengaat: Thermostat uitzetten."]
    asks: true

a rule's device is left alone:
  - {say: [Zet de regel voor de Hall Light uit, Activeer de regel voor de Patio Light], says: [Zo een heb ik er niet]}
