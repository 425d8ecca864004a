# Model-labelled. test_situations.py explains the fields. It is Wednesday 4 March 2026, at 6 pm.
nobody is home, or nobody is out:
  - ["Is anybody home?", {states: {person.robin: not_home}, has: "No, nobody is home"}]
  - ["Who is out?", {states: {person.robin: home, person.priya: home}, has: Nobody is out}]
  - ["Who is out?", {states: {person.robin: unknown, person.priya: not_home}, has: Priya is out, lacks: Robin}]
a room sensor says where somebody is:
  - ["", {states: {sensor.robin_room: Office}, options: {people: [{person: person.robin, room_sensor: sensor.robin_room}]}}]
  - ["Where is Robin?", {has: Robin is in the Office}]
  - ["Is Robin in the office?", {has: "Yes,"}]
  - ["Is Robin in the kitchen?", {has: Office, lacks: "Yes"}]
  - ["Who is in the office?", {has: Robin}]
rooms in use:
  - ["Which rooms are empty?", {given: {binary_sensor.office: {is_on: true}}, has: Kitchen, lacks: Office}]
  - ["Is anybody in the bathroom?", {has: no sensor there}]
people who are hidden or switched off are not spoken of:
  - ["Who's home?", {hide: [person.robin, person.priya], has: exposed, lacks: Robin}]
  - ["Who's home?", {options: {context: []}, has: switched off}]
  - ["Is anybody in the office?", {has: switched off}]
