"""Names that the whole integration shares."""

from typing import Final

DOMAIN: Final = "jeeves"
PACKAGE: Final = __package__  # for the parts that are imported only when they are used

MINUTE: Final = 60
HOUR: Final = 3600
DAY: Final = 86_400

SUBENTRY_ROOM: Final = "room"

CONF_NIGHT_START: Final = "night_start"
CONF_NIGHT_END: Final = "night_end"
CONF_NIGHT_ENTITY: Final = "night_entity"
CONF_PEOPLE: Final = "people"
CONF_PERSON: Final = "person"
CONF_ROOM_SENSOR: Final = "room_sensor"
CONF_DEVICES: Final = "devices"
CONF_OFFERED_AREAS: Final = "offered_areas"
CONF_CONTEXT: Final = "context"
CONF_REPLY_LENGTH: Final = "reply_length"
CONF_DATABASE_URL: Final = "database_url"
CONF_KEEP_DAYS: Final = "keep_days"
CONF_MODEL_URL: Final = "model_url"
CONF_MODEL_KEY: Final = "model_key"
CONF_QUICK_MODEL: Final = "quick_model"
CONF_STRONG_MODEL: Final = "strong_model"
CONF_EMBEDDING_MODEL: Final = "embedding_model"
CONF_MODEL_DEADLINE: Final = "model_deadline"
CONF_CHAT_AGENT: Final = "chat_agent"
CONF_SECOND_OPINION: Final = "second_opinion"
CONF_LLM_API: Final = "llm_api"
CONF_MQTT: Final = "mqtt"
CONF_MQTT_PREFIX: Final = "mqtt_prefix"
CONF_MQTT_INPUTS: Final = "mqtt_inputs"
CONF_MQTT_COMMANDS: Final = "mqtt_commands"
CONF_REDIS_URL: Final = "redis_url"
CONF_REDIS_PREFIX: Final = "redis_prefix"

DEFAULT_NIGHT_START: Final = "23:00:00"
DEFAULT_NIGHT_END: Final = "06:00:00"
DEFAULT_MQTT_PREFIX: Final = "automation"

MQTT_INPUTS: Final = ("motion", "illuminance", "temperature", "light", "media", "generic", "person")
MQTT_SOURCE: Final = "mqtt:"  # begins the id of a sensor or lamp that is no entity
MQTT_OFFER: Final = "mqtt_room_"

EVENT_LIGHTING: Final = "jeeves_lighting"
EVENT_MANUAL_HOLD: Final = "jeeves_manual_hold"
EVENT_RULE: Final = "jeeves_rule_ran"
EVENT_JOB: Final = "jeeves_job_due"
EVENT_EPISODE_STARTED: Final = "jeeves_episode_started"
EVENT_EPISODE_CLOSED: Final = "jeeves_episode_closed"
EVENT_ACTIVITY_CHANGED: Final = "jeeves_activity_changed"
EVENT_ROUTINE_MISSED: Final = "jeeves_routine_missed"
