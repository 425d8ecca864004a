"""Everything Jeeves says, kept as data: one folder of YAML files per language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
import re
from typing import Any

import yaml

FALLBACK_LANGUAGE = "en"
_MARKDOWN = re.compile(r"[\\`*_\[\]<>#|~]")


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a decision was made: a key in `reasons.yaml`, and the figures for its sentence."""

    key: str
    values: Mapping[str, float | str] = field(default_factory=dict)


def as_markdown_text(text: str) -> str:
    """Keep somebody's words from being read as Markdown, in a notification or a repair."""
    return _MARKDOWN.sub(r"\\\g<0>", text)


def read_yaml(path: Path) -> Any:
    """Read one of the integration's own data files, in which `on` is a word. This blocks."""
    return yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.CBaseLoader)  # noqa: S506


def read_folder(folder: Path) -> dict[str, Any]:
    """Read a folder's data files by name. A subfolder's files are merged into one. This blocks."""
    files = {path.stem: read_yaml(path) for path in folder.glob("*.yaml")}
    for path in sorted(folder.glob("*/*.yaml")):
        merged, part = files.setdefault(path.parent.name, {}), read_yaml(path)
        if twice := merged.keys() & part.keys():
            raise ValueError(f"{path} repeats {sorted(twice)}")
        merged.update(part)
    return files


class Phrasebook:
    """The sentences of one language, by dotted key."""

    def __init__(self, phrases: dict[str, Any]) -> None:
        """Wrap the parsed files."""
        self._phrases = phrases

    def get(self, key: str) -> Any:
        """Return the entry under a key such as `reasons.entered`, or None."""
        entry: Any = self._phrases
        for part in key.split("."):
            entry = entry.get(part) if isinstance(entry, dict) else None
        return entry

    def say(self, key: str, /, **values: object) -> str:
        """Fill in a sentence. An entry with `one` and `other` is chosen by `count`."""
        entry = self.get(key)
        if isinstance(entry, dict):
            is_one = str(values["count"]) in self.get("replies.singular_counts")
            entry = entry["one" if is_one else "other"]
        return str(entry.format_map(values))

    def explain(self, reason: Reason) -> str:
        """Put a reason into words, as a clause that can follow "because"."""
        return self.say(f"reasons.{reason.key}", **reason.values)

    def sentence(self, reason: Reason) -> str:
        """Put a reason into words, as a sentence of its own."""
        clause = self.explain(reason)
        return f"{clause[0].upper()}{clause[1:]}."


@cache
def load_phrasebook(language: str) -> Phrasebook:
    """Load a language, with English for whatever it lacks. This blocks."""
    root = Path(__file__).parent
    phrases = read_folder(root / FALLBACK_LANGUAGE)
    if (code := language.partition("-")[0]) != FALLBACK_LANGUAGE:
        phrases = _overlaid(phrases, read_folder(root / code))
    return Phrasebook(phrases)


def _overlaid(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    both = {
        key: _overlaid(under[key], entry)
        for key, entry in over.items()
        if isinstance(entry, dict) and isinstance(under.get(key), dict)
    }
    return over | under | over | both  # in its own order, as the first pattern that fits counts
