light:
  any: [licht, verlichting, belichting, lamp]
  some: [spot, spotje, peertje, kroonluchter, luster, led, ledstrip, lichtstrip, grote licht]
  in_names: [light]
  plural: [verlichting, belichting]
switch:
  any: [schakelaar]
  some: [stekker, stopcontact, contactdoos, stekkerdoos, tussenstekker, plug, relais]
fan:
  any: [ventilator, fan]
  some: [ventilatie, afzuiging, afzuiger, afzuigkap, dampkap, luchtreiniger]
blind:
  any: [raambekleding, raamdecoratie, zonwering]
  some: [gordijn, rolgordijn, rolluik, luik, jaloezie, luxaflex, zonnescherm, screen, luifel, markies, zonnetent, store]
garage:
  any: [garagedeur, garagepoort, garage deur, garage poort, garage]
gate:
  any: [poort, hek, tuinhek]
door:
  any: [deur]
window:
  any: [raam, venster, dakraam]
lock:
  any: [slot, deurslot]
  some: [grendel]
valve:
  any: [klep, afsluiter, ventiel]
  some: [water, kraan, hoofdkraan]
sprinkler:
  any: [beregening, bewatering, besproeiing]
  some: [sproeier, tuinsproeier, irrigatie]
  in_names: [sprinkler]
thermostat:
  any: [thermostaat, klimaatregeling]
heating:
  any: [verwarming, cv, centrale verwarming, chauffage]
  some: [kachel, radiator, ketel, warmtepomp, vloerverwarming]
cooling:
  any: [airco, airconditioning, airconditioner, koeling]
water_heater:
  any: [boiler, warm water, warme water, geiser]
humidifier:
  any: [luchtbevochtiger, bevochtiger]
dehumidifier:
  any: [luchtontvochtiger, ontvochtiger]
player:
  any: [mediaspeler, speler, media]
speaker:
  any: [speaker, luidspreker, box, boxen, stereo, geluidsinstallatie]
  some: [soundbar, receiver, versterker]
music:
  any: [muziek, nummer, liedje, lied, track, podcast, radio, afspeellijst, playlist, album, luisterboek]
video:
  any: [film, serie, programma, aflevering, video, filmpje]
tv:
  any: [tv, televisie, teevee, t v]
vacuum:
  any: [stofzuiger, robotstofzuiger, robot stofzuiger, stofzuigrobot, robot, roomba]
  some: [dweilrobot]
mower:
  any: [maaier, grasmaaier, robotmaaier, maairobot, grasmachine]
coffee:
  any: [koffie, koffiezetapparaat, koffieapparaat, koffiemachine, koffiezetter, koffiezet, espressomachine]
  in_names: [coffee]
button:
  any: [knop]
appliance:
  in_names: [koelkast, frigo, vriezer, diepvries, oven, ketel, boiler, relais, stekker, cpu, aquarium, vaatwasser, droger, printer]
scene:
  any: [scène]
script:
  any: [script, routine]
alarm_panel:
  any: [alarm, alarmsysteem, alarminstallatie, inbraakalarm, huisalarm, beveiliging]
motion:
  any: [beweging, bewegingssensor, bewegingsmelder]
leak:
  any: [lek, lekkage, waterlek, wateroverlast]
smoke:
  any: [rook, rookmelder, brandalarm, rookalarm]
everything:
  any: [alles, apparaat, toestel, toestellen]
  plural: [alles]
