# Model-labelled. test_situations.py explains the fields. It is Wednesday 4 March 2026, at 6 pm.
an item is asked for:
  - [Add something to the shopping list, {asks: true, has: "What shall I add?"}]
  - [Flour, {moves: {todo.shopping: {open: [Rice, Lemons, Flour]}}}]
  - [Take something off the shopping list, {asks: true, has: "Which item?"}]
  - [Lemons, {moves: {todo.shopping: {open: [Rice, Flour]}}}]
an item that fits two is asked about:
  - [Add oat milk and goat milk to the shopping list, {moves: {todo.shopping: "4"}}]
  - [Take the milk off the shopping list, {asks: true, has: Oat milk or Goat milk}]
  - [Goat milk, {moves: {todo.shopping: {open: [Rice, Lemons, Oat milk]}}}]
what is not there:
  - [Take the caviar off the shopping list, {has: "can't find caviar"}]
  - ["Is caviar on the shopping list?", {has: ["No,", caviar]}]
  - ["Is there anything on the shopping list?", {has: Rice and Lemons}]
  - ["How many things are on the shopping list?", {has: 2 items}]
a list is emptied only after a yes:
  - [Clear the shopping list, {asks: true, has: all 2 items}]
  - ["No", {}]
  - [Clear the shopping list, {asks: true}]
  - ["Yes", {moves: {todo.shopping: "0"}}]
  - [Clear the shopping list, {has: nothing on the Shopping List}]
ticking off can be undone:
  - [Tick off the rice on the shopping list, {moves: {todo.shopping: {open: [Lemons]}}, has: Ticked}]
  - [Undo, {moves: {todo.shopping: {open: [Rice, Lemons]}}}]
no list is exposed:
  - [Add eggs to the shopping list, {hide: [todo.shopping, todo.tasks, todo.hardware], has: "can't find"}]
  - [Take the rice off the shopping list, {has: "can't find"}]
  - [Clear the shopping list, {has: "can't find"}]
  - ["Is rice on the shopping list?", {has: "can't find"}]
  - ["What's on the shopping list?", {has: "can't find"}]
one item is put in the place of another:
  - [Put ketchup and apple juice on the shopping list, {moves: {todo.shopping: "4"}}]
  - ["Actually not apple juice, orange juice", {moves: {todo.shopping: "4"}, has: [Took Apple juice, Added orange juice]}]
  - ["Not the orange juice, the fridge is full", {}]
  - [Add eggs and figs to the shopping list, {moves: {todo.shopping: "6"}}]
  - ["Not the eggs, just the figs", {moves: {todo.shopping: "5"}}]
