"""The harness runs a real Home Assistant, with sockets forbidden as in every test."""

import logging
import time

import pytest

from benchmarks.harness import Extra, running_home


async def test_a_room_lights_itself_before_and_after_a_restart():
    real_time = time.time
    async with running_home(2, extras=[Extra("fan", "Desk fan", area="Study")]) as home:
        assert home.hass.states.get("fan.desk_fan")
        for _ in range(2):
            room = home.rooms["Kitchen 1"]
            room.motion.report(is_on=True)
            await home.advance(30)
            assert room.lamp.is_on
            room.motion.report(is_on=False)
            await home.advance(3600)
            assert not room.lamp.is_on
            await home.restart(down_s=60)
    assert time.time is real_time


async def test_a_logged_error_fails_the_run():
    with pytest.raises(RuntimeError, match="burnt toast"):
        async with running_home(0, jeeves=False):
            logging.getLogger(__name__).error("burnt toast")
