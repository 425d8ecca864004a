"""Time recall among many memories: `python -m benchmarks.recall [--entries N]`."""

import argparse
import asyncio
import random
import time

from custom_components.jeeves.memory.entries import Entry, Speaker

from .harness import running_home
from .timing import Times

QUERIES = 300
THINGS = ("key", "charger", "passport", "ladder", "torch", "receipt", "manual", "glove", "cable")
PLACES = ("drawer", "shed", "loft", "cupboard", "car", "cellar", "wardrobe", "basket")
SYLLABLES = ("ba", "ko", "mi", "ru", "ta", "lo", "ni", "vu", "da", "po", "zi", "fu", "ga", "wo")
ASKER = Speaker("person.ada", "ada")
# The kind of question, its words, and whom it asks about.
QUESTIONS = (
    ("one fact", "where is the {label} {thing}", None),
    ("common words only", "which {thing} is in the {place}", None),
    ("my own", "where is my {thing}", None),
    ("by name", "where is Ben's {thing}", "person.ben"),
    ("nothing known", "where is the harpsichord", None),
)


def _words(chance: random.Random) -> dict[str, str]:
    label = "".join(chance.choices(SYLLABLES, k=3))
    return {"label": label, "thing": chance.choice(THINGS), "place": chance.choice(PLACES)}


def _entry(words: dict[str, str], chance: random.Random) -> Entry:
    owner = chance.choice((None, None, "ada", "ben"))
    return Entry(
        "the {label} {thing} is in the {place}".format(**words),
        time.time(),
        person=owner and f"person.{owner}",
        private_to=chance.choice((None, owner)),
    )


async def measure(entries: int) -> None:
    """Print the time of each kind of question, and of remembering one more fact."""
    chance = random.Random(1)
    stated = [_words(chance) for _ in range(entries)]
    async with running_home(0) as home:
        home.hass.states.async_set("person.ben", "home", {"friendly_name": "Ben"})
        memory = home.entry.runtime_data.assistant.deps.memory
        await memory.async_change([_entry(words, chance) for words in stated])
        for kind, question, about in QUESTIONS:
            times = Times()
            for words in chance.choices(stated, k=QUERIES):
                with times.timing():
                    memory.recall(question.format(**words), ASKER, about=about)
            print(f"{kind}: {times}")
        with (times := Times()).timing():
            await memory.async_remember(Entry("the harpsichord is in the hall", time.time()))
        print(f"remembering one more, to disk: {times[0]:.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=10_000)
    asyncio.run(measure(parser.parse_args().entries))
