from dataclasses import replace

import pytest

from rebellion.games.battle import fight_by_bot
from rebellion.games.battle.simulation import hits
from rebellion.games.battle.view.control_scheme import SCHEME
from rebellion.games.recording import Recording
from rebellion.games.runner import Runner, RunnerPhase
from rebellion.graphics import colours
from rebellion.rules.enemies.encounter import Enemy
from rebellion.rules.game_options import GameOptions
from tests.support.runners import HERO, STEP, begun, skirmish, wait


def test_nothing_moves_until_the_ready_key():
    runner = Runner(skirmish(), GameOptions())
    runner.tap("left")
    runner.tap("card1")
    wait(runner, 1)
    assert runner.state.steps == 0
    assert "Mind the ditch." in runner.drawing().notice.lines
    runner.tap("attack")
    wait(runner, 1)
    assert (runner.state.steps, runner.state.hero.x, runner.state.hazards) == (60, 160, [])


@pytest.mark.parametrize(("speed", "steps"), [(100, 120), (75, 90), (50, 60)])
def test_speed_sets_the_steps_in_two_seconds(speed, steps):
    runner = begun(speed=speed)
    wait(runner, 2)
    assert runner.state.steps == steps


def test_slow_frames_keep_the_pace_but_a_stall_does_not_run_on_unseen():
    runner = begun()
    for _ in range(10):
        runner.advance(0.1)
    assert runner.state.steps == 60
    runner.advance(30)
    assert runner.state.steps < 75


def test_a_pause_stops_the_fight_and_leaving_gives_no_result():
    runner = begun()
    runner.tap("leave")
    wait(runner, 0.5)
    runner.tap("pause")
    wait(runner, 1)
    assert (runner.state.steps, runner.drawing().notice.title) == (30, "Paused")
    runner.tap("leave")
    assert runner.done and runner.result is None


def test_fleeing_is_asked_about_first():
    runner = begun()
    runner.tap("flee")
    runner.tap("pause")
    wait(runner, 1)
    assert runner.result is None
    runner.tap("flee")
    runner.tap("flee")
    wait(runner, 1)
    assert (runner.result.verdict, runner.drawing().notice.title, runner.done) == ("flee", "Away", False)
    wait(runner, 2)
    assert runner.done


def test_a_fight_with_no_way_out_says_so():
    runner = begun(skirmish(can_flee=False))
    runner.tap("flee")
    runner.tap("flee")
    wait(runner, 0.5)
    assert runner.phase is RunnerPhase.PLAYING and "no way out" in runner.drawing().caption


def test_the_later_of_two_opposite_keys_wins_until_it_is_let_go():
    runner = begun()
    runner.press("left")
    runner.press("right")
    wait(runner, 0.1)
    assert runner.state.hero.vx > 0
    runner.release("right")
    wait(runner, 0.1)
    assert runner.state.hero.vx < 0


def test_in_a_terminal_a_direction_lasts_until_the_attack_key():
    runner = begun(terminal=True)
    runner.tap("left")
    wait(runner, 0.5)
    assert runner.state.hero.vx < 0 and runner.state.hero_shots
    runner.tap("attack")
    wait(runner, 0.1)
    assert runner.state.hero.vx == 0


@pytest.mark.parametrize("auto_fire", [False, True])
def test_automatic_fire(auto_fire):
    runner = begun(auto_fire=auto_fire)
    wait(runner, 0.1)
    assert bool(runner.state.hero_shots) == auto_fire


@pytest.mark.parametrize("terminal", [False, True])
def test_automatic_fire_holds_for_the_harmless_until_one_blow_is_forced(terminal):
    runner, sounds = begun(skirmish(allies=()), terminal, auto_fire=True), []
    wait(runner, 4)
    foe = runner.state.foes[0]
    foe.disguised, runner.effect = True, sounds.append
    runner.state.foes, runner.state.hero_shots = [foe], []

    def with_a_stranger_ahead(steps):
        for _ in range(steps):
            foe.x, foe.y = runner.state.hero.x + 9, runner.state.hero.y - 100
            runner.advance(STEP)

    with_a_stranger_ahead(2)
    sounds.clear()
    if terminal:
        runner.tap("down")
        runner.tap("attack")
    with_a_stranger_ahead(60)
    assert "throw" not in sounds and runner.drawing().panel.states == ("Holding fire",)
    runner.tap("attack")
    with_a_stranger_ahead(12)
    assert sounds.count("throw") == 1


