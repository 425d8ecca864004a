"""The manual's links lead somewhere, its YAML is valid, and its sentences are understood."""

from pathlib import Path
import re

from homeassistant.components import logger
from homeassistant.helpers import config_validation as cv, trigger
import pytest
import yaml

from script.simulated_house.devices.players import Speaker
from tests.assistant.conftest import home  # noqa: F401

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
NOT_UNDERSTOOD = ("unknown", "unclear", "remark", "decline_conditional")


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", text_of(page)):
        path, _, anchor = link.partition("#")
        yield link, (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    broken = [
        link
        for link, target, anchor in links_of(page)
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert broken == []


def test_every_page_and_picture_is_linked_to():
    linked = {target for page in PAGES for _, target, _ in links_of(page)}
    assert {*PAGES[1:], *ROOT.glob("docs/images/*")} - linked == set()


async def test_every_piece_of_yaml_is_valid(hass, home):  # noqa: F811
    blocks = re.findall(r"```yaml\n(.*?)```", "".join(map(text_of, PAGES)), re.DOTALL)
    assert blocks
    for config in map(yaml.safe_load, blocks):
        if "logger" in config:
            logger.CONFIG_SCHEMA(config)
            continue
        triggers = cv.TRIGGER_SCHEMA(config.get("triggers", []))
        await trigger.async_validate_trigger_config(hass, triggers)
        for step in cv.SCRIPT_SCHEMA(config.get("actions", []) if triggers else config):
            domain, _, name = step["action"].partition(".")
            fields = step.get("target", {}) | step.get("data", {})
            hass.services.async_services()[domain][name].schema(fields)


async def test_every_sentence_is_understood(home):  # noqa: F811
    """One that means nothing by itself has to be in a dialogue that another test plays."""
    await home.add("media_player.office", Speaker, name="Office Speaker", area="Office")
    await home.add("media_player.bedroom", Speaker, name="Bedroom Speaker", area="Bedroom")
    manual = " ".join(" ".join(map(text_of, MANUAL)).split())
    sentences = {each.rstrip(".") for each in re.findall(r'"([^"]+)"', manual) if each[0].isupper()}
    tests = [path for kind in ("py", "yaml") for path in ROOT.glob(f"tests/**/*.{kind}")]
    played = "".join(map(text_of, tests))
    missed = []
    for sentence in sorted(sentences):
        steps = await home.ask("route", text=sentence, device_id=home.satellites["Office"])
        request = steps["steps"][0]["parameters"]
        is_missed = request["intent"] in NOT_UNDERSTOOD or "problem" in request
        if is_missed and sentence not in played:
            missed.append(sentence)
    assert len(sentences) > 100
    assert not missed, yaml.safe_dump(missed)
