"""Rank what one mention could mean against the live home. A tie becomes a question."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace

from homeassistant.core import State

from ..mention import Count, Mention, Where
from ..request import Choice, Problem, Request
from .description import Description
from .situation import Situation

MOST_NAMED_IN_AN_ANSWER = 4
_NEVER_IN_BULK = ("scene.", "script.", "automation.", "button.", "input_button.")
AT_WORK = ("playing", "buffering", "cleaning", "mowing")
_HAVING = {"on": ("on", "playing"), "open": ("open", "on"), "busy": AT_WORK}
_CLIMATE_RUNNING = ("heat", "cool", "heat_cool", "auto")


@dataclass(frozen=True, slots=True)
class TargetFilter:
    """What the rest of the sentence wants of its targets."""

    able: Callable[[State], bool] = lambda _: True
    usual: tuple[str, ...] = ()  # the kinds or classes meant when none is named, likeliest first
    best: Callable[[list[str], Situation], list[str]] | None = None  # of those that are idle
    busy: tuple[str, ...] = ()  # states that single a device out: "pause" means the one playing
    adjusts: bool = False  # of several thermostats, it means the one that is running
    dims: bool = False  # of a room's lights, it means those that are on
    asking: bool = False  # a question may be answered for several, where a command would ask
    ambient: bool = False  # it is about a room's air, and not the inside of the fridge
    everywhere: bool = False


@dataclass(slots=True)
class Found:
    """The devices, the questions that have to be asked first, or why there are none."""

    targets: list[str] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    problem: Problem | None = None
    missing: Mention | None = None
    by_location: bool = False

    def fill(self, request: Request) -> Request:
        """Return a request about these devices."""
        return replace(
            request,
            targets=tuple(self.targets),
            choices=tuple(self.choices),
            problem=self.problem,
            missing=self.missing,
        )


class Search:
    """Resolves one mention."""

    def __init__(self, mention: Mention, wanted: TargetFilter, situation: Situation) -> None:
        """Look the mention's words up."""
        self._mention = mention
        self._wanted = wanted
        self._situation = situation
        self._names = situation.names
        self._said = Description(mention, situation)
        self._traits = self._said.traits

    def run(self) -> Found:
        """Return what the mention means."""
        mention, said = self._mention, self._said
        if found := self._referred_to():
            return found
        if mention.other and not (self._situation.shared.targets or mention.says_where):
            return Found(problem=Problem.NO_REFERENT)
        if mention.vague and not self._wanted.asking:
            return self._nothing()
        if mention.where in (Where.HERE, Where.THERE) and not said.areas:
            return self._ask_where()
        pool = said.fitting() if said.says_what else self._usual(said.areas)
        if not pool and mention.where is Where.HERE and len(anywhere := self._anywhere()) == 1:
            pool = set() if self._traits.get("together") else anywhere  # one thermostat serves all
        if mention.unknown and not self._is_plain_without_unknown(pool):
            return self._nothing()
        if pool:
            pool = pool if mention.is_named else self._ungrouped(pool)
            return self._counted(pool) or self._choose(self._of_the_air(pool))
        is_bare = mention == Mention() and not self._wanted.usual
        return Found(problem=Problem.NO_REFERENT) if is_bare else self._nothing()

    def _nothing(self) -> Found:
        return Found(problem=Problem.NO_DEVICE, missing=self._mention)

    def _is_plain_without_unknown(self, pool: set[str]) -> bool:
        """Tell "the blasted desk lamp" from "the fairy lights", which are not just any lights."""
        mention = self._mention
        is_narrow = mention.named or any(not place.wide for place in mention.places)
        return not self._wanted.asking and (bool(is_narrow) or len(pool) == 1)

    def _referred_to(self) -> Found | None:
        """Resolve "the second one", "it", or nothing at all, from what was last spoken of."""
        mention, shared = self._mention, self._situation.shared
        if mention.position is not None:
            chosen = self._able(mention.pick(shared.targets))
            return Found(chosen, problem=None if chosen else Problem.NO_REFERENT)
        points_back = mention.refers or mention.count is not Count.ALL
        if self._said.says_what or mention.says_where or not points_back:
            return None
        earlier = shared.them if mention.several else shared.targets
        if able := self._able(earlier):
            return Found(able)
        if mention.refers and not self._wanted.usual:
            return Found(list(earlier), problem=Problem.UNABLE if earlier else Problem.NO_REFERENT)
        return None

    def _counted(self, pool: set[str]) -> Found | None:
        """Resolve "the other lamp" and "both lamps", which say how many. If more fit, ask."""
        mention, names, shared = self._mention, self._names, self._situation.shared
        if mention.count is Count.BOTH and not mention.says_where:
            count, likely = 2, [set(shared.them), names.in_areas([self._situation.area_id])]
        elif (
            mention.other and not mention.several and set(shared.targets[:1]) & names.things.keys()
        ):
            last = names.things[shared.targets[0]]
            namesakes = names.with_name(names.keys(last.names[0]))
            count, likely = 1, [namesakes, names.in_areas([last.area_id])]
        else:
            return None
        fitting = (self._able(sorted(pool & some)) for some in (*likely, pool))
        if not (able := next((able for able in fitting if len(able) >= count), None)):
            return None
        if len(able) == count or self._wanted.asking:
            return Found(able)
        return Found(choices=[Choice(tuple(able), together=count > 1)])

    def _ask_where(self) -> Found:
        if not (able := self._able(sorted(self._anywhere()))):
            return self._nothing()
        if len(able) == 1:
            return Found(able)
        return Found(choices=[Choice(tuple(able), by_room=True, together=self._means_all(able))])

    def _anywhere(self) -> set[str]:
        return self._said.anywhere() if self._said.says_what else self._usual(None)

    def _usual(self, areas: set[str] | None) -> set[str]:
        """Return what is meant when only a place is named, or nothing is."""
        names, kinds = self._names, self._situation.lexicon.kinds
        for kind in self._wanted.usual or (("light",) if self._mention.says_where else ()):
            pool = names.by_kind[kind] if kind in kinds else names.of_class([kind])
            if pool := pool if areas is None else pool & names.in_areas(areas):
                self._traits = kinds.get(kind, {})
                return pool
        return set()

    def _ungrouped(self, pool: set[str]) -> set[str]:
        """Drop a group whose members are there anyway, so that none is counted twice."""
        things = self._names.things
        return pool - {e for e in pool & self._names.groups if pool.issuperset(things[e].members)}

    def _of_the_air(self, pool: set[str]) -> set[str]:
        """Keep a room's own thermometer, or else every one that is not in an appliance."""
        if not self._wanted.ambient or self._said.says_what:
            return pool
        names = self._names
        own = pool & {sensor for area in names.areas.values() for sensor in area.own_sensors}
        settled = names.in_areas(self._areas_of(own))
        return own | (pool - settled - names.by_kind["appliance"])

    def _choose(self, pool: set[str]) -> Found:
        mention, scoped = self._mention, self._is_scoped()
        able, settled = self._likeliest(pool, scoped=scoped)
        if not able:
            near = set() if scoped else pool & self._names.in_areas([self._situation.area_id])
            visible = sorted(filter(self._situation.state_of, near or pool))
            return Found(visible, problem=Problem.UNABLE) if visible else self._nothing()
        if mention.having:
            able = self._in_state(able, _HAVING.get(mention.having, (mention.having,)))
        found = self._one_or_all(able, in_one_place=settled or len(self._areas_of(able)) == 1)
        if self._wanted.dims:
            found.targets = self._in_state(found.targets, ("on",)) or found.targets
        found.by_location = not (scoped or mention.is_named or mention.places)
        return found

    def _is_scoped(self) -> bool:
        """Tell whether the words say where, so that the speaker's own room doesn't count."""
        mention = self._mention
        placed = any(not place.partial or len(place.areas) == 1 for place in mention.places)
        homewide = mention.several and (self._traits.get("anywhere") or mention.words)
        singled_out = mention.every or mention.having or mention.other
        says_where = placed or mention.where or homewide
        return bool(says_where or singled_out or self._wanted.everywhere)

    def _likeliest(self, pool: set[str], *, scoped: bool) -> tuple[list[str], bool]:
        """Prefer what is busy, then what is near. Also tell whether that settles the place."""
        area_id, wanted = self._situation.area_id, self._wanted
        near = pool & self._names.in_areas([area_id]) if area_id and not scoped else set()
        busy = self._in_state(sorted(pool), wanted.busy) if wanted.busy else []
        if not self._mention.every and (busy := self._able(busy)):
            return [entity_id for entity_id in busy if entity_id in near] or busy, scoped
        if able := self._best(near):
            return able, True
        # "The fans", said where there is none, are the home's. Lights are asked about.
        homewide = self._mention.several and bool(area_id) and not self._traits.get("together")
        return self._best(pool), scoped or homewide

    def _best(self, pool: set[str]) -> list[str]:
        able = self._able(sorted(pool))
        return self._wanted.best(able, self._situation) if self._wanted.best else able

    def _one_or_all(self, able: list[str], *, in_one_place: bool) -> Found:
        together, few = self._means_all(able), len(able) <= MOST_NAMED_IN_AN_ANSWER
        if len(able) <= 1 or (in_one_place and together):
            return Found(self._spare_sockets(able))
        for favourites in (self._called_outright(able), self._running(able)):
            if len(favourites) == 1:
                return Found(favourites)
        if self._wanted.asking and (few or self._mention.several):
            return Found(able)
        by_room = not in_one_place and (together or not few)
        return Found(choices=[Choice(tuple(able), by_room, together)])

    def _means_all(self, able: list[str]) -> bool:
        if any(entity_id.startswith(_NEVER_IN_BULK) for entity_id in able):
            return False
        head, mention = self._said.head, self._mention
        a_lamp = head and head.narrows and head.kind == "light"
        singled_out = a_lamp or mention.is_named or mention.one
        return mention.several or bool(self._traits.get("together") and not singled_out)

    def _called_outright(self, able: list[str]) -> list[str]:
        """Return those whose whole name is the word that was used: "Thermostat"."""
        if not (head := self._said.head) or self._mention.several:
            return []
        called_so = self._names.with_name(head.keys)
        return [e for e in able if e in called_so]

    def _running(self, able: list[str]) -> list[str]:
        """Return the thermostats that are at work, unless the speaker seemed to know a name."""
        if not self._wanted.adjusts or self._mention.several or self._mention.is_named:
            return []
        return self._in_state(able, self._traits.get("modes", _CLIMATE_RUNNING))

    def _spare_sockets(self, able: list[str]) -> list[str]:
        """Keep "everything" beyond one room from reaching the freezer's socket at all."""
        is_wide = self._mention.is_of("everything") and len(self._areas_of(able)) > 1
        if not is_wide or self._wanted.asking:
            return able
        lights = self._names.by_kind["light"]
        return [e for e in able if not e.startswith("switch.") or e in lights]

    def _able(self, entity_ids: Iterable[str]) -> list[str]:
        return [s.entity_id for s in self._situation.states(entity_ids) if self._wanted.able(s)]

    def _in_state(self, entity_ids: Iterable[str], wanted: Collection[str]) -> list[str]:
        return [s.entity_id for s in self._situation.states(entity_ids) if s.state in wanted]

    def _areas_of(self, entity_ids: Iterable[str]) -> set[str | None]:
        return {self._names.things[entity_id].area_id for entity_id in entity_ids}
