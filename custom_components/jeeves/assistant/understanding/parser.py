"""Read a sentence as one clause, as several, or as a request with a condition or a remark."""

from collections.abc import Sequence

from ...language.templates import Sentence
from ..steps import RoleName, Step, Tag
from .asides import read_with_remark
from .clauses import is_a_statement, not_understood, read_clause, read_clauses
from .conditions import read_conditional
from .fitting import ABOUT_DEVICES, best_fit
from .frames import COMPLETE
from .situation import Situation
from .tagging import Lattice, Path


def understand(sentence: Sentence, situation: Situation) -> list[Step]:
    """Return the steps of a sentence. If any clause is unclear, none of them is served."""
    if not len(sentence):
        return [not_understood()]
    lattice = Lattice(sentence, situation.lexicon, situation.names)
    whole = read_clause(lattice, range(len(lattice.sentence)), situation)
    is_settled = whole.confidence >= COMPLETE and not whole.subject and not is_a_statement(whole)
    # Spare words, a question about devices and a list's free text can each hide a second clause.
    if is_settled and whole.role is not RoleName.LISTS and whole.intent not in ABOUT_DEVICES:
        return [whole]
    if conditional := read_conditional(lattice, situation):
        return [conditional]
    if steps := read_clauses(lattice, situation):
        return steps
    return [whole] if is_settled else read_with_remark(lattice, situation) or [whole]


def read_tags(tags: Sequence[Tag], situation: Situation) -> Step | None:
    """Return the best reading of one set of tags. Dialogue uses it to complete fragments."""
    return best_fit([Path(tuple(tags), 0)], situation, None)


def read_without(sentence: Sentence, kind: str, situation: Situation) -> Step | None:
    """Return the best reading that has no tag of some kind, if it can be served."""
    paths = Lattice(sentence, situation.lexicon, situation.names).paths()
    without = [path for path in paths if all(tag.kind != kind for tag in path.tags)]
    step = best_fit(without, situation, sentence)
    return step if step and step.confidence >= COMPLETE else None
