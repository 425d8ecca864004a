# The same file in en/ explains the format.
what_is: "([di me|sabes] (cuanto (es|son|da|dan|hace|hacen)|cual es|que es)|calcula [me])"
a_sum: "([*] # (más|menos|por|x|entre|multiplicado|dividido|a el cuadrado|a el cubo|porciento de|+|-|×|÷|/) [*]|[la] raíz *|(la mitad|el doble) de #)"
an_occasion: "([el] [día de] (año nuevo|san valentín|[los] reyes|los muertos|navidad)|[la] (pascua|navidad|nochebuena|nochevieja)|halloween|fin de año)"
one_word: _
until: "(falta|faltan|queda|quedan|hay) (para|hasta)"
a_gas_mark: "gas #"
