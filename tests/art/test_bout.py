from dataclasses import replace

import pytest

from rebellion.art import colours
from rebellion.art.bout import STEP, Bout, Phase
from rebellion.art.legend import bindings, key_names
from rebellion.battle import fight_by_bot, harm
from rebellion.battle.recording import Recording
from rebellion.rules.encounter import Enemy
from rebellion.rules.options import BattleOptions
from tests.bouts import HERO, begun, skirmish, wait


def test_nothing_moves_until_the_ready_key():
    bout = Bout(skirmish(), BattleOptions())
    bout.tap("left")
    bout.tap("card1")
    wait(bout, 1)
    assert bout.battle.steps == 0
    assert "Mind the ditch." in bout.drawing().notice.lines
    bout.tap("attack")
    wait(bout, 1)
    assert (bout.battle.steps, bout.battle.hero.x, bout.battle.hazards) == (60, 160, [])


@pytest.mark.parametrize(("speed", "steps"), [(100, 120), (75, 90), (50, 60)])
def test_speed_sets_the_steps_in_two_seconds(speed, steps):
    bout = begun(speed=speed)
    wait(bout, 2)
    assert bout.battle.steps == steps


def test_slow_frames_keep_the_pace_but_a_stall_does_not_run_on_unseen():
    bout = begun()
    for _ in range(10):
        bout.advance(0.1)
    assert bout.battle.steps == 60
    bout.advance(30)
    assert bout.battle.steps < 75


def test_a_pause_stops_the_fight_and_leaving_gives_no_result():
    bout = begun()
    bout.tap("leave")
    wait(bout, 0.5)
    bout.tap("pause")
    wait(bout, 1)
    assert (bout.battle.steps, bout.drawing().notice.title) == (30, "Paused")
    bout.tap("leave")
    assert bout.done and bout.result is None


def test_fleeing_is_asked_about_first():
    bout = begun()
    bout.tap("flee")
    bout.tap("pause")
    wait(bout, 1)
    assert bout.result is None
    bout.tap("flee")
    bout.tap("flee")
    wait(bout, 1)
    assert (bout.result.verdict, bout.drawing().notice.title, bout.done) == ("flee", "Away", False)
    wait(bout, 2)
    assert bout.done


def test_a_fight_with_no_way_out_says_so():
    bout = begun(skirmish(can_flee=False))
    bout.tap("flee")
    bout.tap("flee")
    wait(bout, 0.5)
    assert bout.phase is Phase.FIGHTING and "no way out" in bout.drawing().caption


def test_the_later_of_two_opposite_keys_wins_until_it_is_let_go():
    bout = begun()
    bout.press("left")
    bout.press("right")
    wait(bout, 0.1)
    assert bout.battle.hero.vx > 0
    bout.hands.release("right")
    wait(bout, 0.1)
    assert bout.battle.hero.vx < 0


def test_in_a_terminal_a_direction_lasts_until_the_attack_key():
    bout = begun(terminal=True)
    bout.tap("left")
    wait(bout, 0.5)
    assert bout.battle.hero.vx < 0 and bout.battle.hero_shots
    bout.tap("attack")
    wait(bout, 0.1)
    assert bout.battle.hero.vx == 0


@pytest.mark.parametrize("auto_fire", [False, True])
def test_automatic_fire(auto_fire):
    bout = begun(auto_fire=auto_fire)
    wait(bout, 0.1)
    assert bool(bout.battle.hero_shots) == auto_fire


@pytest.mark.parametrize("terminal", [False, True])
def test_automatic_fire_holds_for_the_harmless_until_one_blow_is_forced(terminal):
    bout, sounds = begun(skirmish(allies=()), terminal, auto_fire=True), []
    wait(bout, 4)
    foe = bout.battle.foes[0]
    foe.disguised, bout.effect = True, sounds.append
    bout.battle.foes, bout.battle.hero_shots = [foe], []

    def with_a_stranger_ahead(steps):
        for _ in range(steps):
            foe.x, foe.y = bout.battle.hero.x + 9, bout.battle.hero.y - 100
            bout.advance(STEP)

    with_a_stranger_ahead(2)
    sounds.clear()
    if terminal:
        bout.tap("down")
        bout.tap("attack")
    with_a_stranger_ahead(60)
    assert "throw" not in sounds and bout.drawing().panel.states == ("Holding fire",)
    bout.tap("attack")
    with_a_stranger_ahead(12)
    assert sounds.count("throw") == 1


