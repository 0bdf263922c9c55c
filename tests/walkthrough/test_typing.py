"""A walkthrough holds however its words, spaces and quotes were typed."""

import pytest

from rebellion.walkthrough import WalkthroughError, replay
from rebellion.walkthrough.document import from_text
from tests.support.stories import story_from

STORY = """\
heroes: {me: {start: a}}
vars: {warned: true}
scenes:
  a:
    text: It's late... Qui va là\xa0?
    choices: [{text: Don't go, goto: b}, {text: "Oui\xa0!", goto: c}, {text: "Oui !", goto: d}]
  b: {shop: {leave: c}}
  c: {riddle: {answers: x, right: d, wrong: a}}
  d: {ending: End}
"""
WALK = """\
walkthrough: 1
hero: me
seed: 3
steps:
  - expect: {text: It's late... Qui va, offered: Don't go, dead: false, if: warned == true}
  - {in: a, choose: Don't go}
  - leave: true
  - riddle: right
"""


def played(text):
    return replay(story_from(STORY), from_text(text, "a.walk.yaml"))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        *(("leave: true", f"leave: {word}") for word in ("True", "TRUE", "Yes", "on")),
        *(("false", word) for word in ("False", "No", "OFF")),
        *((" ", space) for space in "\xa0\u202f\u3000"),
        ("== true", "== True"),
        ("right", "Right"),
        ("\n", "\xa0\n"),
        ("\n", "\u200b\n"),
        ("'", "’"),
        ("...", "…"),
        ("Don't go", "“Don’t  go”"),
        ("Qui va", "Qui va là"),
        ("3", "+3"),
    ],
)
def test_the_same_game(clean, typed):
    game = played(WALK.replace(clean, typed))
    assert (game.actions, game.state) == (played(WALK).actions, played(WALK).state)
    assert game.state.scene == "d"


@pytest.mark.parametrize("claim", ["not_offered: Don’t go", "no_text: It’s\xa0late", "dead: Yes"])
def test_a_false_claim_does_not_pass_for_its_typing(claim):
    with pytest.raises(WalkthroughError, match=r"is on offer|was shown|is alive"):
        played(f"{WALK.partition('steps')[0]}steps: [expect: {{{claim}}}]")


@pytest.mark.parametrize(("words", "scene"), [("Oui\xa0!", "c"), ("Oui !", "d")])
def test_the_very_words_tell_two_like_choices_apart(words, scene):
    assert played(f'{WALK.partition("steps")[0]}steps: [choose: "{words}"]').state.scene == scene
