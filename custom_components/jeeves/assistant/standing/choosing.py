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
    sentences = [sentence_of(entry, turn) for entry in entries]
    # Words that stand together count for more, and the rooms of its devices for less.
    scores = [
        (
            len(wanted & terms(f"{sentence} {_rooms(entry, turn)}")),
            key in key_of(sentence, turn),
            len(wanted & terms(sentence)),
        )
        for entry, sentence in zip(entries, sentences, strict=True)
    ]
    best = max(scores, default=(0, False, 0))
    shared_words = best[0]
    if 2 * shared_words <= len(wanted):
        return [], False
    fitting = [entry for entry, score in zip(entries, scores, strict=True) if score == best]
    return fitting, shared_words == len(wanted)


def _rooms(entry: RuleOrTeaching, turn: Turn) -> str:
    things = turn.situation.names.things
    entity_ids = entry.entity_ids & things.keys() if isinstance(entry, Rule) else ()
    return " ".join(turn.speech.area(things[entity_id].area_id) for entity_id in entity_ids)
