"""Rules beside the rooms' own lighting."""

from tests.rooms.conftest import bedroom, hall, house, kitchen  # noqa: F401


async def set_rule(house, text):  # noqa: F811
    await house.hass.services.async_call("jeeves", "set_rule", {"text": text}, blocking=True)
    await house.wait(seconds=1)


async def test_a_rule_holds_its_lamp_for_its_while_and_teaches_nothing(house, hall, kitchen):  # noqa: F811
    house.set_clock("2027-02-02 17:30")
    await house.start()
    await set_rule(
        house, "Whenever the kitchen is occupied, set the hall lights to 20% for 20 minutes"
    )
    for _ in range(3):
        await kitchen.move()
        await hall.move()
        await house.wait(minutes=18)
        assert hall.lamp.level == 20
        await house.wait(minutes=45)
        assert not hall.lamp.level

    await hall.move()
    assert hall.lamp.level == 100


async def test_a_rule_waits_for_a_room_to_fall_asleep(house, bedroom, hall):  # noqa: F811
    house.set_clock("2027-02-02 23:10")
    await house.start()
    await set_rule(house, "When somebody falls asleep in the bedroom, set the hall lights to 5%")
    await bedroom.move(minutes=5)
    bedroom.lamp.by_hand(0)
    assert hall.lamp.levels == []
    await house.wait(minutes=45)
    assert hall.lamp.levels[:1] == [5]
