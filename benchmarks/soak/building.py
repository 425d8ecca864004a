"""The home: ten wings of ten rooms, with 5,000 entities before Jeeves adds its own."""

from itertools import islice, product

from benchmarks.harness import Extra

ENTITIES = 5_000
WINGS = ("Amber", "Birch", "Cedar", "Damson", "Elder", "Fern", "Gorse", "Hazel", "Iris", "Juniper")
KINDS = (
    "hall", "bedroom", "bathroom", "kitchen", "lounge",
    "office", "library", "dining room", "workshop", "pantry",
)  # fmt: skip
ROOMS = tuple(f"{wing} {kind}" for wing, kind in product(WINGS, KINDS))
PEOPLE = ("Alex", "Sam", "Robin", "Kim")
_FAKES_PER_ROOM = 3
_MATERIALS = ("oak", "brass", "glass", "copper", "slate", "ivory", "walnut", "marble")
_GADGETS = (
    ("switch", "socket"), ("switch", "charger"), ("switch", "diffuser"),
    ("sensor", "meter"), ("sensor", "gauge"), ("sensor", "counter"),
)  # fmt: skip


def player(room: str) -> Extra:
    """Return a lounge's television, or another room's speaker."""
    kind = "tv" if room.endswith("lounge") else "speaker"
    return Extra("media_player", f"{room} {kind}", "off", room, {"device_class": kind})


def thermometer(room: str) -> Extra:
    """Return a room's thermometer."""
    attributes = {"device_class": "temperature", "unit_of_measurement": "°C"}
    return Extra("sensor", f"{room} temperature", "20", room, attributes)


def _extras() -> list[Extra]:
    known = [
        Extra("weather", "Forecast", "sunny"),
        *(Extra("person", name, "home") for name in PEOPLE),
        *map(player, ROOMS),
        *map(thermometer, ROOMS),
    ]
    gadgets = (
        Extra(domain, f"{room} {material} {gadget}", "off" if domain == "switch" else "0", room)
        for material, (domain, gadget), room in product(_MATERIALS, _GADGETS, ROOMS)
    )
    return [*known, *islice(gadgets, ENTITIES - _FAKES_PER_ROOM * len(ROOMS) - len(known))]


EXTRAS = _extras()
METERS = [extra.entity_id for extra in EXTRAS if extra.state == "0"]
