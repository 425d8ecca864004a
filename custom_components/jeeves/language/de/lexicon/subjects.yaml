# en/lexicon/subjects.yaml explains this file.
# Weather
weather.general:
  - (wetter|wetterbericht|wettervorhersage|vorhersage|wetterlage|wetteraussichten|aussichten|prognose|wetterprognose|witterung|wetterupdate)
  - (wetterbedingungen|wetterverhältnisse|wetterdaten|wetterinformationen|klima|himmel|pollen|pollenflug)
  - (wetterwarnung|wetterwarnungen|unwetterwarnung|unwetterwarnungen|grillwetter|badewetter|kaltfront)
  - (schön|gut|angenehm|schlecht) (draußen|werden)
  - (wird|bleibt) es ... (schön|angenehm)
  - (schöner|sonniger|regnerischer|guter) tag
  - wie (ist|wird|sieht) es draußen [aus]
  - wäsche (raushängen|draußen aufhängen)
weather.general~: [wie wird es, wie wird]
weather.rain:
  [regen, regnet, regnen, geregnet, regnerisch, schauer, regenschauer, niederschlag, niederschläge, nieselt, nieselregen, schirm, regenschirm,
   regenjacke, regenmantel, gummistiefel, regenwahrscheinlichkeit, regenrisiko, (bleibt|wird) es ... (trocken|nass), nass werden, schüttet]
weather.snow: [schnee, schneit, schneien, geschneit, schneefall, schneesturm, schneeregen, hagel, hagelt, hageln, schippen, schaufeln]
weather.sun: [sonnig, sonne, sonnenschein, sonnenbrille, sonnencreme, sonnenschutz, sonnenmilch, sonnenblocker, scheint, scheinen, uv, heiter]
weather.cloud: [wolken, wolkig, bewölkt, bedeckt, bewölkung]
weather.fog: [nebel, neblig, nebelig, dunst]
weather.storm: [sturm, stürmisch, stürmen, gewitter, gewittern, gewittert, unwetter, donner, orkan, tornado, hurrikan]
weather.wind: [wind, windig, böen, windgeschwindigkeit, windstärke]
weather.clothes:
  [jacke, jacken, mantel, pullover, pulli, handschuhe, schal, mütze, mützen, kurze (hose|hosen), shorts, stiefel, sandalen, anziehen, winterjacke, kleid]
weather.temperature:
  [heiß, kalt, kühl, warm (werden|sein), hitze, hitzewelle, kälte, höchstwerte, tiefstwerte, (höchst|tiefst|außen) temperatur,
   wie (warm|kalt|heiß) wird es, wird es ... warm]
weather.frost: [frost, frostig, glatt, glätte, glatteis, friert es, frieren, unter null, minusgrade]
weather.temperature most.up: [(wärmste|heißeste) tag, wird es ... wärmsten]
weather.temperature most.down: [(kälteste|kühlste) tag, wird es ... kältesten]
weather.humidity: [schwül, feucht]
sun.sunrise: [sonnenaufgang, geht die sonne ... auf, wird es ... hell, morgendämmerung]
sun.sunset: [sonnenuntergang, geht die sonne ... unter, wird es ... dunkel, dämmerung]
outside about.outside: [draußen, außen, im freien]
be.it outside: [ist es draußen]

# Calendars and the day
calendar: [kalender, kalenders, terminplan, zeitplan, agenda, tagesplan, tagesordnung, stundenplan, wochenplan, programm, tagesprogramm, terminplaner]
calendar.event:
  - (termin|termine|terminen|termins|ereignis|ereignisse|ereignissen|veranstaltung|veranstaltungen|event|events|verabredung|verabredungen|verabredet)
  - (pläne|geplant|geplante|geplanten|gebucht|eingetragen|verpflichtungen|kalendereintrag|kalendereinträge|eingeladen|ansteht|anliegt|vorhabe)
  - (steht|stehen|liegt) ... an
  - (habe ich|haben wir) ... vor
  - (ist|was ist) ... los
  - (findet|finden) ... statt
  - (der|mein|unser) plan
  - (passiert|geht|läuft) ... (irgendwas|irgendetwas)
  - (habe ich|haben wir) ... (irgendwas|irgendetwas)
  - (abgesagt|verschoben|fällig)
  - was mach (ich|wir)
  - (freie zeit|freien termin)
calendar.event subject:
  [besprechung, besprechungen, meeting, meetings, treffen, sitzung, sitzungen, geburtstag, geburtstage, party, feier, konzert, kurs, unterricht,
   besuch, feiertag, feiertage, aufführung, vorstellung, urlaub, ferien, (frühstück|mittagessen|abendessen|essen) mit, date, jahrestag, hochzeitstag, vorstellungsgespräch, konferenz, hochzeit]
calendar.free_time: [(bin ich|sind wir) ... (frei|beschäftigt|verplant|verfügbar), (habe ich|haben wir) ... (zeit|frei), muss ich ... irgendwohin]
briefing:
  - wie (sieht|wird|ist) (mein|unser) (tag|woche|wochenende|vormittag|nachmittag|abend) [heute] [aus]
  - (briefing|tagesüberblick|tagesübersicht|tageszusammenfassung|morgenbericht|plan mein tag|(überblick über|erzähl mir von) mein tag)

# Lists
list: [liste, listen, zettel, auf der liste]
list.tasks: [to do, to dos, aufgabe, aufgaben, erledigungen, zu erledigen, besorgungen]
list.shopping: [einkauf, einkaufs, einkäufe, einkaufen, einkaufszettel, lebensmittel, lebensmitteln, supermarkt, shopping]
list.shopping need_to: [(muss ich|müssen wir|soll ich|wollte ich) ... (kaufen|einkaufen|besorgen), zu (kaufen|besorgen), einzukaufen]
need_to: [(muss ich|müssen wir) ... (erledigen|tun|mach), zu tun, was (brauchen wir|brauche ich|fehlt)]
