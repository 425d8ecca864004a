# Weather
weather.general:
  - (weer|het weer|weertje|weerbericht|weerberichten|weerrapport|weeroverzicht|weerstation|buienradar|weeralarm|weerwaarschuwing)
  - (weersverwachting|weersverwachtingen|weersvoorspelling|weersvoorspellingen|weervoorspelling|weerverwachting|weersomstandigheden)
  - (weersupdate|weerupdate|weersituatie|weersgesteldheid|weersvooruitzichten|voorspelling|voorspellingen|verwachting|vooruitzichten)
  - (voorspeld|klimaat|code (geel|oranje|rood)|pollen|hooikoorts|gevoelstemperatuur|strandweer|(mooie|zonnige) dag|hoe is het buiten)
  - wordt het (mooi|lekker|slecht)
  - de was buiten (hangen|drogen)
weather.rain:
  [regen, regent, regenen, geregend, regenachtig, regenachtige, regenbui, regenbuien, regenval, bui, buien, neerslag, motregen, miezeren,
   paraplu, regenjas, regenpak, regenkleding, regenlaarzen, (blijft|is) het droog, droog blijven, nat worden, gieten, plenzen]
weather.snow: [sneeuw, sneeuwt, sneeuwen, gesneeuwd, sneeuwval, sneeuwstorm, hagel, hagelen, ijzel]
weather.sun: [zon, zonnig, zonnige, zonnetje, zonneschijn, zonnebril, zonnebrand, zonnebrandcrème, zonnecrème, insmeren, uv, u v, zonkracht]
weather.cloud: [wolk, wolken, bewolkt, bewolking]
weather.fog: [mist, mistig, nevel]
weather.storm: [storm, stormen, stormt, stormachtig, onweer, onweren, onweersbui, bliksem, donder, orkaan, tornado]
weather.wind: [wind, waait, waaien, winderig, windkracht, windsnelheid, windstoten, hoe hard waait]
weather.clothes:
  [jas, winterjas, trui, vest, handschoenen, wanten, sjaal, muts, korte (broek|mouwen), laarzen, sandalen, aantrekken, dragen, kleden,
   kleren, kleding]
weather.temperature:
  [koud, heet, fris, hittegolf, wordt het (warm|koud), hoe (warm|koud|heet) wordt het, maximumtemperatuur, minimumtemperatuur,
   buitentemperatuur, hoeveel graden wordt het]
weather.frost: [vorst, nachtvorst, vriest, vriezen, glad, gladheid, onder nul, krabben]
weather.temperature most.up: [(warmste|heetste) dag, dag (is|wordt) het warmst]
weather.temperature most.down: [koudste dag, dag (is|wordt) het koudst]
weather.humidity: [vochtig, benauwd, zwoel]
sun.sunrise: [zonsopgang, zonsopkomst, zon (op|opkomt), wordt het licht]
sun.sunset: [zonsondergang, zon (onder|ondergaat), wordt het donker]
outside about.outside: [buiten, buitenshuis]

# Calendars and the day
calendar: [agenda, kalender, kalenders, planning, schema, rooster, dagplanning, dagschema, (het|mijn|ons) programma]
calendar.event:
  - (afspraak|afspraken|afgesproken|evenement|evenementen|gebeurtenis|gebeurtenissen|activiteiten|plannen|gepland|geplande|ingepland)
  - (geboekt|verplichtingen|op de planning|agendapunt|agendapunten|uitgenodigd|vrije tijd|hoe druk)
calendar.event question: ["wat (heb ik|hebben we) [er] (staan|te doen)"]
calendar.event question~: [(heb ik|hebben we) iets]
calendar.event subject:
  [vergadering, vergaderingen, vergader, meeting, meetings, overleg, bijeenkomst, bijeenkomsten, bespreking, ontmoeting, verjaardag,
   verjaardagen, jarig, feest, feestje, feestdag, feestdagen, concert, les, training, wedstrijd, viering, festival, voorstelling, bezoek, vakantie, etentje, (lunch|diner|eten) met,
   trouwdag, jubileum, sollicitatie, congres, bruiloft]
calendar.free_time: [(ben ik|zijn we) (vrij|bezet|beschikbaar), (ben ik|zijn we) ... (vrij|bezet|beschikbaar), (heb ik|hebben we) (tijd|het druk), moet ik ergens]
briefing:
  - hoe (ziet|is|wordt) (mijn|onze|de) (dag|week|ochtend|middag|avond)
  - (dagoverzicht|briefing|praat me bij|neem (mijn|de) dag door|over mijn dag|wat brengt de dag)

# Lists
list: [lijst, lijsten, checklist, (eerste|laatste|volgende) item]
list.tasks: [to do, to dos, taak, taken, klusje, klusjes, klussen, te doen lijst, tasks]
list.shopping: [boodschappen, boodschappenbriefje, winkel, supermarkt, shopping]
list.shopping need_to: [(moet ik|moeten we) ... (kopen|halen), nodig (van|uit) de (winkel|supermarkt)]
need_to: [(moet ik|moeten we|moet er) ... (doen|gebeuren), nog te doen, "wat (heb ik|hebben we) [nog] nodig"]
