memory:
  remembered: {"dass ": "ich habe mir gemerkt, {text}", "": "gemerkt: {text}"}
  remembered_privately: {"dass ": "ich habe mir vertraulich gemerkt, {text}", "": "vertraulich gemerkt: {text}"}
  recalled: {"dass ": "ich weiß, {text}", "": "{text}"}
  in_place_of: "{kept}, statt „{old}“"
  needs_login: Vertrauliches kann ich mir nur merken, wenn du angemeldet bist, etwa in der App. Ich habe es nicht gespeichert.
  unknown: Das weiß ich nicht. Das hat mir niemand gesagt.
  nothing: Mir hat noch niemand etwas gesagt.
  nothing_to_forget: Darüber weiß ich nichts.
  private_needs_login: Vertraulich geht nur, wenn du angemeldet bist, etwa in der App. Es kann weiterhin jeder danach fragen.
  not_yours: Was jemand anderes gesagt hat, kann ich nicht vertraulich machen.
  nothing_in_mind: Ich weiß nicht, was du meinst. Sag „Merk dir vertraulich“ und dann, worum es geht.
  forgotten: Vergessen.
  dated: "{text}, wie ich {when} gehört habe"
  quoted: "{name} hat mir gesagt: „{text}“"
  hello: "hallo, {name}."
chat:
  greeting: Hallo. Was kann ich für dich tun?
  goodbye: Tschüss.
  good_night: Gute Nacht.
  thanks: Gern geschehen.
  how_are_you: Sehr gut, danke.
  identity: Ich bin Jeeves. Ich kümmere mich um das Licht und helfe im Haus.
  time: "es ist {time}."
  date: "heute ist {date} {year}."
  help: "du kannst zum Beispiel {examples} sagen."
  i_see: Verstehe.
  give_up: Das habe ich nicht verstanden, also lasse ich es.
  to_what: Worauf soll ich es stellen?
  no_more: Das ist alles.
  nothing_said: Ich habe noch nichts gesagt.
  nothing_to_confirm: Ich habe auf keine Antwort gewartet.
  examples:
    light: "„{name} einschalten“"
    climate: "„Mach es wärmer“"
    cover: "„{name} schließen“"
    media_player: "„Musik pausieren“"
    lock: "„Ist {name} abgeschlossen?“"
    todo: "„Milch zu {name} hinzufügen“"
    weather: "„Regnet es morgen?“"
    calendar: "„Was steht heute an?“"
    timer: "„Erinnere mich um sechs an den Tierarzt“"
