# Model-labelled. What Jeeves does when it is nearly sure. commands.yaml explains the fields.
a skipped word is asked about:
  - say: [Switch the wretched desk lamp off, Douse the desk lamp posthaste, "Desk lamp off, I've got my pencil"]
    says: [Shall I turn off the Desk Lamp]
    asks: true
a near miss is asked about:
  - {say: [Turn on the work top strip], does: {light.worktop: "on"}}
  - {say: [Turn on the patty oh light], says: [Shall I turn on the Patio Light], asks: true}
  - {say: [Turn off the whole light, Turn off the haul light], says: [Shall I turn off the Hall Light], asks: true}
  - {say: [Tim the floor lamp], says: [Shall I dim the Floor Lamp], asks: true}
  - {say: [Luck the back door], says: [Shall I lock the Back Door], asks: true}
a real word is no kind of device:
  - say: [Shut the garbage, Turn off the wafer, Open the curtails, Turn on the bathroom jacuzzi]
    given: {cover.garage: {current_cover_position: 100}}
what is missing is named:
  - {say: [Turn on the piano light], says: ["I don't know a piano light."]}
  - {say: [Turn off the icicle lights, Turn off all the icicle lights], says: ["I don't know any icicle lights."]}
  - {say: ["Is the oven light on?"], says: ["I don't know an oven light."]}
an indirect wish moves only what forgives:
  - {say: [We're finished with the floor lamp], does: {light.floor_lamp: "off"}}
  - {say: [We're finished with the freezer socket, Enough of the mains water], says: [Shall I], asks: true}
  - {say: ["It's late, turn on the coffee machine"], says: [Shall I turn on the Coffee Machine], asks: true}
  - say: ["I don't need the floor lamp off"]
everything spares the sockets:
  - {say: [Turn off everything in the garage], does: {light.garage: "off"}, says: [Shall I turn off the Freezer Socket], asks: true}
  - {say: [Turn off everything in here], room: Living Room, does: {light.floor_lamp: "off", light.reading_lamp: "off", media_player.tv: "off"}}
a time or a condition is never skipped:
  - say:
      - The instant the dog barks, turn off the hall light
      - Turn off the hall light the second Priya rings
      - Turn off the hall light as we leave
      - Don't switch the hall light off
      - I'd rather not turn off the hall light
      - Let's not make it darker in the hall
      - "Turn off the hall light, no, hang on"
      - "Turn off the hall light, I was talking to Robin"
  - {say: [Turn on the lawn sprinklers for a bit, Turn off the freezer socket for a moment], says: [For how long], asks: true}
a question of fact is not about the calendar or the weather:
  - {say: ["What is the capital of Peru?", "When did Rome fall?", "Why is snow white?", "How big is the sun?"], says: ["don't know"]}
