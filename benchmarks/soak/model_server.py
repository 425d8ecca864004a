"""The tests' model server, making small talk: `python -m benchmarks.soak.model_server PORT`."""

from random import Random
import sys
from typing import Any

from aiohttp import web

from tests.models.server import CHAT, Server, words

DIMENSIONS = 384


def _embed(request: dict[str, Any]) -> web.Response:
    """Return vectors as long as a real model's, since Jeeves keeps them."""
    vectors = [[r.gauss() for _ in range(DIMENSIONS)] for r in map(Random, request["input"])]
    data = [{"index": n, "embedding": vector} for n, vector in enumerate(vectors)]
    return web.json_response({"data": data})


if __name__ == "__main__":
    server = Server()
    server.usual.update(
        route=CHAT,
        chat=words("Otters hold hands."),
        occupancy={"occupied": True, "confidence": "high"},
        embeddings=_embed,
    )
    web.run_app(server.app, host="127.0.0.1", port=int(sys.argv[1]))
