"""Start, drive and stop a real Home Assistant, for the demo and for tests."""

from .client import ApiError, Client, Reply
from .entries import add_entry
from .household import add_house, add_jeeves, device_of, jeeves_entity, speak, walk_to
from .instance import Instance, LaunchError

__all__ = [
    "ApiError",
    "Client",
    "Instance",
    "LaunchError",
    "Reply",
    "add_entry",
    "add_house",
    "add_jeeves",
    "device_of",
    "jeeves_entity",
    "speak",
    "walk_to",
]
