"""A door or window that stands open in an empty room is mentioned once."""

from homeassistant.core import CoreState
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from .conftest import LIKE_A_TEMPLATE, notifications

TOLD = ("kitchen", "Skylight has been left open.")


@pytest.fixture
async def window(house, hall, said, add):
    window = await add("binary_sensor.skylight", "Skylight", hall, device_class="window")
    await house.start()
    return window


async def test_it_is_said_once_and_only_after_the_room_has_emptied(
    house, hall, kitchen, window, said, use
):
    await use("left_open", sensors=[window.entity_id])
    await hall.move()
    window.report(is_on=True)
    await hall.move(minutes=15)
    await hall.leave_for(kitchen)
    await kitchen.move(minutes=8)
    assert not said
    await kitchen.move(minutes=8)
    assert said == [TOLD]

    await hall.leave_for(kitchen)
    await kitchen.move(minutes=20)
    assert said == [TOLD]


async def test_coming_back_starts_the_time_again(house, hall, kitchen, window, said, use):
    await use("left_open", sensors=[window.entity_id])
    window.report(is_on=True)
    await kitchen.move(minutes=8)
    await hall.leave_for(kitchen)
    await kitchen.move(minutes=8)
    assert not said
    await kitchen.move(minutes=8)
    assert said == [TOLD]


async def test_only_the_latest_opening_counts(house, freezer, kitchen, window, said, use):
    await use("left_open", sensors=[window.entity_id])
    window.report(is_on=True)
    await kitchen.move(minutes=8)
    window.report(is_on=False)
    await kitchen.move(minutes=12)
    assert not said
    for is_on in (True, False, True):
        window.report(is_on=is_on)
        freezer.tick(0.01)
    await kitchen.move(minutes=12)
    assert said == [TOLD]


async def test_a_sleepers_window_may_stay_open(hass, house, bedroom, said, add, use):
    window = await add("binary_sensor.sash", "Sash", bedroom, device_class="window")
    await house.start(at="2027-02-02 23:10")
    await use("left_open", sensors=[window.entity_id])
    await bedroom.move(minutes=5)
    window.report(is_on=True)
    await house.wait(hours=6)
    assert not said
    assert not notifications(hass)


async def test_one_that_is_open_at_a_restart_is_not_forgotten(
    hass, house, kitchen, window, said, use
):
    window.report(is_on=True)
    hass.set_state(CoreState.not_running)
    await use("left_open", sensors=[window.entity_id])
    await hass.async_start()
    await kitchen.move(minutes=12)
    assert said == [TOLD]


async def test_one_that_is_open_when_it_is_saved_is_mentioned_once(
    hass, house, kitchen, window, said, use
):
    window.report(is_on=True)
    await use("left_open", sensors=[window.entity_id])
    await kitchen.move(minutes=12)
    assert said == [TOLD]

    await hass.services.async_call("automation", "reload", blocking=True)  # as for any other's save
    await kitchen.move(minutes=12)
    assert said == [TOLD]


async def test_each_gets_its_own_actions_with_its_name_as_text(hass, house, window, add, use):
    shed = await add("binary_sensor.shed", LIKE_A_TEMPLATE, device_class="door")
    sent = async_mock_service(hass, "notify", "phone")
    action = {"action": "notify.phone", "data": {"message": "{{ name }} ({{ room }})"}}
    await use("left_open", sensors=[window.entity_id, shed.entity_id], actions=[action])
    for each in (window, shed):
        each.report(is_on=True)
        await house.wait(minutes=1)
    await house.wait(minutes=10)
    assert [call.data["message"] for call in sent] == ["Skylight (Hall)", f"{LIKE_A_TEMPLATE} ()"]
