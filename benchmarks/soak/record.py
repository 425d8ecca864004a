"""The record of a run, which is kept outside the process that is measured, and its checks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean
import sys
from typing import Any, NamedTuple

from benchmarks.harness import DATABASE

from .home import places_of
from .schedule import CALM_FROM_DAY, THINGS
from .servers import Servers

MOST_MB, MOST_MB_A_WEEK = 45, 2
MOST_BLOCKS_A_WEEK = 20_000  # of Python's allocator, or about 2 MB
# The household's days differ, and the memory's small file grows until its first moments expire.
MOST_GROWTH, MOST_GROWTH_BYTES = 0.05, 10_000
WEEK = 7


class Check(NamedTuple):
    """One line of the result. `met` is None where the run was too short to tell."""

    name: str
    figure: str
    met: bool | None
    faults: Sequence[str] = ()
    only_reported: bool = False  # a miss is no loss or leak


class Record:
    """The home calls these methods through a pipe, so that the record outlives a power cut."""

    def __init__(self, servers: Servers, config_dir: Path) -> None:
        """Begin at the first midnight."""
        self.servers, self.config_dir = servers, config_dir
        self.starts = [0.0]  # of the process that is yet to run, if there is one
        self.seen = defaultdict[str, Counter[Any]](Counter)
        self.nightly_mb: list[float] = []
        self.nightly_blocks: list[int] = []
        self.nightly_bytes: list[dict[str, int]] = []
        self.censuses: list[list[dict[str, int]]] = [[]]  # of each process
        self.stored_episodes: set[str] = set()
        self._open_episodes: set[str] = set()  # a short break reopens a closed episode
        self._expected = defaultdict[str, dict[str, object]](dict)

    def count(self, kind: str, subject: str = "") -> None:
        """Note one more of something."""
        self.seen[kind][subject] += 1
        if kind == "errors":
            print(subject, file=sys.stderr)

    def expect(self, kind: str, key: str, value: object) -> None:
        """Note what Jeeves should hold from now on. None is nothing."""
        self.count(kind, "removed" if value is None else "set")
        self._expected[kind][key] = value

    def compare(self, kind: str, found: Mapping[str, object], where: str = "Jeeves") -> None:
        """Note each difference from what is expected."""
        expected, day = self._expected[kind], len(self.nightly_mb) + 1
        for key in {*expected, *found}:
            if expected.get(key) != found.get(key):
                fault = f"day {day}, {where}: {key} is {found.get(key)}, not {expected.get(key)}"
                self.count(f"wrong {kind}", fault)

    def upset(self, how: str, server: str) -> None:
        """Have a server killed, hung or mended, if the run has servers."""
        if self.servers.running:
            self.servers.upset(how, server)
            self.count("upsets", f"servers {how}")

    def restart(self, time: float, kind: str) -> None:
        """Note that the process is ending, and when the next is to start."""
        self.count("upsets", kind)
        self.starts.append(time)
        self.censuses.append([])

    def census(self, counts: dict[str, int]) -> None:
        """Note what is there while Jeeves is unloaded."""
        self.count("upsets", "reloads")
        self.censuses[-1].append(counts)

    def inspect_storage(self) -> None:
        """Look into the files and the servers, and note their sizes."""
        files = [*self.config_dir.glob(".storage/jeeves.*"), *self.config_dir.glob(DATABASE)]
        sizes = {file.name: file.stat().st_size for file in files}
        if self.servers.running:
            memories, sizes["Redis"] = self.servers.in_redis()
            places = {thing: places_of(thing, memories) for thing in THINGS}
            self.compare("memories", places, "Redis")
        episodes = self.servers.episodes(self.config_dir)
        sizes["episode documents"] = sum(episode.size for episode in episodes)
        self.nightly_bytes.append(sizes)
        self.stored_episodes |= {e.id for e in episodes if e.end is not None}
        self._open_episodes = {e.id for e in episodes if e.end is None}
        stays = Counter((episode.room, episode.start) for episode in episodes)
        self.seen["doubled episodes"] |= stays - Counter(stays.keys())

    def end_day(self, resident_mb: float, blocks: int) -> None:
        """Note the size of the process, and how many blocks Python has in use."""
        self.nightly_blocks.append(blocks)
        self.nightly_mb.append(resident_mb)
        print(f"Day {len(self.nightly_mb)}: {resident_mb:.1f} MB", file=sys.stderr)

    def checks(self, baseline: Record) -> list[Check]:
        """Judge the run, beside that of the home without Jeeves."""
        memory = [*self._memory(baseline), self._blocks()]
        return [*memory, *self._storage(), self._leaks(), *self._losses()]

    def _memory(self, baseline: Record) -> Iterator[Check]:
        above = [a - b for a, b in zip(self.nightly_mb, baseline.nightly_mb, strict=True)]
        most, own = max(above), max(baseline.nightly_mb)
        figure = f"at most {most:.1f} MB above Home Assistant's {own:.0f}"
        yield Check(f"Memory, under {MOST_MB} MB", figure, most < MOST_MB, only_reported=True)
        if weeks := _last_calm_weeks(above):
            before, after = map(fmean, weeks)
            figure = f"{before:.1f} MB, then {after:.1f} MB"
            is_level = after - before < MOST_MB_A_WEEK
            yield Check("Memory levels off", figure, is_level, only_reported=True)
        else:
            yield Check("Memory levels off", "", None)

    def _blocks(self) -> Check:
        """Look for a leak in what is in use, as the resident size also counts freed memory."""
        name = "Blocks in use level off"
        if not (weeks := _last_calm_weeks(self.nightly_blocks)):
            return Check(name, "", None)
        before, after = map(fmean, weeks)
        return Check(name, f"{before:,.0f}, then {after:,.0f}", after - before < MOST_BLOCKS_A_WEEK)

    def _storage(self) -> Iterator[Check]:
        for name, last in sorted(self.nightly_bytes[-1].items()):
            if weeks := _last_calm_weeks([sizes.get(name, 0) for sizes in self.nightly_bytes]):
                before, after = map(fmean, weeks)
                # One busy weekend lifts only the peak, and a step up to a plateau only the mean.
                grew = _grew(before, after) and _grew(*map(max, weeks))
                figure = f"{before / 1000:,.0f} kB, then {after / 1000:,.0f} kB"
                yield Check(f"Size of {name}", figure, not grew)
            else:
                yield Check(f"Size of {name}", f"{last / 1000:,.0f} kB", None)

    def _leaks(self) -> Check:
        grown = [
            f"{name}: {[census[name] for census in process]}"
            for process in filter(None, self.censuses)
            for name, last in process[-1].items()
            if last > (0 if name == "parts of Jeeves" else process[0][name])
        ]
        longest = max(self.censuses, key=len)
        figure = ", ".join(f"{name} {longest[-1][name] - n:+}" for name, n in longest[0].items())
        met = not grown if len(longest) > 1 else None
        return Check(f"Left after {len(longest)} unloads", figure, met, grown)

    def _losses(self) -> Iterator[Check]:
        seen = self.seen
        errors, cores = seen["errors"].total(), seen["broker errors"].total()
        figure = f"{errors}, and {cores} from core's MQTT client about its broker"
        yield Check("Errors logged", figure, not errors)
        outages = list(seen["outages"].elements())
        yield Check("Outages that outlast the fault", str(len(outages)), not outages, outages)
        asked, answered = seen["turns"].total(), seen["answers"].total()
        refusals = list(seen["refusals"])
        yield Check("Turns answered", f"{answered} of {asked}", answered == asked, refusals)
        promised, fired = seen["reminders"].total(), seen["jeeves_job_due"]
        figure = f"{promised} set, {len(fired)} fired, {fired.total() - len(fired)} repeated"
        yield Check("Reminders and alarms", figure, promised == len(fired) == fired.total())
        for kind in ("memories", "settings", "rules"):
            wrong = list(seen[f"wrong {kind}"])
            figure = f"{seen[kind]['set']} set, {seen[kind]['removed']} removed, {len(wrong)} wrong"
            if kind == "rules":
                figure += f", {seen['jeeves_rule_ran'].total()} runs"
            yield Check(f"{kind.title()}, checked nightly", figure, not wrong, wrong)
        closed, doubled = seen["jeeves_episode_closed"], len(seen["doubled episodes"])
        lost = len(closed.keys() - self.stored_episodes - self._open_episodes)
        figure = f"{len(closed)} closed, {lost} lost, {doubled} doubled"
        yield Check("Episodes in the database", figure, bool(closed) and not lost and not doubled)
        if self.servers.running:
            heard = self.servers.closed_on_mqtt
            lost, doubled = (closed - heard).total(), (heard - closed).total()
            figure = f"{closed.total()} closings, {lost} lost, {doubled} doubled"
            yield Check("Episodes on MQTT", figure, not lost and not doubled)


def _last_calm_weeks(nightly: Sequence[float]) -> tuple[Sequence[float], ...]:
    """Return the last two weeks that had no reload or restart, if there are two."""
    calm = nightly[CALM_FROM_DAY:-1]
    return (calm[-2 * WEEK : -WEEK], calm[-WEEK:]) if len(calm) >= 2 * WEEK else ()


def _grew(before: float, after: float) -> bool:
    return after - before > max(MOST_GROWTH * before, MOST_GROWTH_BYTES)
