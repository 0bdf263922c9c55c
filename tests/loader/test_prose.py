"""Prose is read as meant or named with its line, while comments and ordinary lists keep their meaning."""

import pytest

from tests.loader.test_repair import mended
from tests.support.loader import FRAME, framed, only_error
from tests.support.stories import story_from

PLACES = {
    "paragraph": ("It is dry.", lambda story: story.scenes["cellar"].text[0].text.source),
    "choice": ("Knock", lambda story: story.scenes["gate"].exit.choices[0].text.source),
    "name": ("The squire", lambda story: story.speakers["squire"].name),
}


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(
    "words",
    [
        "Press # to hear",
        "Press #",
        "She plays in C # minor today.",
        "Sonata in F # minor",
        "Dial # for the operator",
        "Use the # key",
        "Hold # to speak",
        "Room # four",
        "Appuyez sur # pour écouter.",
        "Someone has scratched # over the door.",
    ],
)
def test_a_sign_in_the_text_is_not_taken_for_a_comment(place, words):
    old, read = PLACES[place]
    assert read(story_from(mended(framed(old, words)))) == words


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(
    ("words", "comment"),
    [
        ("It is dry.", " # and cold."),
        ("Go in", " # TODO: reword"),
        ("Go in", " # a real comment"),
        ("Hello", " # greeting"),
        ("Hello", " # needs work."),
        ("Tom", " # minor character"),
        ("Plan B", " # the fallback"),
        ("Bread", " # Cheap food."),
        ("Press", "  # to hear"),
        ("Bread", " #"),
    ],
)
def test_a_comment_after_text_is_dropped(place, words, comment):
    old, read = PLACES[place]
    assert read(story_from(framed(old, words + comment))) == words


def test_a_remark_on_a_name_may_read_like_the_rest_of_a_sentence():
    assert story_from(framed("The squire", "Squire # for the gate")).speakers["squire"].name == "Squire"
    assert only_error(framed("It is dry.", "It shows # and no more")).at.line == 25


def test_text_that_runs_on_to_a_line_starting_with_the_sign():
    assert only_error(framed("It is dry.", "The door of cell\n      #4 is open.")).at.line == 25


def with_list(key, typed):
    if key in ("cycle", "text"):
        return framed("It is dry.", f"\n      - cycle: {typed}" if key == "cycle" else typed)
    if key == "strengths":
        return framed("start: gate", f"start: gate\n    strengths: {typed}")
    answers = "" if key == "answers" else "      answers: Maybe\n"
    return framed(
        "    goto: home\n", f"    riddle:\n{answers}      {key}: {typed}\n      right: home\n      wrong: home\n"
    )


def entries(key, text):
    story = story_from(text)
    scene = story.scenes["cellar"]
    if key == "text":
        return [line.text.source for line in scene.text]
    owner = {"cycle": scene.text[0], "strengths": story.heroes["knight"]}.get(key, scene.exit)
    return [getattr(entry, "source", entry) for entry in getattr(owner, key)]


SENTENCES = [
    ["The fire spits, then dies.", "A dog turns over."],
    ["It rains, and you shiver"],
    ["Well, Tom is here.", "So is Ann."],
    ["Slowly, very slowly, it opens."],
    ["You wait, I suppose."],
    ["the fire spits, then dies.", "a dog turns over."],
    ["It costs 1,000 marks."],
]


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        *((key, meant) for key in ("cycle", "hints", "text") for meant in SENTENCES),
        ("strengths", ["Strong, but slow", "Brave"]),
        ("strengths", ["Hits hard, rarely misses."]),
        ("options", ["Yes, sir", "No, never", "Maybe"]),
        ("answers", ["1,000", "a thousand"]),
        ("answers", ["Yes, please"]),
    ],
)
def test_a_comma_in_an_entry_is_not_taken_for_its_end(key, meant):
    assert entries(key, mended(with_list(key, f"[{', '.join(meant)}]"))) == meant


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        *((key, "red, green") for key in ("cycle", "hints", "text", "answers", "strengths")),
        *((key, "The fire spits., A dog turns over.") for key in ("cycle", "hints", "text", "strengths")),
        ("cycle", "One, Two, Three!"),
        ("cycle", "Red, green, blue"),
        ("cycle", "Silence, A dog barks."),
        ("strengths", "Strong, quick, brave"),
        ("strengths", "Heavy armour, Hits hard"),
        ("options", "Yes, No, Maybe, Who knows?"),
        ("options", "Maybe, a candle, Time"),
        ("answers", "A candle, candle, Candles, the candle"),
        ("answers", "100,200,300"),
        ("answers", "and, or, not"),
    ],
)
def test_an_ordinary_list_is_a_list(key, typed):
    assert entries(key, with_list(key, f"[{typed}]")) == [entry.strip() for entry in typed.split(",")]


def test_speech_in_a_list():
    line, _ = story_from(mended(with_list("text", "[squire: Well, come in., It is dry.]"))).scenes["cellar"].text
    assert (line.speaker, line.text.source) == ("squire", "Well, come in.")


def test_a_list_over_several_lines_is_named_where_it_splits():
    assert only_error(with_list("text", "[\n      It is dry.,\n      It drips, then stops.]")).at.line == 27


@pytest.mark.parametrize("name", ["The mill, Ely", "Tom, the miller"])
def test_a_comma_in_a_name_between_braces(name):
    assert story_from(mended(f"{FRAME}places: {{mill: {name}}}\n")).places["mill"].name == name
