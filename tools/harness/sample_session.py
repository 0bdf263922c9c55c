"""A session of the sample story, and random actions to play in it."""

import random
from pathlib import Path

from rebellion.desktop.desktop_session import open_session
from rebellion.engine import actions
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.rules.party.hiring import Ranks
from rebellion.session.progress.step_result import passing
from rebellion.session.settings import Settings
from rebellion.story import scenes

MARKET_TOWN = Path(__file__).with_name("market_town.yaml")
SILENT = {"music_volume": 0, "effects_volume": 0}


def new_session(path=MARKET_TOWN, **settings):
    return open_session(path, Settings(**SILENT, **settings), seed=1)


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
