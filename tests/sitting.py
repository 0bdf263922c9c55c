"""The test story, and short ways to play it."""

import os
import random
import subprocess
import sys
from pathlib import Path

from rebellion.engine import actions
from rebellion.loader import load_story
from rebellion.play.landing import passing
from rebellion.play.session import Session
from rebellion.play.settings import Settings
from rebellion.rules.hiring import Ranks
from rebellion.rules.setup import BattleResult
from rebellion.story import scenes

MARKET_TOWN = Path(__file__).with_name("market_town.yaml")
COMMAND = [sys.executable, "-P", "-m", "rebellion"]
SILENT = {"music_volume": 0, "effects_volume": 0}


def new_session(path=MARKET_TOWN, **settings):
    return Session(load_story(path), Settings(**SILENT, **settings), seed=1)


def in_square(path=MARKET_TOWN, hero="knight", **settings):
    session = new_session(path, **settings)
    session.begin(hero)
    session.read_on()
    session.splashes.clear()
    return session


def choose(session, *texts):
    for text in texts:
        offered = session.engine.offered(session.state)
        session.act(actions.Choose(next(i for i, choice in offered.items() if text in choice.text.source)))


def load(session, name):
    session.resume(session.open(session.save_called(name)).game)


def finish_fight(session, verdict, **result):
    session.modes.make("fight")
    session.act(actions.Fought(BattleResult(verdict=verdict, **{"health": 0, **result})))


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


def any_action(engine, state, dice: random.Random):
    """Something that a player might try here. A trade or a hire may be beyond their means."""
    story, way = engine.story, engine.exit(state)
    if state.items and dice.random() < 0.1:
        return dice.choice((actions.Use, actions.Equip))(dice.choice(sorted(state.items)))
    match way:
        case scenes.Menu():
            return actions.Choose(dice.choice(list(engine.offered(state)) or [0]))
        case scenes.Shop() if dice.random() < 0.7:
            buy, sell = (
                {item: dice.randrange(3) for item in prices if dice.random() < 0.3}
                for prices in (story.asking_prices(way, state.hero), story.offers(way))
            )
            return actions.Trade(buy, sell)
        case scenes.Hiring() if dice.random() < 0.5:
            return actions.Hire(dice.choice(way.companions), Ranks(*(dice.randint(1, 3) for _ in range(4))))
        case scenes.Riddle():
            return actions.Answer(dice.choice((*way.answers, "no idea")))
        case scenes.Fight():
            outcomes = {name: dice.randint(-1, 30) for name in story.encounters[way.encounter].outcomes}
            verdict = "flee" if way.flee and dice.random() < 0.3 else "win"
            health, gold = dice.randint(-5, 200), dice.randint(-5, 200)
            return actions.Fought(BattleResult(verdict=verdict, health=health, gold=gold, outcomes=outcomes))
    return passing(engine, state) or actions.Leave()
