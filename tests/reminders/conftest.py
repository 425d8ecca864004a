"""The assistant's fake home, with satellites and a phone to listen to."""

from homeassistant.components import intent, persistent_notification
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_mock_service

from tests.assistant.conftest import home, say
from tests.panel.conftest import log_in

__all__ = ["home", "log_in", "say"]


class Ears:
    """A satellite in each room, and everything that was said or shown."""

    def __init__(self, hass, home):
        self.spoken, self.shown, self.faults = [], [], {}
        self._hass, self._home = hass, home
        for room, device_id in home.satellites.items():
            entry = er.async_get(hass).async_get_or_create(
                "assist_satellite", "test", room, device_id=device_id
            )
            renamed = f"assist_satellite.{slugify(room)}"
            er.async_get(hass).async_update_entity(entry.entity_id, new_entity_id=renamed)
            self.set(slugify(room), "idle")
        hass.services.async_register("assist_satellite", "announce", self._announce)
        persistent_notification.async_register_callback(hass, self._notified)

    def set(self, room, state):
        self._hass.states.async_set(f"assist_satellite.{room}", state, {"supported_features": 1})

    def rooms(self):
        """Return where something was said since the last call."""
        spoken, self.spoken = self.spoken, []
        return [room for room, _ in spoken]

    def give_timers(self, room):
        """Let a room's satellite count down by itself, and return what it is told."""
        events = []
        intent.async_register_timer_handler(
            self._hass, self._home.satellites[room], lambda event, _: events.append(event.value)
        )
        return events

    def give_phone(self, name, state="home"):
        """Give a person a phone, and return the calls that it gets."""
        app = MockConfigEntry(domain="mobile_app", data={"device_name": name})
        app.add_to_hass(self._hass)
        registry = er.async_get(self._hass)
        phone = registry.async_get_or_create("device_tracker", "app", name, config_entry=app)
        attributes = {"friendly_name": name, "device_trackers": [phone.entity_id]}
        self._hass.states.async_set(f"person.{slugify(name)}", state, attributes)
        return async_mock_service(self._hass, "notify", f"mobile_app_{slugify(name)}")

    async def _announce(self, call):
        room = call.data["entity_id"].partition(".")[2]
        if room in self.faults:
            raise self.faults[room]
        if not self._hass.states.is_state(call.data["entity_id"], "idle"):
            self.shown.append(f"{room} was cut off")
        self.spoken.append((room, call.data["message"]))

    @callback
    def _notified(self, _, notifications):
        self.shown += [notification["message"] for notification in notifications.values()]


@pytest.fixture
async def ears(hass, home):
    """Listen in a home where somebody is in the office."""
    hass.states.async_set("binary_sensor.office", "on", {"device_class": "occupancy"})
    await hass.async_block_till_done()
    return Ears(hass, home)
