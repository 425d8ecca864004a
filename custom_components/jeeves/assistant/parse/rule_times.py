"""Take the times out of a rule's premise: its moments, its parts of the day and its days."""

from dataclasses import dataclass, replace
from datetime import datetime, time

from ...const import DAY
from ...language.when import HALF_DAY_H, WEEK, When
from ...rules.rule import DARK, DAYLIGHT, Moment, Period, Sun
from ..request import Draft
from .tags import IDLE, Label, Tag, Tags
from .times import Times

# "After ten" and "after midnight" go on until morning, and "after three" doesn't.
EVENING, MORNING = time(18), Moment("06:00:00")
SMALL_HOURS_END_H = 4
_USUAL_STARTS_H = (*range(6, 10), *range(12, 18), 22, 23)
_CLOCKS = (Label.CLOCK, Label.BARE_CLOCK, Label.UNTIL)
_DAYS = (Label.DAY, Label.PART, Label.REPEAT)
_AFTER, _BEFORE, _UNTIL = "after", "before", "until"
_BY_THE_SUN = {"night": DARK, "daytime": DAYLIGHT}


@dataclass(frozen=True, slots=True)
class _Point:
    """A time of day as it was said, and the end of a period that it is, if it is one."""

    side: str | None
    said: When
    sun: Sun | None = None
    offset_s: float = 0


def take_times(tags: Tags, times: Times, now: datetime) -> tuple[Draft, Tags] | None:
    """Return a premise's times and its other tags, or None if the times make no sense."""
    tags = _with_their_own_parts(tags, times, now)
    when = times.when(tags.of(*_DAYS), now)
    if days := tags.value(Label.DAYS):
        when = replace(when, weekdays=tuple(map(int, days)))
    if not (taken := _points(tags.without(*_DAYS, Label.DAYS, Label.DAYLIGHT), times, now)):
        return None
    points, rest, delay_s = taken
    if len(tags.of(Label.DAY, Label.REPEAT)) > 1 or any(abs(p.offset_s) >= DAY for p in points):
        return None
    periods = [DAYLIGHT if light == "yes" else DARK for light in tags.values(Label.DAYLIGHT)]
    hours = when.hours or (times.hours_of("night") if DARK in periods else None)
    moments = [_moment(point, hours, now) for point in points if not point.side]
    if ends := [point for point in points if point.side]:
        if not (period := _period(ends, hours, now)):
            return None
        periods = [period] if periods == [DARK] and len(ends) > 1 else [*periods, period]
    elif moments:
        periods = []
    either_half = not hours and any(point.said.either_half for point in points if not point.side)
    when = replace(when, delay_s=delay_s, either_half=either_half)
    return Draft(moments=tuple(moments), periods=tuple(periods), when=when), rest


def _with_their_own_parts(tags: Tags, times: Times, now: datetime) -> Tags:
    """Settle each end of "between eleven at night and six in the morning" by the words after it."""
    if len(tags.of(*_CLOCKS)) <= 1:
        return tags
    kept: list[Tag] = []
    for tag in tags:
        hours = times.when(Tags([tag._replace(label=Label.PART)]), now).hours
        if (
            tag.label in (Label.PART, Label.DAYLIGHT)
            and hours
            and kept
            and kept[-1].label in _CLOCKS
        ):
            kept[-1] = kept[-1]._replace(value=hours)
        else:
            kept.append(tag)
    return Tags(kept)


def period_of(when: When) -> Period | None:
    """Return the part of the day that was named."""
    if not when.hours:
        return None
    first, _, last = (Moment(time(hour % (2 * HALF_DAY_H)).isoformat()) for hour in when.hours)
    return _BY_THE_SUN.get(when.part or "", Period(first, last))


def halves_of(clock: time) -> tuple[time, time]:
    """Return an hour in the morning, and the same in the afternoon."""
    hour = clock.hour % HALF_DAY_H
    return clock.replace(hour=hour), clock.replace(hour=hour + HALF_DAY_H)


def moments_of(when: When, now: datetime) -> tuple[Moment, ...]:
    """Return the times of day in a time that comes round each day."""
    daily = When(clocks=when.clocks, either_half=when.either_half, hours=when.hours)
    each = replace(daily, weekdays=tuple(range(WEEK))).moments(now) if when.clocks else []
    return tuple(Moment(moment.time().isoformat()) for moment in each)


