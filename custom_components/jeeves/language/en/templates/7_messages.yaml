smart_home.announce:
  "(announce|broadcast|tell (everyone|everybody|the house)) [that] {text}": Announce that dinner is ready
