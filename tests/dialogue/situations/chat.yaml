# Model-labelled. test_situations.py explains the fields. It is Wednesday 4 March 2026, at 6 pm.
help offers what this home has:
  - ["What can you do?", {has: [turn on the, make it warmer, remind me]}]
  - ["What can you do?", {hide: [climate.thermostat, climate.office], has: turn on the, lacks: warmer}]
a long list is read a few at a time:
  - ["What's on the shopping list?", {has: Rice}]
  - [Go on, {has: That is all}]
  - ["Add figs, jam, oats, peas, salt, tea and yeast to the shopping list", {moves: {todo.shopping: "9"}}]
  - ["What's on the shopping list?", {has: [Rice, more], lacks: Yeast}]
  - [Go on, {has: Jam, lacks: [Rice, Yeast]}]
  - [Go on, {has: Yeast, lacks: Jam}]
  - [Go on, {has: That is all}]
one of a list is singled out, and is then it:
  - ["Which lights are on?", {has: "Desk Lamp, the Floor Lamp"}]
  - ["What was the second one?", {has: Floor Lamp, lacks: Desk Lamp}]
  - [Turn it off, {moves: {light.floor_lamp: "off"}}]
a place beyond the end of a list is nothing:
  - ["What's on the shopping list?", {has: Rice and Lemons}]
  - ["What was the fifth one?", {lacks: [Rice, Lemons]}]
a reminder that is singled out can be cancelled:
  - [Remind me to call the vet at 7 pm, {}]
  - [Remind me to feed the cat at 8 pm, {}]
  - ["What reminders are set?", {has: [vet, cat]}]
  - ["What was the second one?", {has: feed the cat, lacks: vet}]
  - [Cancel it, {has: [Cancelled, feed the cat], lacks: vet}]
small talk gets a civil answer:
  - [What a day, {has: I see}]
  - [Night night sweetheart, {has: Good night}]
an order that is not understood is not merely acknowledged:
  - [Email Priya that lunch is ready, {has: Sorry}]
