"""Nothing that a player needs is cut off, in a small terminal or a large one."""

import pytest

from rebellion.frontends.tui.screens.trade.shop import ShopScreen
from rebellion.paths import CAMPAIGN
from rebellion.session.prompts import replies
from rebellion.session.settings import CONTROLS, DIALS
from rebellion.story.scenes import Shop
from tests.support.sessions import choose, finish_fight, in_square
from tests.support.tui import playing
from tools.harness.sample_session import new_session

pytestmark = pytest.mark.parametrize("size", [(80, 24), (120, 40)])

HERO = ("Sir Hamon · Level 1", "30/60", "Pence", "Strength", "Speed", "Accuracy", "Defence", "Knife", "Bread")


async def test_from_the_title_to_the_first_choice(size):
    async with playing(new_session(), size) as player:
        await player.sees("A story for tests", "New game", "Load a save", "0 of 1 found", "Settings", "Quit", "▀")
        await player.press("3")
        await player.sees("not yet found")
        await player.press("escape", "1")
        await player.sees("Sir Hamon", "Tib", "He has walked", "+ Hits hard", "− Slow of speech", "Carries: Bread")
        await player.press("enter")
        await player.sees("SIR HAMON", "Press any key")
        await player.press("z")
        await player.sees("[Lie] says the sign on the gate. [/]", "1 Continue")
        await player.press("enter")
        await player.sees("THE VALE", "Wet and green.", "▀")
        await player.dismiss_splashes()
        await player.sees(*HERO, "You have 40 pence.", "× Cross the bridge (You need a toll pass)", "7 Throw a die")
        assert ("▀" in player.text) is (size == (120, 40))


async def test_the_screens_that_open_over_the_story(size):
    session = in_square()
    choose(session, "squire")
    async with playing(session, size, debugging=True) as player:
        for key, words in {
            "i": ("Bread", "+10 health", "wielded", "Yesterday's."),
            "j": ("Cross the bridge.", "Thieves are on the east road.", "The squire. He watches the weather."),
            "m": ("Map of The Vale", "◉ The Square", "? The Mill !", "not yet visited, danger", "A cross and a well."),
            "s": ("The Square 1", "autosave 1", "Enter Save"),
            "question_mark": ("Ctrl+C", "Attack: Space", "the four."),
            "escape": ("Back to the game", "Settings", "Title screen", "Quit"),
        }.items():
            await player.press(key)
            await player.sees(*words, "Esc Back")
            await player.press("escape")
        await player.press("f2")
        await player.sees("market_town.yaml:", "has been taken", "needs `has(pass)`", "warned = true", "F3 Back")
        await player.press("f3")
        await player.sees("1 Ask the squire", "warned = false")


async def test_every_setting_can_be_reached(size):
    async with playing(new_session(), size) as player:
        await player.press("o")
        await player.sees(*(dial.label for dial in DIALS.values()), DIALS["difficulty"].help)
        assert ("▼ more" in player.text) is (size == (80, 24))
        await player.press("end")
        await player.sees(*CONTROLS.values(), "Put the keys back")


async def test_forms_riddles_fights_and_death(size):
    session = in_square()
    async with playing(session, size) as player:
        await player.press("2", "down", "down", "right")
        await player.sees("The chandler looks up.", "Toll pass", "Knife", "-20", "Total -20", "Left: 20 pence")
        await player.sees("Three hits become two to fell the thief", "Make the trade", "Leave")
        await player.press("escape", "5", "down", "0")
        await player.sees("Hound", "Goes for the nearest.", "Defence", "Wage 37", "Left: 3 pence", "Enter Hire")
        await player.press("escape", "4")
        await player.sees("What am I?", "Type your answer", "Ask for a hint", "Leave it for now")
        await player.press("up", "up", "enter", "3")
        await player.sees("Three thieves", "1 To arms! (Knife)", "Choose weapon", "Let a bot fight", "4 Run")
        finish_fight(session, "lose")
        player.app.router.follow()
        await player.sees("YOU HAVE DIED", "Press any key")
        await player.press("z")
        await player.sees("Load the last save", "Restart from the beginning", "Make fights easier", " 0/60")
        await player.press("up", "enter", "left", "escape")
        assert session.settings.difficulty == "easy"
        await player.sees("Load the last save")


async def test_every_hero_and_shop_of_the_campaign_fits(size):
    session = new_session(CAMPAIGN)
    async with playing(session, size) as player:
        await player.press("1")
        for hero in session.play.story.heroes.values():
            await player.sees(*hero.strengths, *hero.weaknesses, hero.description.split()[-1], "Carries")
            await player.press("down")
        await player.press("1")
        await player.dismiss_splashes()
        for scene in (scene for scene in session.play.story.scenes.values() if isinstance(scene.exit, Shop)):
            session.reply(replies.Resume(type(session.play.game)(session.play.state._replace(scene=scene.id))))
            await player.app.push_screen(shop := ShopScreen(session.prompt, []))
            for index, row in enumerate(shop.menu.rows):
                if row.about:
                    shop.menu.show(shop.menu.rows, index)
                    await player.sees(f"▸{row.about.item.name}", row.about.preview.rpartition(" ")[2], "Left:")
            await player.app.pop_screen()
