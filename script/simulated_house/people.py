"""The two people's phones, and the controls for what they do."""

from collections.abc import Callable
from typing import override

from homeassistant.components.button import ButtonEntity
from homeassistant.components.device_tracker import BaseScannerEntity, SourceType
from homeassistant.const import EntityCategory

from .devices.appliances import Select, Switch
from .devices.fake import Fake
from .house import House
from .plan import AWAY, ROOMS_BY_NAME

SETTING = EntityCategory.CONFIG


def add_people(house: House) -> None:
    """Add Alex, who walks about, and Sam, whom no sensor sees."""
    alex = house.resident
    wanders = house.add(Switch, "Alex walks about", entity_category=SETTING)
    still = house.add(Switch, "Alex keeps still", entity_category=SETTING)
    sam_is_home = house.add(Switch, "Sam is home", entity_category=SETTING)
    alex.wanders = lambda: bool(wanders.is_on)
    alex.keeps_still = lambda: bool(still.is_on)

    def go_to(place: str) -> None:
        alex.walk_to(place)
        wanders.report(is_on=False)

    def flip_the_main_lamp() -> None:
        if room := ROOMS_BY_NAME.get(alex.place):
            lamp = house.devices[room.lamps[0].name]
            lamp.report(is_on=not lamp.value("is_on"))

    house.add(Destination, "Alex goes to", current_option=lambda: alex.destination).does = go_to
    house.add(WallSwitch, "Alex flips the wall switch").does = flip_the_main_lamp
    house.add(Phone, "Alex phone", connected=lambda: alex.place != AWAY)
    house.add(Phone, "Sam phone", connected=lambda: sam_is_home.is_on)


class Destination(Select):
    """Sends the resident somewhere, and stops them wandering off again."""

    usual = (("options", [*ROOMS_BY_NAME, AWAY]),)
    _attr_entity_category = SETTING
    _attr_icon = "mdi:walk"
    does: Callable[[str], None]

    @override
    async def async_select_option(self, option: str) -> None:
        self.does(option)


class WallSwitch(Fake, ButtonEntity):
    """A hand on a switch, which changes a lamp without an action call to it."""

    _attr_entity_category = SETTING
    _attr_icon = "mdi:light-switch"
    does: Callable[[], None]

    @override
    async def async_press(self) -> None:
        self.does()


class Phone(Fake, BaseScannerEntity):
    """On the home network whenever its owner is in."""

    _attr_source_type = SourceType.ROUTER

    @property
    @override
    def is_connected(self) -> bool:
        return bool(self.value("connected"))
