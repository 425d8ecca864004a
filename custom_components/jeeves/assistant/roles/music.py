"""The calls that take more than one player's state: searching, grouping and moving music."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
import logging
import re
from typing import Any, cast

from homeassistant.components.media_player import BrowseMedia, SearchMedia
from homeassistant.components.media_player.const import (
    ATTR_GROUP_MEMBERS,
    DOMAIN as PLAYER,
    MediaPlayerEntityFeature as Feature,
    MediaPlayerState,
)
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import entity_registry as er

from ...call import BY_THE_WAY, Call
from ..change import Act, Change, Title
from ..devices import plan
from ..devices.calls import supports
from ..reply import RefusedError
from ..request import Request
from ..turn import Turn

_LOGGER = logging.getLogger(__name__)

SEARCH_WITHIN_S = 8
_CONTENT = ("media_content_id", "media_content_type")


async def async_playing(request: Request, change: Change, title: Title, turn: Turn) -> list[Call]:
    """Return the calls that play a title. Players that can play in step are grouped."""
    hass, calls = turn.deps.hass, list[Call]()
    for leader, *others in _groups(turn.situation.states(request.targets), turn):
        devices = turn.speech.devices([leader.entity_id])
        if not (planned := plan(change, leader)):
            raise RefusedError("problem.unable", devices=devices)
        *before, playing = planned
        try:
            playing = await async_searched(hass, playing, title, turn.context)
        except LookupError:
            raise RefusedError("media_not_found", taste=title.words, devices=devices) from None
        except HomeAssistantError, TimeoutError:
            _LOGGER.info("%s could not search", leader.entity_id, exc_info=True)
            raise RefusedError("music.search_failed", devices=devices) from None
        members = tuple(state.entity_id for state in others)
        calls += [*_joining(leader, members), *before, playing]
    return calls


async def async_searched(
    hass: HomeAssistant, playing: Call, title: Title, context: Context
) -> Call:
    """Return a call to play a title as one to play the best that its player can find."""
    state = hass.states.get(playing.entity_id)
    if not state or not supports(state, Feature.SEARCH_MEDIA):
        return playing
    found = list[BrowseMedia]()
    async with asyncio.timeout(SEARCH_WITHIN_S):
        for query in _queries(title):
            found += await _async_search(hass, playing.entity_id, query, context)
            if any(_likeness(title.words, media.title) == 1 for media in found):
                break
    if not found:
        raise LookupError(title.words)
    # Music Assistant lists its artists first, however poorly they fit.
    best = max(found, key=lambda media: _likeness(title.words, media.title))
    return replace(playing, data={key: getattr(best, key) for key in _CONTENT}, value=best.title)


def _queries(title: Title) -> Iterator[dict[str, str]]:
    if title.kind:
        yield {"search_query": title.words, "media_content_type": title.kind.value}
    yield from ({"search_query": words} for words in (title.words, title.short) if words)
    if not title.kind:  # unless it is told otherwise, Sonos looks only at tracks
        yield {"search_query": title.words, "media_content_type": "artist"}


async def _async_search(
    hass: HomeAssistant, player: str, query: dict[str, str], context: Context
) -> list[BrowseMedia]:
    try:
        response = await hass.services.async_call(
            PLAYER,
            "search_media",
            {"entity_id": player, **query},
            blocking=True,
            context=context,
            return_response=True,
        )
    except ServiceValidationError:  # it has no media of that kind
        return []
    results = cast("dict[str, SearchMedia]", response)[player].result
    return [media for media in results if media.can_play]


def _likeness(said: str, title: str) -> float:
    """Rate a result from 0 to 1, by the better of "Artist - Title" and either half of it."""

    def words(text: str) -> set[str]:
        return set(re.findall(r"\w+", text.casefold()))

    wanted, forms = words(said), map(words, (title, *title.split(" - ")))
    return max(len(wanted & form) / (len(wanted | form) or 1) for form in forms)


def spreading(request: Request, change: Change, turn: Turn) -> list[Call]:
    """Return the calls that bring what is playing to more rooms, or move it to others."""
    source, speech = _source(request, turn), turn.speech
    others = [s for s in turn.situation.states(request.targets) if s.entity_id != source.entity_id]
    members = tuple(state.entity_id for state in others if _can_join(source, state, turn))
    content: dict[str, Any] = {key: source.attributes.get(key) for key in _CONTENT}
    name = source.attributes.get("media_title") or speech.phrase("music.it")
    apart = [state.entity_id for state in others if state.entity_id not in members]
    if apart and not all(content.values()):
        raise RefusedError("music.cannot_share", devices=speech.devices(apart))
    calls = [Call(player, "play_media", "play_this", content, name) for player in apart]
    if change.act is not Act.TRANSFER or source.entity_id in request.targets:
        joining = _joining(source, members)
        return [*calls, *(replace(call, outcome="play_this", value=name) for call in joining)]
    if not members:
        return [*calls, *(plan(Change(Act.PAUSE), source) or ())]
    # When the first of a group leaves it, the others keep its queue.
    leaving = Call(source.entity_id, "unjoin", "move", value=speech.devices(members))
    return [*calls, *_joining(source, members), leaving]


def _source(request: Request, turn: Turn) -> State:
    """Return the player that "the music" is on: in another room than it is to go to, if any."""
    situation = turn.situation
    playing = [s for s in situation.all_of(PLAYER) if s.state == MediaPlayerState.PLAYING]
    if not playing:
        raise RefusedError("music.nothing_playing")

    def rank(state: State) -> tuple[bool, bool, bool]:
        thing = situation.names.things[state.entity_id]
        is_elsewhere = state.entity_id not in request.targets
        return thing.device_class != "tv", is_elsewhere, thing.area_id == situation.area_id

    return max(playing, key=rank)


def _groups(players: list[State], turn: Turn) -> list[list[State]]:
    """Sort players into those that can play in step. The speaker's own room's leads."""
    here = turn.situation.names.in_areas([turn.situation.area_id])
    groups: list[list[State]] = []
    for player in sorted(players, key=lambda state: state.entity_id not in here):
        if group := next((each for each in groups if _can_join(each[0], player, turn)), None):
            group.append(player)
        else:
            groups.append([player])
    return groups


def _can_join(leader: State, other: State, turn: Turn) -> bool:
    entries = (er.async_get(turn.deps.hass).async_get(s.entity_id) for s in (leader, other))
    platforms = {entry and entry.platform for entry in entries}
    return len(platforms) == 1 and all(supports(s, Feature.GROUPING) for s in (leader, other))


def _joining(leader: State, members: tuple[str, ...]) -> list[Call]:
    data = {ATTR_GROUP_MEMBERS: list(members)}
    return [Call(leader.entity_id, "join", BY_THE_WAY, data)] if members else []
