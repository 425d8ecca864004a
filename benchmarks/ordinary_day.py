"""An ordinary day in a home of ten rooms."""

import random

from .harness import Harness

ROOMS = 10
DAY, VISIT_S = 86_400, 600


async def live_a_day(home: Harness) -> None:
    """Pay 144 visits of one to eight minutes, each to any room."""
    chance = random.Random(int(home.clock.time() // DAY))
    for _ in range(DAY // VISIT_S):
        room, ends = chance.choice(home.rooms), home.clock.time() + VISIT_S
        for _ in range(chance.randint(1, 8)):
            room.motion.report(is_on=True)
            await home.advance(30)
            room.lux.report(native_value=3 + room.lamp.output)
            room.motion.report(is_on=False)
            await home.advance(30)
        await home.advance(ends - home.clock.time())
        for each in home.rooms:
            each.lux.report(native_value=3 + each.lamp.output)
