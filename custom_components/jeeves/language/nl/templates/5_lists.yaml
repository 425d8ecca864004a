lists.has:
  "(staat|staan) [er] [al|nog] {item} [al|nog] op {list}": Staat er rijst op de boodschappenlijst
  "(heb ik|hebben we|heb je) [al] {item} [al] (op|aan) {list} (gezet|staan|toegevoegd)": Heb ik rijst op de boodschappenlijst gezet
  "hebben we [nog] {item} nodig": Hebben we nog rijst nodig
lists.add about.if_absent:
  "<add> {item} op {list} (als (het|dat|die|ze) er [nog] niet op|tenzij (het|dat|die|ze) er al op) (staat|staan)": Zet rijst op de boodschappenlijst als het er nog niet op staat
lists.add:
  "<add> {item} [toe|erbij] <onto> {list} [toe|erbij]": Voeg melk toe aan de boodschappenlijst
  "<add> (op|aan) {list:a_list} [toe] {item}": "Zet op de boodschappenlijst: eieren"
  "{item} (toevoegen|zetten|bijschrijven) <onto> {list}": Eieren toevoegen aan de boodschappenlijst
  "{item} <onto> {list} <to_add>": Kun je eieren op de boodschappenlijst zetten
  "er (moet|moeten) [nog] {item} op {list:a_list}": Er moeten nog eieren op de boodschappenlijst
  "{item} (moet|moeten|mag|mogen) [nog|ook] op {list:a_list}": Eieren moeten op de boodschappenlijst
  "{item:one_word} op {list:a_list}": Eieren op de boodschappenlijst
  "[de|het] {item} (is|zijn) [bijna] op <add> (<them>|wat) op {list}": "De eieren zijn op, zet ze op de boodschappenlijst"
lists.add list.shopping:
  "<we> (moet|moeten) [nog] {item} (kopen|halen)": We moeten nog eieren kopen
lists.offer list.shopping:
  "<we> (heb|hebben) [bijna] geen {item} meer [in huis]": We hebben geen boter meer
  "(de|het) {item} (is|zijn) [bijna] op": De boter is op
  "we hebben [nog|ook] !<none> {item} nodig": We hebben boter nodig
  "(voeg <soft> {item} toe)": Voeg boter toe
  "(zet|doe) er <soft> {item} (bij|op)": Zet er ook boter bij
  "{item} toevoegen": Boter toevoegen
lists.add list.tasks:
  "<add> {item} [toe] als (taak|klusje|to do) [toe]": Voeg schutting verven toe als taak
  "(nieuwe|(maak|voeg) <a>) (taak|to do) [aan|toe] [om] {item}": Nieuwe taak schutting verven
lists.clear:
  "(maak|haal|gooi) <soft> {list} leeg": Maak de boodschappenlijst leeg
  "(leeg|wis) {list:a_list}": Wis de boodschappenlijst
  "{list} (leegmaken|leeg maken|legen)": Boodschappenlijst leegmaken
  "<remove> (alles|alle items) (van|uit|op) {list} [af]": Haal alles van de boodschappenlijst
lists.complete list.tasks:
  "(voltooi|rond) de taak {item} [af]": Voltooi de taak ketel
lists.complete:
  "<tick> {item} (af|door|weg|aan) [(op|van|in) {list}]": Streep rijst door
  "<tick> {item} (op|van|in) {list} [af|door|weg]": Vink rijst op de boodschappenlijst af
  "{item} [(op|van) {list}] (afvinken|afstrepen|doorstrepen|wegstrepen)": Rijst afvinken
  "markeer {item} <done> [(op|in) {list}]": Markeer rijst als gekocht
  "<we> (heb|hebben) [de|het] {item} [al] (gekocht|gehaald|gedaan) <tick> <them> [maar] (af|door)": "Ik heb de rijst gekocht, vink die maar af"
lists.remove:
  "<remove> {item} [weg|af] (van|uit|op) {list} [af|weg]": Haal rijst van de boodschappenlijst
  "{item} (van|uit) {list} [af] <to_remove>": Wil je rijst van de boodschappenlijst halen
  "{item} (verwijderen|schrappen|weghalen) (van|uit) {list}": Rijst verwijderen van de boodschappenlijst
  "{item} (mag|mogen|kan|kunnen) [wel] van {list} [af]": Rijst mag van de boodschappenlijst af
  "(verwijder|schrap) {item}": Schrap de rijst
  "haal {item} (eraf|er [maar] [weer] af)": Haal de rijst eraf
  "<we> (heb|hebben) [toch] geen {item} [meer] nodig": We hebben toch geen rijst nodig
