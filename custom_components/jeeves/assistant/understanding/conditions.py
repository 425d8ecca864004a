"""Read a command with a condition, which is checked now, or with an event that can't be seen."""

from collections.abc import Iterator
from dataclasses import replace

from ..intents import Intent
from ..parse.tags import IDLE, Label, Tag
from ..request import Grasp, Request
from ..resolve.situation import Situation
from .reader import Reader

LONGEST_TEST = 13  # words


def read_conditional(reader: Reader, span: range, situation: Situation) -> Request | None:
    """Return a command with its condition, or the words for what it can't wait for."""
    tags = reader.likeliest(span).tags
    if not (mark := next(iter(tags.of(Label.IF, Label.TRIGGER)), None)):
        return None
    opens = all(tag.label in IDLE for tag in tags if tag.start < mark.start)
    readings = _test_first if opens else _command_first
    for command, words, test in readings(reader, span, mark, situation):
        if mark.label == Label.TRIGGER:
            awaited = () if command.when else (reader.words(words).spoken,)
            return replace(command, intent=Intent.CONDITIONAL, grasp=Grasp.HINT, items=awaited)
        if _is_test(test) and not command.when:
            return replace(command, condition=test)
    return None


def _command_first(
    reader: Reader, span: range, mark: Tag, situation: Situation
) -> Iterator[tuple[Request, range, Request]]:
    if _is_plain_command(command := reader.clause(range(span.start, mark.start), situation)):
        words = range(mark.end, span.stop)
        yield command, words, reader.clause(words, situation.speaking_of(command.targets))


def _test_first(
    reader: Reader, span: range, mark: Tag, situation: Situation
) -> Iterator[tuple[Request, range, Request]]:
    """Try each place where the command could begin: at a pause or a verb first."""
    tokens, lattice = reader.sentence.tokens, reader.lattice
    cuts = range(mark.end + 2, min(span.stop, mark.end + LONGEST_TEST + 1))

    def is_likely(cut: int) -> tuple[bool, bool]:
        return tokens[cut].after_pause, bool(lattice.ends(cut, Label.VERB, Label.AND))

    for cut in sorted(cuts, key=lambda cut: (is_likely(cut), cut), reverse=True):
        words, rest = range(mark.end, cut), range(cut, span.stop)
        test = reader.clause(words, situation)
        if not _is_test(test) and not (mark.label == Label.TRIGGER and any(is_likely(cut))):
            continue
        if _is_plain_command(command := __beside(test, reader, rest, situation)):
            yield command, words, test


def __beside(test: Request, reader: Reader, span: range, situation: Situation) -> Request:
    """Read a command as if said in the room that its test is about, unless it has a whole name."""
    names, speaking = situation.names, situation.speaking_of(test.targets)
    command = reader.clause(span, speaking)
    called_so = names.with_name(names.keys(command.mention.said))
    areas = names.one_area(test.targets)
    if not areas or (command.targets and called_so.issuperset(command.targets)):
        return command
    return reader.clause(span, replace(speaking, area_id=areas[0]))


def _is_plain_command(request: Request) -> bool:
    return request.intent is Intent.CONTROL and request.grasp is Grasp.WHOLE and not request.choices


def _is_test(request: Request) -> bool:
    query = request.query
    is_open = request.subject or request.choices or query.wh or query.either
    is_whole = request.intent is Intent.QUERY and request.grasp >= Grasp.PARTIAL
    return is_whole and bool(query.states or query.compares) and not is_open
