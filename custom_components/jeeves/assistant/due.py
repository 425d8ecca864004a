"""Say when a job is due, and how it repeats."""

from datetime import date, datetime

from ..language.when import WEEK, When
from ..reminders.jobs import Job
from ..reminders.repeats import EVERY_DAY, Frequency, Repeat
from .speech import SPOKEN_AT_ONCE, Speech

WORKING_DAYS = [0, 1, 2, 3, 4]


def when_due(speech: Speech, job: Job, said: When | None = None) -> str:
    """Say when a job is due, as a delay if that is how it was asked for."""
    if job.due is None:
        return speech.phrase("day.on_arrival")
    moment = datetime.fromtimestamp(job.due, speech.now.tzinfo)
    if job.repeat:
        return _repeat(speech, job.repeat, moment.date())
    if said and said.delay_s and not said.clocks:
        return speech.phrase("day.in", duration=speech.duration(said.delay_s))
    return speech.moment(moment)


def _repeat(speech: Speech, repeat: Repeat, next_day: date) -> str:
    every = speech.phrase(
        f"repeat.{repeat.frequency}", count=repeat.interval, days=_days_of(speech, repeat)
    )
    words = speech.phrase("day.every", days=every, time=speech.clock(repeat.start))
    is_plain = repeat.frequency is Frequency.WEEKLY and repeat.interval == 1
    if not is_plain or (not repeat.skipped and (next_day - speech.now.date()).days > WEEK):
        words = speech.phrase("repeat.next", repeat=words, day=speech.day(next_day))
    if repeat.until:
        words = speech.phrase("repeat.until", repeat=words, date=speech.full_date(repeat.until))
    if skipped := [day for day in repeat.skipped if day >= speech.now.date()]:
        words = speech.phrase(
            "repeat.except", repeat=words, days=speech.first_few([*map(speech.day, skipped)])
        )
    return words


def _days_of(speech: Speech, repeat: Repeat) -> str:
    words, days = speech.phrasebook.get("replies.repeat"), repeat.weekdays
    names = [speech.weekday(day) for day in days]
    if repeat.position:
        nth = words["positions"][repeat.position - (repeat.position > 0)]
        return speech.phrase("repeat.nth_weekday", nth=nth, weekday=speech.join(names))
    if repeat.month_day and repeat.frequency is Frequency.YEARLY:
        month = speech.phrasebook.get("replies.months")[repeat.start.month - 1]
        return speech.phrase("repeat.year_day", day=repeat.month_day, month=month)
    if repeat.month_day:
        return speech.phrase("repeat.month_day", nth=words["ordinals"][repeat.month_day - 1])
    if repeat.interval == 1 and days in (EVERY_DAY, WORKING_DAYS):
        return speech.phrase("day.every_day" if days == EVERY_DAY else "day.every_weekday")
    if len(days) > SPOKEN_AT_ONCE and days[-1] - days[0] == len(days) - 1:
        return speech.phrase("repeat.range", first=names[0], last=names[-1])
    return speech.join(names)