def test_the_hero_comes_to_rest_under_the_pointer_only_after_a_click():
    runner = begun()
    hero, runner.input_state.pointer = runner.state.hero, (60, 150)
    wait(runner, 0.5)
    assert hero.x == 160
    runner.input_state.use_device("mouse", "go")
    wait(runner, 2)
    assert (hero.x, hero.y, hero.vx, hero.vy) == (pytest.approx(60, abs=3), pytest.approx(150, abs=3), 0, 0)


def test_a_remapped_key_takes_over_a_spare_one_and_frees_the_old():
    options = GameOptions(keys={"attack": "enter", "skill": "q", "flee": "a"})
    keys = SCHEME.bindings(options.keys)
    assert (keys["enter"], keys["q"], keys["a"], keys["escape"]) == ("attack", "skill", "flee", "pause")
    assert "space" not in keys and "x" not in keys
    assert (SCHEME.key_names(keys)["go"], SCHEME.key_names(keys)["left"]) == ("Enter", "←")


def test_each_control_is_taught_in_the_players_keys_until_it_is_used():
    runner, prompts = begun(teach=True, keys={"skill": "z"}), []
    for control in ("left", "attack", "up", "skill", "card1", "order"):
        runner.drawing()
        wait(runner, 2)
        prompts.append(runner.drawing().caption)
        runner.tap(control)
        wait(runner, 0.1)
    assert [prompt.split()[0] for prompt in prompts] == ["Move", "Hold", "The", "Z:", "1:", "C:"]
    assert runner.drawing().caption == begun().drawing().caption == ""


def struck(runner, monkeypatch, *effect):
    """Has the hero hit during the next step."""
    step = runner.state.step

    def step_with_a_blow(controls):
        step(controls)
        hits.hurt_hero(runner.state, 20, "plain", *effect)
        monkeypatch.undo()

    monkeypatch.setattr(runner.state, "step", step_with_a_blow)
    runner.advance(STEP)


def test_a_wound_freezes_the_fight_briefly_sounds_and_drains_the_bar(monkeypatch):
    runner, sounds = begun(), []
    runner.effect = sounds.append
    wait(runner, 0.5)
    struck(runner, monkeypatch)
    health = runner.drawing().panel.gauges[0]
    assert health.value == 30 and 0.6 < health.filled < health.trail
    wait(runner, 2)
    assert 3 <= 151 - runner.state.steps <= 6
    assert "hurt" in sounds and runner.drawing().panel.gauges[0].trail == pytest.approx(0.6)


@pytest.mark.parametrize("wanted", [True, False])
def test_flashing_and_shake_can_be_turned_off(monkeypatch, wanted):
    runner = begun(flashing=wanted, shake=wanted)
    struck(runner, monkeypatch)
    drawing = runner.drawing()
    hero = next(mark for mark in drawing.marks if getattr(mark, "glyph", "") == "@")
    assert (drawing.shake != (0, 0), hero.look.tint is not None) == (wanted, wanted)


def test_a_stun_marks_the_border_and_is_named(monkeypatch):
    runner = begun()
    assert runner.drawing().border is None
    struck(runner, monkeypatch, "stun")
    assert (runner.drawing().border, runner.drawing().panel.states) == (colours.GOLD, ("Stunned",))


@pytest.mark.parametrize(("health", "beats"), [(5, 0), (4, 3)])
def test_the_heart_beats_under_a_tenth_of_health(health, beats):
    runner, sounds = begun(skirmish(hero=replace(HERO, health=health))), []
    runner.effect = sounds.append
    wait(runner, 2.5)
    assert sounds.count("heartbeat") == beats and bool(runner.drawing().pulse) == bool(beats)


def test_showing_a_fight_does_not_change_it_and_its_recording_replays(tmp_path):
    setup, path = skirmish(Enemy()), tmp_path / "lane.rec"
    runner = Runner(setup, GameOptions(speed=70, record_to=str(path)), "average")
    while not runner.done:
        runner.advance(0.1)
        runner.drawing()
    runner.keep_recording()
    assert runner.result == fight_by_bot(setup, "average") == Recording.load(path).verify().result


def test_a_recording_that_cannot_be_written_leaves_the_result(tmp_path):
    runner = begun(record_to=str(tmp_path / "missing" / "lane.rec"))
    runner.tap("flee")
    runner.tap("flee")
    wait(runner, 3)
    runner.keep_recording()
    assert runner.result.verdict == "flee"
    assert runner.recording_trouble.startswith("Cannot write")
