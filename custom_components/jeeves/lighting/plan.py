"""Which lamps light a room that needs it, and how: roles, scenes, films and the glow."""

from dataclasses import dataclass, field, replace
from statistics import fmean

from ..collector.readings import LightSetting
from ..const import MINUTE
from ..rooms.night import PartOfDay
from ..rooms.room import Room
from ..rooms.settings import LampRole, LightMode
from . import levels
from .daylight_gate import after_dusk
from .decision import LightingInputs, Settings
from .lamp import Lamp
from .lamps import Lamps
from .link import OFF
from .preferences import Lesson

FILM_PCT = 25
EASED_OVER_S = range(0, 30 * MINUTE, 4 * MINUTE)
ON = LightSetting(on=True)


@dataclass(frozen=True, slots=True)
class Plan:
    """The settings that a room's lamps would have if they were all Jeeves's."""

    settings: Settings = field(default_factory=dict)
    glowing: bool = False
    for_a_film: bool = False
    scene: str | None = None  # one that has to be activated
    lesson: Lesson | None = None  # what a correction would be a correction of


def plan(room: Room, lamps: Lamps, inputs: LightingInputs) -> Plan:
    """Return the plan for a room that somebody is awake in, and that is short of daylight."""
    night = room.night
    glowing = room.indoors and night.active and inputs.since >= night.changed_at
    candidates = [
        lamp
        for lamp in lamps.by_id.values()
        if lamps.role_of(lamp) is not LampRole.MANUAL and not lamps.is_master(lamp)
    ]
    found = (
        _for_a_film(room, lamps, candidates, inputs, glowing=glowing)
        or _from_scene(_scene_of_the_hour(room, inputs), room, candidates, inputs)
        or _worked_out(room, lamps, candidates, inputs, glowing=glowing)
    )
    settings = {
        entity_id: _final(lamps.by_id[entity_id], setting, room, glowing=glowing)
        for entity_id, setting in found.settings.items()
    }
    return replace(found, settings=settings, glowing=glowing)


def _final(lamp: Lamp, setting: LightSetting, room: Room, *, glowing: bool) -> LightSetting:
    if not setting.on:
        return OFF
    if room.settings.light_mode is not LightMode.AUTOMATIC:
        return ON
    if setting.brightness_pct is None and room.settings.brightest_pct < 100:  # noqa: PLR2004
        setting = replace(setting, brightness_pct=100)  # or it would come on past the limit
    return lamp.fit(levels.limited(setting, room.settings, glowing=glowing))


def _for_a_film(
    room: Room, lamps: Lamps, candidates: list[Lamp], inputs: LightingInputs, *, glowing: bool
) -> Plan | None:
    if not inputs.watching:
        return None
    if from_scene := _from_scene(room.settings.watching_scene, room, candidates, inputs):
        return replace(from_scene, for_a_film=True)
    accents = [
        lamp
        for lamp in candidates
        if lamps.role_of(lamp) is LampRole.ACCENT and _can_be_reached(lamps, lamp, inputs.now)
    ]
    if not accents:
        return None
    base = _base(room, inputs, glowing=glowing)
    settings = dict.fromkeys((lamp.entity_id for lamp in candidates), OFF)
    for lamp in accents:
        liked = _as_liked(lamp, base, room, inputs, glowing=glowing)
        dimmed = min(FILM_PCT, (liked.brightness_pct or 100) * (1 if glowing else 0.5))
        settings[lamp.entity_id] = replace(liked, brightness_pct=dimmed)
    return Plan(settings, for_a_film=True)


def _scene_of_the_hour(room: Room, inputs: LightingInputs) -> str | None:
    """Name the scene for now. Whoever is still up when night begins keeps the evening's."""
    night = room.night
    part = night.part_of_day(inputs.now)
    if night.active and inputs.since < night.changed_at:
        part = night.part_of_day(night.changed_at - 1)
    return room.settings.scene_for(part)


