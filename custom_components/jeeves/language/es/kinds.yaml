# The same file in en/ explains the format.
light:
  any: [luz, iluminación, alumbrado, luminaria]
  some: [lámpara, lamparita, lamparilla, bombilla, bombillo, bombita, foco, ampolleta, plafón, aplique, flexo, velador, led, tira de luz, tira led]
  plural: [iluminación, alumbrado]
switch:
  any: [interruptor, apagador, conmutador]
  some: [enchufe, tomacorriente, toma de corriente, regleta, relé]
fan:
  any: [ventilador, abanico]
  some: [extractor, ventilación, campana, purificador, purificador de aire]
blind:
  any: [persiana, cortina]
  some: [persiana, cortina, estor, toldo, contraventana, postigo, visillo, veneciana]
garage:
  any: [puerta del garaje, puerta de garaje, portón del garaje, puerta de la cochera, garaje, cochera]
gate:
  any: [portón, cancela, verja, reja, tranquera]
door:
  any: [puerta]
window:
  any: [ventana, ventanal, claraboya, tragaluz]
lock:
  any: [cerradura, chapa]
  some: [cerrojo, pestillo]
valve:
  any: [válvula, llave]
  some: [agua, grifo, canilla, llave de paso, llave del agua]
sprinkler:
  any: [riego, sistema de riego]
  some: [aspersor, regador]
thermostat:
  any: [termostato, climatización, climatizador]
heating:
  any: [calefacción]
  some: [calefactor, radiador, estufa, caldera, bomba de calor]
cooling:
  any: [aire acondicionado, aire, clima, refrigeración, minisplit]
water_heater:
  any: [calentador de agua, calentador, agua caliente, termo, termotanque, calefón, bóiler]
humidifier:
  any: [humidificador]
dehumidifier:
  any: [deshumidificador]
player:
  any: [reproductor, reproductor multimedia]
speaker:
  any: [altavoz, parlante, bocina, corneta, estéreo, equipo de música, equipo de sonido]
  some: [barra de sonido, receptor, amplificador]
music:
  any: [música, canción, tema, pista, rola, podcast, radio, playlist, álbum, disco, audiolibro]
video:
  any: [película, peli, serie, programa, episodio, capítulo, vídeo]
tv:
  any: [tele, televisión, televisor, tv]
vacuum:
  any: [aspiradora, aspirador, robot, robot aspirador, robot aspiradora, aspiradora robot, robot de limpieza, roomba]
  some: [mopa, trapeador]
mower:
  any: [cortacésped, cortadora de césped, podadora, robot cortacésped]
coffee:
  any: [café, cafetera, máquina de café]
button:
  any: [botón, pulsador]
appliance:
  in_names: [nevera, frigorífico, refrigerador, heladera, congelador, horno, caldera, relé, enchufe, cpu, acuario, sonda, lavavajillas, secadora, impresora]
scene:
  any: [escena]
script:
  any: [script, rutina]
alarm_panel:
  any: [alarma, sistema de alarma, sistema de seguridad, alarma de seguridad, alarma de casa, alarma de la casa]
motion:
  any: [movimiento, sensor de movimiento, detector de movimiento]
leak:
  any: [fuga, fuga de agua, escape de agua, inundación]
smoke:
  any: [humo, detector de humo, alarma de humo, alarma de incendio]
everything:
  any: [todo, dispositivo, aparato]
  plural: [todo]
