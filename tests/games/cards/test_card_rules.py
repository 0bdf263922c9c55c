"""The turn, rule by rule."""

import pytest

from rebellion.games.cards.draft import Draft
from rebellion.games.cards.game import GAME
from rebellion.games.cards.simulation.orders import read_orders, written
from tests.support.cards import at, field, setup_of, turn


def kinds(table, name):
    return "".join(unit.kind[0] for unit in table.armies[at(name)].units) if at(name) in table.armies else ""


def test_each_side_opens_with_five_cards_four_soldiers_and_six_recruits():
    table = GAME.start(setup_of())
    for side, hall in enumerate(table.halls):
        assert [unit.kind for unit in table.armies[hall].units] == ["man", "man", "archer", "archer"]
        assert (len(table.players[side].hand), table.places[hall].recruits) == (5, 6)


def test_the_hall_recruits_after_three_turns_and_then_every_four():
    table = GAME.start(setup_of())
    hall, waiting = table.places[table.halls[0]], []
    hall.recruits = 0
    for _ in range(8):
        turn(table)
        waiting.append(hall.recruits)
    assert waiting == [0, 0, 1, 1, 1, 1, 2, 2]


@pytest.mark.parametrize("initiative", [0, 1])
def test_of_equal_armies_the_one_with_the_initiative_wins(initiative):
    table = field({"c3": "mmaa"}, {"c4": "mmaa"}, initiative)
    turn(table)
    assert len(table.players[initiative].dead) < len(table.players[1 - initiative].dead)


def test_archers_strike_before_men_who_have_the_initiative():
    table = field({"c3": "m"}, {"c4": "a"})
    assert "Red struck first" in turn(table)


@pytest.mark.parametrize(
    ("initiative", "left", "why"), [(0, "", "the unit was already dead"), (1, "m", "a ward turned it aside")]
)
def test_the_initiative_decides_between_an_assassin_and_armour(initiative, left, why):
    table = field({}, {"e5": "m"}, initiative, (["assassin"], ["proof_plate"]))
    assert why in turn(table, "p1@e5/1", "p1@e5/1")
    assert kinds(table, "e5") == left


def test_the_initiative_passes_unless_its_holder_fought_in_vain():
    quiet, beaten = field({}, {}), field({"c3": "m"}, {"c4": "mmm"})
    turn(quiet)
    turn(beaten)
    assert (quiet.initiative, beaten.initiative) == (1, 0)


def test_an_army_that_is_caught_is_told_why_it_stayed():
    table = field({"c2": "m"}, {"c5": "m"})
    assert "could not march: Blue had the initiative, and caught it first" in turn(table, "c2-c5", "c5-g5")


def test_a_town_yields_what_is_chosen_and_a_recruit_every_second_turn():
    table = field({"a6": "m"}, {})
    assert "Blue took Holt" in turn(table, "a6-a7")
    turn(table, "a7=wine")
    assert (table.income_of(0, "wine"), table.places[at("a7")].recruits) == (1, 1)


def test_a_barred_town_is_not_taken():
    table = field({"g6": "m"}, {}, 1, ((), ["sanctuary"]))
    assert "a card has barred its gates" in turn(table, "g6-g7", "p1@g7")
    assert table.ending is None


def test_effects_wear_off_and_spent_cards_go_to_the_graveyard():
    table = field({"c3": "m"}, {}, hands=(["whetstone", "mire"], ()))
    turn(table, "p1@c3 x2")
    assert table.armies[at("c3")].units[0].attack == 5
    assert "Whetstone wore off" in turn(table)
    assert (table.armies[at("c3")].units[0].attack, table.players[0].spent) == (4, ["whetstone", "mire"])


def test_winning_a_battle_gives_morale_and_experience():
    table = field({"c3": "rr"}, {"c4": "a"})
    turn(table)
    assert [(unit.morale, unit.experience) for unit in table.armies[at("c3")].units] == [(4, 2), (4, 1)]


def test_a_barge_carries_its_army_over_water():
    table = field({"c3": "mb"}, {}, c4="water")
    turn(table, "c3-c5")
    assert kinds(table, "c5") == "mb"


@pytest.mark.parametrize(
    ("blue", "red", "verdict"),
    [
        ("g6-g7", "", "win"),
        ("", "a2-a1", "lose"),
        ("g6-g7", "a2-a1", "draw"),
        ("concede", "", "lose"),
        ("draw", "draw", "draw"),
    ],
)
def test_how_games_end(blue, red, verdict):
    table = field({"g6": "m"}, {"a2": "m"})
    turn(table, blue, red)
    assert GAME.result(table).verdict == verdict


def test_an_offer_of_a_draw_stands_for_one_turn():
    taken, lapsed = field({}, {}), field({}, {})
    for table, answers in ((taken, ["draw"]), (lapsed, ["", "draw"])):
        turn(table, "draw")
        for answer in answers:
            turn(table, "", answer)
    assert (taken.ending.why, lapsed.ending) == ("A draw was agreed.", None)


def test_towns_decide_at_closing_time():
    table = field({"a7": "m"}, {})
    for _ in range(16):
        turn(table)
    assert table.ending == (0, "Closing time. Blue held 1 town to 0.")


@pytest.mark.parametrize(
    ("orders", "why"),
    [
        ("5m@a1", "An army holds 8"),
        ("m@a7", "You have no town or hall at a7"),
        ("x1 x2", "Only one card"),
        ("p1@a1 x1", "already has an order"),
        ("p2@a1 p3@a1", "Knights costs 6 iron, and you have 3"),
        ("p1@g7", "played on your own army"),
        ("p9", "no card 9"),
        ("a1-b1", "Only an army with a barge"),
        ("a1-c1", "mountain"),
        ("a1-a3/7", "numbered 1 to 4"),
        ("work=wine", "gather iron or timber"),
        ("a1-h9", "no square h9"),
        ("charge!", "is not an order"),
        ("x1 " * 400, "at most 1000"),
    ],
)
def test_a_bad_order_is_refused_with_its_reason_and_changes_nothing(orders, why):
    table = field(
        {"a1": "mmmm"}, {"g7": "m"}, hands=(["whetstone", "knights", "knights"], ()), b1="water", c1="mountain"
    )
    before = table.copy()
    with pytest.raises(ValueError, match=why):
        turn(table, orders)
    assert table.copy() == before


def test_orders_can_be_written_at_length():
    said = "Train 2 archers at B1, move b1 to c3; play 2 on c3/1. discard 4"
    assert written(read_orders(said)) == "a@b1 a@b1 b1-c3 p2@c3/1 x4"


@pytest.mark.parametrize("said", ["x1 b1-c3", "p1 x2", "p1 b1-c3", "x2 c3=salt", "p3 c3=salt p1"])
def test_a_card_is_not_taken_for_a_square(said):
    assert written(read_orders(said)) == said


def test_columns_that_share_a_square_each_keep_going():
    table = field({"d1": "mmm"}, {})
    turn(table, "d1-d7/1 d1-d6")
    draft = Draft(table, 0)
    assert written(draft.orders) == "d3-d6/23 d3-d7/1"
    draft.add(*read_orders("d3-a3"))
    assert written(draft.orders) == "d3-a3"


def test_a_planned_march_allows_for_the_cards_played_on_it():
    draft = Draft(field({"d1": "m"}, {}, hands=(["forced_march"], ())), 0)
    draft.add(*read_orders("d1-d7 p1@d1"))
    assert [unit.speed for _, units in draft.marches() for unit in units] == [4]