def _from_scene(
    scene: str | None, room: Room, candidates: list[Lamp], inputs: LightingInputs
) -> Plan | None:
    """Take a scene's settings for the room's own lamps. Nothing else in it is touched."""
    if not scene:
        return None
    if (known := inputs.read_scene(scene)) is not None:
        ours = known.keys() & {lamp.entity_id for lamp in candidates}
        return Plan({entity_id: known[entity_id] for entity_id in sorted(ours)}) if ours else None
    if scene == inputs.active_scene:
        # The scene has had its say, and only the limits are left to apply.
        shown = {lamp.entity_id: lamp.link.expected for lamp in candidates if lamp.lit}
        return Plan({key: setting for key, setting in shown.items() if setting}, scene=scene)
    # It would set every lamp, so it is not used while one is somebody else's.
    return None if any(lamp.owner.manual for lamp in candidates) else Plan(scene=scene)


def _worked_out(
    room: Room, lamps: Lamps, candidates: list[Lamp], inputs: LightingInputs, *, glowing: bool
) -> Plan:
    if glowing:
        chosen = _for_the_glow(lamps, candidates, inputs.now)
    else:
        roles = {LampRole.MAIN, LampRole.ACCENT} if after_dusk(inputs.daylight) else {LampRole.MAIN}
        chosen = [lamp for lamp in candidates if lamps.role_of(lamp) in roles]
    base = _base(room, inputs, glowing=glowing)
    settings = dict.fromkeys((lamp.entity_id for lamp in candidates), OFF)
    for lamp in chosen:
        settings[lamp.entity_id] = _as_liked(lamp, base, room, inputs, glowing=glowing)
    part = _part_at(room, inputs, inputs.now, glowing=glowing)
    return Plan(settings, lesson=Lesson(part, base))


def _for_the_glow(lamps: Lamps, candidates: list[Lamp], now: float) -> list[Lamp]:
    """Choose the night lamps, or else those that dim, or else whatever there is."""
    others = [lamp for lamp in candidates if lamps.role_of(lamp) is not LampRole.NIGHT]
    dimmable = [lamp for lamp in others if lamp.link.abilities.dims]
    night_lamps = [lamp for lamp in candidates if lamp not in others]
    tried: list[Lamp] = []
    for choice in (night_lamps, dimmable):
        if any(_can_be_reached(lamps, lamp, now) for lamp in choice):
            return tried + choice
        tried += choice  # they are still asked, in case they answer after all
    return candidates


def _can_be_reached(lamps: Lamps, lamp: Lamp, now: float) -> bool:
    answers = not lamp.link.ignores_us if lamp.available else lamp.link.is_only_late(now)
    return answers or bool(lamps.feeders_of(lamp))


def _base(room: Room, inputs: LightingInputs, *, glowing: bool) -> LightSetting:
    if glowing:
        return levels.glow(room.settings)
    return levels.usual(room, inputs.daylight, inputs.now)


def _part_at(room: Room, inputs: LightingInputs, when: float, *, glowing: bool) -> PartOfDay:
    """Name the preference for a moment. The night's is only for the glow."""
    if glowing:
        return PartOfDay.NIGHT
    part = room.night.part_of_day(max(inputs.since, when))
    if part is not PartOfDay.NIGHT or not room.indoors:
        return part
    return PartOfDay.EVENING if room.night.active else PartOfDay.MORNING


def _as_liked(
    lamp: Lamp, base: LightSetting, room: Room, inputs: LightingInputs, *, glowing: bool
) -> LightSetting:
    """Apply a lamp's preferences. A stay that runs into the next part of the day is eased over."""
    if not (preferences := lamp.record.preferences):
        return base
    parts = (_part_at(room, inputs, inputs.now - ago, glowing=glowing) for ago in EASED_OVER_S)
    liked = [preferences[part].applied_to(base) if part in preferences else base for part in parts]
    return replace(
        base,
        brightness_pct=fmean(each.brightness_pct or 0 for each in liked),
        kelvin=round(fmean(each.kelvin or 0 for each in liked)),
    )
