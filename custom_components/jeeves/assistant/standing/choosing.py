"""Find the rules or the taught words that somebody describes."""

from collections.abc import Sequence

from ...rules.book import RuleOrTeaching
from ...rules.rule import Rule
from ..turn import Turn
from .learning import key_of
from .sentences import sentence_of


def taught_as(said: str, entries: Sequence[RuleOrTeaching], turn: Turn) -> list[RuleOrTeaching]:
    """Return the teachings of just these words."""
    key = key_of(said, turn)
    return [e for e in entries if not isinstance(e, Rule) and key_of(e.said, turn) == key]


def best_fits(
    said: str, entries: Sequence[RuleOrTeaching], turn: Turn
) -> tuple[list[RuleOrTeaching], bool]:
    """Return those with the most of the words, if that is over half, and whether it is all."""
    if same := taught_as(said, entries, turn):
        return same, True
    key = key_of(said, turn)
    terms = turn.deps.memory.statements.terms
    wanted = terms(said)

    def score_of(entry: RuleOrTeaching) -> tuple[int, bool, int]:
        """Words that stand together count for more, and other words for its devices for less."""
        sentence = sentence_of(entry, turn)
        in_sentence = wanted & terms(sentence)
        in_any_words = in_sentence | (wanted & terms(_other_words(entry, turn)))
        return len(in_any_words), key in key_of(sentence, turn), len(in_sentence)

    scores = list(map(score_of, entries))
    best = max(scores, default=(0, False, 0))
    shared_words = best[0]
    if 2 * shared_words <= len(wanted):
        return [], False
    fitting = [entry for entry, score in zip(entries, scores, strict=True) if score == best]
    return fitting, shared_words == len(wanted)


def _other_words(entry: RuleOrTeaching, turn: Turn) -> str:
    """Return the rooms, the aliases and the kinds of a rule's devices."""
    names = turn.situation.names
    entity_ids = entry.entity_ids & names.things.keys() if isinstance(entry, Rule) else set()
    things = [names.things[entity_id] for entity_id in entity_ids]
    kinds = (
        " ".join(keys)
        for keys, words in names.lexicon.kind_words.items()
        if any(not word.narrows and entity_ids & names.by_kind[word.kind] for word in words)
    )
    rooms = (turn.speech.area(thing.area_id) for thing in things)
    return " ".join([*rooms, *(name for thing in things for name in thing.names), *kinds])
