"""Covers and valves."""

from dataclasses import replace

from homeassistant.components.cover import CoverEntityFeature
from homeassistant.core import State

from ...call import Call
from ..change import Act, Change
from .calls import attribute, new_level, only_acts, percent, sets_level, supports

STEP_PCT = 25
# Valves number these features as covers do.
_FEATURES = {
    "open": CoverEntityFeature.OPEN,
    "close": CoverEntityFeature.CLOSE,
    "stop": CoverEntityFeature.STOP,
}
_TILTING = {"open": CoverEntityFeature.OPEN_TILT, "close": CoverEntityFeature.CLOSE_TILT}
_AS_A_TAP = {"on": "open", "start": "open", "off": "close", "stop": "close"}
_AS_AN_AWNING = {"extend": "open", "retract": "close"}
_AS_A_BLIND = {"extend": "close", "retract": "open"}
_ENDS = {"open": 100, "close": 0}


def plan(change: Change, state: State) -> list[Call] | None:
    """Open, close, stop or position one."""
    if change.prop == "tilt":
        return _tilt(change, state) if state.domain == "cover" else None
    if _only_tilts(state):
        return _tilt(_as_a_tilt(change, state), state)
    if change.direction and change == Change(direction=change.direction):
        if state.domain == "cover":  # "lower the blinds"
            return _move("open" if change.direction > 0 else "close", state)
    elif only_acts(change):
        return _move(_act(change.act or "", state), state)
    if sets_level(change, "position") and supports(state, CoverEntityFeature.SET_POSITION):
        return _position(change, state)
    if change.direction or change.amount not in (0, 1, 100) or not sets_level(change, "position"):
        return None
    return _move("open" if change.amount == _ENDS["open"] else "close", state)


def _only_tilts(state: State) -> bool:
    travels = CoverEntityFeature.OPEN | CoverEntityFeature.CLOSE | CoverEntityFeature.SET_POSITION
    return state.domain == "cover" and not supports(state, travels)


def _as_a_tilt(change: Change, state: State) -> Change:
    """Read "close", "lower" and "to 50%" as meant for the slats."""
    if change.direction and change == Change(direction=change.direction):
        return Change(Act.OPEN if change.direction > 0 else Act.CLOSE)
    if only_acts(change):
        return Change(Act(_act(change.act, state))) if change.act else Change()
    return change if sets_level(change, "position") else Change()


def _act(said: str, state: State) -> str:
    if said == "toggle":
        return "open" if state.state == "closed" else "close"
    if state.domain == "valve":
        return _AS_A_TAP.get(said, said)
    is_awning = state.attributes.get("device_class") == "awning"
    return (_AS_AN_AWNING if is_awning else _AS_A_BLIND).get(said, said)


def _move(act: str, state: State) -> list[Call] | None:
    if act in _FEATURES and supports(state, _FEATURES[act]):
        return [Call(state.entity_id, f"{act}_{state.domain}", act)]
    if act in _ENDS and supports(state, CoverEntityFeature.SET_POSITION):
        return _position(Change(amount=_ENDS[act]), state)
    return None


def _tilt(change: Change, state: State) -> list[Call] | None:
    """Turn a blind's slats."""
    if change.amount is None and not change.direction:
        if change.act == "stop" and supports(state, CoverEntityFeature.STOP_TILT):
            return [Call(state.entity_id, "stop_cover_tilt", "stop")]
        if change.act not in _ENDS:
            return None
        if supports(state, _TILTING[change.act]):
            return [Call(state.entity_id, f"{change.act}_cover_tilt", f"tilt_{change.act}")]
        change = Change(amount=_ENDS[change.act])
    if not supports(state, CoverEntityFeature.SET_TILT_POSITION):
        return None
    level = round(new_level(change, attribute(state, "current_tilt_position") or 0, STEP_PCT))
    data = {"tilt_position": level}
    return [Call(state.entity_id, "set_cover_tilt_position", "tilt", data, percent(level))]


def _position(change: Change, state: State) -> list[Call]:
    if change.amount == 1 and state.domain == "cover" and not change.direction:
        change = replace(change, amount=0)  # "all the way down"
    level = round(new_level(change, attribute(state, "current_position") or 0, STEP_PCT))
    service = f"set_{state.domain}_position"
    return [Call(state.entity_id, service, "set", {"position": level}, percent(level))]
