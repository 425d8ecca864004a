"""The few devices that a request could be about, however many the home has."""

from collections.abc import Iterable
from heapq import nlargest

from ..resolve.situation import Situation

LENGTH = 20
KINDS = (
    "light", "switch", "fan", "cover", "valve", "lock", "climate", "humidifier", "media_player",
    "vacuum", "lawn_mower", "scene", "script",
)  # fmt: skip
LONGEST_PHRASE = 3
# What each kind of evidence is worth.
NAME, PLACE, KIND, SPOKEN_OF, NEARBY, PLAYING = 4, 3, 3, 2, 1.5, 1


def shortlist(text: str, kinds: Iterable[str], situation: Situation) -> list[str]:
    """Rank the controllable devices by their names, places and kinds."""
    names, scores = situation.names, dict[str, float]()

    def credit(entity_ids: Iterable[str], worth: float) -> None:
        for entity_id in entity_ids:
            scores[entity_id] = scores.get(entity_id, 0) + worth

    keys, of_kind, in_place = names.keys(text), names.of_class(kinds), set[str]()
    for start, key in enumerate(keys):
        if key not in situation.lexicon.steering and (named := names.with_words([key])):
            credit(named, NAME / len(named) ** 0.25)
        for phrase in (keys[start : start + length] for length in range(1, LONGEST_PHRASE + 1)):
            of_kind.update(
                *(names.by_kind[word.kind] for word in situation.lexicon.kind_words.get(phrase, ()))
            )
            in_place |= (
                names.in_areas(place.areas) if (place := names.places.get(phrase)) else set()
            )
    credit(of_kind, KIND)
    credit(in_place, PLACE)
    credit(situation.shared.targets, SPOKEN_OF)
    credit(names.in_areas(filter(None, [situation.area_id])), NEARBY)
    players = filter(None, map(situation.state_of, names.of_class(["media_player"])))
    credit((state.entity_id for state in players if state.state in ("playing", "paused")), PLAYING)
    controllable = names.of_class(KINDS)
    best = nlargest(
        2 * LENGTH, controllable, key=lambda entity_id: (scores.get(entity_id, 0), entity_id)
    )
    return list(filter(situation.state_of, best))[:LENGTH]
