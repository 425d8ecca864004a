"""A lamp, whose word may differ from what it really gives."""

from time import perf_counter
from typing import Any, override

from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.core import HassJob, callback
from homeassistant.helpers.event import async_call_later

from .fake import Fake
from .quirks import Order, Quirk


class Light(Fake, LightEntity):
    """It gets to a level at once, and reports as its quirk has it. Levels run to 255."""

    usual = (
        ("is_on", False),
        ("brightness", 153),
        ("color_mode", "brightness"),
        ("color_temp_kelvin", 3000),
        ("hs_color", (0, 0)),
    )
    _attr_min_color_temp_kelvin, _attr_max_color_temp_kelvin = 2000, 6500
    _attr_brightness: int  # while it is off, what it would come on at
    _attr_color_mode: ColorMode
    _attr_color_temp_kelvin: int
    _attr_claim: int | None = None  # the level that it reports in place of the true one
    quirk = Quirk()
    commands = 0
    commanded_at = 0.0  # by `perf_counter`

    @property
    def output(self) -> int:
        """Return the level that it really gives."""
        return self._attr_brightness if self._attr_is_on else 0

    @property
    @override
    def brightness(self) -> int:
        return self.output if self._attr_claim is None else self._attr_claim

    @property
    @override
    def is_on(self) -> bool:
        return bool(self.brightness)

    @property
    @override
    def color_mode(self) -> ColorMode:
        return ColorMode(self._attr_color_mode)

    @property
    @override
    def supported_color_modes(self) -> set[ColorMode]:
        return {self.color_mode}

    @override
    def report(self, **values: Any) -> None:
        super().report(**{"claim": None} | values)

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        self.carry_out(kwargs.get("brightness") or self._attr_brightness, kwargs)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self.carry_out(0, kwargs)

    def carry_out(self, level: int, call: dict[str, Any]) -> None:
        """Take a command."""
        self.answer()
        self.commands += 1
        self.commanded_at = perf_counter()
        kelvin = call.get("color_temp_kelvin", self._attr_color_temp_kelvin)
        kelvin = min(max(kelvin, self.min_color_temp_kelvin), self.max_color_temp_kelvin)
        recolours = kelvin != self._attr_color_temp_kelvin
        order = Order(level, self._attr_brightness, bool(call.get("transition")), recolours)
        before, after = self.output, self.quirk.level_after(order)
        truth = {"is_on": bool(after), "brightness": self.quirk.comes_back_at(order)}
        self.become(**call | truth | {"color_temp_kelvin": kelvin, "claim": self.brightness})
        for seconds, said in self.quirk.reports(before, after):
            self._report_after(seconds, None if said == after else said)

    def _report_after(self, seconds: float, claim: int | None) -> None:
        commands = self.commands

        @callback
        def report(*_: object) -> None:
            self.report(claim=claim if self.commands == commands else None)

        if seconds:
            async_call_later(self.hass, seconds, HassJob(report, cancel_on_shutdown=True))
        else:
            report()
