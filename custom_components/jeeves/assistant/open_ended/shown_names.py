"""Which of the home's names a model may be shown."""

from ..parse.lexicon import Lexicon
from ..parse.tags import Label
from ..turn import Turn

NAME_WORDS, NAME_LENGTH = 4, 40
_ORDERING = (
    Label.VERB,
    Label.ACT,
    Label.DIR,
    Label.REQUEST,
    Label.NEGATION,
    Label.ALL,
    "ensure",
    "you",
)


def shown_name(name: str, turn: Turn) -> str:
    """Return a name. Of one that could be an instruction, keep the nouns and what was said."""
    lexicon = turn.situation.lexicon
    tokens = lexicon.name_tokens(name[: 2 * NAME_LENGTH])
    others = [token.word for token in tokens if (token.key,) not in lexicon.kind_words]
    plain = len(tokens) <= NAME_WORDS and len(name) <= NAME_LENGTH
    if plain and not any(_gives_orders(word, lexicon) for word in others):
        return " ".join(name.replace("|", " ").split())
    said = lexicon.name_keys(turn.text)
    kept = [token.word for token in tokens if token.key in said or token.word not in others]
    return " ".join(kept[:NAME_WORDS])[:NAME_LENGTH]


def _gives_orders(word: str, lexicon: Lexicon) -> bool:
    meanings = lexicon.phrases.get((word,), ())
    return any(meaning.tags.has(*_ORDERING) for meaning in meanings)
