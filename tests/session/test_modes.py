import pytest

from rebellion.desktop.start_up import campaign_cover
from rebellion.engine import IllegalAction, actions
from rebellion.engine.expressions import evaluation
from rebellion.paths import CAMPAIGN, SPRITES
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.session.host import BotLauncher
from rebellion.session.modes import Mode
from rebellion.session.output.soundtrack import tune_for
from rebellion.session.prompts import replies
from tests.support.sessions import choose, finish_fight, in_square, rewritten
from tools.harness.sample_session import new_session

WON = BattleResult(verdict="win", health=21, gold=4)


@pytest.mark.parametrize(
    ("choice", "mode"),
    [("store", Mode.FORM), ("tavern", Mode.FORM), ("beggar", Mode.ANSWER), ("east road", Mode.GAME_OFFER)],
)
def test_the_story_moves_the_machine(choice, mode):
    session = in_square()
    choose(session, choice)
    assert session.play.mode is mode


def test_the_machine_has_no_shortcuts_round_its_guards():
    assert not [move for move in new_session().play.modes.machine.events if move.startswith("to_")]


def test_the_machine_refuses_what_the_engine_would_allow():
    session = in_square()
    choose(session, "east road")
    with pytest.raises(IllegalAction):
        session.reply(actions.Fought(WON))
    session.play.modes.make("start_game")
    for forbidden in (
        lambda: session.reply(replies.SaveAs("now")),
        lambda: session.reply(replies.ToTitle()),
        lambda: session.reply(actions.Equip("knife")),
    ):
        with pytest.raises(IllegalAction, match="under way"):
            forbidden()
    assert session.play.mode is Mode.GAME


def test_death_offers_the_last_save_and_the_last_choice():
    session = in_square()
    choose(session, "east road")
    finish_fight(session, "lose")
    assert session.play.mode is Mode.DEATH
    assert [option.reply.game.state.scene for option in session.prompt.options[:-1]] == ["fight", "square"]
    assert session.save_called("autosave").state.scene == "fight"
    with pytest.raises(IllegalAction):
        session.reply(replies.SaveAs("dead"))
    session.reply(session.prompt.options[0].reply)
    assert (session.play.mode, session.play.state.numbers["health"]) == (Mode.GAME_OFFER, 30)


def test_classic_death_allows_only_a_restart():
    session = in_square(classic=True)
    alive = session.play.game
    choose(session, "east road")
    finish_fight(session, "lose")
    assert [option.reply for option in session.prompt.options] == [replies.Begin("knight")]
    with pytest.raises(IllegalAction, match="Classic"):
        session.reply(replies.Resume(alive))
    session.reply(replies.Begin("knight"))
    assert session.play.state.scene == "gate"


def test_splashes_mark_the_start_new_places_and_the_end_of_a_battle():
    session = new_session()
    session.reply(replies.Begin("knight"))
    session.reply(replies.ReadOn())
    choose(session, "east road")
    finish_fight(session, "win", health=21, gold=4)
    session.reply(replies.ReadOn())
    assert [splash.title for splash in session.output.splashes] == ["Sir Hamon", "The Vale", "The Square", "Victory"]
    assert session.output.splashes[-1].lines[0] == "Health 30 → 21   Pence 40 → 44"


@pytest.mark.parametrize(("way_out", "picture"), [("flee", "splash_death"), ("lose", "splash_defeat")])
def test_only_a_death_is_pictured_as_one(tmp_path, way_out, picture):
    session = in_square(rewritten(tmp_path, ("win: spoils, flee:", f"win: spoils, {way_out}:")))
    choose(session, "east road")
    finish_fight(session, "lose")
    session.reply(replies.ReadOn())
    assert session.output.splashes[-1].picture == picture
    assert (SPRITES / "splashes" / f"{picture}.sprite").is_file()


class Waiting(BotLauncher):
    def start(self, game, send):
        self.send = send


def fighting(session):
    session.launch_games_with(launcher := Waiting())
    session.reply(replies.StartGame())
    return session.prompt, launcher.send


@pytest.mark.parametrize(("result", "mode", "gold"), [(WON, Mode.MENU, 44), (None, Mode.GAME_OFFER, 40)])
def test_a_fight_that_is_broken_off_is_offered_again(result, mode, gold):
    session = in_square()
    choose(session, "east road")
    fighting(session)[1](replies.GameEnded(result))
    assert (session.play.mode, session.view.status.gold) == (mode, gold)


def test_settings_reach_the_fight_and_only_the_first_fight_teaches():
    session = in_square(difficulty="hard", invulnerable=True, battle_speed=50, shake=False)
    choose(session, "east road")
    game, send = fighting(session)
    setup, options = game.setup, game.preferences
    assert (setup.difficulty, setup.invulnerable, options.speed, options.shake) == ("hard", True, 50, False)
    assert options.teach
    assert tune_for(session.play.story, Mode.GAME, session.play.state) == "battle"
    send(replies.GameEnded(WON))
    session.reply(replies.ReadOn())
    choose(session, "east road")
    assert not fighting(session)[0].preferences.teach


def test_running_before_a_fight_leaves_the_lesson_for_the_next():
    session = in_square()
    choose(session, "east road")
    session.reply(replies.RunAway())
    choose(session, "east road")
    assert fighting(session)[0].preferences.teach


def test_a_second_run_knows_the_text_and_endings_of_the_first():
    first = in_square()
    assert not first.output.read_before
    choose(first, "store")
    first.play.act(actions.Trade(buy={"pass": 1}))
    first.play.act(actions.Leave())
    choose(first, "bridge")
    first.close()
    second = new_session()
    assert [(each.title, each.found) for each in second.endings()["Any hero"]] == [("Home by dark", True)]
    second.play.begin("beggar")
    assert second.output.read_before


def test_the_title_that_is_painted_first_is_the_campaigns_own():
    about, cover = new_session(CAMPAIGN).play.story.about, campaign_cover()
    assert (cover.id, cover.title, cover.subtitle, cover.picture) == (
        about.id,
        about.title,
        about.subtitle,
        about.picture,
    )


def test_filling_labels_at_each_step_does_not_have_conditions_prepared_again(monkeypatch):
    session = new_session(CAMPAIGN)
    session.reply(replies.Begin("knight"))
    first, prepared, reading = session.play.shown, [], evaluation.reading
    monkeypatch.setattr(evaluation, "reading", lambda expr: prepared.append(expr) or reading(expr))
    session.reply(replies.Begin("knight"))
    assert session.play.shown is not first and not prepared
