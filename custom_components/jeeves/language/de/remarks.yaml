# en/remarks.yaml explains this file.
anywhere:
  "(es ist|hier ist es|mir ist|uns ist|ich bin|wir sind) [hier] <very> (dunkel|hell|kalt|kühl|eiskalt|heiß|warm|stickig|laut|leise|spät|müde) [hier [drin]|jetzt]": es ist eiskalt hier drin
  "(ich (gehe|geh)|wir gehen) [jetzt] (in das bett|zu bett|schlafen|raus|los|zur arbeit|hoch) [jetzt]": wir gehen ins Bett
  "(ich bin|wir sind) [jetzt|wieder|dann mal] (weg|fertig|zurück|zu hause|da)": ich bin zu Hause
  "(ich|wir) (koch|lese|lesen|esse|essen|arbeite|arbeiten|backe|backen|lerne|schau|guck) [*]": ich lese gerade
  "(ich|wir) (will|möchte|wollen|möchten|versuche) [*] (lesen|schlafen|koch|essen|arbeiten|fernsehen|schau|guck)": ich will lesen
  "(ich|wir|man) (kann|können) [*] (nicht|nichts|kaum) [*] (sehen|hör|schlafen|lesen|denken|finden|erkennen)": ich kann nichts sehen
  "(ich|man) (sehe|seh|sieht|hör|hört) [*] (nichts|kaum *)": ich sehe nichts
  "(ich (verstehe|versteh)|man versteht) (mein|sein) eigenes wort nicht [mehr]": ich versteh mein eigenes Wort nicht
  "(ich bin|wir sind) fertig mit *": ich bin fertig mit Kochen
  "jetzt (wird|werden) [_] (gegessen|geschlafen|gelernt|aufgeräumt|gemacht)": jetzt wird geschlafen
  "(da|dort|es) ist (niemand|kein) [mehr] [drin|da|zu hause]": da ist niemand
  "[es ist] (schlafenszeit|essenszeit|badezeit|feierabend|zeit (für|zum) *)": es ist Schlafenszeit
  "(mein augen (tun weh|schmerzen|brennen)|ich habe kopfschmerzen)": meine Augen tun weh
  "(guten (morgen|tag|abend)|gute nacht)": gute Nacht
  "[<the>] _ (schläft|schlafen|ist (wach|fertig|da|unterwegs)|kommt|kommen)": das Baby schläft
before:
  "(ich bin|wir sind|ich (gehe|geh|komme)|wir (gehen|kommen)) [jetzt|gerade] (in|im|auf|am|zum|zur|nach|runter|hoch|fertig) *": ich bin in der Garage
  "(ich habe|wir haben|jemand hat) * (angelassen|gelassen|vergessen)": ich habe das Licht im Flur angelassen
  "(wir haben|ich habe) kein * mehr": wir haben keine Farbe mehr
  "(es|das|hier) (ist|riecht|stinkt|zieht|klingt) [*]": es riecht nach Fisch
  "<the> _ [_] [_] [_] (ist|sind) [immer] [noch] (an|aus|offen|auf|<very> _)": das Flurlicht ist noch an
  "<the> _ [_] [_] [_] (brennt|brennen|läuft|laufen|blendet|nervt) [immer] [noch]": das Flurlicht brennt noch
purposes:
  "[damit|sodass] (ich|wir|man|er|sie|<the> _) [*] (kann|können)": damit ich die Pumpe finden kann
  "(weil|denn|damit) *": weil mir eine Schraube runtergefallen ist
  "zum (lesen|arbeiten|koch|essen|schlafen|fernsehen|entspannen)": zum Lesen
  "um [*] zu (lüft|sparen|lesen|sehen|kühl|trocknen|schlafen)": um Strom zu sparen
occasions:
  "(für <the> _ [_]|zum (essen|abendessen|frühstück|lesen|koch|schlafen|fernsehen)|für (gäste|besuch))": zum Lesen
on_the_way:
  "[*] (gehe|geh|gehen|komme|kommen|unterwegs|weg) [jetzt] (in|zum|zur|nach|rüber|runter|hoch) *": ich gehe ins Büro
about_a_being:
  "<the> (baby|kinder|kleine|kleinen|gäste|hund|katze|frau|mann|sohn|tochter|mama|papa) (<be>|schläft|schlafen|kommt|kommen) [*]": das Baby schläft
