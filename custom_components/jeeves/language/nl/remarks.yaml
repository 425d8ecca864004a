anywhere:
  "(het is|het wordt) [hier] [<quite>|<too>] (donker|fel|koud|fris|ijskoud|warm|heet|benauwd|lawaaierig|stil|laat) [hier]": het is hier ijskoud
  "<we> (heb|hebben) het [<quite>|te] (koud|warm)": ik heb het koud
  "<we> (ga|gaan) [nu] (naar bed|slapen|weg|naar (het|mijn) werk|de deur uit|lezen|koken|eten|werken)": we gaan naar bed
  "<we> (ben|zijn) [weer] (thuis|terug|klaar|weg|moe)": ik ben thuis
  "<we> ((ben|zijn) aan het|(zit|zitten|probeer) te|wil) (koken|lezen|eten|werken|bakken|studeren|slapen)": ik probeer te lezen
  "<we> ((zie|zien|hoor|horen) [hier] [bijna] niets|(kan|kunnen) [zo] (niet|niets) (zien|horen|slapen|lezen|vinden))": ik zie niets
  "(er is [daar] niemand|niemand (kijkt|luistert))": er is niemand
  "[het is] (bedtijd|etenstijd|tijd om te (slapen|eten))": het is bedtijd
  "(goedemorgen|goedemiddag|goedenavond|welterusten|slaapwel)": welterusten
  "[<the>] _ (slaapt|slapen|(is|zijn) (wakker|klaar|er|onderweg))": de baby slaapt
before:
  "<we> (ben|zijn|zit|zitten|sta|ga|gaan) (in|op|naar|onderweg) *": ik ben in de garage
  "<we> (heb|hebben) * (laten (staan|branden)|gelaten|aangelaten)": ik heb het licht aan laten staan
  "(het|dat|dit) (is|voelt|ruikt|stinkt|klinkt|lijkt) *": het ruikt naar vis
  "<the> _ [_] [_] (is|zijn|staat|staan) [nog] [steeds] (aan|uit|open|<too> _)": het licht staat nog aan
  "<the> _ [_] (brandt|branden) nog": de lamp brandt nog
purposes:
  "(zodat|dan (kan|kunnen)) (ik|we|ze|hij|<the> _) *": zodat ik kan lezen
  "(want|omdat) *": want ik zoek een schroef
  "om [*] te (lezen|zien|slapen|koken|werken|luchten|drogen|besparen|koelen)": om te lezen
occasions:
  "voor ((de|mijn|onze) _|gasten|bezoek)": voor de monteur
on_the_way:
  "[*] (ga|gaan|loop|onderweg|op weg) [nu] naar *": ik ga naar het kantoor
about_a_being:
  "<the> (baby|kinderen|kids|jongens|meisjes|gasten|hond|kat|vrouw|man|zoon|dochter|moeder|vader) (<be>|slaapt|slapen) [*]": de baby slaapt
