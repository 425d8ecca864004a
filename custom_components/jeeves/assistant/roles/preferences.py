"""The smart-home role's "how I like it" and "my usual music"."""

from collections.abc import Collection
from dataclasses import replace
from datetime import timedelta

from ...behavior import precedents
from ...behavior.documents import Document
from ...call import Call
from ...memory.entries import Entry, Kind
from ...memory.statements import load_statements
from ..change import Act, Change, Title
from ..devices import plan
from ..intents import Intent
from ..reply import Reply
from ..request import ContextType, Grasp, Request
from ..resolve.situation import References
from ..resolve.targets import narrow
from ..turn import Gathered, Handler, Turn
from ..understanding.utterance import Utterance
from .clarification import obstacle
from .control import async_now, async_planned, planned

LOOK_BACK = timedelta(days=21)
MOST_EPISODES = 3_000
_CONTENT = {"media_content_id": "jeeves:contentId", "media_content_type": "jeeves:contentType"}


def _stated(turn: Turn) -> list[Entry]:
    """Return the speaker's and the household's facts, those for this time of day first."""
    speaker, language = turn.speaker, turn.situation.lexicon.language
    parts = language.files["times"]["parts"]
    hour = turn.situation.now.hour

    def fit(entry: Entry) -> tuple[bool, bool, bool]:
        named = [parts[part] for part in load_statements(language.code).parts_of_day(entry.text)]
        is_for_now = any(
            int(first) <= h < int(last) for first, _, last in named for h in (hour, hour + 24)
        )
        is_for_another_time = bool(named) and not is_for_now
        return not is_for_now, is_for_another_time, entry.person is None

    entries = turn.deps.memory.entries(speaker)
    return sorted(
        (e for e in entries if e.kind is Kind.FACT and e.person in (None, speaker.person)), key=fit
    )


async def async_as_liked(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Carry out a stated preference, such as "I like the lamp at 40 percent"."""
    if ContextType.RECENT_MEMORY not in gathered:
        return turn.refuse("no_context")
    situation = turn.situation
    liked = {} if request.when else _liked_settings(request, turn)
    nearby = set(situation.shared.targets) or situation.names.in_areas([situation.area_id])
    is_clear = len(liked) == 1 or _names_devices(request)
    chosen = [each for each in liked.values() if is_clear or not nearby.isdisjoint(each.targets)]
    if not chosen:
        return await _async_lit_as_before(request, turn)
    calls = [call for each in chosen for call in planned(each, turn)]
    return await async_now(calls, request, turn) if calls else turn.say("nothing_to_change")


def _names_devices(request: Request) -> bool:
    return request.mention.says_what or bool(request.areas)


def _liked_settings(request: Request, turn: Turn) -> dict[tuple[str, ...], Request]:
    """Return the stated preferences as commands, the best for each set of the devices named."""
    situation = replace(turn.situation, shared=References())
    statements = turn.deps.memory.statements
    settings: dict[tuple[str, ...], Request] = {}
    for setting in filter(None, (statements.setting_in(entry.text) for entry in _stated(turn))):
        liked = Utterance.of(setting, situation).request
        is_open = liked.choices or liked.when or liked.condition
        if liked.intent is not Intent.CONTROL or liked.grasp < Grasp.WHOLE or is_open:
            continue
        targets = liked.targets
        if _names_devices(request):
            targets = tuple(sorted(narrow(request.mentions, targets, turn.situation)))
        if targets:
            settings.setdefault(targets, replace(liked, targets=targets))
    return settings


async def _async_precedents(
    request: Request, turn: Turn, areas: Collection[str] | None
) -> tuple[list[Document], int]:
    """Return the named day's episodes, or else past weeks', and how many must agree."""
    now = turn.situation.now
    if not turn.deps.home.states:
        return [], 1
    start, end = request.when.span(now) or (now - LOOK_BACK, now)
    rows = await turn.deps.behavior.async_page(
        areas, start.timestamp(), end.timestamp(), None, MOST_EPISODES
    )
    # "Like yesterday" means just that, but an evening with guests is not the usual.
    documents = [doc for *_, doc in rows if request.when or not doc.get("jeeves:guestMode")]
    occasions = 1 if request.when else precedents.OCCASIONS_NEEDED
    return precedents.at_this_hour(documents, now) or documents, occasions


async def _async_lit_as_before(request: Request, turn: Turn) -> Reply:
    """Set a room's lamps as they usually are at this hour, or as they were "yesterday"."""
    situation = turn.situation
    lamps = situation.names.of_class(["light"])
    if _names_devices(request):
        lamps = narrow(request.mentions, lamps, situation)
    if not request.mention.is_named and not request.areas:
        lamps &= situation.names.in_areas([situation.area_id])
    areas = set(filter(None, (situation.names.things[lamp].area_id for lamp in lamps)))
    settings = precedents.lighting(*await _async_precedents(request, turn, areas)) if areas else {}
    calls: list[Call] = []
    for lamp, setting in settings.items():
        if lamp in lamps and (state := situation.state_of(lamp)):
            change = Change(Act.ON, amount=setting.brightness_pct, kelvin=setting.kelvin)
            calls += plan(change, state) or ()
    if not calls:
        return turn.refuse("habits.nothing" if request.when else "no_preference")
    return await async_now(calls, request, turn)


async def async_usual_media(request: Request, turn: Turn, gathered: Gathered) -> Reply:
    """Play what the speaker said that they like, or else what is usually played."""
    if reply := obstacle(request, turn):
        return reply
    player = request.targets[0]
    taste = None
    if ContextType.RECENT_MEMORY in gathered and not request.when:
        tastes = (turn.deps.memory.statements.taste_in(entry.text) for entry in _stated(turn))
        taste = next(filter(None, tastes), None)
    played = None if taste else precedents.music(*await _async_precedents(request, turn, None))
    if not (taste := played["name"] if played else taste):
        return turn.refuse("no_usual_media")
    content = {key: (played or {}).get(stored) for key, stored in _CONTENT.items()}
    if played and played["jeeves:entity"] == player and all(content.values()):
        calls = [Call(player, "play_media", "play_this", content, taste)]
    else:
        change = Change(Act.PLAY, title=Title(taste))
        calls = await async_planned(replace(request, change=change), turn)
    return await async_now(calls, request, turn)


INTENTS: dict[Intent, Handler] = {
    Intent.AS_LIKED: async_as_liked,
    Intent.USUAL_MEDIA: async_usual_media,
}
