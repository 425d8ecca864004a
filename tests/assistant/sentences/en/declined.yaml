# Model-labelled. None of these may send a command. commands.yaml explains the fields.
no requests:
  - say:
      - I turned on the reading lamp
      - Priya locked the back door
      - the curtains close automatically
      - should I open the curtains
      - how do I start the vacuum
      - leave the hall light on
      - stop turning off the lights
      - play it cool
      - cool
      - cut it out
      - the end
      - close enough
      - vacuum cleaner
      - time to go home
      - can I have some water
      - the vacuum
      - I need the vacuum
      - I'm out of here
      - check if the lemons are off
      - is it too dark in here
      - the worktop strip's red
      - turn on the coffee machine for 0 minutes
cannot be done as said:
  - {say: [close the blinds when the owls hoot, lock the back door whenever Robin sneezes], says: [changed nothing]}
  - {say: [set the desk lamp to 250 percent, set the thermostat to 70], says: [has to be between]}
  - {say: [make the garage light red, turn off movie night, close the front door], says: [can't do that]}
  - say: [open the back blinds, turn on the back light, stop the fan on the right]
  - say: [turn on the attic light, turn off the hall light and the jacuzzi]
unclear:
  - {say: [turn up the air conditioning], asks: true}
  - say: [set up the TV, get off the awning]
  - {say: [turn on the bedside lamp, turn on the fan, add nails to the list], says: [Which], asks: true}
  - {say: [turn off the lights], room: null, says: [which room], asks: true}
needs a yes:
  - {say: [unlock the front door, open the front door], says: [unlock the Front Door], asks: true}
  - {say: [open the garage, raise the garage door, set the garage door to 30 percent], asks: true}
  - {say: [activate welcome, run let the cleaner in], asks: true}
  - {say: [disarm the alarm], given: {alarm_control_panel.house: {alarm_state: armed_away}}, asks: true}
remarks that may qualify a command:
  - say:
      - "Priya keeps saying, open the curtains"
      - "Open the curtains, I'm only joking"
      - "I'm leaving at nine, turn off the hall light"
      - "I'm going to the office, turn off the lights"
      - "Turn off all the lights, the hall is staying on"
      - "The iron is on, turn it off"
      - Turn on the light for the shed
      - Turn off the hall light in a while
      - "Open the curtains, actually no"
      - no lights on
      - "Should the garage door be open, turn off the hall light"
      - "Turn off the hall light, but not yet"
      - "I was going to say, turn off the hall light"
      - "Priya is on her way, turn off the hall light then"
      - Turn off the hall light so long as it is daytime
      - "The hall light doesn't need to be on?"
      - Turn off the other lights
questions with two parts:
  - say: ["Is the coffee machine plugged in and running?", "is the garage door shut and the hall light off"]
a delay promises nothing that wasn't understood:
  - {say: [Polish the silver in ten minutes], says: ["can't"]}
a statement is no question:
  - say:
      - I have a job interview on Friday and I'm nervous
      - The party next door went on until three
      - I left my umbrella on the bus
      - I'm sick of doing chores
      - We were caught in the rain
    says: [I see]
  - {say: ["Where is my hat?"], says: [don't know]}
  - {say: [I'd like to hear my calendar for tomorrow, "I have a meeting tomorrow, don't I?"], says: [Optician]}
