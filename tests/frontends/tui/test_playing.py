import asyncio
import threading

import pytest
from rich.cells import cell_len
from textual.events import Key

from rebellion.desktop import file_watcher
from rebellion.desktop.disk_storage import DiskStorage
from rebellion.desktop.disk_storage import home as home_folder
from rebellion.desktop.story_reload import StoryReloader
from rebellion.frontends.tui import held_keys
from rebellion.frontends.tui.text_layout import length, wrap
from rebellion.session.modes import Mode
from rebellion.session.settings import load_settings
from tests.support.sessions import choose, in_square, rewritten
from tests.support.tui import playing
from tools.harness.display import until
from tools.harness.sample_session import new_session


async def test_a_whole_game_by_mouse_alone():
    session = new_session()
    async with playing(session) as player:
        for words in (
            "New game",
            "Sir Hamon (",
            "any key",
            "Continue",
            "any key",
            "any key",
            "Ask the squire",
            "Go to the store",
        ):
            await player.click(words)
        await player.click("Toll pass  ", on="►")
        for words in ("Make the trade", "Leave", "Play the quiz", "3   ", "Continue", "S Save", "Enter Save"):
            await player.click(words)
        await player.sees("Saved as “The Square 1”.")
        for words in (
            "M Map",
            "2 The Mill",
            "any key",
            "Lift sacks",
            "Walk back",
            "Cross the bridge",
            "Close the book",
        ):
            await player.click(words)
        await player.sees("HOME BY DARK", "The End")
        await player.click("any key")
        await player.sees("1 of 1 found")
        assert session.play.state.numbers["gold"] == 40 - 6 + 3


async def test_an_order_that_cannot_be_met_changes_nothing():
    session = in_square()
    async with playing(session) as player:
        await player.press("2", "right", "down", "1", "2", "enter")
        await player.sees("you can carry no more than 5. Nothing has changed hands.")
        assert (session.play.state.numbers["gold"], "pass" in session.play.state.items) == (40, False)
        await player.press("backspace", "end", "right", "enter")
        await player.sees("Done.", "-6 pence (now 34)")
        assert session.play.state.items == {"bread": 2, "pass": 1}


async def test_a_typed_answer_may_use_the_letters_of_shortcuts():
    session = in_square()
    async with playing(session) as player:
        await player.press("4", "down", "enter")
        await player.sees("Hint 1 of 2: It folds.")
        await player.press(*"map", "enter")
        await player.sees("Right, he says.", "▲ +3 pence (now 43)")


async def test_a_named_save_is_loaded_in_a_later_sitting():
    async with playing(in_square()) as player:
        await player.press("1", "s", *"[/]", "enter", "1")
    session = new_session()
    async with playing(session) as player:
        await player.sees("Continue (Sir Hamon, level 1, The Square)")
        await player.press("3")
        await player.click("[/]")
        await player.sees("It was fair here", "1 Go to the store")


async def test_settings_take_effect_and_are_remembered():
    async with playing(new_session()) as player:
        await player.press("o", "right")
        await player.click("Theme", on="►")
        await player.press("end")
        await player.click("Attack  ")
        await player.press("z")
        assert player.app.theme == "light"
    kept, _ = load_settings(DiskStorage(home_folder()))
    assert (kept.difficulty, kept.theme, kept.keys["attack"]) == ("hard", "light", "z")


async def test_long_text_is_read_from_its_start_and_enter_does_not_skip_it(tmp_path):
    lines = "".join(f"      - Paragraph {number}.\n" for number in range(30))
    session = in_square(
        rewritten(tmp_path, ("    text: The wheel is still.\n", f"    text:\n{lines}")), place_splashes=False
    )
    choose(session, "squire")
    async with playing(session) as player:
        await player.press("m", "2")
        await player.sees("Paragraph 0.", "more: Enter")
        for _ in range(3):
            await player.press("enter")
        await player.sees("Paragraph 29.")
        assert session.play.state.numbers["strength"] == 8
        await player.press(*["pageup"] * 6)
        await player.sees("[Lie] says the sign")


async def test_slow_text_is_finished_by_a_key_that_chooses_nothing():
    session = in_square(text_speed="slow")
    async with playing(session) as player:
        player.app.router.story_screen.menu._tick = lambda letters: None
        await player.press("1")
        assert "It was fair" not in player.text
        await player.press("enter")
        await player.sees("It was fair here")
        assert session.play.state.scene == "square"


async def test_a_terminal_too_small_gets_a_note_and_resizing_loses_nothing():
    session = in_square()
    async with playing(session) as player:
        await player.press("2", "right")
        await player.pilot.resize_terminal(60, 20)
        await player.sees("at least 80×24")
        await player.press("enter")
        await player.pilot.resize_terminal(120, 40)
        await player.sees("Buying 6", "You have 40")


