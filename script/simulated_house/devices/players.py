"""Devices that play."""

from collections.abc import Sequence
from typing import Any, override

from homeassistant.components import media_player

from .fake import Fake, Values, command, features

SPEAKER_FEATURES = features(
    media_player.MediaPlayerEntityFeature,
    "PLAY PAUSE STOP VOLUME_SET VOLUME_MUTE NEXT_TRACK PREVIOUS_TRACK SEEK PLAY_MEDIA "
    "SEARCH_MEDIA SHUFFLE_SET REPEAT_SET GROUPING",
)


class MediaPlayer(Fake, media_player.MediaPlayerEntity):
    """A television or a plain speaker."""

    usual: Values = (
        ("state", "off"),
        ("volume_level", 0.4),
        ("is_volume_muted", False),
        ("media_track", 5),
        ("source", None),
    )
    _attr_supported_features = features(
        media_player.MediaPlayerEntityFeature,
        "TURN_ON TURN_OFF PLAY PAUSE STOP VOLUME_SET VOLUME_MUTE NEXT_TRACK PREVIOUS_TRACK "
        "SELECT_SOURCE",
    )
    async_turn_on = async_media_stop = command(state="idle")
    async_media_play = command(state="playing")
    async_media_pause = command(state="paused")
    async_turn_off = command(state="off")
    async_select_source = command("source")
    async_set_volume_level = command("volume_level")
    async_mute_volume = command("is_volume_muted")

    @override
    async def async_media_next_track(self) -> None:
        self.obey(media_track=(self.media_track or 0) + 1)

    @override
    async def async_media_previous_track(self) -> None:
        self.obey(media_track=(self.media_track or 0) - 1)


class Speaker(MediaPlayer):
    """A Music Assistant player. Its search gives artists first, however poorly they fit."""

    usual = (
        *MediaPlayer.usual,
        ("state", "idle"),
        ("shuffle", False),
        ("repeat", "off"),
        ("media_title", None),
        ("media_content_id", None),
        ("group_members", ()),
    )
    _attr_supported_features = SPEAKER_FEATURES
    async_set_shuffle = command("shuffle")
    async_set_repeat = command("repeat")
    async_media_seek = command("media_position")
    library = (
        *(("artist", name) for name in ("Nina Simone", "Blue Sky Riders", "Simon and Garfunkel")),
        ("album", "Fleetwood Mac - Rumours"),
        *(("track", f"Various - {name}") for name in ("Mr Blue Sky", "Rumours", "Stop", "Rain")),
        *(("track", f"Various - {name}") for name in ("Turn Off the Light", "Crazy in Love")),
        *(("track", f"Various - {name}") for name in ("When Doves Cry", "Dancing in the Dark")),
        *(("playlist", name) for name in ("Jazz", "Road Trip", "Daily Mix")),
        ("radio", "BBC Radio 3"),
        ("podcast", "In Our Time"),
    )

    @override
    async def async_search_media(
        self, query: media_player.SearchMediaQuery
    ) -> media_player.SearchMedia:
        self.obey()
        wanted = set(query.search_query.lower().split())
        found = [
            media_player.BrowseMedia(
                media_class="music",
                media_content_id=title,
                media_content_type=kind,
                title=title,
                can_play=True,
                can_expand=False,
            )
            for kind, title in self.library
            if query.media_content_type in (None, kind) and wanted & set(title.lower().split())
        ]
        return media_player.SearchMedia(result=found)

    @override
    async def async_play_media(self, media_type: str, media_id: str, **_: Any) -> None:
        title = media_id.rpartition(" - ")[2]
        for player in self._players(self.group_members or [self.entity_id]):
            player.obey(state="playing", media_title=title, media_content_id=media_id)

    @override
    async def async_join_players(self, group_members: list[str]) -> None:
        group = [self.entity_id, *group_members]
        for player in self._players(group):
            player.obey(group_members=group, state=self.state, media_title=self.media_title)

    @override
    async def async_unjoin_player(self) -> None:
        self.obey(group_members=(), state="idle")

    def _players(self, entity_ids: Sequence[str]) -> list[Any]:
        return [self.platform.entities[entity_id] for entity_id in entity_ids]
