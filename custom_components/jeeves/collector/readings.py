"""The typed readings that every rule works from. A value of None means unavailable."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True, slots=True)
class Reading:
    """Something that one source said about one room."""

    room_id: str
    source: str
    time: float


@dataclass(frozen=True, slots=True)
class Motion(Reading):
    """A motion sensor's level, or a presence sensor's, which also sees people who sit still."""

    on: bool | None
    presence: bool = False


@dataclass(frozen=True, slots=True)
class Door(Reading):
    """A door's position."""

    open: bool | None
    outside: bool = False


@dataclass(frozen=True, slots=True)
class Illuminance(Reading):
    """The light at a sensor, lamps included."""

    lux: float | None


@dataclass(frozen=True, slots=True)
class Temperature(Reading):
    """A room's temperature."""

    celsius: float | None


@dataclass(frozen=True, slots=True)
class Cover(Reading):
    """How far a blind or curtain is open, from 0 to 1."""

    openness: float | None


@dataclass(frozen=True, slots=True)
class Media(Reading):
    """What a player is doing."""

    state: str | None
    video: bool = False
    title: str | None = None
    artist: str | None = None
    content_id: str | None = None
    content_type: str | None = None

    @property
    def playing(self) -> bool:
        """Tell whether there is something to watch or hear. Many a TV only ever says `on`."""
        return self.state in ("playing", "buffering") or (self.video and self.state == "on")


@dataclass(frozen=True, slots=True)
class Abilities:
    """What a lamp can do."""

    dims: bool = False
    colours: bool = False
    fades: bool = False
    min_kelvin: int | None = None
    max_kelvin: int | None = None


@dataclass(frozen=True, slots=True)
class LightSetting:
    """How a lamp is set. Its colour is a temperature or a hue and saturation, never both."""

    on: bool
    brightness_pct: float | None = None
    kelvin: int | None = None
    hue: float | None = None
    saturation: float | None = None

    @property
    def output(self) -> float:
        """Return the share of its full light that the lamp gives."""
        return (self.brightness_pct or 100) / 100 if self.on else 0


class Cause(StrEnum):
    """Who a report's context points to. It is only a hint, as contexts linger for 5 s."""

    DEVICE = "device"
    USER = "user"
    AUTOMATION = "automation"


@dataclass(frozen=True, slots=True)
class Light(Reading):
    """A lamp's report."""

    setting: LightSetting | None
    abilities: Abilities = Abilities()
    cause: Cause = Cause.DEVICE
    bare: bool = False  # it answers somebody else's call, which named no level or colour
    scene: bool = False  # it answers somebody else's scene
    told_off: bool = False  # it answers somebody else's call to go off


@dataclass(frozen=True, slots=True)
class PersonNearby(Reading):
    """Whether a person's own room sensor places them here."""

    here: bool


@dataclass(frozen=True, slots=True)
class Touch(Reading):
    """A hand on a switch, or speech to the room's satellite."""

    lights_out: bool = False
    spoken: bool = False
    night_light: bool = False  # the lights are out but for a night lamp


@dataclass(frozen=True, slots=True)
class Warned(Reading):
    """The lamps have dipped, so anybody still here knows to move."""


@dataclass(frozen=True, slots=True)
class Commanded(Reading):
    """A lamp was told to change; its light may reach the sensor before its report comes."""

    setting: LightSetting
    repeat: bool = False  # it was told the same before


@dataclass(frozen=True, slots=True)
class Removed(Reading):
    """The source is no longer a member of the room."""
