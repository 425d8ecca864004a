"""What the optional servers share: their libraries and their outages."""

import logging
import sys

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.requirements import (
    RequirementsNotFound,
    async_clear_install_history,
    async_process_requirements,
)
from packaging.requirements import Requirement

from .const import DOMAIN
from .faults import Fault, ServerError
from .wording import as_markdown_text

_LOGGER = logging.getLogger(__name__)

FIRST_RETRY_S, LONGEST_RETRY_S = 2, 120


async def async_require(hass: HomeAssistant, requirement: str) -> None:
    """Install a library when its feature is used, unless a version that will do is there."""
    try:
        await async_process_requirements(hass, DOMAIN, [requirement], is_built_in=False)
    except RequirementsNotFound:
        # Core would not try again until it restarts, and the network may be back before that.
        async_clear_install_history(hass)
        raise
    wanted = Requirement(requirement)
    loaded = getattr(sys.modules.get(wanted.name), "__version__", None)
    if loaded and not wanted.specifier.contains(loaded, prereleases=True):
        raise ServerError(Fault.OLD_LIBRARY, library=wanted.name)


class Outage:
    """One log line and a repair issue while a server is down, and a growing wait between tries."""

    def __init__(
        self, hass: HomeAssistant, server: str, longest_retry_s: float = LONGEST_RETRY_S
    ) -> None:
        """Start with the server up."""
        self.cause: str | None = None
        self.retry_s: float = 0
        self._hass = hass
        self._issue = f"{server}_down"
        self._server = server
        self._longest_retry_s = longest_retry_s

    @callback
    def async_failed(self, error: ServerError) -> str:
        """Note a failure, and return its words."""
        backed_off_s = min(self._longest_retry_s, self.retry_s * 2 or FIRST_RETRY_S)
        self.retry_s = max(backed_off_s, error.retry_after_s)
        cause = error.async_words(self._hass)
        if self.cause is None:
            _LOGGER.warning("Carrying on without %s: %s", self._server, cause)
        if cause != self.cause:
            ir.async_create_issue(
                self._hass,
                DOMAIN,
                self._issue,
                is_fixable=False,
                severity=ir.IssueSeverity.WARNING,
                translation_key=self._issue,
                translation_placeholders={"cause": as_markdown_text(cause)},
            )
        self.cause = cause
        return cause

    @callback
    def async_recovered(self) -> None:
        """Note a success."""
        if self.cause is not None:
            _LOGGER.info("%s is back", self._server)
            self.async_clear()

    @callback
    def async_clear(self) -> None:
        """Withdraw the issue."""
        self.cause, self.retry_s = None, 0
        ir.async_delete_issue(self._hass, DOMAIN, self._issue)
