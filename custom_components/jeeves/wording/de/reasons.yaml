# Each is a main clause, which stands alone or after a colon.
lights_on: "Das Licht ({room}) ist an: {because}."
lights_off: "Das Licht ({room}) ist aus: {because}."
logbook: "hat das Licht ({room}) eingestellt: {because}"
logbook_off: "hat das Licht ({room}) ausgeschaltet: {because}"
offered_watch_only: "{room} (nur beobachten, da {name} dort das Licht steuert)"

# Occupancy
nobody_seen: seit dem letzten Start von Jeeves wurde dort niemand bemerkt
sensed: ein Sensor erkennt jemanden
kept: der Raum ist auf dauerhaft belegt gestellt
emptied:
  one: dort hat sich eine Minute lang nichts bewegt
  other: "dort hat sich {count} Minuten lang nichts bewegt"
emptied_left:
  one: jemand ist gegangen, und dort hat sich eine Minute lang nichts bewegt
  other: "jemand ist gegangen, und dort hat sich {count} Minuten lang nichts bewegt"
held_last:
  one: anderswo hat sich nichts bewegt, daher gilt der Raum eine Minute lang als belegt
  other: "anderswo hat sich nichts bewegt, daher gilt der Raum {count} Minuten lang als belegt"
held_handed: &company
  one: die Bewegung anderswo kann von jemand anderem stammen, daher gilt der Raum eine Minute lang als belegt
  other: "die Bewegung anderswo kann von jemand anderem stammen, daher gilt der Raum {count} Minuten lang als belegt"
held_later: *company
held_left:
  one: anscheinend ist jemand gegangen, daher gilt der Raum nur eine Minute lang als belegt
  other: "anscheinend ist jemand gegangen, daher gilt der Raum nur {count} Minuten lang als belegt"
held_shortest:
  one: der Raum soll mindestens eine Minute lang als belegt gelten
  other: "der Raum soll mindestens {count} Minuten lang als belegt gelten"
held_longest:
  one: der Raum soll höchstens eine Minute lang als belegt gelten
  other: "der Raum soll höchstens {count} Minuten lang als belegt gelten"
held_away: alle sind außer Haus, daher gilt der Raum nur kurz als belegt
held_touched: dort hat gerade jemand gesprochen oder einen Schalter benutzt
held_media: dort wird etwas abgespielt
held_person_nearby: die Raumortung sieht dort jemanden
held_door_shut: nach dem Schließen der Tür gab es noch Bewegung
held_sign_lapsed: der Raum wurde eben noch benutzt
held_bedtime: dort schläft vielleicht gerade jemand ein
held_asleep: dort schläft jemand

# Lighting
too_dark: "jemand ist dort, und das Tageslicht lag mit {lux} Lux unter dem Ziel von {target}"
enough_daylight: "das Tageslicht reichte mit {lux} Lux für das Ziel von {target}"
was_lit: jemand ist dort, und das Licht war schon an
after_dusk: jemand ist nach Einbruch der Dämmerung dort
before_dusk: es dämmert noch nicht
night_glow: jemand kam nachts herein, und dafür gibt es schwaches Licht
film: dort wird etwas angeschaut
joined: "im offen angrenzenden Raum {name} ist jemand"
next_door: nebenan bewegt sich jemand
door_opened: die Tür wurde benutzt
way_ahead: jemand ist nachts auf und vielleicht auf dem Weg dorthin
away_lights: alle sind außer Haus, und der Abend wird wie üblich beleuchtet
away: alle sind außer Haus, daher gilt die Bewegung als Haustier oder Saugroboter
put_dark: das Licht wurde zum Schlafengehen ausgemacht
warning: der Raum scheint leer, und das Licht ist vor dem Ausschalten zur Warnung gedimmt
warning_asleep: im Raum ist es still geworden, und das Licht ist vor dem Ausschalten zur Warnung gedimmt
warning_undipped: dort hat sich nichts bewegt, und das Licht geht gleich aus
empty: der Raum ist leer
unsensed: kein Sensor hat dort jemanden erkannt
asleep: dort schläft jemand
off_only: Jeeves schaltet in diesem Raum nur aus, nie ein
off_on_leaving: jemand hat das Licht beim Hinausgehen ausgeschaltet
no_answer: die Lampen antworten nicht, vielleicht ist der Wandschalter aus
no_lamps: der Raum hat keine Lampen
lamps_unavailable: keine der Lampen ist erreichbar
paused: Jeeves ist pausiert
watch_only: die Lichtautomatik ist für diesen Raum aus, daher beobachtet Jeeves nur
driven_by: "{name} steuert das Licht, daher beobachtet Jeeves nur"
override: "Jeeves soll das Licht bis {time} in Ruhe lassen"
person_on: "jemand hat das Licht um {time} eingestellt"
person_off: "jemand hat das Licht um {time} ausgeschaltet"
other_on: "etwas anderes als Jeeves hat das Licht um {time} eingestellt"
other_off: "etwas anderes als Jeeves hat das Licht um {time} ausgeschaltet"
off_for_the_night: "das Licht wurde um {time} ausgeschaltet, und das gilt bis zum Morgen"
restored: das Licht wurde auf seine letzte Helligkeit zurückgestellt
