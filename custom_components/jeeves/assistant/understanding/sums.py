"""Complete a template's request for a sum, a conversion or a number at random."""

from collections.abc import Mapping
from dataclasses import replace

from ...language.templates import Sentence
from ..parse.sum_words import SumWords
from ..parse.tags import Label, Tags
from ..request import Request
from ..sums.arithmetic import Draw, Sign, Sum
from ..sums.measures import Conversion


def with_sum(
    request: Request, tags: Tags, slots: Mapping[str, Sentence], words: SumWords
) -> Request | None:
    """Return the request with what is to be worked out, if the slots hold nothing else."""
    found: Sum | Conversion | Draw | None
    if "given" in slots:
        wanted = slots["wanted"].keys if "wanted" in slots else ()
        found = words.conversion(slots["given"].keys, wanted, tags.value(Label.MEASURE))
    elif slots.keys() & {"sum", "left"}:
        found = _sum(tags, slots, words)
    else:
        said = {name: int(float(number.words[0])) for name, number in slots.items()}
        usual = {"times": 1, "lowest": 1, "highest": int(tags.value(Label.NUMBER))}
        found = Draw(**(usual | said))
    text = slots["sum"].spoken if "sum" in slots else ""
    return replace(request, sum=found, text=text) if found else None


def _sum(tags: Tags, slots: Mapping[str, Sentence], words: SumWords) -> Sum | None:
    """Read one slot as a whole sum, or two with the sign that their template implies."""
    if "sum" in slots:
        terms = words.terms(slots["sum"].keys) or ()
    else:
        left, right = (words.terms(slots[side].keys) or () for side in ("left", "right"))
        terms = (*left, Sign(tags.value(Label.SIGN)), *right)
    does_something = any(isinstance(term, Sign) for term in terms)
    return Sum(terms) if does_something and Sum(terms).is_well_formed else None
