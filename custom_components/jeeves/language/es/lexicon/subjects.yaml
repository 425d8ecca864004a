# The same file in en/ explains the format.
# Weather
weather.general:
  - (tiempo|clima|pronóstico|previsión|predicción|meteorología|meteorológico|meteorológica|meteorológicas|climáticas|polen|el cielo)
  - (buen|mal) (tiempo|día)
  - que [tal] (tiempo|clima) (hace|hará)
  - (hace|haz|hará) (bueno|malo)
  - (como (está|estará) (el día|fuera)|que (día|tal) (hace|hará)|sensación térmica|tender la ropa)
weather.rain:
  [lluvia, lluvias, llueve, llueva, llover, lloverá, lloviendo, llovió, llovido, lluvioso, llovizna, chubascos, aguacero, precipitación,
   precipitaciones, paraguas, sombrilla, impermeable, chubasquero, botas de (agua|lluvia)]
weather.snow: [nieve, nieva, nevar, nevará, nevando, nevada, nevadas, granizo, granizar, aguanieve]
weather.sun: [sol, soleado, despejado, (gafas|lentes|anteojos) de sol, (protector|crema|bloqueador) solar, índice uv]
weather.cloud: [nube, nubes, nublado, nuboso]
weather.fog: [niebla, neblina, bruma]
weather.storm: [tormenta, tormentas, truenos, rayos, huracán, tornado, temporal]
weather.wind: [viento, vientos, ventoso, rachas, ráfagas, brisa]
weather.clothes:
  [abrigo, chaqueta, chamarra, campera, jersey, suéter, guantes, bufanda, gorro, botas, sandalias, pantalones cortos, manga (corta|larga), ropa, abrigarme, que me pongo, que ropa]
weather.temperature: [frío, calor, fresco, caluroso, ola de calor, (que|cuanto) (frío|calor) (hace|hará), la (máxima|mínima), las (máximas|mínimas)]
weather.frost: [helada, heladas, helar, helará, hielo, escarcha, bajo 0]
weather.temperature most.up: [día más (caluroso|cálido), "día (hará|hace) más calor"]
weather.temperature most.down: [día más (frío|fresco), "día (hará|hace) más frío"]
weather.humidity: [húmedo, bochorno]
sun.sunrise: [amanecer, amanece, amanecerá, (sale|saldrá|salida de) el sol]
sun.sunset: [atardecer, anochecer, anochece, atardece, ocaso, "puesta de [el] sol", se (pon|pondrá) el sol, se hace de noche]
outside about.outside: ["[allí] fuera", en (la calle|el exterior), exterior]

# Calendars and the day
calendar: [calendario, calendarios, agenda, horario, horarios, itinerario]
calendar.event:
  - (evento|eventos|cita|citas|plan|planes|compromiso|compromisos|planeado|planificado|previsto|agendado|programado|reservado)
  - ((tengo|tenemos) algo|pasa algo|que (sigue|toca)|asistentes|invitados|(hueco|huecos|tiempo libre))
calendar.event wh.what: [que (tengo|tenemos)]
calendar.event subject:
  [reunión, reuniones, junta, cumpleaños, cumple, fiesta, concierto, clase, clases, visita, vacaciones, aniversario, entrevista, conferencia,
   boda, encuentro, turno, (comida|cena|almuerzo|desayuno) con]
calendar.free_time: [(estoy|estamos|estaré) (libre|libres|ocupado|ocupada|ocupados|disponible), (libre|ocupado|ocupada) estoy]
briefing: [(como (es|será|viene|pinta|se presenta)|que tal) (mi|el) día, como (es|viene|pinta) mi (semana|finde), resumen de (el|mi) día, pon me a el día]

# Lists
list: [lista, listas, listado, inventario]
list.tasks: [tarea, tareas, pendientes, quehaceres, recados, cosas (por|que|para) haz, to do, tasks]
list.shopping: [compra, compras, súper, supermercado, mandado, shopping]
list.shopping need_to: [que (tengo que|tenemos que|hay que|falta|necesito|necesitamos|hace falta) comprar, (algo|queda) (que|por) comprar]
need_to: [(tengo|tenemos|hay) que haz, (queda|falta) por haz, (tengo|tenemos) pendiente, que necesitamos]
