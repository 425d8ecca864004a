memory.list:
  "what (do you (know|remember)|have you (remembered|learned|learnt|stored)|have <we> told you)": What do you remember
  "(list|tell me|read|recall|show [me]) [all] (<the>|everything you) (memories|notes|remember|know)": List my notes
  "[what|list|recall|tell me] [*] <we> (wanted|asked you|told you) to (remember|(keep|bear) in mind)": What have I asked you to remember
memory.forget_last:
  "forget [about] (that|this|what i [just] (said|told you)|i (said|told you) that) [now|again]": Forget what I just told you
  "that is (no longer true|not true [<any_more>]|wrong|out of date) <so_please> (forget|delete) (it|that)": "That's out of date, delete it"
memory.forget all:
  "(forget|erase|delete) (everything|all) [[that] (you know|i (said|told you))] about {text}": Forget everything about the boiler
memory.forget:
  "forget [about|that|what (i (said|told you)|you know) about] {text} [now]": Forget where the torch is
  "<remove> [<the>] (memory|note|notes|fact|information|info|what (i (said|told you)|you know)) (about|of|that|on) {text}": Delete the note about the boiler
  "<remove> {text} (from|out of) [your] (memory|notes|records)": Erase the shed code from your memory
  "(stop remembering|(you (do not|no longer) (need|have)|[there is] no need|i do not (need|want) you) to remember) [that] {text} [<any_more>]": Stop remembering the shed code
memory.correct:
  "(correction|update) [that] {text:a_statement}": "Correction: the shed code is 1234"
memory.remember:
  "<remember> [this] [that] [{text}]": Remember that the torch is under the stairs
  "{text:a_fact} <so_please> ((remember|note|make a note of|do not forget|save) (that|it|this) [down]|(keep|bear) (that|it|this) in mind)": "The torch is in the loft, remember that"
  "(<save_this>|[you should] know that) {text:a_fact}": "Store this: the torch is in the loft"
memory.identify:
  "[hello] (this is|it is [me]|i am|my name is) {person} [here|speaking|talking] [[and] {text}]": This is Robin
  "{person} (here|speaking)": Robin here
