"""Sums that are drawn at random, and answers that are. The rest are in `sentences/en/sums.yaml`."""

from fractions import Fraction
import re

from hypothesis import strategies as st
import pytest

from .test_properties import drawn


def number_in(speech):
    return float(re.findall(r"-?[\d.]*\d", speech)[-1])


async def test_times_and_divided_by_come_before_plus_and_minus(say):
    for a, b, c, d in drawn(st.tuples(*[st.integers(1, 999)] * 4), 25):
        answer = await say(f"What is {a} minus {b} times {c} divided by {d}?", new=True)
        assert number_in(answer.speech) == pytest.approx(a - Fraction(b * c, d), rel=1e-5)


async def test_chance_gives_every_outcome_and_no_other(say):
    async def outcomes(sentence):
        return {(await say(sentence, new=True)).speech for _ in range(40)}

    assert await outcomes("Toss a coin") == {"Heads.", "Tails."}
    assert await outcomes("Pick a number between 7 and 8") == {"7.", "8."}
    assert await outcomes("Roll a die") <= {f"{face}." for face in range(1, 7)}
    assert "up to 10" in (await say("Roll 5000 dice")).speech
