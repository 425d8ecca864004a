"""What can be wrong with a server, in words for a householder.

A library's own message is never shown. It is jargon, is in English, and may quote a password.
"""

from collections.abc import Iterator
from enum import StrEnum, auto
import re
import socket
import ssl

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.translation import async_get_cached_translations
from homeassistant.requirements import RequirementsNotFound
from packaging.requirements import Requirement

from .const import DOMAIN, MINUTE

INSTALL_AGAIN_AFTER_S = 5 * MINUTE


class Fault(StrEnum):
    """Its words are under `exceptions.fault_<value>` in the translations."""

    ADDRESS = auto()
    BUSY = auto()
    CERTIFICATE = auto()
    DAMAGED = auto()
    EARLIER = auto()
    FORBIDDEN = auto()
    FULL = auto()
    HUNG_UP = auto()
    KEY = auto()
    LIBRARY = auto()
    LOCKED = auto()
    LOGIN = auto()
    MISSHAPEN = auto()
    NEWER_SCHEMA = auto()
    NO_BROKER = auto()
    NO_CREDIT = auto()
    NO_DATABASE = auto()
    NOT_FOUND = auto()
    OLD_LIBRARY = auto()
    RATE_LIMIT = auto()
    READ_ONLY = auto()
    REDIRECT = auto()
    REFUSED = auto()
    REJECTED = auto()
    SERVER_ERROR = auto()
    SILENT = auto()
    SLOW_MODEL = auto()
    TASK_ENTITY = auto()
    TLS = auto()
    TLS_FILE = auto()
    UNKNOWN = auto()
    UNKNOWN_HOST = auto()
    UNOPENABLE = auto()
    UNREACHABLE = auto()


_BY_TYPE = {
    Fault.UNKNOWN_HOST: socket.gaierror,
    Fault.CERTIFICATE: ssl.SSLCertVerificationError,
    Fault.TLS: ssl.SSLError,
    Fault.REFUSED: ConnectionRefusedError,
    Fault.SILENT: TimeoutError,
}
# libpq, SQLite and Redis say much only in text. That is searched with the error's class before it.
_BY_TEXT = {
    Fault.UNKNOWN_HOST: r"resolve host|translate host name|DNSError",
    Fault.REFUSED: r"connection refused|connect call failed|No such file or directory",
    Fault.UNREACHABLE: r"no route to host|is unreachable",
    Fault.LOGIN: r"authentication|no password supplied|WRONGPASS|pg_hba|role \S+ does not exist",
    Fault.CERTIFICATE: r"certificate",
    Fault.FORBIDDEN: r"InsufficientPrivilege|permission denied|NoPermission|DENIED",
    Fault.NO_DATABASE: r"database \S+ does not exist|DB index is out of range",
    Fault.ADDRESS: r"invalid connection option|invalid \w+ value",
    Fault.LOCKED: r"LockNotAvailable|is locked",
    Fault.FULL: r"DiskFull|disk is full|OutOfMemory|MISCONF",
    Fault.READ_ONLY: r"ReadOnly",
    Fault.DAMAGED: r"Corrupted|not a database|is malformed|JSONDecodeError",
    Fault.UNOPENABLE: r"unable to open database",
    Fault.BUSY: r"too many c|max number of clients|starting up|shutting down|BusyLoading",
    Fault.SILENT: r"timeout|timed out|QueryCanceled",
    Fault.HUNG_UP: r"closed|reset|disconnected|broken pipe|AdminShutdown|ClientPayloadError|EOF",
    Fault.TLS: r"\bSSL\b",
}


class ServerError(Exception):
    """A server can't be used."""

    def __init__(self, fault: Fault, *, retry_after_s: float = 0, **placeholders: str) -> None:
        """Name the fault, and how long there is no point in trying again."""
        super().__init__(fault)
        self.fault = fault
        self.retry_after_s = retry_after_s
        self._placeholders = placeholders

    @classmethod
    def of(cls, error: BaseException) -> ServerError:
        """Make sense of what a library raised."""
        if isinstance(error, ServerError):
            return error
        if isinstance(error, RequirementsNotFound):
            library = ", ".join(Requirement(line).name for line in error.requirements)
            return cls(Fault.LIBRARY, retry_after_s=INSTALL_AGAIN_AFTER_S, library=library)
        # SQLAlchemy's wrapper adds the statement, which would only mislead.
        error = getattr(error, "orig", None) or error
        for fault, kind in _BY_TYPE.items():
            if any(isinstance(cause, kind) for cause in _causes(error)):
                return cls(fault)
        text = f"{type(error).__name__} {error}"
        for fault, pattern in _BY_TEXT.items():
            if re.search(pattern, text, re.IGNORECASE):
                return cls(fault)
        return cls(Fault.UNKNOWN, kind=type(error).__name__)

    @callback
    def async_words(self, hass: HomeAssistant) -> str:
        """Say what is wrong, in whole sentences of the home's language."""
        key = f"component.{DOMAIN}.exceptions.fault_{self.fault}.message"
        for language in (hass.config.language, "en"):
            translations = async_get_cached_translations(hass, language, "exceptions", DOMAIN)
            if key in translations:
                return translations[key].format_map(self._placeholders)
        return self.fault


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
