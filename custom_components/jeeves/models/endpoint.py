"""An OpenAI-compatible server: Ollama, llama.cpp, LM Studio or a hosted service."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Any

from aiohttp import ClientError, ClientResponse
from aiohttp.http_exceptions import HttpProcessingError
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.util.json import json_loads

from ..collector.parsing import number
from ..faults import Fault, ServerError

MAX_BYTES = 8_000_000
LONGEST_WAIT_S = 3600
ANTHROPIC_VERSION = "2023-06-01"
_MISSHAPEN = (KeyError, IndexError, TypeError, AttributeError, ValueError)
_FAULTS: dict[int, Fault] = {
    HTTPStatus.UNAUTHORIZED: Fault.KEY,
    HTTPStatus.PAYMENT_REQUIRED: Fault.NO_CREDIT,
    HTTPStatus.FORBIDDEN: Fault.FORBIDDEN,
    HTTPStatus.NOT_FOUND: Fault.NOT_FOUND,
    HTTPStatus.REQUEST_TIMEOUT: Fault.SILENT,
    HTTPStatus.TOO_MANY_REQUESTS: Fault.RATE_LIMIT,
    HTTPStatus.SERVICE_UNAVAILABLE: Fault.BUSY,
}
_FAULTS_BY_HUNDRED = {3: Fault.REDIRECT, 4: Fault.REJECTED}


class RefusalError(ServerError):
    """The server answered with an error."""

    def __init__(self, status: int, said: str, retry_after_s: float = 0) -> None:
        """`said` is never shown, as some services quote the key or the prompt in it."""
        fault = _FAULTS.get(status) or _FAULTS_BY_HUNDRED.get(status // 100, Fault.SERVER_ERROR)
        super().__init__(fault, retry_after_s=retry_after_s, status=str(status))
        self.said = said


def raise_reported_error(part: Mapping[str, Any]) -> None:
    """Raise for an error in a reply, event or choice. OpenRouter sends those with status 200."""
    error = part.get("error")
    if error or part.get("finish_reason") == "error":
        code = error.get("code") if isinstance(error, dict) else None
        status = code if isinstance(code, int) else HTTPStatus.INTERNAL_SERVER_ERROR
        raise RefusalError(status, str(error))


async def async_json(response: ClientResponse) -> Any:
    """Read a whole reply."""
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > MAX_BYTES:
            raise ServerError(Fault.MISSHAPEN)
    reply: Any = json_loads(bytes(body))
    raise_reported_error(reply)
    return reply


class Endpoint:
    """A base URL, usually ending in `/v1`, and its key."""

    def __init__(self, hass: HomeAssistant, url: str, key: str | None) -> None:
        """Name the server."""
        self._hass = hass
        self._url = url.rstrip("/")
        self._key = (key or "").strip()
        self._loading: dict[str, asyncio.Task[ClientResponse]] = {}  # by model

    @callback
    def async_close(self) -> None:
        """Hang up on the requests that were left to run."""
        for sending in self._loading.values():
            sending.cancel()

    async def async_models(self) -> list[str]:
        """List the models that it serves."""
        try:
            return await self._async_models(None)
        except RefusalError as refusal:
            if not self._key or refusal.fault not in (Fault.KEY, Fault.REJECTED):
                raise
        # Anthropic takes a bearer token for chat, but lists models only under its own headers.
        return await self._async_models(
            {"x-api-key": self._key, "anthropic-version": ANTHROPIC_VERSION}
        )

    async def _async_models(self, headers: Mapping[str, str] | None) -> list[str]:
        async with self.request("models", headers=headers) as response:
            return sorted(str(model["id"]) for model in (await async_json(response))["data"] or ())

    async def async_embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        """Return a vector for each text."""
        async with self.request("embeddings", {"model": model, "input": list(texts)}) as response:
            items = (await async_json(response))["data"]
            items.sort(key=lambda item: item.get("index") or 0)  # Gemini leaves out an index of 0.
            return [
                [float(x) for x in item["embedding"]] for item, _ in zip(items, texts, strict=True)
            ]

    @asynccontextmanager
    async def request(
        self,
        path: str,
        body: dict[str, Any] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> AsyncIterator[ClientResponse]:
        """Make a request. All that can go wrong with it or its reply is a `ServerError`."""
        if headers is None:
            headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        try:
            async with await self._async_send(path, body, headers) as response:
                if response.status != HTTPStatus.OK:
                    raise await _refusal(response)
                yield response
        except (ClientError, HttpProcessingError) as error:
            raise ServerError.of(error) from None
        except _MISSHAPEN:
            raise ServerError(Fault.MISSHAPEN) from None

    async def _async_send(
        self, path: str, body: dict[str, Any] | None, headers: Mapping[str, str]
    ) -> ClientResponse:
        """Wait for a reply to begin.

        Ollama stops loading a model when the client hangs up, so one that is slow to load would
        never be ready. One request for each model is therefore left to run after its deadline.
        """

        async def send() -> ClientResponse:
            return await async_get_clientsession(self._hass).request(
                "POST" if body else "GET",
                f"{self._url}/{path}",
                json=body,
                headers=headers,
                allow_redirects=False,  # which could carry the household's words to another host
            )

        if body is None:
            return await send()
        sending = self._hass.async_create_background_task(send(), "jeeves model request")
        try:
            await asyncio.wait([sending])
        except asyncio.CancelledError:
            sending.add_done_callback(_discard)
            earlier = self._loading.get(body["model"])
            if earlier and not earlier.done():
                sending.cancel()
            else:
                self._loading[body["model"]] = sending
            raise
        return sending.result()


def _discard(sending: asyncio.Task[ClientResponse]) -> None:
    if not sending.cancelled() and not sending.exception():
        sending.result().close()


async def _refusal(response: ClientResponse) -> RefusalError:
    said = (await response.content.read(2000)).decode(errors="replace")
    wait_s = number(response.headers.get("Retry-After"), 0, LONGEST_WAIT_S) or 0
    return RefusalError(response.status, said, wait_s)
