"""Find the devices that can make a command's change."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from homeassistant.const import UnitOfTemperature
from homeassistant.util.unit_conversion import TemperatureConverter, TemperatureDeltaConverter

from ..change import Act, Change, Prop, Quantity, Unit
from ..devices import can
from ..mention import Count, KindWord, Mention, Where
from ..request import ContextType, Evidence, Mood, Problem, Request
from .players import SPREADING, as_players, in_tenths, real_speakers, seeking
from .search import AT_WORK, Found, TargetFilter
from .situation import Situation
from .targets import find

_WHILE_PLAYING = (
    *(Act.MUTE, Act.UNMUTE, Act.FORWARD, Act.REWIND, Act.REPLAY),
    *(Act.SHUFFLE, Act.UNSHUFFLE, Act.LOOP, Act.LOOP_ONE, Act.UNLOOP),
)
# The kinds of device that a property or an act is about when none is named.
_USUAL: dict[str | None, tuple[str, ...]] = {
    Prop.BRIGHTNESS: ("light",),
    Prop.COLOUR: ("light",),
    Prop.VOLUME: ("player",),
    Prop.TEMPERATURE: ("thermostat",),
    Prop.SPEED: ("fan",),
    Prop.HUMIDITY: ("humidifier", "dehumidifier"),
    Prop.POSITION: ("blind",),
    Prop.TILT: ("blind",),
    **dict.fromkeys((Act.PAUSE, Act.PLAY, Act.NEXT, Act.PREVIOUS, Act.STOP), ("player",)),
    **dict.fromkeys((*_WHILE_PLAYING, *SPREADING), ("player",)),
    **dict.fromkeys((Act.LOCK, Act.UNLOCK), ("lock",)),
    **dict.fromkeys((Act.ARM, Act.DISARM), ("alarm_panel",)),
    Act.DOCK: ("vacuum", "mower"),
    Act.CLEAN: ("vacuum",),
}
_BUSY: dict[str | None, tuple[str, ...]] = {
    **dict.fromkeys((Act.PAUSE, Act.STOP, Act.NEXT, Act.PREVIOUS), AT_WORK),
    **dict.fromkeys((*_WHILE_PLAYING, Prop.VOLUME), AT_WORK),
    Act.PLAY: ("paused",),
    Act.DOCK: ("cleaning", "mowing", "paused"),
}
# What "everything" comes to, for the acts that only one kind of device has.
_EVERYTHING: dict[Act | None, Mention] = {
    Act.LOCK: Mention(kinds=(KindWord("lock"),), count=Count.ALL),
    **dict.fromkeys((Act.PAUSE, Act.MUTE), Mention(kinds=(KindWord("player"),), having="playing")),
}
_A_SPEAKER = TargetFilter(usual=("player",), best=real_speakers)
_SCALES = {Unit.CELSIUS: UnitOfTemperature.CELSIUS, Unit.FAHRENHEIT: UnitOfTemperature.FAHRENHEIT}


def converted(quantity: Quantity, unit: str, *, interval: bool = False) -> float:
    """Return a number, in the given unit if it was said in the other scale."""
    scale = _SCALES.get(quantity.unit) if quantity.unit else None
    if not scale or scale == unit or unit not in _SCALES.values():
        return quantity.number
    converter = TemperatureDeltaConverter if interval else TemperatureConverter
    notch = 0.5 if unit == UnitOfTemperature.CELSIUS else 1
    return round(converter.convert(quantity.number, scale, unit) / notch) * notch


def command(request: Request, situation: Situation) -> Request | None:
    """Complete a command, or return None if it is none."""
    request = seeking(request)
    change, quantity = request.change, request.quantity
    if not change or _is_unfinished(request, change, situation):
        return None
    if quantity and quantity.unit in _SCALES:
        amount = converted(quantity, situation.temperature_unit, interval=bool(change.direction))
        change = replace(change, amount=amount)
    change, mentions = _aimed(change, request, situation)
    mentions = as_players(change, mentions, situation)
    found = find(mentions, _wanted(change, request), situation, request.excepted)
    if found.problem:
        others = _second_guesses(change, found, request, situation)
        change, found = next((guess for guess in others if not guess[1].problem), (change, found))
    if any(mention.is_of("everything") for mention in mentions):
        request = replace(request, evidence=max(request.evidence, Evidence.INFERRED))
    is_for_here = found.by_location or any(each.where is Where.HERE for each in mentions)
    change = in_tenths(change, request, situation.states(found.targets) if quantity else [])
    return replace(
        found.fill(request),
        change=_in_step(change, found, situation),
        context=(ContextType.LOCATION,) if is_for_here else (),
    )


def left_alone(request: Request, situation: Situation) -> Request:
    """Find the devices of "leave it on" and "don't turn it off", if they are plain."""
    found = find(request.mentions, TargetFilter(), situation)
    return request if found.problem else replace(request, targets=tuple(found.targets))


def on_a_player(request: Request, situation: Situation) -> Request:
    """Find the player that something is to be played on."""
    return find(request.mentions, _A_SPEAKER, situation).fill(request)


def _is_unfinished(request: Request, change: Change, situation: Situation) -> bool:
    """Notice what could mean two things, and everyday words that are aimed at nothing."""
    mentions, is_an_order = request.mentions, request.mood is Mood.ORDER
    if request.quantity and request.quantity.is_a_step and not change.direction:
        return True
    if request.when.days_from_then is not None and situation.shared.when:
        return True  # "turn it off then" may mean now, or the time that was spoken of
    if request.excepted and not mentions and change.act is not Act.LOCK:
        return True
    if change.direction > 0 and not change.prop and _mentions_cooling(request, situation):
        return True  # "turn up the air conditioning" is colder to some and warmer to others
    strangers = (mention for mention in mentions if mention.unknown)
    if any(not (each.kinds or each.is_named or each.places) for each in strangers):
        return not (is_an_order and change.act in (Act.ON, Act.OFF))  # "play the blues"
    if any(mention.is_a_thing for mention in mentions):
        return False
    places = [place for mention in mentions for place in mention.places]
    if change == Change(direction=change.direction) and places:
        return all(place.partial for place in places)  # "Zoe, get down", and Zoe's Room
    if situation.shared.targets and not any(mention.says_where for mention in mentions):
        return False
    is_placed = places and not change.kelvin  # "it's warm in the hall" is no colour
    aimed = is_an_order or change.prop or change.act or is_placed
    is_a_look = change.colour or change.kelvin or change.mode
    return change.act is Act.DOCK or bool(is_a_look and not aimed)  # "time to go home"


def _mentions_cooling(request: Request, situation: Situation) -> bool:
    """Find a word for air conditioning, even as the end of a name."""
    lexicon = situation.lexicon
    last_words = (lexicon.name_keys(mention.said)[-1:] for mention in request.mentions)
    ends_so = any(w.kind == "cooling" for k in last_words for w in lexicon.kind_words.get(k, ()))
    return ends_so or any(mention.is_of("cooling") for mention in request.mentions)


def _aimed(change: Change, request: Request, situation: Situation) -> tuple[Change, list[Mention]]:
    """Return the change, and the mentions that say which device is to make it."""
    if change.act is Act.CLEAN:  # the places are where to go, not where the vacuum is
        here = situation.area_id if request.mention.where is Where.HERE else None
        robots = [replace(m, places=(), where=None) for m in request.mentions if m.is_a_thing]
        return replace(change, areas=request.areas or tuple(filter(None, [here]))), robots
    mentions = list(request.mentions)
    is_the_house = mentions == [Mention(where=Where.EVERYWHERE)]
    if is_the_house and _is_a_bare_number(request):  # "set the house to 21"
        return replace(change, prop=Prop.TEMPERATURE), []
    for index, mention in enumerate(mentions):
        if mention.is_of("everything") and (meant := _EVERYTHING.get(change.act)):
            mentions[index] = replace(meant, places=mention.places, where=mention.where)
        elif thermostats := _thermostats_called(mention, request, situation):
            mentions[index] = Mention(mention.said, named=thermostats)
    return change, mentions


def _is_a_bare_number(request: Request) -> bool:
    quantity = request.quantity
    return bool(quantity and not quantity.unit and request.change == Change(amount=quantity.number))


def _thermostats_called(mention: Mention, request: Request, situation: Situation) -> frozenset[str]:
    """Let "set upstairs to 21" mean a thermostat called Upstairs, and not the floor's lights."""
    names = situation.names
    if mention.is_a_thing or not _is_a_bare_number(request):
        return frozenset()
    return frozenset(names.with_name(names.keys(mention.said)) & names.of_class(["climate"]))


