"""Home Assistant's own sentences, which have no public interface."""

from dataclasses import dataclass, replace
from pathlib import Path

from hassil.recognize import RecognizeResult
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.components import conversation
from homeassistant.components.conversation import ChatLog, ConversationInput
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.components.conversation.default_agent import DefaultAgent
from homeassistant.core import Context, HomeAssistant, State, callback
from homeassistant.helpers import config_validation as cv, intent
from homeassistant.helpers.template import Template

from ..call import Call, described
from ..const import HOUR, MINUTE
from .change import Change
from .devices import can
from .permissions import AGENT, CALENDAR, Subject
from .request import Evidence

_CUSTOM = "hass_custom_sentence"
_SERVICES = {
    ("lock", intent.INTENT_TURN_ON): "lock",
    ("lock", intent.INTENT_TURN_OFF): "unlock",
    ("cover", intent.INTENT_TURN_ON): "open_cover",
    ("cover", intent.INTENT_TURN_OFF): "close_cover",
    ("cover", intent.INTENT_SET_POSITION): "set_cover_position",
    ("cover", "HassStopMoving"): "stop_cover",
    ("valve", intent.INTENT_TURN_ON): "open_valve",
    ("valve", intent.INTENT_TURN_OFF): "close_valve",
}
_SWITCHING = {
    intent.INTENT_TURN_ON: "turn_on",
    intent.INTENT_TURN_OFF: "turn_off",
    "HassLightSet": "turn_on",
}
_READ_ONLY = (
    intent.INTENT_GET_STATE,
    intent.INTENT_GET_TEMPERATURE,
    intent.INTENT_RESPOND,
    "HassGetWeather",
)
_OPEN_TO_ALL = (
    *_READ_ONLY,
    intent.INTENT_GET_CURRENT_DATE,
    intent.INTENT_GET_CURRENT_TIME,
    intent.INTENT_NEVERMIND,
)
_ABOUT_TIMERS = (
    intent.INTENT_START_TIMER,
    intent.INTENT_CANCEL_TIMER,
    intent.INTENT_CANCEL_ALL_TIMERS,
    intent.INTENT_INCREASE_TIMER,
    intent.INTENT_DECREASE_TIMER,
    intent.INTENT_PAUSE_TIMER,
    intent.INTENT_UNPAUSE_TIMER,
)
_SECONDS_IN = {"hours": HOUR, "minutes": MINUTE, "seconds": 1}
# A slot of `HassLightSet`, to a change that needs the same of a light.
_LOOKS = {"color": Change(colour="red"), "brightness": Change(amount=50)}
_PICKING_SLOTS = {"name", "area", "floor", "domain", "device_class"}


@dataclass(frozen=True, slots=True)
class CoreMatch:
    """A match of Home Assistant's templates, and of the command that it puts off, if it does."""

    result: RecognizeResult
    spoken: ConversationInput
    delayed: RecognizeResult | None = None

    @property
    def only_reads(self) -> bool:
        """Tell a question."""
        return self.result.intent.name in _READ_ONLY

    @property
    def evidence(self) -> Evidence:
        """Tell a match of every word from one in which a wildcard took some."""
        result = self.delayed or self.result
        is_loose = any(entity.is_wildcard for entity in result.entities_list)
        return Evidence.INFERRED if is_loose and not is_custom(result) else Evidence.LITERAL


@callback
def async_default_agent(hass: HomeAssistant) -> DefaultAgent | None:
    """Return core's own agent. Nothing public gives its replies, or matches a trigger unrun."""
    return get_agent_manager(hass).default_agent


async def async_has_custom_sentences(hass: HomeAssistant) -> bool:
    """Tell whether the user has sentences of their own, which are worth a look first."""
    folder = Path(hass.config.path("custom_sentences"))
    return "intent_script" in hass.config.components or await hass.async_add_executor_job(
        folder.is_dir
    )


async def async_recognize(
    hass: HomeAssistant, spoken: ConversationInput, log: ChatLog
) -> RecognizeResult | None:
    """Match the strict templates, and run nothing."""
    found: list[RecognizeResult] = []

    def veto(result: RecognizeResult) -> bool:
        found.append(result)
        return True

    await conversation.async_handle_intents(hass, spoken, log, intent_filter=veto)
    return found[0] if found else None


def is_custom(result: RecognizeResult) -> bool:
    """Tell whether a match is one of the user's own sentences."""
    return bool((result.intent_metadata or {}).get(_CUSTOM))


