"""Notice somebody in a home that every tracked person has left. Not everybody carries a phone."""

import math

from ..const import MINUTE
from ..rooms.household import Household
from .movement import Movement

KEEPS_MOVING_S = 3 * MINUTE
LONGEST_PAUSE_S = 150
STILL_AGAIN_S = 15 * MINUTE


class AwayWatch:
    """Keeps the household's `somebody_in`."""

    def __init__(self, household: Household, movement: Movement, now: float) -> None:
        """Take up from the household as it stands."""
        self._household = household
        self._movement = movement
        self._sign_at = now
        self._moving_since: float | None = None
        self._moved_at = now

    def touched(self, now: float) -> None:
        """Take a hand on a switch, or speech. No pet does either."""
        if self._household.away_since is not None:
            self._household.somebody_in, self._sign_at = True, now

    def review(self, now: float, *, occupied: bool) -> float:
        """Go by the doors and the movement so far, and return when to look again."""
        household, movement = self._household, self._movement
        if (away_since := household.away_since) is None:
            self._moving_since = None
            return math.inf
        if movement.door_used_at > max(away_since, self._sign_at):
            self.touched(movement.door_used_at)
        if not household.somebody_in:
            return math.inf if movement.watches_a_door else self._review_movement(now)
        still_at = max(self._sign_at, movement.last_trigger_at) + STILL_AGAIN_S
        if now < still_at:
            return still_at
        household.somebody_in = occupied
        return math.inf

    def _review_movement(self, now: float) -> float:
        """With no door to go by, take some minutes of movement for a person's."""
        household, movement = self._household, self._movement
        triggered_at = movement.last_trigger_at
        if triggered_at > max(self._moved_at, household.away_since or 0):
            if self._moving_since is None or triggered_at - self._moved_at > LONGEST_PAUSE_S:
                self._moving_since = triggered_at
            self._moved_at = triggered_at
        elif movement.stirring:
            self._moved_at = now
        if household.vacuuming:
            self._moving_since = None
        if self._moving_since is None:
            return math.inf
        convincing_at = self._moving_since + KEEPS_MOVING_S
        if self._moved_at >= convincing_at:
            self._moving_since = None
            self.touched(now)
            return now + STILL_AGAIN_S
        return convincing_at if now < convincing_at else math.inf
