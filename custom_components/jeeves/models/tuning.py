"""The settings of a request, and what to try when a server refuses one.

No set suits every service, and none says beforehand which it takes.
"""

from dataclasses import dataclass, replace
import re
from typing import Any, Self

MAX_TOKENS = 600
_ABOUT_THINKING = re.compile(r"reasoning|think", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Tuning:
    """Of each tuple, the first is sent and the rest are left to try."""

    # OpenAI's reasoning models know only the second name, and Ollama only the first.
    cap_names: tuple[str, ...] = ("max_tokens", "max_completion_tokens")
    # Thinking spends the cap and the deadline. A model that must think can do so briefly.
    efforts: tuple[str, ...] = ("none", "low")
    takes_temperature: bool = True

    def settings(self, temperature: float) -> dict[str, Any]:
        """Return the fields to add to a request."""
        settings: dict[str, Any] = {}
        if self.cap_names:
            settings[self.cap_names[0]] = MAX_TOKENS
        if self.efforts:
            settings["reasoning_effort"] = self.efforts[0]
        if self.takes_temperature:
            settings["temperature"] = temperature
        return settings

    def after(self, refusal: str) -> Self | None:
        """Return what to try after a refusal in these words, or None if there is nothing."""
        if self.cap_names and self.cap_names[0] in refusal:
            return replace(self, cap_names=self.cap_names[1:])
        if self.takes_temperature and "temperature" in refusal:
            return replace(self, takes_temperature=False)
        if not self.efforts:
            return None
        # A server may also refuse a field that it doesn't know without naming it.
        return replace(self, efforts=self.efforts[1:] if _ABOUT_THINKING.search(refusal) else ())