def permission_for(result: RecognizeResult) -> tuple[Subject, str] | None:
    """Return the permission that a match needs, if it names no device."""
    name = result.intent.name
    if name == intent.INTENT_TIMER_STATUS:
        return CALENDAR, POLICY_READ
    if name in _ABOUT_TIMERS:
        return CALENDAR, POLICY_CONTROL
    # Core checks each action of the user's own intents against the speaker.
    is_own = is_custom(result) and not name.startswith("Hass")
    return None if is_own or name in _OPEN_TO_ALL else (AGENT, POLICY_CONTROL)


def delayed_command(result: RecognizeResult) -> tuple[str, float] | None:
    """Return the words that a match puts off, and for how many seconds."""
    slots = result.entities
    if result.intent.name != intent.INTENT_START_TIMER or "conversation_command" not in slots:
        return None
    delay_s = sum(
        float(slots[unit].value) * size for unit, size in _SECONDS_IN.items() if unit in slots
    )
    return slots["conversation_command"].value.strip(), delay_s


async def async_acknowledgement(hass: HomeAssistant, result: RecognizeResult, language: str) -> str:
    """Return what core would answer to a match, in its language, without running it."""
    agent = async_default_agent(hass)
    loaded = await agent.async_get_or_load_intents(language) if agent else None
    responses = loaded.intent_responses.get(result.intent.name, {}) if loaded else {}
    slots = {key: entity.text or entity.value for key, entity in result.entities.items()}
    template = Template(responses.get(result.response, ""), hass)
    return " ".join(template.async_render({"slots": slots}, parse_result=False).split())


async def async_error(
    hass: HomeAssistant, code: intent.IntentResponseErrorCode, language: str
) -> str | None:
    """Return core's own words for a refusal, if it has any in a language."""
    agent = async_default_agent(hass)
    loaded = await agent.async_get_or_load_intents(language) if agent else None
    failed = code is intent.IntentResponseErrorCode.FAILED_TO_HANDLE
    return loaded.error_responses.get("handle_error" if failed else "no_intent") if loaded else None


@callback
def async_preview(hass: HomeAssistant, result: RecognizeResult) -> list[Call]:
    """Return the calls that a match could come to. It errs towards too many."""
    name, slots = result.intent.name, {key: entity.value for key, entity in result.entities.items()}
    if name in _READ_ONLY or not _PICKING_SLOTS & slots.keys():
        return []

    def as_set(value: str | list[str] | None) -> set[str] | None:
        return set(cv.ensure_list(value)) or None

    handler = next((h for h in intent.async_get(hass) if h.intent_type == name), None)
    constraints = intent.MatchTargetsConstraints(
        name=None if slots.get("name") == "all" else slots.get("name"),
        area_name=slots.get("area"),
        floor_name=slots.get("floor"),
        domains=as_set(slots.get("domain"))
        or (handler.platforms if handler and name not in _SWITCHING else None),
        device_classes=as_set(slots.get("device_class")),
        assistant=conversation.DOMAIN,
        allow_duplicate_names=True,
    )
    if name == "HassLightSet":
        constraints.domains = {"light"}
    return [
        _as_call(name, state, slots)
        for state in intent.async_match_targets(hass, constraints).states
    ]


@callback
def async_is_beyond(hass: HomeAssistant, result: RecognizeResult, preview: list[Call]) -> bool:
    """Tell whether a colour or a level would only switch some plain lights on."""
    change = next((_LOOKS[slot] for slot in result.entities if slot in _LOOKS), None)
    if result.intent.name != "HassLightSet" or not change or not preview:
        return False
    states = filter(None, (hass.states.get(call.entity_id) for call in preview))
    return not any(can(change, state) for state in states)


def _as_call(intent_name: str, state: State, slots: dict[str, object]) -> Call:
    service = _SERVICES.get((state.domain, intent_name)) or _SWITCHING.get(intent_name, intent_name)
    data = {"position": slots["position"]} if "position" in slots else {}
    return described(state.entity_id, service, data)


async def async_run(
    hass: HomeAssistant,
    spoken: ConversationInput,
    log: ChatLog,
    expected: RecognizeResult,
    context: Context,
) -> intent.IntentResponse | None:
    """Run the match that was previewed, and no other."""

    def differs(result: RecognizeResult) -> bool:
        return _gist(result) != _gist(expected)

    return await conversation.async_handle_intents(
        hass, replace(spoken, context=context), log, intent_filter=differs
    )


def _gist(result: RecognizeResult) -> tuple[str, dict[str, object]]:
    return result.intent.name, {key: entity.value for key, entity in result.entities.items()}
