# Model-labelled. commands.yaml explains the fields.
devices:
  - {say: ["Is the back door locked?", "did I lock the back door", "Is everything locked?"], says: ["No,", Back Door is unlocked]}
  - {say: ["Is the garage open or closed?"], says: [closed]}
  - {say: [did I leave the garage open], says: ["No, the Garage Door is closed"]}
  - {say: [what's open], says: [Office Window]}
  - {say: [are the blinds down], says: ["No,", open]}
  - {say: [how much battery is left in the car], says: ["is 74%"]}
  - {say: ["Which lights are on?"], says: [Desk Lamp, Floor Lamp, Hall Light]}
  - {say: ["How many lights are on?"], says: ["3"]}
  - {say: ["How warm is the bedroom?", is it cold in the bedroom], says: [17 degrees]}
  - {say: ["What's the thermostat set to?"], says: [19 degrees]}
  - {say: ["Are any batteries low?"], says: [Front Door Battery]}
  - {say: [what's the battery on the front door], says: ["9%"]}
  - {say: [how's the air quality in the office], says: ["840"]}
  - {say: ["Is there a leak?"], says: ["No,", dry]}
  - {say: [is the washing machine done], says: [spinning]}
  - {say: ["What's playing?"], says: [Blue in Green]}
  - {say: ["Is anybody in the office?"], says: [nobody]}
  - {say: ["Why is the hall light on?"], says: [Hall Light is on, "6 pm"]}
weather:
  - {say: ["What's the weather like?", what's the temperature outside, how cold is it out], says: [cloudy and 8 degrees]}
  - {say: ["Do I need an umbrella on Friday?"], says: ["Yes,", "90%"]}
  - {say: [will it rain tomorrow], says: ["No,", sunny]}
  - {say: [will it be cold in the morning], says: [Tomorrow morning]}
  - {say: ["When will it snow?", any snow coming], says: [Saturday]}
  - {say: [what's the weather in Lisbon], says: [only have]}
planning:
  - {say: ["What's on my calendar tomorrow?"], says: [Optician, "9:15 am"]}
  - {say: ["When is lunch with Morgan?"], says: [Saturday at 1 pm]}
  - {say: ["Who's home?"], says: [Robin is home]}
  - {say: [has Priya got home yet], says: ["No, Priya is out"]}
  - {say: ["How does my day look?"], says: [cloudy, Choir]}
lists:
  - {say: ["What's on the shopping list?", what do we need to buy], says: [Rice and Lemons]}
  - {say: [what do I need from the hardware store, anything on the hardware list], says: [Wood glue]}
  - {say: ["Is rice on the shopping list?"], says: ["Yes,"]}
