"""What can be asked for, and of which role."""

from enum import StrEnum, auto
from functools import cached_property


class RoleName(StrEnum):
    """Who serves a request."""

    SMART_HOME = auto()
    TIMER = auto()
    WEATHER = auto()
    PLANNING = auto()
    LISTS = auto()
    MEMORY = auto()
    RULES = auto()
    CHAT = auto()


class Intent(StrEnum):
    """A role, and what it is to do."""

    CONTROL = "smart_home.control"
    UNDO = "smart_home.undo"
    NATIVE = "smart_home.native"
    ANNOUNCE = "smart_home.announce"
    AS_LIKED = "smart_home.as_liked"
    USUAL_MEDIA = "smart_home.usual_media"
    QUERY = "smart_home.query"
    HISTORY = "smart_home.history"
    WHY = "smart_home.why"
    OCCUPANCY = "smart_home.occupancy"
    KEEP = "smart_home.keep"
    CONFIGURE_ROOM = "smart_home.configure_room"
    NEGATED = "smart_home.decline_negated"
    CONDITIONAL = "smart_home.decline_conditional"
    EXPLAIN_HOW = "smart_home.explain_how"
    ASK_LEVEL = "smart_home.ask_level"
    UNCLEAR = "smart_home.unclear"

    START_TIMER = "timer.start"
    SET_ALARM = "timer.alarm"
    STOP_RINGING = "timer.stop_ringing"
    SNOOZE = "timer.snooze"
    REMIND = "timer.remind"
    REMIND_ON_ARRIVAL = "timer.remind_on_arrival"
    LIST_JOBS = "timer.list"
    CANCEL_JOB = "timer.cancel"
    PAUSE_TIMER = "timer.pause"
    RESUME_TIMER = "timer.resume"
    EXTEND_JOB = "timer.extend"
    MOVE_JOB = "timer.move"
    REWORD_JOB = "timer.reword"

    WEATHER = "weather.report"
    SUN = "weather.sun"

    AGENDA = "planning.agenda"
    FIND_EVENT = "planning.find"
    ADD_EVENT = "planning.add_event"
    BRIEFING = "planning.briefing"
    PRESENCE = "planning.presence"
    RECAP = "planning.recap"
    TIME_SPENT = "planning.time_spent"
    ROUTINE = "planning.routine"

    ADD_ITEM = "lists.add"
    OFFER_ITEM = "lists.offer"
    REMOVE_ITEM = "lists.remove"
    COMPLETE_ITEM = "lists.complete"
    CLEAR_LIST = "lists.clear"
    HAS_ITEM = "lists.has"
    READ_LIST = "lists.read"

    REMEMBER = "memory.remember"
    REMEMBER_PRIVATELY = "memory.remember_privately"
    MAKE_PRIVATE = "memory.make_private"
    CORRECT_FACT = "memory.correct"
    AMEND_FACT = "memory.amend"
    RECALL = "memory.recall"
    LIST_FACTS = "memory.list"
    FORGET = "memory.forget"
    FORGET_LAST = "memory.forget_last"
    IDENTIFY = "memory.identify"

    MAKE_RULE = "rules.make"
    CHANGE_RULE = "rules.change"
    LIST_RULES = "rules.list"
    PAUSE_RULE = "rules.pause"
    RESUME_RULE = "rules.resume"
    DELETE_RULE = "rules.delete"
    TEACH_PHRASE = "rules.teach_phrase"
    TEACH_NAME = "rules.teach_name"
    LIST_TAUGHT = "rules.list_taught"
    TELL = "rules.tell"  # never served: it is a step of a rule

    SMALLTALK = "chat.smalltalk"
    CALCULATE = "chat.calculate"
    TOSS = "chat.toss"
    SPELL = "chat.spell"
    COUNT_DOWN = "chat.count_down"
    TIME_ELSEWHERE = "chat.time_elsewhere"
    REMARK = "chat.remark"
    YES = "chat.yes"
    NEVER_MIND = "chat.never_mind"
    GIVE_UP = "chat.give_up"
    MORE = "chat.more"
    PICK = "chat.pick"
    REPEAT = "chat.repeat"
    ASK_AGAIN = "chat.ask_again"
    CHECK = "chat.check"
    TALK = "chat.talk"
    NO_ANSWER = "chat.no_answer"
    TOO_LONG = "chat.too_long"
    UNKNOWN = "chat.unknown"
    FRAGMENT = "chat.fragment"  # never served: dialogue merges it with the last request

    @cached_property
    def role(self) -> RoleName:
        """Return who serves it."""
        return RoleName(self.partition(".")[0])

    @property
    def verb(self) -> str:
        """Return its name within its role."""
        return self.partition(".")[2]