def _wanted(change: Change, request: Request) -> TargetFilter:
    prop = change.prop or (Prop.COLOUR if change.colour or change.kelvin else None)
    usual = _USUAL.get(prop) or _USUAL.get(change.act, ())
    if change.mode and not usual:
        usual = ("thermostat", "alarm_panel")
    if change.act in (Act.OPEN, Act.CLOSE) and request.areas:
        usual = ("garage", "blind")
    if change.title or change.act in SPREADING:
        return replace(_A_SPEAKER, able=partial(can, change))
    if change.option:
        usual = ("player",)
    about_media = any(mention.is_of("music", "video", "player") for mention in request.mentions)
    about_music = any(mention.is_of("music") for mention in request.mentions) or (
        usual == ("player",) and not any(mention.says_what for mention in request.mentions)
    )
    return TargetFilter(
        partial(can, change),
        usual,
        best=real_speakers if about_music else None,
        busy=_BUSY.get(change.act or change.prop, AT_WORK if about_media else ()),
        adjusts=not change.mode and change.act in (None, Act.OFF, Act.STOP),
        dims=request.heading < 0 and change.prop in (None, Prop.BRIGHTNESS),
    )


def _second_guesses(
    change: Change, found: Found, request: Request, situation: Situation
) -> Iterator[tuple[Change, Found]]:
    """Yield what else a command could mean, when nothing can do what it says."""
    mention = request.mention

    def on(other: Change, *domains: str) -> tuple[Change, Found]:
        wanted = TargetFilter(lambda state: state.domain in domains and can(other, state))
        return other, find(request.mentions, wanted, situation, request.excepted)

    if change.areas:  # a vacuum that can't be sent to a room can be started where it stands
        start = replace(change, areas=())
        yield start, find(request.mentions, _wanted(start, request), situation)
    if change == Change(Act.OPEN) and mention.is_a_thing and not mention.every:
        yield on(Change(Act.UNLOCK), "lock")  # the policy asks first
    if change in (Change(Act.OPEN), Change(Act.CLOSE)) and (mention.kinds or mention.named):
        yield on(Change(Act.ON if change.act is Act.OPEN else Act.OFF), "light", "fan")
    if change == Change(prop=Prop.TEMPERATURE, direction=1) and mention.says_what:
        yield on(Change(Act.ON), "switch")  # "warm up the blanket", which is a socket
    is_a_nudge = request.heading and mention.refers and not (change.act or change.prop)
    if is_a_nudge and found.problem is Problem.NO_REFERENT:  # "turn it down", to what is playing
        volume = replace(change, prop=Prop.VOLUME)
        playing = TargetFilter(lambda s: s.state == "playing" and can(volume, s), ("player",))
        yield volume, find([Mention(where=Where.HERE)], playing, situation)


def _in_step(change: Change, found: Found, situation: Situation) -> Change:
    """Toggle a room's lights as one switch would: off if any is on."""
    if change.act is not Act.TOGGLE or not all(e.startswith("light.") for e in found.targets):
        return change
    lit = [state.state == "on" for state in situation.states(found.targets)]
    return replace(change, act=Act.OFF if any(lit) else Act.ON) if lit else change
