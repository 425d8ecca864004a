"""What sets a rule off, what holds it back, and how it acts."""

from homeassistant.components import persistent_notification
from homeassistant.const import EVENT_CALL_SERVICE
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.reminders.clock import restart, wait

from .conftest import DOOR_RULE, agree, happen, listed, repairs, state, switch


def notifications(home):
    shown = home.hass.data.get(persistent_notification.DOMAIN, {})
    return [each["message"] for each in shown.values()]


async def test_a_rule_acts_as_an_automation_and_is_named_as_the_cause(home, hass, hass_admin_user):
    await agree(home, DOOR_RULE, user=hass_admin_user)
    calls, runs = (async_capture_events(hass, e) for e in (EVENT_CALL_SERVICE, "jeeves_rule_ran"))

    await happen(home, "binary_sensor.back", "on")

    assert state(home, "light.patio") == "on"
    assert (calls[0].context.user_id, calls[0].context.id) == (None, runs[0].context.id)
    sentence = "Whenever the Back Door opens, turn on the Patio Light."
    assert runs[0].data == {"rule": sentence}
    assert sentence in (await home.say("Why is the patio light on?")).speech
    await home.say("Turn off the patio light")
    assert sentence not in (await home.say("Why is the patio light off?")).speech


async def test_coming_back_online_is_no_event(home, hass):
    await agree(home, DOOR_RULE)
    await agree(home, "Whenever the bathroom humidity goes above 70, turn on the extractor")
    await happen(home, "binary_sensor.back", "unavailable", "on")
    await happen(home, "sensor.humidity", "unknown", "80")
    hass.states.async_remove("binary_sensor.back")
    await happen(home, "binary_sensor.back", "on")
    assert (state(home, "light.patio"), state(home, "fan.extractor")) == ("off", "off")

    await happen(home, "sensor.humidity", "60", "71")
    assert state(home, "fan.extractor") == "on"


async def test_a_while_starts_afresh_and_outlasts_a_restart(home, hass, freezer):
    await agree(home, f"{DOOR_RULE} for five minutes")
    await agree(home, "Whenever the front door opens, turn on the patio light for five minutes")
    await happen(home, "binary_sensor.back", "on")
    await wait(hass, freezer, minutes=4)
    await happen(home, "binary_sensor.front", "on")
    await restart(home, freezer)
    await wait(hass, freezer, minutes=4)
    assert state(home, "light.patio") == "on"
    await wait(hass, freezer, minutes=1)
    assert state(home, "light.patio") == "off"


async def test_a_count_begins_for_what_is_so_already_and_only_once(home, hass, freezer):
    await agree(
        home, "Whenever the office window has been open for ten minutes, turn on the porch light"
    )
    await wait(hass, freezer, minutes=5)
    await restart(home, freezer)
    await wait(hass, freezer, minutes=10)
    assert state(home, "light.porch") == "on"

    await switch(home, "light.porch", "turn_off")
    await restart(home, freezer)
    await wait(hass, freezer, minutes=11)
    assert state(home, "light.porch") == "off"


async def test_everybody_is_away_from_when_the_last_one_leaves(home, hass, freezer):
    await happen(home, "person.priya", "home")
    await agree(home, "Whenever everybody has been away for ten minutes, turn off the hall light")
    await happen(home, "person.priya", "not_home")
    await wait(hass, freezer, minutes=9)
    await happen(home, "person.robin", "not_home")
    await wait(hass, freezer, minutes=9)
    await happen(home, "person.robin", "Work")
    assert state(home, "light.hall") == "on"
    await wait(hass, freezer, minutes=1)
    assert state(home, "light.hall") == "off"


async def test_conditions_hold_a_rule_back(home, hass, freezer):
    await agree(home, f"{DOOR_RULE} between 11 pm and 6 am on weekdays unless Priya is home")
    for hours, priya, lit in (
        (0, "not_home", "off"),
        (7, "home", "off"),
        (0, "Work", "on"),
        (48, "Work", "off"),
    ):
        await wait(hass, freezer, hours=hours)
        await switch(home, "light.patio", "turn_off")
        await happen(home, "person.priya", priya)
        await happen(home, "binary_sensor.back", "off", "on")
        assert state(home, "light.patio") == lit, (hours, priya)


async def test_a_step_is_worked_out_each_time_and_a_request_is_served(home, hass):
    await agree(
        home,
        "Whenever the doorbell rings, turn up the thermostat by 1 and add tea to the shopping list",
    )
    await happen(home, "binary_sensor.bell", "on", "off", "on")
    assert hass.states.get("climate.thermostat").attributes["temperature"] == 21
    assert "Tea" in (await home.say("What is on the shopping list?")).speech