def test_the_hero_comes_to_rest_under_the_pointer_only_after_a_click():
    bout = begun()
    hero, bout.hands.pointer = bout.battle.hero, (60, 150)
    wait(bout, 0.5)
    assert hero.x == 160
    bout.hands.take_up("mouse", "go")
    wait(bout, 2)
    assert (hero.x, hero.y, hero.vx, hero.vy) == (pytest.approx(60, abs=3), pytest.approx(150, abs=3), 0, 0)


def test_a_remapped_key_takes_over_a_spare_one_and_frees_the_old():
    options = BattleOptions(keys={"attack": "enter", "skill": "q", "flee": "a"})
    keys = bindings(options)
    assert (keys["enter"], keys["q"], keys["a"], keys["escape"]) == ("attack", "skill", "flee", "pause")
    assert "space" not in keys and "x" not in keys
    assert (key_names(keys)["go"], key_names(keys)["left"]) == ("Enter", "←")


def test_each_control_is_taught_in_the_players_keys_until_it_is_used():
    bout, prompts = begun(teach=True, keys={"skill": "z"}), []
    for control in ("left", "attack", "up", "skill", "card1", "order"):
        bout.drawing()
        wait(bout, 2)
        prompts.append(bout.drawing().caption)
        bout.tap(control)
        wait(bout, 0.1)
    assert [prompt.split()[0] for prompt in prompts] == ["Move", "Hold", "The", "Z:", "1:", "C:"]
    assert bout.drawing().caption == begun().drawing().caption == ""


def struck(bout, monkeypatch, *effect):
    """Has the hero hit during the next step."""
    step = bout.battle.step

    def step_with_a_blow(controls):
        step(controls)
        harm.hurt_hero(bout.battle, 20, "plain", *effect)
        monkeypatch.undo()

    monkeypatch.setattr(bout.battle, "step", step_with_a_blow)
    bout.advance(STEP)


def test_a_wound_freezes_the_fight_briefly_sounds_and_drains_the_bar(monkeypatch):
    bout, sounds = begun(), []
    bout.effect = sounds.append
    wait(bout, 0.5)
    struck(bout, monkeypatch)
    health = bout.drawing().panel.health
    assert health.value == 30 and 0.6 < health.filled < health.trail
    wait(bout, 2)
    assert 3 <= 151 - bout.battle.steps <= 6
    assert "hurt" in sounds and bout.drawing().panel.health.trail == pytest.approx(0.6)


@pytest.mark.parametrize("wanted", [True, False])
def test_flashing_and_shake_can_be_turned_off(monkeypatch, wanted):
    bout = begun(flashing=wanted, shake=wanted)
    struck(bout, monkeypatch)
    drawing = bout.drawing()
    hero = next(mark for mark in drawing.marks if getattr(mark, "glyph", "") == "@")
    assert (drawing.shake != (0, 0), hero.look.tint is not None) == (wanted, wanted)


def test_a_stun_marks_the_border_and_is_named(monkeypatch):
    bout = begun()
    assert bout.drawing().border is None
    struck(bout, monkeypatch, "stun")
    assert (bout.drawing().border, bout.drawing().panel.states) == (colours.GOLD, ("Stunned",))


@pytest.mark.parametrize(("health", "beats"), [(5, 0), (4, 3)])
def test_the_heart_beats_under_a_tenth_of_health(health, beats):
    bout, sounds = begun(skirmish(hero=replace(HERO, health=health))), []
    bout.effect = sounds.append
    wait(bout, 2.5)
    assert sounds.count("heartbeat") == beats and bool(bout.drawing().panel.pulse) == bool(beats)


def test_showing_a_fight_does_not_change_it_and_its_recording_replays(tmp_path):
    setup, path = skirmish(Enemy()), tmp_path / "lane.rec"
    bout = Bout(setup, BattleOptions(speed=70, record_to=str(path)), "average")
    while not bout.done:
        bout.advance(0.1)
        bout.drawing()
    bout.keep_recording()
    assert bout.result == fight_by_bot(setup, "average") == Recording.load(path).verify().result


def test_a_recording_that_cannot_be_written_leaves_the_result(tmp_path):
    bout = begun(record_to=str(tmp_path / "missing" / "lane.rec"))
    bout.tap("flee")
    bout.tap("flee")
    wait(bout, 3)
    bout.keep_recording()
    assert bout.result.verdict == "flee"
    assert bout.recording_trouble.startswith("Cannot write")
