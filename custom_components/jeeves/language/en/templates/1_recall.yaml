# Requests that carry free text. A key is an intent, then any tags that the wording implies; each
# template has an example. The first whose slots make sense wins. Courtesies need no mention.
# `text`, `item`, `title` and `option` are kept as they were said; the other slots are looked up.
# A `~` after a key lets a frame that accounts for every word come first.
# The files are tried in the order of their names. These come first, as they look like reminders.
memory.make_private:
  "<keep_private>": Make that private
memory.remember_privately:
  "<remember> [this|something] [but|and] (<privately>|<keep_private>) [[that] {text}]": Remember privately that my pin is 4417
  "<remember> (this|a|something) (secret|private) [for me] [[that] {text}]": "Remember a secret: my pin is 4417"
  "(<save_this> <privately>|<privately> <remember> [this] [that]) {text}": Privately note that my pin is 4417
  "<remember> [this] [that] {text} [and|but] [please] (<privately>|<keep_private>|private|do not tell *)": Remember my pin is 4417 (private)
  "{text:a_fact} [and|but|so] [please] <keep_private>": "My pin is 4417, don't tell anyone"
  "(<keep_private>|between (us|you and me)) [but|and] [<remember>] [that] {text}": "Between us, my pin is 4417"
  "(make|take|save|keep) a (private|secret|confidential) note [[that] {text}]": Take a private note that my pin is 4417
memory.recall:
  "remind (me|us) {text:a_question}": Remind me where the torch is
  "(remind (me|us) of|give me|i need) {text:a_secret} [again]": Remind me of the shed code
  "do you (remember|recall) [that|about] {text}": Do you remember the shed code
  "what (do you (know|remember)|have you (remembered|learned|learnt|stored|saved|noted)|did <we> (tell you|say)|have <we> told you) about {text}": What do you know about the boiler
  "i (have forgotten|forgot|forget|can not remember|can not find|am looking for) {text:the_thing}": I've forgotten the shed code
memory.remember request:
  "(do not let me forget|make sure i remember) that {text:a_new_fact}": Don't let me forget that the key is next door
