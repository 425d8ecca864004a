stop: >-
  een de het t mijn onze ons je uw zijn haar hun ik me we u hij zij ze m dit dat deze die
  is ben bent was waren geweest wordt worden doe doet deed gedaan heb hebt heeft hebben had zal zou kan kun kunt kunnen mag moet moeten
  wat welke welk wie waar wanneer waarom hoe hoeveel laat naar van in op aan voor uit met bij over als en of maar dus om te
  er hier daar niet geen iets alle alles weer alweer ook al nog eens even alsjeblieft vertel weet weten onthoud herinner zeg zei gezegd verteld
  nu net meestal altijd normaal eigenlijk echt precies tegenwoordig voortaan vandaag gisteren eerder
  ligt liggen lag staat staan stond zit zitten hangt hangen gelegd gezet gelaten gestopt bewaar bewaard opgeborgen verstopt gebleven
  ga gaat gaan woont heet heten naam dag tijd soort ding jeeves hey oke wil nodig veel vind vinden geef
same:
  lekker: [favoriet, favoriete, liefst, graag, hou, houd, houdt, fijn]
  muziek: [liedje, luister, afspeellijst, band, radio]
  code: [pincode, pin, cijfercode, toegangscode]
  afval: [vuilnis, container, kliko, vuilnisbak, vuilniszak]
  allergisch: [allergie]
  jarig: [verjaardag]
  koop: [kopen, kocht, gekocht]
  kom: [komt, komen, kwam]
  leen: [lenen, geleend, uitgeleend]
  zie: [zien, zag, gezien]
  spreek: [sprak, gesproken]
  wifi: [draadloos]
endings: [en, tje, je, e, t]
silent_ending: e
stem_length: 12
owning: [mijn]
renewing: [nieuw, nieuwe, huidige]
first_person: [ik, me, mijn, mezelf]
said_back:
  {ben: bent, heb: hebt, ik: je, me: je, mij: jou, mijn: je, "m'n": je, mezelf: jezelf, onze: jullie, we: jullie, wij: jullie}
said_back_last: {}

# After "onthoud dat" the verb comes last, so most shapes have two orders.
shapes:
  name:
    - "{subject} (heet|heten) *"
    - "de naam van {subject} is *"
  liking:
    - "<we> (hou|houd|houden) [niet] [meer] van {subject}"
    - "[dat] <we> [niet] [meer] van {subject} (hou|houd|houden)"
  place:
    - "{subject} <lies> [nu|voortaan] <place_word> *"
    - "[dat] <we> [heb|hebben] {subject} <place_word> * (gelegd|gezet|gestopt|verstopt|geparkeerd|opgeborgen) [heb|hebben]"
    - "{subject} [nu|voortaan] <place_word> * (ligt|liggen|staat|staan|zit|zitten|hangt|hangen|woont)"
    - "{subject:working} (bij|in|voor) *"
  additive:
    - "* (allergisch|bang|intolerant|dol|gek|goed|slecht) *"
  value:
    - "{subject:with_a_new_one} *"
    - "{subject} (is|zijn) (veranderd|gewijzigd|verplaatst|verzet) (in|naar) *"
    - "<the> {subject} (is|zijn) *"
    - "[dat] <the> {subject} [nu] (<a_number>|_) (is|zijn)"
    - "* is (de|onze|mijn) {subject:a_calling}"
    - "{subject:owned} (is|zijn) *"
one_at_a_time: >-
  [*] (favoriete|verjaardag|nummer|telefoonnummer|code|pincode|wachtwoord|wifiwachtwoord|adres|maat|schoenmaat|leeftijd|naam|netwerk|
  kleur|baan|kenteken|nummerplaat|budget|dag|avond|tijd|datum|trouwdag|school|juf|meester|baas|trainer|<a_calling>) [*]
colour: "(rood|oranje|geel|groen|blauw|paars|roze|bruin|zwart|wit|grijs|zilver)"
time: "(om (#:#|[half] #|<named_hour>) [uur]|<weekday>|<weekdays>|<month>|<part>)"
amount: "#"
value: "([op|om|elke|in|naar] (<weekday>|<weekdays>|<month>|#:#|#th|[half] #|<named_hour>) [<measure>|uur]|in de <part>|voortaan|tegenwoordig|nu)"

answers:
  - ["[*] waar *", "* (<place_word>|naar|uit) [*]"]
  - ["(wanneer|hoe laat|[op] welke (dag|datum)) *", "[*] (<a_value>|<part>|<relative_day>|<period>|elke|voor|na) [*]"]
amendments:
  - ["[<it_is>] [nu] [op|elke] {new:a_day}", "[*] {old:a_day} [*]"]
  - ["[<it_is>] [nu] [op|om] {new:a_number}", "* {old:a_number} [*]"]
  - ["[<it_is>] [nu] {new:a_place}", "* {old:a_place} <lies>"]
  - ["[<it_is>] [nu] {new:a_place}", "* {old:a_place}"]
  - ["[<it_is>] [nu] {new:the_thing}", "* <be> <place_word> {old}"]
  - ["*", "* (<be> <a_place>|<a_place> <be>)"]
  - ["[<it_is>] [nu] {new}", "* (<be>|heet) {old}"]
a_move: "<it_is> nu <a_place>"
a_change: "(* (nu|nieuwe|nieuw|veranderd|verplaatst|voortaan) [*]|* <be> (<place_word> [<the> *]|<a_number>)|* heet *|* <a_value> [*])"
whole_fact: "<a_new_fact>"
no_value: "([*] (ik|we|je|u|hij|ze|niet|ben|<be>|kan|doe|heb) [*]|mijn * *)"

secrecy: "[*] (<privately>|<keep_private>|niet vertellen|geheim) [*]"
importance:
  - ["0.7", fact, "[trouwens] <we> ((hou|houd|houden) [niet|erg|veel] van|haat|(heb|hebben) het liefst|(luister|eet|drink) (graag|het liefst)) *"]
  - ["0.7", fact, "[trouwens] <we> (heb|hebben) * (graag|het liefst) *"]
  - ["0.7", fact, "[trouwens] ik vind * (lekker|fijn|leuk|mooi|vies)"]
  - ["0.7", fact, "[trouwens] mijn favoriete * (is|zijn) *"]
  - ["0.9", fact, "[trouwens] (ik ben|* is) (allergisch|intolerant) voor *"]
  - ["0.7", fact, "ik ben (vegetariër|veganist|diabeet)"]
  - ["0.8", moment, "<we> (heb|hebben|ben|zijn) * (ontmoet|gezien|bezocht|gekocht|gesproken|gebeld|verloren|gevonden|geboekt|begonnen|geweest)"]
  - ["0.5", moment, "<we> (heb|hebben) (<weekday>|morgen|volgende <period>) een *"]
  - ["0.5", moment, "mijn * (is|zijn|was|heeft|gaat) *"]
as_command: "[dat] <we> [heb|hebben|wil|willen] [het liefst|graag] {setting} [in de <part>] [heb|hebben|wil|willen]"
taste:
  - "<we> (hou|houd|houden) van {taste} muziek [*]"
  - "[dat] <we> [luister|luisteren] [in de <part>] (graag|het liefst|meestal) naar {taste} [luister|luisteren]"
  - "* (muziek|band|artiest|zanger|zangeres|afspeellijst|zender|genre) is {taste}"
