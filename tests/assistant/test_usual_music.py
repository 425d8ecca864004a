"""Playing what somebody said that they like."""

from homeassistant.components.media_player import (
    BrowseMedia,
    MediaPlayerEntityFeature as Feature,
    SearchMedia,
)
import pytest


@pytest.fixture
async def speaker(home):
    """Give the kitchen's speaker a `library` to search, and a list of what it `played`."""
    speaker = home.devices["media_player.kitchen"]
    speaker.library, speaker.played = ["rock", "jazz"], []

    async def play(media_type, media_id, **_):
        speaker.played.append(media_id)

    async def search(query):
        speaker.obey()
        return SearchMedia(
            result=[
                BrowseMedia(
                    media_class="playlist",
                    media_content_id=f"library:{title}",
                    media_content_type="playlist",
                    title=title,
                    can_play=True,
                    can_expand=False,
                )
                for title in speaker.library
                if title == query.search_query
            ]
        )

    speaker.async_play_media, speaker.async_search_media = play, search
    speaker.report(supported_features=Feature.PLAY | Feature.PLAY_MEDIA | Feature.SEARCH_MEDIA)
    await home.say("Remember that I like jazz music")
    return speaker


async def test_a_taste_is_looked_up_in_the_players_library(say, speaker):
    assert "Playing jazz" in (await say("Play my usual music")).speech
    assert speaker.played == ["library:jazz"]


async def test_a_player_that_cannot_search_is_given_the_words(say, speaker):
    speaker.report(supported_features=Feature.PLAY | Feature.PLAY_MEDIA)
    await say("Play my usual music")
    assert speaker.played == ["jazz"]


@pytest.mark.parametrize(("fault", "value"), [("library", ["rock"]), ("broken", True)])
async def test_nothing_is_played_when_the_search_finds_nothing(say, speaker, fault, value):
    setattr(speaker, fault, value)
    assert "couldn't find jazz" in (await say("Play my usual music")).speech
    assert speaker.played == []


async def test_a_room_without_a_player_gets_no_music(say, speaker):
    assert not (await say("Play my usual music in the garage")).commanded
