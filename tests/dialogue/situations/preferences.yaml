# Model-labelled. test_situations.py explains the fields. It is Wednesday 4 March 2026, at 6 pm.
a stated preference is carried out:
  - [Set the reading lamp how I like it, {has: "don't know how you like"}]
  - [Remember that I like the reading lamp at 40 percent, {has: Remembered}]
  - [Remember that I like the thermostat at 21 degrees, {has: Remembered}]
  - [Remember that I like the garden in spring, {has: Remembered}]
  - [Set the reading lamp how I like it, {moves: {light.reading_lamp: {brightness: 102}}}]
  - [Set the thermostat how I like it, {moves: {climate.thermostat: {temperature: 21}}}]
the preference for this time of day wins:
  - [Remember that I like the reading lamp at 20 percent in the evening, {}]
  - [Remember that we keep the anglepoise at 80 percent in the morning, {}]
  - [Set the reading lamp how I like it, {moves: {light.reading_lamp: {brightness: 51}}}]
  - [Set the reading lamp how I like it, {wait: 840, moves: {light.reading_lamp: {brightness: 204}}}]
music that nobody has named or played is not guessed:
  - [Play my usual music, {has: "don't know what you usually play"}]
  - [Remember that I like jazz music, {}]
  - [Play my usual music, {has: "can't do that"}]
