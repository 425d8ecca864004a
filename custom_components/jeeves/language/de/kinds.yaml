# en/kinds.yaml explains this file.
light:
  any: [licht, beleuchtung, lichtquelle, lampe, leuchte, leuchtmittel, belichtung, light]
  some: [birne, glühbirne, strahler, spot, kronleuchter, led, lichterkette, lichtleiste, lichtstreifen, led streifen, großes licht,
         große licht, hauptlicht, deckenfluter, lamp]
  plural: [beleuchtung]
switch:
  any: [schalter]
  classes: {steckdose: [outlet], stecker: [outlet]}
  some: [steckdose, stecker, zwischenstecker, steckerleiste, relais, plug, socket]
fan:
  any: [ventilator, lüfter]
  some: [lüftung, abzug, dunstabzug, dunstabzugshaube, abzugshaube, luftreiniger, gebläse]
blind:
  any: [beschattung, sonnenschutz]
  classes:
    {rollo: &rolling [shade, shutter, blind], rollladen: *rolling, jalousie: *rolling, vorhang: [curtain], gardine: [curtain], markise: [awning]}
  some: [rollo, rollladen, jalousie, vorhang, gardine, markise, raffstore, store, storen, plissee, fensterladen]
  plural: [rollläden, fensterläden]
garage:
  any: [garagentor, garagentür, garage]
gate:
  any: [tor]
  some: [hoftor, gartentor, einfahrtstor, pforte]
door:
  any: [tür]
window:
  any: [fenster]
  some: [oberlicht, dachluke]
lock:
  any: [schloss, türschloss]
  some: [riegel]
valve:
  any: [ventil]
  some: [wasser, hahn, wasserhahn, haupthahn]
sprinkler:
  any: [bewässerung, bewässerungsanlage, beregnung]
  some: [sprenger, rasensprenger, sprinkler, regner]
thermostat:
  any: [thermostat]
heating:
  any: [heizung, zentralheizung]
  some: [heizkörper, radiator, heizstrahler, heizlüfter, wärmepumpe, therme]
cooling:
  any: [klimaanlage, klima, klimagerät, kühlung]
water_heater:
  any: [warmwasser, boiler, warmwasserbereiter, warmwasserspeicher, durchlauferhitzer]
humidifier:
  any: [luftbefeuchter, befeuchter]
dehumidifier:
  any: [luftentfeuchter, entfeuchter]
player:
  any: [player, mediaplayer, media player]
speaker:
  any: [lautsprecher, box, boxen, stereoanlage, musikanlage]
  some: [soundbar, receiver, verstärker]
music:
  any: [musik, lied, song, titel, track, podcast, radio, playlist, album, hörbuch, hörspiel]
video:
  any: [film, serie, sendung, folge, video]
tv:
  any: [fernseher, tv, t v, fernsehen, fernsehgerät, glotze]
vacuum:
  any: [staubsauger, sauger, saugroboter, staubsaugerroboter, staubsaugroboter, roboter, roomba, putzroboter, roboterstaubsauger, robi,
        staubsauger roboter, saug roboter, roboter staubsauger, reinigungsroboter]
  some: [wischroboter]
mower:
  any: [rasenmäher, mäher, mähroboter, rasenroboter]
coffee:
  any: [kaffee, kaffeemaschine, kaffee maschine, kaffeevollautomat, kaffeeautomat, espressomaschine, siebträger]
button:
  any: [knopf, taste, taster]
appliance:
  in_names: [kühlschrank, gefrierschrank, gefriertruhe, tiefkühler, backofen, ofen, kessel, vorlauf, rücklauf, steckdose, cpu, tank, aquarium, grill,
             spülmaschine, geschirrspüler, trockner, drucker]
scene:
  any: [szene, lichtszene]
script:
  any: [skript, script, routine, ablauf]
alarm_panel:
  any: [alarmanlage, alarm, alarm anlage, hausalarm, sicherheitssystem, einbruchsalarm]
motion:
  any: [bewegung, bewegungsmelder, bewegungssensor, präsenzmelder]
leak:
  any: [leck, wasserleck, wasserschaden, wassermelder, überschwemmung]
smoke:
  any: [rauch, rauchmelder, feuermelder, feueralarm]
everything:
  any: [alles, gerät]
  plural: [alles]
