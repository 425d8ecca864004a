"""Guess what an area, a door, a lamp or a device is from its name, in the commonest languages."""

from collections.abc import Collection
import re

from homeassistant.util import slugify

from .settings import LampRole, RoomType


def _words(pattern: str, *, unless_before: str = "") -> re.Pattern[str]:
    """Match whole words of a slug; `*` stands for the rest of a compound word."""
    alternatives = "|".join(pattern.split()).replace("*", "[a-z]*")
    not_before = rf"(?!_(?:{'|'.join(unless_before.split())}))" if unless_before else ""
    return re.compile(rf"(?<![a-z])(?:{alternatives})(?![a-z]){not_before}")


# The first match wins: a "bedroom hall" is a hall, and a "kitchen garden" is outdoors.
_ROOM_NAMES = (
    (RoomType.OTHER, _words(
        "sun_?room conservatory wintergarten closet cupboard wardrobe dressing pantry utility "
        "laundry boiler server storage"
    )),
    (RoomType.HALL, _words(
        "hall halls hallway corridor* landing stair* entry entryway entrance foyer vestibule "
        "passage* lobby mud_?room *flur diele treppe* hal gang overloop couloir entree escalier "
        "pasillo recibidor corridoio ingresso eteinen korytarz przedpokoj"
    )),
    (RoomType.BATHROOM, _words(
        "bath bathroom* toilet* wc loo restroom washroom shower en_?suite powder cloakroom "
        "lavatory bad bade* *bad dusche badkamer badrum douche salle_de_bains? salle_d_eau bano "
        "aseo bagno kylpyhuone lazienka"
    )),
    (RoomType.OUTDOOR, _words(
        "outdoors? outside exterior garden *yard patio porch deck terrace balcony driveway drive "
        "veranda* carport garten terrasse balkon aussen* tuin buiten jardin terraza giardino piha",
        unless_before="room office studio study shed workshop bedroom suite flat gym",
    )),
    (RoomType.NURSERY, _words("nursery baby* cot crib")),
    (RoomType.BEDROOM, _words(
        "bed bedroom* master (?:guest|spare|kid|child|boy|girl|twin)*_?(?:s_)?(?:room|suite) "
        "dorm* schlaf* kinderzimmer gae?stezimmer *slaapkamer kinderkamer logeerkamer chambre "
        "habitacion ^camera$ camera_(?:da_letto|matrimoniale|d[ei]*) cameretta sovrum "
        "sovevaerelse soverom makuuhuone sypialnia quarto"
    )),
    (RoomType.KITCHEN, _words(
        "kitchen* scullery kue?che keuken cuisine cocina cucina kok kokken keittio kuchnia cozinha"
    )),
    (RoomType.OFFICE, _words(
        "office study studio library workroom bue?ro arbeitszimmer kantoor bureau despacho "
        "oficina ufficio kontor tyohuone biuro gabinet"
    )),
    (RoomType.LIVING, _words(
        "living* lounge sitting family den snug tv media cinema theat(?:er|re) dining play_?room "
        "games? wohn* esszimmer woonkamer eetkamer salon sejour salle_a_manger comedor sala "
        "soggiorno vardagsrum stue olohuone"
    )),
    (RoomType.GARAGE, _words("garage* workshop shed garaje autotalli garaz werkstatt")),
)  # fmt: skip
# "Mia's Room", "Mia's", "Mias Zimmer", "Kamer van Mia"
_SOMEBODYS_ROOM = re.compile(r"_s(?:_room)?$|s_(?:zimmer|kamer|rum|rom)$|^(?:kamer_van|zimmer)_")
_JUST_A_ROOM = _words("s room zimmer kamer")

