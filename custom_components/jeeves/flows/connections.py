"""Try a server before its settings are saved."""

from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector

from ..behavior.connection import Connection, is_postgres_url
from ..const import CONF_DATABASE_URL
from ..faults import ServerError

SECRET = selector.TextSelector(selector.TextSelectorConfig(type=selector.TextSelectorType.PASSWORD))


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why a form's answer can't be used."""

    field: str
    error: str
    cause: str = ""


async def async_try_database(hass: HomeAssistant, answers: dict[str, Any]) -> Refusal | None:
    """Connect to PostgreSQL, and make the table."""
    if not (url := answers.get(CONF_DATABASE_URL)):
        return None
    if not is_postgres_url(url):
        return Refusal(CONF_DATABASE_URL, "not_a_postgres_url")
    connection = Connection(hass, url)
    try:
        await connection.async_run(lambda database: database.prepare())
    except ServerError as error:
        return Refusal(CONF_DATABASE_URL, "cannot_connect", error.async_words(hass))
    connection.async_close()
    return None
