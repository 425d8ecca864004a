# Model-labelled. Each sentence is said afresh, in the kitchen unless there is a `room`.
#   given: `_attr_` values to start from
#   does:  every entity that gets a command, with its state or attributes afterwards
#   says:  words in the reply
#   keeps: true if a timer, a reminder, a delayed action or a fact is added or removed
#   asks:  true if Jeeves waits for an answer
lights:
  - say: [Turn on the reading lamp, reading lamp on, hey jeeves could you switch the anglepoise on please, would you mind turning on the reading lamp, turn on the reeding lamp]
    does: {light.reading_lamp: "on"}
  - say: [Turn on the lights, It's too dark in here, let there be light]
    does: {light.kitchen: "on", light.worktop: "on"}
  - say: [Hall light out, kill the light in the hallway, I want the hall light off]
    does: {light.hall: "off"}
  - say: [Set the desk lamp to forty percent, desk lamp to 40, dim the office by 20 percent]
    does: {light.desk_lamp: {brightness: 102}}
  - say: [Turn the floor lamp all the way up, max out the floor lamp, turn the floor lamp fully on]
    does: {light.floor_lamp: {brightness: 255}}
  - {say: [Make the worktop strip blue, I'd like the worktop strip to be blue], does: {light.worktop: {rgb_color: [0, 0, 255]}}}
  - {say: [Make the floor lamp warmer], does: {light.floor_lamp: {color_temp_kelvin: 2200}}}
  - {say: [Turn on the bedside lamp], room: Guest Room, does: {light.guest_bedside: "on"}}
  - say: [Turn off the lights that are on]
    does: {light.hall: "off", light.floor_lamp: "off", light.desk_lamp: "off"}
  - say: [Turn on the lights upstairs except the bedside lamps]
    does: {light.desk_lamp: "on", light.bathroom: "on"}
switches and fans:
  - {say: [Start the coffee machine, make me a cup of coffee, brew some coffee please, power up the coffee machine], does: {switch.coffee: "on"}}
  - {say: [Turn on the Christmas tree lights, switch on the tree], does: {switch.tree: "on"}}
  - {say: [Speed up the ceiling fan, ceiling fan to 75%], does: {fan.ceiling: {percentage: 75}}}
  - {say: [Make the ceiling fan oscillate], does: {fan.ceiling: {oscillating: true}}}
  - {say: [Run the bathroom fan], does: {fan.extractor: "on"}}
covers and valves:
  - say: [Lower the blinds, close the blinds fully, close the blinds 100 percent, blinds all the way down]
    does: {cover.blinds: closed}
  - {say: [Open the curtains halfway], does: {cover.curtains: {current_position: 50}}}
  - {say: [close the blinds 30 percent, close the blinds to 70 percent], does: {cover.blinds: {current_position: 70}}}
  - {say: [Roll out the awning, extend the awning], does: {cover.awning: open}}
  - {say: [Turn on the sprinklers, open the sprinkler valve], does: {valve.sprinklers: open}}
  - {say: [Turn off the water], does: {valve.mains: closed}}
  - {say: [Shut the garage], given: {cover.garage: {current_cover_position: 100}}, does: {cover.garage: closed}}
security:
  - {say: [Lock the back door, make sure the back door is locked, set the back door to locked], does: {lock.back: locked}}
  - {say: [Lock up, lock everything, secure the house for the night], does: {lock.back: locked, lock.front: locked}}
  - {say: [Arm the alarm for night], does: {alarm_control_panel.house: armed_night}}
climate:
  - {say: [Turn off the heating, heating off], does: {climate.thermostat: "off"}}
  - {say: [Set the temperature to 21, turn the heating up a couple of degrees, raise the thermostat two degrees], does: {climate.thermostat: {temperature: 21}}}
  - {say: [I'm cold, turn the heating up], does: {climate.thermostat: {temperature: 20}}}
  - {say: [Turn on the air conditioning], does: {climate.office: cool}}
  - {say: [Set the humidifier to 55 percent], does: {humidifier.bedroom: {humidity: 55}}}
media:
  - {say: [Pause the music, pause, pause whatever's playing], does: {media_player.kitchen: paused}}
  - {say: [Skip this song], does: {media_player.kitchen: {media_track: 6}}}
  - {say: [Turn it down, it's too loud, volume 30], does: {media_player.kitchen: {volume_level: 0.3}}}
  - {say: [Switch the TV to HDMI 1], given: {media_player.tv: {state: idle}}, does: {media_player.tv: {source: HDMI 1}}}
robots:
  - {say: [Start the vacuum, vacuum the living room, have dusty clean the floors], does: {vacuum.dusty: cleaning}}
  - say: [Send Dusty home, tell the vacuum to go charge, send the vacuum back]
    given: {vacuum.dusty: {activity: cleaning}}
    does: {vacuum.dusty: returning}
  - {say: [Mow the lawn], does: {lawn_mower.mower: mowing}}
scenes and scripts:
  - say: [Movie night, activate the movie night scene]
    does: {scene.movie_night: {}, light.floor_lamp: "off", cover.curtains: closed}
  - {say: [Run the wake up script], does: {script.wake_up: {}, switch.coffee: "on"}}
several:
  - {say: [Turn off the hall light and lock the back door], does: {light.hall: "off", lock.back: locked}}
  - {say: ["If the office window is open, turn off the heating"], does: {climate.thermostat: "off"}}
  - {say: [turn off the heating if the office window is closed], says: [changed nothing]}
lists and calendars:
  - {say: [Add eggs and flour to the shopping list], does: {todo.shopping: {open: [Rice, Lemons, Eggs, Flour]}}}
  - {say: [Put post the parcel on my personal tasks, new task post the parcel], does: {todo.tasks: "2"}}
  - {say: [Take the rice off the shopping list, tick off rice], does: {todo.shopping: {open: [Lemons]}}}
  - {say: [We're out of butter], says: [add butter to the Shopping List], asks: true}
  - {say: [Add haircut to my calendar on Friday at 3 pm], does: {calendar.family: {}}, says: [Haircut on Friday at 3 pm]}
  - {say: [schedule lunch with Priya tomorrow at noon], does: {calendar.family: {}}, says: [Lunch with Priya]}
with a remark:
  - say:
      - "I'm on my way to the garage, put the light on"
      - "i am in the garage can you turn the light on"
      - Turn on the garage light because I dropped a screw
      - Turn on the garage light so I can find the pump
      - Turn on the garage light for the mechanic
      - "Lovely, turn on the garage light"
    does: {light.garage: "on"}
  - say: ["The hall light is still on, switch it off", "The hall light can go off now", "I'm done with the hall light"]
    does: {light.hall: "off"}
  - {say: ["Is anybody in the garage? Turn the light on in there"], does: {light.garage: "on"}}
with a slip:
  - say: ["Turn on the hall light, no wait, the garage light", "Turn on the bathroom light, I mean the garage"]
    does: {light.garage: "on"}
  - {say: ["Set the desk lamp to 90, sorry, 40 percent"], does: {light.desk_lamp: {brightness: 102}}}
in other words:
  - {say: [I'd like the curtains opened, Let some daylight into the living room], does: {cover.curtains: open}}
  - {say: [Turn on the overhead fan], does: {fan.ceiling: "on"}}
  - {say: [Fire the coffee maker up, Warm up the coffee machine], does: {switch.coffee: "on"}}
  - {say: [Shut the kitchen speaker down], does: {media_player.kitchen: "off"}}
  - {say: [Turn on the lights out back, Turn on the lights out in the garden], does: {light.patio: "on"}}
  - {say: [Dim the desk lamp by half, Knock 30 percent off the desk lamp], does: {light.desk_lamp: {brightness: 76}}}
  - {say: [Turn on the garage light until 7], does: {light.garage: "on"}, says: [1 hour], keeps: true}
  - say: [Shut the blinds and put the heating up to 22]
    does: {cover.blinds: closed, climate.thermostat: {temperature: 22}}
in another scale:
  - {say: [Set the thermostat to 70 degrees Fahrenheit, thermostat to 21 celsius], does: {climate.thermostat: {temperature: 21}}}
  - {say: [Raise the thermostat by 4 degrees Fahrenheit], does: {climate.thermostat: {temperature: 21}}}
  - {say: [Set the thermostat to 21 Fahrenheit], says: [between]}
  - {say: ["Is the bedroom above 60 degrees Fahrenheit?"], says: ["Yes"]}
slats:
  - {say: [Tilt the blinds to 30 percent], does: {cover.blinds: {current_tilt_position: 30, current_position: 100}}}
  - {say: [Tilt the blinds open, Open the slats in the bedroom], does: {cover.blinds: {current_tilt_position: 100}}}
  - {say: [Tilt the blinds shut], does: {cover.blinds: {current_tilt_position: 0, current_position: 100}}}
  - {say: [Tilt the blinds], asks: true}
a scene by its short name:
  - say: [Set the mood to movie night, Movie mode, "It's movie time!"]
    does: {light.floor_lamp: "off", cover.curtains: closed, scene.movie_night: {}}
  - say: ["It's dinner time", "Robin, turn off the hall light"]
a complaint keeps its room, and a person is an occasion:
  - {say: ["I can't see a thing in here"], room: Bathroom, does: {light.bathroom: "on"}}
  - {say: [Turn the patio light on for Priya], does: {light.patio: "on"}}
  - {say: [Set another one for 7:45], says: [alarm], keeps: true}
words that are said twice, or apart:
  - {say: ["Hall light off, hall light off!", Put the light in the hall out, Put the hall light out], does: {light.hall: "off"}}
  - say: [Put the cat out, "Let's play it by ear"]
an evening with children:
  - say: ["Turn the floor lamp off, it's story time", "Floor lamp off please, I'm starting dinner"]
    does: {light.floor_lamp: "off"}
  - {say: [Leave the hall light on at twenty percent], does: {light.hall: {brightness: 51}}}
  - {say: ["Bit quieter, I can't hear myself think"], does: {media_player.kitchen: {volume_level: 0.35}}}
  - {say: ["Take the rice off, we've got some"], does: {todo.shopping: "1"}}
  - {say: ["Will the kids need coats tomorrow?"], says: [sunny]}
  - {say: ["Ben takes size 13, remember that"], keeps: true}
  - {say: ["Night night, sleep tight"], says: [Good night]}
  - {say: [Ben can have half an hour of telly]}
