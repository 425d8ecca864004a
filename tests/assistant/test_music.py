"""Playing music, on speakers that behave as Music Assistant's do. Model-labelled."""

from homeassistant.components.media_player import MediaPlayerEntityFeature as Feature
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.util import dt as dt_util
import pytest

from script.simulated_house.devices.players import Speaker
from tests.reminders.clock import wait

OFFICE, BEDROOM, LOUNGE = (f"media_player.{room}" for room in ("office", "bedroom", "lounge"))
TITLES = {
    "Play Nina Simone": "Nina Simone",
    "Could you play something by Nina Simone, please?": "Nina Simone",
    "Play Simon and Garfunkel": "Simon and Garfunkel",
    "Play Mr Blue Sky": "Mr Blue Sky",
    "Play Turn Off the Light": "Turn Off the Light",
    "Play When Doves Cry": "When Doves Cry",
    "Play Crazy in Love": "Crazy in Love",
    "Play Dancing in the Dark on Spotify": "Dancing in the Dark",
    "Play rain": "Rain",
    "Play the song Stop": "Stop",
    "Play my road trip playlist": "Road Trip",
    "Play Daily Mix": "Daily Mix",
    "Put some jazz on": "Jazz",
    "I'd like to listen to Radio 3": "BBC Radio 3",
    "Play the latest episode of In Our Time": "In Our Time",
}


@pytest.fixture
async def speakers(home):
    for player, area in ((OFFICE, "Office"), (BEDROOM, "Bedroom"), (LOUNGE, "Living Room")):
        await home.add(player, Speaker, name=f"{area} Speaker", area=area, device_class="speaker")
    return {player: home.devices[player] for player in (OFFICE, BEDROOM, LOUNGE)}


def playing(speakers):
    return {e: each.media_title for e, each in speakers.items() if each.state == "playing"}


async def test_play_searches_whatever_words_the_title_has(home, speakers):
    heard = {}
    for sentence in TITLES:
        home.reset()
        answer = await home.say(sentence, room="Office")
        is_alone = answer.commanded == {OFFICE} and not answer.keeps
        heard[sentence] = playing(speakers).get(OFFICE) if is_alone else answer.speech
    assert heard == TITLES


async def test_the_kind_that_was_named_is_what_plays(say, speakers):
    await say("Play the song Rumours", room="Office")
    assert speakers[OFFICE].media_content_id == "Various - Rumours"
    await say("Play the album Rumours", room="Office")
    assert speakers[OFFICE].media_content_id == "Fleetwood Mac - Rumours"


async def test_rooms_are_played_in_as_one_group_and_televisions_are_left_out(say, speakers):
    await say("Play jazz upstairs")
    assert playing(speakers) == {OFFICE: "Jazz", BEDROOM: "Jazz"}
    assert set(speakers[OFFICE].group_members) == {OFFICE, BEDROOM}
    answer = await say("Play Nina Simone everywhere", room="Office")
    assert playing(speakers) == dict.fromkeys(speakers, "Nina Simone")
    assert "media_player.tv" not in answer.changed


async def test_a_satellites_own_speaker_is_the_last_resort(hass, home, speakers):
    await home.add("media_player.puck", Speaker, name="A Voice Puck", area="Office")
    registry, device_id = er.async_get(hass), home.satellites["Office"]
    dr.async_get(hass).async_update_device(device_id, name="Puck")
    registry.async_update_entity("media_player.puck", device_id=device_id)
    satellite = registry.async_get_or_create("assist_satellite", "test", "1", device_id=device_id)
    hass.states.async_set(satellite.entity_id, "idle")
    assert (await home.say("Play jazz", room="Office")).commanded == {OFFICE}
    home.expose(OFFICE, exposed=False)
    assert (await home.say("Play jazz", room="Office")).commanded == {"media_player.puck"}


async def test_music_is_moved_and_shared(home, say, speakers):
    home.devices["media_player.kitchen"].report(state="idle")
    assert (await say("Move the music to the bedroom")).speech == "Nothing is playing."
    await say("Play jazz", room="Office")
    await say("Move the music to the bedroom", room="Office")
    assert playing(speakers) == {BEDROOM: "Jazz"}
    await say("Play this in the living room too", room="Bedroom")
    assert playing(speakers) == {BEDROOM: "Jazz", LOUNGE: "Jazz"}


