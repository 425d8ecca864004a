"""Messages in writing: to people's phones, and as a notification in Home Assistant."""

import asyncio
from collections.abc import Mapping
import logging
from typing import Any

from homeassistant.components import persistent_notification
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from ..wording import as_markdown_text

_LOGGER = logging.getLogger(__name__)

MOBILE_APP = "mobile_app"
DEADLINE_S = 60
# What the companion apps take: Android reads the first keys, and iOS `push`.
AT_ONCE = {"ttl": 0, "priority": "high", "push": {"interruption-level": "time-sensitive"}}
WAKING = AT_ONCE | {"channel": "alarm_stream", "push": {"interruption-level": "critical"}}


@callback
def async_show(hass: HomeAssistant, message: str) -> None:
    """Leave a notification in Home Assistant."""
    persistent_notification.async_create(hass, as_markdown_text(message), "Jeeves")


async def async_send(
    hass: HomeAssistant,
    message: str,
    person: str | None,
    context: Context | None = None,
    urgency: Mapping[str, Any] | None = None,
) -> list[str]:
    """Notify a person's phones, or everybody's, and return the actions of those that took it."""
    data = {"message": message} | ({"data": dict(urgency)} if urgency else {})
    phones = _phones(hass, person)
    sent = await asyncio.gather(*(_async_notify(hass, phone, data, context) for phone in phones))
    return [phone for phone, took_it in zip(phones, sent, strict=True) if took_it]


def _phones(hass: HomeAssistant, person: str | None) -> list[str]:
    registry, entries = er.async_get(hass), hass.config_entries
    trackers = (
        registry.async_get(tracker)
        for state in hass.states.async_all("person")
        if person in (None, state.entity_id)
        for tracker in state.attributes.get("device_trackers", ())
    )
    apps = (entries.async_get_entry(t.config_entry_id or "") for t in trackers if t)
    names = {app.data.get("device_name") for app in apps if app and app.domain == MOBILE_APP}
    return sorted(slugify(f"{MOBILE_APP}_{name}") for name in names)


async def _async_notify(
    hass: HomeAssistant, phone: str, data: Mapping[str, Any], context: Context | None
) -> bool:
    try:
        async with asyncio.timeout(DEADLINE_S):
            await hass.services.async_call(
                "notify", phone, dict(data), blocking=True, context=context
            )
    except Exception as error:  # noqa: BLE001 - a notifier can raise anything
        _LOGGER.info("Could not reach %s: %r", phone, error)
        return False
    return True
