"""The action that restores an install from Redis."""

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers.service import async_register_admin_service

from ..const import DOMAIN
from ..errors import refusal
from ..runtime import async_get_jeeves
from .schemas import fields


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register the action."""
    async_register_admin_service(
        hass, DOMAIN, "restore", _restore, fields({}), SupportsResponse.OPTIONAL
    )


async def _restore(call: ServiceCall) -> ServiceResponse:
    mirror = async_get_jeeves(call.hass).mirror
    if not mirror or not mirror.writer:
        raise refusal("no_redis")
    return await mirror.writer.async_restore()