async def test_a_correction_moves_the_title_to_another_room(say, speakers):
    await say("Play jazz", room="Office")
    await say("No, in the bedroom", room="Office")
    assert playing(speakers) == {BEDROOM: "Jazz"}


async def test_a_title_can_be_followed_by_another_command(say, speakers):
    answer = await say("Play some jazz and turn off the desk lamp", room="Office")
    assert answer.changed == {OFFICE: "playing", "light.desk_lamp": "off"}


@pytest.mark.parametrize(
    "sentences", [["Play jazz for half an hour"], ["Play jazz", "Set a 30 minute sleep timer"]]
)
async def test_music_ends_when_it_was_asked_to(hass, freezer, say, speakers, sentences):
    for sentence in sentences:
        await say(sentence, room="Bedroom")
    await wait(hass, freezer, minutes=29)
    assert playing(speakers) == {BEDROOM: "Jazz"}
    await wait(hass, freezer, minutes=2)
    assert playing(speakers) == {}


async def test_what_plays_is_shuffled_repeated_sought_and_turned_up(say, speakers):
    speaker = speakers[OFFICE]
    await say("Shuffle my road trip playlist at volume 3", room="Office")
    speaker.report(media_position=100, media_position_updated_at=dt_util.utcnow())
    assert (speaker.media_title, speaker.shuffle, speaker.volume_level) == ("Road Trip", True, 0.3)
    for sentence, attribute, value in (
        ("Turn shuffle off", "shuffle", False),
        ("Repeat this song", "repeat", "one"),
        ("Stop repeating", "repeat", "off"),
        ("Skip ahead two minutes", "media_position", 220),
        ("Go back 20 seconds", "media_position", 200),
        ("Start this song again", "media_position", 0),
        ("Volume 7", "volume_level", 0.7),
        ("Turn it down to 4", "volume_level", 0.4),
        ("Lower the volume to ten", "volume_level", 0.1),
        ("Volume 7 percent", "volume_level", 0.07),
        ("Set the volume to 25", "volume_level", 0.25),
    ):
        answer = await say(sentence, room="Office", new=True)
        assert getattr(speaker, attribute) == value, (sentence, answer.speech)


@pytest.mark.parametrize("sentence", ["Stop", "Shut up"])
async def test_stop_is_for_the_noise_in_this_room(home, say, speakers, sentence):
    assert (await say(sentence, room="Office")).commanded == set()
    speakers[LOUNGE].report(state="playing")
    await say("Start the vacuum")
    assert (await say(sentence, room="Living Room")).commanded == {LOUNGE, "vacuum.dusty"}


async def test_an_app_is_opened_on_a_television_that_was_off(home, say, speakers):
    for sentence in ("Put Netflix on", "Play Netflix", "Open Netflix on the TV"):
        home.reset()
        assert (await say(sentence, room="Living Room")).changed == {"media_player.tv": "idle"}
        assert home.devices["media_player.tv"].source == "Netflix"


async def test_other_uses_of_put_on_play_nothing(say, speakers):
    for sentence in ("Put the kettle on", "Put on your coat", "Put on piano light", "Listen to me"):
        answer = await say(sentence, room="Office", new=True)
        assert (answer.commanded, answer.listening) == (set(), False), sentence


async def test_a_search_that_fails_says_why(say, speakers):
    assert "couldn't find Xylophonia" in (await say("Play Xylophonia", room="Office")).speech
    speakers[OFFICE].broken = True
    assert "didn't answer my search" in (await say("Play jazz", room="Office")).speech
    assert playing(speakers) == {}


async def test_a_stated_taste_is_played_even_by_a_player_that_cannot_search(say, speakers):
    await say("Remember that I like jazz music")
    await say("Play my usual music", room="Office")
    speakers[BEDROOM].report(supported_features=Feature.PLAY | Feature.PLAY_MEDIA)
    await say("Play my usual music", room="Bedroom")
    assert playing(speakers) == {OFFICE: "Jazz", BEDROOM: "jazz"}


async def test_a_rule_names_every_speaker_that_it_groups(say, speakers):
    answer = await say("Whenever the office window opens, play jazz upstairs")
    assert "Bedroom Speaker and the Office Speaker" in answer.speech
