# The same file in en/ explains the format.
anywhere:
  "[aquí] (está|estoy|estamos|hace|tengo|tenemos|hay|es) <very> (oscuro|frío|calor|ruido|tarde|sueño|cansado|cansada) [aquí]": hace mucho frío aquí
  "[ya] (me voy|nos vamos|voy|vamos) [a (la cama|dormir|trabajar|salir)]": nos vamos a dormir
  "[ya] ((estoy|estamos) en casa|(he|hemos) (llegado|terminado)|llegué|terminaron)": ya estoy en casa
  "[que] (estoy|estamos) (cocinando|leyendo|comiendo|cenando|trabajando|estudiando|viendo|intentando) [*]": estoy leyendo
  "[que] no (veo|vemos|se ve|oigo|se oye|(puedo|podemos) (ver|dormir|lee|respirar)) [*]": no veo nada
  "[que] no (hay nadie [allí|en casa]|(lo|la) (estoy|estamos) (usando|viendo))": no hay nadie
  "[ya] es [la] hora de (dormir|cenar|comer|la cena|el baño)": es hora de dormir
  "(buenos días|buenas (tardes|noches))": buenas noches
  "[que] <the> _ (está|están) (dormido|dormida|dormidos|durmiendo|despierto|despierta)": el bebé está dormido
before:
  "(estoy|estamos|voy|vamos|me voy) (en|a|de camino) *": estoy en el garaje
  "[me] (dejaron|he dejado|hemos dejado|olvidaron) *": me he dejado la luz encendida
  "(huele|parece|suena) *": huele a pescado
  "alguien (dejaron|ha dejado) *": alguien dejó el grifo abierto
  "<the> _ [_] [_] [_] (está|están|sigue|siguen) (encendido|encendida|encendidas|prendida|apagada|abierto|abierta|<very> _)": la luz sigue encendida
purposes:
  "para (poder|que [yo|se] (pueda|podamos|vea|entre)) [*]": para que pueda ver
  "(porque|ya que|es que) *": porque se me cayó un tornillo
  "para (ver|lee|dormir|cocinar|cenar|ahorrar|ventila|quita|seca|secar|enfría|calienta) [*]": para quitar el vapor
occasions:
  "para (<the> _ [_]|invitados)": para el mecánico
on_the_way:
  "[*] (voy|vamos|camino|subo|bajo) (a|de|hacia|para) *": voy al despacho
about_a_being:
  "<the> (bebé|niño|niña|niños|niñas|invitados|perro|gato|mujer|marido|hijo|hija|mamá|papá) <be> *": el bebé está dormido
