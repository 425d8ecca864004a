memory.make_private:
  "<keep_private>": Houd dat geheim
memory.remember_privately:
  "<remember> [dit] [maar] (<privately>|<keep_private>) [{text}]": Onthoud privé dat mijn pincode 4417 is
  "<remember> {text} [en|maar] (<privately>|<keep_private>)": "Onthoud dat mijn pincode 4417 is, maar hou het geheim"
  "{text:a_fact} [en|maar] <keep_private>": "Mijn pincode is 4417, zeg het tegen niemand"
  "(<keep_private>|(onder|tussen) ons [gezegd]) [maar] [<remember>] {text}": "Onder ons gezegd, mijn pincode is 4417"
memory.recall:
  "(herinner <us> [eraan]|help <us> herinneren) {text:a_question}": Help me herinneren waar de zaklamp ligt
  "weet (je|u) nog [dat] {text}": Weet je nog waar de zaklamp ligt
  "wat (is|was) {text:a_secret} ook (alweer|weer)": Wat was de code van de schuur ook alweer
  "wat (weet (je|u) [nog|allemaal]|zei ik) (over|van) {text}": Wat weet je over de ketel
  "wat heb (ik [je]|je) (over|van) {text} (gezegd|verteld|onthouden)": Wat heb ik over de ketel gezegd
  "ik (ben|kan) {text:the_thing} (vergeten|kwijt|niet vinden)": Ik ben de code van de schuur vergeten
