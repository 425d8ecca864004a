"""What a command asks of a device, whatever the device is."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Act(StrEnum):
    """Something that a device can be told to do."""

    ON = auto()
    OFF = auto()
    TOGGLE = auto()
    OPEN = auto()
    CLOSE = auto()
    EXTEND = auto()
    RETRACT = auto()
    LOCK = auto()
    UNLOCK = auto()
    START = auto()
    STOP = auto()
    PRESS = auto()
    PAUSE = auto()
    PLAY = auto()
    NEXT = auto()
    PREVIOUS = auto()
    FORWARD = auto()
    REWIND = auto()
    REPLAY = auto()
    SHUFFLE = auto()
    UNSHUFFLE = auto()
    LOOP = auto()
    LOOP_ONE = auto()
    UNLOOP = auto()
    SHARE = auto()  # what is playing, with another room
    TRANSFER = auto()
    MUTE = auto()
    UNMUTE = auto()
    CLEAN = auto()
    DOCK = auto()
    LOCATE = auto()
    ARM = auto()
    DISARM = auto()
    OSCILLATE = auto()
    STEADY = auto()
    HEAT = auto()
    COOL = auto()


class Prop(StrEnum):
    """Something about a device that can be set or read."""

    BRIGHTNESS = auto()
    COLOUR = auto()
    VOLUME = auto()
    TRACK = auto()
    TEMPERATURE = auto()
    TARGET = auto()
    HEATING = auto()  # the two ends of a thermostat's band
    COOLING = auto()
    HUMIDITY = auto()
    SPEED = auto()
    POSITION = auto()
    TILT = auto()
    BATTERY = auto()
    POWER = auto()
    ENERGY = auto()
    ILLUMINANCE = auto()
    CARBON_DIOXIDE = auto()
    PM25 = auto()
    PRESSURE = auto()
    MOISTURE = auto()


class Unit(StrEnum):
    """What a number was said in."""

    PERCENT = auto()
    DEGREES = auto()
    CELSIUS = auto()
    FAHRENHEIT = auto()
    KELVIN = auto()
    STEPS = auto()


@dataclass(frozen=True, slots=True)
class Quantity:
    """A number as it was said."""

    number: float
    unit: Unit | None = None
    is_a_step: bool = False  # "by two"

    @property
    def is_temperature(self) -> bool:
        """Tell whether it is in degrees of some scale."""
        return self.unit in (Unit.DEGREES, Unit.CELSIUS, Unit.FAHRENHEIT)


class MediaKind(StrEnum):
    """What a title is the title of. The values are those that players search by."""

    ARTIST = auto()
    ALBUM = auto()
    TRACK = auto()
    PLAYLIST = auto()
    RADIO = auto()
    PODCAST = auto()
    AUDIOBOOK = auto()


@dataclass(frozen=True, slots=True)
class Title:
    """Something to search for, in the speaker's own words."""

    words: str
    kind: MediaKind | None = None
    short: str = ""  # without its artist, for a library that looks only at titles


@dataclass(frozen=True, slots=True)
class Change:
    """An act, a level, a colour or a mode, or those of them that go together."""

    act: Act | None = None
    prop: Prop | None = None
    amount: float | None = None  # a level, or with `direction` the size of a step
    direction: int = 0
    scale: float = 1  # "a bit" is half a step
    share: float = 0  # "by half" is a step of that much of the present level
    colour: str | None = None
    kelvin: int | None = None
    mode: str | None = None
    option: str | None = None
    title: Title | None = None
    seconds: float | None = None  # how far to seek
    areas: tuple[str, ...] = ()  # where a vacuum is to clean
    complaint: bool = False
