# Model-labelled. commands.yaml explains the fields.
timers and reminders:
  - {say: [Set a pasta timer for ten minutes], says: [10 minutes], keeps: true}
  - {say: ["How long is left on the pasta timer?"], says: [minutes]}
  - {say: [Cancel the pasta timer], says: [Cancelled], keeps: true}
  - {say: ["Wake me at 6:45 every weekday"], says: ["6:45 am"], keeps: true}
  - {say: [Remind me to call the vet tomorrow at 9 am, Remind me to water the ferns when I get home], says: [remind you], keeps: true}
  - {say: ["Set an alarm for 5:50 am Mon to Fri"], says: [every weekday], keeps: true}
  - {say: ["What reminders are set?"], says: [vet]}
  - {say: [Remind me in 20 to drain the beans, Remind me to baste the chicken in twenty], says: [in 20 minutes], keeps: true}
  - {say: [Turn off the hall light in ten minutes, The hall light needs to go off in ten minutes], says: [in 10 minutes], keeps: true}
  - {say: [Turn on the extractor for ten minutes], does: {fan.extractor: "on"}, says: [10 minutes], keeps: true}
memory:
  - {say: [Remember that the torch is under the stairs], says: [Remembered], keeps: true}
  - {say: ["Where is the torch?", "Any idea where the torch is?"], says: [under the stairs]}
  - {say: [The torch is in the loft now], says: [in place of], keeps: true}
  - {say: [Forget where the torch is], says: [Forgotten], keeps: true}
roundabout:
  - {say: [Turn on the kitchen lights but leave the worktop strip off], does: {light.kitchen: "on"}}
  - {say: ["I got the rice, take it off the list"], does: {todo.shopping: "1"}}
  - {say: ["Is Priya back yet?", "Is Priya in?"], says: [Priya is out]}
  - {say: ["Who's in at the moment?"], says: [Robin]}
  - {say: [Pause the music for a sec], does: {media_player.kitchen: paused}}
