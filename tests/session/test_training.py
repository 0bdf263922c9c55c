"""Talents, skills, the bot's orders and the terms of hire, from the story's side."""

from pathlib import Path

import pytest

from rebellion.cli.commands.balance import staged_setup
from rebellion.engine import IllegalAction, actions
from rebellion.engine.fighters.fighter_setup import fighter
from rebellion.loader import StoryError
from rebellion.rules.battle.orders import Orders
from rebellion.rules.party.hiring import Ranks
from rebellion.session.host import BotLauncher
from rebellion.session.progress.history import actions_leading_to
from rebellion.session.prompts import model, replies
from rebellion.walkthrough.document import WalkthroughError, from_text
from rebellion.walkthrough.replay import replay
from rebellion.walkthrough.writing import as_text
from tests.support.sessions import choose, in_square, load, play_plain, revised
from tests.support.stories import story_from
from tests.support.tui import playing

DRILL = Path(__file__).parents[1] / "support" / "drill.yaml"
TEXT = DRILL.read_text(encoding="utf-8")


def in_yard(path=DRILL, **settings):
    return in_square(path, "ann", **settings)


def hero(session):
    return fighter(session.play.story, session.play.state)


def told(session):
    return [entry.text for entry in session.output.take_entries()]


def answer(session, index):
    session.reply(session.prompt.options[index].reply)


def test_each_level_offers_its_two_talents_lowest_first_and_says_what_they_do():
    session = in_yard()
    assert isinstance(session.prompt, model.MenuPrompt)
    choose(session, "Train", "Train")
    assert any(text.startswith("New skill: Whirl") for text in told(session))
    assert session.prompt.title == "Level 2: pick a talent (1 more to come)"
    assert [(option.label, option.note) for option in session.prompt.options] == [
        ("Riposte", "Shots that you parry fly back."),
        (
            "Cleave",
            "One time in 2 that you beat an enemy, enemies nearby are hurt, and you gain 10 stamina."
            " It then rests for 1.5 s.",
        ),
    ]
    answer(session, 1)
    answer(session, 0)
    assert told(session) == ["Talent: Cleave", "Talent: nerve"]
    assert list(hero(session).talents) == ["cleave", "nerve"]
    assert isinstance(session.prompt, model.MenuPrompt)


@pytest.mark.parametrize(
    "action", [*map(actions.PickTalent, ("riposte", "cleave", "nerve", "nonsense")), actions.ReadySkill("hurl")]
)
def test_what_is_not_on_offer_is_refused(action):
    session = in_yard()
    choose(session, "Train")
    answer(session, 0)
    with pytest.raises(IllegalAction):
        session.reply(action)


def test_a_lost_level_suspends_its_talent_and_gives_no_second_pick():
    session = in_yard()
    choose(session, "Train")
    answer(session, 0)
    choose(session, "Idle")
    assert not hero(session).talents
    choose(session, "Train")
    assert list(hero(session).talents) == ["riposte"]
    assert isinstance(session.prompt, model.MenuPrompt)


def test_picks_are_saved_and_can_be_undone_after_loading():
    session = in_yard()
    choose(session, "Train")
    answer(session, 1)
    session.reply(actions.ReadySkill("whirl"))
    session.reply(replies.SaveAs("one"))
    session = in_yard()
    load(session, "one")
    assert (list(hero(session).talents), hero(session).skill_in_hand) == (["cleave"], "whirl")
    session.reply(replies.Undo())
    assert isinstance(session.prompt, model.TalentPrompt)


def test_a_removed_talent_is_kept_aside_and_a_renamed_one_is_followed(tmp_path):
    path = tmp_path / "drill.yaml"
    path.write_text(TEXT)
    session = in_yard(path)
    choose(session, "Train")
    answer(session, 1)
    path.write_text(TEXT.replace("cleave", "hew"))
    assert revised(session)
    assert "the talent cleave" in " ".join(session.output.take_notices())
    assert isinstance(session.prompt, model.TalentPrompt)
    path.write_text(TEXT.replace("cleave", "hew") + "renamed: {talents: {cleave: hew}}\n")
    assert revised(session)
    assert list(hero(session).talents) == ["hew"]


def test_a_recorded_game_replays_with_its_picks():
    session = in_yard()
    choose(session, "Drill")
    session.reply(actions.Continue())
    answer(session, 1)
    session.reply(actions.ReadySkill("whirl"))
    session.reply(actions.Continue())
    choose(session, "Sail")
    play = session.play
    taken = actions_leading_to(play.engine, play.state, play.game.history)
    assert replay(play.story, from_text(as_text(play.story, "ann", 1, taken), "w")).state == play.state


