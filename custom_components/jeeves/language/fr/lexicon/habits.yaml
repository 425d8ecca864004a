recap:
  - (qu'est ce (que j'ai|qu'on a)|qu'ai je|qu'avons nous) (fait|dit|demandé)
  - (j'ai fait quoi|qu'est ce que je faisais|que s'est il passé|qu'est ce qui s'est passé|où (étais je|j'étais|est ce que j'étais))
  - de quoi (a t on|on a|avons nous) parlé
usually: [d'habitude, habituellement, normalement, en général, généralement, en moyenne, d'ordinaire]
activity.sleeping: [dors, dort, dormi, dormir, "[me|se] (couche|couché|coucher)", au lit]
activity.waking: ["(me|se) (lève|réveille)", levé, réveillé]
activity.cooking: [cuisiné, cuisiner, fais (la cuisine|à manger)]
activity.eating: [mange, mangé, dîne, dîné, déjeune, déjeuné]
activity.working: [travaille, travaillé, travailler]
activity.watching: ["(regarde|regardé) la (télé|télévision)"]
activity.bathing: [me (douche|lave), (prends|pris) (un|mon) (douche|bain)]
spend: [(ai je|j'ai|a t on|on a|avons nous) passé, (suis je|je suis) resté, je passe]
