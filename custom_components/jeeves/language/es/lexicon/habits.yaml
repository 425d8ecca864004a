# The same file in en/ explains the format.
recap:
  - que (hice|hicimos|(he|hemos) hecho|(estuve|estaba|estuvimos) haciendo|pasó|ha pasado)
  - donde (estuve|estuvimos|he estado)
  - (que te (dije|pedí|conté)|de que hablamos)
usually: [normalmente, habitualmente, generalmente, por lo general, de media, en promedio, siempre, de costumbre]
usually me: [suelo, solemos]
activity.sleeping: [dormir, duermo, dormí, dormido, durmiendo, acuesto, acostarme, acosté, en la cama]
activity.waking: [levanto, levanté, levantarme, despierto, desperté]
activity.cooking: [cocinar, cocino, cociné, cocinando]
activity.eating: [comer, comí, comiendo, cenar, ceno, cené, desayunar, almorzar]
activity.working: [trabajar, trabajo, trabajé, trabajando]
activity.watching: ["(viendo|vi) [la] (tele|televisión)"]
activity.bathing: [ducho, duché, ducharme, bañarme]
spend: [pasé, pasamos, paso, (he|hemos) (pasado|estado), estuve, estuvimos]
