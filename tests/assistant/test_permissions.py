"""Every route to a change, against a read-only login, an ordinary one, and none."""

from contextlib import suppress
from copy import deepcopy

from homeassistant.components import intent, persistent_notification
from homeassistant.core import Context, callback
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import llm
import pytest

from tests.panel.conftest import RefusedError, log_in
from tests.reminders.clock import restart, wait

__all__ = ["log_in"]

DELAYED = "tra 10 minuti accendi Garage Light"
ROUTES = [
    ("action", "remember", {"text": "the saw is in the shed"}),
    ("action", "forget", {"query": "tent"}),
    ("action", "remind", {"message": "stretch", "at": "20:00"}),
    ("action", "announce", {"message": "supper"}),
    ("speech", "Remember that the saw is in the shed", {}),
    ("speech", "The tent is in the car now", {}),
    ("speech", "I am allergic to quince", {}),
    ("speech", "Forget where the tent is", {}),
    ("speech", "Remind me to stretch in an hour", {}),
    ("speech", "Set a timer for five minutes", {}),
    ("speech", "Cancel the vet reminder", {}),
    ("speech", "Move the vet reminder to 10 pm", {}),
    ("speech", "Announce that supper is ready", {}),
    ("speech", "Turn on the garage light", {}),
    ("speech", "Turn on the garage light in ten minutes", {}),
    ("speech", "Turn on the garage light for ten minutes", {}),
    ("speech", "Add butter to the shopping list", {}),
    ("speech", "Put the kitchen light back to automatic", {}),
    ("speech", "accendi Garage Light", {"language": "it"}),
    ("speech", DELAYED, {"language": "it"}),
    ("speech", "accendi Garage Light tra 10 minuti", {"language": "it"}),
    ("speech", "imposta un timer di 5 minuti", {"language": "it"}),
    ("panel", "memories/add", {"text": "the saw is in the shed"}),
    ("panel", "memories/edit", {"memory_id": None, "text": "the tent is in the car"}),
    ("panel", "memories/delete", {"memory_id": None}),
    ("panel", "reminders/edit", {"job_id": None, "message": "ring the bank"}),
    ("panel", "reminders/delete", {"job_id": None}),
    ("model", "remember", {"text": "the saw is in the shed"}),
    ("model", "remind", {"message": "stretch", "at": "2026-03-04 20:00"}),
]


class Scene:
    """A home with a fact, a reminder and an override, and all that could change in it."""

    def __init__(self, home):
        self.home, self.hass, self.noticed = home, home.hass, []
        persistent_notification.async_register_callback(self.hass, self._notice)
        intent.async_register_timer_handler(self.hass, home.satellites["Kitchen"], self._notice)

    @callback
    def _notice(self, kind, _):
        self.noticed.append(kind)

    async def reset(self):
        home = self.home
        await home.say("Cancel everything", new=True)
        for entry in (await home.ask("recall", limit=100))["entries"]:
            await home.ask("forget", id=entry["id"])
        home.reset()
        (fact,) = (await home.ask("remember", text="the tent is in the loft"))["entries"]
        job = await home.ask("remind", message="ring the vet", at="21:00")
        self.ids = {"memory_id": fact["id"], "job_id": job["id"]}
        await self.hass.services.async_call(
            "jeeves", "set_override", {"area_id": "kitchen"}, blocking=True
        )
        await self.hass.async_block_till_done()

    async def snapshot(self):
        deps = self.home.entry.runtime_data.assistant.deps
        return (
            await self.home.ask("recall", limit=100),
            deepcopy(deps.schedule.jobs),
            (await self.home.ask("explain", area_id="kitchen"))["rooms"]["kitchen"]["lighting"],
            [self.hass.states.get(entity_id).state for entity_id in self.home.devices],
            len(self.noticed),
        )

    async def changes(self, page, route, what, data):
        await self.reset()
        before, user = await self.snapshot(), page and page.user
        with suppress(Unauthorized, RefusedError):
            match route:
                case "action":
                    await self.home.ask(what, user=user, **data)
                case "speech":
                    await self.home.say(what, user=user, **data)
                case "panel":
                    await page.ask(what, **{k: v or self.ids[k] for k, v in data.items()})
                case "model":
                    context = Context(user_id=user and user.id)
                    caller = llm.LLMContext("test", context, "en", "conversation", None)
                    api = await llm.async_get_api(self.hass, "jeeves", caller)
                    await api.async_call_tool(llm.ToolInput(f"jeeves__{what}", data))
        await self.hass.async_block_till_done()
        return await self.snapshot() != before