_OUTSIDE_DOOR = _words(
    "front back rear side main entry entrance outside outer exterior external patio garden "
    "terrace balcony porch street garage haustur* eingang* voordeur achterdeur entree ytterdorr"
)
_APPLIANCES = (
    "fridge refrigerator freezer oven microwave dishwasher washer washing dryer printer "
    "kue?hlschrank backofen koelkast frigo"
)
_APPLIANCE = _words(_APPLIANCES)
_NOT_A_ROOM_DOOR = _words(
    f"{_APPLIANCES} cabinet cupboard wardrobe drawer safe mailbox letterbox car cat pet "
    "windows? *fenster raam fenetre ventana finestra"
)
_DOORBELL = _words("doorbell door_bell ding *klingel deurbel sonnette timbre")
_PERSON = _words("person* people human* persoon")
_SETTING = _words("enabled? armed detection_mode")
_SENSOR = _words("*sensor presence radar mmwave *melder capteur")
_INDICATOR = _words("leds? rgb status indicator backlight display ring")
_NIGHT_LAMP = _words("night_?(?:light|lamp)s? nachtli(?:cht|chtje) nachtlamp* veilleuse nattlampa")
_ACCENT_LAMP = _words(
    "accent ambient ambi(?:ence|ance|light) mood bias back_?light* fairy festoon lava "
    "christmas decor* akzent* stimmung* lichterkette sfeer* guirlande"
)


def guess_room_type(name: str, people: Collection[str] = ()) -> RoomType:
    """Return the type that an area's name suggests. One named for a person is a bedroom."""
    slug = slugify(name.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    for kind, names in _ROOM_NAMES:
        if names.search(slug):
            return kind
    owner = _JUST_A_ROOM.sub("", slug).strip("_")
    first_names = {slugify(person).partition("_")[0] for person in people}
    if _SOMEBODYS_ROOM.search(slug) or first_names & {owner, owner.removesuffix("s")}:
        return RoomType.BEDROOM
    return RoomType.OTHER


def own_name(name: str, area_name: str) -> str:
    """Return a name without its area's, which is no clue: "Back bedroom door"."""
    return re.sub(rf"(?<![a-z]){slugify(area_name)}(?![a-z])", "", slugify(name), count=1)


def is_outside_door(name: str, area_name: str, room_type: RoomType) -> bool:
    """Tell whether a door leads out."""
    if room_type is RoomType.OUTDOOR:
        return True
    slug = slugify(name) if room_type is RoomType.HALL else own_name(name, area_name)
    return bool(_OUTSIDE_DOOR.search(slug))


def is_room_door(name: str, area_name: str) -> bool:
    """Tell a door that people walk through from a fridge's, or from a window."""
    return not _NOT_A_ROOM_DOOR.search(own_name(name, area_name))


def guess_lamp_role(name: str) -> LampRole:
    """Return the role that a lamp's name suggests, and main when in doubt."""
    if _NIGHT_LAMP.search(slugify(name)):
        return LampRole.NIGHT
    return LampRole.ACCENT if _ACCENT_LAMP.search(slugify(name)) else LampRole.MAIN


def names_an_appliance(name: str) -> bool:
    """Tell whether a name is a fridge's or the like."""
    return bool(_APPLIANCE.search(slugify(name)))


def names_a_doorbell(name: str) -> bool:
    """Tell whether a name is a doorbell's."""
    return bool(_DOORBELL.search(slugify(name)))


def names_a_person(name: str) -> bool:
    """Tell whether one of a camera's sensors is the one for people."""
    return bool(_PERSON.search(slugify(name)))


def names_a_setting(name: str) -> bool:
    """Tell a sensor that shows whether detection is switched on from one that detects."""
    return bool(_SETTING.search(slugify(name)))


def names_a_sensors_light(device_name: str, light_name: str) -> bool:
    """Tell a sensor's own LED from a lamp or a dimmer that has a sensor built in."""
    return bool(_SENSOR.search(slugify(device_name)) or _INDICATOR.search(slugify(light_name)))


def names_the_outdoors(name: str) -> bool:
    """Tell whether a camera's name says that it looks outside."""
    outside_door = _OUTSIDE_DOOR.search(slugify(name)) and "door" in slugify(name).split("_")
    return bool(outside_door) or guess_room_type(name) is RoomType.OUTDOOR
