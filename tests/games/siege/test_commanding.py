"""Giving orders by mouse and by keyboard, and what is drawn and heard."""

import pytest

from rebellion.games.runner import Runner
from rebellion.games.siege.view.pointing import WAYS, town_towards
from rebellion.graphics.draw_list import Label, Picture, one_by_one
from rebellion.graphics.panels import Gauge, slid_to
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.music.own_effects import NAMES
from rebellion.rules.game_options import GameOptions
from rebellion.rules.siege.campaign import BUNDLED, FAIR_MAPS
from rebellion.rules.siege.siege_map import SiegeSetup
from rebellion.rules.siege.towns import Spot
from tests.support.sieges import chart, click, point


def begun(*changes, terminal=False):
    runner = Runner(SiegeSetup(map=chart(*changes)), GameOptions(), terminal=terminal)
    runner.tap("go")
    return runner, *runner.setup.map.towns.values()


def sent(runner):
    runner.advance(0.05)
    return [(column.road.source, column.road.target.index, column.men) for column in runner.state.columns]


def test_two_clicks_send_half_and_the_slider_then_starts_at_half_again():
    runner, blue, grey, red = begun()
    click(runner, blue)
    assert runner.drawing().panel.gauges[0][:3] == ("Send", 20, 40)
    runner.tap("send=7")
    click(runner, grey)
    click(runner, blue)
    click(runner, red)
    assert sent(runner) == [(0, 1, 7), (0, 2, 16)]


def test_a_drag_gathers_the_towns_that_it_crosses():
    runner, blue, second, red = begun({}, {"side": "blue", "troops": 20})
    point(runner, blue)
    runner.press("point")
    point(runner, second)
    point(runner, red)
    runner.release("point")
    assert sent(runner) == [(0, 2, 20), (1, 2, 10)]


def test_a_click_on_a_second_town_of_ones_own_reinforces_it():
    runner, blue, second, _ = begun({}, {"side": "blue"})
    click(runner, blue)
    click(runner, second)
    assert sent(runner) == [(0, 1, 20)]


def test_the_ground_or_the_same_town_lets_go_and_others_cannot_be_picked():
    runner, blue, grey, red = begun()
    for spot in (blue, Spot(x=50, y=100), grey, blue, blue, red, grey):
        click(runner, spot)
    assert sent(runner) == []


def test_the_keyboard_alone_gives_orders():
    runner, *_ = begun()
    for control in ("pick", "quarter", "more", "right", "pick", "every", "all", "next", "pick"):
        runner.tap(control)
    assert sent(runner) == [(0, 1, 11), (0, 2, 29)]


@pytest.mark.parametrize("chart", BUNDLED.values(), ids=BUNDLED)
def test_the_arrows_reach_every_town(chart):
    towns, reached = list(chart.towns.values()), {0}
    for _ in towns:
        reached |= {town_towards(towns, start, way) for start in reached for way in WAYS}
    assert len(reached) == len(towns)


def test_a_held_slider_follows_the_pointer_and_a_button_does_not():
    stops = [*Gauge("", 0, 10, 0, control="send").stops(11), (3, "pause")]
    assert [slid_to("send=5", stops, x) for x in (-9, 3, 99)] == ["send=0", "send=3", "send=10"]
    assert slid_to("pause", stops, 3) is slid_to(None, stops, 3) is None


def test_a_long_name_is_cut_short():
    runner, *_ = begun({"label": "Long " * 20}, {}, {})
    (name,) = (mark.text for mark in runner.drawing().marks if isinstance(mark, Label) and "Long" in mark.text)
    assert name.endswith("…") and len(name) < 35


def test_in_a_terminal_the_sides_differ_without_colour():
    runner, *_ = begun({"troops": 5}, {"kind": "tower"}, {"kind": "keep"}, terminal=True)
    marks = one_by_one(runner.drawing().marks)
    assert {"(5)", "T10", "<K40!>"} <= {mark.text for mark in marks if isinstance(mark, Label)}


@pytest.mark.parametrize(
    ("season", "icon", "sound"),
    [
        ("spring", "siege_flood", "flood"),
        ("summer", "siege_lightning", "thunder"),
        ("autumn", "siege_gale", "wind"),
        ("winter", "siege_blizzard", "blizzard"),
    ],
)
def test_weather_is_seen_and_heard_and_every_picture_and_sound_exists(season, icon, sound):
    runner, heard, seen = Runner(SiegeSetup(map=FAIR_MAPS[season]), GameOptions(), "hard"), [], set()
    runner.effect = heard.append
    while not runner.done:
        runner.advance(0.15)
        drawing = runner.drawing()
        marks = one_by_one(drawing.marks)
        seen |= {drawing.backdrop.ground, *(mark.look.name for mark in marks if isinstance(mark, Picture))}
    assert icon in seen and sound in heard
    assert set(heard) <= set(NAMES) and seen <= set(SpriteLibrary().names())
