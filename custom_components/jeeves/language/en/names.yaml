# Words in the names of areas and devices, without accents, and with `_` for a space. Each is a
# regular expression for a whole word, in which `*` stands for the rest of a compound.
# Every language's words count in every home, as names are often mixed.

# Types of room. The first that fits counts: a "bedroom hall" is a hall.
other_room: >-
  sun_?room conservatory closet cupboard wardrobe dressing pantry utility laundry boiler server storage
hall: >-
  hall halls hallway corridor* landing stair* entry entryway entrance foyer vestibule passage* lobby mud_?room
bathroom: 'bath bathroom* toilet* wc loo restroom washroom shower en_?suite powder cloakroom lavatory'
outdoor: >-
  outdoors? outside exterior garden *yard patio porch deck terrace balcony driveway drive veranda* carport
nursery: 'nursery baby* cot crib'
bedroom: 'bed bedroom* master (?:guest|spare|kid|child|boy|girl|twin)*_?(?:s_)?(?:room|suite) dorm*'
kitchen: 'kitchen* scullery'
office: 'office study studio library workroom'
living: 'living* lounge sitting family den snug tv media cinema theat(?:er|re) dining play_?room games?'
garage: 'garage* workshop shed'

# A "garden room" is not outdoors.
indoors: 'room office studio study shed workshop bedroom suite flat gym'

# Meals are eaten here.
dining: 'dining'

# "Mia's Room" is a bedroom, and so is a person's name with only these words beside it.
somebodys_room: '*_s(?:_room)?$'
just_a_room: 's room'

# Doors
outside_door: >-
  front back rear side main entry entrance outside outer exterior external patio garden terrace balcony porch street
  garage
door: 'door'
no_room_door: 'cabinet cupboard wardrobe drawer safe mailbox letterbox car cat pet windows?'

# Devices that are no members of a room
appliance: 'fridge refrigerator freezer oven microwave dishwasher washer washing dryer printer'
doorbell: 'doorbell door_bell ding'
person: 'person* people human*'
setting: 'enabled? armed detection_mode'
sensor: '*sensor presence radar mmwave'
indicator: 'leds? rgb status indicator backlight display ring'

# Roles of lamps
night_lamp: 'night_?(?:light|lamp)s?'
accent_lamp: >-
  accent ambient ambi(?:ence|ance|light) mood bias back_?light* fairy festoon lava christmas decor*

# What is guarded. These are matched against one word at a time.
way_in: 'doors? gates? garagedoor maglock doorlock opener unlock unlatch disarm buzzer'

# It may open when its power is cut, so switching it off is guarded too.
lock: '(mag|door)?lock magnet strike latch (dead)?bolt'

# A garage's relay is a way in, though its heater is not.
a_garage: 'garage'
relay: 'relay switch button trigger motor remote control controller pulse open left right main \d+'

# It is only next to a door.
beside: >-
  lights? lamps? led blinds? curtains? shades? camera chime bell sensor alerts? notifications? heater

# A script or a scene that is named so shuts a door.
shutting: 'close shut lock secure'
