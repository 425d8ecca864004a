"""Guess from its name whether a relay, a script or a cover with no class is a way in."""

import re

from homeassistant.util import slugify

from ...language.names import name_words

_MEANINGS = ("way_in", "lock", "a_garage", "relay", "beside", "shutting")
_WORDS = {meaning: re.compile(name_words(meaning)) for meaning in _MEANINGS}


def _meanings(name: str) -> list[set[str]]:
    """Return what each word of a name can mean."""
    return [
        {meaning for meaning, pattern in _WORDS.items() if pattern.fullmatch(word)}
        for word in slugify(name).split("_")
    ]


def is_a_way_in(name: str, domain: str) -> bool:
    """Tell whether something is named as opening a door or a gate."""
    words = _meanings(name)
    found = set[str]().union(*words)
    if "beside" in found:
        return False
    if domain in ("script", "scene") and "shutting" in found:
        return False
    if "way_in" in found:
        return True
    only_its_relay = all(word & {"a_garage", "relay", "lock"} for word in words)
    return "a_garage" in found and (domain == "cover" or only_its_relay)


def is_a_lock(name: str) -> bool:
    """Tell whether a way in is named as a lock, which may open when it is switched off."""
    return any("lock" in word for word in _meanings(name))
