"""Make a typed request of some tags. After this, nothing looks at tags or words."""

from dataclasses import replace
from datetime import datetime

from ...reminders.jobs import JobKind
from ..change import Act, Change, Prop
from ..intents import ABOUT_DEVICES, READ_ONLY, Intent, RoleName, Topic
from ..request import Evidence, Mood, Query, Request, Wh
from .changes import DIRECTIONS, quantity_in, quantity_of, read_change
from .frames import load_frames
from .lattice import Lattice
from .lexicon import Lexicon
from .mentions import halves, mention_of, mentions_in
from .tags import Label, Tags

MOST_MENTIONS = 12
# These list their things, and may leave some out.
_LISTING = ABOUT_DEVICES | {
    *(Intent.CONTROL, Intent.KEEP, Intent.NEGATED, Intent.ASK_LEVEL, Intent.FRAGMENT),
    *(Intent.AS_LIKED, Intent.USUAL_MEDIA, Intent.CONFIGURE_ROOM),
}
_CHANGING = (
    *(Intent.CONTROL, Intent.KEEP, Intent.NEGATED, Intent.ASK_LEVEL, Intent.FRAGMENT),
    Intent.CONFIGURE_ROOM,
)
_LOOKING_BACK = (
    Intent.HISTORY,
    Intent.RECAP,
    Intent.TIME_SPENT,
    Intent.AS_LIKED,
    Intent.USUAL_MEDIA,
)
# These may say which job, and then what becomes of it.
_TWO_TIMES = (Intent.MOVE_JOB, Intent.EXTEND_JOB, Intent.UNKNOWN, Intent.REMARK)
_STATE_AFTER = {
    Act.ON: "on",
    Act.START: "on",
    Act.OFF: "off",
    Act.OPEN: "open",
    Act.CLOSE: "closed",
    Act.LOCK: "locked",
    Act.UNLOCK: "unlocked",
    "up": "open",
    "down": "closed",
}


def make_request(
    blank: Request, tags: Tags, spare: Tags, lattice: Lattice, now: datetime
) -> Request | None:
    """Fill a request in. Return None if the tags contradict each other."""
    intent, lexicon, groups = blank.intent, lattice.names.lexicon, load_frames().groups
    if intent not in READ_ONLY and intent not in _TWO_TIMES and _has_rival_times(tags):
        return None
    if intent is Intent.START_TIMER and tags.has(Label.CLOCK):
        return None  # it would be lost
    about = [tag for tag in spare if tag.label in groups["subject"] or intent is Intent.FIND_EVENT]
    about += [tag for tag in tags if tag.label in groups["job_name"]] if _is_job(intent) else ()
    marked = {tag.start for tag in (*about, *tags.of(Label.SUBJECT))}
    subject = [word for tag in tags if tag.start in marked for word in tag.words]
    topics = (tag.value for tag in tags if tag.label in groups["topic"] and tag.value)
    request = replace(
        blank,
        evidence=max(blank.evidence, _evidence(tags)),
        mood=_mood(tags),
        query=_query(tags, lexicon),
        when=lexicon.times.when(tags, now, past=intent in _LOOKING_BACK or tags.has(Label.PAST)),
        minutes_past=lexicon.times.minute_hand(tags),
        topics=frozenset(Topic(topic) for topic in topics if topic in Topic),
        job=JobKind(job) if (job := tags.value(Label.JOB)) else None,
        people=tuple(tags.values(Label.PERSON)),
        areas=tuple(sorted({area for place in tags.values(Label.PLACE) for area in place.areas})),
        subject=tuple(map(lexicon.language.tokenize.singular, subject)),
        text=" ".join(subject),
    )
    if intent not in _LISTING:
        return replace(request, mentions=(mention_of(tags, lattice),))
    return _with_things(request, tags, lattice)


def _has_rival_times(tags: Tags) -> bool:
    """Notice two days, delays or lengths, of which one would be lost."""
    rivals = ((Label.DAY,), (Label.DELAY,), (Label.LENGTH, Label.SPAN), (Label.REPEAT,))
    return any(len(tags.of(*labels)) > 1 for labels in rivals)


def _is_job(intent: Intent) -> bool:
    return intent.role is RoleName.TIMER


def _with_things(request: Request, tags: Tags, lattice: Lattice) -> Request | None:
    if request.query.either:  # "is the hall or the porch light on?" is about both
        tags = Tags(t._replace(label=Label.AND) if t.label == Label.OR else t for t in tags)
    if not (parts := halves(tags)):
        return None
    kept, lexicon = parts.kept, lattice.names.lexicon
    mentions, excepted = mentions_in(kept, lattice), mentions_in(parts.excepted, lattice)
    if len(mentions) + len(excepted) > MOST_MENTIONS:
        return None
    evidence = Evidence.GUESSED if tags.has(Label.STRANGER) else request.evidence
    request = replace(request, mentions=mentions, excepted=excepted, evidence=evidence)
    if request.intent not in _CHANGING:
        return request
    if not (change := read_change(kept, lexicon)):
        return request if request.intent is Intent.NEGATED else None
    if tags.has(Label.UNTIL) and request.when.is_later and not request.when.clocks:
        return None  # the day in "until 7 tomorrow" is no start
    return replace(
        request,
        change=None if change == Change() else change,
        quantity=quantity_in(kept, lexicon),
        heading=DIRECTIONS.get(kept.value(Label.DIR), 0),
    )


def _evidence(tags: Tags) -> Evidence:
    if tags.has(Label.GUESSED):
        return Evidence.GUESSED
    return Evidence.INFERRED if tags.has(Label.INDIRECT, Label.COMPLAINT) else Evidence.LITERAL


def _mood(tags: Tags) -> Mood:
    if tags.has(Label.QUESTION):
        return Mood.QUESTION
    return Mood.ORDER if tags.has(Label.ORDER, Label.REQUEST) else Mood.PLAIN


def _query(tags: Tags, lexicon: Lexicon) -> Query:
    states = (
        tag.value if tag.label == Label.STATE else _STATE_AFTER.get(tag.value)
        for tag in tags.of(Label.ACT, Label.DIR, Label.STATE)
    )
    above, below = (
        next((quantity_of(tag, lexicon) for tag in tags.of(side)), None)
        for side in (Label.ABOVE, Label.BELOW)
    )
    # "What is the temperature set to?" is about the target, and so on.
    props = sorted(map(Prop, tags.values(Label.PROP)), key=(Prop.TARGET, Prop.BATTERY).__contains__)
    return Query(
        wh=Wh(wh) if (wh := tags.value(Label.WH)) else None,
        prop=props[-1] if props else None,
        states=tuple(dict.fromkeys(filter(None, states))),
        above=above,
        below=below,
        extreme=DIRECTIONS.get(tags.value(Label.MOST), 0),
        negated=tags.has(Label.NEGATION),
        of_any=tags.has(Label.ANY),
        either=tags.has(Label.OR),
        past=tags.has(Label.PAST),
        ahead=tags.has(Label.AUX),
    )
