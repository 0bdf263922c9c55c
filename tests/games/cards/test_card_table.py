"""The drawn game, by pointer and keys."""

from random import Random

import pytest

from rebellion.games.cards.game import CONTROLS, GAME
from rebellion.games.cards.simulation.orders import written
from rebellion.games.cards.view.pen import strip, tile
from rebellion.games.recording import Recording
from rebellion.games.runner import Runner, RunnerPhase
from rebellion.lobby.launcher import recorded_by_bot
from rebellion.rules.game_options import GameOptions
from tests.support.cards import Mouse, at, setup_of, words_on


def seated(setup=None, cell=None, **options):
    """Seed 5 puts the hall at b1 and a town at d1, and deals Caltrops, Palisade and Champion first."""
    runner = Runner(setup or setup_of(5, "easy"), GameOptions(**options), terminal=bool(cell))
    runner.recording = runner.recording or Recording(runner.setup)
    runner.input_state.cell = cell
    mouse = Mouse(runner)
    mouse.key("go")
    mouse.wait()
    return mouse


def given(mouse):
    mouse.end_turn()
    return written(mouse.runner.recording.inputs()[0][-1])


def shown(mouse):
    return words_on(mouse.runner.drawing())


@pytest.mark.parametrize("cell", [None, (5, 10)])
def test_a_whole_game_by_pointer_is_the_game_that_a_bot_would_have_played(cell):
    setup = setup_of(2, "easy")
    mouse, bot = seated(setup, cell, teach=True), GAME.bot("normal", setup, 0)
    while not mouse.runner.result:
        mouse.give(bot(mouse.runner.state))
        mouse.end_turn()
    assert GAME.checksum(mouse.runner.state) == GAME.checksum(recorded_by_bot(setup, "normal").verify())
    mouse.wait(1)
    assert mouse.runner.drawing().notice.title == "You win"


def test_keys_alone_train_march_play_and_discard():
    mouse = seated()
    for control in ("choose", "number_2", "right", "right", "choose", "number_2", "choose", "number_3", "discard"):
        mouse.key(control)
    assert given(mouse) == "a@b1 b1-d1 p2@b1 x3"


def test_cards_and_armies_can_be_dragged():
    mouse = seated()
    for start, end in ((strip(40, 40), tile(at("b1"))), (tile(at("b1")), tile(at("d1")))):
        mouse.runner.input_state.pointer = start.middle
        mouse.runner.press("click")
        mouse.runner.input_state.pointer = end.middle
        mouse.runner.release("click")
    assert given(mouse) == "p2@b1 b1-d1"


def test_a_doubled_key_neither_discards_nor_passes():
    mouse = seated()
    for control in ("number_1", "number_1", "cancel", "seal"):
        mouse.key(control)
    mouse.wait()
    assert "You have given no orders" in shown(mouse)
    assert given(mouse) == "pass"


def test_the_first_game_leads_through_a_turn():
    mouse = seated(teach=True)
    assert "Choose your hall" in shown(mouse)
    mouse.square(at("b1"))
    for _ in range(3):
        mouse.button("Train archer")
    assert "Put a recruit to work" in shown(mouse)
    mouse.button("Work for iron")
    assert "Choose Rudd to march there" in shown(mouse)


def test_the_time_limit_seals_what_has_been_ordered():
    mouse = seated(setup_of(5, "easy", seconds=15))
    mouse.square(at("b1"))
    mouse.square(at("d1"))
    mouse.wait(14)
    assert mouse.runner.state.turn == 1
    mouse.wait(1.5)
    assert written(mouse.runner.recording.inputs()[0][0]) == "b1-d1"


def test_two_at_one_screen_see_nothing_of_each_other():
    mouse = seated(setup_of(5))
    hand = [mouse.runner.state.card(0, slot).name for slot in range(5)]
    mouse.card(1)
    mouse.square(at("b1"))
    mouse.end_turn()
    assert mouse.runner.phase is RunnerPhase.READY
    assert "Blue, look away." in mouse.runner.drawing().notice.lines
    covered = shown(mouse)
    mouse.key("go")
    mouse.wait()
    assert mouse.runner.drawing().panel.portrait.name == "Red to play"
    assert not any(word in covered + shown(mouse) for word in (*hand, "To be played"))


def test_conceding_takes_three_presses_in_different_places():
    mouse = seated()
    mouse.key("menu")
    mouse.button("Concede")
    mouse.button("Yes, concede")
    mouse.wait()
    assert mouse.runner.result.verdict == "lose"


def test_a_game_that_is_taken_up_can_show_its_last_turn_again():
    setup = setup_of(5, "easy")
    table, recording = GAME.start(setup), Recording(setup)
    while not any(step.blows for step in table.report):
        GAME.step(table, orders := {side: GAME.bot("normal", setup, side)(table) for side in (0, 1)})
        recording.add(orders, table)
    mouse, seen = seated(setup, resume=recording.encode()), ""
    mouse.key("menu")
    mouse.button("Last turn again")
    assert mouse.runner.drawing().panel.title.startswith(f"Turn {table.turn - 1}")
    while mouse.runner.view.telling:
        seen += shown(mouse)
        mouse.key("choose")
    assert f"Step {len(table.report)} of {len(table.report)}" in seen


@pytest.mark.parametrize("seed", range(2))
def test_any_presses_leave_a_game_that_replays(seed):
    chance, mouse = (
        Random(seed),
        seated(setup_of(seed, (None, "easy")[seed % 2]), (None, (5, 10))[seed % 2], teach=True),
    )
    controls = [control for control in CONTROLS.keys if control != "pause"]
    for _ in range(700):
        mouse.click(chance.randrange(320), chance.randrange(210)) if chance.random() < 0.4 else None
        mouse.key(chance.choice(controls))
        mouse.wait()
        mouse.runner.drawing()
    assert mouse.runner.state.turn > 1
    assert mouse.runner.recording.verify() == mouse.runner.state