@pytest.mark.parametrize("login", ["read_only", "user", None])
async def test_every_route_takes_the_same_permission(home, log_in, login):
    await home.set_options(llm_api=True)
    automatic = [e for e in home.hass.states.async_entity_ids("switch") if "automatic" in e]
    switches = {"entity_id": automatic}
    await home.hass.services.async_call("switch", "turn_on", switches, blocking=True)
    page, scene = login and await log_in(login), Scene(home)
    routes = [row for row in ROUTES if page or row[0] != "panel"]
    changed = [row for row in routes if await scene.changes(page, *row)]
    assert changed == ([] if login == "read_only" else routes)
    await home.say("annulla il timer", language="it")


async def test_a_login_that_is_kept_to_the_lights_hears_nothing_else(home, log_in):
    user = (await log_in("user", {"entities": {"domains": {"light": True}}})).user
    await home.ask("remember", text="the tent is in the loft")
    await home.ask("remind", message="air the loft", at="21:00")
    for text in ("Where is the tent?", "What reminders are set?", "Give me my briefing"):
        assert "loft" in (await home.say(text, new=True)).speech
        assert "loft" not in (await home.say(text, user=user, new=True)).speech
    question = "Coffee Machine è accesa"
    assert "No" in (await home.say(question, language="it")).speech
    assert "errore" in (await home.say(question, user=user, language="it")).speech
    with pytest.raises(Unauthorized):
        await home.ask("recall", user=user)


async def test_a_moment_is_not_shown_to_another_login(hass, home, hass_admin_user, log_in):
    attributes = {"friendly_name": "Robin", "user_id": hass_admin_user.id}
    hass.states.async_set("person.robin", "home", attributes)
    await home.say("I met a beekeeper today", user=hass_admin_user)
    for user in (hass_admin_user, (await log_in("user")).user):
        for action in ("recall", "get_context"):
            found = str(await home.ask(action, user=user, person="Robin"))
            assert ("beekeeper" in found) is (user is hass_admin_user)


async def test_a_delay_in_another_language_outlasts_a_restart_and_runs_as_its_speaker(
    hass, home, freezer, hass_admin_user
):
    answer = await home.say(DELAYED, user=hass_admin_user, language="it")
    assert (answer.speech, answer.commanded) == ("Comando ricevuto", set())
    await restart(home, freezer, minutes=1)
    await wait(hass, freezer, minutes=9)
    light = hass.states.get("light.garage")
    assert (light.state, light.context.user_id) == ("on", hass_admin_user.id)


@pytest.mark.parametrize(
    ("text", "language"), [(DELAYED, "it"), ("Turn on the garage light in ten minutes", "en")]
)
async def test_a_job_is_not_run_for_a_login_that_has_lost_the_right(
    hass, home, freezer, log_in, text, language
):
    user = (await log_in("user")).user
    assert not (await home.say(text, user=user, language=language)).result.response.error_code
    await hass.auth.async_update_user(user, group_ids=["system-read-only"])
    await wait(hass, freezer, minutes=10)
    assert hass.states.get("light.garage").state == "off"


async def test_a_guarded_delay_in_another_language_is_refused_at_once(say):
    answer = await say("tra 10 minuti apri Garage Door", language="it")
    assert "errore" in answer.speech
    assert "No " in (await say("Any delayed actions?")).speech
