"""Words that the household has taught."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.util.ulid import ulid_now


class Taught(StrEnum):
    """What kind of words they are."""

    PHRASE = auto()  # a sentence that stands for another
    NAME = auto()  # another name for a device or a room
    WORDING = auto()  # a guess of Jeeves's that got a yes


@dataclass(frozen=True, slots=True)
class Teaching:
    """Some words, and what they mean. They grant nothing: the meaning is judged as if said."""

    kind: Taught
    said: str
    key: str  # the words as the language's tokenizer has them
    meaning: str
    language: str = "en"
    id: str = field(default_factory=ulid_now)
    entity: str | None = None  # what a name is for: its registry id, or else its entity id
    area_id: str | None = None  # or the room that it is for
    is_alias: bool = False  # the name was added to Home Assistant's aliases too
    gist: str = ""  # what of a wording carries over to other devices
    user_id: str | None = None

    @callback
    def async_entity_id(self, hass: HomeAssistant) -> str | None:
        """Return what a name is for, if that still exists."""
        return self.entity and er.async_resolve_entity_id(er.async_get(hass), self.entity)


@callback
def async_set_alias(hass: HomeAssistant, name: Teaching, *, present: bool) -> None:
    """Add a name to its entity's or its room's aliases, or take it away."""
    registry = er.async_get(hass)
    if name.is_alias and (entry := registry.async_get(name.entity or "")):
        others = [alias for alias in entry.aliases if alias != name.said]
        aliases = [*others, name.said] if present else others
        registry.async_update_entity(entry.entity_id, aliases=aliases)
    if name.is_alias and (area := ar.async_get(hass).async_get_area(name.area_id or "")):
        called = area.aliases | {name.said} if present else area.aliases - {name.said}
        ar.async_get(hass).async_update(area.id, aliases=called)
