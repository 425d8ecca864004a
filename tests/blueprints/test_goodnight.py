"""Goodnight switches off, closes and locks, and says what it couldn't."""

from homeassistant.components import conversation
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from .conftest import LIKE_A_TEMPLATE


@pytest.fixture
async def say(hass, house, said):
    """Return a way to speak to a room's satellite, which gives the reply."""
    assert await async_setup_component(hass, "media_player", {})

    async def say(text, room):
        registry = er.async_get(hass)
        satellite = room and registry.async_get_entity_id("assist_satellite", "test", room.id)
        agent = house.entity_id("conversation")
        turn = hass.async_create_task(
            conversation.async_converse(hass, text, None, Context(), "en", agent, None, satellite)
        )
        await house.wait_until(turn.done, within_min=1)
        return turn.result().response.speech["plain"]["speech"]

    return say


async def test_it_shuts_the_house_but_not_on_somebody_who_is_still_up(
    house, kitchen, bedroom, add, use, say
):
    den = await house.room("Den")
    lamp = await add("light.den", "Den", den, is_on=True)
    television = await add("media_player.den", "TV", den, state="playing")
    porch = await add("light.porch", "Porch", is_on=True)
    lock = await add("lock.back", "Back door", is_locked=False)
    blinds = await add("cover.blinds", "Blinds", current_cover_position=100)
    await house.start(at="2027-02-02 22:30")
    areas = [den.id, kitchen.id, bedroom.id]
    await use("goodnight", areas=areas, locks=[lock.entity_id], covers=[blinds.entity_id])
    await kitchen.move()
    await bedroom.move(minutes=1)
    assert bedroom.lamp.level

    reply = await say("Good night, Jeeves.", bedroom)

    assert reply == "Good night. Left on, as somebody is there: Kitchen."
    assert (lamp.state, television.state) == ("off", "off")
    assert (lock.state, blinds.state) == ("locked", "closed")
    assert porch.is_on
    assert kitchen.lamp.level
    await bedroom.move(minutes=2)
    assert not bedroom.lamp.level


async def test_typed_it_names_the_rooms_that_it_left_on(house, kitchen, bedroom, use, say):
    await house.start()
    await use("goodnight", areas=[kitchen.id, bedroom.id])
    await kitchen.move()
    await bedroom.move()

    reply = await say("good night", None)

    assert reply == "Good night. Left on, as somebody is there: Kitchen, Bedroom."
    assert bedroom.lamp.level


async def test_it_names_what_is_still_open_and_carries_on(house, bedroom, add, use, say):
    jammed = await add("lock.front", "Front door", is_locked=False)
    jammed.broken = True
    back = await add("lock.back", "Back door", is_locked=False)
    await add("binary_sensor.open", LIKE_A_TEMPLATE, is_on=True)
    await add("binary_sensor.shut", "Skylight")
    await add("binary_sensor.flat", "Shed", available=False)
    await house.start()
    openings = ["binary_sensor.open", "binary_sensor.shut", "binary_sensor.flat"]
    await use("goodnight", locks=["lock.front", "lock.back"], openings=openings)

    assert await say("goodnight", bedroom) == (
        f"Good night. Not locked: Front door. Still open: {LIKE_A_TEMPLATE}. No answer from: Shed."
    )
    assert back.is_locked


async def test_it_never_unlocks_or_opens_anything(hass, house, bedroom, add, use, say):
    garage = await house.room("Garage")
    await add("lock.side", "Side door", garage)
    await add("cover.garage", "Garage door", garage, device_class="garage")
    await add("switch.maglock", "Magnetic lock", garage, is_on=True)
    await house.start()
    await use("goodnight", areas=[garage.id], locks=["lock.side"], covers=["cover.garage"])
    calls = async_capture_events(hass, EVENT_CALL_SERVICE)

    await say("good night", bedroom)

    assert {(call.data["domain"], call.data["service"]) for call in calls} == {
        ("light", "turn_off"),
        ("media_player", "turn_off"),
    }


async def test_a_sentence_that_only_has_the_words_does_nothing(house, bedroom, add, use, say):
    lock = await add("lock.back", "Back door", is_locked=False)
    await house.start()
    await use("goodnight", locks=[lock.entity_id])
    await say("did I have a good night", bedroom)
    assert not lock.is_locked


async def test_from_a_button_it_announces_what_is_open(hass, house, kitchen, said, add, use, say):
    await add("binary_sensor.window", "Skylight", is_on=True)
    await house.start()
    await use("goodnight", areas=[kitchen.id], openings=["binary_sensor.window"])
    await kitchen.move()

    await hass.services.async_call("automation", "trigger", {"entity_id": "automation.it"}, True)

    assert said == [("kitchen", "Still open: Skylight.")]
    assert kitchen.lamp.level
