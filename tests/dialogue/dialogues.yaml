# Model-labelled dialogues, in the assistant's fake home. A turn is what is said, and then:
#   moves: every device that is commanded, with the state that it ends in; by default none
#   has, lacks: words of the reply      asks: whether the microphone stays open; by default not
#   wait: minutes that pass first       room: another satellite than the kitchen's
a choice is asked for and answered:
  - [Put the bedside lamp on, {asks: true, has: Guest Room}]
  - ["Um, the guest one", {moves: {light.guest_bedside: "on"}}]
  - ["No, the other one", {moves: {light.guest_bedside: "off", light.bedside: "on"}}]
a choice is made by ruling one out:
  - [Put the bedside lamp on, {asks: true}]
  - [Not the guest room, {moves: {light.bedside: "on"}}]
the answer to a choice is corrected among its options:
  - [Put the lamp on, {asks: true, room: Living Room}]
  - [The second one, {moves: {light.reading_lamp: "on"}, room: Living Room}]
  - ["No, the first one", {moves: {light.reading_lamp: "off", light.floor_lamp: "on"}, room: Living Room}]
a guess is done after a yes, and not after a no:
  - [Switch the wretched desk lamp off, {asks: true}]
  - ["No", {}]
  - [Switch the wretched desk lamp off, {asks: true}]
  - ["Yes", {moves: {light.desk_lamp: "off"}}]
a vague while is asked about, and ends:
  - [Turn on the lawn sprinklers for a bit, {asks: true}]
  - [Five minutes, {moves: {valve.sprinklers: open}}]
  - [null, {wait: 6, moves: {valve.sprinklers: closed}}]
a socket is a part of everything only after a yes:
  - [Turn off everything in the garage, {asks: true, moves: {light.garage: "off"}}]
  - ["Yes", {moves: {switch.freezer: "off"}}]
what is scheduled is every kind of job:
  - [Set a timer for ten minutes, {}]
  - [Wake me at 7, {}]
  - ["What is scheduled?", {has: [timer, 7 am]}]
  - [what alarms are set, {has: 7 am, lacks: timer}]
two misses close the microphone:
  - [Put the bedside lamp on, {asks: true}]
  - [Marmalade, {asks: true}]
  - [Trombone, {}]
  - [And the bedroom, {}]
a whole request beats an open question:
  - [Start a timer, {asks: true}]
  - [Coffee machine on, {moves: {switch.coffee: "on"}}]
a reminder is put together piece by piece:
  - [Set a reminder, {asks: true}]
  - [To turn off the oven, {asks: true}]
  - [Friday, {asks: true}]
  - [Ten in the morning, {has: Friday at 10 am}]
a reminder's pieces are no moments:
  - [Remind me to oil the hinges, {asks: true}]
  - [Tomorrow at nine, {has: hinges}]
  - ["What did I say earlier?", {lacks: nine}]
a reminder for somebody else names them:
  - [Remind Robin to buy milk at eight, {has: remind Robin}]
a lamp at full can't be brightened:
  - [Set the desk lamp to 100%, {moves: {light.desk_lamp: "on"}}]
  - [Brighter, {moves: {light.desk_lamp: "on"}, has: at full}]
a missing level is asked for:
  - [Set the reading lamp, {asks: true}]
  - [Forty, {moves: {light.reading_lamp: "on"}, has: "40"}]
a confirmation is one speaker's, and is used once:
  - [Unlock the front door, {asks: true}]
  - ["Yes", {room: Office}]
  - ["Yes, unlock it", {moves: {lock.front: unlocked}}]
  - ["Yes", {}]
a confirmation runs out:
  - [Unlock the front door, {asks: true}]
  - ["Yes", {wait: 1}]
it outlives another role, and is not shared:
  - [Switch on the coffee machine, {moves: {switch.coffee: "on"}}]
  - ["What's the weather tomorrow?", {has: sunny}]
  - [Turn it off, {room: Office}]
  - [Turn it off, {moves: {switch.coffee: "off"}}]
it runs out:
  - [Switch on the coffee machine, {moves: {switch.coffee: "on"}}]
  - [Turn it off, {wait: 11}]
