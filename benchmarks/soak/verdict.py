"""Judge a run against its targets."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from .happenings import What
from .ledger import Ledger
from .notes import Seen
from .trials import CALM_FROM_DAY

MOST_MB, MOST_MB_A_WEEK = 50, 2
# The household's days differ, and the memory's small file grows until its first moments expire.
MOST_GROWTH, MOST_GROWTH_BYTES = 0.05, 10_000
WEEK = 7


@dataclass(frozen=True, slots=True)
class Finding:
    """One line of the table. `met` is None where the run was too short to tell."""

    name: str
    figure: str
    met: bool | None
    details: Sequence[str] = ()


def _last_weeks(
    nightly: Sequence[float], measure: Callable[[Sequence[float]], float] = fmean
) -> tuple[float, float] | None:
    """Sum up each of the last two weeks that had no reload or restart, if there are two."""
    calm = nightly[CALM_FROM_DAY:-1]
    if len(calm) < 2 * WEEK:
        return None
    return measure(calm[-2 * WEEK : -WEEK]), measure(calm[-WEEK:])


def _grew(before: float, after: float) -> bool:
    return after - before > max(MOST_GROWTH * before, MOST_GROWTH_BYTES)


def _memory(run: Ledger, baseline: Ledger) -> Iterator[Finding]:
    nights = zip(run.nights, baseline.nights, strict=True)
    above = [night.resident_mb - plain.resident_mb for night, plain in nights]
    own = max(night.resident_mb for night in baseline.nights)
    figure = f"at most {max(above):.1f} MB above Home Assistant's {own:.0f}"
    yield Finding(f"Memory, under {MOST_MB} MB", figure, max(above) < MOST_MB)
    if weeks := _last_weeks(above):
        level = weeks[1] - weeks[0] < MOST_MB_A_WEEK
        yield Finding("Memory levels off", "{:.1f} MB, then {:.1f} MB".format(*weeks), level)
    else:
        yield Finding("Memory levels off", "", None)


def _storage(run: Ledger) -> Iterator[Finding]:
    for name, last in sorted(run.nights[-1].stored_bytes.items()):
        sizes = [night.stored_bytes.get(name, 0) for night in run.nights]
        if (means := _last_weeks(sizes)) and (peaks := _last_weeks(sizes, max)):
            # One busy weekend lifts only the peak, and a step up to a plateau only the mean.
            level = not (_grew(*means) and _grew(*peaks))
            figure = f"{means[0] / 1000:,.0f} kB, then {means[1] / 1000:,.0f} kB"
            yield Finding(f"Size of {name}", figure, level)
        else:
            yield Finding(f"Size of {name}", f"{last / 1000:,.0f} kB", None)


def _leaks(run: Ledger) -> Iterator[Finding]:
    longest = max(run.censuses, key=len)
    grown = [
        f"{name}: {[census[name] for census in process]}"
        for process in filter(None, run.censuses)
        for name, first in process[0].items()
        if process[-1][name] > first or (name == "parts of Jeeves" and process[-1][name])
    ]
    figure = ", ".join(f"{name} {longest[-1][name] - n:+}" for name, n in longest[0].items())
    name = f"Left after {len(longest)} unloads"
    yield Finding(name, figure, not grown if len(longest) > 1 else None, grown)


def _errors(run: Ledger) -> Iterator[Finding]:
    errors, cores = run.seen[Seen.ERROR], run.seen[Seen.BROKER_ERROR]
    figure = f"{errors.total()}, and {cores.total()} from core's MQTT client about its broker"
    yield Finding("Errors logged", figure, not errors)
    lasting = run.lasting_outages
    yield Finding("Outages that outlast the fault", str(len(lasting)), not lasting, lasting)


def _speech(run: Ledger) -> Iterator[Finding]:
    asked, refused = run.seen[Seen.TURN].total(), run.seen[Seen.REFUSAL]
    answered = sum(run.done[what] for what in (What.SAY, What.REMEMBER, What.FORGET, What.REMIND))
    yield Finding("Turns answered", f"{answered} of {asked}", answered == asked, list(refused))
    wrong = run.wrong_memories
    told = f"{run.done[What.REMEMBER]} told, {run.done[What.FORGET]} forgotten"
    yield Finding("Memories, checked nightly", f"{told}, {len(wrong)} wrong", not wrong, wrong)
    fired, promised = run.seen[Seen.REMINDER_FIRED], run.done[What.REMIND]
    figure = f"{promised} set, {len(fired)} fired, {fired.total() - len(fired)} repeated"
    yield Finding("Reminders", figure, promised == len(fired) == fired.total())


def _episodes(run: Ledger) -> Iterator[Finding]:
    closed, doubled = run.seen[Seen.EPISODE_CLOSED], len(run.doubled_in_database)
    lost = len(closed.keys() - run.ended_in_database - run.going_on)
    figure = f"{len(closed)} closed, {lost} lost, {doubled} doubled"
    yield Finding("Episodes in the database", figure, bool(closed) and not lost and not doubled)
    if (heard := run.closed_on_mqtt) is not None:
        lost, doubled = (closed - heard).total(), (heard - closed).total()
        figure = f"{closed.total()} closings, {lost} lost, {doubled} doubled"
        yield Finding("Episodes on MQTT", figure, not lost and not doubled)


def judge(run: Ledger, baseline: Ledger) -> list[Finding]:
    """Return the table's lines."""
    parts = (_storage, _leaks, _errors, _speech, _episodes)
    return [*_memory(run, baseline), *(finding for part in parts for finding in part(run))]
