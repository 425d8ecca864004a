"""Say something where people are, and never lose it."""

import asyncio
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from homeassistant.core import Context

from ..home.home import Home
from . import phones, places
from .satellites import Satellite, Satellites

ANSWER_WITHIN_S = 15


@dataclass(frozen=True, slots=True)
class Message:
    """Words, and whom they are for."""

    words: str
    person: str | None = None
    asked_for: Collection[str] = ()  # the rooms in which it may even wake somebody
    not_on: str | None = None  # the device that it was spoken to
    context: Context | None = None
    patient: bool = False  # its sender waits for as long as a conversation takes


@dataclass(slots=True)
class Delivery:
    """Where a message went. A satellite that is in no area stands for its own room."""

    satellites: list[str] = field(default_factory=list)
    areas: list[str] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)  # rooms where it is queued
    asleep: list[str] = field(default_factory=list)
    unreachable: list[str] = field(default_factory=list)
    phones: list[str] = field(default_factory=list)
    notification: bool = False

    @classmethod
    def of_all(cls, deliveries: Iterable[Delivery]) -> Delivery:
        """Return where several messages went."""
        whole = cls()
        for delivery in deliveries:
            whole.notification |= delivery.notification
            for name in ("satellites", "areas", "waiting", "asleep", "unreachable", "phones"):
                getattr(whole, name).extend(getattr(delivery, name))
        return whole

    @property
    def is_spoken(self) -> bool:
        """Tell whether it was said anywhere, or is about to be."""
        return bool(self.satellites or self.waiting)


# Rooms to speak in, and whether speaking there means that the message has arrived.
type _Attempt = tuple[Collection[str], bool]


class Announcer:
    """Tries some rooms after others, and then phones and a notification."""

    def __init__(self, home: Home) -> None:
        """Speak in this home."""
        self.satellites = Satellites(home.hass, home.entry)
        self._home = home
        self._hass = home.hass

    async def async_where_people_are(
        self, message: Message, *, there_first: bool = False
    ) -> Delivery:
        """Speak in the person's room, or else in those that are in use."""
        return await self._async_deliver(message, self._in_use(message, there_first=there_first))

    async def async_speak_to_whoever_is_about(self, message: Message) -> bool:
        """Speak where people are, write nothing, and tell whether anybody will have heard."""
        return await self._async_try(message, self._in_use(message, there_first=False), Delivery())

    async def async_to_person(self, message: Message) -> Delivery:
        """Speak where somebody is, or else in their own room, or else wherever they could be."""
        return await self._async_deliver(message, self._looking_for(message.person))

    async def async_to_rooms(self, message: Message, area_ids: Collection[str]) -> Delivery:
        """Speak in some rooms."""
        return await self._async_deliver(message, [(area_ids, True)])

    async def async_to_everybody(self, message: Message) -> Delivery:
        """Speak in every room where nobody is asleep, whether or not anybody is seen there."""
        return await self.async_to_rooms(message, self._everywhere())

    async def async_write(
        self, message: Message, delivery: Delivery, urgency: Mapping[str, Any] | None = None
    ) -> None:
        """Leave a notification, and send the message to phones."""
        phones.async_show(self._hass, message.words)
        delivery.notification = True
        delivery.phones = await phones.async_send(
            self._hass, message.words, message.person, message.context, urgency
        )

    def _in_use(self, message: Message, *, there_first: bool) -> Iterator[_Attempt]:
        home = self._home
        if there_first:
            yield message.asked_for, True
        if places.is_away(home, message.person):
            return
        if seen_in := places.seen_in(home, message.person):
            yield [seen_in], True
        yield places.occupied(home), True
        unwatched = [*message.asked_for, places.own_room(home, message.person)]
        yield [area for area in unwatched if area and area not in home.states], False

    def _looking_for(self, person: str | None) -> Iterator[_Attempt]:
        home = self._home
        if places.is_away(home, person):
            return
        if seen_in := places.seen_in(home, person):
            yield [seen_in], True
            if places.must_be_quiet(home, seen_in):
                return
        if not (own := places.own_room(home, person)):
            yield self._everywhere(), True
        elif places.is_seen_empty(home, own):
            yield [own, *places.occupied(home)], True
        else:
            yield [own], True
            if not places.must_be_quiet(home, own):
                yield places.occupied(home), True

    def _everywhere(self) -> list[str]:
        return [_room(one) for one in self.satellites.all() if not one.is_telephone]

    async def _async_deliver(self, message: Message, attempts: Iterable[_Attempt]) -> Delivery:
        delivery = Delivery()
        if not await self._async_try(message, attempts, delivery):
            await self.async_write(message, delivery)
        return delivery

    async def _async_try(
        self, message: Message, attempts: Iterable[_Attempt], delivery: Delivery
    ) -> bool:
        untried = self._by_room(message)
        for rooms, arrives in attempts:
            chosen = {room: untried.pop(room) for room in rooms if room in untried}
            for room in list(chosen):
                if room not in message.asked_for and places.must_be_quiet(self._home, room):
                    delivery.asleep.append(room)
                    del chosen[room]
            await self._async_speak(message, chosen, delivery)
            if delivery.is_spoken and arrives:
                return True
        return False

    def _by_room(self, message: Message) -> dict[str, list[Satellite]]:
        rooms: dict[str, list[Satellite]] = {}
        for satellite in sorted(self.satellites.all(), key=lambda one: one.is_telephone):
            if satellite.announces and not (
                message.not_on and satellite.device_id == message.not_on
            ):
                rooms.setdefault(_room(satellite), []).append(satellite)
        return rooms

    async def _async_speak(
        self, message: Message, rooms: Mapping[str, list[Satellite]], delivery: Delivery
    ) -> None:
        """Speak in all the rooms at once. The sender may be whom a satellite is waiting for."""
        in_use = [room for room in rooms if self.satellites.is_in_use(rooms[room][0].entity_id)]
        tasks = {
            room: self._home.entry.async_create_background_task(
                self._hass, self._async_speak_in(satellites, message), f"announce in {room}"
            )
            for room, satellites in rooms.items()
        }
        awaited = [tasks[room] for room in rooms if message.patient or room not in in_use]
        if awaited:
            await asyncio.wait(awaited, timeout=None if message.patient else ANSWER_WITHIN_S)
        for room, task in tasks.items():
            if not task.done():
                delivery.waiting.append(room)
                task.add_done_callback(lambda late: self._follow_up(late, message))
            elif satellite := task.result():
                delivery.areas.append(room)
                delivery.satellites.append(satellite)
            else:
                delivery.unreachable.append(room)

    async def _async_speak_in(self, satellites: list[Satellite], message: Message) -> str | None:
        """Speak through the first of a room's satellites that works."""
        for satellite in satellites:
            if await self.satellites.async_say(satellite.entity_id, message.words, message.context):
                return satellite.entity_id
        return None

    def _follow_up(self, task: asyncio.Task[str | None], message: Message) -> None:
        """Write a message that was promised, if it was never said after all."""
        if task.cancelled():
            phones.async_show(self._hass, message.words)
        elif not task.result():
            self._home.entry.async_create_task(self._hass, self.async_write(message, Delivery()))


def _room(satellite: Satellite) -> str:
    return satellite.area_id or satellite.entity_id
