"""An episode as JSON-LD, in SAREF, SOSA, ADL and PROV terms."""

from datetime import datetime, tzinfo
from typing import Any

from .episode import Episode, LightChange, Played

CONTEXT = {
    "@vocab": "https://saref.etsi.org/core#",
    "jeeves": "https://jeeves.home/vocab#",
    "adl": "http://purl.org/adl#",
    "sosa": "http://www.w3.org/ns/sosa/",
    "prov": "http://www.w3.org/ns/prov#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
    "jeeves:startedAt": {"@type": "xsd:dateTime"},
    "jeeves:endedAt": {"@type": "xsd:dateTime"},
    "jeeves:duration": {"@type": "xsd:duration"},
    "prov:atTime": {"@type": "xsd:dateTime"},
}
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

type Document = dict[str, Any]


def document(episode: Episode, zone: tzinfo) -> Document:
    """Write an episode down. What isn't known is left out."""
    began = datetime.fromtimestamp(episode.start, zone)
    return _known(
        {
            "@context": CONTEXT,
            "@type": ["jeeves:BehavioralEpisode", "prov:Activity"],
            "@id": f"urn:uuid:{episode.id}",
            "jeeves:startedAt": _moment(episode.start, zone),
            "jeeves:endedAt": _moment(episode.end, zone),
            "jeeves:duration": episode.end and f"PT{round(episode.end - episode.start)}S",
            "jeeves:dayOfWeek": _DAYS[began.weekday()],
            "jeeves:timeOfDay": time_of_day(began),
            "jeeves:triggerType": "occupancy_transition",
            "jeeves:endReason": episode.end_reason,
            "jeeves:breaks": episode.breaks,
            "jeeves:guestMode": episode.guests,
            "adl:activity": {
                "@type": f"adl:{episode.activity.title().replace('_', '')}",
                "name": episode.activity.value,
                "adl:location": {
                    "@type": "jeeves:Room",
                    "name": episode.area_id,
                    "jeeves:roomType": episode.room_type.value,
                },
            },
            "jeeves:hadEnvironmentalContext": _environment(episode),
            "jeeves:lightingChanges": [_light(change, zone) for change in episode.lighting],
            "jeeves:media": [_played(spell, zone) for spell in episode.media],
        }
    )


def _known(fields: Document) -> Document:
    return {name: value for name, value in fields.items() if value is not None}


def _moment(timestamp: float | None, zone: tzinfo) -> str | None:
    return (
        datetime.fromtimestamp(timestamp, zone).isoformat(timespec="seconds") if timestamp else None
    )


def _environment(episode: Episode) -> Document:
    measured = (("Light", episode.lux, "lx"), ("Temperature", episode.celsius, "°C"))
    observations = [
        {
            "@type": "sosa:Observation",
            "sosa:observedProperty": {"@type": name},
            "sosa:hasSimpleResult": value,
            "jeeves:unit": unit,
        }
        for name, value, unit in measured
        if value is not None
    ]
    return _known(
        {
            "@type": "sosa:ObservationCollection",
            "jeeves:lightLevel": episode.light_level,
            "sosa:hasMember": observations,
        }
    )


def _light(change: LightChange, zone: tzinfo) -> Document:
    return _known(
        {
            "@type": "sosa:Actuation",
            "prov:atTime": _moment(change.time, zone),
            "jeeves:entity": change.light,
            "jeeves:on": change.shine.on,
            "jeeves:brightness": change.shine.brightness_pct,
            "jeeves:kelvin": change.shine.kelvin,
            "jeeves:source": "manual" if change.manual else "automatic",
        }
    )


def _played(spell: Played, zone: tzinfo) -> Document:
    return _known(
        {
            "@type": "jeeves:Playback",
            "jeeves:entity": spell.player,
            "jeeves:startedAt": _moment(spell.start, zone),
            "jeeves:endedAt": _moment(spell.end, zone),
            "jeeves:mediaKind": "video" if spell.video else "audio",
            "jeeves:title": spell.title,
            "jeeves:artist": spell.artist,
            "jeeves:contentId": spell.content_id,
            "jeeves:contentType": spell.content_type,
        }
    )


def time_of_day(moment: datetime) -> str:
    """Label an hour in the episodes' vocabulary, which is the same in every home."""
    labels = ((6, "night"), (12, "morning"), (17, "afternoon"), (22, "evening"), (24, "night"))
    return next(label for end, label in labels if moment.hour < end)
