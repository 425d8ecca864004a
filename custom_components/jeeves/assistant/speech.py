"""Put names, lists, times and lengths of time into short, speakable words."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date, datetime
from decimal import Decimal
import re

from homeassistant.core import State

from ..const import DAY, HOUR, MINUTE
from ..language.when import HALF_DAY_H, WEEK, When
from ..wording import Phrasebook
from .devices.reading import Measurement, is_opening, measure
from .parse.inventory import Thing
from .parse.names import HomeNames

SPOKEN_AT_ONCE = 3
_GIVEN_PET_NAMES = ("vacuum.", "lawn_mower.")
# What makers call things: "LCT015", "S7", "v2.5i" and "FYRTUR", but not "CO2", "PM2.5" or "2nd".
_MODEL_NUMBER = re.compile(
    r"\b(?!(?i:co2|pm\d)|\d{1,2}[a-z]{2}\b)"
    r"(?:(?=[\w.-]*\d)(?=[\w.-]*[A-Za-z])[\w.-]+|[A-Z]{6,}\b(?=.*[a-z]))"
)
NEUTRAL_KELVIN, PALE = 4000, 20


class Speech:
    """The phrasebook's `replies`, with this home's names."""

    def __init__(self, phrasebook: Phrasebook, names: HomeNames, now: datetime) -> None:
        """Speak as of a moment."""
        self.phrasebook = phrasebook
        self._names = names
        self.now = now

    def phrase(self, key: str, /, **values: object) -> str:
        """Fill in a part of a sentence."""
        return self.phrasebook.say(f"replies.{key}", **values)

    def say(self, key: str, /, **values: object) -> str:
        """Fill in a sentence."""
        sentence = self.phrase(key, **values)
        return sentence[:1].upper() + sentence[1:]

    def word(self, table: str, key: str) -> str:
        """Look a word up, or else make do with its key."""
        return str(
            (self.phrasebook.get(f"replies.{table}") or {}).get(key) or key.replace("_", " ")
        )

    def join(self, items: Sequence[str], joint: str = "and") -> str:
        """List things."""
        if len(items) <= 1:
            return "".join(items)
        return self.phrase(f"join.{joint}", first=", ".join(items[:-1]), last=items[-1])

    def first_few(self, items: Sequence[str]) -> str:
        """List three things, and count the rest."""
        rest = len(items) - SPOKEN_AT_ONCE
        return self.join(
            [
                *items[:SPOKEN_AT_ONCE],
                *([self.phrase("more_of_them", count=rest)] if rest > 0 else []),
            ]
        )

    def area(self, area_id: str | None) -> str:
        """Name an area."""
        area = self._names.areas.get(area_id or "")
        return area.names[0] if area else ""

    def in_area(self, area_id: str | None) -> str:
        """Say "in the kitchen", but "in Jen's room"."""
        name = self.area(area_id)
        key = "in_owned_area" if self._is_owned(name) else "in_area"
        return self._to_suit(key, name).format(area=name)

    def _is_owned(self, name: str) -> bool:
        possessive = self._names.lexicon.language.files["spelling"]["possessive"]
        return name.partition(" ")[0].endswith(possessive)

    def number(self, value: float) -> str:
        """Write a number in full, with the language's decimal mark."""
        written = format(Decimal(f"{value:.15g}"), "f")
        return written.replace(".", self.phrase("decimal_mark"))

    def room(self, area_id: str) -> str:
        """Say "the kitchen", but "Jen's room". A satellite in no area stands for its room."""
        name = self.area(area_id)
        if not name:
            return self.phrase("message.no_room")
        return name if self._is_owned(name) else self.phrase("the", name=name)

    def rooms(self, area_ids: Sequence[str]) -> str:
        """Name a few rooms, and count the rest."""
        return self.first_few([self.room(area_id) for area_id in dict.fromkeys(area_ids)])

    def name(self, entity_id: str) -> str:
        """Name a device, with its room if another has the same name."""
        if not (thing := self._names.things.get(entity_id)):
            return self.phrase("a_device")
        if _MODEL_NUMBER.search(name := thing.names[0]):
            return self._without_model_number(thing)
        namesakes = self._names.with_name(self._names.keys(name))
        twins = [e for e in namesakes if e.startswith(f"{thing.domain}.")]
        if len(twins) > 1 and thing.area_id:
            return self.phrase("name_in_area", name=name, where=self.in_area(thing.area_id))
        return name

    def _without_model_number(self, thing: Thing) -> str:
        """Go by an alias, or by its room and its kind, unless only the number tells it apart."""
        if alias := next((name for name in thing.names if not _MODEL_NUMBER.search(name)), None):
            return alias
        names = self._names
        alike = names.of_class([f"{thing.domain}.{thing.device_class or 'none'}"])
        beside = names.in_areas([thing.area_id]) & alike
        if sum(bool(_MODEL_NUMBER.search(names.things[each].names[0])) for each in beside) > 1:
            return thing.names[0]
        kind = self.word("kinds", thing.device_class or thing.domain)
        if len(alike) == 1 and thing.domain not in ("sensor", "binary_sensor"):
            return kind
        if not thing.area_id:
            return " ".join(_MODEL_NUMBER.sub("", thing.names[0]).split()) or kind
        return self.phrase("name_in_area", name=kind, where=self.in_area(thing.area_id))

    def quoted(self, key: str, words: str) -> str:
        """Set somebody's words in a phrase that suits them: a German "dass" can't stand alone."""
        return self._to_suit(key, words).format(text=words)

    def message(self, key: str, words: str, called: str = "") -> str:
        """Word a message or a reminder, after the name of whomever it is for."""
        words = self.quoted(f"message.{key}", words)
        return self.phrase("message.called", name=called, message=words) if called else words

    def indefinite(self, noun: str) -> str:
        """Put the indefinite article before a noun."""
        return self._to_suit("indefinite", noun).format(name=noun)

    def _to_suit(self, key: str, name: str) -> str:
        """Return a phrase. Of a table of them, the first whose pattern a name begins with."""
        forms: str | dict[str, str] = self.phrasebook.get(f"replies.{key}")
        if isinstance(forms, str):
            return forms
        return next(form for start, form in forms.items() if re.match(start, name, re.IGNORECASE))

    def devices(self, entity_ids: Collection[str]) -> str:
        """Name a few devices, or count many."""
        if len(entity_ids) <= SPOKEN_AT_ONCE:
            return self.join([self._with_article(entity_id) for entity_id in entity_ids])
        domains = Counter(entity_id.partition(".")[0] for entity_id in entity_ids)
        plurals = self.phrasebook.get("replies.counted")
        noun = plurals.get(
            next(iter(domains)) if len(domains) == 1 else "", plurals["other_devices"]
        )
        counted = self.phrase("counted_devices", count=len(entity_ids), noun=noun)
        if areas := self._names.one_area(entity_ids):
            return self.phrase("name_in_area", name=counted, where=self.in_area(areas[0]))
        return counted

    def _with_article(self, entity_id: str) -> str:
        """Say "the kettle", but "Jen's lamp", and a vacuum's pet name as it is."""
        name, lexicon = self.name(entity_id), self._names.lexicon
        is_a_pet = entity_id.startswith(_GIVEN_PET_NAMES) and name.isalpha()
        proper = self._is_owned(name) or (
            is_a_pet and lexicon.name_keys(name) not in lexicon.kind_words
        )
        return name if proper else self.phrase("the", name=name)

    def is_plural(self, entity_ids: Sequence[str]) -> bool:
        """Tell whether devices take "are": two lamps do, and so do the blinds."""
        if len(entity_ids) != 1:
            return True
        lexicon = self._names.lexicon
        if not (tokens := lexicon.language.tokenize(self.name(entity_ids[0]))):
            return False
        noun = tokens[lexicon.head]
        return len(noun.word) != len(noun.key) and (noun.key,) in lexicon.kind_words

    def state(self, state: State) -> str:
        """Say how a device is."""
        if state.domain == "binary_sensor":
            device_class = "opening" if is_opening(state) else state.attributes.get("device_class")
            if pair := self.phrasebook.get(f"replies.binary.{device_class}"):
                return str(
                    {"on": pair[0], "off": pair[1]}.get(state.state)
                    or self.word("states", state.state)
                )
        if (
            state.domain in ("sensor", "number", "input_number")
            and (value := measure(None, state))
            and value.number is not None
        ):
            return self.measure(value)
        return self.word("states", state.state)

    def measure(self, value: Measurement) -> str:
        """Say a number with its unit."""
        number = self.number(round(value.number or 0, 1 if abs(value.number or 0) >= 1 else 3))
        unit = self.phrasebook.get("replies.units").get(value.unit, f" {value.unit}")
        return f"{number}{unit}".strip()

    def duration(self, seconds: float) -> str:
        """Say a length of time, in its two largest units."""
        parts, left = list[str](), round(seconds)
        for unit, size in (("days", DAY), ("hours", HOUR), ("minutes", MINUTE), ("seconds", 1)):
            count, left = divmod(left, size)
            if count or parts:
                parts.append(self.phrase(f"duration.{unit}", count=count) if count else "")
        return self.join(list(filter(None, parts[:2]))) or self.phrase("duration.seconds", count=0)

    def clock(self, moment: datetime) -> str:
        """Say a time of day."""
        return self.phrase(
            "clock.minutes" if moment.minute else "clock.hour",
            hour=moment.hour % HALF_DAY_H or HALF_DAY_H,
            hour24=moment.hour,
            minute=f"{moment.minute:02}",
            half=self.phrase("clock.pm" if moment.hour >= HALF_DAY_H else "clock.am"),
        )

    def weekday(self, index: int) -> str:
        """Name a day of the week."""
        return str(self.phrasebook.get("replies.weekdays")[index])

    def full_date(self, day: date) -> str:
        """Say a date."""
        month = self.phrasebook.get("replies.months")[day.month - 1]
        return self.phrase(
            "day.date", weekday=self.weekday(day.weekday()), day=day.day, month=month
        )

    def day(self, day: date) -> str:
        """Say a day as people would: today, on Friday, on 3 May."""
        ahead = (day - self.now.date()).days
        if near := {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(ahead):
            return self.phrase(f"day.{near}")
        return self.phrase(
            "day.on", day=self.weekday(day.weekday()) if abs(ahead) < WEEK else self.full_date(day)
        )

    def moment(self, moment: datetime) -> str:
        """Say a time, with its day unless that is today."""
        moment = moment.astimezone(self.now.tzinfo)
        if moment.date() == self.now.date():
            return self.phrase("day.at", time=self.clock(moment))
        return self.phrase("day.day_at", day=self.day(moment.date()), time=self.clock(moment))

    def days(self, days: Sequence[date]) -> str:
        """Say a few days, or the first and the last of many."""
        if len(days) <= SPOKEN_AT_ONCE:
            return self.join([self.day(day) for day in days])
        first, last = self.full_date(days[0]), self.full_date(days[-1])
        return self.phrase("repeat.span", first=first, last=last)

    def colour(self, state: State) -> str:
        """Name a light's colour."""
        hue, saturation = state.attributes.get("hs_color") or (0, 0)
        kelvin = state.attributes.get("color_temp_kelvin")
        if kelvin or saturation < PALE:
            return self.white(kelvin or NEUTRAL_KELVIN)
        return self._on_scale("colours", hue)

    def white(self, kelvin: float) -> str:
        """Name a colour temperature."""
        return self._on_scale("whites", kelvin)

    def _on_scale(self, table: str, value: float) -> str:
        names: dict[str, str] = self.phrasebook.get(f"replies.{table}")
        return next(name for limit, name in names.items() if value < int(limit))

    def period(self, when: When) -> str:
        """Say the stretch of time that was asked about."""
        start, _ = when.span(self.now) or (self.now, None)
        if when.clocks or when.delay_s:
            return self.moment(start)
        if when.first and when.last and when.last != when.first:
            return self.phrase("day.until", date=self.full_date(when.last))
        day = self.day(start.date())
        if not when.part:
            return day
        if start.date() == self.now.date():
            return self.word("day.this_part", when.part)
        return self.phrase("day.part", day=day, part=self.word("parts", when.part))
