"""A bridge that announces devices, and speaks for them, on a broker as Zigbee2MQTT does."""

import json

from paho.mqtt.client import CallbackAPIVersion, Client

BASE = "zigbee2mqtt"
BRIDGE = f"{BASE}/bridge/state"
BULB = {
    "name": None,
    "schema": "json",
    "brightness": True,
    "brightness_scale": 254,
    "supported_color_modes": ["color_temp"],
    "min_mireds": 250,
    "max_mireds": 454,
    "effect": True,
    "effect_list": ["blink", "breathe"],
}


def _reads(key, **more):
    return {"value_template": f"{{{{ value_json.{key} }}}}", **more}


class Bridge:
    """Each message about a device has all that is known of it, and none is retained."""

    def __init__(self, port, area):
        self.states = {}
        self.commands = []
        self._area = area
        self._groups = {}
        self._client = Client(CallbackAPIVersion.VERSION2)
        self._client.on_message = self._obey
        self._client.connect("127.0.0.1", port)
        self._client.subscribe(f"{BASE}/+/set")
        self._client.loop_start()

    def close(self):
        self._client.disconnect()
        self._client.loop_stop()

    def add_bulb(self, name, model="TRADFRI bulb E27, white spectrum"):
        self.states[name] = {"state": "OFF", "brightness": 254, "color_temp": 370}
        self.states[name] |= {"color_mode": "color_temp", "linkquality": 90}
        self._announce(
            name, model, "light", "light", BULB | {"command_topic": f"{BASE}/{name}/set"}
        )

    def add_group(self, name, *bulbs):
        """Add a group, which doesn't say what is in it."""
        self._groups[name] = bulbs
        self.add_bulb(name, model="Group")

    def add_motion_sensor(self, name):
        self.states[name] = {"occupancy": False, "illuminance": 3, "battery": 100}
        levels = {"payload_on": True, "payload_off": False}
        for domain, key, config in (
            ("binary_sensor", "occupancy", levels),
            ("sensor", "illuminance", {"unit_of_measurement": "lx"}),
            ("sensor", "battery", {"unit_of_measurement": "%", "entity_category": "diagnostic"}),
        ):
            self._announce(
                name, "Motion sensor", domain, key, _reads(key, device_class=key, **config)
            )

    def set_online(self, online):
        self._publish(BRIDGE, {"state": "online" if online else "offline"}, retain=True)
        for name in list(self.states) if online else ():
            self.report(name)

    def report(self, name, **changes):
        self.states[name] |= changes
        self._publish(f"{BASE}/{name}", self.states[name])
        for group, bulbs in self._groups.items():
            if name in bulbs:
                lit = any(self.states[bulb]["state"] == "ON" for bulb in bulbs)
                self.report(group, state="ON" if lit else "OFF")

    def _obey(self, _client, _data, message):
        """Answer with what was asked for, without waiting for the fade."""
        name, command = message.topic.split("/")[1], json.loads(message.payload)
        self.commands.append((name, command))
        for bulb in self._groups.get(name, [name]):
            self.report(bulb, **{key: command[key] for key in command.keys() - {"transition"}})

    def _announce(self, name, model, domain, key, config):
        address = f"0x{list(self.states).index(name):016x}"
        device = {"identifiers": [f"{BASE}_{address}"], "name": name, "model": model}
        common = {
            "availability": [{"topic": BRIDGE, **_reads("state")}],
            "device": device | {"suggested_area": self._area},
            "origin": {"name": "Zigbee2MQTT"},
            "state_topic": f"{BASE}/{name}",
            "default_entity_id": f"{domain}.{name}" + (f"_{key}" if key != domain else ""),
            "unique_id": f"{address}_{key}_{BASE}",
        }
        self._publish(
            f"homeassistant/{domain}/{address}/{key}/config", common | config, retain=True
        )

    def _publish(self, topic, payload, retain=False):
        self._client.publish(topic, json.dumps(payload), retain=retain)
