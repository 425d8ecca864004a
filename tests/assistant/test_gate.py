"""What is confirmed first: by all that it can reach, by its label, or by its name."""

from homeassistant.helpers import (
    device_registry as dr,
    entity_registry as er,
    label_registry as lr,
)
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from .conftest import PLAN

UNLOCK = {"action": "lock.unlock", "target": {"entity_id": "lock.front"}}
LIGHT = {"action": "light.turn_on", "target": {"entity_id": "light.kitchen"}}
NEVER = "{{ false }}"
ANY = "{{ states('sensor.washer') }}"


def unlock(**target):
    return {"action": "lock.unlock", "target": target}


def guarded_scripts(device_id, registry_id):
    """Return single steps that could let somebody in."""
    return [
        unlock(device_id=device_id),
        unlock(area_id="hall"),
        unlock(floor_id="downstairs"),
        unlock(label_id="outer"),
        unlock(entity_id="all"),
        unlock(entity_id=registry_id),
        unlock(entity_id=ANY),
        unlock(entity_id="group.doors"),
        {"action": "lock.unlock", "data": {"entity_id": "lock.front"}},
        {"action": "lock.unlock", "data": ANY},
        {"action": "lock.{{ 'unlock' }}", "entity_id": "lock.front"},
        {"action": ANY},
        {"device_id": device_id, "domain": "lock", "type": "unlock", "entity_id": registry_id},
        {"action": "cover.open_cover", "target": {"area_id": "garage"}},
        {"action": "homeassistant.toggle", "target": {"area_id": "garage"}},
        {"action": "alarm_control_panel.alarm_disarm", "target": {"entity_id": "all"}},
        {"action": "script.let_the_cleaner_in"},
        {"action": "script.turn_on", "target": {"entity_id": "script.let_the_cleaner_in"}},
        {"action": "script.turn_on", "target": {"entity_id": ANY}},
        {"scene": "scene.welcome"},
        {"action": "scene.apply", "data": {"entities": {"lock.front": "unlocked"}}},
        {"action": "scene.apply", "data": {"entities": {"lock.front": {"state": ANY}}}},
        {"action": "scene.apply", "data": {"entities": ANY}},
        {"action": "automation.trigger", "target": {"entity_id": "automation.opener"}},
        {"event": "let_them_in"},
        {"action": "python_script.anything"},
        {"if": NEVER, "then": [LIGHT], "else": [UNLOCK]},
        {"choose": [{"conditions": NEVER, "sequence": [UNLOCK]}]},
        {"repeat": {"count": 1, "sequence": [{"parallel": [LIGHT, UNLOCK]}]}},
    ]


HARMLESS_SCRIPTS = [
    {"action": "light.turn_on", "target": {"area_id": "hall"}},
    {"action": "light.turn_off", "target": {"entity_id": "all"}},
    {"action": "light.turn_on", "target": {"entity_id": "{{ 'light.hall' }}"}},
    {"action": "light.turn_{{ 'on' }}", "target": {"area_id": "hall"}},
    {"action": "homeassistant.turn_off", "target": {"floor_id": "downstairs"}},
    {"action": "lock.lock", "target": {"entity_id": "all"}},
    {"action": "cover.close_cover", "target": {"area_id": "garage"}},
    {"action": "cover.open_cover", "target": {"area_id": "bedroom"}},
    {"action": "scene.apply", "data": {"entities": {"lock.back": "locked"}}},
    {"action": "persistent_notification.create", "data": {"message": ANY}},
    {"condition": "state", "entity_id": "lock.front", "state": "locked"},
    {"event": "nobody_listens"},
    {"if": NEVER, "then": [{"action": "script.errand"}]},
    UNLOCK | {"enabled": False},
]


def label(hass, entity_id, name):
    labels = lr.async_get(hass)
    entry = labels.async_get_label_by_name(name) or labels.async_create(name)
    er.async_get(hass).async_update_entity(entity_id, labels={entry.label_id})


@pytest.fixture
def write_errand(hass, home, monkeypatch):
    """Return a way to give the script Errand one step."""

    async def write(step):
        scripts = {
            "errand": {"alias": "Errand", "sequence": [step]},
            "let_the_cleaner_in": {"sequence": PLAN["scripts"]["Let The Cleaner In"]},
        }
        monkeypatch.setattr(
            "homeassistant.config.load_yaml_config_file", lambda *_: {"script": scripts}
        )
        await hass.services.async_call("script", "reload", blocking=True)
        assert hass.states.get("script.errand").state == "off", step
        home.expose("script.errand")
        home.reset()

    return write


