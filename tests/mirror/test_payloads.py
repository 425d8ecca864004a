"""Whatever arrives is either refused, or stored and read without fault."""

import json
import re

from hypothesis import given, settings, strategies as st

from custom_components.jeeves.mirror import keys, payloads

VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.floats()
    | st.integers()
    | st.text()
    | st.sampled_from(["on", "off", "12", "°F"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=5,
)
FIELDS = st.sampled_from(
    [
        "state",
        "value",
        "unit",
        "brightness",
        "color_temp",
        "source",
        "entity_id",
        "media_type",
        "title",
        "data",
    ]
)
PAYLOADS = st.binary() | st.dictionaries(FIELDS, VALUES).map(lambda data: json.dumps(data).encode())
KINDS = (
    st.sampled_from(["motion", "illuminance", "temperature", "light", "media", "environmental"])
    | st.text()
)


@settings(max_examples=400)
@given(KINDS, st.text(), PAYLOADS)
def test_any_message_is_refused_or_stays_in_its_own_keys(kind, location, payload):
    try:
        kind, location = payloads.segment(kind), payloads.segment(location)
        data = payloads.checked(kind, payloads.read_data(payload))
    except payloads.BadPayloadError:
        return
    sample = payloads.RawSample(kind, location, data, 1e9, "topic")
    reading = payloads.reading_of(sample, "study")
    assert reading is None or reading.source.startswith("mqtt:")
    for _, key, *_ in keys.store(sample, 1):
        assert re.fullmatch(r"(sensor|meta):[a-z0-9_]+:[a-z0-9_]+", key)


@given(
    st.binary() | st.text().map(str.encode) | st.datetimes().map(lambda d: d.isoformat().encode())
)
def test_an_override_with_any_time_is_read_as_a_number(expires_at):
    until = keys.override_until({b"enabled": b"true", b"expires_at": expires_at}, 1e9, 60)
    assert isinstance(until, float)
