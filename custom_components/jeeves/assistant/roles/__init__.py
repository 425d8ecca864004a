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

HANDLERS: dict[Intent, Handler] = {
    intent: handler
    for module in (
        *(control, native_intents, devices_present, devices_past, preferences, room_settings),
        *(
            timer,
            weather,
            calendars,
            people,
            habits,
            lists,
            memory,
            messages,
            chat,
            sums,
            open_chat,
        ),
        *(rules, teaching),
    )
    for intent, handler in module.INTENTS.items()
}
