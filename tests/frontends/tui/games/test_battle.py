from dataclasses import replace

import pytest
from rich.cells import cell_len
from textual import events

from rebellion.frontends.tui.games.cells import Cells, strip_of
from rebellion.frontends.tui.games.screen import RunnerScreen
from rebellion.frontends.tui.games.standalone_app import RunnerApp
from rebellion.games.battle.simulation.objects import Pickup, Shot
from rebellion.games.runner import RunnerPhase
from rebellion.graphics import colours
from rebellion.rules.battle.battle_setup import Ally
from rebellion.rules.game_options import GameOptions
from tests.support.runners import HERO, HOUND, skirmish, wait
from tools.harness.display import until


def battle_app(setup=None, **options):
    return RunnerApp(RunnerScreen(setup or skirmish(), GameOptions(**options)))


def lines(app):
    return [strip.text for strip in app.screen._compositor.render_strips()]


async def shown(app, text):
    """Waits for the text, and says where it is."""
    rows = await until(lambda: [(row.index(text), y) for y, row in enumerate(lines(app)) if text in row], text, 10)
    return rows[0]


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (64, 20)])
async def test_nothing_needed_is_cut_off(size):
    app = battle_app(skirmish(allies=(Ally(HOUND),) * 2))
    async with app.run_test(size=size):
        await shown(app, "Space Begin")
        for text in (
            "Mind the ditch.",
            "50/50",
            "Stamina",
            "Dash",
            "Caltrops",
            "Hound",
            "Pause",
            "Flee",
            "Right click",
        ):
            await shown(app, text)
        assert {cell_len(row) for row in lines(app)} == {size[0]}


async def test_taps_alone_play_a_fight_and_a_repeating_key_holds_the_banner():
    app = battle_app(keys={"left": "h"})
    async with app.run_test() as pilot:
        runner = app.runner_screen.runner
        await pilot.press("space", "h")
        await until(lambda: runner.state.hero.x < 130)
        await pilot.press("space", "2", "c", "r")
        await shown(app, "Stand and fight")
        assert runner.state.hero.vx == 0 and runner.state.rallied and runner.state.hazards
        await pilot.press("r")
        await shown(app, "Away")
        await pilot.press("space")
        wait(runner, 3)
        await pilot.press("space", "space", "space")
        assert runner.done and app.screen is app.runner_screen
        await until(lambda: app.return_value)
    assert app.return_value.verdict == "flee"


async def test_the_mouse_alone_plays_and_leaves():
    app = battle_app()
    async with app.run_test() as pilot:
        battle = app.runner_screen.runner.state
        await pilot.click(offset=await shown(app, "Begin"))
        await pilot.hover(offset=(20, 16))
        await until(lambda: abs(battle.hero.x - 102) < 4 and abs(battle.hero.y - 165) < 4)
        await pilot.click(offset=(20, 16), button=3)
        await pilot.click(offset=await shown(app, "Smoke"))
        await until(lambda: battle.rallied and battle.hazards)
        await pilot.click(offset=await shown(app, "Pause"))
        await pilot.click(offset=await shown(app, "Leave for now"))
        await until(lambda: app.screen is not app.runner_screen)
    assert app.return_value is None


async def test_a_small_terminal_or_lost_focus_pauses_and_a_large_one_shows_more():
    app = battle_app()
    async with app.run_test() as pilot:
        await pilot.press("space")
        await pilot.resize_terminal(50, 15)
        await shown(app, "make the terminal")
        await pilot.resize_terminal(150, 45)
        await shown(app, "Go on")
        assert app.runner_screen._view.field.size == (120, 45)
        await pilot.press("p")
        assert app.runner_screen.runner.phase is RunnerPhase.PLAYING
        app.post_message(events.AppBlur())
        await shown(app, "Go on")


async def test_without_colour_things_differ_by_letter(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    app = battle_app()
    async with app.run_test() as pilot:
        await pilot.press("space")
        app.runner_screen.runner.state.foe_shots.append(Shot("shot_stone", 50, 100, 0, 0.01, 1, 600))
        app.runner_screen.runner.state.pickups.append(Pickup("coin", 270, 60, 1))
        assert await shown(app, "*") == (10, 10)
        assert (await shown(app, "$"))[0] == 54 and await shown(app, "@") == (32, 21)
        styles = {segment.style for strip in app.screen._compositor.render_strips() for segment in strip}
        inks = {colour.get_truecolor() for style in styles for colour in (style.color, style.bgcolor) if colour}
        assert len(inks) > 2 and all(red == green == blue for red, green, blue in inks)


async def test_frames_are_skipped_on_a_slow_link_and_the_fight_goes_on(monkeypatch):
    app = battle_app()
    async with app.run_test() as pilot:
        await shown(app, "Begin")
        monkeypatch.setattr("rebellion.frontends.tui.games.screen.unsent_writes", lambda app: 20)
        await pilot.press("space")
        await until(lambda: app.runner_screen.runner.state.steps > 20)
        assert any("Begin" in row for row in lines(app))


async def test_story_text_stays_text():
    text = "[/]\x1b[2J戦いe\u0301"
    app = battle_app(
        skirmish(hero=replace(HERO, name=text), encounter=replace(skirmish().encounter, name=text, hint=text))
    )
    async with app.run_test(size=(120, 40)):
        await shown(app, "[/][2J戦いe\u0301")
        assert all(cell_len(row) == 120 and "\x1b" not in row for row in lines(app))


def test_half_of_a_wide_letter_is_never_left_behind():
    cells = Cells(6, 1)
    cells.write(0, 0, "戦い戦い", colours.WHITE)
    cells.write(1, 0, "ab")
    assert strip_of(cells.rows[0]).text == " ab 戦"


@pytest.mark.parametrize("keys", ["wasd2c", "zqsdéc", "цфыв2с", "ｗａｓｄ２ｃ"])
async def test_a_fight_is_played_on_any_layout(keys):
    app = battle_app()
    async with app.run_test() as pilot:
        await pilot.press("space")
        tapped = []
        app.runner_screen.runner.tap = tapped.append
        await pilot.press(*keys)
        assert tapped == ["up", "left", "down", "right", "card2", "order"]


async def test_a_hint_without_spaces_is_wrapped_and_not_cut():
    app = battle_app(skirmish(encounter=replace(skirmish().encounter, hint="鼠の群れが来る。" * 5 + "おしまい")))
    async with app.run_test():
        await shown(app, "おしまい")
