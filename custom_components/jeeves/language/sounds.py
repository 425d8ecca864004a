"""Find the words that speech recognition could have been given, from the ones that it wrote."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher
from itertools import islice, pairwise
import re

CANDIDATES = 6
CLEAR_LEAD = 0.04  # a word that is no likelier than the next is not worth asking about
SPELLING_WEIGHT = 0.3
SAME_SOUND = 0.85  # the least that words which sound the same are rated


def likeness(one: str, other: str) -> float:
    """Rate two strings from 0 to 1."""
    return SequenceMatcher(None, one, other, autojunk=False).ratio()


class Sounds:
    """Some words, indexed by how they sound under one language's rules."""

    def __init__(self, rules: Iterable[Sequence[str]], words: Iterable[str]) -> None:
        """Index the words. Each rule is a regular expression and its replacement."""
        self._rules = [(re.compile(letters), sound) for letters, sound in rules]
        self._sounds = {word: self._sound(word) for word in sorted(words)}
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        self._by_pair: dict[tuple[str, str], list[str]] = defaultdict(list)
        for word, sound in self._sounds.items():
            self._by_sound[sound].append(word)
            for pair in set(pairwise(f" {sound} ")):
                self._by_pair[pair].append(word)

    def homophone(self, word: str) -> str | None:
        """Return the one word that sounds the same."""
        same = self._by_sound.get(self._sound(word), ())
        return same[0] if len(same) == 1 else None

    def nearest(
        self, heard: Sequence[str], is_possible: Callable[[str], bool] = bool
    ) -> tuple[str, float]:
        """Return the word that some words run together are most like, and how like it."""
        sound, spelling = "".join(map(self._sound, heard)), "".join(heard)
        sharing = Counter[str]()
        for pair in dict.fromkeys(pairwise(f" {sound} ")):
            sharing.update(self._by_pair.get(pair, ()))
        likely = filter(is_possible, (word for word, _ in sharing.most_common(4 * CANDIDATES)))
        scores = {word: self._rating(sound, spelling, word) for word in islice(likely, CANDIDATES)}
        best = max(scores, key=scores.__getitem__, default="")
        score = scores.pop(best, 0)
        return best, score if score - max(scores.values(), default=0) >= CLEAR_LEAD else 0

    def _rating(self, sound: str, spelling: str, word: str) -> float:
        by_ear, by_eye = likeness(sound, self._sounds[word]), likeness(spelling, word)
        rating = (1 - SPELLING_WEIGHT) * by_ear + SPELLING_WEIGHT * by_eye
        return max(rating, SAME_SOUND) if by_ear == 1 else rating

    def _sound(self, word: str) -> str:
        for letters, sound in self._rules:
            word = letters.sub(sound, word)
        return word
