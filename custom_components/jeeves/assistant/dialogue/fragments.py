"""The continuity guard: a fragment stays with the role that has the floor."""

from dataclasses import replace
from datetime import timedelta

from ...language.when import When
from ..steps import Change, RoleName, Step, Tag
from ..understanding.clauses import not_understood
from ..understanding.lists import items_in, lists_meant
from ..understanding.mentions import PLACES
from ..understanding.parser import read_tags, read_without
from ..understanding.times import TIME_KINDS
from .heard import POSITIONS, Heard, Route, Tags, kinds_of
from .merging import CONTINUED, LEVEL, WHAT, retargeted, retimed

MOST_ITEM_WORDS = 6
_GLUE = frozenset({"filler", "in", "and", "also", "only", "then", "or", "one", "all", "any"})
_TIMES = TIME_KINDS - {"bare_clock"}
# What a fragment may consist of, for each role.
_PARTS = {
    RoleName.SMART_HOME: PLACES | WHAT | LEVEL | _TIMES | {"except", "prop", "act"},
    RoleName.WEATHER: _TIMES | {"weather"},
    RoleName.PLANNING: _TIMES | {"person", "place"},
    RoleName.TIMER: TIME_KINDS | {"before_that", "after_that"},
}
# These are done again only when a fragment says so, with "and" or "too".
_ACTING = frozenset(
    {"control", "start", "alarm", "remind", "add", "offer", "remove", "complete", "add_event"}
)
_WAYS = {"up": 1, "open": 1, "down": -1, "close": -1}
_NEVER_CONTINUED = ("cancel", "pause", "resume", "extend", "move", "snooze", "clear")
# An item for a list has none of the first anywhere, and opens with none of the second.
_NOT_IN_AN_ITEM = frozenset(
    {"wh", "be", "aux", "negation", "no", "past", "me", "you", "job", "calendar", "day", "act"}
    | {"hearsay"}
)
_NOT_OPENING_AN_ITEM = frozenset(
    {"verb", "chat", "ref", "never_mind", "yes", "condition", "dir", "undo", "more"}
    | {"cancel", "shorten"}
)


def as_repetition(heard: Heard) -> Route | None:
    """Read "a bit more" after "dimmer", and "next" when there is no list to go on with."""
    bucket = heard.thread.bucket
    if (last := bucket.step) and heard.fits("<once_more>") and (change := _further(last, heard)):
        again = replace(last, change=change, tags=(*last.tags, CONTINUED), confirmed=False)
        return Route([again], guarded=True)
    if last and last.change and last.change.direction and heard.fits("<too_far>"):
        back = replace(last.change, direction=-last.change.direction, amount=None, scale=0.5)
        if heard.thread.acted_last and not last.when:
            return Route([replace(last, change=back, confirmed=False)], guarded=True)
    if last and last.intent == "query" and heard.fits("<how_many>"):
        return Route([_asked_as("count", last)], guarded=True)
    if bucket.has_more_results and heard.fits("<once_more>"):
        return Route([Step(RoleName.CHAT, "more")], guarded=True)
    if heard.means("more") and not bucket.results:
        step = read_without(heard.words, "more", heard.situation)
        return Route([step]) if step and not (step.change and step.change.direction) else None
    return None


def _further(last: Step, heard: Heard) -> Change | None:
    """Return the change that goes on the way that the last one went."""
    if not (change := last.change) or last.when or last.choices:
        return None
    if change.direction and change.prop == "temperature" and heard.fits("<one_more>"):
        return replace(change, amount=change.amount and 1)
    if change.direction or change.act in ("next", "previous"):
        return change
    # "Lower it halfway" set a level, but still said which way.
    way = _WAYS.get(last.value("dir") or change.act or "")
    if not way or change.amount is None:
        return None
    return Change(prop=change.prop, direction=way, scale=0.5)


def as_omission(heard: Heard) -> Route | None:
    """Read "don't forget the office", after a command or an addition to a list."""
    last, rest = heard.thread.bucket.step, heard.rest_of("<left_out>")
    if not last or not rest or last.intent not in ("control", "add") or heard.means("remind"):
        return None
    is_a_statement = kinds_of(rest.taggings[0]) & (LEVEL | _TIMES | {"act"})
    step = None if is_a_statement else continued(rest, last)
    return Route([step], guarded=True) if step and not step.problem else None


def as_fragment(heard: Heard) -> Route | None:
    """Keep what is no request of its own with the current role."""
    bucket = heard.thread.bucket
    if len(heard.steps) > 1 or not bucket.step:
        return None
    if bucket.step.intent == "query" and _asks_on(heard):
        step = continued(heard, bucket.step) or not_understood(heard.turn.text)
        return Route([step], guarded=True)
    if not _leans_back(heard):
        return None
    fragment = _picked(heard) if bucket.results else None
    if not fragment and (bucket.step.intent not in _ACTING or _goes_on(heard)):
        fragment = continued(heard, bucket.step)
    return Route([fragment], guarded=True) if fragment else None


def _asks_on(heard: Heard) -> bool:
    """Tell "and off?" and "the ones on upstairs", which after a question are no commands."""
    step = heard.step
    if step.intent != "control" or step.has_any("verb", "request", "kind", "name", "word", "ref"):
        return False
    is_a_state = step.has("act", "on") or step.has("act", "off")
    wonders = heard.words.text.rstrip().endswith("?") or step.has_any("also", "one")
    return is_a_state and (wonders or (step.has("and") and step.has("place")))


