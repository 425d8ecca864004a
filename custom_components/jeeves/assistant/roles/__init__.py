"""The roles. Each serves its intents with small functions of one shape."""

from ..steps import RoleName
from ..turn import Handler
from . import (
    calendars,
    chat,
    control,
    devices_past,
    devices_present,
    habits,
    lists,
    memory,
    native_intents,
    open_chat,
    people,
    preferences,
    timer,
    weather,
)

HANDLERS: dict[RoleName, dict[str, Handler]] = {
    RoleName.SMART_HOME: control.INTENTS
    | native_intents.INTENTS
    | devices_present.INTENTS
    | devices_past.INTENTS
    | preferences.INTENTS,
    RoleName.TIMER: timer.INTENTS,
    RoleName.WEATHER: weather.INTENTS,
    RoleName.PLANNING: calendars.INTENTS | people.INTENTS | habits.INTENTS,
    RoleName.LISTS: lists.INTENTS,
    RoleName.MEMORY: memory.INTENTS,
    RoleName.CHAT: chat.INTENTS | open_chat.INTENTS,
}
