"""Growth, marching, capture, towers, weather and the score."""

import pytest

from rebellion.games.siege.simulation.pieces import BLUE, GREY, RED, Send
from rebellion.games.siege.simulation.war import War
from rebellion.games.siege.simulation.weather import Storm
from rebellion.rules.siege.siege_map import SEASONS, Marsh, Relief, SiegeSetup
from tests.support.sieges import calm, chart, march, wait


def test_blue_and_red_grow_to_their_limits_and_grey_does_not():
    war = calm({"troops": 0, "size": "small"}, {}, {"troops": 0, "size": "large"})
    wait(war, 10)
    assert [town.troops for town in war.towns] == [5, 10, 12]
    wait(war, 60)
    assert [town.troops for town in war.towns] == [20, 10, 60]


@pytest.mark.parametrize(
    ("kind", "sent", "side", "left"),
    [
        ("plain", 9, GREY, 1),
        ("plain", 10, GREY, 0),
        ("plain", 11, BLUE, 1),
        ("plain", 14, BLUE, 4),
        ("keep", 5, GREY, 0),
        ("keep", 6, BLUE, 1),
        ("keep", 8, BLUE, 3),
    ],
)
def test_a_town_falls_at_minus_one_and_is_left_with_one(kind, sent, side, left):
    war = calm({"kind": kind})
    march(war, [Send(0, 1, sent)])
    assert (war.towns[1].side, war.towns[1].troops) == (side, left)


def test_troops_join_their_own_town_even_past_its_limit():
    war = calm({"kind": "keep"}, {"side": "blue", "troops": 40})
    march(war, [Send(0, 1, 30)])
    assert war.towns[1].troops == 70


@pytest.mark.parametrize(
    ("changes", "steps"),
    [
        ({}, 104),
        ({"difficulty": "easy"}, 207),
        ({"difficulty": "hard"}, 52),
        ({"kind": "stable"}, 52),
        ({"marshes": (Marsh(x=25, y=50, radius=30),)}, 154),
    ],
)
def test_speed(changes, steps):
    kind = changes.get("kind", "plain")
    assert march(calm({"kind": kind}, **{k: v for k, v in changes.items() if k != "kind"}), [Send(0, 1, 1)]) == steps


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_a_tower_takes_much_the_same_toll_at_any_speed_and_spares_its_own(difficulty):
    war = calm({}, {"kind": "tower", "troops": 30}, difficulty=difficulty)
    march(war, [Send(0, 1, 24)])
    assert war.towns[1].troops - 6 in (6, 7)
    war = calm({}, {"kind": "tower", "troops": 40, "side": "blue"}, difficulty=difficulty)
    march(war, [Send(0, 1, 24)])
    assert war.towns[1].troops == 64


def test_columns_that_meet_head_on_fight_and_knights_count_double():
    war = calm({"kind": "keep"}, {}, {"troops": 90})
    march(war, [Send(0, 2, 10)], [Send(2, 0, 12)])
    assert war.towns[2].troops == 90 - 12 - 8


@pytest.mark.parametrize(
    "order", [Send(2, 0, 1), Send(1, 0, 1), Send(0, 0, 1), Send(0, 1, 41), Send(0, 1, 0), Send(0, 9, 1)]
)
def test_an_order_that_cannot_be_obeyed_is_refused(order):
    with pytest.raises(ValueError, match="no such"):
        calm().step(([order], ()))


def test_only_a_first_capture_scores_and_each_loss_and_second_costs():
    war = calm({"troops": 200}, {}, {"troops": 100})
    assert war.scores[BLUE] == 175
    march(war, [Send(0, 1, 11)])
    march(war, red=[Send(2, 1, 30)])
    march(war, [Send(0, 1, 80)])
    assert (war.towns[1].side, war.scores[BLUE]) == (BLUE, 175 + 25 - 15 - war.seconds)


def test_a_score_of_nought_is_defeat():
    war = calm()
    wait(war, 200)
    assert (war.result.verdict, war.seconds) == ("lose", 175)


def test_a_win_needs_the_grey_towns_too():
    war = calm({"troops": 200})
    march(war, [Send(0, 2, 100)])
    assert (war.held[RED], war.result) == (0, None)
    march(war, [Send(0, 1, 11)])
    assert (war.result.verdict, war.result.outcomes["kept_grey"], war.result.outcomes["towns_held"]) == ("win", 1, 3)


def test_losing_the_last_town_is_defeat():
    war = calm({}, {}, {"troops": 100})
    march(war, red=[Send(2, 0, 100)])
    assert (war.result.verdict, war.result.outcomes["towns_lost"]) == ("lose", 1)


def test_relief_comes_when_it_is_due():
    war = calm(relief=(Relief(side="red", to="grey", edge="south", after=5, troops=6, kind="keep"),))
    wait(war, 4)
    assert not war.columns
    wait(war, 12)
    assert war.towns[1].side == RED


def under_a_storm(season, wind=0, troops=1):
    war = War(SiegeSetup(map=chart({}, {"troops": 100}, season=season)))
    war.weather.storm = Storm(*war.road(0, 1).place(7000), 9000, 1, 201, wind)
    return march(war, [Send(0, 1, troops)]), 100 - war.towns[1].troops


def test_a_flood_halts_and_snow_slows():
    assert under_a_storm("spring") == (304, 1)
    assert under_a_storm("winter") == (239, 1)


def test_lightning_kills_a_few_and_a_gale_has_a_direction():
    assert 15 <= under_a_storm("summer", troops=40)[1] < 40
    assert under_a_storm("autumn", 1, 40)[0] < march(calm(), [Send(0, 1, 40)]) < under_a_storm("autumn", -1, 40)[0]


@pytest.mark.parametrize("season", SEASONS)
def test_weather_comes_by_itself_after_a_warning(season):
    war, seen = War(SiegeSetup(map=chart(season=season))), {}
    while war.seconds < 20:
        war.step(((), ()))
        seen |= {event.kind: war.now for event in war.events if event.kind not in seen}
    assert seen["weather"] - seen["warning"] == 60
    assert ("lightning" in seen) == (season in ("summer", "autumn"))