def _leans_back(heard: Heard) -> bool:
    """Tell a fragment. "And in the office?" is one, though its question mark makes it a query."""
    step = heard.step
    is_bare = step.intent == "query" and not step.has_any("wh", "be", "aux", "state", "act", "prop")
    if is_bare and (step.has("and") or not step.has_any("kind", "name")):
        return True
    says_also = "also" in kinds_of(heard.taggings[0])
    return not heard.is_complete or (says_also and step.intent != "control")


def _goes_on(heard: Heard) -> bool:
    says_so = kinds_of(heard.taggings[0]) & {"and", "also", "extreme"}
    last = heard.thread.bucket.step
    if last and last.has("amount") and heard.thread.acted_last and heard.fits("<a_level>"):
        return True
    return bool(says_so) or heard.fits("<next_up>") or bool(_another_item(heard))


def _another_item(heard: Heard) -> Heard | None:
    """Return the item of "add figs" or "put figs on there", which name no list."""
    return heard.rest_of("<another_item>") or heard.rest_of("<another_on_it>")


def continued(heard: Heard, last: Step) -> Step | None:
    """Complete a fragment from the last step, or return None if it is no fragment of that."""
    if last.intent in _NEVER_CONTINUED:
        return None
    if last.role is RoleName.LISTS:
        return _for_list(heard, last)
    if last.role in (RoleName.WEATHER, RoleName.PLANNING) and (step := _next_day(heard, last)):
        return step
    if last.intent == "query" and heard.fits("<which_ones>"):
        return _asked_as("which", last)
    for tags in heard.taggings:
        new = [tag for tag in tags if tag.kind not in _GLUE]
        if not new or not kinds_of(new) <= _PARTS.get(last.role, set()):
            continue
        if last.role is not RoleName.SMART_HOME:
            return retimed(last, new, heard.situation)
        if step := retargeted(last, _with_joints(tags, new), heard.situation):
            return _or_the_weather(step, heard)
    return None


def _or_the_weather(step: Step, heard: Heard) -> Step:
    """Let the weather answer "and outside?" in a home with no sensor there."""
    if not (step.problem and step.intent == "query" and heard.fits("<outside>")):
        return step
    asked = [tag for tag in step.tags if tag.kind == "prop"]
    weather = read_tags([*asked, Tag("outside")], heard.situation)
    return weather if weather and weather.role is RoleName.WEATHER else step


def _asked_as(wh: str, last: Step) -> Step:
    asked = [tag for tag in last.tags if tag.kind not in ("wh", "any")]
    return replace(last, tags=(Tag("wh", wh), *asked, CONTINUED))


def _with_joints(tags: Tags, new: list[Tag]) -> list[Tag]:
    """Keep the "all" of "all of them", and the "and" of "the hall and the landing"."""
    return [
        tag
        for tag in tags
        if tag in new or tag.kind == "all" or (tag.kind == "and" and tag.start > new[0].start)
    ]


def _next_day(heard: Heard, last: Step) -> Step | None:
    """Read "and the day after"."""
    if not (days := heard.fits("<day_after>") - heard.fits("<day_before>")):
        return None
    situation = heard.situation
    before = last.when.first or situation.shared.when.first or situation.now.date()
    day = before + timedelta(days)
    shared = replace(situation.shared, when=When(first=day, last=day))
    then = Tag("then", words=tuple(heard.words.line.split()))
    return retimed(last, [then], replace(situation, shared=shared))


def _for_list(heard: Heard, last: Step) -> Step | None:
    """Read "and eggs", or "and the chores list"."""
    if item := _another_item(heard):
        return _for_list(item, replace(last, intent="add")) if len(last.targets) == 1 else None
    tags = [tag for tag in heard.taggings[0] if tag.kind not in _GLUE and tag.words]
    if not tags:
        return None
    words = heard.words.part(tags[0].start, tags[-1].start + len(tags[-1].words))
    if lists := lists_meant(words, tags, heard.situation, exactly=True):
        return replace(last, targets=tuple(lists[:1]), subject=(), choices=())
    items = items_in(words, heard.situation)
    is_a_device = heard.fits("<names_a_thing>") and tags[-1].kind in ("name", "kind")
    if last.intent == "read" or is_a_device or not _could_be_items(tags):
        return None
    short = all(len(item.split()) <= MOST_ITEM_WORDS for item in items)
    return replace(last, items=items, tags=(*last.tags, CONTINUED)) if short else None


def _could_be_items(tags: list[Tag]) -> bool:
    is_weather = any((tag.kind, tag.value) == ("weather", "general") for tag in tags)
    # "Kitchen roll" and "cleaning spray" are items; "the kitchen lights" are not.
    is_a_place = tags[0].kind == "place" and tags[-1].kind in ("place", "kind", "name")
    kinds = kinds_of(tag for tag in tags if (tag.kind, tag.value) != ("act", "clean"))
    steers = kinds & _NOT_IN_AN_ITEM or tags[0].kind in _NOT_OPENING_AN_ITEM
    return not (is_weather or is_a_place or steers)


def _picked(heard: Heard) -> Step | None:
    """Read "the second one", said of the list that was just spoken."""
    for tagging in heard.taggings:
        tags = [tag for tag in tagging if tag.kind not in _GLUE | {"wh", "be", "past"}]
        if len(tags) == 1 and tags[0].kind in POSITIONS:
            return Step(RoleName.CHAT, "pick", tags=tuple(tags))
    return None
