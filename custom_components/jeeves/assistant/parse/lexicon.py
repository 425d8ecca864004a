"""A language's phrases, patterns, senses and templates, ready to look up."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ...language.language import Language, load_language
from ...language.numbers import Words
from ...language.phrases import Phrases
from ...language.sounds import Sounds
from ...language.spelling import without_accents
from ...language.templates import Sentence, Templates
from ...language.tokens import Token
from ...wording import read_yaml
from ..change import Unit
from ..intents import Intent
from ..mention import KindWord
from ..request import Grasp
from .frames import labels_of, load_frames
from .senses import Sense
from .sum_words import SumWords
from .tags import Label, Tags, written_tags
from .times import Times

RARE_COST = 0.4
GAP = "..."


class Piece(StrEnum):
    """The only named pieces that Python asks for. All take free text apart."""

    LEAD_IN = auto()  # the "to" of "to call the vet"
    THEM = auto()  # whatever was last listed
    SOMETHING = auto()  # an item that is yet to be named
    NO_ITEM = auto()
    ITEM_JOINT = auto()
    ITEM_LEAD = auto()
    ONE_ITEM = auto()  # an item with a joint in it
    ENTRY = auto()  # "the roofer one"
    BAD_DATE = auto()


@dataclass(frozen=True, slots=True)
class Meaning:
    """The tags that some words stand for. Each `~` after its key makes it a rarer reading."""

    tags: Tags
    cost: float

    @classmethod
    def of(cls, key: str) -> Meaning:
        """Read a key of the lexicon or the patterns."""
        return cls(written_tags(key.rstrip("~")), 1 + RARE_COST * key.count("~"))


type Meanings = tuple[Meaning, ...]


class Gapped(NamedTuple):
    """What a verb means with a particle that comes later: "power ... down"."""

    particle: str
    meaning: Meaning


@dataclass(frozen=True, slots=True)
class Template:
    """A request that carries free text, and the tags that its wording implies."""

    intent: Intent
    tags: Tags
    grasp: Grasp

    @classmethod
    def of(cls, key: str) -> Template:
        """Read a key of the templates. One with a `~` gives way to a frame that fits whole."""
        intent, _, implied = key.rstrip("~").partition(" ")
        grasp = Grasp.PARTIAL if key.endswith("~") else Grasp.WHOLE
        return cls(Intent(intent), written_tags(implied), grasp)


class Lexicon:
    """Everything that the parser knows of one language."""

    def __init__(self, language: Language) -> None:
        """Index the language's files. This blocks."""
        files = language.files
        self.language = language
        # Which word of a name is its noun: "desk lamps", but "lampes de bureau".
        self.head = 0 if files["spelling"].get("noun_first") else -1
        self.particle_last = bool(files["spelling"].get("particle_last"))
        self.times = Times(files["times"])
        self.sums = SumWords(language)
        self.units = {word: Unit(unit) for word, unit in files["times"]["units"].items()}
        self.kinds: dict[str, dict[str, Any]] = read_yaml(Path(__file__).with_name("kinds.yaml"))
        self.verbs = Sounds(files["sounds"]["rules"], files["sounds"]["verbs"])
        rules = files.get("rules", {})
        self.patterns = self._templates(files["patterns"], Meaning.of)
        self.templates = self._templates(files["templates"], Template.of)
        self.messages = self._templates(rules.get("messages", {}), Template.of)
        self.rule_requests = self._templates(rules.get("requests", {}), Template.of)
        self.remarks = self._templates(files["remarks"], str)
        self.titles = self._templates(files["titles"], str)
        self.senses = [Sense.of(entry, language) for entry in files["senses"]]
        self.pieces = {piece: language.grammar.compile(f"<{piece}>") for piece in Piece}
        gapped: dict[Words, tuple[Gapped, ...]] = defaultdict(tuple)
        phrases = self._spelled_out(files["lexicon"], gapped)
        self.phrases = Phrases(phrases)
        self.rule_phrases = Phrases(self._spelled_out(rules.get("words", {}), gapped))
        self.gapped = Phrases(gapped)
        self.kind_words: dict[Words, list[KindWord]] = {}
        self.name_words: dict[str, list[Words]] = {}
        self.mass_nouns: set[str] = set()
        self._index_kinds(files["kinds"])
        self.articles = _words_for(frozenset({Label.ARTICLE}), phrases)
        self.steering = _words_for(load_frames().groups["steering"], phrases)

    def fits(self, piece: Piece, words: Sentence) -> bool:
        """Tell whether all of some words fit a named piece."""
        return bool(self.pieces[piece].fullmatch(words.line))

    def is_plural(self, words: Words) -> bool:
        """Tell whether a name's noun is in the plural."""
        noun = words[self.head]
        return noun in self.mass_nouns or len(self.language.tokenize.singular(noun)) != len(noun)

    def name_tokens(self, name: str) -> list[Token]:
        """Return a name's words, without its article."""
        tokens = self.language.tokenize(name)
        has_article = len(tokens) > 1 and tokens[0].word in self.articles
        return tokens[1:] if has_article else tokens

    def name_keys(self, name: str) -> Words:
        """Return the words by which a name is compared."""
        return tuple(token.key for token in self.name_tokens(name))

    def _templates[T](
        self, sections: Mapping[str, Iterable[str]], read_key: Callable[[str], T]
    ) -> Templates[T]:
        entries = ((read_key(key), template) for key in sections for template in sections[key])
        return Templates(self.language.grammar, entries)

    def _spelled_out(
        self, entries: Mapping[str, list[str]], gapped: dict[Words, tuple[Gapped, ...]]
    ) -> dict[Words, Meanings]:
        """Return the phrases. Those with a gap are added to `gapped`."""
        phrases: dict[Words, Meanings] = {}

        def add(words: Words, meanings: Meanings) -> None:
            """Let the thousands of phrases that have only one meaning share its tuple."""
            phrases[words] = phrases[words] + meanings if words in phrases else meanings

        for key, templates in entries.items():
            usual, plainer = (Meaning.of(key),), (Meaning.of(f"{key}~"),)
            for phrase in {p for each in templates for p in self.language.grammar.phrases(each)}:
                if GAP in phrase:
                    verb, particle = map(self.language.tokenize.words, phrase.split(GAP))
                    gapped[verb] += (Gapped(particle[0], *usual),)
                    continue
                words = self.language.tokenize.words(phrase)
                add(words, usual)
                if not phrase.isascii() and (plain := self._as_if_plain(words)) != words:
                    add(plain, plainer)
        return phrases

    def _as_if_plain(self, words: Words) -> Words:
        """Return some words as they are read from a transcript that lacks accents."""
        return self.language.tokenize.words(" ".join(map(without_accents, words)))

    def _index_kinds(self, entries: Mapping[str, Mapping[str, list[str]]]) -> None:
        for kind, entry in entries.items():
            self.mass_nouns.update(entry.get("plural", ()))
            self.name_words[kind] = list(
                map(self.language.tokenize.keys, entry.get("in_names", ()))
            )
            for group in ("some", "any"):
                for keys in map(self.language.tokenize.keys, entry.get(group, ())):
                    word = KindWord(kind, keys, narrows=group == "some")
                    self.kind_words.setdefault(keys, []).append(word)


def _words_for(labels: frozenset[str], phrases: Mapping[Words, Meanings]) -> set[str]:
    """Return the single words whose usual meaning has one of some labels."""
    return {
        words[0]
        for words, meanings in phrases.items()
        if len(words) == 1
        and any(m.cost == 1 and labels.intersection(labels_of(m.tags[0])) for m in meanings)
    }


@cache
def load_lexicon(code: str) -> Lexicon:
    """Load a language for the parser. This blocks."""
    return Lexicon(load_language(code))
