"""A small client for Home Assistant's REST and websocket APIs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from http import HTTPStatus
import time
from typing import Any

import aiohttp

type Json = dict[str, Any]
type Socket = aiohttp.ClientWebSocketResponse

OWNER = "Alex"
USERNAME = "demo"
PASSWORD = "demo"  # noqa: S105 - printed for anybody to use, on loopback only

ANSWER_TIMEOUT_S = 60
POLL_S = 0.1


class ApiError(Exception):
    """Home Assistant refused a request."""


@dataclass(frozen=True)
class Reply:
    """What the pipeline answered."""

    speech: str
    response_type: str
    conversation_id: str
    continue_conversation: bool
    processed_locally: bool
    response: Json


class Client:
    """The owner's login. Each command has a websocket to itself, so they can run concurrently."""

    def __init__(self, session: aiohttp.ClientSession, url: str) -> None:
        """Prepare to log in."""
        self.url = url
        self._session = session
        self._client_id = f"{url}/"
        self._tokens: Json = {}
        self._expires_at = 0.0

    async def log_in(self) -> None:
        """Log in, finishing onboarding if need be."""
        await self._fetch_tokens(grant_type="authorization_code", code=await self._auth_code())

    @property
    def browser_tokens(self) -> Json:
        """What to put in `localStorage.hassTokens`, as JSON, to skip the login page."""
        where = {"hassUrl": self.url, "clientId": self._client_id}
        return self._tokens | where | {"expires": int(self._expires_at * 1000)}

    async def rest(self, method: str, path: str, body: Json | None = None) -> Any:
        """Make a REST request and return its JSON."""
        headers = {"Authorization": f"Bearer {await self._access_token()}"}
        async with self._session.request(
            method, self.url + path, json=body, headers=headers
        ) as response:
            if not response.ok:
                raise ApiError(f"{method} {path}: {response.status} {await response.text()}")
            return await response.json()

    async def send(self, command: str, /, **fields: Any) -> Any:
        """Send a websocket command and return its result."""
        async with self._command(command, fields) as (result, _):
            return result

    async def call(self, action: str, /, *, response: bool = False, **data: Any) -> Any:
        """Call an action such as `light.turn_on`, and return its response if asked to."""
        domain, service = action.split(".")
        result = await self.send(
            "call_service",
            domain=domain,
            service=service,
            service_data=data,
            return_response=response,
        )
        return result.get("response")

    async def state(self, entity_id: str) -> Json:
        """Return an entity's state object."""
        state: Json = await self.rest("GET", f"/api/states/{entity_id}")
        return state

    async def wait_for(self, entity_id: str, state: str, within_s: float = 10) -> Json:
        """Return an entity's state object once it has that state."""
        deadline = time.monotonic() + within_s
        while (current := await self.state(entity_id))["state"] != state:
            if time.monotonic() > deadline:
                raise TimeoutError(f"{entity_id} isn't {state} after {within_s} s: {current}")
            await asyncio.sleep(POLL_S)
        return current

    async def say(
        self, text: str, conversation_id: str | None = None, device_id: str | None = None
    ) -> Reply:
        """Run a sentence through the preferred Assist pipeline."""
        run = {
            "start_stage": "intent",
            "end_stage": "intent",
            "input": {"text": text},
            "conversation_id": conversation_id,
            "device_id": device_id,
        }
        events = {}
        async with self._command("assist_pipeline/run", run) as (_, socket):
            while (event := (await _receive(socket))["event"])["type"] not in {"run-end", "error"}:
                events[event["type"]] = event["data"]
        if "intent-end" not in events:
            raise ApiError(f"the pipeline didn't answer {text!r}: {event}")
        output = events["intent-end"]["intent_output"]
        return Reply(
            speech=output["response"]["speech"].get("plain", {}).get("speech", ""),
            response_type=output["response"]["response_type"],
            conversation_id=output["conversation_id"],
            continue_conversation=output["continue_conversation"],
            processed_locally=events["intent-end"]["processed_locally"],
            response=output["response"],
        )

    @asynccontextmanager
    async def _command(self, command: str, fields: Json) -> AsyncIterator[tuple[Any, Socket]]:
        """Yield a command's result, and the socket on which its events follow."""
        async with self._session.ws_connect(f"{self.url}/api/websocket", max_msg_size=0) as socket:
            await _receive(socket)
            await socket.send_json({"type": "auth", "access_token": await self._access_token()})
            if (answer := await _receive(socket))["type"] != "auth_ok":
                raise ApiError(f"websocket login: {answer}")
            await socket.send_json({**fields, "id": 1, "type": command})
            if not (answer := await _receive(socket))["success"]:
                raise ApiError(f"{command}: {answer['error']}")
            yield answer["result"], socket

    async def _access_token(self) -> str:
        if time.time() > self._expires_at - ANSWER_TIMEOUT_S:
            refresh_token = self._tokens["refresh_token"]
            await self._fetch_tokens(grant_type="refresh_token", refresh_token=refresh_token)
        return str(self._tokens["access_token"])

    async def _auth_code(self) -> str:
        login = {"client_id": self._client_id, "username": USERNAME, "password": PASSWORD}
        async with self._session.get(f"{self.url}/api/onboarding") as response:
            steps = await response.json() if response.status == HTTPStatus.OK else []
        if any(not step["done"] for step in steps):
            owner = login | {"name": OWNER, "language": "en"}
            return str((await self._post("/api/onboarding/users", json=owner))["auth_code"])
        start = {
            "client_id": self._client_id,
            "redirect_uri": self._client_id,
            "handler": ["homeassistant", None],
        }
        flow = await self._post("/auth/login_flow", json=start)
        flow = await self._post(f"/auth/login_flow/{flow['flow_id']}", json=login)
        if flow["type"] != "create_entry":
            raise ApiError(f"cannot log in as {USERNAME}: {flow.get('errors')}")
        return str(flow["result"])

    async def _fetch_tokens(self, **grant: str) -> None:
        self._tokens |= await self._post("/auth/token", data=grant | {"client_id": self._client_id})
        self._expires_at = time.time() + self._tokens["expires_in"]

    async def _post(self, path: str, **body: Any) -> Json:
        async with self._session.post(self.url + path, raise_for_status=True, **body) as response:
            answer: Json = await response.json()
            return answer


async def _receive(socket: Socket) -> Any:
    frame = await socket.receive(ANSWER_TIMEOUT_S)
    if frame.type is not aiohttp.WSMsgType.TEXT:
        raise ConnectionError("Home Assistant went away")
    return frame.json()
