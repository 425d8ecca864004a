# The same file in en/ explains the format.
talk.yes:
  - (sí|sip|claro|vale|okay|de acuerdo|da le|venga|va|bueno|órale|ándale|sale|confirmo|confirmado|correcto|afirmativo|adelante|por favor)
  - (claro que sí|por supuesto|desde luego|cómo no|exacto|eso es|así es|ajá|está bien|me parece bien|[sí] haz ello|procede|que sí)
  - ([estoy] (seguro|segura)|sí (quiero|señor))
talk.yes request: [por que no]
talk.no:
  - (no|nop|negativo|no gracias|mejor no|ni hablar|para nada|de ninguna manera|claro que no|que no|creo que no|no hace falta)
  - (ahora|todavía|hoy) no
talk.cancel:
  - (cancela|anula|aborta|no importa|da (igual|lo mismo)|(deja|olvida|ignora) ello [así|estar]|olvídate|no he dicho nada)
  - (no lo haz|no haz nada|(he cambiado|cambiaron) de (idea|opinión)|ya lo hago yo|(era|es) [una] broma|ya no [quiero])
talk.close: ["(ninguno|ninguna) [de (los|las) 2]", nada, nada más, eso es todo, ya está, basta, ya basta, no te preocupes, para, parar, para ya]
talk.undo:
  - (deshaz|revierte|revertir) [ello|eso|lo último|el [último] cambio|lo que (hiciste|has hecho)]
  - ((cancela|anula) (ello|eso)|me (equivoqué|he equivocado)|(ese|esa|eso) no [era]|no era (ese|esa|eso)|no quería eso)
  - "[vuelve a] (deja|pon|vuelve) [ello|ellos] como (estaba|estaban|antes) [antes]"
  - (estaba|me gustaba) (mejor|más) antes
talk.back: ["vuelve [atrás]"]
talk.take_off: [(quita|borra|elimina|saca) (ello|ellos)]
talk.again: ["[un (poco|poquito|pelín)|todavía|algo|otro poco] más [todavía]", otro poco, otra vez, de nuevo, una vez más, haz ello otra vez]
talk.too_far: ["[es|eso es] demasiado", no tanto, te (pasaste|has pasado), no tan (alto|bajo|fuerte|oscuro)]
talk.now: ["[mejor] [haz ello] (ahora|ya) [mismo]"]
talk.more: [más, que más, algo más, (di|cuenta) me más, sigue, continúa, sigue leyendo, "[lee|di] [me] (el resto|los demás|las demás)", hay más]
talk.repeat: ["repite [ello|eso|me ello]", que (dijiste|has dicho|dices), como dices, mande, que, como, no te (oí|he oído|entendí|he entendido|escuché)]
talk.hesitate: [espera, espere, esperá, espérate, un (momento|momentito|2º), deja me (pensar|ver), "no [lo] sé", no estoy (seguro|segura), no me acuerdo]
talk.amend: [perdón, lo siento, uy, ups, en realidad, pensándolo bien, ay]
talk.aside:
  - (bien|muy bien|genial|perfecto|estupendo|excelente|fenomenal|guay|chévere|bárbaro|listo|entendido|ya veo|vaya|guau|uf|caramba)
  - (dios mío|madre mía|escucha|en fin|en serio|sabes que|una cosa más|otra cosa|por último|cambio de planes|así está bien)

lead.replace: ["no", o mejor, mejor dicho, más bien, digo, "(quería|quise|quiero) di", me (refería|refiero) a, "[te] (dije|he dicho)", prefiero]
lead.amend: [perdón, uy, en realidad, espera, mejor, "[mejor] que (sea|sean)", cambia ello a, digamos]
lead.add: [y, también, además, luego, y ahora, y que (tal|hay de), "[haz] lo mismo [con|para|en]", igual (con|para|en)]
lead.narrow: ["[pero] (solo|solamente)"]
tail.replace: [en su lugar, en vez de eso, mejor, (quería|quise) di]
tail.add: [también]
tail.aside: [está bien, basta, estará bien, o así, por supuesto]

chat.greeting: [hola, buenas, (buenos días|buen día|buenas tardes), saludos, jeeves]
chat.goodbye: [adiós, chao, chau, hasta (luego|mañana|pronto), nos vemos]
chat.good_night: [buenas noches, que descanses]
chat.thanks: ["[muchas|mil] gracias", muy amable, te lo agradezco, genial, perfecto, bien hecho, buen trabajo]
chat.how_are_you: ["como (estás|está usted|andas|te va) [hoy]", "que tal [estás]", estás allí]
chat.identity: [quien (eres|sos|es usted), como te (llama|llamás), cual es tu nombre, que eres]
chat.help: [ayuda, que se puede (di|pedir|preguntar), que (<can>|sabes) haz, que (te puedo|puedo) (di|pedir|preguntar), como funcionas, en que me <can> ayuda]
chat.time: [que (hora es|horas son|hora tienes), "[di me|da me|me dices|tienes] la hora", tienes hora]
chat.date: ["que (día|fecha) es [hoy]", "a (que|cuanto|cuantos) estamos [hoy]", "[cual es|di me] la fecha [de hoy]", en que (día|mes|año) estamos, que día de la semana es]
