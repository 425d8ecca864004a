"""Add or reconfigure a room."""

from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import ConfigSubentryFlow, SubentryFlowResult
from homeassistant.data_entry_flow import section
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar, entity_registry as er, selector
import voluptuous as vol

from ..const import DOMAIN
from ..home.configure import async_configure_rooms, subentry_of
from ..rooms.candidates import Candidate
from ..rooms.discovery import async_default_settings, lamps_among
from ..rooms.members import async_membership
from ..rooms.room import Members, Room
from ..rooms.schema import BASICS, FIELDS, GROUPS
from ..rooms.settings import CONF_AREA, CONF_TYPE, LightMode, RoomSettings
from ..wording import as_markdown_text


class RoomFlow(ConfigSubentryFlow):
    """A room is an area with settings."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Add an area as a room, on its defaults."""
        errors = {}
        if user_input is not None:
            area = ar.async_get(self.hass).async_get_area(user_input[CONF_AREA])
            if area and not subentry_of(self._get_entry(), area.id):
                settings = async_default_settings(self.hass, area)
                return self.async_create_entry(title=area.name, data=settings, unique_id=area.id)
            errors[CONF_AREA] = "already_a_room" if area else "unknown_area"
        schema = vol.Schema({vol.Required(CONF_AREA): selector.AreaSelector()})
        return self.async_show_form(step_id="user", data_schema=schema, errors=errors)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Change a room's settings."""
        subentry = self._get_reconfigure_subentry()
        shown: Mapping[str, Any] = subentry.data
        errors, problem = {}, ""
        if user_input is not None:
            shown = _flattened(user_input)
            try:
                async_configure_rooms(
                    self.hass, self._get_entry(), [subentry.data[CONF_AREA]], shown
                )
            except ServiceValidationError as refusal:
                errors["base"], problem = "refused", str(refusal)
            else:
                return self.async_abort(reason="reconfigure_successful")
        settings = RoomSettings.from_stored(subentry.data)
        room = Room(subentry.data[CONF_AREA], subentry.title, settings)
        members = async_membership(self.hass, room).members
        names = sorted(Candidate.look_up(self.hass, entity_id).name for entity_id in members)
        return self.async_show_form(
            step_id="reconfigure",
            data_schema=self._form(members, shown),
            description_placeholders={
                "room": subentry.title,
                "members": as_markdown_text(", ".join(names)) or "-",
                "problem": problem,
            },
            errors=errors,
        )

    def _form(self, members: Members, shown: Mapping[str, Any]) -> vol.Schema:
        """Return the form, whose pickers offer only what could be meant."""
        sensors = {entity_id for entity_id, member in members.items() if member.role.sees_people}
        offered = dict.fromkeys(GROUPS["lamps"], lamps_among(members))
        offered |= {"exclude": set(members), "extends_only": sensors}
        own = [
            e.entity_id for e in er.async_get(self.hass).entities.values() if e.platform == DOMAIN
        ]

        def picker(field: str) -> selector.Selector[Any]:
            if not isinstance(kind := FIELDS[field], selector.EntitySelector):
                return kind
            config = kind.config.copy()
            if choices := offered.get(field):
                config["include_entities"] = sorted({*choices, *(shown.get(field) or ())})
            else:
                config["exclude_entities"] = own
            return selector.EntitySelector(config)

        schema: dict[Any, Any] = {
            vol.Required(CONF_TYPE): BASICS[CONF_TYPE],
            vol.Required("light_mode", default=LightMode.AUTOMATIC.value): BASICS["light_mode"],
        }
        for name, group in GROUPS.items():
            fields = vol.Schema({vol.Optional(field): picker(field) for field in group})
            schema[vol.Optional(name)] = section(fields, {"collapsed": True})
        filled = self.add_suggested_values_to_schema(vol.Schema(schema), _in_sections(shown))
        # A script may give a setting outside its section, as the first release's form had them.
        return vol.Schema(filled.schema, extra=vol.ALLOW_EXTRA)


def _flattened(answers: Mapping[str, Any]) -> dict[str, Any]:
    """Return the answers by setting. One that is missing from its section was emptied."""
    settings = {field: value for field, value in answers.items() if field in FIELDS}
    for name in GROUPS.keys() & answers.keys():
        settings |= {field: answers[name].get(field) for field in GROUPS[name]}
    return settings


def _in_sections(settings: Mapping[str, Any]) -> dict[str, Any]:
    def given(fields: Mapping[str, Any]) -> dict[str, Any]:
        return {field: settings[field] for field in fields if settings.get(field) is not None}

    return given(BASICS) | {name: given(group) for name, group in GROUPS.items()}
