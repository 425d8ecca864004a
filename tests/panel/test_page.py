"""The page in Chromium, against a real Home Assistant with the simulated house."""

from datetime import UTC, datetime
import json
import os
import re
import shutil

from playwright.async_api import async_playwright, expect
import pytest

from script.launcher import Instance, add_house, add_jeeves, device_of, jeeves_entity, walk_to

MARKUP = '<img src=x onerror="window.ran=1"> {{ 7 * 7 }} {name}'
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

SUBMIT_TWICE = """panel => {
    const { ask } = panel;
    let sent = 0;
    panel.ask = (...request) => (sent++, ask.apply(panel, request));
    for (const _ of [1, 2]) panel.shadowRoot.querySelector("form").requestSubmit();
    delete panel.ask;
    return sent;
}"""
TICKS = """async (panel, end) => {
    const folder = panel.panel.config._panel_custom.module_url.replace("panel.js", "");
    const { draw } = await import(`${folder}chart/lanes.js`);
    const { Words } = await import(`${folder}words.js`);
    const words = await Words.load({ ...panel.hass, config: { time_zone: "Europe/London" } });
    const none = { times: [], values: [] };
    const day = { motion: none, occupancy: none, daylight: none, lamplight: none, changes: [] };
    const start = end - 86400;
    const scale = { start, end, width: 300, x: (time) => (time - start) / 288 };
    const { elements } = draw(words, { lamps: [], daylight: { target: 1 } }, day, scale);
    return elements.at(-1).map((tick) => tick.children[0]);
}"""

expect.set_options(timeout=30_000)


