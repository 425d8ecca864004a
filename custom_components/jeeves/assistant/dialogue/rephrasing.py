"""Say a roundabout sentence plainly, by the table in `rephrasings.yaml`."""

from collections import defaultdict
from collections.abc import Iterator

from ..understanding.free_text import without_courtesies
from .heard import Heard


def plainly(heard: Heard) -> Iterator[Heard]:
    """Yield the plain ways of saying some words. Free text is kept as it was said."""
    lexicon = heard.situation.lexicon
    table = lexicon.language.files["rephrasings"]
    mark = "?" * heard.words.text.rstrip().endswith("?")
    bare = Heard(without_courtesies(heard.words, lexicon), heard.turn)
    has_two_parts = any(token.after_pause for token in bare.words.tokens[1:])
    timeless = [] if heard.situation.shared.when or has_two_parts else table["with_no_time_in_mind"]
    for template, plain in (*table["always"], *timeless):
        slots = heard.slots(template) or bare.slots(template)
        if slots and not heard.has_free_text and not _spans_clauses(slots.get("thing")):
            said = defaultdict(str, {name: part.words.spoken for name, part in slots.items()})
            yield heard.reading(plain.format_map(said) + mark)


def partly_plainly(heard: Heard) -> Iterator[Heard]:
    """Yield the plain ways of saying one of two clauses, with the other as it was said."""
    if slots := heard.slots("<one_and_another>"):
        first, joint, rest = slots["first"], slots["joint"], slots["rest"]
        pairs = [(one, rest) for one in plainly(first)] + [(first, two) for two in plainly(rest)]
        for one, two in pairs:
            words = " ".join(part.words.spoken for part in (one, joint, two))
            if len((whole := heard.reading(words)).steps) > 1:
                yield whole


def _spans_clauses(thing: Heard | None) -> bool:
    """Keep "shut the blind and turn the heating up" from being one thing that is shut up."""
    if thing is None:
        return False
    return thing.fits("<joined>") or any(token.after_pause for token in thing.words.tokens[1:])
