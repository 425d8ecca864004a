# The remarks that may be set aside, as they only give a request's reason. Each has an example.
anywhere:
  "(it is|i am|we are|(he|she) is|they are) <very> (dark|gloomy|bright|cold|chilly|freezing|hot|warm|boiling|stuffy|loud|noisy|quiet|late|tired) [in here|now]": it's freezing in here
  "(i am|we are) [all] (going|off|heading) (to (bed|sleep|work)|out|up) [now]": we're off to bed
  "(i am|we are) [all] (leaving|done|finished|back|home) [now|here]": I'm home
  "(i am|we are) [just] (cooking|reading|eating|working|baking|studying|watching|trying to|(starting|making|having) (breakfast|lunch|dinner|tea)) [*]": I'm trying to read
  "(i|we|he|she|they) can not (see|hear|sleep|read|think|concentrate|breathe|find|reach|stand) [*]": I can't see a thing
  "(i am|we are) not (using|watching|listening to) (it|them|that)": we're not watching it
  "(nobody|no one) is (in there|there|home|using it|watching [it]|listening)": nobody is in there
  "[it is] (bedtime|(bed|dinner|lunch|movie|film|bath|nap) time|time for (bed|dinner|lunch|a film))": it's bath time
  "it is (_ time|time for _ [_])": it's homework time
  "good (morning|afternoon|evening|night)": good night
  "[<the>] _ (is|are) (asleep|sleeping|napping|awake|ready|here|coming|on (the|their) way)": the baby is asleep
  "<we> [have] [just|already] (got|bought|picked up) (it|them|some|those)": I've already bought some
  "<the> (phone|doorbell) is (ringing|going)": the phone's ringing
  "(i am|we are) (sick|tired|bored) of (this|it|that) [1|song]": I'm sick of this
before:
  "(i am|we are) (having|taking|making|getting|doing) *": I'm having a lie down
  "(i am|we are|(he|she) is|they are) (in|at|on (my|our) way|going|off|heading|about to|back|done|finished) *": I'm in the garage
  "<we> [have] [just] (left|forgot|got|finished|hate|love|need some|want some) *": I left the hall light on
  "<we> (am|are|have run|ran) out of *": we're out of paint
  "(it|that|this) (is|feels|looks|smells|sounds|seems) *": it smells of fish
  "((somebody|someone|everybody|everyone) (is|has)|[<the>] _ [has|have] left) *": somebody left the tap running
  "<the> _ [_] [_] (is|are) [still] (on|off|open|running|unlocked|<very> _)": the hall light is still on
  "(it|they|that) (should not|(is|are) not (meant|supposed) to) be [on|off|open|running|unlocked]": it shouldn't be on
# These follow a request, with or without a pause.
purposes:
  "[so [that]] (i|we|they|he|she|people|<the> _) (can|could) *": so I can find the pump
  "(because|cause|cos|since) *": because I dropped a screw
  "[in order] to (clear|get rid of|keep|help|save|let|cool|warm|dry|air|block|see|read|scare|freshen) [*]": to clear the steam
occasions:
  "for (<the> _ [_]|!<for_good> _)": for the mechanic
# After one of these, "lights off" may be meant for the room that is being left.
on_the_way:
  "[*] (going|heading|headed|off|moving|coming|way) [up|down|out|over|back] [to|into] *": I'm going to the office
# After one of these, "it" is still the last device.
about_a_being:
  "<the> (baby|kids|children|twins|boys|girls|guests|dog|cat|wife|husband|partner|son|daughter|mum|dad) <be> *": the baby is asleep
