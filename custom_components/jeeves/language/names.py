"""The words by which areas and devices are guessed at, from every language's `names.yaml`."""

from pathlib import Path

from ..wording import read_yaml

# Read on import, which Home Assistant does off its event loop.
_FILES = [read_yaml(path) for path in sorted(Path(__file__).parent.glob("*/names.yaml"))]


def name_words(*sections: str) -> str:
    """Return a regular expression for any of some sections' words, as they are in a slug."""
    words = (word for file in _FILES for each in sections for word in file.get(each, "").split())
    return "|".join(words).replace("*", "[a-z]*")
