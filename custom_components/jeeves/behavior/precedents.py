"""How a room was lit, and what was played, on earlier occasions."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from statistics import median
from typing import Any

from ..collector.readings import LightSetting
from .documents import Document

SAME_TIME_H = 2
OCCASIONS_NEEDED = 3


def at_this_hour(documents: Sequence[Document], now: datetime) -> list[Document]:
    """Return the episodes that were going on at about this time of day."""

    def overlaps(episode: Document) -> bool:
        start = datetime.fromisoformat(episode["jeeves:startedAt"]).astimezone(now.tzinfo)
        hours = (
            datetime.fromisoformat(episode.get("jeeves:endedAt", now.isoformat())) - start
        ).total_seconds() / 3600
        return (now.hour - start.hour + SAME_TIME_H) % 24 <= hours + 2 * SAME_TIME_H

    return [episode for episode in documents if overlaps(episode)]


def lighting(documents: Sequence[Document], occasions: int) -> dict[str, LightSetting]:
    """Return each lamp's typical setting: what people chose, or else what Jeeves did."""
    settings: dict[str, list[dict[str, Any]]] = {}
    for episode in documents:
        chosen: dict[str, dict[str, Any]] = {}
        for change in episode.get("jeeves:lightingChanges", ()):
            # The first automatic setting is the room's own; later ones include the warning dip.
            if change["jeeves:on"] and (
                change["jeeves:source"] == "manual" or change["jeeves:entity"] not in chosen
            ):
                chosen[change["jeeves:entity"]] = change
        for lamp, change in chosen.items():
            settings.setdefault(lamp, []).append(change)
    return {
        lamp: _typical(changes) for lamp, changes in settings.items() if len(changes) >= occasions
    }


def _typical(changes: list[dict[str, Any]]) -> LightSetting:
    changes = [change for change in changes if change["jeeves:source"] == "manual"] or changes
    level, kelvin = (
        [c[name] for c in changes if name in c] for name in ("jeeves:brightness", "jeeves:kelvin")
    )
    return LightSetting(
        on=True,
        brightness_pct=round(median(level)) if level else None,
        kelvin=round(median(kelvin)) if kelvin else None,
    )


def music(documents: Sequence[Document], occasions: int) -> dict[str, Any] | None:
    """Return the latest playing of what was listened to in the most episodes."""
    latest: dict[str, dict[str, Any]] = {}
    counts: Counter[str] = Counter()
    for episode in documents:
        spells = {
            name: spell
            for spell in episode.get("jeeves:media", ())
            if spell["jeeves:mediaKind"] == "audio"
            and (name := spell.get("jeeves:artist") or spell.get("jeeves:title"))
        }
        latest |= spells
        counts.update(spells.keys())
    return next(
        (
            latest[name] | {"name": name}
            for name, count in counts.most_common(1)
            if count >= occasions
        ),
        None,
    )