ABOUT_DEVICES = frozenset({Intent.QUERY, Intent.HISTORY, Intent.WHY})
# These change nothing, so they are safe on any evidence, and are done again for any fragment.
READ_ONLY = ABOUT_DEVICES | {
    *(Intent.OCCUPANCY, Intent.LIST_JOBS, Intent.WEATHER, Intent.SUN, Intent.AGENDA),
    *(Intent.FIND_EVENT, Intent.BRIEFING, Intent.PRESENCE, Intent.RECAP, Intent.TIME_SPENT),
    *(Intent.ROUTINE, Intent.HAS_ITEM, Intent.READ_LIST, Intent.RECALL, Intent.LIST_FACTS),
    *(Intent.LIST_RULES, Intent.LIST_TAUGHT),
}


class Topic(StrEnum):
    """What a request is about, beyond its intent. The lexicon has the words for each."""

    # Weather
    GENERAL = auto()
    RAIN = auto()
    SNOW = auto()
    SUN = auto()
    CLOUD = auto()
    FOG = auto()
    STORM = auto()
    WIND = auto()
    HUMIDITY = auto()
    TEMPERATURE = auto()
    FROST = auto()
    CLOTHES = auto()
    OUTSIDE = auto()
    ELSEWHERE = auto()
    SUNRISE = auto()
    SUNSET = auto()
    # Activities, named as in episodes
    SLEEPING = auto()
    WAKING = auto()
    COOKING = auto()
    EATING = auto()
    WORKING = auto()
    WATCHING = auto()
    BATHING = auto()
    # People, rooms and calendars
    AWAY = auto()
    EVERYBODY = auto()
    HOUSEHOLD = auto()  # "we", who arrive with the first and leave with the last
    VACANT = auto()
    ROOMS = auto()
    FREE_TIME = auto()
    # Lists, jobs and memories
    SHOPPING = auto()
    TASKS = auto()
    IF_ABSENT = auto()
    SOONER = auto()
    LATER = auto()
    THIS_ONCE = auto()
    PRIVATE = auto()
    ANY_JOB = auto()
    FOR_GOOD = auto()
    INSTEAD = auto()
    AS_WELL = auto()
    OWN = auto()  # "my alarm"
    STOPWATCH = auto()
    LAMPS = auto()  # to wake with
    MUSIC = auto()
    CHILDREN = auto()
    ADDRESSED = auto()  # its words open with whom they are for
    # A room's settings, named as they are stored
    BRIGHTEST_PCT = auto()
    DIMMEST_PCT = auto()
    GLOW_PCT = auto()
    SHORTEST_HOLD = auto()
    LONGEST_HOLD = auto()
    NIGHT_START = auto()
    NIGHT_END = auto()
    # Fragments
    ALL_THE_WAY = auto()
    BARE_LENGTH = auto()  # "five minutes", with no "for" or "in"
    # Small talk, named as in the replies
    GREETING = auto()
    GOODBYE = auto()
    GOOD_NIGHT = auto()
    THANKS = auto()
    HOW_ARE_YOU = auto()
    IDENTITY = auto()
    HELP = auto()
    TIME = auto()
    DATE = auto()


class Talk(StrEnum):
    """A dialogue act: what some words do to the conversation, not to the home."""

    YES = auto()
    NO = auto()
    UNDO = auto()
    CANCEL = auto()  # "never mind"
    CLOSE = auto()  # "that's all", which drops a question and calls nothing off
    REPLACE = auto()  # "I meant"
    AMEND = auto()  # "sorry", "make it": a correction, unless what follows stands alone
    ADD = auto()
    NARROW = auto()
    AGAIN = auto()
    TOO_FAR = auto()
    BACK = auto()  # "go back", which to a player is the track before
    TAKE_OFF = auto()  # "delete that"
    NOW = auto()
    MORE = auto()
    REPEAT = auto()
    HESITATE = auto()
    ASIDE = auto()  # "lovely", "anyway"
