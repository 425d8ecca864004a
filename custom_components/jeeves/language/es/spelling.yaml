# The same file in en/ explains the format.
respellings:
  "%": porciento
  "°": grados
  "&": y
  ½: 1/2
  ¼: 1/4
  ¾: 3/4
  por ciento: porciento
  por cien: porciento
  al: a el
  del: de el
  pa: para
  porfa: por favor
  porfavor: por favor
  porfis: por favor
  fabor: favor
  ok: okay
  okey: okay
  acá: aquí
  allá: allí
  ahí: allí
  afuera: fuera
  adentro: dentro
  ahorita: ahora
  obscuro: oscuro
  medio día: mediodía
  medio dia: mediodía
  media noche: medianoche
  fin de semana: finde
  fines de semana: findes
  setiembre: septiembre
  min: minutos
  mins: minutos
  seg: segundos
  hrs: horas
  # One word, so that it can follow its verb's object: "cierra la puerta con llave".
  con llave: conllave
  # "Siempre" alone would make a rule of it.
  de siempre: habitual
  como siempre: como de costumbre
  # "Mañana" alone is tomorrow, so the morning is given a word of its own.
  la mañana: la mañanita
  la manana: la mañanita
  esta mañana: esta mañanita
  esta manana: esta mañanita
  cada mañana: cada mañanita
  cada manana: cada mañanita
  # Transcripts put these accents in at random.
  qué: que
  cómo: como
  cuál: cual
  cúal: cual
  cuáles: cuales
  quién: quien
  quiénes: quienes
  dónde: donde
  cuánto: cuanto
  cuánta: cuanta
  cuántos: cuantos
  cuántas: cuantas
  sólo: solo
  éste: este
  ésta: esta
  aún: todavía
  mí: mi
  # Verbs that are too short, or too like a past tense, to be parted from their pronouns by rule.
  dame: da me
  deme: da me
  danos: da nos
  dale: da le
  acordate: acuérdate
  # Numbers
  la una: la 1
  dieciseis: dieciséis
  veintiun: veintiún
  veintidos: veintidós
  veintitres: veintitrés
  veintiseis: veintiséis
  millon: millón
  doscientos: dos cien
  trescientos: tres cien
  cuatrocientos: cuatro cien
  quinientos: cinco cien
  seiscientos: seis cien
  setecientos: siete cien
  ochocientos: ocho cien
  novecientos: nueve cien
# Tú, usted, vos, the infinitive, vosotros and "¿me apagas...?" all ask for the same.
forms:
  -a -e -á -ar -ad -as -es -en -arás: >-
    activ desactiv conect desconect enchuf desenchuf habilit deshabilit baj aument increment ilumin aclar ajust cambi configur
    program fij regul dej ech quit borr elimin cancel anul cre agend apunt anot guard tach complet termin acab avis notific alert
    inform olvid paus reanud salt silenci limpi aspir inici reinici ejecut bloque desbloque arm desarm mand llev pas cort
    prepar enfri refresc ventil aceler inclin alarg acort rest sum retras adelant aplaz revis mir escuch ayud llam
    renombr edit anunci puls presion mezcl tir calcul deletre regres habl enseñ levant altern consult enumer intent asegur difumin
    decrement abrillant alumbr elev rebaj amain aminor moder
  -ga -gue -gá -gar -gad -gas -gues -guen -garás: apa agre
  -ca -que -cá -car -cad -cas -ques -quen: colo sa mar bus to modifi verifi multipli arran tran destran notifi dupli intensifi
  -za -ce -zá -zar -zas -ces: lan minimi maximi sintoni locali memori avan suavi al real apla ralenti
  -e -a -é -er -ed -es -as -an: prend retroced extend descorr corr barr le suspend met
  -e -a -ir -id -es -as -an: abr sub
  -í: abr sub
  -e -a -í -i -ir -id -es -as -an: añad escrib divid suprim transmit
  -úa -úe -uá -ua -uar -úas -úes -uarás: aten contin
  -ía -íe -iá -ia -iar -ías -íes: env vac enfr
  -ierra -ierre -errá -erra -errar -errad -ierras -ierres -ierren: c
  -iende -ienda -endé -ende -ender -ended -iendes -iendas -iendan -enderás: enc ext
  -ieza -iece -ezá -eza -ezar -iezas -ieces: emp
  -ienza -ience -enzá -enzar -ienzas: com
  -ienta -iente -entá -enta -entar -ientas: cal
  -ierta -ierte -ertá -erta -ertar -iertas -iertes: desp
  -iega -iegue -egá -egar -iegas: r despl
  -uerda -uerde -ordá -orda -ordar -uerdes: rec
  -uestra -uestre -ostrá -ostra -ostrar -uestras: m
  -ueba -uebe -obá -obar -uebas: compr
  -ueve -ueva -ové -ove -over -ueves: m rem
  -uelve -uelva -olvé -olve -olver -uelves -uelvas: v dev
  -uce -uzca -ucí -uci -ucir -uces -uzcas: red reprod
  -ece -ezca -ecé -ecer -eces -ezcas: oscur obscur ensombr esclar establ restabl
  -uye -uya -uí -uir -uyes -uyas: dismin incl
  -ite -ita -etí -eti -etir -ites: rep
  -ierte -ierta -ertí -ertir: conv
  -oge -oja -ogé -oger: rec esc
  -n -nga -né -ne -ner -ned -nes -ngas -ngan -ndrás: po pospo
  -én -en -enga -ené -ene -ener -ienes -engas: det mant
  -z -ga -cé -cer -ced -gas -gan: ha desha
  -i -iga -ecí -ecir -igas: d
  -ar -e -á -ad -es: par
  -a: par
  -nta -nte: cué cue
  # "Apagué" reports, where "apague" asks. Each past tense is read as one that has no accent to lose.
  -aron -é -ó -aste: activ desactiv baj dej cambi bloque desbloque termin olvid
  -garon -gué -gó -gaste: apa
  -aron -é -ó -aste -amos: cerr
  -ieron -í -ió -iste -imos: encend prend
  -ieron -ió -iste -imos: abr sub
  -ieron -e -o -iste -imos: pus
# A joined pronoun becomes one that can't be taken for an article.
clitics:
  {noslo: nos ello, melos: me ellos, melas: me ellos, melo: me ello, mela: me ello, selo: le ello, nos: nos, los: ellos, las: ellos,
   les: les, me: me, lo: ello, la: ello, le: le}
noun_first: true
linking_letters: []
contracted_beginnings: {}
contracted_endings: {}
possessive: "'s" # in English names
copula: es
after_copula: []
predicates: []
plurals:
  - ["(?<=[aeiou])ces$", z]
  - ["(?<=[aeiou][lrndy])(?<!^tel)(?<!^cin)es$", ""]
  - ["(?<=.[^sui])(?<!^má)(?<!^ga)(?<!^me)s$", ""]
numbers:
  thousands_mark: "."
  ordinal_endings: [º, ª, er, ro, do]
  scales: {cien: 100, ciento: 100, mil: 1000, millón: 1000000, millones: 1000000}
  joiners: []
  points: [coma, punto]
  fractions: {y medio: 0.5, 1/2: 0.5, 1/4: 0.25, 3/4: 0.75}
  articles: [un, una]
  counted: [porciento, grado, millón]
  # A "cuarto" is a room or a quarter.
  not_numbers: [cuarto, cuartos, segundos]