it is not an older device after one that was not found:
  - [Switch on the coffee machine, {moves: {switch.coffee: "on"}}]
  - [Switch on the garden fan, {}]
  - [Turn it off, {}]
more goes the same way as before:
  - [Dim the desk lamp, {moves: {light.desk_lamp: "on"}}]
  - [A bit more, {moves: {light.desk_lamp: "on"}, has: Dimmed}]
narrowing leaves alone what stays:
  - [Turn on the kitchen lights, {moves: {light.kitchen: "on", light.worktop: "on"}}]
  - [Just the worktop strip, {moves: {light.kitchen: "off", light.worktop: "on"}}]
  - [Undo, {moves: {light.worktop: "off"}}]
a correction does not unlock without asking:
  - [Lock the back door, {moves: {lock.back: locked}}]
  - ["No, I meant the front door", {moves: {lock.front: locked}, asks: true}]
  - ["Yes", {moves: {lock.back: unlocked}}]
the day goes from role to role:
  - ["When is lunch with Morgan?", {has: Saturday}]
  - ["Will I need a coat?", {has: Saturday}]
  - ["And the day before?", {has: Friday}]
an appointment times a reminder:
  - ["When is the optician?", {has: "9:15"}]
  - [Remind me about it an hour before, {has: ["8:15", Optician]}]
items follow each other, and a question is no item:
  - [Add something to the shopping list, {asks: true}]
  - [Oats, {moves: {todo.shopping: "3"}}]
  - [Oh and some jam, {moves: {todo.shopping: "4"}}]
  - [Take it off again, {moves: {todo.shopping: "3"}}]
  - ["And the weather tomorrow?", {has: sunny}]
it is the timer and not the music:
  - [Set a timer for six minutes, {}]
  - [Pause it, {has: paused}]
  - [Resume it, {wait: 2, has: 6 minutes}]
  - [Add four minutes, {has: 10 minutes}]
  - [Cancel it, {}]
  - ["Any timers?", {has: No timers}]
one of two timers is asked for:
  - [Set a tea timer for three minutes, {}]
  - [Set a rice timer for twenty minutes, {}]
  - ["How long on the tea?", {has: 3 minutes}]
  - [Cancel the timer, {asks: true}]
  - [The rice one, {has: rice, lacks: tea}]
a delay is changed:
  - [Turn on the coffee machine in ten minutes, {}]
  - ["No, twenty", {has: 20 minutes}]
  - [null, {wait: 11}]
  - [null, {wait: 10, moves: {switch.coffee: "on"}}]
