# en/lexicon/timers.yaml explains this file.
job.timer: [timer, timers, countdown, eieruhr, (kurzzeit|küchen) wecker, zeitmesser]
unit: [(sekunden|minuten|minute|stunden|stunde)]
job.timer create: [stopp die zeit]
job.alarm: [wecker, weckers, weckern, alarm, alarme, alarms, alarmen, weckruf, weckzeit, weckzeiten, weck alarm, alarmzeit, alarmzeiten, alarm (zeit|zeiten)]
job.alarm wh.which: [(welche|wie viele) (wecker|alarme)]
job.alarm wh.when: [wann (werde ich ... geweckt|weckst du mich|muss ich ... aufstehen|stehe ich morgen auf)]
job.alarm create~: [weck, weck ... auf]
job.alarm about.lamps: [(licht|sonnenaufgangs|tageslicht) wecker]
job.alarm about.music: [(radio|musik) wecker]
about.lamps: [mit (eine sonnenaufgang|sonnenaufgang), (sanft|langsam) mit licht]
about.music: ["mit [etwas|dem|der|mein] (musik|radio)"]
rising~: [sanft, "langsam [heller]"]
job.timer about.stopwatch: [stoppuhr]
awake:
  - (ich bin|wir sind|bin) [ja] [schon] (wach|auf|aufgestanden)
  - (ich (stehe|steh) [ja] [schon] auf|ich habe (es|dich) gehört|hör auf zu (klingeln|piepen|piepsen))
job.alarm create:
  - (weck|alarmiere) (mich|uns)
  - weck (mich|uns) ... auf
  - auf weck
  - (ich muss|wir müssen) (ein|eine) (wecker|alarm)
  - (mich|uns) ... weck
  - lass (mich|uns) bis ... schlafen
  - ich (muss|möchte|will) ... (aufstehen|aufwachen|raus|wach)
  - (geweckt|aufgeweckt) werden
  - (hol|wirf|schmeiß) mich ... (raus|bett)
job.reminder: [erinnerung, erinnerungen, (woran|an was) (sollst|solltest|wolltest|wirst) du mich ... erinnere, erinnert]
job.action: [(geplante|geplanten|verzögerte|verzögerten|ausstehende|ausstehenden) (aktion|aktionen|befehl|befehle)]
job about.any_job: [hast du ... (geplant|vorgemerkt|vor), "ist [noch] vorgemerkt", (passiert|machst du) (später|nachher)]
cancel all job about.any_job: [brich alles ab, alles abbrechen]
cancel~: [(ich brauche|wir brauchen) ... nicht]
rings: [klingelt, klingeln, der ... klingelt, losgeht, läutet, läuten, gestellt, eingestellt, gesetzt]
create~: [wiederhol, wiederkehrenden, wiederkehrende]
create: [erstelle, neu, leg ... an, an leg, richt ... ein, einrichten, füg ... hinzu, hinzu füg, noch (ein|eine), weiteren, plan, programmiere]
cancel:
  [lösch, entferne, brich ... ab, breche ... ab, abbrechen, streich, storniere, stornieren, vergiss, verwirf, cancel, sag ... ab, absagen, weg mit,
   annulliere, (heb|hebe) ... auf, aufheben]
extend: [verlängere, füg ... hinzu, hinzu füg, länger, dazu, mehr zeit, gib ... dazu, (häng|hänge) ... an, leg ... darauf, darauf, addiere]
extend~: [gib, noch, plus, mehr]
shorten about.sooner: [verkürze, kürze, kürzer, zieh ... ab, ab zieh, nimm ... (weg|runter)]
shorten about.sooner~: [weniger, minus]
move: [verschieb, verleg, ändere, stell ... um, um stell, (schieb|schiebe)]
move about.sooner: [(zieh|verleg|stell) ... vor, vor zieh, vorverlegen]
snooze: [schlummer, schlummern, snooze, schlummertaste, lass mich noch ... schlafen, (klingel|klingle|weck mich) ... (wieder|erneut), weck mich noch mal]
snooze job.reminder: ["erinnere mich (später [noch mal]|noch mal|erneut) [daran]"]
cancel about.this_once: [überspring, (lass|setz) ... aus, aus (lass|setz), lass ... ausfallen]
cancel job.alarm about.this_once:
  - weck (mich|uns) ... nicht
  - kein wecker
  - (ich (möchte|will|kann)|wir (möchten|wollen|können)|lass (mich|uns)) ... ausschlafen
about.this_once: ["[nur] (diese [eine] mal|diesmal)", nur einmal, ausnahmsweise]
about.for_good: [für immer, dauerhaft, endgültig]
unskip: [reaktiviere, reaktivieren, wiederherstellen, stell ... her]
restart: [neustart, neu starte, starte ... neu, setz ... zurück, zurück setz]
left wh.how_long: [wie lange noch, restzeit]
left: [übrig, verbleibend, verbleibende, verbleibt, verbleiben, restzeit, bleibt, bleiben]
left~: [fertig, abgelaufen, vorbei, endet, läuft, um]
named: [namens, mit dem namen, genannt, nenn (ihn|es)]

# Whom a message or an alarm is for
kin about.children: [kinder, kindern, jungs, mädchen, mädels, zwillinge, zwillingen, kids]
kin.named: [mama, mami, mutti, mutter, papa, papi, vati, vater, oma, omi, opa, opi, mein (frau|mann), bruder, schwester]
kin about.everybody: [familie, ganze familie, erwachsenen, eltern]
