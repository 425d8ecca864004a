# Model-labelled. test_situations.py explains the fields. It is Wednesday 4 March 2026, at 6 pm.
a thermostat keeps or remembers its mode:
  - [Turn on the thermostat, {moves: {climate.thermostat: heat}}]
  - [Turn on the office AC, {moves: {climate.office: cool}}]
  - [Turn on the thermostat, {given: {climate.thermostat: {hvac_mode: "off"}}, moves: {climate.thermostat: heat}}]
  - [Undo, {moves: {climate.thermostat: "off"}}]
a thermostat with no setting says so:
  - [Set the hall thermostat to 21, {given: {climate.thermostat: {can: TURN_ON TURN_OFF}}, has: "can't"}]
  - [Make the thermostat blue, {has: "can't"}]
humidifiers and fans:
  - [Turn on the humidifier, {moves: {humidifier.bedroom: "on"}}]
  - [Set the ceiling fan to speed 2, {given: {fan.ceiling: {speed_count: 4, percentage: 25}}, moves: {fan.ceiling: {percentage: 50}}}]
  - [Speed up the extractor, {given: {fan.extractor: {can: TURN_ON TURN_OFF}}, has: "can't"}]
a cover that only opens and closes:
  - [Open the curtains halfway, {given: {cover.curtains: {can: OPEN CLOSE}}, has: "can't"}]
  - [Set the curtains to 100 percent, {moves: {cover.curtains: open}}]
  - [Stop the curtains, {has: "can't"}]
  - [Toggle the curtains, {moves: {cover.curtains: closed}}]
  - [Tilt the curtains to 30 percent, {has: "can't"}]
a cover that only takes a position:
  - [Close the blinds, {given: {cover.blinds: {can: SET_POSITION}}, moves: {cover.blinds: closed}}]
  - [Open the blinds, {moves: {cover.blinds: {current_position: 100}}}]
a cover that was part open goes back there:
  - [Close the blinds, {given: {cover.blinds: {current_cover_position: 40}}, moves: {cover.blinds: closed}}]
  - [Undo, {moves: {cover.blinds: {current_position: 40}}}]
lights:
  - [Set the desk lamp to 0 percent, {moves: {light.desk_lamp: "off"}}]
  - [Brighten the garage light, {moves: {light.garage: "on"}}]
  - [It's too bright in here, {room: Bathroom}]
  - [Make the floor lamp white, {moves: {light.floor_lamp: {color_temp_kelvin: 4000}}}]
  - [Set the floor lamp to 2700 kelvin, {moves: {light.floor_lamp: {color_temp_kelvin: 2700}}}]
  - [Set the floor lamp to 20000 kelvin, {has: has to be between}]
  - [Set the hall light to 2700 kelvin, {has: "can't"}]
muting:
  - [Turn the sound off on the kitchen speaker, {moves: {media_player.kitchen: {is_volume_muted: true}}}]
  - [Undo, {moves: {media_player.kitchen: {is_volume_muted: false}}}]
  - [Mute the kitchen speaker, {given: {media_player.kitchen: {can: VOLUME_SET}}, moves: {media_player.kitchen: {volume_level: 0}}}]
a player without a volume:
  - [Turn up the kitchen speaker, {given: {media_player.kitchen: {can: PLAY PAUSE}}, has: "can't"}]
  - [Set the kitchen speaker to 30 percent, {has: "can't"}]
slats that only take a position:
  - [Tilt the blinds shut, {moves: {cover.blinds: {current_tilt_position: 0}}}]
  - [Set the curtains all the way down, {given: {cover.curtains: {current_cover_position: 60}}, moves: {cover.curtains: closed}}]
a player is toggled, but has no colour:
  - [Toggle the TV, {moves: {media_player.tv: idle}}]
  - [Toggle the TV, {moves: {media_player.tv: "off"}}]
  - [Make the TV blue, {has: "can't"}]
turning the volume off leaves the player on:
  - [Turn off the volume on the kitchen speaker, {moves: {media_player.kitchen: {is_volume_muted: true}}}]
only what changed is said to have:
  - [Turn off the lights in the living room, {moves: {light.floor_lamp: "off", light.reading_lamp: "off"}, has: Floor Lamp, lacks: Reading}]
  - [Turn off the floor lamp, {moves: {light.floor_lamp: "off"}, has: is already off, lacks: Turned}]
  - [Lock the front door, {moves: {lock.front: locked}, has: is already locked}]
  - [Set the temperature to 21, {moves: {climate.thermostat: heat}, has: Set the}]
  - [Set the temperature to 21, {moves: {climate.thermostat: heat}, has: set that way already}]
a device that cannot report is never said to be so already:
  - [Turn off the patio light, {given: {light.patio: {assumed_state: true}}, moves: {light.patio: "off"}, has: Turned off}]
what the speaker is busy with is a while of no set length:
  - [Pause the music while we are out, {has: changed nothing}]
  - [Pause the music while we eat, {moves: {media_player.kitchen: paused}}]
  - [Turn on the kitchen light while I cook, {asks: true}]
  - [Twenty minutes, {moves: {light.kitchen: "on"}, has: 20 minutes}]
skip it is for the music, unless something was just put off:
  - [Skip it, {moves: {media_player.kitchen: playing}}]
  - [Turn off the hall light in ten minutes, {}]
  - [Skip it, {has: Cancelled}]
an order after a question is no second question:
  - ["Which lights are on?", {}]
  - [Turn off the office one, {moves: {light.desk_lamp: "off"}}]
