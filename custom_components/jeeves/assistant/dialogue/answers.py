"""Read an answer to the question that Jeeves asked."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ..steps import Choice, RoleName, Step
from ..turn import Asking
from ..understanding.clauses import is_whole
from ..understanding.free_text import with_time_at_edges, without_courtesies
from ..understanding.lists import items_in, lists_meant
from ..understanding.mentions import PLACES, THINGS, pick
from ..understanding.names import Thing
from ..understanding.parser import read_tags
from ..understanding.targets import narrow
from ..understanding.times import TIME_KINDS
from .heard import POSITIONS, Heard, Route, Tags, chat, kinds_of, position_in
from .merging import as_level, retargeted, retimed
from .thread import Question

MISSES_ALLOWED = 1
_GLUE = frozenset({"filler", "in", "and", "only", "request", "yes", "me", "be", "also", "plural"})
_IDLE = frozenset(
    {"unknown", "filler", "me", "you", "be", "ref", "oops", "chat", "yes", "aux", "in", "rooms"}
)
_DOUBTS = frozenset(
    {"negation", "no", "past", "ago", "wh", "condition", "or", "hearsay", "number", "name"}
)
_ALL = frozenset({"all", "everywhere"})
_CHOOSING = THINGS | PLACES | POSITIONS | {"all", "list"}
_TIMES = TIME_KINDS | {"before_that", "after_that", "then"}


def as_answer(heard: Heard, question: Question) -> Route | None:
    """Go on with the waiting steps, or ask once more. None means that the topic has changed."""
    if heard.means("no", "never_mind", "undo", "forget_last") or heard.fits("<calling_off>"):
        return chat("never_mind")
    if question.asking is not Asking.TEXT and heard.calls_off:
        return chat("never_mind")
    if heard.means("repeat") or heard.fits("<not_caught>"):
        heard.thread.question = question
        return chat("repeat")
    if question.asking is Asking.CONFIRMATION:
        return _confirmation(heard, question)
    # Any words would do for these, so a request is one unless it opens like "to lock the door".
    takes_any = question.asking in (Asking.TEXT, Asking.SUBJECT)
    if takes_any and heard.is_complete and not heard.fits("<answer_as_task>"):
        return None
    answer = Heard(without_courtesies(heard.words, heard.situation.lexicon), heard.turn)
    if not takes_any:
        answer = answer.rest_of("<led_answer>") or answer
        answer = answer.rest_of("<trailed_answer>") or answer
    for words in [answer] if takes_any or heard.is_complete else [answer, *_to_the_point(answer)]:
        if len(words.words) and (step := _READERS[question.asking](words, question.step)):
            return Route([step, *question.rest], guarded=True)
    if heard.is_complete:
        return None
    declines = (
        heard.phrases()[0].means("no", "never_mind") and not kinds_of(heard.taggings[0]) & PLACES
    )
    return (
        chat("never_mind")
        if declines or heard.fits("<not_wanted>")
        else _ask_again(heard, question)
    )


def _confirmation(heard: Heard, question: Question) -> Route | None:
    confirmed = [replace(question.step, confirmed=True), *question.rest]
    if _agrees(heard, question.step):
        return Route(confirmed)
    if (both := heard.slots("<one_and_another>")) and _agrees(both["first"], question.step):
        more = both["rest"].steps  # "yes, and put the light on"
        return Route([*confirmed, *more]) if all(map(is_whole, more)) else None
    # "Yes?" is somebody who didn't catch the question.
    return _ask_again(heard, question) if heard.means("yes") else None


def _to_the_point(answer: Heard) -> Iterator[Heard]:
    """Yield an answer without the idle words that a pause sets off: "good point, the hall"."""
    words = answer.words
    for cut in (index for index, token in enumerate(words.tokens) if index and token.after_pause):
        before, after = Heard(words.part(0, cut), answer.turn), Heard(words.part(cut), answer.turn)
        for idle, rest in ((before, after), (after, before)):
            if kinds_of(idle.taggings[0]) <= _IDLE:
                yield rest.rest_of("<led_answer>") or rest


def _ask_again(heard: Heard, question: Question) -> Route | None:
    if question.misses >= MISSES_ALLOWED:
        return None if heard.step.has("question") else chat("give_up")
    heard.thread.question = replace(question, misses=question.misses + 1)
    return chat("ask_again", 0)


def _agrees(heard: Heard, waiting: Step) -> bool:
    """Tell a yes, which may say the same again: "yes, unlock it"."""
    if heard.words.text.rstrip().endswith("?") and not heard.fits("<a_rhetorical_yes>"):
        return False
    if heard.fits("<a_wavering_yes>"):
        return False
    step = heard.step
    same = (step.change, step.targets) == (waiting.change, waiting.targets) and not step.when
    if heard.means("yes") or heard.fits("<go_on>"):
        return True
    return heard.means("control") and step.has("yes") and same


def _text(answer: Heard, step: Step) -> Step | None:
    if answer.fits("<a_hesitation>"):
        return None
    if step.role is RoleName.LISTS:
        return replace(step, items=items_in(answer.words, answer.situation))
    if step.role is RoleName.MEMORY:
        return replace(step, text=(answer.rest_of("<led_in>") or answer).words.spoken)
    text, times = with_time_at_edges(answer.words, answer.situation)
    return replace(retimed(step, times, answer.situation), text=text) if text else None


def _time(answer: Heard, step: Step) -> Step | None:
    if step.intent == "remind" and answer.fits("<arrival>"):
        return replace(step, intent="remind_on_arrival")
    times = _TIMES | {"number"} if step.intent == "start" else _TIMES
    for tags in answer.taggings:
        if (said := [tag for tag in tags if tag.kind not in _GLUE]) and kinds_of(said) <= times:
            return retimed(step, said, answer.situation)
    # "It needs about eight minutes" has one time, and nothing to put it in doubt.
    tags = answer.taggings[0]
    said = [tag for tag in tags if tag.kind in _TIMES - {"bare_clock", "then"}]
    is_plain = len(said) == 1 and kinds_of(tags).isdisjoint(_DOUBTS) and not answer.is_complete
    return retimed(step, said, answer.situation) if is_plain else None


def _level(answer: Heard, step: Step) -> Step | None:
    """Read "twenty-one" or "off", for a device that was named alone."""
    for tags in answer.taggings:
        if kinds_of(tags).isdisjoint(THINGS - {"ref"}):
            whole = read_tags([*step.tags, *map(as_level, tags)], answer.situation)
            if whole and whole.intent == "control":
                return whole
    return None


def _job(answer: Heard, step: Step) -> Step | None:
    """Read "the pasta one", "the one at six" or "both", of several jobs."""
    tags = answer.taggings[0]
    if kinds_of(tags) & {"wh", "verb", "negation", "chat"}:
        return None
    # A change of time already has its time, so another can't say which job.
    telling = POSITIONS | {"all"} | (set() if step.intent in ("extend", "move") else TIME_KINDS)
    picking = [tag for tag in tags if tag.kind in telling]
    naming = [tag for tag in tags if tag.kind not in telling | _GLUE | {"one", "job", "ref"}]
    subject = tuple(word for tag in naming for word in tag.words)
    return replace(retimed(step, picking, answer.situation), subject=subject)


def _choice(answer: Heard, step: Step) -> Step | None:
    choice, others = step.choices[0], step.choices[1:]
    for tags in answer.taggings:
        if not (chosen := _options_meant(answer, _without_echo(tags, step), step)):
            continue
        several = bool(kinds_of(tags) & (_ALL | {"and"})) or any(
            tag.plural and tag.kind != "place" for tag in tags
        )
        if len(chosen) > 1 and not several and not (choice.by_room and choice.together):
            return replace(step, choices=(Choice(tuple(chosen)), *others))
        return replace(step, targets=(*step.targets, *chosen), choices=others)
    if len(chosen := _options_worded(answer, choice.options)) == 1:
        return replace(step, targets=(*step.targets, *chosen), choices=others)
    return _another_device(answer, step)


def _options_worded(answer: Heard, options: tuple[str, ...]) -> list[str]:
    """Return the options with all of an answer's words, even those too vague to be tagged."""
    names, idle = answer.situation.names, _GLUE | {"one", "rooms"}
    tags = [tag for tag in answer.taggings[0] if tag.kind not in idle]
    said = {key for tag in tags for word in tag.words for key in names.keys(word)}

    def keys_of(thing: Thing) -> set[str]:
        area = names.areas.get(thing.area_id or "")
        return {
            key
            for name in (*thing.names, *(area.names if area else ()))
            for key in names.keys(name)
        }

    return [e for e in options if said and e in names.things and said <= keys_of(names.things[e])]