a delay is called off:
  - [Turn on the coffee machine in ten minutes, {}]
  - [Never mind, {}]
  - [Turn off the hall light in ten minutes, {}]
  - [Don't turn off the hall light after all, {room: Office, has: Cancelled}]
  - [null, {wait: 11}]
a length is added afterwards:
  - [Turn on the extractor, {moves: {fan.extractor: "on"}}]
  - [Just for five minutes, {moves: {fan.extractor: "on"}}]
  - [null, {wait: 6, moves: {fan.extractor: "off"}}]
an alarm is moved:
  - ["Wake me at 6:45 every weekday", {}]
  - ["Move my alarm to 7:15", {has: [weekday, "7:15 am"]}]
one day is an exception to an alarm only if it rings on that day:
  - [Wake me at seven every weekday, {}]
  - ["Only for tomorrow, get me up at 8:10", {has: ["8:10 am", but not tomorrow]}]
  - ["Just on Sunday, wake me at nine", {has: Sunday, lacks: weekday}]
an alarm is moved long after it was set:
  - ["Wake me at 6:45 tomorrow", {}]
  - [Change it to 20, {wait: 60, lacks: alarm}]
  - ["Change it to 7:10", {wait: 60, has: "7:10 am"}]
a fact is corrected and forgotten:
  - [Remember that the sweep comes on Mondays, {has: Remembered}]
  - ["No, I meant Fridays", {}]
  - ["When does the sweep come?", {has: Fridays, lacks: Mondays}]
  - [Forget that, {has: Forgotten}]
  - [Say that again, {lacks: Fridays}]
  - ["When does the sweep come?", {lacks: Fridays}]
news of a fact replaces it:
  - [Remember that the torch is under the stairs, {}]
  - [The torch is in the loft now, {has: in place of}]
  - ["Where is the torch?", {room: Office, has: loft, lacks: stairs}]
a fact answers only the question that it can:
  - [Remember that the optician is called Vance, {}]
  - ["When is the optician?", {has: "9:15"}]
  - ["Who is the optician?", {has: Vance}]
a name makes a fact personal:
  - [This is Priya. Remember that my shoe size is 39, {has: Remembered}]
  - ["This is Robin, what is my shoe size?", {room: Office, lacks: "39"}]
  - ["What is Priya's shoe size?", {room: Office, has: "39"}]
the verb switch is no device:
  - [Switch it off, {}]
  - [Turn on the coffee machine and switch it off in ten minutes, {moves: {switch.coffee: "on"}}]
  - [Actually leave it on, {has: Cancelled}]
  - [null, {wait: 11}]
the heating is a device and no mode:
  - [Set the heating, {asks: true}]
  - [Twenty-one should do, {moves: {climate.thermostat: heat}, has: "21"}]
a moment is recalled, and an order is no remark:
  - [I met Wren at the station today, {has: I see}]
  - ["Who did I meet today?", {has: Wren}]
  - ["I've finished working, plunge the office into darkness", {lacks: I see}]
an answer leads to an order:
  - ["Is the back door locked?", {}]
  - [Well lock it then, {moves: {lock.back: locked}}]
a last then is not dropped when it may be a time:
  - [Switch on the coffee machine, {moves: {switch.coffee: "on"}}]
  - ["When is the optician?", {}]
  - [Turn it off then, {}]
a bare question goes on from the last:
  - ["What's the temperature in the office?", {has: "23"}]
  - ["And in the bedroom?", {has: "17", lacks: Lamp}]
a list is counted and picked from:
  - ["Which lights are on?", {}]
  - ["How many is that?", {has: "3"}]
  - [Turn off the first one, {moves: {light.desk_lamp: "off"}}]
  - ["What's on the shopping list?", {}]
  - [Remove the first one, {moves: {todo.shopping: "1"}, has: Rice}]
as well is not a habit:
  - [Turn on the garage light as well, {moves: {light.garage: "on"}}]
  - [Do that in the bathroom too, {moves: {light.bathroom: "on"}}]
the wrong one is taken back:
  - [Turn on the reading lamp, {moves: {light.reading_lamp: "on"}}]
  - [Wrong light, {moves: {light.reading_lamp: "off"}}]
  - [Turn on the reading lamp, {moves: {light.reading_lamp: "on"}}]
  - ["Sorry, wrong one, I meant the garage light", {moves: {light.reading_lamp: "off", light.garage: "on"}}]
forget it calls a delay off:
  - [Wait five minutes and then turn on the coffee machine, {has: 5 minutes}]
  - [Forget it, {}]
  - [null, {wait: 6}]
a fact is put in a roundabout way:
  - ["Just so you know, the shed code is 1234", {has: Remembered}]
  - [The shed code has changed to 9876, {has: in place of}]
  - ["I've forgotten the shed code", {has: "9876"}]
a secret is never kept for everyone:
  - ["Remember this, but keep it private: my bike code is 9021", {lacks: Remembered}]
  - [Remember in confidence that my bike code is 9021, {lacks: Remembered}]
  - ["What is my bike code?", {lacks: "9021"}]
second thoughts call a delay off:
  - [Turn on the coffee machine in ten minutes, {}]
  - ["On second thoughts, don't", {has: Cancelled}]
  - [null, {wait: 11}]
doing another stands for the last command:
  - [Turn on the reading lamp, {moves: {light.reading_lamp: "on"}}]
  - ["Sorry, could you do the bathroom instead?", {moves: {light.reading_lamp: "off", light.bathroom: "on"}}]
  - ["Can you do the garage as well?", {moves: {light.garage: "on"}}]
a day that has moved replaces the old one:
  - [Remember that bin day is Monday, {}]
  - [Remember that bin day has moved to Friday, {has: in place of}]
both means the last two commands:
  - [Turn on the garage light, {moves: {light.garage: "on"}}]
  - [Turn on the reading lamp, {moves: {light.reading_lamp: "on"}}]
  - [Turn both off, {moves: {light.garage: "off", light.reading_lamp: "off"}}]
a corrected mistake is no part of them:
  - [Turn on the garage light, {moves: {light.garage: "on"}}]
  - ["The bathroom, not the garage", {moves: {light.garage: "off", light.bathroom: "on"}}]
  - [Turn them off, {moves: {light.bathroom: "off"}}]
the other one is asked about when nothing singles it out:
  - [Turn on the garage light, {moves: {light.garage: "on"}}]
  - ["No, the other one", {asks: true, moves: {light.garage: "off"}}]
  - [The bathroom, {moves: {light.bathroom: "on"}}]
what was left out gets the same command:
  - [Turn off the hall light, {moves: {light.hall: "off"}}]
  - [Don't forget the office, {moves: {light.desk_lamp: "off"}}]
a delay is dropped for now:
  - [Turn off the hall light in ten minutes, {}]
  - ["No, do it now", {moves: {light.hall: "off"}}]
  - [null, {wait: 11}]
a delay is called off in loose words:
  - [Turn off the hall light in ten minutes, {}]
  - ["Oh, scrap that idea", {has: Cancelled}]
  - [null, {wait: 11}]
what follows a while waits for it:
  - ["Run the extractor for five minutes, then turn it off", {moves: {fan.extractor: "on"}}]
  - [null, {wait: 6, moves: {fan.extractor: "off"}}]
an item may sound like a room or a command:
  - [Add oats to the shopping list, {moves: {todo.shopping: "3"}}]
  - [And kitchen roll, {moves: {todo.shopping: "4"}}]
  - [And a mop, {moves: {todo.shopping: "5"}}]
  - [Add figs too, {moves: {todo.shopping: "6"}, has: Added figs}]
a preposition switches nothing on:
  - ["Which lights are on?", {}]
  - ["And on the ground floor?", {has: Hall Light, lacks: Desk}]
  - [Just the upstairs ones, {has: Desk Lamp, lacks: Hall}]
a new one replaces the old:
  - [Remember that our window cleaner is called Jo, {}]
  - [Remember that our new window cleaner is Kit, {has: in place of}]
  - ["Who is our window cleaner?", {has: Kit, lacks: Jo}]
a tilt is taken back:
  - [Tilt the blinds open, {moves: {cover.blinds: open}}]
  - [Go back, {moves: {cover.blinds: open}, has: Undone}]
a yes does not cover a bit more:
  - [Open the garage door a bit, {asks: true}]
  - ["Yes", {moves: {cover.garage: open}}]
  - [A bit more, {asks: true}]
a yes to one item adds no stray words:
  - [We're out of butter, {asks: true}]
  - ["Yes", {moves: {todo.shopping: "3"}}]
  - [Goodness gracious, {}]
  - [And jam, {moves: {todo.shopping: "4"}}]
a longer while takes the place of a shorter:
  - [Turn on the sprinklers for ten minutes, {moves: {valve.sprinklers: open}}]
  - [Turn on the sprinklers for half an hour, {moves: {valve.sprinklers: open}}]
  - ["", {wait: 11}]
  - ["", {wait: 20, moves: {valve.sprinklers: closed}}]
a while that was ended early does not end again:
  - [Turn on the kitchen lights for ten minutes, {moves: {light.kitchen: "on", light.worktop: "on"}}]
  - [Turn off the worktop strip, {moves: {light.worktop: "off"}}]
  - [Turn it on, {moves: {light.worktop: "on"}}]
  - ["", {wait: 11, moves: {light.kitchen: "off"}}]
undoing an early end brings the end back:
  - [Turn on the coffee machine for ten minutes, {moves: {switch.coffee: "on"}}]
  - [Turn it off, {moves: {switch.coffee: "off"}}]
  - [Undo, {moves: {switch.coffee: "on"}}]
  - ["", {wait: 11, moves: {switch.coffee: "off"}}]
a command that repeats is a rule:
  - [Turn on the sprinklers every Wednesday at 11:50 pm for twenty minutes, {asks: true}]
  - ["Yes", {}]
  - ["What rules are there?", {has: [Every Wednesday at 11:50 pm, for 20 minutes]}]
what cannot be ended is not put off for a while:
  - [Run the wake up script at 7 pm for ten minutes, {has: couldn't end}]
only the reminder that was named is cancelled:
  - [Remind me to call the bank at ten tomorrow, {}]
  - [Cancel the reminder to call the vet, {lacks: Cancelled}]
  - [Remind me to pay the plumber at nine tomorrow, {}]
  - [Cancel the bank one, {has: bank}]
  - ["What reminders are set?", {has: plumber, lacks: bank}]
a part of a command is taken back:
  - [Turn on the kitchen lights, {moves: {light.kitchen: "on", light.worktop: "on"}}]
  - [Not the worktop strip, {moves: {light.kitchen: "on", light.worktop: "off"}}]
  - [Not the garage, {}]
one of the new items is taken back:
  - [Add eggs and flour to the shopping list, {moves: {todo.shopping: "4"}}]
  - ["No, not the eggs", {moves: {todo.shopping: "3"}, has: Eggs}]
an item is taken off by its place in the list:
  - ["What's on the shopping list?", {}]
  - [Take the second one off, {moves: {todo.shopping: "1"}, has: Lemons}]
go on is a yes only to a question:
  - [Go on, {}]
  - [Unlock the front door, {asks: true}]
  - [Go on, {moves: {lock.front: unlocked}}]
a thing that was asked after has moved:
  - [Remember that the torch is under the stairs, {}]
  - ["It's in the garage now", {}]
  - ["Where is the torch?", {has: garage}]
the half hour needs no preposition:
  - [Start the coffee machine at seven, {}]
  - [Actually half seven, {has: "7:30"}]
the eve may come before the task:
  - ["When is lunch with Morgan?", {}]
  - [Remind me the night before to buy flowers, {has: [Friday, buy flowers]}]
a timer is set and lengthened in few words:
  - [Give me twelve minutes for the scones, {has: scones}]
  - [Stick another five on it, {has: 17 minutes}]
signing off cancels nothing:
  - [Remind me at eight to feed the hens, {}]
  - ["That's all, thanks", {lacks: Cancelled}]
  - ["What reminders are set?", {has: hens}]
a hesitation is no item:
  - [Add something to the shopping list, {asks: true}]
  - [Hang on, {asks: true}]
  - [A can of beans, {moves: {todo.shopping: "3"}}]
other talk does not reword a fact:
  - [Remember that the key is on the dresser, {}]
  - ["No, it's raining", {lacks: Remembered}]
  - ["Where is the key?", {has: on the dresser}]
  - ["Sorry, I coughed", {lacks: Remembered}]
  - ["Actually the soup is ready", {lacks: Remembered}]
  - ["Where is the key?", {has: on the dresser}]
  - ["No, the windowsill", {asks: true}]
  - ["Yes", {has: in place of}]
  - ["Where is the key?", {has: on the windowsill}]
a name is corrected by a name alone:
  - [Remember that the vet is called Siobhan, {}]
  - ["No, that can't be right", {lacks: Remembered}]
  - ["No, Aoife", {}]
  - ["What is the vet called?", {has: called Aoife}]
a remark replaces a fact only after asking:
  - [Remember that the vet is Siobhan, {}]
  - [The vet is late, {asks: true}]
  - ["No", {}]
  - [The vet is Aoife, {asks: true}]
  - ["Yes", {has: Remembered}]
  - ["Who is the vet?", {has: Aoife, lacks: [Siobhan, late]}]
a repeat is not lost to stopping it once:
  - [Wake me at seven every weekday, {}]
  - [Stop the alarm, {has: next due on Friday}]
  - [Cancel my alarm for Friday, {has: next due on Monday}]
  - [Cancel my alarm, {has: Cancelled}]
a day is skipped, and a message with nobody to hear it is written:
  - [Wake me at seven every weekday, {}]
  - [No alarm tomorrow, {has: next due on Friday}]
  - [Announce that dinner is ready, {has: left a notification}]
  - [Tell upstairs that the taxi is here, {has: left a notification}]
an exception is not what is cancelled:
  - [Remind me at nine to pay the vet, {}]
  - [Cancel all reminders except the vet one, {lacks: Cancelled}]
  - ["What reminders are set?", {has: vet}]
a denial replaces no fact unasked:
  - [Remember that the bins go out on Monday, {}]
  - [The bins didn't go out on Friday, {asks: true}]
a questioning yes confirms nothing:
  - [Unlock the front door, {asks: true}]
  - ["Yes?", {asks: true}]
  - ["Sure, why not?", {moves: {lock.front: unlocked}}]
undo takes off the new item, not its older namesake:
  - [Add rice to the shopping list, {moves: {todo.shopping: "3"}}]
  - [Undo, {moves: {todo.shopping: "2"}}]
  - ["What's on the shopping list?", {has: Rice and Lemons}]
a condition on a list is honoured or declined:
  - [Add eggs to the shopping list if Priya bought none, {has: changed nothing}]
  - [We need to buy eggs if the shop is open, {}]
  - [We need to buy nothing, {}]
  - [Add rice to the shopping list if it's not already there, {has: has rice}]
  - [Add eggs to the shopping list unless it's already on there, {moves: {todo.shopping: "3"}}]
an idiom is no command:
  - [Get off the coffee machine, {}]
  - [Get on the coffee machine, {}]
what follows an interjection or a remark can lean on the last turn:
  - [Turn on the reading lamp, {moves: {light.reading_lamp: "on"}}]
  - ["The baby's asleep, it can go off", {moves: {light.reading_lamp: "off"}}]
  - ["Never mind, turn it on", {moves: {light.reading_lamp: "on"}}]
  - ["Whoa, no, go back", {moves: {light.reading_lamp: "off"}}]
a confirmation can be repeated, and its yes can go on:
  - [Unlock the front door, {asks: true}]
  - ["Sorry, what?", {asks: true, has: Shall I unlock}]
  - ["Yes, and put the garage light on", {moves: {lock.front: unlocked, light.garage: "on"}}]
an answer may come with idle words, or name another device:
  - [Put the bedside lamp on, {asks: true}]
  - ["Silly question, the guest room", {moves: {light.guest_bedside: "on"}}]
  - [Turn off the bedside lamp, {asks: true}]
  - ["Neither, I meant the desk lamp", {moves: {light.desk_lamp: "off"}}]
a denial and its correction need only a pause:
  - [Turn on the bathroom light, {moves: {light.bathroom: "on"}}]
  - ["No, not bathroom, garage", {moves: {light.bathroom: "off", light.garage: "on"}}]
a device is reprieved by name, or done now instead:
  - [Turn off the desk lamp in ten minutes, {}]
  - ["What's the weather?", {}]
  - [I want the desk lamp to stay on, {has: Cancelled}]
  - [Turn off the hall light in ten minutes, {}]
  - ["Scrap that, turn it off now", {moves: {light.hall: "off"}}]
  - ["", {wait: 11}]
a place after a question is no command:
  - ["Which lights are on?", {has: Desk Lamp}]
  - ["How about just on the upper floor?", {has: Desk Lamp, lacks: Hall}]
  - ["And off?", {has: Bathroom}]
an exclamation is no command:
  - [Turn on the reading lamp, {moves: {light.reading_lamp: "on"}}]
  - [Cool, {}]
  - [Back off, {}]
  - [Down in the garage, {}]
a floor that holds every option chooses none:
  - [Put the bedside lamp on, {asks: true}]
  - [Upstairs, {asks: true}]
the first of two delayed actions is cancelled:
  - [Turn off the desk lamp in ten minutes, {}]
  - [Turn off the hall light in twenty minutes, {}]
  - [Cancel the first one, {has: Desk Lamp}]
a newer fact replaces one that is worded otherwise:
  - [Remember that our babysitter is Ines, {}]
  - [Remember that Noor is our babysitter, {}]
  - ["Who is the babysitter?", {has: Noor, lacks: Ines}]
one of two clauses may be roundabout:
  - [Close the awning and pop the reading lamp on 30, {moves: {cover.awning: closed, light.reading_lamp: "on"}, has: 30%}]
  - [Not that bright, {moves: {light.reading_lamp: "on"}, has: Dimmed}]
a change of mind stops a delayed action, and other talk doesn't:
  - [Turn off the desk lamp in ten minutes, {}]
  - ["No, I still need it", {has: Cancelled}]
  - [Turn off the hall light in ten minutes, {}]
  - ["Don't cancel that", {}]
  - ["", {wait: 11, moves: {light.hall: "off"}}]
another kind of device is looked for in the same room:
  - [Turn on the bathroom light, {moves: {light.bathroom: "on"}}]
  - [And the fan, {moves: {fan.extractor: "on"}}]
a time is picked out of a longer answer:
  - [Start a timer, {asks: true}]
  - [It needs about eight minutes, {has: 8 minutes}]
  - [Start a timer, {asks: true}]
  - ["Nah, I'm good", {}]
what was listed is added, not the words that point at it:
  - ["Which batteries are low?", {has: Front Door}]
  - [Add the low ones to the shopping list, {moves: {todo.shopping: "3"}, has: Front Door}]
a tag question only asks, and a need is a request:
  - ["The back door's locked, isn't it?", {has: "No"}]
  - [It needs locking, {moves: {lock.back: locked}}]
an exception may come first:
  - ["Aside from the floor lamp, turn on the living room lights", {moves: {light.reading_lamp: "on"}}]
  - [But the hall light off, {}]
  - [Turn off all the lights but dim the desk lamp, {}]
more goes the way that a level was reached:
  - [Lower the bedroom blinds halfway, {moves: {cover.blinds: open}, has: 50%}]
  - [A little more, {moves: {cover.blinds: open}, has: 38%}]
a correction takes back only the last request of several:
  - [Turn on the coffee machine and set a timer for five minutes, {moves: {switch.coffee: "on"}}]
  - [Make that ten, {has: 10 minutes}]
  - ["What is scheduled?", {has: 10 minutes, lacks: 5 minutes}]
a corrected question leaves the command before it:
  - ["Turn off the hall light and how warm is the bedroom?", {moves: {light.hall: "off"}}]
  - ["No, the office", {has: 23 degrees}]
undo takes back every request of a turn:
  - [Turn off the hall light and turn on the coffee machine, {moves: {light.hall: "off", switch.coffee: "on"}}]
  - [Undo, {moves: {light.hall: "on", switch.coffee: "off"}}]
a timer for something else leaves the last one alone:
  - [Set a pasta timer for nine minutes, {}]
  - [And another one for the peas for five minutes, {has: peas timer}]
  - [And for the beans four minutes, {asks: true}]
  - ["Yes", {has: beans timer}]
  - ["How long is left on the pasta timer?", {has: 9 minutes}]
a delayed action is asked about by its device:
  - [Turn the TV off in half an hour, {}]
  - ["How long until the TV goes off?", {has: "6:30 pm"}]
  - ["When does the coffee machine come on?", {lacks: [TV, wait]}]
a day off skips the alarm:
  - [Wake me at seven on weekdays, {}]
  - ["There's no school tomorrow, so no alarm", {has: Friday}]
what was said in passing is recalled with its time:
  - [I've just fed the cat, {}]
  - ["Has anyone fed the cat?", {wait: 720, has: [fed the cat, yesterday at 6 pm]}]
  - ["Did I feed the cat?", {has: fed the cat}]
a cover is stopped short:
  - [Close the bedroom blinds, {moves: {cover.blinds: closed}}]
  - ["Not all the way, leave them half open", {moves: {cover.blinds: open}, has: 50%}]
a job that was read out is given another time:
  - [Wake me at seven, {}]
  - ["When is my alarm?", {has: 7 am}]
  - [Make it eight, {has: 8 am}]
  - ["What alarms are set for six?", {}]
  - ["Sorry, nine", {}]
  - ["When is my alarm?", {has: 8 am}]
  - [Turn the TV off in ten minutes, {}]
  - ["When does the TV go off?", {has: "6:10 pm"}]
  - [Make that twenty minutes, {has: "6:20 pm"}]
