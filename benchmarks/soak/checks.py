"""Keep the record of a run, and judge it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from custom_components.jeeves.behavior.archive import FILE_NAME

from .messages import Action, Audit, Seen, Step
from .schedule import CALM_FROM_DAY
from .servers import Servers

MOST_MB, MOST_MB_A_WEEK = 45, 2
# The household's days differ, and the memory's small file grows until its first moments expire.
MOST_GROWTH, MOST_GROWTH_BYTES = 0.05, 10_000
WEEK = 7
_JOBS = (Action.REMIND, Action.SET_ALARM)
_SPOKEN = (Action.SAY, Action.SAY_IN_FRENCH, Action.REMEMBER, Action.FORGET, *_JOBS)


@dataclass(frozen=True, slots=True)
class Night:
    """The sizes of things at the end of a day."""

    resident_mb: float
    stored_bytes: dict[str, int]


@dataclass(slots=True)
class Ledger:
    """All that a run is judged on."""

    done: Counter[Action] = field(default_factory=Counter)
    seen: dict[Seen, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    nights: list[Night] = field(default_factory=list)
    censuses: list[list[dict[str, int]]] = field(default_factory=list)  # of each process
    places: dict[str, str] = field(default_factory=dict)  # where each thing was said to be
    target_lux: dict[str, float] = field(default_factory=dict)
    wrong_rules: list[str] = field(default_factory=list)
    wrong_settings: list[str] = field(default_factory=list)
    wrong_memories: list[str] = field(default_factory=list)
    lasting_outages: list[str] = field(default_factory=list)
    ended_in_database: set[str] = field(default_factory=set)
    going_on: set[str] = field(default_factory=set)  # a short break reopens a closed episode
    doubled_in_database: set[tuple[str, float]] = field(default_factory=set)
    closed_on_mqtt: Counter[str] | None = None

    def note(self, step: Step) -> None:
        """Record something that was done, or that Jeeves said it had done."""
        self.done[step.action] += 1
        if step.action is Action.REMEMBER:
            self.places[step.subject] = step.value
        elif step.action is Action.FORGET:
            self.places.pop(step.subject, None)
        elif step.action is Action.CHANGE_SETTING:
            self.target_lux[step.subject] = step.value

    def close_day(self, audit: Audit, outside: Servers, config_dir: Path) -> None:
        """Check Jeeves and its servers against the record, and weigh what is stored."""
        files = [*config_dir.glob(".storage/jeeves.*"), *config_dir.glob(FILE_NAME)]
        sizes = {file.name: file.stat().st_size for file in files}
        self.lasting_outages += audit.outages
        # A rule that is set twice keeps its id, and is deleted once.
        rule_ids = self.seen[Seen.RULE_SET].keys() - self.seen[Seen.RULE_DELETED].keys()
        self.wrong_rules += rule_ids ^ audit.rule_ids
        self.wrong_settings += map(str, self.target_lux.items() ^ audit.target_lux.items())
        for thing, facts in audit.recalled.items():
            self._check_memory("Jeeves", thing, facts)
        if in_redis := outside.in_redis():
            memories, sizes["Redis"] = in_redis
            for thing in audit.recalled:
                self._check_memory("Redis", thing, [text for text in memories if thing in text])
        episodes = outside.episodes(config_dir)
        sizes["episode documents"] = sum(episode.size for episode in episodes)
        self.ended_in_database |= {f"urn:uuid:{e.uid}" for e in episodes if e.end is not None}
        self.going_on = {f"urn:uuid:{e.uid}" for e in episodes if e.end is None}
        stays = Counter((episode.room, episode.start) for episode in episodes)
        self.doubled_in_database |= {stay for stay, copies in stays.items() if copies > 1}
        self.nights.append(Night(audit.resident_mb, sizes))

    def _check_memory(self, where: str, thing: str, facts: list[str]) -> None:
        expected = [self.places[thing]] if thing in self.places else []
        if [fact.split()[-1] for fact in facts] != expected:
            day = len(self.nights) + 1
            self.wrong_memories.append(f"day {day}, {where}: {thing} {expected}, but {facts}")


@dataclass(frozen=True, slots=True)
class Finding:
    """One line of the table. `met` is None where the run was too short to tell."""

    name: str
    figure: str
    met: bool | None
    details: Sequence[str] = ()
    is_fault: bool = True  # if missed: something was lost or leaked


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
    yield Finding(f"Memory, under {MOST_MB} MB", figure, max(above) < MOST_MB, is_fault=False)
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
    answered = sum(run.done[action] for action in _SPOKEN)
    yield Finding("Turns answered", f"{answered} of {asked}", answered == asked, list(refused))
    wrong = run.wrong_memories
    told = f"{run.done[Action.REMEMBER]} told, {run.done[Action.FORGET]} forgotten"
    yield Finding("Memories, checked nightly", f"{told}, {len(wrong)} wrong", not wrong, wrong)
    fired, promised = run.seen[Seen.REMINDER_FIRED], sum(run.done[job] for job in _JOBS)
    figure = f"{promised} set, {len(fired)} fired, {fired.total() - len(fired)} repeated"
    yield Finding("Reminders and alarms", figure, promised == len(fired) == fired.total())


def _rules_and_settings(run: Ledger) -> Iterator[Finding]:
    made, ran, wrong = (
        len(run.seen[Seen.RULE_SET]),
        run.seen[Seen.RULE_RAN].total(),
        run.wrong_rules,
    )
    figure = f"{made} set, {ran} runs, {len(wrong)} wrong"
    yield Finding("Rules, checked nightly", figure, not wrong, wrong)
    wrong = run.wrong_settings
    figure = f"{run.done[Action.CHANGE_SETTING]} changed, {len(wrong)} wrong"
    yield Finding("Settings, checked nightly", figure, not wrong, wrong)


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
    parts = (_storage, _leaks, _errors, _speech, _rules_and_settings, _episodes)
    return [*_memory(run, baseline), *(finding for part in parts for finding in part(run))]
