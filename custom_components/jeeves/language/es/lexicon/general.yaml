# The same file in en/ explains the format.

# Words that are known to add nothing
article.definite: [el, la, los, las, mis, nuestro, nuestra, nuestros, nuestras, tu, tus, su, sus, este, esta, estos, estas, ese, esa, esos, esas]
# As the rarer reading, it stays a part of a name: "mi cuarto" is the bedroom, and "el cuarto" is this room.
article.definite~: [mi]
article.indefinite: [un, una, unos, unas, "(una|1) de (las|los|mis)"]
filler:
  - (me|nos|le|les|ya|ahora|también|otra vez|de nuevo|rápido|rápidamente|actual|actuales|actualmente|realmente|exactamente|quizá|quizás)
  - ((ahora|ya) mismo|de inmediato|inmediatamente|enseguida|en este (momento|instante)|de una vez|altiro|a el tiro|en punto)
  - (por (ahora|el momento)|simplemente|nomás|totalmente|completamente|por completo|aproximadamente|más o menos|algo de|tal vez)
  - (de <colour> a|[de|en] (color|tono)|temperatura de (color|el color)|creo|a ser posible)
filler~:
  [usted, tú, vos, más, inteligente, inteligentes, nivel, niveles, modo, potencia, poder, colores, sensor, sensores, dispositivo, aparato, sistema,
   reproducción, función, zona, planta, piso, área, todavía, primero, intenso, estado, valor, lo, algo, tan, mismo, misma, sea, sean, quede, queden]
polite:
  - (oye|oiga|hey|eh|ey|hola|oh|ah|em|mmm|pues|bueno|anda|venga|che|a ver|perdona|disculpa|disculpe|por cierto|una pregunta)
  - (alexa|siri|google|nabu|olly|home assistant|ayuda me a|haz [me] el favor [de|y]|ten la bondad de|sé tan amable de|favor de)
  - (antes de que se me olvide|por curiosidad|ahora que me acuerdo)
polite~: [asistente, ordenador]
# A reason that runs into its request with no pause between them
polite~~: [(me voy|nos vamos) a (dormir|la cama), es hora de dormir, me duelen los ojos, apenas puedo (lee|ver), ya (llegué|estoy en casa),
   quiero ver una película]
polite.closing:
  - (por favor|jeeves|okay|vale|[muchas] gracias|(por|para) (mi|nosotros)|amigo|cariño|guapo|anda)
  - si (puedes|puede|podés|es posible|eres tan amable|es tan amable|no (te|le) importa|no es molestia)
  - cuando (puedas|pueda)
  - <can> haz ello
request:
  - <can>
  - "<want> [que [se]]"
  - (se (puede|pueden|podría)|podemos|podríamos|es posible|sería posible|(te|le) (importa|importaría)|serías tan amable de)
  - (da (me|nos)|vamos a|[ya] es hora de|hay que|intenta|tienes que|tiene que|deberías|debes|haz que [se]|que se|que haya|vuelve a)
  - (no (te olvides de|olvida)|(te|le) (pido|ruego|agradecería) que|me apetece|hace falta|me harías el favor de)
  - (me|nos) hace falta
  - (deseo|desearía) [que [se]]
  - <want> tener
  - (puedo|podría|podemos) tener
request indirect: [(estaría|vendría) bien]
request ref: ["[me] (lo|la) <can>"]
request ref plural: ["[me] (los|las) <can>"]
request~: [mejor]
in.place: [en]
in: [a, de, para, dentro de, desde, hacia]
in~: [por, con, sobre, junto a, a el lado de, cerca de, encima de, debajo de, detrás de, que (hay|está|están) en]
and: [y, e, además de, junto con, y también, así como]
and.then: ["[y] (luego|después|a continuación)", y entonces]
so: [así que, para que, de modo que, entonces]
or: [o, u]
only: [solo, solamente, únicamente]

# Words that keep a sentence from acting now
negation: ["no", nunca, jamás, ni, sin, nada, nadie, tampoco, ningún, ninguna, ninguno, evita, deja de, para de, parar de, apenas]
hearsay:
  [dice, dicen, dijo, dijeron, dije, decía, dicho, diciendo, pidió, pide que, pedí, gritó, escribió, broma, ejemplo, soñé, quiere que, quería,
   imagina, imagínate, supón, supongamos, cree que, piensa, según, hablando con]
intention:
  - ((voy|iba|íbamos|vas|va|van) a (enciende|apaga|prende|abre|cierra|sube|baja|pon|activa|desactiva|desbloquea)|casi|ojalá|él|ella|pienso|suele)
  - (apago|enciendo|prendo|abro|cierro|subo|pongo|apagamos|encendemos|prendemos|apagaré|encenderé|prenderé|abriré|cerraré|pondré)
  - (yo (mismo|misma)|sola|solas|solos|automáticamente|(debo|debería|puedo|tengo que) (enciende|apaga|prende|abre|cierra|sube|baja))
sometime:
  [más tarde, más adelante, luego, después, pronto, (en|dentro de) un (rato|ratito|momento), a el rato, en algún momento, a partir de ahora,
   de ahora en adelante, temprano]
a_while:
  ["[por|durante] un (rato|ratito|momento|momentito|instante)", temporalmente, brevemente,
   "[durante] (toda la (noche|tarde|mañanita)|todo el día)"]
past:
  - (estaba|estaban|estuvo|estuvieron|estuve|fue|fueron|era|había|hubo|hizo|hacía|he|has|ha|han|hemos|(he|ha|han) (estado|sido))
  - ([se] (dejaron|pusieron|cambiaron|terminaron|olvidaron|pasó|quedó|quedaron)|se (ha|han)|(acabo|acabamos|acaba|acaban) de|antes)
