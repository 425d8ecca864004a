"""Split a clause's tags into the things that it mentions, and those that it leaves out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ..steps import Tag

THINGS = frozenset({"kind", "name", "word", "ref", "one", "like"})
PLACES = frozenset({"place", "here", "there", "everywhere"})
_MODIFIERS = frozenset({"all", "plural", "other", "having", "ordinal", "last"})


@dataclass(frozen=True, slots=True)
class Mention:
    """One noun phrase: "all the lamps upstairs"."""

    tags: tuple[Tag, ...] = ()

    def of(self, *kinds: str) -> list[Tag]:
        """Return its tags of some kinds."""
        return [tag for tag in self.tags if tag.kind in kinds]

    @property
    def things(self) -> list[Tag]:
        """Return the tags that say what."""
        return self.of(*THINGS)

    @property
    def places(self) -> list[Tag]:
        """Return the tags that say where."""
        return self.of(*PLACES)

    @property
    def several(self) -> bool:
        """Tell whether it asks for more than one."""
        things = self.things
        return bool(self.of("all", "plural", "having", "everywhere")) or bool(
            things and things[-1].plural
        )

    def plus(self, tags: Iterable[Tag]) -> Mention:
        """Return it with tags that another mention lends."""
        return replace(self, tags=(*self.tags, *tags))


def split(tags: Iterable[Tag]) -> tuple[list[Mention], list[Mention]]:
    """Return the mentions before and after "except"."""
    included, excluded = [Mention()], [Mention()]
    current, paused = included, False
    for tag in _exception_last(list(tags)):
        paused |= tag.after_pause
        if tag.kind == "except":
            current = excluded
        elif tag.kind == "and":
            current.append(Mention())
        elif tag.kind in THINGS | PLACES | _MODIFIERS:
            if _starts_another(current[-1], tag, paused=paused):
                current.append(Mention())
            current[-1], paused = current[-1].plus([tag]), False
        elif tag.kind == "in":
            paused = False
    return [m for m in included if m.tags], [m for m in excluded if m.tags]


def _exception_last(tags: list[Tag]) -> list[Tag]:
    """Turn "except the lamp, turn off the lights" round."""
    said = [tag for tag in tags if tag.kind not in ("filler", "request")]
    if not said or said[0].kind != "except":
        return tags
    verbs = [index for index, tag in enumerate(tags) if tag.kind == "verb"]
    pauses = [
        index for index, tag in enumerate(tags) if tag.after_pause and tag.start > said[0].start
    ]
    cut = next(iter(verbs or pauses[-1:]), 0)
    return tags[cut:] + tags[:cut]


def _starts_another(mention: Mention, tag: Tag, *, paused: bool) -> bool:
    """Notice a list whose commas were said, or were left out between two rooms or two names."""
    if paused and (mention.things or tag.kind == "place"):
        return True
    if tag.kind == "place" and not (tag.value.wide or tag.value.partial):
        return any(not (place.value.wide or place.value.partial) for place in mention.of("place"))
    return tag.kind == "name" and bool(mention.of("name"))


def readings(mentions: list[Mention], index: int) -> list[Mention]:
    """Return a mention with what it may borrow from its neighbours, then as it stands.

    "The hall and kitchen lights" lends its kind backwards, and "the lamp and the fan in the
    office" its place.
    """
    mention, before, after = mentions[index], mentions[:index][::-1], mentions[index + 1 :]
    variants = [mention]
    lender = next((m for m in after + before if m.things), None)
    if lender and not mention.of("kind", "name", "ref"):
        alike = [Tag("like", tag.value, tag.words) for tag in lender.of("name")]
        own = Mention(tuple(tag for tag in mention.tags if tag.kind != "one"))
        variants.insert(0, own.plus([*(lender.of("kind") or alike), *lender.of("all")]))
    if not mention.places and not mention.of("name", "ref"):
        trailing = (
            m for m in after if m.places and m.things and m.places[0].start > m.things[0].start
        )
        if lender := next(iter([*trailing, *(m for m in before if m.places)]), None):
            variants = [variant.plus(lender.places) for variant in variants] + variants
    return variants


def pick[T](position: Tag, options: Sequence[T]) -> list[T]:
    """Return "the second" or "the last" of some options, if there is one."""
    if position.kind == "last":
        return list(options[-1:])
    index = int(float(position.value["n"].removesuffix("th")))
    return list(options[index - 1 : index]) if index > 0 else []