async def test_a_script_is_judged_by_all_that_it_can_reach(hass, home, write_errand):
    opener = {
        "alias": "Opener",
        "triggers": {"trigger": "event", "event_type": "let_them_in"},
        "actions": UNLOCK,
    }
    assert await async_setup_component(hass, "automation", {"automation": opener})
    async_mock_service(hass, "persistent_notification", "create")
    hass.states.async_set("group.doors", "locked", {"entity_id": ["lock.front"]})
    device_id = home.satellites["Hall"]
    lock = er.async_get(hass).async_update_entity("lock.front", device_id=device_id)
    label(hass, "lock.front", "Outer")

    for step in guarded_scripts(device_id, lock.id):
        await write_errand(step)
        answer = await home.say("Run the errand script")
        assert (answer.listening, answer.commanded) == (True, set()), step
    for step in HARMLESS_SCRIPTS:
        await write_errand(step)
        assert (await home.say("Run the errand script")).speech == "Ran the Errand.", step


async def test_a_label_vouches_only_for_what_cannot_be_seen(hass, home, write_errand):
    async_mock_service(hass, "rest_command", "tv")
    for step, asks in (({"action": "rest_command.tv"}, False), (UNLOCK, True)):
        await write_errand(step)
        label(hass, "script.errand", "Not guarded")
        assert (await home.say("Run the errand script")).listening is asks


async def test_a_relay_is_guarded_by_its_name(home):
    ways_in = ("Garage", "Garage Relay", "Türöffner", "Garagentür", "Einfahrtstor", "Portón")
    others = ("Garage Heater", "Gate Lights", "Monitor", "Armatur", "Child Lock", "Garage Dryer")
    for index, name in enumerate((*ways_in, "Garagepoort", *others)):
        entity_id = f"switch.relay_{index}"
        await home.add(entity_id, name=name, aliases=["Gizmo"])
        answer = await home.say("Turn on the gizmo", new=True)
        assert answer.commanded == ({entity_id} if name in others else set()), name
        assert answer.listening is (name not in others), name
        home.expose(entity_id, exposed=False)


async def test_cutting_a_magnetic_lock_is_guarded(home):
    await home.add("switch.maglock", name="Side Door Maglock", is_on=True)
    await home.add("switch.gate", name="Gate Relay", is_on=True)
    assert not (await home.say("Turn off the side door maglock")).commanded
    assert (await home.say("Turn off the gate relay")).commanded == {"switch.gate"}


async def test_labels_overrule_the_guess_but_never_free_a_lock(hass, home):
    await home.add("switch.gate", name="Gate Fountain")
    label(hass, "switch.freezer", "guarded")
    label(hass, "switch.gate", "Not guarded")
    label(hass, "lock.front", "Not guarded")
    assert not (await home.say("Turn off the freezer socket")).commanded
    assert (await home.say("Yes")).changed == {"switch.freezer": "off"}
    assert (await home.say("Turn on the gate fountain")).commanded
    assert not (await home.say("Unlock the front door")).commanded


async def test_a_devices_label_guards_it_within_a_script(hass, home):
    device_id = home.satellites["Kitchen"]
    er.async_get(hass).async_update_entity("switch.coffee", device_id=device_id)
    guarded = lr.async_get(hass).async_create("Guarded")
    dr.async_get(hass).async_update_device(device_id, labels={guarded.label_id})
    answer = await home.say("Run the wake up script")
    assert answer.speech == "Shall I run the Wake Up, which could turn on the Coffee Machine?"


@pytest.mark.parametrize(
    ("turns", "question"),
    [
        (
            ["Arm the house alarm for 5 minutes"],
            "arm the House Alarm for away, and disarm the House Alarm 5 minutes later",
        ),
        (["Lock the back door", "Undo that"], "unlock the Back Door"),
        (["Arm the house alarm", "Undo that"], "disarm the House Alarm"),
        (["Open the garage door in ten minutes"], "open the Garage Door in 10 minutes"),
        (
            ["Activate the welcome scene"],
            "set the Welcome scene, which could unlock the Front Door",
        ),
    ],
)
async def test_a_confirmation_names_what_will_happen(say, turns, question):
    for text in turns:
        answer = await say(text)
    assert (answer.speech, answer.commanded) == (f"Shall I {question}?", set())
