"""Notice rules that set each other off, or that run too often."""

from collections import OrderedDict, defaultdict, deque

from ..const import HOUR, MINUTE

MOST_RUNS = {MINUTE: 20, HOUR: 240}
# A device keeps a command's context for five seconds, so one round may have been a person's hand.
MOST_ROUNDS = 3
REMEMBERED_RUNS = 1_000

type Chain = tuple[str, ...]  # the rules that led to a run, and then its own


class Brake:
    """Knows each run by the id of its context."""

    def __init__(self) -> None:
        """Start with no runs."""
        self._chains: OrderedDict[str, Chain] = OrderedDict()
        self._times: dict[str, deque[float]] = defaultdict(
            lambda: deque(maxlen=max(MOST_RUNS.values()))
        )

    def chain(self, *context_ids: str | None) -> Chain:
        """Return the rules behind the first of some contexts that is a run's."""
        return next((self._chains[key] for key in context_ids if key and key in self._chains), ())

    def loop(self, rule_id: str, causes: Chain) -> set[str]:
        """Return the rules of the loop that another run of a rule would go round, if any."""
        if causes.count(rule_id) < MOST_ROUNDS:
            return set()
        return set(causes[causes.index(rule_id) :])

    def is_too_often(self, rule_id: str, now: float) -> bool:
        """Tell whether another run would be one too many."""
        times = self._times[rule_id]
        return any(
            len(times) >= most and now - times[-most] < within_s
            for within_s, most in MOST_RUNS.items()
        )

    def note(self, rule_id: str, context_id: str, causes: Chain, now: float) -> None:
        """Count a run."""
        self._times[rule_id].append(now)
        self._chains[context_id] = (*causes, rule_id)
        if len(self._chains) > REMEMBERED_RUNS:
            self._chains.popitem(last=False)

    def release(self, rule_id: str) -> None:
        """Forget how often a rule has run."""
        self._times.pop(rule_id, None)