async def test_watching_reloads_shows_errors_and_keeps_the_place(tmp_path):
    session = in_square(rewritten(tmp_path))
    choose(session, "squire")
    async with playing(session, reloader=StoryReloader(session.play.story.path)) as player:

        async def edit(change, shows):
            # The watcher may not have started yet, so the file is saved until the edit is noticed.
            for _ in range(100):
                rewritten(tmp_path, change)
                await asyncio.sleep(0.3)
                if shows in player.text:
                    return
            raise AssertionError(player.text)

        await edit(("goto: store", "goto: stoor"), "does not load")
        await player.sees("rewritten.yaml:", "1 Go to the store")
        await edit(("Go to the store", "Go shopping"), "1 Go shopping")
        assert "does not load" not in player.text
        assert session.play.state.numbers["warned"]


async def test_files_are_watched_while_the_reloader_gets_ready(tmp_path, monkeypatch):
    session, saved = in_square(rewritten(tmp_path)), threading.Event()
    reloader = StoryReloader(session.play.story.path)
    in_time = []
    reloader.prepare = lambda: in_time.append(saved.wait(30))

    async def edits(_):
        rewritten(tmp_path, ("Go to the store", "Go shopping"))
        saved.set()
        yield

    monkeypatch.setattr(file_watcher, "edits", edits)
    async with playing(session, reloader=reloader) as player:
        await player.sees("2 Go shopping")
    assert in_time == [True]


async def test_with_no_display_the_player_is_told_and_fights_in_the_terminal(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    session = in_square()
    async with playing(session) as player:
        await player.press("3", "1")
        await player.sees("THE HEDGE")
        await player.press("z")
        await player.sees("NO WINDOW", "terminal")
        await player.press("z")
        await until(lambda: type(player.app.screen).__name__ == "RunnerScreen", "the arena")
        assert session.play.mode is Mode.GAME


async def test_a_bot_can_fight_and_the_summary_shows_the_result():
    session = in_square()
    async with playing(session) as player:
        await player.press("3", "3")
        await player.sees("VICTORY", "Health 30 →", "Thieves felled 3")


def test_a_key_held_from_a_fight_is_ignored_until_it_has_been_let_go(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(held_keys, "monotonic", lambda: now[0])
    keys = held_keys.HeldKeys()
    keys.guard(["enter", "1"])

    def swallowed(key, after):
        now[0] += after
        return keys.swallows(key)

    assert all(swallowed("enter", 0.5) for _ in range(20))
    assert not swallowed("enter", 1)
    assert swallowed("enter", 0.5)
    assert not swallowed("1", 0.1)
    assert not swallowed("enter", 0.1)


def test_wrapping_keeps_every_letter_within_the_width():
    text = "a " + "家" * 30 + " supercalifragilisticexpialidocious\nend"
    lines = wrap([(text, "text")], 13, [("> ", "key")])
    assert max(map(length, lines)) <= 13
    assert "".join(part for line in lines for part, _ in line[1:]).replace(" ", "") == "".join(text.split())


async def test_food_is_not_wasted_without_a_warning(tmp_path):
    session = in_square(rewritten(tmp_path, ("health: 30", "health: 60")))
    async with playing(session) as player:
        await player.press("i", "1")
        await player.sees("no good just now")
        assert "bread" in session.play.state.items
        await player.press("1")
        await player.sees("Gone: Bread.")


async def test_a_shop_says_why_a_line_is_shut_and_reports_only_the_latest_trade():
    async with playing(in_square()) as player:
        await player.press("2", "enter", "enter", "right")
        await player.sees("Toll pass: you can carry no more.")
        await player.press("down", "enter", "enter")
        await player.sees("Done. Gained: Bread. -2 pence (now 32).")


async def test_enter_alone_hires_nobody():
    session = in_square()
    async with playing(session) as player:
        await player.press("5", "enter", "enter", "enter")
        await player.sees("Hire Hound at the lowest ranks, for 10 pence?")
        assert session.play.state.hireling is None
        await player.press("2")
        await player.sees("Hired: Hound")


async def test_two_keys_in_one_burst_load_a_save_only_once():
    in_square().close()
    session = new_session()
    async with playing(session) as player:
        await player.sees("1 Continue")
        menu = player.app.screen.menu
        for _ in range(2):
            menu.on_key(Key("1", "1"))
        await player.sees("1 Ask the squire")
        await player.app.workers.wait_for_complete()
        assert (player.app.failure, len(player.app.screen_stack)) == (None, 2)


@pytest.mark.parametrize("name", ["大きな川の渡し場", "❤\ufe0f 👨\u200d👩\u200d👧 Mill"])
async def test_the_chart_shows_a_name_in_wide_letters_and_keeps_its_frame(tmp_path, name):
    session = in_square(rewritten(tmp_path, ("The Mill", name)))
    choose(session, "squire")
    async with playing(session) as player:
        await player.press("m")
        await player.sees(f"? {name}")
        assert {cell_len(line.rstrip()) for line in player.lines if "║" in line} == {79}