async def test_a_machine_that_is_known_by_its_power_finishes(home, hass, freezer):
    power = {"device_class": "power", "native_unit_of_measurement": "W", "native_value": 0}
    await home.add("switch.dryer", name="Dryer", area="Garage", is_on=True)
    await home.add("sensor.dryer", name="Dryer Power", area="Garage", **power)
    await agree(home, "Tell me when the dryer is done")
    await wait(hass, freezer, minutes=10)
    await happen(home, "sensor.dryer", "900", "2", "800", "1")
    assert notifications(home) == []
    await wait(hass, freezer, minutes=3)
    assert notifications(home) == ["The Dryer Power is finished."]
    assert await listed(home) == []


async def test_a_rule_has_its_makers_permissions_and_only_what_is_exposed(
    home, hass, hass_admin_user
):
    await agree(home, DOOR_RULE, user=hass_admin_user)
    for entity_id in ("light.patio", "binary_sensor.back"):
        home.expose(entity_id, exposed=False)
        await happen(home, "binary_sensor.back", "on", "off")
        home.expose(entity_id)
    await hass.auth.async_update_user(hass_admin_user, is_active=False)
    await happen(home, "binary_sensor.back", "on")
    assert state(home, "light.patio") == "off"
    assert len(notifications(home)) == 1


async def test_only_the_clock_may_let_somebody_in(home, hass, freezer):
    await agree(home, "Every day at 7 pm, unlock the front door")
    await agree(home, "Whenever the doorbell rings, turn on the christmas tree")
    hass.states.async_set("switch.tree", "off", {"friendly_name": "Garage Door Opener"})
    await happen(home, "binary_sensor.bell", "on")
    assert state(home, "switch.tree") == "off"  # it has become guarded since
    await wait(hass, freezer, hours=1)
    assert state(home, "lock.front") == "unlocked"


async def test_rules_that_set_each_other_off_are_stopped(home):
    await agree(home, "Whenever the patio light comes on, turn off the patio light")
    await agree(home, "Whenever the patio light goes off, turn on the patio light")
    await agree(home, "Whenever the patio light comes on, turn on the porch light")
    await switch(home, "light.patio", "turn_on")
    assert await listed(home, "paused") == ["loop", "loop", None]
    assert repairs(home) == ["rule_loop", "rule_loop"]


async def test_a_rule_that_runs_too_often_is_stopped_until_it_is_resumed(home):
    await agree(home, DOOR_RULE)
    await happen(home, "binary_sensor.back", *["on", "off"] * 20)
    assert repairs(home) == []
    await happen(home, "binary_sensor.back", "on", "off")
    assert repairs(home) == ["rule_too_often"]

    await home.say("Resume the back door rule")
    await switch(home, "light.patio", "turn_off")
    await happen(home, "binary_sensor.back", "on")
    assert (state(home, "light.patio"), repairs(home)) == ("on", [])


async def test_pausing_calls_off_a_step_that_was_put_off(home, hass, freezer):
    await agree(home, f"{DOOR_RULE} after two minutes")
    await happen(home, "binary_sensor.back", "on", "off")
    await wait(hass, freezer, minutes=2)
    assert state(home, "light.patio") == "on"

    await switch(home, "light.patio", "turn_off")
    await happen(home, "binary_sensor.back", "on")
    await home.say("Pause the patio light rule")
    await wait(hass, freezer, minutes=2)
    assert state(home, "light.patio") == "off"


async def test_a_period_holds_at_its_own_hours_only(home, hass, freezer):
    hours = (19, 22, 0, 3, 12, 16)  # and half an hour; the sun is up from 6:35 to 17:50
    periods = {
        "patio": ("between sunset and midnight", {19, 22}),
        "porch": ("between sunrise and 1 am", {12, 16, 19, 22, 0}),
        "hall": ("unless it is between sunset and 10 pm", {22, 0, 3, 12, 16}),
        "garage": ("after midnight", {0, 3}),
    }
    for light, (period, _) in periods.items():
        await agree(home, f"Whenever the back door opens {period}, turn on the {light} light")
    await switch(home, "light.hall", "turn_off")
    lit_at, hour_before = {light: set() for light in periods}, 18
    await wait(hass, freezer, minutes=30)
    for hour in hours:
        await wait(hass, freezer, hours=(hour - hour_before) % 24)
        hour_before = hour
        await happen(home, "binary_sensor.back", "off", "on")
        for light in periods:
            if state(home, f"light.{light}") == "on":
                lit_at[light].add(hour)
                await switch(home, f"light.{light}", "turn_off")
    assert lit_at == {light: expected for light, (_, expected) in periods.items()}
