"""Gather the context that a request asks for: in parallel, each source with a deadline."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
import logging
from typing import Any

from ..request import ContextType, Request
from ..turn import Gathered, Turn
from . import devices, environment, history, location, presence, recent_memory, schedule

_LOGGER = logging.getLogger(__name__)

DEADLINE_S = 4

_SOURCES: dict[ContextType, Callable[[Request, Turn], Awaitable[Any]]] = {
    ContextType.LOCATION: location.async_gather,
    ContextType.RECENT_MEMORY: recent_memory.async_gather,
    ContextType.ENVIRONMENT: environment.async_gather,
    ContextType.PRESENCE: presence.async_gather,
    ContextType.SCHEDULE: schedule.async_gather,
    ContextType.DEVICES: devices.async_gather,
    ContextType.HISTORY: history.async_gather,
}


async def async_gather(types: Iterable[ContextType], request: Request, turn: Turn) -> Gathered:
    """Return what the sources found. One that is switched off, late or broken is left out."""
    options = turn.deps.home.entry.options
    gathered: dict[ContextType, Any] = {}

    async def gather(kind: ContextType) -> None:
        try:
            async with asyncio.timeout(DEADLINE_S):
                gathered[kind] = await _SOURCES[kind](request, turn)
        except Exception as error:  # noqa: BLE001 - a calendar's integration can raise anything
            _LOGGER.warning("Left the %s context out: %r", kind, error)

    await asyncio.gather(*(gather(kind) for kind in types if kind.is_on(options)))
    return gathered