def _another_device(answer: Heard, step: Step) -> Step | None:
    """Take a whole name that was not among the options."""
    tags = [tag for tag in answer.taggings[0] if tag.kind != "filler"]
    if step.targets or len(step.choices) > 1 or kinds_of(tags) != {"name"}:
        return None
    other = retargeted(step, tags, answer.situation)
    return other if other and not other.problem else None


def _without_echo(tags: Tags, step: Step) -> Tags:
    """Take what is said again out of "turn on the one in the office"."""
    acts = [tag.value for tag in tags if tag.kind == "act"]
    is_an_echo = acts == step.values("act") and "one" in kinds_of(tags)
    return tuple(tag for tag in tags if not is_an_echo or tag.kind not in ("verb", "act"))


def _options_meant(answer: Heard, tags: Tags, step: Step) -> list[str]:
    options, kinds = step.choices[0].options, kinds_of(tags) - _GLUE
    if unwanted := answer.rest_of("<not_this_one>"):
        left_out = _options_meant(unwanted, unwanted.taggings[0], step)
        return [option for option in options if left_out and option not in left_out]
    if step.role is RoleName.LISTS and not kinds & (POSITIONS | {"all", "negation"}):
        lists = lists_meant(answer.words, tags, answer.situation, exactly=False)
        return [option for option in lists if option in options]
    if not kinds or not kinds <= _CHOOSING:
        return []
    if position := position_in(tags):
        return pick(position, options)
    if kinds & _ALL and kinds <= _ALL | {"ref", "one"}:
        return list(options)
    described = narrow([tag for tag in tags if tag.kind != "one"], options, answer.situation)
    return [option for option in options if option in described]


_READERS: dict[Asking, Callable[[Heard, Step], Step | None]] = {
    Asking.TEXT: _text,
    Asking.WHEN: _time,
    Asking.LEVEL: _level,
    Asking.SUBJECT: _job,
    Asking.CHOICE: _choice,
}
