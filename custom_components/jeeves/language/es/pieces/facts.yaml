# The same file in en/ explains the format.
remember: "(recuerda !<somebody>|acuérdate [de]|acuérdese [de]|memoriza|toma nota [de]|ten (en cuenta|presente)|no (olvida|te olvida [de])|que no se te olvida|para que lo sepas)"
note: "(apunta|anota|guarda|apúntate|registra)"
privately: "(en (privado|secreto|confianza)|de (forma|manera) privada|confidencialmente|solo para mi|entre (nosotros|tú y yo)|como (privado|secreto))"
keep_private: >-
  ((mantén|guarda|deja) (ello|eso|esto) en (privado|secreto)|no (se lo|le|lo) (di|cuentes) a nadie|no lo compartas|
  [eso|esto] es [un] (privado|secreto|confidencial)|(marca|haz) (ello|eso) [como] (privado|secreto)|que quede entre nosotros)
a_statement: "* <be> *"
a_fact: "(<a_statement>|(yo|me|nos|a|<the>) _ *)"
a_new_fact: "<the> * (<be>|va|van|viene|vienen|vive|viven) *"
a_secret: "<the> (número|código|contraseña|clave|dirección|talla|pin|combinación|nombre) [*]"
a_day: "<weekdays>"
a_number: "((#:#|#th|#) [#] [#] [<meridiem>])"
a_value: "(<a_day>|<month>|#:#|#th|#|<named_hour>)"
place_word: "(en|dentro de|encima de|sobre|debajo de|bajo|detrás de|junto a|a el lado de|cerca de|con|arriba|abajo|fuera)"
a_place: "<place_word> *"
working: "* (trabaja|trabajo|estudia)"
a_calling: >-
  [nuevo|nueva] (niñera|canguro|dentista|médico|médica|veterinario|veterinaria|fontanero|plomero|electricista|jardinero|mecánico|
  casero|casera|peluquero|peluquera)
somebody: "(me|nos|le|les)"
