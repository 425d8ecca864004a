"""A scripted OpenAI-compatible endpoint. Usage: python -m benchmarks.soak.model_server PORT."""

from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
import json
from random import Random
import sys
from typing import Any

DIMENSIONS = 384
_ANSWERS = {
    "assess": {"importance": "0.1", "fact": ""},
    "occupancy": {"occupied": True, "confidence": "high"},
}
_SMALL_TALK = {
    "route": "chat",
    "confidence": "high",
    "parameters": {"wants": "answer", "request": "", "kinds": []},
    "context_requirements": [],
}


def _vector(text: str) -> list[float]:
    random = Random(text)
    return [random.gauss() for _ in range(DIMENSIONS)]


def _answer(request: dict[str, Any]) -> str:
    if texts := request.get("input"):
        data = [{"index": n, "embedding": _vector(text)} for n, text in enumerate(texts)]
        return json.dumps({"data": data})
    if request.get("stream"):
        choice = {"delta": {"content": "Otters hold hands."}, "finish_reason": "stop"}
        return f"data: {json.dumps({'choices': [choice]})}\n\n"
    content = _ANSWERS.get(request["response_format"]["json_schema"]["name"], _SMALL_TALK)
    return json.dumps({"choices": [{"message": {"content": json.dumps(content)}}]})


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(HTTPStatus.OK)
        self.end_headers()
        self.wfile.write(_answer(request).encode())


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), _Handler).serve_forever()
