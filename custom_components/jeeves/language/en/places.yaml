# Names that stand in for each other when the home has only one of them.
synonyms:
  - [living room, lounge, sitting room, front room, living area, family room, den]
  - [hall, hallway, corridor, entryway, entrance, entry, foyer]
  - [bathroom, bath, washroom, restroom, toilet, loo]
  - [toilet, loo, cloakroom, lavatory, wc, powder room, half bath]
  - [office, study, home office]
  - [garden, backyard, back yard, yard, back garden, out back]
  - [front yard, front garden, out front]
  - [master bedroom, main bedroom, primary bedroom, master suite, primary suite, our bedroom, bedroom]
  - [guest room, guest bedroom, spare room, spare bedroom]
  - [kids room, kids bedroom, children room]
  - [laundry, laundry room, utility room, utility]
  - [basement, cellar]
  - [attic, loft]
  - [terrace, patio, deck]
  - [dining room, dining area]
upper_floors: [upstairs, upper floor, top floor, upper level, up stairs]
ground_floor: [downstairs, ground floor, lower floor, main floor, main level, down stairs]
# A lower and an upper floor, for a home whose floors have no level. The first pair found counts.
storeys:
  - [ground floor, first floor]
  - [first floor, second floor]
  - [main floor, second floor]
outdoors: [outside, outdoors, outdoor, exterior]
indoors: [indoors, indoor, interior, inside]
# An area called Primary is also "the primary bedroom".
room_nouns: [room, bedroom, area]
# Parts of an area's name that don't pick it out alone.
vague: [room, area, floor, space, front, back, main, small, big, new, old, home, first, second]
