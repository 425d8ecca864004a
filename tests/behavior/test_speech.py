"""Asking about the past, and for things as they were."""

from homeassistant.components.media_player import MediaPlayerEntityFeature
import pytest

from custom_components.jeeves.behavior.episode import LightChange, Played
from custom_components.jeeves.collector.readings import LightSetting
from tests.assistant.conftest import bare_home

from .records import at, days_before, regular_days, stay, store

__all__ = ["bare_home"]

TODAY, YESTERDAY = "2026-03-04", "2026-03-03"  # it is Wednesday, at 18:00
LAMP, SPEAKER = "light.kitchen", "media_player.kitchen"


def evening(day, level, artist, **more):
    start = f"{day} 17:45"
    light = LightChange(at(start), LAMP, LightSetting(on=True, brightness_pct=level), manual=True)
    music = Played(SPEAKER, at(start), False, None, "A song", artist, f"id:{artist}", "music")
    return stay("kitchen", start, 5, lighting=[light], media=[music], **more)


@pytest.fixture
async def home(hass, tmp_path, bare_home):
    hass.config.config_dir = str(tmp_path)
    await bare_home.add_jeeves()
    return bare_home


@pytest.fixture
def past(home, sqlite):
    store(
        sqlite,
        [
            *regular_days(days_before(TODAY, 28)),
            stay("office", f"{TODAY} 09:00", 150, "working"),
            stay("office", f"{TODAY} 13:00", 60, "working"),
            stay("office", f"{YESTERDAY} 09:00", 45, "working"),
            *(evening(day, 40, "Satie") for day in days_before(YESTERDAY, 5)),
            evening(YESTERDAY, 80, "Abba"),
        ],
    )


@pytest.mark.usefixtures("past")
async def test_questions_are_answered(home):
    answers = {
        "what did I do this morning?": ["bathing in the bathroom", "working in the office"],
        "how long was I in the office?": ["3 hours and 30 minutes"],
        "how long was I in the office yesterday?": ["45 minutes"],
        "how long was I in the garage?": ["no record"],
        "how long did I sleep last night?": ["8 hours"],
        "how long did I sleep yesterday?": ["about 8 hours"],
        "when did I go to bed last night?": ["11"],
        "when did I go to bed yesterday?": ["yesterday at 11"],
        "when did I get up?": ["7"],
        "when did I get up yesterday?": ["yesterday at 7"],
        "when do we usually go to bed?": ["11", "on weekdays", "at weekends"],
        "when do we usually go to bed on Friday?": ["at weekends"],
        "what time do I usually get up at weekends?": ["8", "at weekends"],
        "when do we usually cook?": ["cooking in the kitchen", "6"],
    }
    wrong = {}
    for question, parts in answers.items():
        answer = await home.say(question, new=True)
        if answer.commanded or not all(part in answer.speech.lower() for part in parts):
            wrong[question] = answer.speech
    assert not wrong


@pytest.mark.usefixtures("past")
@pytest.mark.parametrize(
    ("sentence", "level"),
    [
        ("the usual", 40),
        ("set the lights how I like them", 40),
        ("set the lights like yesterday", 80),
        ("like yesterday", 80),
        ("same as yesterday", 80),
    ],
)
async def test_lights_are_set_as_before(home, hass, sentence, level):
    answer = await home.say(sentence)
    assert answer.commanded == {LAMP}, answer.speech
    assert round(hass.states.get(LAMP).attributes["brightness"] / 2.55) == level


@pytest.mark.usefixtures("past")
@pytest.mark.parametrize(
    ("sentence", "played"),
    [("play my usual music", "id:Satie"), ("play the same music as yesterday", "id:Abba")],
)
async def test_music_is_played_as_before(home, sentence, played):
    asked, speaker = [], home.devices[SPEAKER]

    async def play_media(media_type, media_id, **_):
        asked.append(media_id)

    speaker.async_play_media = play_media
    features = speaker.supported_features | MediaPlayerEntityFeature.PLAY_MEDIA
    speaker.report(supported_features=features)
    answer = await home.say(sentence)
    assert asked == [played], answer.speech


async def test_guests_evenings_are_not_the_usual(home, sqlite):
    store(sqlite, [evening(day, 90, "Abba", guests=True) for day in days_before(TODAY, 5)])
    assert not (await home.say("the usual")).commanded
    assert "pattern" in (await home.say("when do we usually go to bed?")).speech


@pytest.mark.usefixtures("past")
async def test_a_user_who_is_no_admin_hears_of_nobody(home, hass_read_only_user):
    for question in ("how long was I in the office?", "when do we usually go to bed?"):
        answer = await home.say(question, room=None, user=hass_read_only_user)
        assert "administrator" in answer.speech
    answer = await home.say("what did I do this morning?", room=None, user=hass_read_only_user)
    assert "office" not in answer.speech.lower()


@pytest.mark.usefixtures("past")
async def test_speech_works_with_the_database_down(home, sqlite):
    with sqlite.down():
        assert "database" in (await home.say("how long was I in the office?")).speech
        assert (await home.say("turn on the kitchen light")).commanded == {LAMP}
