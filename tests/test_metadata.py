"""The manifest, translations, icons and `services.yaml` agree with the code."""

import ast
from functools import cache
from importlib.metadata import requires
import json
from pathlib import Path
import re
from string import Formatter

from homeassistant.const import Platform
from homeassistant.helpers import area_registry as ar, entity_registry as er, trigger
from homeassistant.setup import async_setup_component
from packaging.requirements import Requirement
import pytest
import yaml

from custom_components.jeeves.faults import Fault
from custom_components.jeeves.trigger import TRIGGERS

ROOT = Path(__file__).parents[1] / "custom_components" / "jeeves"
MANIFEST = json.loads((ROOT / "manifest.json").read_text())
STRINGS = json.loads((ROOT / "translations" / "en.json").read_text())
ICONS = json.loads((ROOT / "icons.json").read_text())
SERVICES = yaml.safe_load((ROOT / "services.yaml").read_text())
# Some of what hassfest lets any integration import.
ALWAYS_ALLOWED = {"group", "homeassistant", "persistent_notification", "person", "timer_list"}


def texts(entry):
    if isinstance(entry, str):
        return [entry]
    return [text for part in entry.values() for text in texts(part)]


def placeholders(entry):
    return {name for text in texts(entry) for _, name, _, _ in Formatter().parse(text) if name}


@cache
def calls():
    trees = (ast.parse(path.read_text()) for path in sorted(ROOT.rglob("*.py")))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]


def calls_of(name):
    return [call for call in calls() if ast.unparse(call.func).rpartition(".")[2] == name]


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def translated_calls():
    """Yield each literal translation key in the source, with its call's other arguments."""
    for call in calls():
        arguments = {keyword.arg: keyword.value for keyword in call.keywords}
        for key in literals(arguments.get("translation_key")):
            yield key, arguments


@pytest.fixture
async def entities(hass, tmp_path):
    """Set Jeeves up with one room, and return its entities."""
    hass.config.config_dir = str(tmp_path)
    registry = er.async_get(hass)
    sensor = registry.async_get_or_create(
        "binary_sensor", "test", "motion", original_device_class="motion"
    )
    registry.async_update_entity(
        sensor.entity_id, area_id=ar.async_get(hass).async_create("Den").id
    )
    assert await async_setup_component(hass, "homeassistant", {})
    form = await hass.config_entries.flow.async_init("jeeves", context={"source": "user"})
    entry = (await hass.config_entries.flow.async_configure(form["flow_id"], {}))["result"]
    await hass.async_block_till_done()
    return er.async_entries_for_config_entry(registry, entry.entry_id)


def test_the_manifest_is_in_the_order_that_hassfest_wants():
    domain, name, *rest = MANIFEST
    assert (domain, name, rest) == ("domain", "name", sorted(rest))
    assert MANIFEST["domain"] == ROOT.name
    assert not set(MANIFEST["dependencies"]) & set(MANIFEST["after_dependencies"])


def test_the_manifest_asks_for_nothing_that_core_depends_on():
    cores = {Requirement(line).name.lower() for line in requires("homeassistant")}
    assert not cores & {Requirement(line).name.lower() for line in MANIFEST["requirements"]}


def test_the_manifest_names_each_integration_that_is_imported():
    source = "".join(path.read_text() for path in ROOT.rglob("*.py"))
    imported = set(re.findall(r"^ *from homeassistant\.components\.(\w+)", source, re.MULTILINE))
    for names in re.findall(r"from homeassistant\.components import ([\w, ]+)", source):
        imported |= {name.split()[0] for name in names.split(",")}
    # hassfest also allows entity platforms, and an integration that Jeeves has a platform for.
    allowed = {*ALWAYS_ALLOWED, *Platform, *(path.stem for path in ROOT.glob("*.py"))}
    assert imported - allowed <= {*MANIFEST["dependencies"], *MANIFEST["after_dependencies"]}


def test_every_translation_key_exists_and_gets_its_placeholders():
    for key, arguments in translated_calls():
        if "severity" in arguments:
            entry = STRINGS["issues"][key]
        elif "translation_domain" in arguments:
            entry = STRINGS["exceptions"][key]
        else:
            assert any(key in keys for keys in (STRINGS["selector"], *STRINGS["entity"].values()))
            continue
        given = arguments.get("translation_placeholders", ast.Dict([], []))
        if isinstance(given, ast.Dict):
            assert placeholders(entry) <= {name.value for name in given.keys}, key


def test_every_refusal_exists_and_gets_its_placeholders():
    assert calls_of("refusal")
    for call in calls_of("refusal"):
        given = {keyword.arg for keyword in call.keywords}
        for key in literals(call.args[0]):
            wanted = placeholders(STRINGS["exceptions"][key])
            assert wanted <= given or None in given, key  # None stands for `**more`


def test_every_fault_of_a_server_has_its_words():
    worded = {key for key in STRINGS["exceptions"] if key.startswith("fault_")}
    assert worded == {f"fault_{fault}" for fault in Fault}


def test_every_error_of_a_form_exists():
    keys = {key for call in calls_of("Refusal") for key in literals(call.args[1])}
    assert keys
    assert keys <= STRINGS["options"]["error"].keys()


def test_no_translation_needs_expanding_or_trimming():
    assert not [text for text in texts(STRINGS) if "[%" in text or text != text.strip()]


@pytest.mark.parametrize("action", SERVICES)
def test_every_field_of_an_action_is_described(action):
    listed, words = (SERVICES[action] or {}).get("fields", {}), STRINGS["services"][action]
    sections = {name: entry["fields"] for name, entry in listed.items() if "fields" in entry}
    fields = (listed.keys() - sections.keys()).union(*sections.values())
    assert fields == words.get("fields", {}).keys()
    assert sections.keys() == words.get("sections", {}).keys()
    for described in (words, *words.get("fields", {}).values()):
        assert described["name"]
        assert described["description"]


async def test_the_registered_actions_are_the_described_ones(hass, entities):
    registered = hass.services.async_services_for_domain("jeeves").keys()
    assert registered == SERVICES.keys() == STRINGS["services"].keys() == ICONS["services"].keys()


async def test_entities_have_their_names_states_and_icons(entities):
    named = {(entity.domain, entity.translation_key): entity for entity in entities}
    for domain, keys in STRINGS["entity"].items():
        for key, words in keys.items():
            options = (named.pop((domain, key)).capabilities or {}).get("options", ())
            assert set(options) == words.get("state", {}).keys(), key
            assert ICONS["entity"].get(domain, {}).get(key, {}).get("state", {}).keys() <= set(
                options
            )
    assert {domain for domain, _ in named} <= {"conversation"}  # It takes its device's name.
    for domain, keys in ICONS["entity"].items():
        assert keys.keys() <= STRINGS["entity"][domain].keys()


async def test_every_trigger_is_described_as_it_is_validated(hass, entities):
    assert await async_setup_component(hass, "automation", {})
    described = await trigger.async_get_all_descriptions(hass)
    assert TRIGGERS.keys() == STRINGS["triggers"].keys() == ICONS["triggers"].keys()
    for name, kind in TRIGGERS.items():
        fields = described[f"jeeves.{name}"]["fields"]
        assert fields.keys() == STRINGS["triggers"][name].get("fields", {}).keys()
        for field, description in fields.items():
            select = description["selector"]["select"]
            words = STRINGS["selector"][select["translation_key"]]["options"]
            assert set(select["options"]) == set(kind.choices[field]) == words.keys()
