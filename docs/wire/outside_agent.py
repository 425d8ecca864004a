"""An outside agent that knows only the wire format: it counts each room's recent movement.

On each motion trigger it reads the last ten minutes from Redis, and publishes the count.

Usage: python outside_agent.py MQTT_HOST MQTT_PORT REDIS_URL
"""

import json
import sys
import time
from typing import Any

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion
from redis import Redis

WINDOW_MS = 10 * 60 * 1000


def connect(host: str, port: int, redis: Redis) -> Client:
    """Return a client that is ready for its loop to be run."""

    def triggered(client: Client, _: Any, message: MQTTMessage) -> None:
        room = message.topic.rpartition("/")[2]
        members = redis.zrangebyscore(
            f"sensor:motion:{room}", time.time() * 1000 - WINDOW_MS, "+inf"
        )
        count = sum(json.loads(member)["state"] == "on" for member in members)
        client.publish(f"example/busy/{room}", json.dumps({"movements": count}))

    def connected(client: Client, *_: Any) -> None:
        client.subscribe("automation/sensor/motion/+")
        client.publish("example/status", '"online"')

    client = Client(CallbackAPIVersion.VERSION2)
    client.on_connect, client.on_message = connected, triggered
    client.connect(host, port)
    return client


if __name__ == "__main__":
    connect(sys.argv[1], int(sys.argv[2]), Redis.from_url(sys.argv[3])).loop_forever()
