"""The usual device of each domain."""

from . import appliances, lights, planners, players, sensors
from .fake import Fake

FAKES: dict[str, type[Fake]] = {
    "alarm_control_panel": appliances.AlarmPanel,
    "binary_sensor": sensors.BinarySensor,
    "calendar": planners.Calendar,
    "climate": appliances.Climate,
    "cover": appliances.Cover,
    "fan": appliances.Fan,
    "humidifier": appliances.Humidifier,
    "lawn_mower": appliances.Mower,
    "light": lights.Light,
    "lock": appliances.Lock,
    "media_player": players.MediaPlayer,
    "sensor": sensors.Sensor,
    "switch": appliances.Switch,
    "todo": planners.TodoList,
    "vacuum": appliances.Vacuum,
    "valve": appliances.Valve,
    "weather": planners.Weather,
}
