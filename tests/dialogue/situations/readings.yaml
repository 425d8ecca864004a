# Model-labelled. test_situations.py explains the fields. It is Wednesday 4 March 2026, at 6 pm.
the highest and the lowest:
  - ["Which room is the warmest?", {add: {sensor.kitchen: {name: Kitchen Temperature, area: Kitchen, device_class: temperature, native_value: 25, native_unit_of_measurement: °C}}, has: [Kitchen, "25"], lacks: Bedroom}]
  - ["Which room is the coldest?", {has: [Bedroom, "17"], lacks: Office}]
  - ["Which battery is the lowest?", {has: Front Door Battery, lacks: Car}]
counts, and what is not so:
  - ["How many lights are there?", {has: "11"}]
  - ["Which doors are not locked?", {has: Back Door, lacks: Front Door}]
  - ["How many lights are off?", {has: "8"}]
  - ["Are the kitchen lights off?", {has: "Yes,"}]
  - ["Are any of the kitchen lights on?", {has: "No,"}]
  - ["Which lights are on in the garage?", {has: None}]
more than on or off:
  - ["What colour is the floor lamp?", {has: warm white}]
  - ["Is the kitchen speaker muted?", {has: "No,"}]
  - ["Is the kitchen speaker muted?", {given: {media_player.kitchen: {is_volume_muted: true}}, has: "Yes,"}]
  - ["Is the thermostat heating?", {has: "Yes,"}]
  - ["Is the thermostat heating?", {given: {climate.thermostat: {hvac_action: idle}}, has: "No,"}]
  - ["Is the back door unlocked?", {has: "Yes,"}]
a thermostat that heats is not air conditioning that is on:
  - ["Is the air conditioning on?", {given: {climate.office: {hvac_modes: ["off", cool, heat], hvac_mode: heat}}, has: "No,"}]
a device that is unavailable gets no yes or no:
  - ["Is the back door locked?", {given: {lock.back: {available: false}}, has: unavailable, lacks: ["Yes,", "No,"]}]
  - ["If the bedroom temperature is below 18, turn on the hall light", {given: {sensor.bedroom: {native_value: null}}, has: changed nothing}]
the past, without a recorder:
  - ["What was the bedroom temperature today?", {has: 17 degrees}]
  - ["When was the front door last unlocked?", {has: [no record, locked now]}]
  - ["When was the bedside lamp last on?", {has: Bedside Lamp}]
  - ["When was the sauna light last on?", {has: "don't know a sauna light"}]
  - ["Why is the sauna light on?", {has: "don't know a sauna light"}]
the types of context are switched off:
  - ["Is the back door locked?", {options: {context: []}, has: switched off}]
  - ["When was the back door last locked?", {has: switched off}]
  - [Set the lights how I like them, {has: switched off}]
