"""Lamps come up like a sunrise, until somebody takes over."""

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
import pytest


@pytest.fixture
async def asleep(house, said, bedroom):
    """Put somebody to bed in the small hours of a Wednesday, and return at six."""
    await house.start(at="2027-02-03 05:00")
    await bedroom.move(minutes=5)
    await house.wait(minutes=55)
    assert bedroom.state("lighting").state == "asleep"
    bedroom.lamp.levels.clear()
    return bedroom


async def test_it_rises_steadily_and_jeeves_leaves_it_be(house, asleep, use):
    await use("wake_up_light", lights=[asleep.lamp.entity_id])
    await house.wait(minutes=39)
    assert not asleep.lamp.level
    await house.wait(minutes=11)
    await asleep.move()
    await house.wait(minutes=20)

    levels = asleep.lamp.levels
    assert (levels[0], levels[-1]) == (1, 80)
    assert levels == sorted(levels)
    assert not asleep.reading_lamp.level


@pytest.mark.parametrize("level", [0, 60])
async def test_a_hand_on_the_lamp_ends_it(house, asleep, use, level):
    await use("wake_up_light", lights=[asleep.lamp.entity_id])
    await house.wait(minutes=50, seconds=10)
    asleep.lamp.by_hand(level)
    await house.wait(minutes=10)
    assert asleep.lamp.level == level


async def test_not_on_a_day_off(house, asleep, use):
    await use("wake_up_light", lights=[asleep.lamp.entity_id], days=["Tue", "Thu"])
    await house.wait(hours=1)
    assert not asleep.lamp.levels


async def test_not_with_everybody_away(hass, house, asleep, use):
    await use("wake_up_light", lights=[asleep.lamp.entity_id])
    hass.states.async_set("person.alex", "not_home")
    await house.wait(hours=1)
    assert not asleep.lamp.levels


async def test_it_follows_a_phones_alarm(hass, house, asleep, use):
    hass.states.async_set("sensor.next_alarm", "unavailable")
    await use("wake_up_light", lights=[asleep.lamp.entity_id], alarm="sensor.next_alarm")
    hass.states.async_set("sensor.next_alarm", "2027-02-03T06:30:00+00:00")
    await house.wait(minutes=31)
    assert asleep.lamp.level == 80


@pytest.mark.parametrize(("set_in", "level"), [("bedroom", 80), ("kitchen", 0)])
async def test_it_follows_the_alarms_of_its_own_room(hass, house, asleep, use, set_in, level):
    satellite = er.async_get(hass).async_get_entity_id("assist_satellite", "test", set_in)
    agent = house.entity_id("conversation")
    await conversation.async_converse(
        hass, "Set an alarm for 6:30 am", None, Context(), "en", agent, None, satellite
    )
    await use("wake_up_light", lights=[asleep.lamp.entity_id], alarm=house.entity_id("reminders"))
    await house.wait(minutes=31)
    assert asleep.lamp.level == level
