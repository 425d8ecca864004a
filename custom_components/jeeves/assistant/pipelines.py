"""Warn of a pipeline that lets Home Assistant act before Jeeves can ask."""

from typing import TYPE_CHECKING, Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.start import async_at_started

from ..const import DOMAIN
from ..own_entities import async_agent_id

if TYPE_CHECKING:
    from homeassistant.components.assist_pipeline import Pipeline

ISSUE = "prefer_local"


@callback
def async_watch_pipelines(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Keep a repair issue open while a pipeline of Jeeves's prefers local handling."""

    async def start(_: HomeAssistant) -> None:
        if "assist_pipeline" not in hass.config.components:
            return
        # Importing it sooner would load the whole voice stack into a home that has none.
        from homeassistant.components.assist_pipeline import pipeline  # noqa: PLC0415

        async def review(*_: Any) -> None:
            _report(hass, entry, pipeline.async_get_pipelines(hass))

        # It is set up already, so this only returns it.
        store = (await pipeline.async_setup_pipeline_store(hass)).pipeline_store
        entry.async_on_unload(store.async_add_listener(review))
        await review()

    entry.async_on_unload(async_at_started(hass, start))


def _report(hass: HomeAssistant, entry: ConfigEntry, pipelines: list[Pipeline]) -> None:
    agent = async_agent_id(hass, entry.entry_id)
    own = [pipeline for pipeline in pipelines if pipeline.conversation_engine == agent]
    names = [pipeline.name for pipeline in own if pipeline.prefer_local_intents]
    if not names:
        ir.async_delete_issue(hass, DOMAIN, ISSUE)
        return
    ir.async_create_issue(
        hass,
        DOMAIN,
        ISSUE,
        is_fixable=False,
        severity=ir.IssueSeverity.WARNING,
        translation_key=ISSUE,
        translation_placeholders={"pipelines": ", ".join(names)},
    )
