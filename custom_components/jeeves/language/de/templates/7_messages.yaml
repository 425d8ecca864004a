# en/templates/7_messages.yaml explains this file.
smart_home.announce about.addressed:
  "[{when:a_moment}] (sag|gib) <just> {who} <just> bescheid {text}": "Sag Robin Bescheid, dass das Taxi da ist"
  "[{when:a_moment}] (sag|schreib|frag|benachrichtige|informiere|richt) <just> !<to_us> {text}": "Sag Robin, das Taxi ist da"
  "(nachricht|durchsage) (an|für) {text}": "Nachricht an Robin: das Taxi ist da"
smart_home.announce:
  "[{when:a_moment}] (durchsage|mach <just> eine durchsage|verkünde|sag <just> durch|gib <just> (durch|bekannt)) [{text}]": "Sag durch, das Essen ist fertig"
  "[{when:a_moment}] (schick|sende) [{who}] <just> eine nachricht [{text}]": "Schick Robin eine Nachricht: Essen ist fertig"
  "(ruf|rufe) <just> {who} {text:a_summons}": Ruf die Kinder zum Essen
  "sag {who:everywhere} [durch] {text}": Sag überall Essen ist fertig
  "{text:some_news} [bitte] sag (es|das) {who}": "Das Essen ist fertig, sag es allen"
