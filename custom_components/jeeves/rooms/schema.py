"""The settings that can be changed, in the groups in which forms show them."""

from collections.abc import Collection
from typing import Any

from homeassistant.helpers import selector

from .settings import LightMode, RoomType

MEMBER_DOMAINS = (
    "binary_sensor",
    "cover",
    "event",
    "input_boolean",
    "light",
    "media_player",
    "sensor",
    "switch",
)
NIGHT_DOMAINS = ("binary_sensor", "input_boolean", "schedule", "sun", "switch")
SENSOR_DOMAINS = ("binary_sensor", "event", "input_boolean")
LAMP_DOMAINS = ("light", "switch")


def _choice(options: Collection[str], translation_key: str) -> selector.SelectSelector:
    return selector.SelectSelector(
        selector.SelectSelectorConfig(
            options=[str(option) for option in options],
            translation_key=translation_key,
            mode=selector.SelectSelectorMode.DROPDOWN,
        )
    )


def _number(low: int, high: int, unit: str) -> selector.NumberSelector:
    return selector.NumberSelector(
        selector.NumberSelectorConfig(
            min=low, max=high, unit_of_measurement=unit, mode=selector.NumberSelectorMode.BOX
        )
    )


def _entity(*domains: str) -> selector.EntitySelector:
    return selector.EntitySelector(selector.EntitySelectorConfig(domain=list(domains)))


def _entities(*domains: str) -> selector.EntitySelector:
    config = selector.EntitySelectorConfig(domain=list(domains), multiple=True)
    return selector.EntitySelector(config)


_PERCENT = _number(1, 100, "%")
_AREAS = selector.AreaSelector(selector.AreaSelectorConfig(multiple=True))

type Fields = dict[str, selector.Selector[Any]]

BASICS: Fields = {
    "type": _choice(RoomType, "room_type"),
    "light_mode": _choice(LightMode, "light_mode"),
}
GROUPS: dict[str, Fields] = {
    "levels": {
        "brightest_pct": _PERCENT,
        "dimmest_pct": _PERCENT,
        "target_lux": _number(5, 5000, "lx"),
        "windowless": selector.BooleanSelector(),
    },
    "holds": {
        "shortest_hold": selector.DurationSelector(),
        "longest_hold": selector.DurationSelector(),
    },
    "night": {
        "glow_pct": _PERCENT,
        "night_start": selector.TimeSelector(),
        "night_end": selector.TimeSelector(),
        "night_entity": _entity(*NIGHT_DOMAINS),
    },
    "lamps": {
        "main_lights": _entities(*LAMP_DOMAINS),
        "accent_lights": _entities(*LAMP_DOMAINS),
        "night_lights": _entities(*LAMP_DOMAINS),
        "manual_lights": _entities(*LAMP_DOMAINS),
    },
    "scenes": {
        "morning_scene": _entity("scene"),
        "day_scene": _entity("scene"),
        "evening_scene": _entity("scene"),
        "night_scene": _entity("scene"),
        "watching_scene": _entity("scene"),
    },
    "spaces": {"joined": _AREAS, "neighbours": _AREAS},
    "members": {
        "include": _entities(*MEMBER_DOMAINS),
        "exclude": _entities(*MEMBER_DOMAINS),
        "extends_only": _entities(*SENSOR_DOMAINS),
        "outside_doors": _entities("binary_sensor"),
        "inside_doors": _entities("binary_sensor"),
    },
}
FIELDS: Fields = BASICS | {name: kind for group in GROUPS.values() for name, kind in group.items()}