def _points(
    tags: Tags, times: Times, now: datetime
) -> tuple[list[_Point], Tags, float | None] | None:
    """Find the times of day. An "after" that none follows is a "when", perhaps with a delay."""
    points, rest, delay_s = list[_Point](), list[Tag](), None
    waiting: list[Tag] = []  # what may yet turn out to belong to a time: "ten minutes before"
    for tag in (*tags, Tag(Label.TAIL)):
        if tag.label in (Label.SPAN, Label.OFFSET, Label.BOUND):
            waiting.append(tag)
        elif tag.label in (*_CLOCKS, Label.SUN):
            if not (point := _point(tag, Tags(waiting), points, times, now)):
                return None
            points.append(point)
            waiting = []
        elif waiting and (tag.label in IDLE or (not tag.words and tag.label != Label.TAIL)):
            rest.append(tag)
        elif waiting and waiting[-1].label == Label.BOUND:
            if waiting[-1].value != _AFTER:
                return None
            delay_s = times.when(Tags(waiting[:-1]), now).length_s
            rest += [waiting[-1]._replace(label=Label.TRIGGER, value=None), tag]
            waiting = []
        elif Tags(waiting).has(Label.OFFSET, Label.BOUND):
            return None
        else:
            rest += [*waiting, tag]
            waiting = []
    return points, Tags(rest[:-1]), delay_s


def _point(
    tag: Tag, before: Tags, earlier: list[_Point], times: Times, now: datetime
) -> _Point | None:
    side, length = before.value(Label.BOUND), times.when(before, now)
    offset_s = length.offset_s or (length.length_s or 0) * (-1 if side == _BEFORE else 1)
    if offset_s:
        side = before[0].value if before[0].label == Label.BOUND else None
    is_an_end = tag.label == Label.UNTIL or side == _UNTIL
    if is_an_end and not earlier:
        return None  # "turn it on until midnight" doesn't say when the rule holds
    if is_an_end or (not side and earlier and earlier[-1].side == _AFTER):
        side = _BEFORE
    if tag.label == Label.SUN:
        return _Point(side, When(), Sun(tag.value), offset_s)
    if offset_s or (tag.label == Label.BARE_CLOCK and not side):
        return None
    said = times.when(Tags([tag._replace(label=Label.CLOCK)]), now)
    return _Point(side, replace(said, hours=tag.value if isinstance(tag.value, tuple) else None))


def _moment(point: _Point, hours: tuple[int, int, int] | None, now: datetime) -> Moment:
    if point.sun:
        return Moment(sun=point.sun, offset_s=point.offset_s)
    return moments_of(replace(point.said, hours=point.said.hours or hours), now)[0]


def _period(ends: list[_Point], hours: tuple[int, int, int] | None, now: datetime) -> Period | None:
    by_side = {end.side: end for end in ends}
    if len(by_side) < len(ends):
        return None
    after, before = by_side.get(_AFTER), by_side.get(_BEFORE)
    if after and before:
        pairs = [
            Period(a, b) for a in _either(after, hours, now) for b in _either(before, None, now)
        ]
        return min(pairs, key=_likeliness)
    if before:
        halves = _either(before, hours, now)
        is_afternoon = 0 < halves[0].usual_hour < MORNING.usual_hour  # "before three"
        return Period(before=halves[-1] if is_afternoon else halves[0])
    start = _either(ends[0], hours, now)[-1]
    if start.sun:
        return Period(start, Moment(sun=Sun.SUNRISE) if start.sun is Sun.SUNSET else None)
    is_by_day = SMALL_HOURS_END_H <= start.usual_hour < EVENING.hour
    return Period(start, None if is_by_day else MORNING)


def _either(point: _Point, hours: tuple[int, int, int] | None, now: datetime) -> list[Moment]:
    """Return what an end can stand for, the morning's first."""
    if point.sun or hours or point.said.hours or not point.said.either_half:
        return [_moment(point, hours, now)]
    return [Moment(half.isoformat()) for half in halves_of(point.said.clocks[0])]


def _likeliness(period: Period) -> tuple[int, bool]:
    """Rank the shortest first, and of "between 11 and 6" and "between 9 and 5" the usual one."""
    start, end = (moment.usual_hour for moment in (period.after, period.before) if moment)
    length_h = (end - start) % (2 * HALF_DAY_H) or DAY
    return length_h, start not in _USUAL_STARTS_H
