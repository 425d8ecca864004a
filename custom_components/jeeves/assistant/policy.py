"""The one place that decides whether to act, whoever proposed the request."""

from enum import IntEnum, StrEnum, auto

from .request import Evidence


class Risk(IntEnum):
    """What a mistake would cost, from the least."""

    FORGIVING = auto()  # lights, media, fans, blinds, setpoints, timers, lists
    CONSEQUENTIAL = auto()  # sockets, valves, machines, a heating mode, losing or exposing a fact
    GUARDED = auto()  # letting somebody into the house


class Verdict(StrEnum):
    """What is done with a request."""

    ACT = auto()
    ASK = auto()  # whether it was understood
    CONFIRM = auto()  # whether it is wanted, though it was understood


_TABLE = {
    #                   forgiving    consequential  guarded
    Evidence.CONFIRMED: (Verdict.ACT, Verdict.ACT, Verdict.ACT),
    Evidence.LITERAL: (Verdict.ACT, Verdict.ACT, Verdict.CONFIRM),
    Evidence.INFERRED: (Verdict.ACT, Verdict.ASK, Verdict.CONFIRM),
    Evidence.GUESSED: (Verdict.ASK, Verdict.ASK, Verdict.ASK),
}


def decide(evidence: Evidence, risk: Risk) -> Verdict:
    """Look the verdict up."""
    verdicts = dict(zip(Risk, _TABLE[evidence], strict=True))
    return verdicts[risk]
