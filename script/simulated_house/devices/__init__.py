"""Fake devices on Home Assistant's real entity classes, for the tests, benchmarks and demo."""
