"""Load a language's folder."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ..wording import read_folder
from .templates import Grammar, Sentence
from .tokens import Tokenizer

_ROOT = Path(__file__).parent
# A word of these files is known even if a transcript lacks its accents.
_READ_AS_SPELLED = ("lexicon", "patterns", "pieces", "remarks", "rules", "templates", "titles")


@dataclass(frozen=True, slots=True)
class Language:
    """A language's tokenizer and grammar, and its data files by name."""

    code: str
    tokenize: Tokenizer
    grammar: Grammar
    files: dict[str, Any]

    def sentence(self, text: str) -> Sentence:
        """Lay text out for matching."""
        return Sentence(text, self.tokenize(text))


def available_languages() -> list[str]:
    """List the languages that have a folder. This blocks."""
    return sorted(path.parent.name for path in _ROOT.glob("*/spelling.yaml"))


@cache
def load_language(code: str) -> Language:
    """Load a language. This blocks."""
    files = read_folder(_ROOT / code)
    written = str([files.get(name) for name in _READ_AS_SPELLED])
    tokenizer = Tokenizer(code, files["spelling"], written)
    return Language(code, tokenizer, Grammar(tokenizer, files["pieces"]), files)
