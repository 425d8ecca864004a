job.timer: [timer, timers, kookwekker, eierwekker, aftelling]
unit: [seconden, minuten, minuut, uur]
job.alarm: [wekker, wekkers, alarm, alarmen, alarms, wektijd, wekalarm, ochtendalarm]
job.alarm wh.which: [(welke|hoeveel) (wekkers|alarmen|alarms)]
job.alarm create:
  - (wek (me|ons)|maak (me|ons) wakker|(me|ons) wekken|wakker maken|wakker (worden|zijn)|gewekt worden|waarschuw me|meld me)
  - maak (me|ons) ... wakker
  - (me|ons) ... wekken
  - ik (moet|wil) ... (opstaan|op)
job.reminder: [herinnering, herinneringen, reminder, reminders, geheugensteuntje, herinnerd]
job.action: [(geplande|uitgestelde) (actie|acties|opdracht|opdrachten)]
job about.any_job: ["(heb je|heeft u) [allemaal] (gepland|ingepland)", ga je (straks|later) doen]
cancel all job about.any_job: [annuleer (alles|ze allemaal)]
cancel~: [(hoeft|hoeven) niet meer]
rings: [afgaat, afgaan, af gaat, gaat ... af, overgaat]
create~: [herhalende, terugkerende]
create: [nieuw, nieuwe, nog een, aanmaken, maak ... aan, toevoegen, voeg ... toe, plan, plannen, creëer]
cancel:
  [annuleer, annuleren, verwijder, verwijderen, wis, wissen, schrap, schrappen, weghalen, (haal|gooi|doe) ... weg, vergeet, cancel,
   afzeggen]
extend: [verleng, verlengen, erbij, bij, langer, extra, voeg ... toe]
shorten about.sooner: [verkort, verkorten, korter, eraf, haal ... af]
move: [verzet, verzetten, verplaats, verplaatsen, verschuif, verschuiven, verander, wijzig, uitstellen, stel ... uit]
move about.sooner: [vervroeg, vervroegen]
snooze: [snooze, snoozen, sluimer, sluimeren]
left: [resterend, resterende, te gaan, resteert]
left~: [over, nog, klaar, afgelopen, voorbij]
left wh.how_long: [resterende tijd]
named: [genaamd, met de naam, die heet, noem m]
job.alarm wh.when: [hoe laat (moet ik (op|opstaan)|word ik gewekt|wek je me|maak je me wakker)]
job.alarm about.lamps: [lichtwekker, wake up light]
job.alarm about.music: [wekkerradio, (radio|muziek) wekker]
about.lamps: ["met [een] zonsopgang", (langzaam|rustig) met licht]
about.music: ["met [wat|de|mijn] (muziek|radio)"]
rising~: [langzaam, geleidelijk, rustig]
job.timer about.stopwatch: [stopwatch, chronometer]
awake: ["<we> (ben|zijn) [al] (wakker|op|uit bed)", ik heb (het|je) gehoord, (stop|hou op) met (piepen|rinkelen)]
cancel about.this_once: [overslaan, sla ... over]
cancel job.alarm about.this_once:
  - (wek (me|ons) ... niet|maak (me|ons) niet wakker|geen wekker)
  - (laat (me|ons)|<we> (wil|willen|ga|gaan)) ... uitslapen
about.this_once: ["[alleen] [voor] (deze|1) keer", eenmalig]
about.for_good: [voorgoed, definitief, permanent, voor altijd]
unskip: [herstel, herstellen, heractiveer]
restart: [herstart, herstarten, reset, resetten, start ... opnieuw]
snooze job.reminder: ["herinner me [er] (straks|later) [nog eens|opnieuw] [aan]"]

# Whom a message or an alarm is for
kin about.children: [kinderen, kids, jongens, meisjes, meiden, tweeling, kleintjes]
kin.named: [mama, mam, moeder, moeke, papa, pap, vader, vake, oma, opa, bomma, bompa, vrouw, man, broer, zus]
kin about.everybody: [gezin, familie, huisgenoten, ouders, volwassenen]
