# What people call each kind of device, in the singular.
#   any:    words for every device of the kind
#   some:   words that prefer the devices which carry them in their name or class.
#           One that is under both is any device of the kind where none at hand carries it.
#   classes: the device classes that a word under `some` stands for, if it isn't one's own name
#   in_names: words that only mark a device as one, and are not said for it
#   plural: words that mean several although they have no plural ending
light:
  any: [light, lighting, illumination, light fixture]
  some: [lamp, bulb, light bulb, spotlight, chandelier, sconce, downlight, led, light strip, big light, main light]
  plural: [lighting, illumination]
switch:
  any: [switch]
  some: [plug, socket, outlet, plug socket, power point, relay]
fan:
  any: [fan]
  some: [extractor, ventilator, ventilation, exhaust, purifier, air purifier]
blind:
  any: [cover, window covering, window blind, window shade, window curtain]
  some: [blind, curtain, shade, shutter, drape, awning, roller blind, roller shutter]
garage:
  any: [garage door, garage door opener, garage opener, garage]
gate:
  any: [gate]
door:
  any: [door]
window:
  any: [window, skylight]
lock:
  any: [lock, door lock, smart lock]
  some: [deadbolt]
valve:
  any: [valve]
  some: [water, tap, faucet, stopcock, spigot]
sprinkler:
  any: [watering, watering system]
  some: [sprinkler, irrigation]
thermostat:
  any: [thermostat, climate, climate control, hvac]
heating:
  any: [heating, heat, central heating]
  some: [heater, radiator, furnace, boiler, heat pump]
cooling:
  any: [ac, a c, air conditioning, air conditioner, aircon, air con, air, cooling]
water_heater:
  any: [water heater, hot water]
humidifier:
  any: [humidifier]
dehumidifier:
  any: [dehumidifier]
player:
  any: [media player, player, media]
speaker:
  any: [speaker, stereo, sound system, hifi, hi fi]
  some: [soundbar, receiver, amplifier]
music:
  any: [music, song, track, tune, podcast, radio, playlist, album, audiobook, audio, racket]
video:
  any: [movie, film, show, programme, episode, video]
tv:
  any: [tv, television, telly, t v]
vacuum:
  any: [vacuum, vacuum cleaner, robot vacuum, robot vacuum cleaner, robot, hoover, roomba, robovac, cleaner, robot cleaner, robotic vacuum, vac]
  some: [mop, robot mop]
mower:
  any: [mower, lawn mower, lawnmower, robot mower]
coffee:
  any: [coffee, coffee machine, coffee maker, coffeemaker, coffee pot, espresso machine]
button:
  any: [button]
# A sensor in one of these says nothing of the room's air.
appliance:
  in_names: [fridge, refrigerator, freezer, oven, boiler, relay, plug, cpu, chip, tank, aquarium, grill, probe, pool, spa, soil, dishwasher, dryer, printer]
scene:
  any: [scene]
script:
  any: [script, routine]
alarm_panel:
  any: [alarm, security system, alarm system, security alarm, burglar alarm, house alarm, security]
motion:
  any: [motion, movement, motion sensor, motion detector]
leak:
  any: [leak, water leak, flood]
smoke:
  any: [smoke, smoke alarm, smoke detector, fire alarm]
everything:
  any: [everything, device, appliance]
  plural: [everything]
