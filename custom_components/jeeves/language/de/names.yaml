# Words in the names of areas and devices. en/names.yaml explains the sections.
other_room: >-
  wintergarten abstell* *kammer vorrat* ankleide* hauswirtschaft* hwr waschkue?che heizung* heizraum technik* keller dachboden
hall: '*flur diele treppe* stiege* gang korridor eingang eingangsbereich windfang vorraum vorzimmer'
bathroom: 'bad bade* *bad dusche toilette* *toilette klo *klo'
outdoor: '*garten *terrasse *balkon aussen* draussen hof innenhof hinterhof einfahrt auffahrt loggia'
nursery: 'babyzimmer'
bedroom: 'schlaf* *schlafzimmer kinderzimmer jugendzimmer gae?stezimmer'
kitchen: 'kue?che wohnkue?che kochnische'
office: 'bue?ro arbeitszimmer homeoffice bibliothek'
living: 'wohn* esszimmer essbereich essecke stube spielzimmer heimkino fernsehzimmer hobbyraum'
garage: 'werkstatt schuppen'
indoors: 'zimmer raum'
dining: 'esszimmer essbereich essecke'
somebodys_room: '*s_zimmer$ ^zimmer_*'
just_a_room: 'zimmer'

outside_door: >-
  haustue?r* wohnungstue?r* eingang* hintertue?r* hintereingang nebeneingang* terrassentue?r* balkontue?r* gartentue?r* garagentor
door: 'tue?re?'
no_room_door: '*fenster *schrank *schranktue?r schublade briefkasten tresor katzenklappe'

appliance: >-
  kue?hlschrank gefrier* backofen mikrowelle spue?lmaschine geschirrspue?ler waschmaschine trockner drucker
doorbell: '*klingel'
person: 'personen*'
sensor: '*melder prae?senz'
indicator: 'statuslicht anzeige'

night_lamp: 'nachtlicht nachtlamp*'
accent_lamp: 'akzent* stimmung* lichterkette* deko* weihnacht* ambiente* hintergrund*'

way_in: >-
  (garagen?|einfahrts?|hof|garten|schiebe|dreh|roll|eingangs|haus|wohnungs|keller|hinter|terrassen|balkon|neben|seiten)?(tor|tue?re?)(oe?ffner|antrieb|summer)?
  pforte summer aufschliessen aufsperren entriegeln unscharf
lock: '*schloss *riegel'
relay: 'relais schalter taster impuls'
beside: '*licht *lampe *leuchte *beleuchtung *rollo *rollladen *jalousie *klingel kamera'
shutting: 'schliessen zu abschliessen verriegeln absperren'
