"""A reload that reuses earlier work says just what a first load would."""

from pathlib import Path

import pytest

from rebellion.loader import Reloader, StoryError
from rebellion.loader.yaml.nodes import Source

WORLD = """\
heroes:
  knight: {start: gate}
vars:
  mood: [calm, angry]
  lit: false
items:
  bread: {name: "Bread for {hero}"}
extend:
  gate:
    - {text: "{Wait|Wait on}", if: visits(gate) % 3 == 0}
"""
SCENES = """\
scenes:
  gate:
    text: It is {dark|still dark}. {lit?|no}
    choices:
      - {text: Knock, if: mood == angry and visits(gate) % 2 == 0, do: give bread, goto: {ending: "In, {hero}"}}
"""


def outcome(reloader, **texts):
    try:
        story = reloader.load({name: Source(name, text) for name, text in texts.items()})
    except StoryError as error:
        return error.diagnostics
    return repr((story.scenes, story.labels, story.counted, story.alternatives))


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("world", "[calm, angry]", "[angry, calm]"),
        ("world", "[calm, angry]", "[calm, cross]"),
        ("world", "  lit: false\n", ""),
        ("world", "  bread:", "  loaf:"),
        ("world", "items:", "itmes:"),
        ("world", "% 3", "% 5"),
        ("scenes", "{dark|still dark}", "dark"),
        ("scenes", "  gate:", "  door:"),
    ],
)
def test_an_edit_to_one_file_reaches_the_other_and_can_be_undone(file, old, new):
    before = {"world": WORLD, "scenes": SCENES}
    after = before | {file: before[file].replace(old, new)}
    reloader = Reloader(Path("story"))
    first = outcome(reloader, **before)
    assert outcome(reloader, **after) == outcome(Reloader(Path("story")), **after) != first
    assert outcome(reloader, **before) == first


def test_what_an_edit_cannot_have_changed_is_not_read_again():
    reloader = Reloader(Path("story"))
    sources = {"world": Source("world", WORLD), "scenes": Source("scenes", SCENES)}
    first = reloader.load(sources)
    second = reloader.load(sources | {"scenes": Source("scenes", SCENES.replace("Knock", "Ring"))})
    assert second.items["bread"] is first.items["bread"]
    assert second.scenes["gate"].exit.choices[0].text.source == "Ring"


def test_a_file_that_cannot_be_read_brings_no_errors_on_the_names_in_it():
    broken = 'vars:\n  name: {text: Ada}\nspeakers:\n  Mab: [[ "\n  ]: {\nregions:\n  vale: The vale\n'
    sound = "story: {hired_for: region}\nheroes: {me: {start: a}}\n"
    sound += "scenes:\n  a:\n    ending: '{Name}'\n    text:\n      - Mab: Hello."
    assert {error.at.file for error in outcome(Reloader(Path("story")), broken=broken, sound=sound)} == {"broken"}
