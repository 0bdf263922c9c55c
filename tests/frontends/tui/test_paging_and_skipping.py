"""Nothing new is passed unseen, and nothing old has to be read twice."""

import pytest

from rebellion.session.skipping import skip
from tests.support.sessions import choose, in_square, rewritten
from tests.support.tui import playing

LONG_REPLY = "reply: [" + ", ".join(f"Warning {number}." for number in range(12)) + "]"
ERRAND = (
    ("call: die}", "goto: errand}"),
    (
        "  die:\n",
        "  errand: {text: You set out., do: gold += 2, goto: stile}\n"
        "  stile: {text: A stile., choices: [{text: Climb it, goto: lane}]}\n"
        "  lane: {text: A lane., goto: square}\n  die:\n",
    ),
)


@pytest.mark.parametrize(("scene", "key", "offer"), [("fight", "3", "To arms!"), ("store", "2", "Look over the goods")])
async def test_a_long_reply_on_the_way_in_is_shown_before_a_number_or_click_chooses(tmp_path, scene, key, offer):
    session = in_square(rewritten(tmp_path, (f"goto: {scene}}}", f"goto: {scene}, {LONG_REPLY}}}")))
    async with playing(session) as player:
        await player.press(key)
        await player.sees("Warning 0.", "more: Enter")
        await (player.press("1") if scene == "fight" else player.click(offer))
        await player.sees("Warning 11.", f"▸1 {offer}")
        await player.press("pageup", "1")
        assert player.app.screen is not player.app.router.story_screen


async def test_skipping_stays_on_passes_lone_choices_and_keeps_what_was_gained(tmp_path):
    session = in_square(rewritten(tmp_path, *ERRAND, ("      - You have {gold} pence.\n", "")))
    async with playing(session) as player:
        await player.press("k", "7")
        await player.sees("Skipping ·", "You set out.", "▸1 Continue")
        await player.press("1", "1", "1", "7")
        assert session.play.state.scene == "square"
        assert "more: Enter" not in player.text
        assert [block[0].text for block in player.app.screen.menu.transcript.passage] == [
            "+2 pence (now 44)",
            "The square again.",
        ]
        await player.press("k", "7")
        assert session.play.state.scene == "errand"


@pytest.mark.parametrize(
    ("change", "stops_at"),
    [
        (("    return: true", "    goto: square"), "thrown"),
        (
            ("    chance: [{goto: thrown, do: gold += 1}, {goto: thrown, weight: 2}]", "    text: On.\n    goto: die"),
            "die",
        ),
    ],
)
def test_skipping_stops_at_a_throw_and_in_a_circle(tmp_path, change, stops_at):
    session = in_square(rewritten(tmp_path, change, ("call: die}", "goto: die}")))
    session.play.saves.profile.remember(["It rolls.", "On."])
    before = session.play.state
    choose(session, "Throw")
    assert session.output.read_before
    skip(session.play, before)
    assert session.play.state.scene == stops_at
