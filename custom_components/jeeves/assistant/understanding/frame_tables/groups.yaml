# What a set of tags can mean, in any language and any order.
#   needs:   each entry must be met; `a|b` is a choice, and `kind` stands for any `kind.value`
#   allows:  what else may be there. Without `spare`, every word has to be accounted for.
#   spare:   how many other words may be left over; they become the step's subject
#   bars:    tags that rule a frame with spare words out
#   sure:    its confidence, when it is less than certain
#   context: what its role needs gathered
# Of two frames that fit equally well, the earlier wins; files count in order of name.
# This file holds the groups of tags that frames refer to as `$name`.
target: [kind, place, name, word, all, here, there, everywhere, ref, plural, one, like, other, ordinal, last, having, except, and, in]
time: [delay, length, until, clock, day, part, repeat]
setting: [amount, step, level, dir, degree, share, extreme, prop, colour, white, mode]
asking: [wh, be, aux]
doubt: [negation, no, past, condition, question, or, except]
device: [kind, name, like]
some_time: [day, part, clock, then, delay]
