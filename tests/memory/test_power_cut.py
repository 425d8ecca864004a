"""A real Home Assistant, killed at the worst moment, and given a damaged file."""

from script.launcher import Instance, add_jeeves


async def test_what_was_promised_survives_sigkill(socket_enabled, tmp_path):
    async with Instance(tmp_path) as home:
        async with home.connect() as client:
            await add_jeeves(client)
        await home.stop()  # Core saves its registries late.
        damaged = '{"version": 1, "key": "jeeves.memory", "data": {"entries": "torn"}}'
        (tmp_path / ".storage" / "jeeves.memory").write_text(damaged)
        await home.start()
        async with home.connect() as client:
            issues = (await client.send("repairs/list_issues"))["issues"]
            assert "store_damaged" in [issue["translation_key"] for issue in issues]
            reminding = await client.say("Remind me to feed the starter in three hours")
            remembering = await client.say("Remember that the tent is in the loft")
            await home.kill()
        assert "I'll remind you" in reminding.speech
        assert "Remembered" in remembering.speech
        await home.start()
        async with home.connect() as client:
            assert "loft" in (await client.say("Where is the tent?")).speech
            assert "feed the starter" in (await client.say("What reminders are set?")).speech
    (aside,) = (tmp_path / ".storage").glob("jeeves.memory.corrupt.*")
    assert "torn" in aside.read_text()