past act.on: ["[se] (encendieron|prendieron|activaron)"]
past act.off: ["[se] (apagaron|desactivaron)"]
past act.open: ["[se] abrieron", (ya|yo) abrí]
past act.close: ["[se] cerraron"]
past act.lock: ["[se] bloquearon"]
past act.unlock: ["[se] desbloquearon"]
past dir.up: ["[se] subieron", (ya|yo) subí]
past dir.down: ["[se] bajaron"]
if: ["[solo] si", en caso de que, siempre y cuando, con tal de que]
unless: [a menos que, a no ser que, salvo (que|si), hasta que, mientras, "antes de [que]"]
trigger.once:
  [cuando, en cuanto, "tan pronto como", una vez que, "después de [que]", tras, nada más, "la próxima vez [que]",
   a el (amanecer|atardecer|anochecer|salir|llegar|entrar|irme|irnos)]
trigger.standing: [cada vez que, siempre que, todas las veces que]
idiom: [baja (de el|de la|de allí), (sube|baja) a el (coche|carro|auto), apaga y vámonos, (cierra|abre) (la boca|el pico|los ojos)]

# Which things
except: [menos, excepto, salvo, pero no, y no, a excepción de, aparte de, quitando, sin contar, sin toca, "no"]
except.leave: [(pero|y) (deja|mantén), dejando]
filler~~: [como (está|están), en paz]
all.both: [ambos, ambas, (los|las) 2]
all: [todo, toda, todos, todas, cada, entero, entera]
any: [algún, alguna, alguno, algunos, algunas, algo, cualquier]
where.here: ["[de|por] aquí [dentro|abajo|arriba]", (este|esta) (cuarto|habitación|sala|pieza|ambiente|zona|estancia), donde estoy]
where.here~: [habitación, cuarto, estancia, ambiente]
where.everywhere:
  ["(toda la|la|mi|esta|nuestra) (casa|vivienda)", "(todo el|el|mi) (apartamento|departamento|hogar)", todo el piso, (de|en) casa,
   "(en|por) (todas partes|todos lados)", todas las habitaciones, todos los cuartos, cada (habitación|cuarto)]
where.there: [allí, (esa|la misma) habitación, (ese|el mismo) cuarto]
ref: [ello, eso, esto]
ref~: [lo, la, ese, esa]
ref plural: [ellos, ellas]
ref plural~: [los, las, esos, esas]
one: [(el|la) de]
one plural: [(los|las) de]
other: [otro, otra]
other plural: [el resto, (los|las) demás, otros, otras]
last: [último, última, más reciente, "[por] última vez [que]"]
next: [próximo, próxima, próximos, próximas, siguiente, siguientes]
then: [entonces, ese (día|mismo día), esa (fecha|tarde|noche), a esa hora, para entonces]
then.1: ["[a] el día (siguiente|después)"]
then.-1: [el día (anterior|antes), la (víspera|noche anterior)]

# Questions. "Se apaga" tells what something does, as "está" tells how it is.
be: [es, son, está, esta, están, ahora (está|están), sigue, siguen, se, se (encuentra|encuentran), (aparece|aparecen) como]
be.it: [hay, hace]
be me: [estoy, estamos, soy]
be left: [queda, quedan, falta, faltan]
aux: [tiene, tienen, tienes, va, van, va a, van a, será, serán, estará, habrá, hará, haber, estar, ser]
aux me: [voy a, tengo, tenemos, debo, debería, puedo, necesitaré, tendré]
me: [yo, nosotros, mío, mía, conmigo]
you: [tú, usted, vos, te]
question: [o no, verdad, no es cierto]
wondering: [me pregunto, saber, curiosidad]
wh.what: [que, que (es|son), (cual|cuales) (es|son), lo que]
wh.which: [cual, cuales, (cual|cuales) de]
wh.count: [cuantos, cuantas, (el número|la cantidad) de]
wh.how: [como, cuanto, cuanta, a (cuanto|que), que tal, que tan, como de, como (está|están|va|van), que (porcentaje|nivel)]
wh.how prop.temperature: ["[a] cuantos grados"]
wh.how_long: ["[por|durante|hace] cuanto (tiempo|rato)", cuantos (minutos|segundos), cuantas horas, cuanto (dura|durará)]
wh.how_long past: ["cuanto [tiempo|rato] (lleva|llevan)", desde hace cuanto]
wh.how_long left: ["cuanto [tiempo] [le|me] (queda|falta)"]
wh.howto: [como (se|puedo|hago para|podría|enciendo|apago|abro|cierro|pongo|enciende|apaga|activa|abre|cierra|pon)]
wh.when: [cuándo, "(a|para) que hora", que (día|fecha), desde cuando]
wh.when aux: [cuando (será|va a)]
wh.when be: [cuando (es|son|toca)]
wh.where: [donde, adonde]
wh.who: [quien, quienes, con quien]
wh.why: [por que, como es que]
wh.why~: [porque]
wh.tell:
  - (di|cuenta|muestra|enseña|lee|informa|habla) (me|nos) [si|de|sobre]
  - (muestra|lee|enumera|consulta|comprueba|verifica|revisa|mira|confirma|averigua|ver|checa|fíjate) [si|que]
  - "[me] <can> di [me] [si]"
  - (sabes|sabe|sabés|me dices|<want> saber|me pregunto|no (sé|recuerdo|me acuerdo de)) si
  - (sabes|sabés|me dices|<want> saber|información|detalles|informe|echa un vistazo a|que pasa con|el estado de)
wh.tell~: [lista]
wh.whether: ["[me] (dejaron|he dejado|hemos dejado)"]
