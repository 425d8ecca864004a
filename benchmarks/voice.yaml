# Model-written requests for benchmarks/voice.py, said in this order in the simulated house.
#   in: the satellite's room    first: an action that sets the scene
#   then: what states, or `entity/attribute`, have to be    reply: what the reply has to contain
- {in: kitchen, say: Turn on the lights., then: {light.kitchen_ceiling_light: "on"}}
- {in: kitchen, say: "Switch off the counter light, please.", first: {light.turn_on: light.counter_light}, then: {light.counter_light: "off"}}
- {in: living_room, say: Set the floor lamp to fifty percent., then: {light.floor_lamp/brightness: "12[78]"}}
- {in: living_room, say: "Can you put the hall light on?", then: {light.hall_light: "on"}}
- {in: living_room, say: It's too dark in here., first: {light.turn_off: light.living_room_ceiling_light}, then: {light.living_room_ceiling_light: "on"}}
- {in: bedroom, say: Close the blinds., then: {cover.bedroom_blinds: closed|closing}}
- {in: bedroom, say: Turn on the bedside lamp and the landing light., then: {light.bedside_lamp: "on", light.landing_light: "on"}}
- {in: kitchen, say: Turn off all the lights upstairs., first: {light.turn_on: light.desk_lamp}, then: {light.desk_lamp: "off"}}
- {in: kitchen, say: "What's the temperature in the bedroom?", reply: "18[.]6"}
- {in: kitchen, say: "Is the front door locked?", reply: "^yes|is locked"}
- {in: kitchen, say: "What time is it?", reply: "[0-9]"}
- {in: kitchen, say: Add bread to the shopping list., reply: "added bread"}
- {in: kitchen, say: Set a timer for ten minutes., then: {assist_satellite.kitchen_satellite/timers: 1}}
- {in: kitchen, say: "How long is left on the timer?", reply: "(9|10) minutes"}
- {in: kitchen, say: Cancel the timer., reply: cancel, then: {assist_satellite.kitchen_satellite/timers: 0}}
- {in: bedroom, say: Wake me up at half past six on weekdays., reply: "weekday at 6:30 am"}
- {in: bedroom, say: "What time is my alarm?", reply: "6:30"}
- {in: kitchen, say: Remind me to call the dentist tomorrow at nine., reply: "9 am.*dentist"}
- {in: kitchen, say: Announce that dinner is ready., then: {sensor.living_room_satellite_said: ".*dinner is ready.*"}}
- {in: kitchen, say: Tell the bedroom that the taxi is here., then: {sensor.bedroom_satellite_said: ".*taxi is here.*"}}
