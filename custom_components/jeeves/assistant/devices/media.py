"""Media players."""

from homeassistant.components.media_player.const import MediaPlayerEntityFeature as Feature
from homeassistant.core import State

from ..change import Act, Change
from .calls import Call, attribute, first_way, new_level, only_acts, percent, sets_level, supports

STEP_PCT = 10
_PLAY = (Feature.PLAY, "media_play", "play")
_PAUSE = (Feature.PAUSE, "media_pause", "pause")
_STOP = (Feature.STOP, "media_stop", "stop")
_ON = (Feature.TURN_ON, "turn_on", "on")
_OFF = (Feature.TURN_OFF, "turn_off", "off")
# For each act, the ways of doing it, best first.
_WAYS = {
    "on": (_ON, _PLAY),
    "off": (_OFF, _STOP, _PAUSE),
    "play": (_PLAY,),
    "start": (_PLAY, _ON),
    "pause": (_PAUSE, _STOP),
    "stop": (_STOP, _PAUSE),
    "next": ((Feature.NEXT_TRACK, "media_next_track", "next"),),
    "previous": ((Feature.PREVIOUS_TRACK, "media_previous_track", "previous"),),
}


def plan(change: Change, state: State) -> list[Call] | None:
    """Work a player's transport or its volume."""
    player = state.entity_id
    if sets_level(change, "volume"):
        return _volume(change, state)
    act = change.act
    if change.prop == "volume" and act in ("on", "off"):
        act = Act.UNMUTE if act is Act.ON else Act.MUTE
    elif not only_acts(change) and act not in ("mute", "unmute"):
        return None
    if act in ("mute", "unmute"):
        if supports(state, Feature.VOLUME_MUTE):
            return [Call(player, "volume_mute", act, {"is_volume_muted": act == "mute"})]
        silenced = Call(player, "volume_set", act, {"volume_level": 0})
        return [silenced] if act == "mute" and supports(state, Feature.VOLUME_SET) else None
    if act == "toggle":
        act = Act.ON if state.state in ("off", "standby") else Act.OFF
    return first_way(state, _WAYS.get(act or "", ()))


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
