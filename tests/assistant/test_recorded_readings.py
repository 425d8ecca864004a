"""What a sensor read, from the recorder."""

from datetime import timedelta

import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)


@pytest.mark.usefixtures("recorder_mock")
async def test_a_sensors_past_is_its_range_or_else_its_last_change(home, freezer):
    for degrees, washing in ((15, "rinsing"), (None, "spinning"), (19, "finished")):
        freezer.tick(timedelta(minutes=10))
        home.devices["sensor.bedroom"].report(native_value=degrees)
        home.devices["sensor.washer"].report(native_value=washing)
    await async_wait_recording_done(home.hass)
    freezer.tick(timedelta(minutes=5))
    answer = await home.say("What was the bedroom temperature today?")
    assert "between 15 degrees and 19 degrees" in answer.speech
    assert "6:30 pm" in (await home.say("When did the washing machine last change?")).speech
