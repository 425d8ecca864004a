"""A scripted OpenAI-compatible server, and the answers that tests give it."""

import asyncio
from collections import defaultdict, deque
import json

from aiohttp import web

# Each group of words is one axis of the fake embedding.
TOPICS = (("peanuts", "snack"), ("bicycle", "ride"))


def routed(
    request="", *, route="smart_home", wants="action", confidence="high", kinds=(), context=()
):
    """Return the quick model's reading."""
    return {
        "route": route,
        "confidence": confidence,
        "parameters": {"wants": wants, "request": request, "kinds": list(kinds)},
        "context_requirements": list(context),
    }


CHAT = routed(route="chat", wants="answer")


def plan(*steps, confidence="high"):
    """Propose steps, each a device's name, an action and perhaps a level."""

    def answer(data):
        numbers = {line.split("|")[0]: number for number, line in data["devices"].items()}
        return {
            "steps": [
                {"device": numbers.get(name, name), "action": action, "level": (*level, "none")[0]}
                for name, action, *level in steps
            ],
            "confidence": confidence,
        }

    return answer


def completion(content, finish_reason="stop", **more):
    message = {"role": "assistant", "content": content, **more}
    return web.json_response({"choices": [{"message": message, "finish_reason": finish_reason}]})


def event(content=None, finish_reason=None):
    choice = {"delta": {"content": content}, "finish_reason": finish_reason}
    return f"data: {json.dumps({'choices': [choice]})}\n\n".encode()


def words(*pieces):
    """Return a whole stream."""
    return [b": keep-alive\n\n", *map(event, pieces), event(None, "stop"), b"data: [DONE]\n\n"]


class Pause:
    """A point in a script at which the server waits to be let go."""

    def __init__(self, answer=None):
        self.answer = answer
        self.reached, self.over, self.hung_up = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def wait(self):
        self.reached.set()
        try:
            await self.over.wait()
        except asyncio.CancelledError:
            self.hung_up.set()
            raise


class Server:
    """Answers each task from its queue, with data, a function of data, a stream or a response."""

    url = ""

    def __init__(self):
        self.requests = []  # the task and the body of each
        self.headers = []
        self.objection = lambda body, headers: None  # may give a response, in place of any answer
        self._handlers = set()
        self._answers = defaultdict(deque)
        self.usual = {  # for a task whose queue is empty
            "assess": {"importance": "0.1", "fact": ""},
            "models": lambda _: web.json_response({"data": [{"id": "small"}, {"id": "large"}]}),
            "embeddings": _embed,
        }
        self.app = web.Application()
        self.app.router.add_route("*", "/v1/{path:.*}", self._handle)

    def will(self, **answers):
        """Queue an answer for each of some tasks."""
        for task, answer in answers.items():
            self._answers[task].append(answer)

    def hang_up(self):
        """End the requests that are still waiting."""
        for handler in self._handlers:
            handler.cancel()

    @property
    def tasks(self):
        return [task for task, _ in self.requests]

    def messages(self, task):
        """Return the latest prompt for a task."""
        return [body for name, body in self.requests if name == task][-1]["messages"]

    def data(self, task):
        return json.loads(self.messages(task)[-1]["content"])

    @property
    def heard(self):
        """Return all that was sent."""
        return json.dumps(self.requests, ensure_ascii=False)

    async def _handle(self, request):
        body = await request.json() if request.can_read_body else {}
        task = request.match_info["path"].partition("/")[0]
        if wanted := body.get("response_format"):
            task = wanted["json_schema"]["name"]
        self.requests.append((task, body))
        self.headers.append(request.headers)
        self._handlers.add(asyncio.current_task())
        if (objection := self.objection(body, request.headers)) is not None:
            return objection
        queue = self._answers[task]
        answer = queue.popleft() if queue else self.usual.get(task, web.Response(status=500))
        if callable(answer):
            answer = answer(self.data(task) if wanted else body)
        if isinstance(answer, Pause):
            await answer.wait()
            answer = answer.answer
        if isinstance(answer, list):
            return await _stream(request, answer)
        return completion(json.dumps(answer)) if isinstance(answer, dict) else answer


async def _stream(request, script):
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    for part in script:
        await (part.wait() if isinstance(part, Pause) else response.write(part))
    return response


def _embed(body):
    vectors = [[float(any(w in text for w in topic)) for topic in TOPICS] for text in body["input"]]
    return web.json_response(
        {"data": [{"index": i, "embedding": v} for i, v in enumerate(vectors)]}
    )
