"""A tourney through the runner: presses, pictures, bots and recordings."""

from pathlib import Path

import pytest

from rebellion.games.pilots import play_by_bots
from rebellion.games.recording import Recording
from rebellion.games.runner import Runner
from rebellion.games.tourney.game import GAME
from rebellion.games.tourney.simulation.geometry import CELL
from rebellion.games.tourney.simulation.orders import Done, Hire, Move, Pick
from rebellion.games.tourney.simulation.state import Phase
from rebellion.games.tourney.view.cameras import Lens, from_above
from rebellion.graphics import font
from rebellion.graphics.draw_list import WIDTH, Label, Picture
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.lobby.launcher import recorded_by_bot
from rebellion.rules.game_options import GameOptions
from rebellion.rules.party.hiring import Ranks
from rebellion.rules.tourney.ground import Company, Recruit
from tests.support.runners import wait
from tests.support.tourneys import setup
from tools.fuzz.tourney import fuzz


def begun(terminal=False, **changes):
    runner = Runner(setup(**changes), GameOptions(), terminal=terminal)
    runner.tap("go")
    return runner


def click(runner, x, y):
    runner.input_state.pointer = Lens(from_above(runner.state.yard)).place(x + 0.5, y + 0.5)[:2]
    runner.tap("point")


def words(runner):
    return " ".join(mark.text for mark in runner.drawing().marks if isinstance(mark, Label))


def test_a_long_name_leaves_room_for_the_rest_of_its_line():
    company = Company(points=0, named=(Recruit(name="Long " * 20),))
    runner, lines = Runner(setup(red=company, blue=company), GameOptions(), "hard", "hard"), set()
    while not runner.result and not any("is down" in line for line in lines):
        runner.advance(0.15)
        lines |= {mark.text for mark in runner.drawing().marks if isinstance(mark, Label) and "Long" in mark.text}
    assert len(lines) > 1 and all("…" in line and font.width(line) <= WIDTH for line in lines)


def in_hand(terminal=False):
    runner = begun(terminal)
    for spot in ((2, 2), (10, 2)):
        runner.tap("1")
        runner.tap("attack")
        click(runner, *spot)
        wait(runner, 1)
    click(runner, 2, 2)
    wait(runner, 1.4)
    runner.state.items.clear()
    runner.state.turn.fighter.facing = 0
    return runner, runner.state.turn.fighter


def test_the_price_follows_the_form_and_too_dear_a_fighter_is_refused():
    runner = begun(rival="easy")
    for control in ("3", "health=100", "down", "right"):
        runner.tap(control)
    assert "Price 38" in words(runner)
    runner.tap("attack")
    click(runner, 2, 2)
    wait(runner, 3)
    assert runner.state.companies[0][0].ranks == Ranks(100, 2)
    for control in ("health=100", "speed=100", "attack"):
        runner.tap(control)
    assert "Too dear: you have 62 points" in words(runner)


def test_the_clock_waits_for_the_camera_which_comes_down_from_a_map():
    runner, _ = in_hand()
    assert runner.state.turn.steps_left == 600
    assert runner.drawing().vista.camera.z < 2
    wait(runner, 0.2)
    runner.tap("fortify")
    wait(runner, 2.5)
    assert runner.drawing().vista.camera.z > 100
    assert "Blue's turn: pick a fighter" in words(runner)


def test_held_keys_run_up_to_a_foe_and_strike():
    runner, _ = in_hand()
    runner.press("up")
    wait(runner, 3)
    assert "Space: strike for about" in words(runner)
    runner.tap("attack")
    wait(runner, 0.3)
    assert runner.state.companies[1][0].health < 100


@pytest.mark.parametrize(("terminal", "key"), [(False, "up"), (True, "right")])
def test_a_run_at_a_foe_stops_within_reach(terminal, key):
    runner, fighter = in_hand(terminal)
    runner.state.companies[1][0].y += CELL // 4
    runner.press(key)
    wait(runner, 5)
    assert 9 * CELL < fighter.x < 10 * CELL


def test_a_game_left_in_the_middle_of_a_turn_is_taken_up_behind_the_shoulder():
    first = Runner(setup(rival="easy"), GameOptions(), "normal")
    first.recording = Recording(first.setup)
    while not (first.state.turn and first.state.turn.steps_left < 500):
        first.advance(0.1)
    again = Runner(first.setup, GameOptions(), resume=first.recording)
    assert again.state.turn.steps_left == first.state.turn.steps_left
    assert again.drawing().vista.camera.z < 2


def test_in_a_terminal_an_arrow_sets_a_course_and_its_opposite_stops():
    runner, fighter = in_hand(terminal=True)
    runner.tap("right")
    wait(runner, 1)
    runner.tap("left")
    stopped = fighter.x
    wait(runner, 1)
    assert fighter.x == stopped > 5 * CELL
    assert runner.drawing().vista is None


def test_a_rivals_turn_can_be_hurried():
    runner = begun(rival="easy")
    while not (runner.state.turn and runner.state.side):
        runner.tap("fortify" if runner.state.companies[0] and runner.state.phase is not Phase.PICKING else "attack")
        wait(runner, 0.2)
    wait(runner, 1.5)
    before = runner.state.turn.steps_left
    runner.tap("attack")
    wait(runner, 0.1)
    assert before - runner.state.turn.steps_left == 24


def test_every_picture_that_a_game_shows_exists():
    runner, names = Runner(setup(), GameOptions(), "hard", "hard"), set()
    while not runner.done:
        runner.advance(0.15)
        drawing = runner.drawing()
        names |= {mark.look.name for mark in drawing.marks if isinstance(mark, Picture)}
        names |= {layer.look.name for figure in drawing.vista.figures for layer in figure.layers}
    names |= {part.name for block in drawing.vista.terrain.blocks for part in block if hasattr(part, "name")}
    library = SpriteLibrary()
    assert len(names) > 30
    assert [name for name in names if not library.get(name)] == []


@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("hard", "normal")])
def test_each_bot_beats_the_one_below_even_as_blue(better, worse):
    assert sum(play_by_bots(setup(seed=seed), worse, better).verdict == "lose" for seed in range(12)) >= 8


@pytest.mark.parametrize(
    "order", [Move(), Move(-24, -1, 31), Move(24, 1, 5), Hire(Ranks(1, 20, 3, 100), 7), Pick(9), Done()]
)
def test_an_order_survives_its_notation(order):
    decoded = GAME.decode(GAME.encode(order))
    assert (type(decoded), decoded) == (type(order), order)


@pytest.mark.parametrize("code", [-1, 10**6, True, "pick", "hire 1 1 1 at 3", "pick ٣"])
def test_other_notation_is_refused(code):
    with pytest.raises(ValueError):
        GAME.decode(code)


@pytest.mark.parametrize("rival", [None, "hard"])
def test_a_game_replays_exactly_from_its_file(rival, tmp_path):
    recording = recorded_by_bot(setup(rival=rival), "normal")
    recording.save(tmp_path / "game.rec")
    assert GAME.checksum(Recording.load(tmp_path / "game.rec").verify()) == GAME.checksum(recording.verify())


def test_a_stored_recording_still_replays():
    assert Recording.load(Path(__file__).parent / "recordings" / "bailey.rec").verify().winner == 0


def test_damaged_grounds_and_random_presses_do_no_harm():
    assert 0 < fuzz(12, 1, frames=300) < 12
