"""Load a language's folder."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ..wording import read_folder
from .templates import Grammar, Sentence
from .tokens import Tokenizer

_ROOT = Path(__file__).parent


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
    tokenizer = Tokenizer(code, files["spelling"])
    return Language(code, tokenizer, Grammar(tokenizer, files["pieces"]), files)