@pytest.fixture
def chromium():
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    if not (path := next(found, None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on the PATH")
    return path


@pytest.fixture
async def home(chromium, socket_enabled, tmp_path):
    async with Instance(tmp_path) as home:
        yield home
    assert not home.problems()


@pytest.fixture
async def client(home):
    async with home.connect() as client:
        await add_house(client)
        await client.call("switch.turn_off", entity_id="switch.alex_walks_about")
        await add_jeeves(client)
        await client.call("select.select_option", entity_id="select.daylight", option="Dark")
        # Equal times mean no night, whatever the hour of the test.
        no_night = {"night_start": "04:00", "night_end": "04:00"}
        await client.call("jeeves.configure_room", area_id="kitchen", **no_night)
        yield client


@pytest.fixture
async def page(chromium, client):
    """Open the panel, and fail the test if it throws or reaches outside."""
    faults = []

    async def stay_at_home(route):
        faults.append(route.request.url)
        await route.abort()

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = await browser.new_page(locale="en-GB", service_workers="block")
        page.on(
            "pageerror",
            lambda error: "jeeves" in (error.stack or "") and faults.append(error.stack),
        )
        await page.route(lambda url: not url.startswith(client.url), stay_at_home)
        tokens = json.dumps(json.dumps(client.browser_tokens))
        await page.add_init_script(f"localStorage.hassTokens = {tokens}")
        await page.goto(f"{client.url}/jeeves")
        yield page
        await browser.close()
    assert not faults


async def press(locator, key="Enter"):
    await locator.focus()
    await locator.page.keyboard.press(key)


async def open_tab(page, name):
    await press(page.locator("jeeves-panel nav").get_by_role("link", name=name))


async def test_a_room_is_followed_and_controlled_by_keyboard(home, client, page):
    kitchen = page.get_by_role("article", name="Kitchen")
    await expect(page.get_by_role("article")).to_have_count(8)
    await walk_to(client, "Kitchen")
    await expect(kitchen).to_contain_text("Occupied")
    await expect(kitchen).to_contain_text("Somebody")

    await press(kitchen.get_by_role("button", name="Hold"))
    await expect(kitchen).to_contain_text("leave them alone until")
    await page.keyboard.press("Tab")  # The redraw has kept the focus, so this is Resume.
    await page.keyboard.press("Enter")
    await expect(kitchen).not_to_contain_text("leave them alone")
    await expect(kitchen.get_by_role("button", name="Resume")).to_be_disabled()
    await expect(kitchen.get_by_role("button", name="Resume")).to_be_focused()
    await press(kitchen.get_by_role("switch"), "Space")
    await client.wait_for(await jeeves_entity(client, "automatic_lights", "kitchen"), "off")

    await client.call("light.turn_on", entity_id="light.kitchen_ceiling_light", brightness_pct=25)
    await press(kitchen.get_by_role("link"))
    await expect(page.locator(".changes")).to_contain_text("Kitchen ceiling light · 25%")
    await expect(page.locator("jeeves-panel main")).to_be_focused()
    await press(page.locator(".chart"), "End")
    await expect(page.locator(".readout")).to_contain_text("A person")
    await page.keyboard.press("ArrowLeft")
    await expect(page.locator(".readout")).to_contain_text("only watches")
    await expect(page.locator(".readout")).to_have_attribute("aria-live", "polite")
    await page.locator(".chart").hover()
    await expect(page.locator(".readout")).to_have_attribute("aria-live", "off")
    await expect(page.locator(".legend")).to_contain_text("Not known")  # Jeeves is new.
    await client.call("light.turn_off", entity_id="light.kitchen_ceiling_light")
    await expect(page.locator(".changes")).to_contain_text("Kitchen ceiling light · Off")

    await expect(page.locator("dl").last).to_contain_text("Counter light")
    await press(page.get_by_role("button", name="Reset"))
    await press(page.get_by_role("dialog").get_by_role("button", name="Reset"))
    await expect(page.get_by_text("Not known yet")).to_be_visible()
    await press(page.get_by_role("button", name="Reset"))
    await page.go_back()
    await expect(page.locator("jeeves-panel dialog")).to_have_count(0)
    await page.go_forward()

    await page.set_viewport_size({"width": 360, "height": 740})
    await page.emulate_media(color_scheme="dark")
    await expect(page.get_by_role("button", name="Sidebar", exact=True)).to_be_visible()
    main = page.locator("jeeves-panel main")
    assert await main.evaluate("main => main.scrollWidth <= main.clientWidth")

    await open_tab(page, "Rooms")
    await home.stop()
    await expect(main).to_contain_text("Waiting for Jeeves")
    await home.start()
    await expect(kitchen.get_by_role("switch")).to_be_checked()


async def add_an_alarm(page, rows):
    await press(page.get_by_role("button", name="New reminder or alarm"))
    await page.get_by_label("Kind", exact=True).select_option("alarm")
    await page.get_by_label("Time", exact=True).fill("06:40")
    await page.get_by_label("Repeats", exact=True).select_option("weekly")
    await page.get_by_label("Room", exact=True).select_option("bedroom")
    await press(page.get_by_role("button", name="Fri", exact=True))
    await press(page.get_by_role("button", name="Save"))
    await expect(rows.first).to_contain_text("Mon, Tue, Wed, Thu · Bedroom")
    await press(page.get_by_role("button", name="Skip the next: Alarm"))
    await expect(rows.first).to_contain_text("not on")


async def test_a_room_is_put_right_on_its_page(client, page):
    members, lamps = page.locator(".members").first, page.locator(".lamps-now")
    await walk_to(client, "Kitchen")
    await page.get_by_role("article", name="Kitchen").get_by_role("link").click()
    await expect(lamps).to_contain_text("Kitchen ceiling light 100%")

    await page.get_by_label("Brightest", exact=True).fill("70")
    await expect(lamps).to_contain_text("Kitchen ceiling light 70%")

    await client.call("light.turn_on", entity_id="light.kitchen_ceiling_light", brightness_pct=40)
    await press(page.get_by_role("button", name="Make this the limit: at most 40%"))
    await expect(page.get_by_label("Brightest", exact=True)).to_have_value("40")

    await members.get_by_label("Counter light").first.select_option("night")
    await client.wait_for("light.counter_light", "off")
    await press(members.get_by_role("button", name="Leave out: Counter light"))
    await expect(members).not_to_contain_text("Counter light")
    await expect(page.get_by_text("Left out (1)")).to_be_visible()


async def make_a_rule_and_teach_a_phrase(page, client):
    rows = page.locator(".rows > li")
    await open_tab(page, "Rules")
    await page.get_by_label("Sentence").fill("At sunset always turn on the garage light")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_contain_text("Every day at sunset, turn on")
    await page.get_by_role("dialog").get_by_role("button", name="Save").click()
    await page.get_by_role("button", name="Pause: Every day").click()
    await expect(rows.first).to_contain_text("Paused")
    await page.get_by_role("button", name="Make an automation: Every day").click()
    await page.get_by_role("dialog").get_by_role("button", name="Make an automation").click()
    await expect(page.get_by_text("No rules yet")).to_be_visible()
    automation = await client.state("automation.every_day_at_sunset_turn_on_the_garage_light")
    assert automation["state"] == "off"

    await open_tab(page, "Conversation")
    await client.say("Frobnicate the zorb")
    await expect(page.locator(".misses mark")).to_have_text(["Frobnicate", "zorb"])
    await page.get_by_label("What it should mean").fill("What time is it?")
    await page.keyboard.press("Enter")
    await expect(page.locator(".misses")).to_have_count(0)


async def test_lists_are_edited_and_all_text_stays_text(client, page):
    await client.send("config/area_registry/update", area_id="office", name=MARKUP)
    await expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
    rows = page.locator("jeeves-panel .rows > li")

    await open_tab(page, "Memories")
    await page.get_by_label("Something to remember").fill(MARKUP)
    assert await page.locator("jeeves-panel").evaluate(SUBMIT_TWICE) == 1
    await client.say("Remember that the tent is in the loft")
    await expect(rows).to_contain_text(["the tent is in the loft", MARKUP])
    await page.get_by_role("searchbox").fill("tent")
    await expect(rows).to_have_count(1)
    await press(rows.get_by_role("button", name="Edit"))
    await page.keyboard.press("Control+a")
    await page.keyboard.type("the tent is in the shed\n", delay=60)  # across a redraw
    await expect(rows).to_contain_text("the tent is in the shed")
    await press(rows.get_by_role("button", name="Delete"))
    await page.keyboard.press("Escape")
    assert "shed" in (await client.say("Where is the tent?")).speech
    await press(rows.first.get_by_role("button", name="Delete"))
    await press(page.get_by_role("dialog").get_by_role("button", name="Delete"))
    await expect(page.get_by_text("the tent is in the shed")).to_have_count(0)

    await open_tab(page, "Reminders")
    await client.call("jeeves.remind", message=MARKUP, at="2999-01-01 09:00")
    await press(rows.get_by_role("button", name=f"Edit: {MARKUP}"))
    await page.get_by_label("Date", exact=True).fill("2020-01-01")
    await press(page.get_by_role("button", name="Save"))
    await expect(page.get_by_text("has already passed").first).to_be_visible()
    await page.get_by_label("Date", exact=True).fill("2998-06-01")
    await page.get_by_label("Time", exact=True).fill("17:45")
    await press(page.get_by_role("button", name="Save"))
    await expect(rows).to_contain_text(re.compile(r"1 Jun 2998.*17:45"))
    await add_an_alarm(page, rows)

    await open_tab(page, "Routines")
    await expect(page.get_by_text("No routines yet")).to_be_visible()

    await make_a_rule_and_teach_a_phrase(page, client)
    satellite = await device_of(client, "assist_satellite.kitchen_satellite")
    reply = await client.say("What is the weather?", device_id=satellite)
    await client.say(f"Add {MARKUP} to the shopping list", reply.conversation_id, satellite)
    await expect(rows.first).to_contain_text(MARKUP)
    await expect(rows.first).to_contain_text("Weather → Lists")
    await expect(rows.nth(1)).to_contain_text("Context: Weather")
    await page.get_by_label("Sentence").fill("Turn on the garage light")
    await page.keyboard.press("Enter")
    await expect(page.locator(".trial")).to_contain_text("Garage light")
    assert (await client.state("light.garage_light"))["state"] == "off"
    assert await page.evaluate("window.ran") is None

    await page.set_viewport_size({"width": 320, "height": 640})
    for part in (page.get_by_label("Said in"), page.get_by_role("link", name="Conversation")):
        await expect(part).to_be_in_viewport(ratio=0.99)


async def test_odd_addresses_clocks_and_lamps_are_told_truthfully(client, page):
    panel, garage = page.locator("jeeves-panel"), page.get_by_role("article", name="Garage")
    await client.rest("POST", "/api/states/light.garage_light", {"state": "unavailable"})
    await expect(garage).to_contain_text("Unavailable")
    await garage.get_by_role("link").click()
    await expect(page.locator(".chart")).to_contain_text("Light (estimated)")

    clocks_went_forward = datetime(2027, 3, 28, 14, tzinfo=UTC).timestamp()
    assert await panel.evaluate(TICKS, clocks_went_forward) == ["18:00", "00:00", "06:00", "12:00"]
    await client.send("config/core/update", time_zone="Pacific/Marquesas")
    await expect(panel).to_contain_text("the home's clock (Pacific/Marquesas)")

    await page.evaluate("history.pushState(null, '', '/jeeves/rooms/%E0')")
    await page.evaluate("dispatchEvent(new Event('location-changed'))")
    await expect(panel).to_contain_text("no room with the id %E0")

    await page.add_init_script("localStorage.selectedLanguage = JSON.stringify('he')")
    await page.goto(f"{client.url}/jeeves")
    await expect(garage.locator("p").first).to_have_css("direction", "rtl")
    await expect(garage.locator("p").first).to_have_css("unicode-bidi", "plaintext")
