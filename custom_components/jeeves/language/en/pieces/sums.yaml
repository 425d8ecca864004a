# Sums
what_is: "(what (is|are)|how much (is|are)|[do you know|tell me] what is|calculate|work out|what does)"
a_sum: "([*] # (plus|minus|times|x|multiplied|divided|take away|squared|cubed|percent (of|off)|+|-|×|÷|/) [*]|[the] square root *|(half|double) of #)"
an_occasion: "([the] new (year|years) [day|eve]|(valentine|valentines) [day]|easter [sunday|day]|halloween|(bonfire|fireworks) night|(christmas|xmas) [day|eve]|boxing day)"
a_share: "(half|double|twice|triple|a (third|quarter)) *"
one_word: _
a_gas_mark: "gas [mark] #"
until: "[is it|are there|is there|do we have] [left|to go] (until|to|before) [it is]"
