"""What a spoken command means for a room's automatic lights."""

from homeassistant.components import conversation
from homeassistant.core import Context


async def say(house, text):
    agent = house.hass.states.async_entity_ids("conversation")[-1]
    result = await conversation.async_converse(house.hass, text, None, Context(), "en", agent)
    await house.wait(seconds=1)
    return result.response.speech["plain"]["speech"]


async def test_a_lamp_asked_for_a_while_outlasts_an_empty_room(house, hall, kitchen):
    await house.start()
    await say(house, "Turn on the hall lights for twenty minutes")
    await hall.leave_for(kitchen)
    await house.wait(minutes=19)
    assert hall.lamp.levels == [100]
    await house.wait(minutes=2)
    assert hall.lamp.levels == [100, 0]


async def test_a_lamp_does_not_come_on_at_its_last_dip(house, hall, kitchen):
    await house.start()
    await hall.leave_for(kitchen)
    await house.wait(minutes=10)
    hall.lamp.comes_on_at = 40
    await say(house, "Turn on the hall lights")
    assert hall.lamp.level == 100


async def test_lights_can_be_handed_back(house, hall):
    await house.start()
    await hall.move()
    await say(house, "Set the hall lights to 20%")
    assert "look after" in await say(house, "Put the hall lights back to automatic")
    await hall.move(minutes=1)
    assert hall.lamp.levels == [100, 20, 100]
