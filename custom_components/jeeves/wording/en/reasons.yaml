# Why a room is as it is. Each is a clause that can follow "because".
lights_on: "The {room} lights are on because {because}."
lights_off: "The {room} lights are off because {because}."
logbook: "set the {room} lights because {because}"
logbook_off: "switched the {room} lights off because {because}"
offered_watch_only: "{room} (watch-only, as {name} drives its lights)"

# Occupancy
nobody_seen: nobody has been seen there since Jeeves last started
sensed: a sensor sees somebody
kept: the room is set to stay occupied
emptied:
  one: nothing moved there for a minute
  other: "nothing moved there for {count} minutes"
emptied_left:
  one: somebody was seen leaving, and nothing moved there for a minute
  other: "somebody was seen leaving, and nothing moved there for {count} minutes"
held_last:
  one: nothing has moved anywhere else, so the room is held for a minute
  other: "nothing has moved anywhere else, so the room is held for {count} minutes"
held_handed: &company
  one: the movement elsewhere may be somebody else, so the room is held for a minute
  other: "the movement elsewhere may be somebody else, so the room is held for {count} minutes"
held_later: *company
held_left:
  one: somebody seems to have left, so the room is held for a minute
  other: "somebody seems to have left, so the room is held for {count} minutes"
held_shortest:
  one: the room is set to be held for at least a minute
  other: "the room is set to be held for at least {count} minutes"
held_longest:
  one: the room is set to be held for a minute at most
  other: "the room is set to be held for {count} minutes at most"
held_away: everybody is away, so the room is held only briefly
held_touched: somebody has just spoken or used a switch there
held_media: something is playing there
held_person_nearby: somebody's room sensor places them there
held_door_shut: there was movement after the door was shut
held_sign_lapsed: the room was in use a moment ago
held_bedtime: somebody may be falling asleep there
held_asleep: somebody is asleep there

# Lighting
too_dark: "somebody is there and the daylight was {lux} lux, short of {target}"
enough_daylight: "the daylight was {lux} lux, enough for a target of {target}"
was_lit: somebody is there and they were already lit
after_dusk: somebody is there after dusk
before_dusk: it is not yet dusk
night_glow: somebody came in at night, which gets a low glow
film: something is being watched there
joined: "somebody is in {name}, which is open to it"
next_door: somebody is moving next door
door_opened: its door was used
way_ahead: somebody is up at night, and may be on the way there
away_lights: everybody is away, and the evening is being lit as usual
away: everybody is away, so the movement is taken for a pet's or a vacuum's
put_dark: they were put out for somebody's bedtime
warning: the room seems empty, and they are dipped as a warning before going off
warning_asleep: the room has gone still, and they are dipped as a warning before going off
warning_undipped: nothing has moved there, and they are about to go off
empty: the room is empty
unsensed: no sensor has seen anybody there
asleep: somebody is asleep there
off_only: Jeeves only switches this room off, never on
off_on_leaving: somebody switched them off on the way out
no_answer: they didn't answer, so the wall switch may be off
no_lamps: the room has no lights
lamps_unavailable: none of them is available
paused: Jeeves is paused
watch_only: automatic lights are off for this room, so Jeeves only watches
driven_by: "{name} drives them, so Jeeves only watches"
override: "Jeeves was told to leave them alone until {time}"
person_on: "somebody set them at {time}"
person_off: "somebody switched them off at {time}"
other_on: "something other than Jeeves set them at {time}"
other_off: "something other than Jeeves switched them off at {time}"
off_for_the_night: "they were switched off at {time}, which lasts until morning"
restored: they were put back to the level that they last had
