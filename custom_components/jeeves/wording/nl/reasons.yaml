# en/ explains this folder's files. A reason also stands alone, so a colon leads it in, and not "omdat".
lights_on: "Het licht in {room} is aan: {because}."
lights_off: "Het licht in {room} is uit: {because}."
logbook: "heeft het licht in {room} ingesteld: {because}"
logbook_off: "heeft het licht in {room} uitgedaan: {because}"
offered_watch_only: "{room} (alleen meekijken, want {name} regelt daar het licht)"

# Occupancy
nobody_seen: er is daar niemand gezien sinds Jeeves voor het laatst is gestart
sensed: een sensor ziet iemand
kept: de kamer is ingesteld om bezet te blijven
emptied:
  one: er bewoog daar een minuut lang niets
  other: "er bewoog daar {count} minuten lang niets"
emptied_left:
  one: er is iemand weggegaan, en daarna bewoog er een minuut lang niets
  other: "er is iemand weggegaan, en daarna bewoog er {count} minuten lang niets"
held_last:
  one: er bewoog nergens anders iets, dus de kamer blijft een minuut bezet
  other: "er bewoog nergens anders iets, dus de kamer blijft {count} minuten bezet"
held_handed: &company
  one: de beweging elders kan van iemand anders zijn, dus de kamer blijft een minuut bezet
  other: "de beweging elders kan van iemand anders zijn, dus de kamer blijft {count} minuten bezet"
held_later: *company
held_left:
  one: er lijkt iemand te zijn weggegaan, dus de kamer blijft een minuut bezet
  other: "er lijkt iemand te zijn weggegaan, dus de kamer blijft {count} minuten bezet"
held_shortest:
  one: de kamer is ingesteld om minstens een minuut bezet te blijven
  other: "de kamer is ingesteld om minstens {count} minuten bezet te blijven"
held_longest:
  one: de kamer is ingesteld om hoogstens een minuut bezet te blijven
  other: "de kamer is ingesteld om hoogstens {count} minuten bezet te blijven"
held_away: iedereen is weg, dus de kamer blijft maar kort bezet
held_touched: iemand heeft daar net gesproken of een schakelaar gebruikt
held_media: er wordt daar iets afgespeeld
held_person_nearby: volgens een kamersensor is daar iemand
held_door_shut: er was beweging nadat de deur dichtging
held_sign_lapsed: de kamer was zojuist nog in gebruik
held_bedtime: misschien valt daar iemand in slaap
held_asleep: er slaapt daar iemand

# Lighting
too_dark: "er is iemand en het daglicht was {lux} lux, minder dan {target}"
enough_daylight: "het daglicht was {lux} lux, genoeg voor een streefwaarde van {target}"
was_lit: er is iemand en het licht was al aan
after_dusk: er is iemand en de schemering is ingevallen
before_dusk: het schemert nog niet
night_glow: er kwam 's nachts iemand binnen, en dan brandt het zacht
film: er wordt daar naar iets gekeken
joined: "er is iemand in {name}, dat er open mee verbonden is"
next_door: er beweegt iemand in de kamer ernaast
door_opened: de deur is gebruikt
way_ahead: er is 's nachts iemand op, die misschien daarheen loopt
away_lights: iedereen is weg, en het licht brandt zoals op een gewone avond
away: iedereen is weg, dus de beweging is vast van een huisdier of een stofzuiger
put_dark: het is uitgedaan omdat iemand ging slapen
warning: de kamer lijkt leeg, en het licht dimt als waarschuwing voor het uitgaat
warning_asleep: het is stil geworden, en het licht dimt als waarschuwing voor het uitgaat
warning_undipped: er bewoog daar niets, en het licht gaat zo uit
empty: de kamer is leeg
unsensed: geen enkele sensor heeft daar iemand gezien
asleep: er slaapt daar iemand
off_only: Jeeves doet het licht in deze kamer alleen uit, nooit aan
off_on_leaving: iemand heeft het bij het weggaan uitgedaan
no_answer: de lampen reageerden niet, dus de wandschakelaar staat misschien uit
no_lamps: de kamer heeft geen lampen
lamps_unavailable: geen van de lampen is beschikbaar
paused: Jeeves is gepauzeerd
watch_only: automatisch licht staat uit voor deze kamer, dus Jeeves kijkt alleen mee
driven_by: "{name} regelt het licht, dus Jeeves kijkt alleen mee"
override: "Jeeves moet er tot {time} van afblijven"
person_on: "iemand heeft het om {time} ingesteld"
person_off: "iemand heeft het om {time} uitgedaan"
other_on: "iets anders dan Jeeves heeft het om {time} ingesteld"
other_off: "iets anders dan Jeeves heeft het om {time} uitgedaan"
off_for_the_night: "het is om {time} uitgedaan, en dat geldt tot de ochtend"
restored: het is teruggezet op de laatste stand
