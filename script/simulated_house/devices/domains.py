"""The usual device of each domain."""

from .appliances import (
    AlarmPanel,
    Climate,
    Cover,
    Fan,
    Humidifier,
    Lock,
    Mower,
    Switch,
    Vacuum,
    Valve,
)
from .fake import Fake
from .lights import Light
from .planners import Calendar, TodoList, Weather
from .players import MediaPlayer
from .sensors import BinarySensor, Sensor

FAKES: dict[str, type[Fake]] = {
    "alarm_control_panel": AlarmPanel,
    "binary_sensor": BinarySensor,
    "calendar": Calendar,
    "climate": Climate,
    "cover": Cover,
    "fan": Fan,
    "humidifier": Humidifier,
    "lawn_mower": Mower,
    "light": Light,
    "lock": Lock,
    "media_player": MediaPlayer,
    "sensor": Sensor,
    "switch": Switch,
    "todo": TodoList,
    "vacuum": Vacuum,
    "valve": Valve,
    "weather": Weather,
}
