"""How each kind of Home Assistant's own readings goes out."""

from homeassistant.helpers import entity_registry as er

from .conftest import eventually

READINGS = {
    "illuminance": ("sensor", "120", {"unit_of_measurement": "lx"}, {"value": 120, "unit": "lux"}),
    "temperature": ("sensor", "68", {"unit_of_measurement": "°F"}, {"value": 20, "unit": "°C"}),
    "door": ("binary_sensor", "on", {}, {"state": "open"}),
    "media": (
        "media_player",
        "playing",
        {"media_title": "News", "media_content_type": "tvshow"},
        {"state": "playing", "media_type": "video", "title": "News"},
    ),
    "lighting": (
        "light",
        "on",
        {"brightness": 102, "color_mode": "color_temp", "color_temp_kelvin": 2700},
        {"state": "on", "brightness": 40, "color_temp": 2700, "source": "manual"},
    ),
}


async def test_each_kind_of_member_is_triggered_in_the_outside_sensors_shape(mirrored):
    hass, registry = mirrored.hass, er.async_get(mirrored.hass)
    for kind, (domain, *_) in READINGS.items():
        entry = registry.async_get_or_create(
            domain, "test", kind, suggested_object_id=kind, original_device_class=kind
        )
        registry.async_update_entity(entry.entity_id, area_id="study")
        hass.states.async_set(entry.entity_id, "0" if domain == "sensor" else "off")
    assert await hass.config_entries.async_reload(mirrored.entry.entry_id)
    await hass.async_block_till_done()

    for kind, (domain, state, attributes, data) in READINGS.items():
        entity_id = f"{domain}.{kind}"
        hass.states.async_set(entity_id, state, attributes)
        expected = data | {"entity_id": entity_id}

        def triggered(kind=kind, expected=expected):
            return expected in [m["data"] for m in mirrored.on(f"automation/sensor/{kind}/study")]

        await eventually(triggered)
