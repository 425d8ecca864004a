"""What a statement is about: its terms, what it would replace, and how much it matters."""

from dataclasses import dataclass, field, replace
from functools import cache
import re

from ..language.language import Language, load_language
from .entries import Kind

SHORTEST_STEM = 3
PASSING_REMARK = 0.1
_ANY_COLOUR = "0"  # a term that no predicate has once its values are gone
_IDENTITIES = ("name", "value")


@dataclass(frozen=True, slots=True)
class Assessment:
    """How much an exchange matters, and as what it would be kept."""

    importance: float
    kind: Kind = Kind.MOMENT


@dataclass(frozen=True, slots=True)
class FactTopic:
    """What a fact settles. Two facts with the same topic can't both hold."""

    shape: str
    words: tuple[str, ...]
    owned: bool = False  # "my keys" are not "the keys"
    aspect: frozenset[str] = frozenset()  # what is said of it, for something with many sides
    renews: bool = field(default=False, compare=False)  # "our new plumber is ..."

    def replaces(self, old: FactTopic) -> bool:
        """Tell whether a fact on this topic ends one on another."""
        if self.renews and old.shape in _IDENTITIES:
            return (self.words, self.owned) == (old.words, old.owned)
        return self == old


class Statements:
    """Reads statements with one language's `memory.yaml`."""

    def __init__(self, language: Language) -> None:
        """Compile the file. This blocks."""
        words, compile_ = language.files["memory"], language.grammar.compile
        self.language = language
        self._stop = set(words["stop"].split())
        self._same: dict[str, str] = {
            word: head for head, others in words["same"].items() for word in others
        }
        self._endings: list[str] = words["endings"]
        self._stem_length = int(words["stem_length"])
        self._silent_ending: str = words["silent_ending"]
        self._first_person = set(words["first_person"])
        self._shapes = [
            (shape, compile_(t)) for shape, templates in words["shapes"].items() for t in templates
        ]
        self._value = re.compile(rf"(?<!\S){compile_(words['value']).pattern}")
        self._one_at_a_time = compile_(words["one_at_a_time"])
        self._colour = compile_(words["colour"])
        self._time, self._amount = (
            re.compile(rf"(?<!\S){compile_(words[kind]).pattern}") for kind in ("time", "amount")
        )
        self._cues = [
            (Assessment(float(score), Kind(kind)), compile_(t))
            for score, kind, t in words["importance"]
        ]
        times = language.files["times"]
        self._parts_of_day = {part: part for part in times["parts"]} | times["part_of"]
        self._owning = set(words["owning"])
        self._renewing = set(words["renewing"])
        self._answers = [(compile_(asks), compile_(has)) for asks, has in words["answers"]]
        self._amendments = [(compile_(new), compile_(old)) for new, old in words["amendments"]]
        self._whole_fact = compile_(words["whole_fact"])
        self._a_move, self._a_change = compile_(words["a_move"]), compile_(words["a_change"])
        self._no_value = compile_(words["no_value"])
        self._as_command = compile_(words["as_command"])
        self._secrecy = compile_(words["secrecy"])
        self._tastes = list(map(compile_, words["taste"]))
        self._said_back: dict[str, str] = words["said_back"]
        self._said_back_last: dict[str, dict[str, str]] = words["said_back_last"]
        longest_first = sorted(map(re.escape, self._said_back), key=len, reverse=True)
        self._own_words = re.compile(rf"\b(?:{'|'.join(longest_first)})\b(?!')", re.IGNORECASE)

    def terms(self, text: str) -> frozenset[str]:
        """Return the stems that a text can be found by."""
        tokens = self.language.tokenize(text)
        return frozenset(self._stem(token.key) for token in tokens if token.word not in self._stop)

    def _stem(self, key: str) -> str:
        if not key.isalpha():
            return key
        key = self._same.get(key, key)
        ending = next(
            (e for e in self._endings if key.endswith(e) and len(key) - len(e) >= SHORTEST_STEM), ""
        )
        stem = key.removesuffix(ending)
        return self._same.get(stem, stem).removesuffix(self._silent_ending)[: self._stem_length]

    def parts_of_day(self, text: str) -> set[str]:
        """Return the parts of the day that a text names."""
        words = self.language.tokenize.words(text)
        return {self._parts_of_day[word] for word in words if word in self._parts_of_day}

    def is_personal(self, text: str) -> bool:
        """Tell whether the speaker is talking about themselves."""
        return not self._first_person.isdisjoint(self.language.tokenize.words(text))

    def asks_for_secrecy(self, text: str) -> bool:
        """Tell whether any of the words ask to keep something private."""
        return bool(self._secrecy.fullmatch(self.language.sentence(text).line))

    def tells_of_a_move(self, text: str) -> bool:
        """Tell "it's in the loft now"."""
        return bool(self._a_move.fullmatch(self.language.sentence(text).line))

    def tells_of_a_change(self, text: str) -> bool:
        """Tell "the code has changed" from "the vet is late"."""
        return bool(self._a_change.fullmatch(self.language.sentence(text).line))

    def topic(self, text: str) -> FactTopic:
        """Return what a fact settles. One of no known shape settles only its own words."""
        sentence = self.language.sentence(text)
        line = sentence.line
        verbatim = FactTopic("said", tuple(sorted(self.terms(text))), aspect=frozenset([line]))
        valueless = self._value.sub("", line)
        for shape, pattern in self._shapes:
            if not (match := pattern.fullmatch(line)):
                continue
            if not (subject := sentence.slots(match).get("subject")):
                return verbatim
            if shape == "liking":
                # How it is liked in the morning leaves the evening as it was.
                when = " ".join(self.parts_of_day(line))
                liked = self._value.sub("", subject.line) + when
                return self._topic(shape, liked, owned=self._is_owned(liked))
            before, predicate = line[: match.end("subject")], line[match.end("subject") :]
            topic = self._topic(shape, subject.line, owned=self._is_owned(before))
            if valueless != line and not self.terms(self._value.sub("", predicate)):
                return replace(topic, shape="value")
            if shape == "value" and not self._one_at_a_time.fullmatch(subject.line):
                return replace(topic, aspect=self._aspect(predicate))
            return topic
        if valueless == line:
            return verbatim
        topic = self._topic("value", valueless, owned=self._is_owned(line))
        return replace(topic, aspect=self._time_of_amount(line))

    def _topic(self, shape: str, subject: str, *, owned: bool) -> FactTopic:
        words = set(subject.split())
        new = words & self._renewing if shape in _IDENTITIES else set()
        content = sorted(self.terms(" ".join(words - new)))
        return FactTopic(shape, tuple(content), owned, renews=bool(new))

    def _is_owned(self, line: str) -> bool:
        return not self._owning.isdisjoint(line.split())

    def _aspect(self, predicate: str) -> frozenset[str]:
        """Return what is said, less its values: "due for its test", whatever the month."""
        words = self._value.sub("", predicate).split()
        plain = (_ANY_COLOUR if self._colour.fullmatch(f"{word} ") else word for word in words)
        return self.terms(" ".join(plain)) | self._time_of_amount(predicate)

    def _time_of_amount(self, line: str) -> frozenset[str]:
        if not self._amount.search(self._time.sub("", line)):
            return frozenset()
        return frozenset(match[0] for match in self._time.finditer(line))

    def is_about(self, question: str, fact: str) -> bool:
        """Tell whether a question names all of a fact's subject, as far as that is known."""
        topic = self.topic(fact)
        return topic.shape != "said" and set(topic.words) <= self.terms(question)

    def answers(self, question: str, fact: str) -> bool:
        """Tell whether a fact has what a question asks for: a time for "when", say."""
        asked, stated = (self.language.sentence(text).line for text in (question, fact))
        return all(has.fullmatch(stated) for asks, has in self._answers if asks.fullmatch(asked))

    def amended(self, fact: str, correction: str) -> str | None:
        """Return a fact with the part changed that "no, on Fridays" is about, if there is one."""
        stated, said = self.language.sentence(fact), self.language.sentence(correction)
        if self._whole_fact.fullmatch(said.line):
            return said.spoken if self.terms(correction) & self.terms(fact) else None
        for new_part, old_part in self._amendments:
            if (new := new_part.fullmatch(said.line)) and (old := old_part.fullmatch(stated.line)):
                part, words = stated.slots(old).get("old"), said.slots(new).get("new")
                if not part or not words or self._no_value.fullmatch(words.line):
                    return None
                return fact[: part.tokens[0].start] + words.spoken + fact[part.tokens[-1].end :]
        return None

    def assess(self, text: str) -> Assessment:
        """Judge something said in passing."""
        line = self.language.sentence(text).line
        return next(
            (found for found, cue in self._cues if cue.fullmatch(line)), Assessment(PASSING_REMARK)
        )

    def setting_in(self, text: str) -> str | None:
        """Return "the lamp at 40 percent" from "I like the lamp at 40 percent"."""
        return self._slot([self._as_command], text, "setting")

    def taste_in(self, text: str) -> str | None:
        """Return "jazz" from "I prefer jazz music in the evening"."""
        return self._slot(self._tastes, text, "taste")

    def _slot(self, patterns: list[re.Pattern[str]], text: str, name: str) -> str | None:
        sentence = self.language.sentence(text)
        match = next(filter(None, (pattern.fullmatch(sentence.line) for pattern in patterns)), None)
        return sentence.slots(match)[name].spoken if match else None

    def said_back(self, text: str) -> str:
        """Turn "my tea" into "your tea"."""
        text = text.replace("\u2019", "'")
        for opening, verbs in self._said_back_last.items():
            rest, _, last = text.rpartition(" ")
            if text.lower().startswith(f"{opening} ") and last in verbs:
                text = f"{rest} {verbs[last]}"
        return self._own_words.sub(lambda m: self._said_back.get(m[0].lower(), m[0]), text)


@cache
def load_statements(code: str) -> Statements:
    """Load a language for memory. This blocks."""
    return Statements(load_language(code))
