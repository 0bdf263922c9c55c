import pytest

from rebellion.desktop.title_preview import campaign_cover
from rebellion.desktop.window_process import Interrupted, NoDisplay
from rebellion.engine import IllegalAction, actions
from rebellion.paths import CAMPAIGN, SPRITES
from rebellion.rules.battle_setup import BattleResult
from rebellion.session import battles
from rebellion.session.modes import Mode
from rebellion.session.soundtrack import tune_for
from rebellion.session.views.endings import findings
from tests.support.sessions import choose, finish_fight, in_square, rewritten
from tools.harness.sample_session import new_session

WON = BattleResult(verdict="win", health=21, gold=4)


@pytest.mark.parametrize(
    ("choice", "mode"),
    [("store", Mode.SHOP), ("tavern", Mode.HIRE), ("beggar", Mode.RIDDLE), ("east road", Mode.MUSTER)],
)
def test_the_story_moves_the_machine(choice, mode):
    session = in_square()
    choose(session, choice)
    assert session.mode is mode


def test_the_machine_has_no_shortcuts_round_its_guards():
    assert not [move for move in new_session().modes.machine.events if move.startswith("to_")]


def test_the_machine_refuses_what_the_engine_would_allow():
    session = in_square()
    choose(session, "east road")
    with pytest.raises(IllegalAction):
        session.act(actions.Fought(WON))
    session.modes.make("fight")
    for forbidden in (lambda: session.save("now"), session.to_title, lambda: session.act(actions.Equip("knife"))):
        with pytest.raises(IllegalAction, match="under way"):
            forbidden()
    assert session.mode is Mode.BATTLE


def test_death_offers_the_last_save_and_the_last_choice():
    session = in_square()
    choose(session, "east road")
    finish_fight(session, "lose")
    assert session.mode is Mode.DEFEAT
    assert [game.state.scene for _, game in session.ways_back()] == ["fight", "square"]
    assert session.save_called("autosave").state.scene == "fight"
    with pytest.raises(IllegalAction):
        session.save("dead")
    session.resume(session.ways_back()[0][1])
    assert (session.mode, session.state.numbers["health"]) == (Mode.MUSTER, 30)


def test_classic_death_allows_only_a_restart():
    session = in_square(classic=True)
    alive = session.game
    choose(session, "east road")
    finish_fight(session, "lose")
    assert session.ways_back() == []
    with pytest.raises(IllegalAction, match="Classic"):
        session.resume(alive)
    session.begin("knight")
    assert session.state.scene == "gate"


def test_splashes_mark_the_start_new_places_and_the_end_of_a_battle():
    session = new_session()
    session.begin("knight")
    session.read_on()
    choose(session, "east road")
    finish_fight(session, "win", health=21, gold=4)
    session.read_on()
    assert [splash.title for splash in session.splashes] == ["Sir Hamon", "The Vale", "The Square", "Victory"]
    assert session.splashes[-1].lines[0] == "Health 30 → 21   Pence 40 → 44"


@pytest.mark.parametrize(("way_out", "picture"), [("flee", "splash_death"), ("lose", "splash_defeat")])
def test_only_a_death_is_pictured_as_one(tmp_path, way_out, picture):
    session = in_square(rewritten(tmp_path, ("win: spoils, flee:", f"win: spoils, {way_out}:")))
    choose(session, "east road")
    finish_fight(session, "lose")
    session.read_on()
    assert session.splashes[-1].picture == picture
    assert (SPRITES / "splashes" / f"{picture}.sprite").is_file()


@pytest.mark.parametrize(
    ("window", "terminal", "mode", "gold"),
    [
        (WON, None, Mode.EXPLORE, 44),
        (Interrupted("The window was closed."), WON, Mode.MUSTER, 40),
        (NoDisplay("There is no display."), WON, Mode.EXPLORE, 44),
        (NoDisplay("There is no display."), None, Mode.MUSTER, 40),
    ],
)
async def test_a_fight_that_is_broken_off_is_offered_again(monkeypatch, window, terminal, mode, gold):
    async def in_window(*_, waiting):
        return window

    async def in_terminal(*_):
        return terminal

    monkeypatch.setattr(battles, "fight_in_window", in_window)
    session = in_square()
    choose(session, "east road")
    await battles.fight(session, in_terminal)
    assert (session.mode, session.state.numbers["gold"]) == (mode, gold)


def test_settings_reach_the_fight_and_only_the_first_fight_teaches():
    session = in_square(difficulty="hard", invulnerable=True, battle_speed=50, shake=False)
    choose(session, "east road")
    setup, options = battles.setup_for(session), battles.options_for(session)
    assert (setup.difficulty, setup.invulnerable, options.speed, options.shake) == ("hard", True, 50, False)
    assert options.teach
    assert tune_for(session.story, Mode.BATTLE, session.state) == "battle"
    finish_fight(session, "win", health=5)
    assert not battles.options_for(session).teach


def test_running_before_a_fight_leaves_the_lesson_for_the_next():
    session = in_square()
    choose(session, "east road")
    battles.run_away(session)
    assert (session.state.scene, battles.options_for(session).teach) == ("square", True)


def test_a_second_run_knows_the_text_and_endings_of_the_first():
    first = in_square()
    assert not first.read_before
    choose(first, "store")
    first.act(actions.Trade(buy={"pass": 1}))
    first.act(actions.Leave())
    choose(first, "bridge")
    first.close()
    second = new_session()
    assert [(each.ending.title, each.found) for each in findings(second)] == [("Home by dark", True)]
    second.begin("beggar")
    assert second.read_before


def test_the_title_that_is_painted_first_is_the_campaigns_own():
    about, cover = new_session(CAMPAIGN).story.about, campaign_cover()
    assert (cover.title, cover.subtitle, cover.picture) == (about.title, about.subtitle, about.picture)
