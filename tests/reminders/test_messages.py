"""Messages: whom they reach, when they wait, and what the speaker is told."""

import asyncio

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import area_registry as ar
import pytest

from .clock import wait

UPSTAIRS = ["bathroom", "bedroom", "guest_room", "office"]
OTHERS = sorted([*UPSTAIRS, "garage", "hall", "living_room"])


async def let_the_queue_move():
    """Run its background tasks, which `async_block_till_done` doesn't wait for."""
    for _ in range(20):
        await asyncio.sleep(0)


@pytest.fixture(autouse=True)
async def robins_room(hass, home):
    ar.async_get(hass).async_update("guest_room", name="Robin's Room")
    await hass.async_block_till_done()


@pytest.mark.parametrize(
    ("text", "rooms", "words"),
    [
        ("Announce that Robin is home", OTHERS, "Robin is home"),
        ("Tell everyone the garage is flooded", OTHERS, "the garage is flooded"),
        ("Tell everybody upstairs to open the blinds at six", UPSTAIRS, "open the blinds at six"),
        ("Announce in the hall and the office, lock up", ["hall", "office"], "lock up"),
        ("Ask Robin to unlock the door", ["guest_room"], "A message for Robin: unlock the door"),
        ("Tell Mum I'm hungry", OTHERS, "A message for Mum: I'm hungry"),
    ],
)
async def test_a_message_is_said_and_never_obeyed(say, ears, text, rooms, words):
    assert not (await say(text)).changed
    assert sorted(ears.spoken) == [(room, words) for room in rooms]


async def test_the_speaker_hears_who_was_not_reached(hass, say, ears, freezer):
    await wait(hass, freezer, hours=5, minutes=30)
    ears.set("hall", "unavailable")
    ears.faults["garage"] = HomeAssistantError()
    speech = (await say("Announce that the taxi is here")).speech
    assert "I kept quiet in the Bedroom and Robin's Room" in speech
    assert "I couldn't reach the Hall and the Garage." in speech
    assert sorted(ears.rooms()) == ["bathroom", "living_room", "office"]


async def test_a_sleeper_is_woken_only_after_a_yes(hass, say, ears, freezer):
    await wait(hass, freezer, hours=5, minutes=30)
    assert (await say("Tell Robin the taxi is here")).listening
    assert not ears.spoken
    await say("Yes")
    assert ears.rooms() == ["guest_room"]


async def test_somebody_who_is_out_gets_it_on_their_phone(say, ears):
    phone = ears.give_phone("Priya", "not_home")
    assert "their phone" in (await say("Tell Priya we need milk")).speech
    assert [call.data["message"] for call in phone] == ["A message for Priya: we need milk"]
    assert not ears.spoken


async def test_messages_wait_in_order_for_a_conversation_to_end(hass, say, ears, freezer):
    ears.set("hall", "processing")
    assert "as soon as" in (await say("Tell the hall that one")).speech
    await say("Tell the hall that two")
    for state in ("responding", "idle", "listening", "idle"):  # a question, and then its answer
        ears.set("hall", state)
        await wait(hass, freezer, seconds=0.5)
        assert not ears.spoken
    await wait(hass, freezer, seconds=2)
    await let_the_queue_move()
    assert (ears.spoken, ears.shown) == ([("hall", "one"), ("hall", "two")], [])


@pytest.mark.parametrize("state", ["responding", "unavailable"])
async def test_a_waiting_message_is_not_lost_with_its_satellite(hass, home, ears, freezer, state):
    ears.set("hall", "responding")
    assert (await home.ask("announce", message="Post", area_id="hall"))["waiting"] == ["hall"]
    ears.set("hall", state)
    await wait(hass, freezer, minutes=2)
    await let_the_queue_move()
    assert ears.spoken == [("hall", "Post")] if state == "responding" else ears.shown == ["Post"]


async def test_the_action_reaches_floors_and_everybody(home, ears):
    assert (
        sorted((await home.ask("announce", message="Hi", floor_id="upstairs"))["areas"]) == UPSTAIRS
    )
    assert len((await home.ask("announce", message="Hi", everywhere=True))["areas"]) == 8
    with pytest.raises(ServiceValidationError):
        await home.ask("announce", message="Hi", area_id="moon")


async def test_a_message_can_wait_for_its_time(hass, say, ears, freezer):
    await say("At seven tell everybody that it is bath time")
    assert not ears.spoken
    await wait(hass, freezer, hours=1)
    assert sorted(ears.rooms()) == sorted([*OTHERS, "kitchen"])
