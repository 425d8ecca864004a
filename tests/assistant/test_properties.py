"""What must hold for any wording. Hypothesis draws the sentences, and one home hears them all."""

from hypothesis import given, settings, strategies as st

# A verb's plain and past forms, and what follows it.
COMMANDS = [
    ("turn on", "turned on", "the reading lamp"),
    ("switch off", "switched off", "all the lights"),
    ("dim", "dimmed", "the floor lamp"),
    ("set", "set", "the thermostat to 21"),
    ("open", "opened", "the curtains"),
    ("close", "closed", "the bedroom blinds"),
    ("lock", "locked", "the back door"),
    ("start", "started", "the vacuum"),
    ("pause", "paused", "the music"),
    ("arm", "armed", "the alarm"),
    ("activate", "activated", "movie night"),
    ("set", "set", "a timer for ten minutes"),
    ("turn off", "turned off", "the hall light at 9 pm"),
    ("add", "added", "eggs to the shopping list"),
]
NO_REQUESTS = [
    *("don't {do}", "do not {do}", "never {do}", "no need to {do}", "you must not {do}"),
    *("I don't want you to {do}", "could you not {do}", "I would rather you didn't {do}"),
    *("I {did}", "Priya {did}", "somebody has {did}", "we already {did}", "I was going to {do}"),
    *("did you {do}", "who {did}", "why did you {do}", "when did I {do}", "have you {did}"),
    *("should I {do}", "how do I {do}", "what happens if I {do}", "is it safe to {do}"),
]
WORDS = [
    *("turn", "on", "off", "the", "all", "lights", "lamp", "and", "except", "if", "is", "not"),
    *("to", "by", "at", "in", "for", "it", "them", "0", "1", "100", "-5", "2.5", "second", "last"),
    *("percent", "degrees", "kitchen", "upstairs", "here", "open", "close", "set", "up", "down"),
    *("half", "what", "when", "why", "was", "tomorrow", "7:30", "minutes", "add", "list", "or"),
    *("weather", "calendar", "heating", "everything", "Robin", ",", "?", "with"),
]
TALK = [
    "no",
    "yes",
    "I meant",
    "undo",
    "only",
    "again",
    "never mind",
    "the other one",
    "both",
    "too",
]
OPENINGS = [
    *("set a timer", "remind me to stretch", "what is the weather", "which lights are on"),
    *("turn on the bedside lamp", "wake me at 7", "remember that the key is in the shed"),
]

no_requests = st.builds(
    lambda lead, form, command, end: (
        lead + form.format(do=f"{command[0]} {command[2]}", did=f"{command[1]} {command[2]}") + end
    ),
    st.sampled_from(["", "hey Jeeves, ", "okay ", "um "]),
    st.sampled_from(NO_REQUESTS),
    st.sampled_from(COMMANDS),
    st.sampled_from(["", ".", "?", " please", " again"]),
)
about_hidden_things = st.builds(
    "{} {}".format,
    st.sampled_from(
        ["turn off", "toggle", "unlock", "lock", "dim", "what about", "check", "why is"]
    ),
    st.sampled_from(
        [
            *(
                "the terrarium",
                "the terrarium light",
                "the strongbox",
                "everything",
                "all the locks",
            ),
            *("all the lights", "the living room", "the lights that are on", "the office lock"),
        ]
    ),
)


def drawn(strategy, count):
    """Return seeded examples. Hypothesis can't run a coroutine inside Home Assistant's loop."""
    examples = []

    @settings(max_examples=count, derandomize=True)
    @given(strategy)
    def draw(example):
        examples.append(example)

    draw()
    return examples


async def test_no_negated_past_or_questioning_form_acts(say):
    answers = {text: await say(text, new=True) for text in drawn(no_requests, 400)}
    assert [text for text, answer in answers.items() if answer.commanded or answer.keeps] == []


async def test_any_text_gets_an_answer(say):
    jumbles = st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join)
    for text in [*drawn(st.text(max_size=60), 60), *drawn(jumbles, 300)]:
        speech = (await say(text, new=True)).speech
        assert speech, text
        assert "didn't work" not in speech, text


async def test_any_conversation_gets_answers(say):
    turns = st.lists(st.sampled_from([*WORDS, *TALK]), min_size=1, max_size=5).map(" ".join)
    openings = [f"{verb} {thing}" for verb, _, thing in COMMANDS] + OPENINGS
    for index, text in enumerate(drawn(turns, 400)):
        if not index % 4:
            await say(openings[index // 4 % len(openings)], new=True)
        assert (await say(text)).speech, text


async def test_an_unexposed_entity_is_never_touched_or_named(say):
    for text in drawn(about_hidden_things, 72):
        for answer in (await say(text, new=True), await say("yes")):
            assert not answer.commanded & {"light.terrarium", "lock.safe"}, text
            assert "Terrarium" not in answer.speech, text
            assert "Strongbox" not in answer.speech, text


async def test_a_very_long_text_is_refused(say):
    answer = await say("turn on the reading lamp and " * 200)
    assert "too long" in answer.speech
    assert not answer.commanded
