# Model-labelled. See en/ for the fields. The home's names are English, as in a mixed home.
commands:
  - say: [Allume la Reading Lamp, "Pourriez-vous allumer l'Anglepoise, s'il vous plaît ?", mets la reading lamp en marche, allumé la reading lamp]
    does: {light.reading_lamp: "on"}
  - say: [Allume les lumières, Il fait trop sombre ici, On n'y voit rien, ouvre la lumiere, "Il fait sombre, allume-moi la lumière"]
    does: {light.kitchen: "on", light.worktop: "on"}
  - say: [Éteins l'entrée, eteins la lumiere du couloir, Éteignez la lumière de l’entrée, Je veux que la lumière du couloir soit éteinte]
    does: {light.hall: "off"}
  - {say: [Mets la Desk Lamp à quatre-vingts pour cent, règle la desk lamp sur 80 %], does: {light.desk_lamp: {brightness: 204}}}
  - {say: [Mets la Worktop Strip en bleu], does: {light.worktop: {rgb_color: [0, 0, 255]}}, says: [sur bleu]}
  - {say: [Éteins les lumières allumées], does: {light.hall: "off", light.floor_lamp: "off", light.desk_lamp: "off"}}
  - {say: [Allume la Reading Lamp et éteins l'entrée], does: {light.reading_lamp: "on", light.hall: "off"}}
  - say: ["Mets le thermostat à 20,5", règle le chauffage sur vingt degrés et demi, monte le chauffage d'un degré et demi]
    does: {climate.thermostat: {temperature: 20.5}}
    says: ["20,5°"]
  - {say: [Fais-moi un café, mets la cafetière en route], does: {switch.coffee: "on"}}
  - {say: [Ferme la Back Door à clé, ferme la porte], does: {lock.back: locked}}
  - {say: [Déverrouille la Front Door], says: ["Dois-je déverrouiller Front Door ?"], asks: true}
  - {say: [Passe l'aspirateur], does: {vacuum.dusty: cleaning}}
  - {say: [Mets la musique en pause], does: {media_player.kitchen: paused}}
  - {say: [Ajoute de l'huile et des œufs à la liste de courses], does: {todo.shopping: "4"}, says: [huile et œufs]}
what changes nothing:
  - say:
      - N'éteins pas l'entrée
      - éteins pas la lumière du couloir
      - J'ai éteint la lumière du couloir hier
      - j'ai allume la reading lamp
      - Il éteint la lumière du couloir
      - La Reading Lamp s'allume
      - Je vais allumer la Reading Lamp moi-même
      - Robin a dit éteins l'entrée
      - "Robin, éteins l'entrée"
      - Comment on éteint la lumière du couloir ?
      - "Éteins l'entrée, non, attends"
      - Éteins la lumière de Narnia
  - {say: ["Est-ce que la lumière du couloir est allumée ?", La Hall Light est-elle allumée], says: ["Oui, Hall Light : c'est allumé."]}
  - {say: ["Où est Priya ?"], says: [Priya n'est pas à la maison]}
  - {say: ["Est-ce qu'il va pleuvoir après-demain ?"], says: [pluvieux, "90 %"]}
  - {say: ["Qu'est-ce que j'ai demain ?"], says: [Optician à 9 h 15]}
  - {say: ["Combien font douze fois soixante-quinze ?"], says: ["900"]}
  - {say: [Convertis 70 degrés Fahrenheit en Celsius], says: ["21,1 degrés Celsius"]}
  - {say: ["Quand Priya rentre, allume l'entrée"], says: [La prochaine fois que Priya rentre à la maison], asks: true}
times and facts:
  - {say: [Mets un minuteur d'une heure et demie, minuteur 1h30], says: [1 heure et 30 minutes], keeps: true}
  - {say: [Un minuteur de trois quarts d'heure], says: [45 minutes], keeps: true}
  - {say: [Un minuteur pour six heures], says: [réglé sur 6 heures], keeps: true}
  - {say: [Réveille-moi à sept heures et demie], says: [demain à 7 h 30], keeps: true}
  - {say: [mets un reveil a huit heures moins le quart], says: [demain à 7 h 45], keeps: true}
  - {say: [Mets un réveil pour quatre heures], says: [demain à 4 h], keeps: true}
  - {say: [Réveil 6h15 du lundi au vendredi], says: [chaque jour de semaine à 6 h 15], keeps: true}
  - {say: [Rappelle-moi d'appeler le vétérinaire ce soir à 8 heures], says: ["à 20 h : appeler le vétérinaire"], keeps: true}
  - {say: [Rappelle-moi le premier de chaque mois à 9h de payer le loyer], says: ["tous les mois, le 1er à 9 h"], keeps: true}
  - {say: [Éteins l'entrée à minuit dix], says: [demain à 0 h 10], keeps: true}
  - {say: [Retiens que ma pointure est 42], says: [votre pointure est 42], keeps: true}
  - {say: ["Quelle est ma pointure ?"], says: [Votre pointure est 42]}

a rule's device is left alone:
  - {say: [Désactive la règle de la Hall Light, Active la règle de la Patio Light], says: [pas de ce genre]}
