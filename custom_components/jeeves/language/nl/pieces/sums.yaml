what_is: "((wat|hoeveel|hoe veel) (is|zijn)|bereken|reken uit|weet je hoeveel)"
a_sum: "([*] # (plus|min|keer|maal|x|gedeeld|in het kwadraat|procent van|+|-|×|÷|/) [*]|[de] wortel *|(de helft|het dubbele) van #)"
an_occasion: >-
  (nieuwjaar|nieuwjaarsdag|oudjaar|oudejaarsavond|oud en nieuw|valentijn|valentijnsdag|pasen|koningsdag|halloween|sinterklaas|
  pakjesavond|kerst|kerstmis|kerstavond|#th kerstdag)
one_word: _
a_gas_mark: "(gasstand|gasovenstand) #"
until: "[is het|duurt het|zijn het|zijn er] [nog] [slapen] (tot|voor) [het]"
