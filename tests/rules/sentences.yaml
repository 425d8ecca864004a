# Model-labelled. A sentence, and the rule that is read back.
rules:
  Each time someone comes in the front door, put the hall light on for two minutes: Whenever the Front Door opens, turn on the Hall Light for 2 minutes.
  I want the porch light to come on whenever anyone opens the front door after sunset: Whenever the Front Door opens after dark, turn on the Porch Light.
  Set up a rule that turns off the heater when the office window opens: Whenever the Office Window opens, turn off the Office Heater.
  Close the garage door if it's been open for 20 minutes: Whenever the Garage Door has been open for 20 minutes, close the Garage Door.
  Turn the patio light on whenever the back door opens for five minutes: Whenever the Back Door opens, turn on the Patio Light for 5 minutes.
  Five minutes after the back door closes, turn off the patio light: The next time the Back Door closes, turn off the Patio Light after 5 minutes.
  Whenever the garage door opens, turn on the light: Whenever the Garage Door opens, turn on the Garage Light.
  Whenever the front door opens and the hall light is off, turn it on: Whenever the Front Door opens if the Hall Light is off, turn on the Hall Light.
  Whenever the front door or the back door opens while nobody is home, tell Priya: Whenever the Front Door or the Back Door opens if everybody is away, tell Priya.
  Whenever the back door opens turn on the patio light except at weekends: Whenever the Back Door opens on weekdays, turn on the Patio Light.
  Each time the front door is unlocked, turn on the hall light unless it's daytime: Whenever the Front Door is unlocked after dark, turn on the Hall Light.
  Whenever the back door opens activate movie night: Whenever the Back Door opens, set the Movie Night scene.
  Whenever I turn the TV off turn the floor lamp on: Whenever the TV goes off, turn on the Floor Lamp.
  When the last person leaves the house, lock the back door: The next time everybody has left home, lock the Back Door.
  Every time we get home put the porch light on: Whenever the first person gets home, turn on the Porch Light.
  If Priya comes home before 5, start the coffee machine: Whenever Priya gets home before 5 pm, turn on the Coffee Machine.
  Any time everyone has left the office, kill the heater: Whenever the Office is empty, turn off the Office Heater.
  If nobody is in the office, always turn the desk lamp off: Whenever the Office is empty, turn off the Desk Lamp.
  Any time something moves in the kitchen between eleven at night and six in the morning, tell me: Whenever the Kitchen Motion detects motion between 11 pm and 6 am, tell me.
  Whenever the bedroom gets colder than 16 degrees, set the thermostat to 20: Whenever the Bedroom Temperature drops below 16 degrees, set the Thermostat to 20°.
  Each time it drops under 16 in the office, heater on: Whenever the Office AC drops below 16 degrees, turn on the Office Heater.
  Turn off the office heater whenever the room is empty: Whenever the Office is empty, turn off the Office Heater.
  Notify Robin whenever the front door opens while he's out: Whenever the Front Door opens if Robin is away, tell Robin.
  When the car battery reaches 80 percent, let me know: The next time the Car Battery rises to 80%, tell me.
  Warn me if the bedroom goes below minus 2: Whenever the Bedroom Temperature drops below -2 degrees, tell me.
  As soon as the washer is done, tell everyone to help: The next time the Washing Machine finishes, announce "help".
  Whenever it starts raining, retract the awning: Whenever it starts raining, close the Awning.
  Whenever the coffee machine comes on, start a four minute timer: Whenever the Coffee Machine comes on, start a four minute timer.
  Open the curtains 20 minutes after sunrise on weekdays: Every weekday 20 minutes after sunrise, open the Curtains.
  When it gets dark, close the curtains: Just once, at sunset, close the Curtains.
  On Mondays and Thursdays at 6:45 turn the coffee machine on: Every Monday and Thursday at 6:45 am, turn on the Coffee Machine.
  Close the curtains at 9 every day: Every day at 9 pm, close the Curtains.
  Every morning at 7 tell me the weather: Every day at 7 am, tell me the weather.
  Turn the heater on at 7 and off at 9 every weekday: Every weekday at 7 am, turn on the Office Heater. Every weekday at 9 am, turn off the Office Heater.
  Keep the porch light on from sunset to sunrise every day: Every day at sunset, turn on the Porch Light. Every day at sunrise, turn off the Porch Light.
  Turn on the patio light whenever the back door opens and turn it off when it closes: Whenever the Back Door opens, turn on the Patio Light. Whenever the Back Door closes, turn off the Patio Light.
  Put the porch light on at dusk every night: Every day at sunset, turn on the Porch Light.
  Program the porch light to go off at sunrise each day: Every day at sunrise, turn off the Porch Light.
  Could you fix it so the patio light comes on when the back door opens?: Whenever the Back Door opens, turn on the Patio Light.
  Can you have the hall light come on whenever the front door opens?: Whenever the Front Door opens, turn on the Hall Light.

# Each turn, and a part of its reply.
dialogues:
  - [[Set up a rule, When shall], [When the front door opens, What shall], [Turn on the hall light, Hall Light],
     ["No, the porch light", Porch Light], [Only after dark, after dark], [For ten minutes, 10 minutes], ["Yes", set up],
     [Change the porch rule to five minutes, "Whenever the Front Door opens after dark, turn on the Porch Light for 5 minutes."],
     ["Yes", set up], [Undo, Undone], ["What happens when the front door opens?", for 10 minutes]]
  - [[Close the curtains every day, what time], [At 9 pm, Every day at 9 pm], ["Yes", set up], [Pause it, Paused],
     [List my rules, "Paused: Every day"], [Delete the second one, Curtains], ["Yes", Deleted]]
  - [[Turn off the coffee machine when I leave, Who is speaking], [Robin, Robin has left], ["No", All right]]
  - [[Whenever the back door opens turn on the bedside lamp, Which one], [The guest room one, Guest Room], ["Yes", set up],
     [Delete the door rule, Which one], [The back one, Guest Room], ["Yes", Deleted]]
  - [[Whenever the back door opens turn on the patio light, Patio], ["Yes", set up], [Temporarily suspend the patio rule, Paused],
     [Get the patio rule going again, Resumed], [Talk me through my current rules, Patio], [The patio rule can go, Patio], ["Yes", Deleted]]
  - [["Whenever everybody has left, turn off the lights", " lights."], ["No", All right]]
  - [[Whenever the office window opens turn on the hall light, Hall Light], ["No, the patio light too", Hall Light and turn on the Patio Light],
     [And the garage door, Office Window or the Garage Door], ["No", All right]]
  - [[On school nights turn the TV off at eight, Thursday and Sunday at 8 pm], ["Yes", set up],
     [Delete the rule about the telly, turn off the TV], ["Yes", Deleted]]

# None of these is read back, and none changes anything.
declined:
  - Whenever Priya gets home, unlock the front door
  - Whenever Priya gets home, run let the cleaner in
  - Whenever the doorbell rings, lock the back door for five minutes
  - Whenever the doorbell rings, toggle the garage door
  - Always open the garage door at sunrise
  - Whenever the shed door opens, turn on the patio light
  - Whenever the back door opens twice, turn on the patio light
  - Whenever the back door opens, don't turn on the patio light
  - Whenever the back door opens, turn on the patio light until midnight
  - Whenever the back door opens, turn on the terrarium light
  - Whenever Priya walks into the office, turn on the heater
  - Whenever the back door has been open for 9 weeks, tell me
  - The patio light comes on when the back door opens
  - I always turn off the hall light when I leave
  - When the back door opens does the patio light come on?
  - Tell me if the back door is open
