smart_home.announce about.addressed:
  "[{when:a_moment}] <tell> {text}": Zeg tegen Robin dat de taxi er is
smart_home.announce:
  "[{when:a_moment}] <announce> [{text}]": Roep om dat het eten klaar is
  "roep {who} om {text}": Roep overal om dat het eten klaar is
  "laat {who} [even] weten {text}": Laat iedereen weten dat we vertrekken
  "[tegen|aan] {who} (zeggen|vertellen|laten weten) {text:that_clause}": Kun je tegen Robin zeggen dat de taxi er is
  "(stuur|geef) {who} een (bericht|berichtje|seintje) [met] [{text}]": Stuur Robin een berichtje dat de lunch klaar is
  "stuur een (bericht|berichtje)": Stuur een bericht
  "zeg {text} (tegen|in) {who}": Zeg welterusten tegen Robin
  "zeg in {who} {text:that_clause}": Zeg in het kantoor dat het eten klaar is
  "roep {who} (voor|om te) {text}": Roep de kinderen voor het eten
