rules:
  # A rule as a sentence, which Jeeves can also read back in when it is edited.
  sentence:
    standing: "immer wenn {event}{limits}, {actions}"
    once: "das nächste Mal, wenn {event}{limits}, {actions}"
    daily: "{days} {times}{limits}, {actions}"
    next: "nur einmal, {times}{limits}, {actions}"
  limit: ", {limit}"
  provided: "falls {tests}"
  test: {one: "{subject} {state} ist", other: "{subject} {state} sind"}
  test_for: {one: "{subject} {duration} lang {state} ist", other: "{subject} {duration} lang {state} sind"}
  news: {one: "{subject} ist {state}", other: "{subject} sind {state}"}
  news_for: {one: "{subject} ist schon {duration} lang {state}", other: "{subject} sind schon {duration} lang {state}"}
  news_of:
    asleep: "im Raum {subject} schläft jemand"
    awake: "im Raum {subject} schläft niemand"
    raining: es regnet
  test_of:
    asleep: "jemand im Raum {subject} schläft"
    awake: "niemand im Raum {subject} schläft"
    raining: es regnet
  happens:
    open: {one: "{subject} aufgeht", other: "{subject} aufgehen"}
    closed: {one: "{subject} zugeht", other: "{subject} zugehen"}
    on: {one: "{subject} angeht", other: "{subject} angehen"}
    off: {one: "{subject} ausgeht", other: "{subject} ausgehen"}
    home: {one: "{subject} nach Hause kommt", other: "{subject} nach Hause kommen"}
    away: {one: "{subject} das Haus verlassen hat", other: "{subject} das Haus verlassen haben"}
    finished: {one: "{subject} fertig wird", other: "{subject} fertig werden"}
    changed: {one: "{subject} sich ändert", other: "{subject} sich ändern"}
    above: {one: "{subject} über {value} steigt", other: "{subject} über {value} steigen"}
    below: {one: "{subject} unter {value} fällt", other: "{subject} unter {value} fallen"}
    rises_to: {one: "{subject} auf {value} steigt", other: "{subject} auf {value} steigen"}
    falls_to: {one: "{subject} auf {value} fällt", other: "{subject} auf {value} fallen"}
    motion: {one: "{subject} Bewegung erkennt", other: "{subject} Bewegung erkennen"}
    sounding: {one: "{subject} anschlägt", other: "{subject} anschlagen"}
    asleep: "jemand im Raum {subject} einschläft"
    awake: "jemand im Raum {subject} aufwacht"
    raining: es zu regnen beginnt
  states:
    above: "über {value}"
    below: "unter {value}"
    rises_to: "auf {value} gestiegen"
    falls_to: "auf {value} gefallen"
    changed: gerade ausgelöst
    motion: ausgelöst
    still: ruhig
  everybody: die ganze Familie
  somebody: jemand
  first: die erste Person
  any_of: "irgendetwas von {devices}"
  at: "um {time}"
  at_sun: "bei {time}"
  every_day: jeden Tag
  every: "jeden {days}"
  on_days: "nur {days}"
  days: {"01234": Werktag, "56": Samstag und Sonntag}
  some_days: {"01234": werktags, "56": am Wochenende}
  weekdays: [montags, dienstags, mittwochs, donnerstags, freitags, samstags, sonntags]
  sun: {sunrise: Sonnenaufgang, sunset: Sonnenuntergang}
  offset: {before: "{duration} vor {sun}", after: "{duration} nach {sun}"}
  period: {dark: bei Dunkelheit, daylight: bei Tageslicht, between: "zwischen {after} und {before}", after: "nach {after}", before: "vor {before}"}
  step:
    lasting: "für {duration} {action}"
    delayed: "nach {duration} {action}"
    announce: "„{message}“ durchsagen"
    announce_it: allen Bescheid sagen
    tell: "{person} „{message}“ sagen"
    tell_it: "{person} Bescheid sagen"
  me: mir
  paused: "pausiert: {rule}"
  ask_event: Wann soll ich das tun?
  ask_actions: Was soll ich dann tun?
  ask_who: "wer spricht gerade, {options}?"
  ask_which: "welche meinst du? {rules}"
  ask_change: "{rule} Was soll anders werden?"
  ask_meaning: Was soll das bedeuten?
  confirm: "{rules} Soll ich das einrichten?"
  could: "das könnte {effects}."
  confirm_delete: {one: "{rules} Soll ich das löschen?", other: "Soll ich alle {count} löschen?"}
  confirm_pause: {one: "{rules} Soll ich das pausieren?", other: "Soll ich alle {count} pausieren?"}
  confirm_resume: {one: "{rules} Soll ich das wieder aktivieren?", other: "Soll ich alle {count} wieder aktivieren?"}
  done: {delete: Gelöscht., pause: "Pausiert: {rules}", resume: "Wieder aktiv: {rules}"}
  several: "{count} Regeln."
  kept: Das ist eingerichtet.
  listing: {one: "es gibt eine. {rules}", other: "es gibt {count}. {rules}"}
  more: "Und {count} weitere."
  none: Es gibt noch keine Regeln.
  none_taught: Du hast mir noch keine Wörter beigebracht.
  none_such: So etwas habe ich nicht.
  phrase: "„{said}“ bedeutet „{meaning}“."
  name: "„{said}“ ist ein anderer Name für {meaning}."
  no_meaning: "Ich würde „{meaning}“ nicht verstehen und habe es deshalb nicht gespeichert."
  words_in_use: "„{said}“ bedeutet schon etwas anderes, deshalb habe ich es nicht gespeichert."
  guarded: "Eine Regel darf nicht auf ein Ereignis hin {action}, denn so könnte jemand hereinkommen."
  cannot_watch: "Auf „{event}“ kann ich nicht achten, daher habe ich nichts geändert."
  cannot_see: Ich habe nichts, was mir das melden könnte, daher habe ich nichts geändert.
  cannot_delay: Das kann ich in einer Regel nicht verzögern, daher habe ich nichts geändert.
  failed: "Diese Regel konnte ich nicht ganz ausführen: {rule}"
  why: "{devices} ist {state}, weil {when} diese Regel lief: {rule}"
