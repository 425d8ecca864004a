"""The roles. Each serves its intents with small functions of one shape."""

from ..intents import Intent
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
    messages,
    native_intents,
    open_chat,
    people,
    preferences,
    room_settings,
    rules,
    sums,
    teaching,
    timer,
    weather,
)

_MODULES = (
    calendars,
    chat,
    control,
    devices_past,
    devices_present,
    habits,
    lists,
    memory,
    messages,
    native_intents,
    open_chat,
    people,
    preferences,
    room_settings,
    rules,
    sums,
    teaching,
    timer,
    weather,
)
HANDLERS: dict[Intent, Handler] = {
    intent: handler for module in _MODULES for intent, handler in module.INTENTS.items()
}
