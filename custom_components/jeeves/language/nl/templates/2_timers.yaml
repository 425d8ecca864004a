timer.remind about.private:
  "(herinner me <privately>|<make> een (privé|geheime) herinnering) [{text}]": Herinner me stiekem om zes uur aan het cadeau
  "herinner me {text} [en|maar] <keep_private>": "Herinner me om zes uur aan het cadeau, en hou het geheim"
timer.remind_on_arrival:
  "herinner (<us>|{person}) [eraan] <arrival> [<lead_in>] {text}": Herinner me als ik thuiskom aan de was
  "herinner (<us>|{person}) [<lead_in>] {text} <arrival>": Herinner Robin aan de was als hij thuiskomt
  "<arrival> herinner <us> [dan] [<lead_in>] {text}": "Als ik thuiskom, herinner me dan aan de was"
timer.snooze job.reminder:
  "herinner <us> [er] [{when}] (nog eens|nog een keer|opnieuw) [aan] [{when2}]": Herinner me er over tien minuten nog eens aan
timer.alarm about.music:
  "<wake> {hour} [wakker] met {song} [wakker]": Wek me om zeven uur met Blue in Green
  "<wake> [wakker] met {song} {hour:a_moment}": Maak me wakker met Blue in Green om zeven uur
timer.reword:
  "(verander|wijzig) de tekst van {job:a_job} (in|naar) {text}": Verander de tekst van de herinnering in bank bellen
  "hernoem {job:a_job} (naar|tot) {text}": Hernoem de timer naar rijst
timer.start:
  "[een] [nieuwe] timer": Nieuwe timer
  "(geef me|time|tel) {when} [af] [voor [<the>] {text}]": Geef me twaalf minuten voor de koekjes
  "(laat me weten|zeg het|waarschuw me) (als|wanneer) [er] {when} (om|voorbij) (is|zijn)": Waarschuw me als er tien minuten om zijn
timer.start job.timer~:
  "[<make>|start] <soft> [<a>|de] (timer|kookwekker) [in] {when:a_length} [in] (voor|genaamd|om) [<the>] {text}": Zet een timer van een uur voor het rijzen
  "{when:a_span} voor (de|het|mijn) {text}": Tien minuten voor de aardappelen
timer.cancel job.reminder:
  "vergeet <the> herinnering (aan|om|over|voor) {text}": Vergeet de herinnering aan de dierenarts
  "(herinner <us>|(je|u) hoeft <us>) niet meer [te herinneren] (aan|om) {text} [te herinneren]": Herinner me niet meer aan de dierenarts
timer.remind about.addressed:
  "[{when}] herinner [<us>] {text}": Herinner iedereen om acht uur aan het vertrek
timer.remind:
  "[{when}] herinner !<us> {called:some_names} <soft> {text:a_charge}": Herinner Bram om zes uur aan de kat
  "herinner (<us>|{person}) er {when} aan [{text}]": Herinner me er morgen om zes uur aan dat ik moet bellen
  "[{when}] (herinner (<us>|{person}) <soft> [eraan]|help <us> [eraan] (herinneren|onthouden)|<us> [eraan] herinneren) {text:a_timed_task}":
    Herinner me eraan om de kat om zes uur te voeren
  "[{when}] herinner (<us>|{person}) <soft> [{text}]": Herinner me om zes uur aan de kat
  "(help <us>|<us>|{person}) [er] [{when}] [eraan|aan] [helpen] (herinneren|onthouden) [{text}]": Me om zes uur herinneren aan de kat
  "<us> {text} [helpen] herinneren": Me om zes uur aan de kat herinneren
  "[{when}] <make> <soft> [{when2:a_moment}] [<a>] (herinnering|reminder) [in|aan|toe] [voor <us>] [{text}]": Zet een herinnering om negen uur om te rekken
  "[{when}] [<a>] (herinnering|reminder) <to_make> [{text}]": Kun je een herinnering instellen voor de tandarts om negen uur
  "[<a>|nieuwe] (herinnering|reminder) {text} [<to_make>]": Herinnering om negen uur rekken
  "(laat <us> [{when}] niet vergeten|ik wil [{when2}] [eraan] herinnerd worden) {text}": Laat me om acht uur niet vergeten de kliko buiten te zetten
  "(waarschuw <us>|(geef|stuur) <us>) {when:a_moment} (een (seintje|melding|herinnering)) [{text}]": Geef me om acht uur een seintje over de kliko
