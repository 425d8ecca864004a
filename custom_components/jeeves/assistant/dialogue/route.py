"""What a turn comes to."""

from dataclasses import dataclass

from ..intents import Intent
from ..request import Request


@dataclass(frozen=True, slots=True)
class Route:
    """The requests of a turn."""

    requests: list[Request]
    takes_back: bool = False  # "no, I meant" undoes the last action first
    follows_on: bool = False  # it leans on the last request, and stays with its role

    @classmethod
    def to(cls, intent: Intent) -> Route:
        """Return the route of a turn that needs nothing but its intent."""
        return cls([Request(intent)])
