# en/pieces/times.yaml explains this file.
measure: "(prozent|grad [celsius|fahrenheit|c|f]|celsius|fahrenheit|kelvin|k)"
notches: "(stufen|stufe|schritte|schritt)"
unit: "(sekunden|sekunde|minuten|minute|stunden|stunde|tagen|tage|tag|wochen|woche)"
quantity: "(#|1/2|[ein] paar|[ein|eine] (halb|viertel|dreiviertel)|eine|ein)"
piece: "<quantity> [weitere] <unit>"
duration: "<piece> [[und] <piece>] [[und] <piece>] [[und] # !<not_a_length>]"
not_a_length: "(uhr|prozent|grad)"
roughly: "(etwa|ungefähr|circa|ca|so|genau|nur|weitere|gut|knapp)"
meridiem: "(a m|pm|p m)"
at: "((um|gegen|auf|für) [punkt]|punkt)"
on: "(am|für [den]|von|ab)"
small_hour: "(1|2|3|4|5|6|7|8|9|10|11|12)"
named_hour: mitternacht
half: halb
share_of_hour: "(halb|viertel|dreiviertel)"
quarter: "([ein] viertel|# minuten)"
minutes: "# [minuten]"
past_to: "(nach|vor)"
weekday: "(montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)"
weekdays: >-
  (montags|dienstags|mittwochs|donnerstags|freitags|samstags|sonntags|werktags|wochentags|wochenends|werktagen|wochentagen|wochenenden|
  werktage|wochentage|arbeitstagen|schultagen|unter der woche)
more_days: "[[und|bis] (<weekday>|<weekdays>)]"
but_not: "[(außer|aber nicht) [am|an] (<weekday>|<weekdays>|wochenende) <more_days>]"
one_day: "(<weekday>|wochenende) <more_days> <more_days>"
every_day: >-
  (<weekday>|tag|werktag|wochentag|arbeitstag|schultag|wochenende|woche|vormittag|mittag|nachmittag|abend|nacht)
  <more_days> <more_days> <more_days> <more_days> [<part>] <but_not>
some_days: "(<weekdays>|<weekday> bis <weekday>|täglich|wöchentlich) <more_days> <more_days> <more_days> <more_days> <but_not>"
listed_days: "<weekday> [und] <weekday> <more_days> <more_days> <more_days>"
month: "(januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember)"
part: "(früh|vormittag|mittag|nachmittag|abend|nacht)"
parts: "(morgens|vormittags|mittags|nachmittags|abends|nachts|tagsüber)"
day_of_month: "(#th|#)"
year: "# !<not_a_length>"
which_week: "(diese|nächste|kommende|folgende|übernächste|letzte|vorige|aktuelle)"
relative_day: "(übermorgen|vorgestern|heute|morgen|gestern|letzte nacht|heutige|morgige|gestrige)"
next_week: "(nächste|kommende) woche"
period: "(woche|wochenende|monat)"
a_moment: "(<relative_day> [<part>]|(in|um|gegen|am|nach|jede|<relative_day>) *)"
arrival: >-
  (wenn|sobald) (ich|wir|er|sie) [heute|nachher|später|wieder|das nächste mal]
  ((nach hause|heim|zurück) (komme|kommen|kommt)|heimkomme|heimkommen|heimkommt|zurückkomme|(zu hause|da|zurück) (bin|sind|ist|ankomme))
interval: "(#|#th)"
cycle: "(minuten|stunden|stunde|tage|tag|wochen|woche|monate|monat|jahre|jahr)"
long_cycle: "(stunde|woche|monat|quartal|jahr)"
cycle_adverb: "(stündlich|zweiwöchentlich|vierzehntägig|monatlich|vierteljährlich|jährlich)"
by_month: "(monat|monats)"
named_days: "(<weekday>|<weekdays>) <more_days> <more_days> <more_days>"
position: "(#th|letzte)"
month_day: "(#th|letzte|ende|anfang)"

# Jobs and messages
wake: "(weck (<us>|{person}) <just>|<make> (<a>|<the>) wecker)"
a_job: "[<the>] [_] [_] (erinnerung|wecker|timer)"
a_length: "((für|auf|von|über) <duration>)"
a_span: "<duration>"
everywhere: überall
some_news: "* (ist|sind) *"
how_often: "(täglich|wöchentlich|<cycle_adverb>)"
a_summons: "(zum|zur) *"
another_arrives: "_ (er|sie)"
