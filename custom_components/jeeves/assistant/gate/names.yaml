# Words in a device's name, in the commonest languages, without accents.
# Each is a regular expression for a whole word, in which `*` stands for the rest of a compound.

way_in: >-
  doors? gates? garagedoor maglock doorlock opener unlock unlatch disarm buzzer
  (garagen?|einfahrts?|hof|garten|schiebe|dreh|roll|eingangs|haus|wohnungs|keller|hinter)?(tor|tue?re?)(oe?ffner|antrieb|summer)?
  *deur(opener)? *poort hek
  porte portail portillon gache
  puerta porton cancela verja
  porta portone cancello basculante apriporta portao
  *dorr garageport brama furtka drzwi *ovi portti

# It may open when its power is cut, so switching it off is guarded too.
lock: >-
  (mag|door)?lock magnet strike latch (dead)?bolt
  *schloss *slot serrure ventouse cerradura serratura fechadura

# A garage's relay is a way in, though its heater is not.
garage: garage garaje garagem garaz autotalli
relay: >-
  relay switch button trigger motor remote control controller pulse open left right main \d+
  relais schalter taster impuls knop bouton rele interruptor

# It is only next to a door.
beside: >-
  lights? lamps? led blinds? curtains? shades? camera chime bell sensor alerts? notifications? heater
  *licht *lampe *leuchte *beleuchtung *rollo *rollladen *klingel *verlichting
  lumiere eclairage volet sonnette luz lampara persiana timbre luce

# A script or a scene that is named so shuts a door.
shutting: >-
  close shut lock secure schliessen zu sluit sluiten dicht fermer verrouiller cerrar chiudi
