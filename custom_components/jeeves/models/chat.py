"""One of an endpoint's chat models."""

from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import asdict, replace
import re
from typing import Any

from aiohttp import ClientResponse
from homeassistant.helpers.json import json_dumps
from homeassistant.util.json import json_loads
from probatio import to_openapi
import voluptuous as vol

from ..faults import Fault, ServerError
from .endpoint import Endpoint, RefusalError, async_json, raise_reported_error
from .model import ChatMessage, ModelError
from .tuning import Tuning

DATA_TEMPERATURE, WORDS_TEMPERATURE = 0, 0.6
# Reasoning models think aloud first, and small ones like to fence their JSON.
_WRAPPING = re.compile(r"\A\s*(?:<think>.*?</think>\s*)?(?:```(?:json)?)?|```\s*\Z", re.DOTALL)
_CUT_OFF = ("length", "content_filter")
# Claude refuses a schema that has any of these. Every answer is checked against them afterwards.
_BOUNDS = ("minItems", "maxItems", "minLength", "maxLength", "minimum", "maximum", "multipleOf")


def _strict(schema: dict[str, Any]) -> dict[str, Any]:
    """Close every object and drop every bound, as strict structured output demands."""
    strict = {keyword: value for keyword, value in schema.items() if keyword not in _BOUNDS}
    if properties := strict.get("properties"):
        strict["properties"] = {name: _strict(each) for name, each in properties.items()}
        strict["required"] = list(properties)
        strict["additionalProperties"] = False
    if items := strict.get("items"):
        strict["items"] = _strict(items)
    return strict


class ChatModel:
    """Speaks the chat completions API."""

    def __init__(self, endpoint: Endpoint, name: str) -> None:
        """Name the model."""
        self._endpoint = endpoint
        self._name = name
        self._tuning = Tuning()

    async def async_data(
        self, task: str, messages: Sequence[ChatMessage], schema: vol.Schema
    ) -> Any:
        """Ask for output under a schema."""
        shape = to_openapi(schema)
        wanted = {"name": task, "strict": True, "schema": _strict(shape)}
        # Some servers ignore `response_format`, and others enforce it without showing the model.
        system, *others = messages
        told = replace(system, content=f"{system.content}\n\nJSON Schema: {json_dumps(shape)}")
        async with self._completion(
            [told, *others],
            DATA_TEMPERATURE,
            response_format={"type": "json_schema", "json_schema": wanted},
        ) as response:
            choice = (await async_json(response))["choices"][0]
            raise_reported_error(choice)
            if choice["message"].get("refusal") or choice.get("finish_reason") in _CUT_OFF:
                raise ModelError("it refused, or was cut off")
            try:
                return json_loads(_WRAPPING.sub("", choice["message"]["content"] or ""))
            except ValueError:
                raise ModelError("its answer is not JSON") from None

    async def async_words(self, messages: Sequence[ChatMessage]) -> AsyncGenerator[str]:
        """Stream a reply as server-sent events."""
        async with self._completion(messages, WORDS_TEMPERATURE, stream=True) as response:
            if response.content_type == "application/json":  # an error, in place of a stream
                await async_json(response)
            async for line in response.content:
                if not line.startswith(b"data:"):
                    continue
                if (data := line.removeprefix(b"data:").strip()) == b"[DONE]":
                    return
                event: Any = json_loads(data)
                raise_reported_error(event)
                for choice in event["choices"][:1]:
                    raise_reported_error(choice)
                    yield str((choice.get("delta") or {}).get("content") or "")
                    if choice.get("finish_reason") in _CUT_OFF:
                        raise ModelError("it was cut off")
                    if choice.get("finish_reason"):
                        return
        raise ServerError(Fault.HUNG_UP)

    @asynccontextmanager
    async def _completion(
        self, messages: Sequence[ChatMessage], temperature: float, **more: Any
    ) -> AsyncIterator[ClientResponse]:
        body = {"model": self._name, "messages": list(map(asdict, messages)), **more}
        tuning = self._tuning
        async with AsyncExitStack() as stack:
            while True:
                request = self._endpoint.request(
                    "chat/completions", body | tuning.settings(temperature)
                )
                try:
                    response = await stack.enter_async_context(request)
                    break
                except RefusalError as refusal:
                    plainer = tuning.after(refusal.said)
                    if refusal.fault is not Fault.REJECTED or plainer is None:
                        raise
                    tuning = plainer
            self._tuning = tuning  # only now, as a prompt that is too long gets a like refusal
            yield response
