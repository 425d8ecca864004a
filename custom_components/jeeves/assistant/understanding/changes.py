"""Turn a command's tags into one change, whatever device it is for."""

from dataclasses import replace

from homeassistant.const import UnitOfTemperature
from homeassistant.util.unit_conversion import TemperatureConverter, TemperatureDeltaConverter

from ..steps import Change, Step
from .lexicon import Lexicon, kind_of
from .situation import Situation

FULL, LEAST = 100, 1
_SCALES = {
    **dict.fromkeys(("celsius", "centigrade", "c"), UnitOfTemperature.CELSIUS),
    **dict.fromkeys(("fahrenheit", "f"), UnitOfTemperature.FAHRENHEIT),
}
_KELVIN_UNITS = ("kelvin", "k")
_DIRECTIONS = {"up": 1, "down": -1}
# An act, and those beside which it adds nothing: "start cleaning", "play the next one".
_REDUNDANT = {
    "start": ("clean", "play", "on", "oscillate"),
    "on": ("play", "clean", "oscillate"),
    "play": ("next", "previous"),
}
# The acts that leave room for a level, and for a mode.
_WITH_A_LEVEL = (None, "on", "open", "close", "start", "play", "heat", "cool")
_WITH_A_MODE = (None, "on", "start", "arm", "heat", "cool")


def number_in(slots: dict[str, str]) -> float:
    """Return the number that an amount's pattern captured."""
    whole = float(slots["n"]) if "n" in slots else 2 if "pair" in slots else "half" not in slots
    return whole + 0.5 * ("half" in slots)


def _scale_in(slots: dict[str, str]) -> str | None:
    return _SCALES.get(slots.get("unit", "").rpartition(" ")[2])


def in_degrees(slots: dict[str, str]) -> bool:
    """Tell whether an amount is a temperature."""
    return bool(_scale_in(slots)) or slots.get("unit", "").startswith("degree")


def converted(slots: dict[str, str], unit: str, *, interval: bool = False) -> float:
    """Return an amount's number, in the given unit if it was said in the other scale."""
    number, scale = number_in(slots), _scale_in(slots)
    if not scale or scale == unit or unit not in _SCALES.values():
        return number
    convert = TemperatureDeltaConverter.convert if interval else TemperatureConverter.convert
    notch = 0.5 if unit == UnitOfTemperature.CELSIUS else 1
    return round(convert(number, scale, unit) / notch) * notch


def read_change(step: Step, situation: Situation) -> Change | None:
    """Return what a command asks for, or None if its parts contradict each other."""
    amounts = step.values("amount") + step.values("number") + step.values("step")
    in_kelvin = [slots for slots in amounts if slots.get("unit") in _KELVIN_UNITS]
    levels = [number_in(slots) for slots in amounts if slots not in in_kelvin]
    levels += map(float, step.values("level"))
    kelvins = [*map(int, step.values("white")), *(int(number_in(slots)) for slots in in_kelvin)]
    acts, props = _acts(step, situation.lexicon), _props(step, amounts)
    others = (set(step.values(kind)) for kind in ("dir", "colour", "mode"))
    if any(len(said) > 1 for said in (acts, props, levels, kelvins, *others)):
        return None
    change = Change(
        act=next(iter(acts), None),
        prop=None if kelvins else next(iter(props), None),
        amount=next(iter(levels), None),
        direction=_DIRECTIONS.get(step.value("dir"), 0),
        scale=float(step.value("degree") or 1),
        share=float(step.value("share") or 0),
        colour=step.value("colour"),
        kelvin=next(iter(kelvins), None),
        mode=step.value("mode"),
        complaint=step.has("purpose"),
    )
    settled = None if _contradicts_itself(change) else _settled(change, step)
    if settled and (degrees := next(filter(_scale_in, amounts), None)):
        amount = converted(degrees, situation.temperature_unit, interval=bool(settled.direction))
        return replace(settled, amount=amount)
    return settled


def _acts(step: Step, lexicon: Lexicon) -> set[str]:
    acts = set(step.values("act")) | ({"lock"} if step.has("state", "locked") else set())
    if "oscillate" in acts and acts & {"off", "stop"}:
        return {"steady"}
    acts -= {act for act, others in _REDUNDANT.items() if acts.intersection(others)}
    for kind in map(kind_of, step.values("kind")):
        means = lexicon.kinds[kind].get("means", {})
        acts = {means.get(act, act) for act in acts}
    return acts


def _props(step: Step, amounts: list[dict[str, str]]) -> set[str]:
    props = {"temperature" if prop == "target" else prop for prop in step.values("prop")}
    return props | {"temperature"} if any(map(in_degrees, amounts)) else props


def _contradicts_itself(change: Change) -> bool:
    """Tell "heat" as a mode from the heat that is to go off, and the like."""
    if change.mode and change.act not in _WITH_A_MODE:
        return True
    return bool(change.colour or change.kelvin) and change.act not in (None, "on")


def _settled(change: Change, step: Step) -> Change | None:
    """Decide what a direction means beside an amount or an act."""
    by_a_step = step.has("step") or (step.has("degree") and change.amount is None)
    if change.act in ("open", "close") and by_a_step:
        direction = 1 if change.act == "open" else -1
        return replace(change, act=None, prop=change.prop or "position", direction=direction)
    if step.has("step"):
        return change if change.direction else None
    if change.amount is not None:
        return _with_amount(change, change.amount, step)
    if step.has("extreme") and (change.direction or change.act == "on"):
        return replace(change, amount=LEAST if change.direction < 0 else FULL, direction=0)
    return _with_act(change) if change.direction and change.act else change


def _with_amount(change: Change, amount: float, step: Step) -> Change | None:
    if change.act not in _WITH_A_LEVEL:
        return None
    spoken = next((tag for tag in step.tags if tag.kind in ("amount", "number")), None)
    bare = not spoken or spoken.words[0][-1].isdigit()  # no "to" before it
    if change.act == "close" and bare:  # how far to close it, rather than where to leave it
        return Change("close") if amount == FULL else replace(change, amount=FULL - amount)
    if step.has("level", str(FULL)) and change.direction < 0:
        return replace(change, amount=LEAST, direction=0)
    # "Up to 20" and "dim the lamp 20%" are levels; "up 20" and "raise it 2 degrees" are steps.
    adjacent = spoken and any(t.kind == "dir" and t.span.stop == spoken.start for t in step.tags)
    stepped = spoken and bare and (adjacent or change.prop != "brightness")
    return change if stepped else replace(change, direction=0)


def _with_act(change: Change) -> Change | None:
    """Read "open up" as one act, and "turn on brighter" as one step."""
    if change.prop and change.act == "on":
        return replace(change, act=None)
    agreeing = ("on", "open", "start", "lock") if change.direction > 0 else ("off", "close")
    return replace(change, direction=0) if change.act in agreeing else None
