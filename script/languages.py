"""Start a language from English, or report what it still lacks."""

import argparse
from collections.abc import Iterator, Mapping
import json
from pathlib import Path
import re
import shutil
import sys
from typing import Any

from custom_components.jeeves.assistant.parse.lexicon import Piece
from custom_components.jeeves.wording import read_folder

ROOT = Path(__file__).parents[1] / "custom_components/jeeves"
DRAFT = ".draft"
_PLACEHOLDER = re.compile(r"\{(\w+)\s*[,}]")
_SENSED = ("adds", "becomes")
_FIXED_SECTIONS = ("spelling", "times", "places", "memory", "sounds", "sums", "remarks", "kinds")
# Their keys are patterns, or each language has its own way with their figures.
_FREE_FORM = ("replies.in_area", "replies.clock.")


def start(code: str) -> None:
    """Copy each English file that a language lacks, as a draft that nothing reads."""
    pairs = [(ROOT / "translations/en.json", ROOT / f"translations/{code}.json")]
    for folder in (ROOT / "language", ROOT / "wording"):
        english = (path for path in (folder / "en").rglob("*.yaml") if path.name != "prompts.yaml")
        pairs += [(path, folder / code / path.relative_to(folder / "en")) for path in english]
    for source, own in pairs:
        draft = own.with_name(own.name + DRAFT)
        if not own.exists() and not draft.exists():
            own.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, draft)


def faults(code: str) -> list[str]:
    """Return all that keeps a language from being whole."""
    strings = (ROOT / f"translations/{each}.json" for each in ("en", code))
    english, own = (json.loads(path.read_bytes()) if path.exists() else {} for path in strings)
    replies = [read_folder(ROOT / "wording" / each) for each in ("en", code)]
    for each in replies:
        each.pop("prompts", None)  # models are instructed in English
    words = (read_folder(ROOT / "language" / each) for each in ("en", code))
    return [
        *(f"words: {fault}" for fault in _missing_words(*words)),
        *(f"wording: {fault}" for fault in _unlike(*replies)),
        *(f"translations: {fault}" for fault in _unlike(english, own)),
    ]


def _missing_words(english: Mapping[str, Any], own: Mapping[str, Any]) -> Iterator[str]:
    yield from (f"{name} is missing" for name in english.keys() - own.keys() - {"names"})
    for name in _FIXED_SECTIONS:
        for key in english[name].keys() - own.get(name, english[name]).keys():
            yield f"{name} has no {key}"
    yield from (f"no piece is called {piece}" for piece in {*Piece} - own.get("pieces", {}).keys())
    yield from (f"nothing means {tag}" for tag in _meanings(english) - _meanings(own))


def _meanings(files: Mapping[str, Any]) -> set[str]:
    """Return each label that some words can get, and each intent that a template has."""
    keys = (key for name in ("lexicon", "patterns", "templates") for key in files.get(name, ()))
    sensed = (sense.get(field, "") for sense in files.get("senses", ()) for field in _SENSED)
    return {tag for key in (*keys, *sensed) for tag in key.rstrip("~").split()}


def _unlike(english: Mapping[str, Any], own: Mapping[str, Any]) -> Iterator[str]:
    wanted, found = dict(_sentences(english)), dict(_sentences(own))
    yield from (f"{key} is missing" for key in wanted.keys() - found.keys())
    yield from (f"{key} is not in English" for key in found.keys() - wanted.keys())
    for key in wanted.keys() & found.keys():
        if wanted[key] != found[key] and not key.startswith(_FREE_FORM):
            yield f"{key} has {sorted(found[key])} in place of {sorted(wanted[key])}"


def _sentences(entry: Any, key: str = "") -> Iterator[tuple[str, set[str]]]:
    """Yield each sentence's key and placeholders. Its forms count as one."""
    if not isinstance(entry, dict) or entry.keys() == {"one", "other"} or "" in entry:
        text = " ".join(entry.values()) if isinstance(entry, dict) else str(entry)
        yield key, set(_PLACEHOLDER.findall(text))
        return
    for name, inner in entry.items():
        yield from _sentences(inner, f"{key}.{name}".lstrip("."))


def main() -> int:
    """Make the drafts of a new language, and list what is missing."""
    parser = argparse.ArgumentParser(prog="script/language", description=__doc__)
    parser.add_argument("code", help="two letters, such as it")
    code = parser.parse_args().code
    if not re.fullmatch("[a-z]{2,3}", code):
        parser.error("the code is two or three small letters, such as it")
    if not (ROOT / "language" / code / "spelling.yaml").exists():
        start(code)
        print(f"Rewrite each {DRAFT} file, and then take {DRAFT} off its name.")
        print("Do spelling.yaml last, as it switches the language on.")
    found = sorted(faults(code))
    print(*found or [f"{code} is whole."], sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
