"""The arcade from the title and the command line, in screens and in plain lines."""

import asyncio
import subprocess

from rebellion.arcade.run import Mode
from rebellion.arcade.score_book import ScoreBook
from rebellion.frontends.tui.games.screen import RunnerScreen
from rebellion.games.battle import Controls
from rebellion.games.pilots import input_source
from rebellion.session.host import Host
from rebellion.session.saves.save_folder import SaveFolder
from rebellion.session.saves.storage import MemoryStorage
from rebellion.session.session import Session
from rebellion.session.settings import Settings
from tests.support.arcade import PIT, arcade_of, story_at, take
from tests.support.sessions import COMMAND, play_plain
from tests.support.tui import playing
from tools.harness.display import until


def run_arcade(story, *lines):
    command = [*COMMAND, "arcade", "--plain", "--seed", "1", "--story", str(story)]
    return subprocess.run(command, input="\n".join(lines), capture_output=True, encoding="utf-8", timeout=120)


def test_a_bot_plays_in_plain_lines_and_its_score_is_kept_apart():
    played = run_arcade(PIT, *["1", "1", "1", "1", "1", "2", "2"])
    assert played.returncode == 0
    assert "Enemies; " in played.stdout
    later = play_plain("4", "1", story=PIT, options=()).stdout
    assert "1. New game\n2. Load a save\n3. Quit\n4. Arcade\n" in later
    assert "With assists.\nPlace 1; Score " in later
    assert "Best scores" not in later


def test_a_story_without_fights_has_no_arcade(tmp_path):
    story = tmp_path / "quiet.yaml"
    story.write_text(
        "story: {title: Quiet}\nheroes: {me: {start: end}}\nscenes: {end: {text: So., ending: {title: So}}}\n",
        encoding="utf-8",
    )
    refused = run_arcade(story)
    assert (refused.returncode, refused.stderr) == (1, "Error: This story has no fights, so it has no arcade.\n")
    assert "Arcade" not in play_plain(story=story, options=()).stdout


def test_a_fight_in_the_terminal_is_scored_and_can_be_watched():
    async def hurry(player, bot=None):
        await until(lambda: isinstance(player.app.screen, RunnerScreen), "the fight")
        runner = player.app.screen.runner
        if bot:
            source = input_source(runner.game, runner.setup, 0, bot)
            runner.view.take_input = lambda _: source(runner.state)
            runner.tap("go")
        while not runner.done:
            runner.advance(1)
        return runner.result

    async def play():
        async with playing(Session(story_at(PIT), Settings(battles="terminal"), seed=1)) as player:
            for words in ("Arcade", "The climb (", "Begin as Digger", "Fight ("):
                await player.click(words)
            fought = await hurry(player, "expert")
            await player.sees("Grade", "Close calls", "Total")
            for words in ("Pick a reward", "Talent: Echo", "End the run", "Yes, end it"):
                await player.click(words)
            await player.sees("Best scores", "The first score.")
            book = player.app.screen.menus.arcade.book
            for words in ("Look back", "Watch"):
                await player.click(words)
            assert await hurry(player) == fought
            await player.sees("Watch")
            assert len(book.table(Mode.CLIMB)) == 1

    asyncio.run(play())


def test_quitting_in_a_terminal_fight_keeps_its_wounds():
    storage = MemoryStorage()
    take(arcade_of(storage=storage), "The climb", "Digger", "Fight", "Pick", "Echo")
    (before,) = ScoreBook(storage).runs

    async def play():
        host = Host(saves_for=lambda *_: SaveFolder(storage, ["pit"]))
        async with playing(Session(story_at(PIT), Settings(battles="terminal"), host=host, seed=1)) as player:
            for words in ("Arcade", "The climb (", "Go on from floor 2", "Fight ("):
                await player.click(words)
            await until(lambda: isinstance(player.app.screen, RunnerScreen), "the fight")
            runner = player.app.screen.runner
            runner.view.take_input = lambda _: Controls()
            runner.tap("go")
            while runner.state.feats.hits_taken < 2 and not runner.done:
                runner.advance(1)

    asyncio.run(play())
    (after,) = arcade_of(storage=storage).arcade.book.runs
    assert after.health < before.health
