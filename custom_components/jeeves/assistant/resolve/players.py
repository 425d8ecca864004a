"""Which player is meant, when a command names none."""

from dataclasses import replace

from homeassistant.components.media_player.const import MediaPlayerEntityFeature as Feature
from homeassistant.core import State

from ...language.when import When
from ..change import Act, Change
from ..devices.calls import attribute, supports
from ..mention import Count, KindWord, Mention, Where
from ..request import Request
from .situation import Situation

TENTHS = 10
SPREADING = (Act.SHARE, Act.TRANSFER)
_SEEKING = {
    **dict.fromkeys((Act.FORWARD, Act.NEXT), Act.FORWARD),
    **dict.fromkeys((Act.REWIND, Act.PREVIOUS), Act.REWIND),
}


def real_speakers(players: list[str], situation: Situation) -> list[str]:
    """Keep the best of each room's players, and a television only for want of a speaker."""
    things, states = situation.names.things, situation.states(players)
    speakers = [state for state in states if things[state.entity_id].device_class != "tv"] or states

    def merit(state: State) -> tuple[bool, bool, bool]:
        return (
            not things[state.entity_id].of_a_satellite,
            supports(state, Feature.SEARCH_MEDIA),
            "mass_player_type" in state.attributes,  # Music Assistant searches every service
        )

    by_area: dict[str | None, list[State]] = {}
    for state in speakers:
        by_area.setdefault(things[state.entity_id].area_id, []).append(state)
    return [
        state.entity_id
        for rivals in by_area.values()
        for state in rivals
        if merit(state) == max(map(merit, rivals))
    ]


def as_players(change: Change, mentions: list[Mention], situation: Situation) -> list[Mention]:
    """Return the mentions of a command as they apply to whatever plays or makes a noise."""
    is_a_bare_stop = change == Change(Act.STOP) and not (mentions or situation.shared.targets)
    if is_a_bare_stop or any(mention.is_of("noisy") for mention in mentions):
        places = tuple(place for mention in mentions for place in mention.places)
        where = Where.HERE if situation.area_id and not places else None
        return [Mention(kinds=(KindWord("noisy"),), places=places, where=where, having="busy")]
    if change.act in SPREADING:  # "the music" is where it comes from
        aims = [each for each in mentions if each.says_where or each.is_named]
        mentions = [replace(each, kinds=(), refers=False) for each in aims]
        mentions = mentions or [Mention(where=Where.HERE)]
    elif not change.title:
        return mentions
    return [each if not _is_a_place(each) else replace(each, count=Count.ALL) for each in mentions]


def _is_a_place(mention: Mention) -> bool:
    """Tell "upstairs" from "the bedroom", of which there may be several to choose from."""
    return (
        mention.says_where and not mention.is_named and not any(p.partial for p in mention.places)
    )


def seeking(request: Request) -> Request:
    """Read the length in "skip 30 seconds" as how far to go, not for how long."""
    change = request.change
    if not change or change.act not in _SEEKING or not request.when.length_s:
        return request
    change = Change(_SEEKING[change.act], seconds=request.when.length_s)
    return replace(request, change=change, when=When())


def in_tenths(change: Change, request: Request, players: list[State]) -> Change:
    """Read a bare volume of one to ten as speakers' own scales do."""
    said = request.quantity
    if not said or said.unit or said.number != change.amount or not 1 <= said.number <= TENTHS:
        return change
    if not players or any(state.domain != "media_player" for state in players):
        return change
    quietest = min(attribute(state, "volume_level") or 0 for state in players)
    if request.heading < 0 and not change.direction and said.number / TENTHS > quietest:
        return change  # "down to ten" is never full volume
    return replace(change, amount=TENTHS * said.number)
