"""Jeeves, a butler for Home Assistant."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import config_validation as cv, issue_registry as ir
from homeassistant.helpers.importlib import async_import_module
from homeassistant.helpers.typing import ConfigType

from .assistant.setup import async_start_assistant
from .behavior.archive import remove_file
from .behavior.behavior import Behavior, behavior_store
from .const import CONF_MQTT, CONF_REDIS_URL, CONF_SECOND_OPINION, DOMAIN
from .entity import async_keep_device_names
from .home.files import learning_store, rooms_store
from .home.home import Home
from .home.registry_watcher import RegistryWatcher
from .home.room_issues import async_report_faults
from .home.state import RoomState
from .llm_api import async_offer_tools
from .memory.book import memory_store
from .mirror.outbox import outbox_store
from .models.slots import async_load_models
from .panel import commands, sidebar
from .reminders.store import jobs_store
from .rules.book import rules_store
from .runtime import Jeeves, JeevesConfigEntry
from .services import async_setup_services
from .timeline.timeline import Timeline, timeline_store

PLATFORMS = [
    Platform.BINARY_SENSOR,
    Platform.CALENDAR,
    Platform.CONVERSATION,
    Platform.SENSOR,
    Platform.SWITCH,
]
STORES = (
    rooms_store,
    learning_store,
    timeline_store,
    memory_store,
    jobs_store,
    rules_store,
    behavior_store,
    outbox_store,
)
CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the actions, and the panel's commands and files."""
    async_setup_services(hass)
    commands.async_register(hass)
    await sidebar.async_serve_files(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: JeevesConfigEntry) -> bool:
    """Start Jeeves."""
    home = await Home.async_start(hass, entry)
    async_report_faults(home)
    async_keep_device_names(home)
    timeline = await Timeline.async_start(home)
    behavior = await Behavior.async_start(home)
    models = await async_load_models(hass, entry)
    assistant = await async_start_assistant(home, behavior, models)
    entry.runtime_data = Jeeves(home, behavior, assistant, timeline)
    if models.quick and entry.options.get(CONF_SECOND_OPINION):
        module = await async_import_module(hass, f"{__package__}.models.second_opinion")
        module.SecondOpinion(home, models.quick)
    async_offer_tools(hass, entry)
    if entry.options.get(CONF_MQTT) or entry.options.get(CONF_REDIS_URL):
        # Imported here, as it brings in the MQTT integration.
        module = await async_import_module(hass, f"{__package__}.mirror.mirror")
        entry.runtime_data.mirror = module.Mirror(
            home, assistant.deps.memory, assistant.deps.schedule, assistant.deps.rulebook
        )
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    await sidebar.async_show(hass)

    entry.async_on_unload(entry.add_update_listener(partial(_async_entry_changed, entry.options)))
    home.async_follow_subentries()  # in case a room came or went during set-up
    _async_catch_up_rooms(home)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: JeevesConfigEntry) -> bool:
    """Stop Jeeves. The panel stays through a reload, so that nobody is thrown out of it."""
    if entry.disabled_by:
        sidebar.async_hide(hass)
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: JeevesConfigEntry) -> None:
    """Remove all that Jeeves stored on this machine."""
    sidebar.async_hide(hass)
    for store in STORES:
        await store(hass).async_remove()
    await hass.async_add_executor_job(remove_file, hass)
    for domain, issue_id in list(ir.async_get(hass).issues):
        if domain == DOMAIN:
            ir.async_delete_issue(hass, DOMAIN, issue_id)


async def _async_entry_changed(
    options: Mapping[str, Any], hass: HomeAssistant, entry: JeevesConfigEntry
) -> None:
    """Reload for new options. A change to the rooms needs none."""
    if entry.options != options:
        hass.config_entries.async_schedule_reload(entry.entry_id)
    else:
        entry.runtime_data.home.async_follow_subentries()


@callback
def _async_catch_up_rooms(home: Home) -> None:
    """Look the home over, and give each room its past, now and whenever one is added."""
    watcher = RegistryWatcher(home)

    async def catch_up(room_ids: list[str]) -> None:
        await watcher.async_review()
        if "recorder" in home.hass.config.components:
            # Imported here, as it brings in the recorder and SQLAlchemy.
            module = await async_import_module(home.hass, f"{__package__}.home.recorder_backfill")
            await module.async_backfill(home, room_ids)

    def start(room_ids: list[str]) -> None:
        home.entry.async_create_background_task(
            home.hass, catch_up(room_ids), "catch up", eager_start=False
        )

    def changed(before: RoomState | None, after: RoomState | None) -> None:
        if after and not before:
            start([after.id])

    start(list(home.states))
    home.entry.async_on_unload(home.async_follow(changed))
