"""Short ways to play the test story."""

import os
import subprocess
import sys

from rebellion.desktop.story_reload import StoryReloader
from rebellion.engine import actions
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.session.prompts import replies
from tools.harness.sample_session import MARKET_TOWN, new_session

COMMAND = [sys.executable, "-P", "-m", "rebellion"]


def in_square(path=MARKET_TOWN, hero="knight", **settings):
    session = new_session(path, **settings)
    session.reply(replies.Begin(hero))
    session.reply(replies.ReadOn())
    session.output.splashes.clear()
    return session


def choose(session, *texts):
    for text in texts:
        offered = session.play.engine.offered(session.play.state)
        session.reply(actions.Choose(next(i for i, choice in offered.items() if text in choice.text.source)))


def load(session, name):
    session.reply(replies.Load(session.save_called(name)))


def finish_fight(session, verdict, **result):
    session.play.modes.make("start_game")
    session.reply(replies.GameEnded(BattleResult(verdict=verdict, **{"health": 0, **result})))


def revised(session):
    """Take up any edit to the story's files, and tell whether there was one."""
    revision = StoryReloader(session.play.story.path).revision(session.edition)
    return bool(revision and [session.reply(revision)])


def rewritten(folder, *changes):
    """A copy of the test story with some of its text replaced."""
    text = MARKET_TOWN.read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path = folder / "rewritten.yaml"
    path.write_text(text, encoding="utf-8")
    return path


def play_plain(*lines, story=MARKET_TOWN, options=("--hero", "knight"), env=()):
    command = [*COMMAND, "play", "--plain", "--seed", "1", *(["--story", str(story)] if story else []), *options]
    typed = "".join(f"{line}\n" for line in lines)
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8", **dict(env)}
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", env=environment, timeout=120)
