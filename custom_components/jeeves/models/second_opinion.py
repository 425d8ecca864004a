"""Ask a model, in the background, whether a silent room is still in use."""

import asyncio
from contextlib import suppress
from dataclasses import asdict
import json
import time

from homeassistant.core import callback
import voluptuous as vol

from ..const import MINUTE
from ..home.home import Home
from ..home.state import RoomState
from ..occupancy.stabilization import Prediction
from ..occupancy.stay import Method
from .model import ChatMessage, ModelError
from .slots import Slot

BETWEEN_CALLS_S = MINUTE
EACH_ROOM_AT_MOST_EVERY_S = 10 * MINUTE
SHORTEST_HOLD_LEFT_S = MINUTE
_CONFIDENCE = {"low": 0.25, "medium": 0.65, "high": 0.92}
_VERDICT = vol.Schema(
    {vol.Required("occupied"): bool, vol.Required("confidence"): vol.In(list(_CONFIDENCE))}
)


class SecondOpinion:
    """Looks at one held room a minute. The rules' hold runs meanwhile, and stands if this fails."""

    def __init__(self, home: Home, slot: Slot) -> None:
        """Start following the rooms."""
        self._home = home
        self._slot = slot
        self._held: dict[str, None] = {}
        self._asked_at: dict[str, float] = {}
        self._work = asyncio.Event()
        home.entry.async_on_unload(home.async_follow(self._changed))
        home.entry.async_create_background_task(
            home.hass, self._async_ask_forever(), "second opinions"
        )

    @callback
    def _changed(self, _: RoomState | None, room: RoomState | None) -> None:
        if room and self._is_worth_asking(room):
            self._held[room.id] = None
            self._work.set()
        elif room:
            self._held.pop(room.id, None)

    def _is_worth_asking(self, room: RoomState) -> bool:
        occupancy, now = room.occupancy, time.time()
        rested = now - self._asked_at.get(room.id, 0) >= EACH_ROOM_AT_MOST_EVERY_S
        # An opinion counts once, and can't outweigh the media or the phone that extends a stay.
        movable = occupancy.awake and occupancy.method not in (Method.MODEL, Method.EXTENDED)
        return rested and movable and (occupancy.until or 0) - now >= SHORTEST_HOLD_LEFT_S

    async def _async_ask_forever(self) -> None:
        while await self._work.wait():
            await asyncio.sleep(BETWEEN_CALLS_S)
            room_id = next(iter(self._held), "")
            self._held.pop(room_id, None)
            if not self._held:
                self._work.clear()
            if (room := self._home.states.get(room_id)) and self._is_worth_asking(room):
                with suppress(ModelError):
                    await self._async_ask(room)

    async def _async_ask(self, room: RoomState) -> None:
        recent, self._asked_at[room.id] = self._home.recent_motion(room.id), time.time()
        facts = {
            "room_type": room.type,
            **asdict(recent.abstraction),
            "other_rooms": recent.silence,
            "unsteady": recent.unsteady,
        }
        messages = [
            ChatMessage("system", self._home.phrasebook.get("prompts.occupancy")),
            ChatMessage("user", json.dumps(facts)),
        ]
        verdict = await self._slot.async_data("occupancy", messages, _VERDICT)
        opinion = Prediction(time.time(), verdict["occupied"], _CONFIDENCE[verdict["confidence"]])
        # It is an opinion of one silence, which may have ended meanwhile.
        current = self._home.states.get(room.id)
        if current and current.occupancy.last_seen == room.occupancy.last_seen:
            self._home.async_advise(room.id, opinion)