def test_a_written_walkthrough_reads_on_to_its_pick_and_names_what_is_on_offer():
    def walked(talent):
        steps = f"[{{choose: Drill}}, {{talent: {talent}}}, {{expect: {{text: You ache.}}}}]"
        return replay(story_from(TEXT), from_text(f"walkthrough: 1\nhero: ann\nsteps: {steps}", "w"))

    assert walked("cleave").state.talents == ("cleave",)
    with pytest.raises(WalkthroughError, match="At level 2 the hero can pick `riposte` or `cleave`"):
        walked("nerve")


class Watcher(BotLauncher):
    def start(self, game, send):
        self.setup = game.setup
        super().start(game, send)


@pytest.mark.parametrize(("index", "harm"), [(0, ()), (1, ("lost",))])
@pytest.mark.parametrize(("battles", "by_bot"), [("bot", False), ("terminal", True)])
def test_a_bot_is_given_its_orders_first(battles, by_bot, index, harm):
    session = in_yard(battles=battles)
    session.launch_games_with(watcher := Watcher())
    choose(session, "Fight")
    session.reply(replies.StartGame(by_bot))
    assert [option.label for option in session.prompt.options] == ["Mind them.", "Never mind them."]
    answer(session, index)
    assert watcher.setup.orders == Orders(harm)


def test_a_person_who_fights_is_not_asked():
    session = in_yard(battles="terminal")
    session.launch_games_with(watcher := Watcher())
    choose(session, "Fight")
    session.reply(replies.StartGame())
    assert watcher.setup.orders is None


@pytest.mark.parametrize(("term", "goes"), [("region", True), ("story", False)])
def test_a_companion_stays_as_long_as_the_form_said(tmp_path, term, goes):
    (path := tmp_path / "drill.yaml").write_text(TEXT.replace("hired_for: region", f"hired_for: {term}"))
    session = in_yard(path)
    choose(session, "Hire")
    assert ("The wage is for The North." in session.prompt.terms) == goes
    session.reply(actions.Hire("hound", Ranks()))
    choose(session, "Fight")
    session.reply(replies.RunAway())
    assert session.play.state.hireling
    choose(session, "Sail")
    assert (session.play.state.hireling is None) == goes
    assert ("Hound was paid for The North, and goes home at the border" in told(session)) == goes


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("level: 3", "level: 2", "Level 2 is listed twice"),
        ("[nerve, wind]", "[nerve, cleave]", "`cleave` is already offered at level 3"),
        ("regions:", "builds: {b: {for: ann, skill: hurl}}\nregions:", "never learns `hurl`"),
        ("regions:", "builds: {b: {for: ann, talents: [nerve, wind]}}\nregions:", "cannot have both"),
        ("regions:", "items: {egg: {}}\nbuilds: {b: {for: ann, weapons: [egg]}}\nregions:", "not a weapon"),
        (
            "regions:",
            "  x: {when: hit, do: {fan: 1}}\nbuilds: {b: {for: ann, talents: [x]}}\nregions:",
            "never offered",
        ),
        ("regions: {north: The North, south: The South}", "", "has no `regions`"),
    ],
)
def test_parts_that_do_not_fit_are_load_errors(old, new, message):
    with pytest.raises(StoryError, match=message):
        story_from(TEXT.replace(old, new))


def test_a_staged_fight_has_its_gaps_filled():
    story = story_from(TEXT.replace("    gold: 30", '    name: "{name}"') + "vars: {name: {text: Ada}}\n")
    assert staged_setup(story, "ann", "raid").hero.name == "Ada"


def test_plain_play_picks_equips_and_gives_orders():
    out = play_plain("1", "2", "equip whirl", "pack", "4", "1", "status", "1", story=DRILL, options=("--hero", "ann"))
    for words in ("1. Riposte. Shots that", "Whirl. In hand.", "Talents:\n  Cleave.", "Mind the sheep?", "lost: 0"):
        assert words in out.stdout


async def test_the_screens_pick_list_and_give_orders():
    async with playing(in_yard(battles="terminal")) as player:
        await player.press("1")
        await player.sees("Level 2: pick a talent", "Riposte: Shots that you parry fly back.")
        await player.press("2", "i")
        await player.click("Whirl")
        await player.sees("Whirl is ready.", "Cleave")
        await player.press("escape", "4")
        await player.dismiss_splashes()
        await player.click("Let a bot fight")
        await player.sees("Mind the sheep?")
        await player.press("escape")
        await player.click("Let a bot fight")
        await player.click("Mind them.")
        await player.sees("VICTORY", "lost 0")
