"""The campaign has the longest title menu and the wordiest side bar."""

import pytest

from rebellion.frontends.tui.widgets.sidebar import _labelled
from rebellion.loader import load_story
from rebellion.paths import CAMPAIGN
from rebellion.session.session import Session
from tests.support.tui import playing


async def test_the_smallest_terminal_shows_the_titles_picture_above_every_game():
    async with playing(Session(load_story(CAMPAIGN)), (80, 24)) as player:
        await player.sees("New game", "7 Cards", "REBELLION · Payable at Lady Day", "▀" * 40)


@pytest.mark.parametrize(
    ("label", "value", "wanted"),
    [
        ("Saltry's flour", "4 of 6, enough", ["Saltry's flour", "  4 of 6, enough"]),
        ("Time left here", "5 days", ["Time left here  5 days"]),
        ("Days until the debt falls due", "129", ["Days until the de… 129"]),
    ],
)
def test_a_label_is_cut_short_only_beside_a_figure(label, value, wanted):
    assert ["".join(text for text, _ in line) for line in _labelled(label, value, 22)] == wanted
