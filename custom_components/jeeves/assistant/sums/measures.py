"""Convert between measures. The kitchen's are multiples of units that Home Assistant knows."""

from dataclasses import dataclass
from typing import NamedTuple

from homeassistant.const import (
    UnitOfArea,
    UnitOfLength,
    UnitOfMass,
    UnitOfSpeed,
    UnitOfTemperature,
    UnitOfTime,
    UnitOfVolume,
)
from homeassistant.util.unit_conversion import (
    AreaConverter,
    BaseUnitConverter,
    DistanceConverter,
    DurationConverter,
    MassConverter,
    SpeedConverter,
    TemperatureConverter,
    VolumeConverter,
)

GAS_MARK = "gas_mark"
_CONVERTERS: tuple[type[BaseUnitConverter], ...] = (
    *(MassConverter, VolumeConverter, DistanceConverter, TemperatureConverter),
    *(DurationConverter, SpeedConverter, AreaConverter),
)


class Measure(NamedTuple):
    """So many of a unit, counted from `zero`."""

    unit: str
    size: float = 1
    zero: float = 0


_MILLILITRE, _FLUID_OUNCE = UnitOfVolume.MILLILITERS, UnitOfVolume.FLUID_OUNCES
MEASURES = {
    "milligram": Measure(UnitOfMass.MILLIGRAMS),
    "gram": Measure(UnitOfMass.GRAMS),
    "kilogram": Measure(UnitOfMass.KILOGRAMS),
    "tonne": Measure(UnitOfMass.KILOGRAMS, 1000),
    "ounce": Measure(UnitOfMass.OUNCES),
    "pound": Measure(UnitOfMass.POUNDS),
    "stone": Measure(UnitOfMass.STONES),
    "millilitre": Measure(_MILLILITRE),
    "centilitre": Measure(_MILLILITRE, 10),
    "decilitre": Measure(_MILLILITRE, 100),
    "litre": Measure(UnitOfVolume.LITERS),
    "teaspoon": Measure(_FLUID_OUNCE, 1 / 6),
    "tablespoon": Measure(_FLUID_OUNCE, 1 / 2),
    "fluid_ounce": Measure(_FLUID_OUNCE),
    "cup": Measure(_FLUID_OUNCE, 8),
    "pint": Measure(_FLUID_OUNCE, 16),
    "quart": Measure(_FLUID_OUNCE, 32),
    "gallon": Measure(UnitOfVolume.GALLONS),
    "millimetre": Measure(UnitOfLength.MILLIMETERS),
    "centimetre": Measure(UnitOfLength.CENTIMETERS),
    "metre": Measure(UnitOfLength.METERS),
    "kilometre": Measure(UnitOfLength.KILOMETERS),
    "inch": Measure(UnitOfLength.INCHES),
    "foot": Measure(UnitOfLength.FEET),
    "yard": Measure(UnitOfLength.YARDS),
    "mile": Measure(UnitOfLength.MILES),
    "celsius": Measure(UnitOfTemperature.CELSIUS),
    "fahrenheit": Measure(UnitOfTemperature.FAHRENHEIT),
    "kelvin": Measure(UnitOfTemperature.KELVIN),
    GAS_MARK: Measure(UnitOfTemperature.FAHRENHEIT, 25, zero=250),
    "second": Measure(UnitOfTime.SECONDS),
    "minute": Measure(UnitOfTime.MINUTES),
    "hour": Measure(UnitOfTime.HOURS),
    "day": Measure(UnitOfTime.DAYS),
    "week": Measure(UnitOfTime.WEEKS),
    "year": Measure(UnitOfTime.DAYS, 365),
    "kilometre_an_hour": Measure(UnitOfSpeed.KILOMETERS_PER_HOUR),
    "mile_an_hour": Measure(UnitOfSpeed.MILES_PER_HOUR),
    "square_metre": Measure(UnitOfArea.SQUARE_METERS),
    "square_foot": Measure(UnitOfArea.SQUARE_FEET),
    "acre": Measure(UnitOfArea.ACRES),
    "hectare": Measure(UnitOfArea.HECTARES),
}
# Outside the United States, spoons are metric and pints are imperial, except beside a cup.
_IMPERIAL_PINT_ML = 568.261
_ELSEWHERE = MEASURES | {
    "teaspoon": Measure(_MILLILITRE, 5),
    "tablespoon": Measure(_MILLILITRE, 15),
    "fluid_ounce": Measure(_MILLILITRE, _IMPERIAL_PINT_ML / 20),
    "pint": Measure(_MILLILITRE, _IMPERIAL_PINT_ML),
    "quart": Measure(_MILLILITRE, _IMPERIAL_PINT_ML * 2),
    "gallon": Measure(_MILLILITRE, _IMPERIAL_PINT_ML * 8),
}
# What a bare number after a measure counts: "five foot ten".
SMALLER = {"foot": "inch", "stone": "pound", "pound": "ounce", "metre": "centimetre"}
GRAMS_A_MILLILITRE = {
    "water": 1,
    "milk": 1.03,
    "flour": 0.528,
    "sugar": 0.845,
    "butter": 0.96,
    "oil": 0.92,
    "rice": 0.78,
    "oats": 0.38,
    "honey": 1.42,
}


@dataclass(frozen=True, slots=True)
class Conversion:
    """Some amounts that add up, the measure that they are wanted in, and what they are of."""

    amounts: tuple[tuple[float, str], ...]
    to: str
    ingredient: str | None = None

    def value(self, *, american: bool) -> float | None:
        """Return the answer, or None if the measures can't be compared."""
        table = MEASURES if american or "cup" in self._names else _ELSEWHERE
        total = 0.0
        for amount, name in self.amounts:
            given, wanted = (table[self._as_meant(each)] for each in (name, self.to))
            number = self._converted(given.zero + amount * given.size, given.unit, wanted.unit)
            if number is None:
                return None
            total += (number - wanted.zero) / wanted.size
        return total

    @property
    def _names(self) -> tuple[str, ...]:
        return self.to, *(name for _, name in self.amounts)

    def _as_meant(self, name: str) -> str:
        """Take the ounces in a cup to be fluid, unless it is a cup of something."""
        has_a_volume = any(MEASURES[n].unit in VolumeConverter.VALID_UNITS for n in self._names)
        return "fluid_ounce" if name == "ounce" and has_a_volume and not self.ingredient else name

    def _converted(self, number: float, unit: str, to: str) -> float | None:
        for converter in _CONVERTERS:
            if {unit, to} <= converter.VALID_UNITS:
                return converter.convert(number, unit, to)
        if not (density := GRAMS_A_MILLILITRE.get(self.ingredient or "")):
            return None
        if unit in VolumeConverter.VALID_UNITS and to in MassConverter.VALID_UNITS:
            grams = density * VolumeConverter.convert(number, unit, _MILLILITRE)
            return MassConverter.convert(grams, UnitOfMass.GRAMS, to)
        if unit in MassConverter.VALID_UNITS and to in VolumeConverter.VALID_UNITS:
            millilitres = MassConverter.convert(number, unit, UnitOfMass.GRAMS) / density
            return VolumeConverter.convert(millilitres, _MILLILITRE, to)
        return None
