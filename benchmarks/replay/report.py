"""Put a playback's results together, as data and as text."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from custom_components.jeeves.const import MINUTE
from custom_components.jeeves.occupancy.learning import usual_holds_s

from .playback import Playback
from .recording import Recording
from .score import score

type Report = dict[str, Any]


def make_report(recording: Recording) -> Report:
    """Play a recording, and score it if it has truth."""
    playback = Playback(recording)
    start, end = (
        datetime.fromtimestamp(time, recording.time_zone).isoformat(" ", "seconds")
        for time in (recording.start, recording.end)
    )
    about = {
        "name": recording.name,
        "start": start,
        "end": end,
        "time_zone": str(recording.time_zone),
        "sensors": {
            s.id: {"room": s.room, "kind": s.role.value, "changes": len(s.changes)}
            for s in recording.sensors
        },
        "people": list(recording.people),
        "left_out": recording.left_out,
    }
    return about | (score(recording, playback) if recording.truth else _estimate(playback))


def _estimate(playback: Playback) -> Report:
    rooms = {}
    for name, room in sorted(playback.rooms.items()):
        learned = playback.replay.trackers[name].record.learned
        holds_s = usual_holds_s(learned, room.type, playback.replay.movement)
        rooms[name] = {
            "type": room.type.value,
            "silences": round(learned.samples),
            "report_card": learned.report_card.per_day(),
            "holds_min": {kind: round(hold_s / MINUTE, 1) for kind, hold_s in holds_s.items()},
        }
    return {"estimate": True, "rooms": rooms}


def as_text(report: Report) -> str:
    """Lay a report out for reading."""
    lines = [
        f"{report['name']}: {report['start']} to {report['end']}",
        f"Night is 23:00 to 06:00 in {report['time_zone']} (--time-zone).",
    ]
    if report["left_out"]:
        lines.append(f"Left out: {', '.join(report['left_out'])}")
    body = _estimated(report) if report["estimate"] else _scored(report)
    return "\n".join([*lines, "", *body])


def _table(*rows: tuple[object, ...]) -> Iterator[str]:
    cells = [[f"{c:.2f}" if isinstance(c, float) else str(c) for c in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for first, *rest in cells:
        yield "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:], strict=True)])
    yield ""


def _scored(report: Report) -> Iterator[str]:
    contenders = {
        "Jeeves": report["jeeves"],
        f"Timeout that wastes as much ({report['matched_timeout']['minutes']:.1f} min)": report[
            "matched_timeout"
        ],
        "Ten-minute timeout": report["ten_minute_timeout"],
    }
    yield from _table(
        (f"A day, over {report['scored_days']:.1f} days", "false-offs", "wasted min", "dark min"),
        *(
            (name, o["false_offs"], o["wasted_min"], o["dark_min"])
            for name, o in contenders.items()
        ),
    )
    if (ratio := report["false_off_ratio"]) is None:
        yield "No ratio: no timeout of up to 3 hours both wastes as much and has false-offs."
    else:
        yield f"False-offs against the timeout that wastes as much: {ratio:.2f}"
    yield ""
    yield from _table(
        ("Confidence as a hold starts", "holds", "mean", "somebody there"),
        *(
            (f"{b['from']:.1f} to {b['to']:.1f}", b["holds"], b["confidence"], b["present"])
            for b in report["calibration"]
        ),
    )


def _estimated(report: Report) -> Iterator[str]:
    rooms = report["rooms"].items()
    yield from _table(
        ("Sensor (correct with --room, --ignore)", "room", "kind", "changes"),
        *((name, *sensor.values()) for name, sensor in report["sensors"].items()),
    )
    yield "An estimate: an export does not say who was there, so Jeeves's own labels stand in."
    yield "Figures are daily means; in brackets, a ten-minute timeout's."
    yield ""
    cards = {name: room["report_card"] for name, room in rooms}
    yield from _table(
        ("Report card", "days", "stays cut short", "minutes on"),
        *(
            (
                name,
                card["days"],
                f"{card['cut_short']} ({card['timeout_cut_short']})",
                f"{card['minutes_on']} ({card['timeout_minutes_on']})",
            )
            for name, card in cards.items()
        ),
    )
    kinds = next(iter(rooms))[1]["holds_min"]
    yield from _table(
        ("Holds, minutes", "type", "silences learned", *kinds),
        *((name, r["type"], r["silences"], *r["holds_min"].values()) for name, r in rooms),
    )
