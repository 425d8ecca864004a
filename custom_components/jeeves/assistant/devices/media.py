"""Media players."""

from dataclasses import replace

from homeassistant.components.media_player.const import (
    MediaPlayerEntityFeature as Feature,
    MediaPlayerState,
    MediaType,
    RepeatMode,
)
from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ...call import BY_THE_WAY, Call
from ..change import Act, Change, Prop, Title
from .calls import attribute, first_way, new_level, only_acts, percent, sets_level, supports

STEP_PCT = 10
USUAL_SEEK_S = 30
_PLAY = (Feature.PLAY, "media_play", "play")
_PAUSE = (Feature.PAUSE, "media_pause", "pause")
_STOP = (Feature.STOP, "media_stop", "stop")
_ON = (Feature.TURN_ON, "turn_on", "on")
_OFF = (Feature.TURN_OFF, "turn_off", "off")
_PREVIOUS = (Feature.PREVIOUS_TRACK, "media_previous_track", "previous")
# For each act, the ways of doing it, best first.
_WAYS = {
    Act.ON: (_ON, _PLAY),
    Act.OFF: (_OFF, _STOP, _PAUSE),
    Act.PLAY: (_PLAY,),
    Act.START: (_PLAY, _ON),
    Act.PAUSE: (_PAUSE, _STOP),
    Act.STOP: (_STOP, _PAUSE),
    Act.NEXT: ((Feature.NEXT_TRACK, "media_next_track", "next"),),
    Act.PREVIOUS: (_PREVIOUS,),
    Act.REPLAY: (_PREVIOUS,),  # which most players take as "from the start"
}
_SETTINGS: dict[Act, tuple[Feature, str, dict[str, object]]] = {
    Act.SHUFFLE: (Feature.SHUFFLE_SET, "shuffle_set", {"shuffle": True}),
    Act.UNSHUFFLE: (Feature.SHUFFLE_SET, "shuffle_set", {"shuffle": False}),
    Act.LOOP: (Feature.REPEAT_SET, "repeat_set", {"repeat": RepeatMode.ALL.value}),
    Act.LOOP_ONE: (Feature.REPEAT_SET, "repeat_set", {"repeat": RepeatMode.ONE.value}),
    Act.UNLOOP: (Feature.REPEAT_SET, "repeat_set", {"repeat": RepeatMode.OFF.value}),
    Act.MUTE: (Feature.VOLUME_MUTE, "volume_mute", {"is_volume_muted": True}),
    Act.UNMUTE: (Feature.VOLUME_MUTE, "volume_mute", {"is_volume_muted": False}),
    Act.REPLAY: (Feature.SEEK, "media_seek", {"seek_position": 0}),
}
_ASLEEP = (MediaPlayerState.OFF, "standby")


def plan(change: Change, state: State) -> list[Call] | None:
    """Play a title, or work a player's transport or its volume."""
    act = change.act
    if change.title:
        return _play(change, change.title, state)
    if sets_level(change, Prop.VOLUME):
        return _volume(change, state)
    if act in (Act.FORWARD, Act.REWIND):
        return _seek(change, state)
    if change.prop is Prop.VOLUME and act in (Act.ON, Act.OFF):
        act = Act.UNMUTE if act is Act.ON else Act.MUTE
    elif not only_acts(change) and act not in (Act.MUTE, Act.UNMUTE):
        return None
    if act is Act.TOGGLE:
        act = Act.ON if state.state in _ASLEEP else Act.OFF
    return _do(act, state) if act else None


def waking(state: State) -> list[Call]:
    """Return the call that switches a player on, if it needs one."""
    is_needed = state.state in _ASLEEP and supports(state, Feature.TURN_ON)
    return [Call(state.entity_id, "turn_on", BY_THE_WAY)] if is_needed else []


def _do(act: Act, state: State) -> list[Call] | None:
    if act in _SETTINGS:
        feature, service, data = _SETTINGS[act]
        if supports(state, feature):
            return [Call(state.entity_id, service, act, dict(data))]
    if act is Act.MUTE and supports(state, Feature.VOLUME_SET):
        return [Call(state.entity_id, "volume_set", act, {"volume_level": 0})]
    if act in (Act.SHARE, Act.TRANSFER):  # the calls depend on the player that it comes from
        return [] if supports(state, Feature.GROUPING | Feature.PLAY_MEDIA) else None
    return first_way(state, _WAYS.get(act, ()))


def _play(change: Change, title: Title, state: State) -> list[Call] | None:
    """Ask for a title by its words, which a search makes more exact where a player has one."""
    if not supports(state, Feature.PLAY_MEDIA):
        return None
    data = {"media_content_id": title.words, "media_content_type": MediaType.MUSIC.value}
    level = replace(change, act=None, title=None)
    volume = _volume(level, state) if sets_level(level, Prop.VOLUME) else None
    manner = _do(change.act, state) if change.act and change.act in _SETTINGS else None
    playing = Call(state.entity_id, "play_media", "play_this", data, title.words)
    preparing = (replace(call, outcome=BY_THE_WAY) for call in (*(volume or ()), *(manner or ())))
    return [*waking(state), *preparing, playing]


def _seek(change: Change, state: State) -> list[Call] | None:
    """Seek from where a player has got to. It reports a position only when that jumps."""
    position = attribute(state, "media_position")
    if position is None or not supports(state, Feature.SEEK):
        return None
    since = state.attributes.get("media_position_updated_at")
    if since and state.state == MediaPlayerState.PLAYING:
        position += (dt_util.utcnow() - since).total_seconds()
    seconds = change.seconds or USUAL_SEEK_S * change.scale
    position += seconds if change.act is Act.FORWARD else -seconds
    position = min(position, attribute(state, "media_duration") or position)
    outcome = "next" if change.act is Act.FORWARD else "previous"
    return [
        Call(state.entity_id, "media_seek", outcome, {"seek_position": round(max(0, position))})
    ]


def _volume(change: Change, state: State) -> list[Call] | None:
    player, current = state.entity_id, attribute(state, "volume_level")
    if change.direction and (current is None or not supports(state, Feature.VOLUME_SET)):
        if not supports(state, Feature.VOLUME_STEP | Feature.VOLUME_SET):
            return None
        return [
            Call(player, "volume_up", "louder")
            if change.direction > 0
            else Call(player, "volume_down", "quieter")
        ]
    if not supports(state, Feature.VOLUME_SET):
        return None
    level = round(new_level(change, 100 * (current or 0), STEP_PCT))
    return [Call(player, "volume_set", "volume", {"volume_level": level / 100}, percent(level))]
