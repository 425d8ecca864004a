"""Turn a command's tags into one change, whatever device it is for."""

from dataclasses import replace

from ..change import Act, Change, Prop, Quantity, Unit
from .lexicon import Lexicon
from .mentions import NAMING
from .tags import Label, Tag, Tags

FULL, LEAST = 100, 1
DIRECTIONS = {"up": 1, "down": -1}
_NUMBERS = (Label.AMOUNT, Label.NUMBER, Label.STEP)
_SETTINGS = frozenset({*_NUMBERS, Label.LEVEL, Label.COLOUR, Label.WHITE, Label.MODE})
_A_TARGET = "to"  # the value of an amount that says where to end up
# An act, and those beside which it adds nothing: "start cleaning", "play the next one".
_REDUNDANT = {
    Act.START: (Act.CLEAN, Act.PLAY, Act.ON, Act.OSCILLATE),
    Act.ON: (Act.PLAY, Act.CLEAN, Act.OSCILLATE, Act.SHUFFLE, Act.LOOP),
    Act.PLAY: (Act.NEXT, Act.PREVIOUS, Act.SHUFFLE, Act.LOOP, Act.LOOP_ONE, Act.SHARE),
}
# What it comes to when one of these is turned off.
_ENDED = {Act.OSCILLATE: Act.STEADY, Act.SHUFFLE: Act.UNSHUFFLE, Act.LOOP: Act.UNLOOP}
# The acts that leave room for a level, for a mode, and for each direction.
_WITH_A_LEVEL = (
    *(None, Act.ON, Act.OPEN, Act.CLOSE, Act.START, Act.PLAY, Act.SHUFFLE, Act.LOOP),
    *(Act.HEAT, Act.COOL),
)
_WITH_A_MODE = (None, Act.ON, Act.START, Act.ARM, Act.HEAT, Act.COOL)
_AGREEING = {1: (Act.ON, Act.OPEN, Act.START, Act.LOCK), -1: (Act.OFF, Act.CLOSE)}


def quantity_of(tag: Tag, lexicon: Lexicon) -> Quantity:
    """Return the number that a pattern captured, or that its key gives."""
    words = tag.slots.get("unit", "").split()
    unit = next(filter(None, map(lexicon.units.get, reversed(words))), None)
    number = float(tag.slots.get("n") or tag.value)
    if fraction := tag.slots.get("fraction"):  # it can follow the unit: "19 degrés et demi"
        number += float(lexicon.language.files["times"]["quantities"][fraction])
    return Quantity(number, unit, tag.label == Label.STEP)


def quantity_in(tags: Tags, lexicon: Lexicon) -> Quantity | None:
    """Return the first number of a command."""
    return next((quantity_of(tag, lexicon) for tag in tags.of(*_NUMBERS)), None)


def read_change(tags: Tags, lexicon: Lexicon) -> Change | None:
    """Return what a command asks for, or None if its parts contradict each other."""
    quantities = [quantity_of(tag, lexicon) for tag in tags.of(*_NUMBERS)]
    steps = [each.number for each in quantities if each.unit is Unit.STEPS and each.is_a_step]
    kelvins = [each.number for each in quantities if each.unit is Unit.KELVIN]
    levels = [each.number for each in quantities if each.number not in (*steps, *kelvins)]
    levels += map(float, tags.values(Label.LEVEL))
    kelvins += map(float, tags.values(Label.WHITE))
    acts, props = _acts(tags, lexicon), _props(tags, quantities)
    others = (set(tags.values(label)) for label in (Label.DIR, Label.COLOUR, Label.MODE))
    if max(len(acts), len(props), len(levels), len(kelvins), *map(len, others)) > 1:
        return None
    change = Change(
        act=next(iter(acts), None),
        prop=None if kelvins else next(iter(props), None),
        amount=next(iter(levels), None),
        direction=DIRECTIONS.get(tags.value(Label.DIR), 0),
        scale=steps[0] if steps else float(tags.value(Label.DEGREE) or 1),
        share=float(tags.value(Label.SHARE) or 0),
        colour=tags.value(Label.COLOUR),
        kelvin=int(kelvins[0]) if kelvins else None,
        mode=tags.value(Label.MODE),
        complaint=tags.has(Label.COMPLAINT),
    )
    if tags.has(Label.INDIRECT) and len(tags.of(Label.ACT, Label.DIR)) > 1:
        return None  # "I don't need the light off"
    if change.mode and change.act not in _WITH_A_MODE:
        return None
    if (change.colour or change.kelvin) and change.act not in (None, Act.ON):
        return None
    return None if _is_two_commands(tags) else _settled(change, tags)


