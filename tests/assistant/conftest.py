"""A fake home with Jeeves in it, and a way to talk to it.

Other folders can share it: `from tests.assistant.conftest import home, say`.
"""

from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Context, callback
from homeassistant.helpers import (
    area_registry as ar,
    config_validation as cv,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
)
from homeassistant.setup import async_setup_component
from homeassistant.util import slugify
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry
import yaml

from script.simulated_house.devices.domains import FAKES

NOW = "2026-03-04 18:00:00+00:00"  # a Wednesday
PLAN = yaml.safe_load(Path(__file__).with_name("home.yaml").read_text(encoding="utf-8"))
_PLACING = ("name", "area", "aliases", "exposed")


@dataclass
class Answer:
    """What came of a sentence."""

    speech: str
    listening: bool
    commanded: set[str]  # the entities that were sent a command, even one that changed nothing
    changed: dict[str, str]  # the entities whose state or attributes changed, to their state
    keeps: bool  # a job or a fact was added, changed or removed
    result: conversation.ConversationResult = field(repr=False)


class FakeHome:
    """The home of `home.yaml`. Jeeves only watches its rooms, so lights move when told to."""

    def __init__(self, hass):
        self.hass = hass
        self.devices = {}  # by entity id
        self.satellites = {}  # an area's name, to the device id of its satellite
        self._conversations = {}
        self._commanded = set()

    @property
    def entry(self):
        return self.hass.config_entries.async_entries("jeeves")[0]

    @property
    def agent_id(self):
        entries = er.async_entries_for_config_entry(er.async_get(self.hass), self.entry.entry_id)
        return next(entry.entity_id for entry in entries if entry.domain == "conversation")

    @property
    def kept(self):
        """Return the ids of all jobs and facts. Lists are devices, and show as commanded."""
        deps = self.entry.runtime_data.assistant.deps
        facts = (e.id for e in deps.memory.index.entries.values() if e.kind == "fact")
        return {*deps.schedule.jobs, *facts}

    async def build(self):
        """Add the areas, devices and people."""
        hass = self.hass
        await hass.config.async_set_time_zone("Europe/London")
        for domain in ("homeassistant", "conversation", *FAKES):
            assert await async_setup_component(hass, domain, {})
        self._add_areas()
        for entity_id, spec in PLAN["entities"].items():
            await self.add(entity_id, **spec)
        await self._add_scenes_and_scripts()
        for name, state in PLAN["people"].items():
            hass.states.async_set(f"person.{slugify(name)}", state, {"friendly_name": name})
        for entity_id in hass.states.async_entity_ids(("scene", "script", "person")):
            self.expose(entity_id)
        hass.bus.async_listen(EVENT_CALL_SERVICE, self._note_command)

    async def add_jeeves(self):
        """Go through the config flow."""
        flows = self.hass.config_entries.flow
        form = await flows.async_init("jeeves", context={"source": "user"})
        await flows.async_configure(form["flow_id"], {"control_lights": False})
        await self.hass.async_block_till_done()

    async def add(self, entity_id, fake=None, **spec):
        """Add a device, described as in `home.yaml`."""
        domain = entity_id.partition(".")[0]
        values = {key: value for key, value in spec.items() if key not in _PLACING}
        self.devices[entity_id] = (fake or FAKES[domain])(entity_id, spec["name"], values)
        await self.hass.data[domain].async_add_entities([self.devices[entity_id]])
        registry = er.async_get(self.hass)
        registry.async_update_entity(
            entity_id,
            area_id=slugify(spec["area"]) if "area" in spec else None,
            aliases=[*registry.async_get(entity_id).aliases, *spec.get("aliases", ())],
        )
        self.expose(entity_id, exposed=spec.get("exposed", True))

    def expose(self, entity_id, *, exposed=True):
        async_expose_entity(self.hass, "conversation", entity_id, exposed)

    async def set_options(self, **options):
        """Change Jeeves's options, which reloads it."""
        self.hass.config_entries.async_update_entry(
            self.entry, options={**self.entry.options, **options}
        )
        await self.hass.async_block_till_done()

    def reset(self):
        """Put the devices back as they were, and start new conversations."""
        self._conversations.clear()
        for device in self.devices.values():
            device.reset()

    async def say(self, text, *, room="Kitchen", user=None, language="en", new=False):
        """Speak to a room's satellite, or with no room type. Each has its own conversation."""
        hass, speaker = self.hass, (room, user and user.id)
        before = {entity_id: hass.states.get(entity_id) for entity_id in self.devices}
        self._commanded, kept = set(), self.kept
        result = await conversation.async_converse(
            hass,
            text,
            None if new else self._conversations.get(speaker),
            Context(user_id=user and user.id),
            language,
            self.agent_id,
            self.satellites[room] if room else None,
        )
        await hass.async_block_till_done()
        self._conversations[speaker] = result.conversation_id
        after = {entity_id: hass.states.get(entity_id) for entity_id in before}
        return Answer(
            result.response.speech.get("plain", {}).get("speech", ""),
            result.continue_conversation,
            self._commanded,
            {e: state.state for e, state in after.items() if state is not before[e]},
            self.kept != kept,
            result,
        )

    async def ask(self, action, *, user=None, **data):
        """Return the response of one of Jeeves's actions."""
        context = Context(user_id=user and user.id)
        return await self.hass.services.async_call(
            "jeeves", action, data, blocking=True, context=context, return_response=True
        )

    @callback
    def _note_command(self, event):
        if not event.data["service"].startswith("get_"):
            self._commanded.update(cv.ensure_list(event.data["service_data"].get("entity_id")))

    def _add_areas(self):
        hass, owner = self.hass, MockConfigEntry(domain="test")
        owner.add_to_hass(hass)
        for level, (floor, rooms) in enumerate(PLAN["floors"].items()):
            floor_id = fr.async_get(hass).async_create(floor, level=level).floor_id
            for room in rooms:
                area = ar.async_get(hass).async_create(room, floor_id=floor_id)
                device = dr.async_get(hass).async_get_or_create(
                    config_entry_id=owner.entry_id, identifiers={("test", room)}
                )
                dr.async_get(hass).async_update_device(device.id, area_id=area.id)
                self.satellites[room] = device.id
        for name in PLAN["outdoors"]:
            ar.async_get(hass).async_create(name)

    async def _add_scenes_and_scripts(self):
        config = {
            "scene": [{"name": name, "entities": e} for name, e in PLAN["scenes"].items()],
            "script": {slugify(n): {"alias": n, "sequence": s} for n, s in PLAN["scripts"].items()},
        }
        for domain in config:
            assert await async_setup_component(self.hass, domain, config)
        await self.hass.async_block_till_done()


@contextmanager
def _without_loop_debugging(hass):
    """Spare the stack trace that is taken of each task and timer, which is half of a set-up."""
    debugging = hass.loop.get_debug()
    hass.loop.set_debug(False)
    yield
    hass.loop.set_debug(debugging)


@pytest.fixture
async def bare_home(hass, freezer):
    """Build the home, at `NOW`, without Jeeves."""
    freezer.move_to(NOW)
    home = FakeHome(hass)
    with _without_loop_debugging(hass):
        await home.build()
    return home


@pytest.fixture
async def home(hass, freezer):
    """Build the home, at `NOW`, with Jeeves."""
    freezer.move_to(NOW)
    home = FakeHome(hass)
    with _without_loop_debugging(hass):
        await home.build()
        await home.add_jeeves()
    return home


@pytest.fixture
def say(home):
    """Return `FakeHome.say`."""
    return home.say
