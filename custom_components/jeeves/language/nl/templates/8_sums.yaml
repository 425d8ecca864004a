chat.calculate:
  "<what_is> {given} (in|naar|omgerekend naar) {wanted}": Hoeveel is 5 mijl in kilometers
  "[reken|zet|converteer] {given} [om|omrekenen] (naar|in) {wanted} [om]": Reken 5 mijl om naar kilometers
  "hoeveel {wanted} (is|zijn|(zit|zitten|gaat|gaan) [er] in|heeft|weegt) {given}": Hoeveel theelepels gaan er in een eetlepel
  "{given} is hoeveel {wanted}": Drie voet is hoeveel centimeter
  "<what_is> {sum} [is]": Wat is een derde van 96
  "[reken] {sum:a_sum} [is|uit] [hoeveel]": 12 keer 12
chat.calculate measure.celsius:
  "(<what_is>|hoe heet is|hoeveel graden is) {given:a_gas_mark}": Hoe heet is gasstand 4
chat.calculate sign.plus:
  "(tel|<what_is> de som van) {left} (en|bij|op bij) {right} [bij elkaar] [op]": Tel 17 en 25 bij elkaar op
chat.calculate sign.minus:
  "trek {right} [af] van {left} [af]": Trek 8 van 30 af
chat.calculate sign.times:
  "vermenigvuldig {left} (met|en) {right}": Vermenigvuldig 6 met 9
chat.calculate sign.over:
  "(deel|verdeel) {left} (door|over|onder) {right} [personen|mensen]": Deel 84 door 4
  "hoe vaak (past|gaat) {right} in {left}": Hoe vaak past 7 in 63
chat.calculate number.6:
  "(gooi|rol|werp) [met] [een|de|{times:n}] (dobbelsteen|dobbelstenen)": Gooi twee dobbelstenen
  "(gooi|rol) [een] d {highest:n}": Gooi een d20
chat.calculate number.10:
  "[kies|noem|geef [me]] [een] [willekeurig] getal (tussen [de]|van) {lowest:n} (en [de]|tot [en met]) {highest:n}": Kies een getal tussen 1 en 50
  "(kies|noem|geef [me]) een [willekeurig] getal": Noem een willekeurig getal
chat.toss:
  "((gooi|werp) een (munt|muntje) [op]|kop of munt|kruis of munt)": Kop of munt
chat.spell:
  "(hoe (spel|schrijf) (je|ik)|spel) [het woord] {text:one_word}": Hoe spel je ritme
chat.count_down:
  "(hoeveel (dagen|nachtjes)|hoe lang|hoelang) <until> {text:an_occasion} [is]": Hoeveel nachtjes slapen tot Sinterklaas
  "(hoeveel (dagen|nachtjes|uur|minuten)|hoe lang|hoelang) <until> {when}": Hoeveel dagen nog tot 3 mei
  "(wanneer|op welke (dag|datum)) (is|valt) [het] {text:an_occasion} [dit jaar]": Wanneer is het Pasen
chat.time_elsewhere:
  "((hoe laat|hoelaat) is het|wat is de [huidige] tijd) [nu] in {text} [nu|op dit moment]": Hoe laat is het in Tokio