def _acts(tags: Tags, lexicon: Lexicon) -> set[Act]:
    acts = set(map(Act, tags.values(Label.ACT)))
    if acts & {Act.OFF, Act.STOP} and acts & _ENDED.keys():
        return {_ENDED[act] for act in acts & _ENDED.keys()}
    acts -= {act for act, others in _REDUNDANT.items() if acts.intersection(others)}
    for word in tags.values(Label.KIND):
        means = lexicon.kinds[word.kind].get("means", {})
        acts = {Act(means.get(act, act)) for act in acts}
    return acts


def _props(tags: Tags, quantities: list[Quantity]) -> set[Prop]:
    props = {Prop.TEMPERATURE if p == Prop.TARGET else Prop(p) for p in tags.values(Label.PROP)}
    if any(quantity.is_temperature for quantity in quantities):
        props.add(Prop.TEMPERATURE)
    return props


def _is_two_commands(tags: Tags) -> bool:
    """Tell "lamp on and blind to 20" from "dim the hall and the porch to 20"."""
    parts = [set[str]()]
    for tag in tags:
        if tag.label == Label.AND or tag.after_pause:
            parts.append(set())
        parts[-1].add(tag.label)
    aimed = [labels for labels in parts if labels & NAMING]
    verbs = [labels for labels in aimed if Label.VERB in labels]
    changing = [labels for labels in aimed if labels & {*_SETTINGS, Label.ACT, Label.DIR}]
    match changing:
        case [first, last] if not first & {*_SETTINGS, Label.ACT}:
            return bool(last & {Label.VERB, Label.ACT, Label.DIR})
    return len(changing) > 1 or len(verbs) > 1


def _settled(change: Change, tags: Tags) -> Change | None:
    """Decide what a direction means beside an amount or an act."""
    by_a_step = tags.has(Label.STEP) or (tags.has(Label.DEGREE) and change.amount is None)
    if change.act in (Act.OPEN, Act.CLOSE) and by_a_step:
        direction = 1 if change.act is Act.OPEN else -1
        return replace(change, act=None, prop=change.prop or Prop.POSITION, direction=direction)
    if tags.has(Label.STEP):
        return change
    if change.amount is not None:
        return _with_amount(change, change.amount, tags)
    if tags.has(Label.EXTREME) and (change.direction or change.act is Act.ON):
        return replace(change, amount=LEAST if change.direction < 0 else FULL, direction=0)
    if not change.direction or not change.act:
        return change
    if change.prop and change.act in (Act.ON, Act.PLAY):  # "play it louder"
        return replace(change, act=None)
    return replace(change, direction=0) if change.act in _AGREEING[change.direction] else None


def _with_amount(change: Change, amount: float, tags: Tags) -> Change | None:
    if change.act not in _WITH_A_LEVEL:
        return None
    spoken = next(iter(tags.of(*_NUMBERS)), None)
    bare = not spoken or spoken.value != _A_TARGET
    if change.act is Act.CLOSE and bare:  # how far to close it, rather than where to leave it
        return Change(Act.CLOSE) if amount == FULL else replace(change, amount=FULL - amount)
    if not spoken and amount == FULL and change.direction < 0:
        return replace(change, amount=LEAST, direction=0)
    # "Up to 20" and "dim the lamp 20%" are levels; "up 20" and "raise it 2 degrees" are steps.
    adjacent = spoken and any(tag.end == spoken.start for tag in tags.of(Label.DIR))
    stepped = spoken and bare and (adjacent or change.prop is not Prop.BRIGHTNESS)
    return change if stepped else replace(change, direction=0)
