# What each kind of device is, in any language.
#   is:       domains, or `domain.class`; `domain.none` is one with no class
#   by_name:  domains in which a device counts if its name says so
#   includes: other kinds, all of whose devices count
#   together: in a room, the singular means all of them
#   anywhere: the plural means the whole home's, not the room's
#   else_outdoor: if the home has none, the outdoor devices of this other kind
#   modes:    a thermostat counts only if it offers one of these
#   means:    what a general action comes to for this kind
light: {is: [light], by_name: [switch], together: true}
switch: {is: [switch, input_boolean]}
fan: {is: [fan], by_name: [switch]}
blind: {is: [cover.blind, cover.curtain, cover.shade, cover.shutter, cover.awning, cover.none], together: true}
garage: {is: [cover.garage, binary_sensor.garage_door], by_name: [cover]}
gate: {is: [cover.gate], by_name: [cover, lock, switch, binary_sensor]}
door:
  is: [lock, cover.door, cover.garage, binary_sensor.door, binary_sensor.garage_door]
  by_name: [cover, binary_sensor]
  anywhere: true
window: {is: [cover.window, binary_sensor.window], by_name: [cover, binary_sensor]}
opening: {is: [], includes: [door, window], anywhere: true}
lock: {is: [lock], anywhere: true, means: {on: lock, off: unlock}}
valve: {is: [valve]}
sprinkler: {is: [], by_name: [valve, switch], anywhere: true, else_outdoor: valve}
thermostat: {is: [climate]}
heating: {is: [climate], by_name: [switch], means: {on: heat, start: heat}, modes: [heat, heat_cool, auto]}
cooling: {is: [climate], by_name: [switch], means: {on: cool, start: cool}, modes: [cool, heat_cool, auto]}
water_heater: {is: [water_heater], by_name: [switch]}
humidifier: {is: [humidifier.humidifier, humidifier.none], by_name: [switch, fan]}
dehumidifier: {is: [humidifier.dehumidifier], by_name: [switch, fan, humidifier]}
player: {is: [media_player]}
speaker: {is: [media_player.speaker, media_player.receiver, media_player.none], by_name: [media_player, switch]}
music: {is: [media_player], means: {on: play, start: play}}
video: {is: [media_player], means: {on: play, start: play}}
noisy: {is: [media_player, vacuum, lawn_mower], together: true}
tv: {is: [media_player.tv], by_name: [media_player, switch, remote]}
vacuum: {is: [vacuum]}
mower: {is: [lawn_mower], by_name: [vacuum]}
coffee: {is: [], by_name: [switch]}
button: {is: [button, input_button]}
appliance: {is: [], by_name: [sensor]}
scene: {is: [scene]}
script: {is: [script]}
alarm_panel: {is: [alarm_control_panel]}
motion: {is: [binary_sensor.motion, binary_sensor.occupancy, binary_sensor.presence]}
leak: {is: [binary_sensor.moisture], anywhere: true}
smoke: {is: [binary_sensor.smoke], anywhere: true}
everything: {is: [light, fan, media_player, switch], together: true}
