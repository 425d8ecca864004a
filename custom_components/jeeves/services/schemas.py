"""Give every action's bad input a translated error."""

from collections.abc import Callable
from typing import Any

import voluptuous as vol

from ..errors import refusal


def fields(schema: dict[Any, Any]) -> vol.Schema:
    """Return an action's schema, which names the field that it refuses."""
    validate: Callable[[Any], Any] = vol.Schema(
        {key: _refusing(validator) for key, validator in schema.items()}
    )

    def translated(data: Any) -> Any:
        try:
            return validate(data)
        except vol.Invalid as error:
            field = ".".join(map(str, error.path))
            raise refusal("bad_field", field=field, error=error.msg) from error

    return vol.Schema(translated)


def _refusing(validator: Any) -> Callable[[Any], Any]:
    """Wrap a validator, as several of core's fail in other ways on `inf`, `true` and the like."""
    validate: Callable[[Any], Any] = vol.Schema(validator)

    def checked(value: Any) -> Any:
        try:
            return validate(value)
        except (ArithmeticError, AttributeError, TypeError) as error:
            raise vol.Invalid("not a usable value") from error

    return checked
