# en/templates/2_timers.yaml explains this file.
timer.remind about.private:
  "(erinnere mich <privately>|<make> eine (private|geheime) erinnerung) [{text}]": Erinnere mich heimlich um sechs ans Einpacken
timer.remind_on_arrival:
  "erinnere (<us>|{person}) <just> [daran] <arrival> [<lead_in>] {text}": "Erinnere mich, wenn ich nach Hause komme, an die Katze"
  "erinnere (<us>|{person}) <just> [<lead_in>] {text} <arrival>": "Erinnere Robin an die Katze, wenn er heimkommt"
  "!<another_arrives> <arrival> [[dann|bitte] erinnere <us> <just> [<lead_in>] {text}]": "Wenn ich heimkomme, erinnere mich an die Katze"
timer.snooze job.reminder:
  "erinnere <us> [{when:a_moment}] (noch mal|erneut|wieder) [daran]": Erinnere mich in zehn Minuten noch mal daran
timer.alarm about.music:
  "<wake> {hour} mit {song} [auf]": Weck mich um sieben mit Blue in Green
  "<wake> mit {song} {hour:a_moment} [auf]": Weck mich mit Blue in Green um sieben
timer.cancel job.alarm about.this_once about.own:
  "{when:relative_day} (ist|sind|habe|haben) * (also|deshalb|daher) [bitte] kein wecker": "Morgen ist schulfrei, also kein Wecker"
timer.cancel:
  "vergiss {job:a_job}": Vergiss den Timer
timer.reword:
  "(benenne|benenn) {job:a_job} [um] in {text} [um]": Benenne den Timer in Reis um
  "ändere den text (von|der) {job:a_job} (in|auf|zu) {text}": Ändere den Text der Erinnerung in Bank anrufen
  "nenn {job:a_job} {text}": Nenn den Timer Reis
timer.start:
  "[ein|eine] [neu] timer": Neuer Timer
  "(gib mir|zähl|zähle|stopp) {when} [für [<the>] {text}|runter]": Gib mir zwölf Minuten für die Brötchen
  "(sag|gib) [mir] <just> bescheid wenn {when} (um|vorbei|rum|vergangen) (ist|sind)": "Sag Bescheid, wenn zehn Minuten um sind"
  "(sag|gib) [mir] <just> {when:a_delay} bescheid": Sag mir in zehn Minuten Bescheid
timer.start job.timer~:
  "[<make>|starte] [<a>] timer {when:a_length} (für|namens|zum) [<the>] {text}": Stell einen Timer auf eine Stunde fürs Lesen
  "[und] noch eine [timer] für [<the>] {text} {when:a_length}": Noch einen für die Soße auf fünf Minuten
  "{when:a_span} für <the> {text}": Zehn Minuten für die Kartoffeln
timer.cancel job.reminder:
  "(vergiss|lösch|entferne|streich) <the> erinnerung (an|für|wegen|zum|zur) {text}": Vergiss die Erinnerung an den Tierarzt
  "erinnere <us> [doch] nicht [mehr] (an|daran) {text}": Erinnere mich nicht mehr an den Tierarzt
  "du (brauchst|musst) <us> nicht [mehr] an {text} [zu] erinnere": Du musst mich nicht mehr an den Tierarzt erinnern
timer.remind about.addressed:
  "[{when}] erinnere !<us> {text}": Erinnere alle um acht an den Bus
timer.remind:
  "[{when}] erinnere !<us> {called:some_names} <just> {text:a_charge}": "Erinnere Ben um sechs daran, die Katze zu füttern"
  "[{when}] erinnere (<us>|{person}) <just> {when2} <just> daran {text} {when3:a_clock} {rest:last_verb}": "Erinnere mich morgen daran, die Katze um acht zu füttern"
  "erinnere (<us>|{person}) <just> [daran] {text:a_phrase} {when:a_clock} {rest:last_verb}": "Erinnere mich daran, den Müll um acht rauszubringen"
  "[{when}] erinnere (<us>|{person}) <just> !<not_so> [daran] [{text}]": Erinnere mich um sechs an die Katze
  "[{when}] erinnere (<us>|{person}) <just> {when2} daran {text}": "Erinnere mich um sechs daran, die Katze nicht zu füttern"
  "(<us>|{person}) <just> {when} [daran] erinnere [{text}]": "Kannst du mich um sechs daran erinnern, die Katze zu füttern"
  "(<us>|{person}) <just> [daran] erinnere [{text}]": "Kannst du mich daran erinnern, um sechs die Katze zu füttern"
  "(<us>|{person}) <just> {text} erinnere": Kannst du mich um sechs an die Katze erinnern
  "{text} erinnert werden": Ich möchte um sechs an die Katze erinnert werden
  "[{when}] <make> [{when2:a_moment}] [<a>] [{when3:how_often}] erinnerung [ein|an] [{text}] [ein]": Stell eine tägliche Erinnerung um neun ans Dehnen
  "[<a>|neu] erinnerung !<about_it> {text} <made>": Erinnerung um neun ans Dehnen
  "lass mich [{when:a_moment}] nicht vergessen {text}": "Lass mich nicht vergessen, um acht Priya anzurufen"
  "(benachrichtige mich|sag mir bescheid) {text:a_moment}": Benachrichtige mich um acht wegen der Tonne
  "sag mir {when:a_moment} [bescheid] {text:that_clause}": "Sag mir um acht, dass ich losmuss"
  "ich muss {text} <so_please> erinnere mich [{when:a_moment}] [daran]": "Ich muss Priya anrufen, erinnere mich um acht daran"
