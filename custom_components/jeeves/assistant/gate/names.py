"""Guess from its name whether a relay, a script or a cover with no class is a way in."""

from pathlib import Path
import re

from homeassistant.util import slugify

from ...wording import read_yaml

_WORDS = {
    meaning: re.compile("|".join(words.split()).replace("*", "[a-z]*"))
    for meaning, words in read_yaml(Path(__file__).with_suffix(".yaml")).items()
}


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
    only_its_relay = all(word & {"garage", "relay", "lock"} for word in words)
    return "garage" in found and (domain == "cover" or only_its_relay)


def is_a_lock(name: str) -> bool:
    """Tell whether a way in is named as a lock, which may open when it is switched off."""
    return any("lock" in word for word in _meanings(name))
