"""Seeded random play of the test story and of the campaign."""

import contextlib
import copy
import json
import random
from functools import cache

import pytest

from rebellion.engine import Engine, IllegalAction
from rebellion.engine.actions import Trade
from rebellion.loader import load_story
from rebellion.paths import CAMPAIGN
from rebellion.session.progress.game import Game
from rebellion.session.progress.history import actions_leading_to
from rebellion.session.saves.recovery import open_save
from rebellion.session.saves.save_file import decode_save, encode_save, save_of
from rebellion.story.scenes import Branch, Shop
from tools.harness.sample_session import MARKET_TOWN, any_action

pytestmark = pytest.mark.parametrize(
    ("path", "seed"), [(p, seed) for p in (MARKET_TOWN, CAMPAIGN) for seed in range(6)]
)


@cache
def engine_of(path):
    return Engine(load_story(path))


def wander(engine, seed, steps=1500):
    dice = random.Random(seed)
    heroes = list(engine.story.heroes)
    game = Game(engine.start(heroes[seed % len(heroes)], seed)[0])
    for _ in range(steps):
        yield game
        if engine.ended(game.state):
            return
        action = any_action(engine, game.state, dice)
        with contextlib.suppress(IllegalAction):
            game = game.after(engine.story, action, engine.step(game.state, action)[0])


def test_any_legal_action_leaves_a_legal_state_and_the_old_one_unchanged(path, seed):
    engine = engine_of(path)
    story, previous, remembered = engine.story, None, None
    for game in wander(engine, seed, 600):
        state = game.state
        assert all(story.bounds(name)[0] <= n <= story.bounds(name)[1] for name, n in state.numbers.items())
        assert state.numbers["health"] <= state.numbers["max_health"]
        assert all(0 < count <= story.items[item].max for item, count in state.items.items())
        assert state.scene in state.visits and not isinstance(engine.exit(state), Branch)
        assert previous is None or [dict(part) for part in previous] == remembered
        previous = (state.numbers, state.items, state.visits, state.taken)
        remembered = [copy.copy(dict(part)) for part in previous]


def test_a_save_and_load_at_any_point_changes_nothing(path, seed):
    story = engine_of(path).story
    games = list(wander(engine_of(path), seed))
    for game in [*random.Random(seed).sample(games, min(12, len(games))), games[-1]]:
        opened = open_save(story, "same", decode_save(encode_save(save_of(story, "same", game, "here")), "save.json"))
        assert opened.game == game
        assert opened.game.state.fingerprint() == game.state.fingerprint()
        assert (opened.trouble, opened.note) == (None, None)


def test_a_history_replays_to_the_same_state_and_checkpoints_stay_few(path, seed):
    *_, game = wander(engine_of(path), seed)
    assert len(actions_leading_to(engine_of(path), game.state, json.loads(json.dumps(game.history)))) == len(
        game.history
    )
    assert len(game.checkpoints) <= 16


def test_trading_in_one_shop_never_makes_money_from_nothing(path, seed):
    engine, dice = engine_of(path), random.Random(seed)
    story = engine.story
    hero = dice.choice(list(story.heroes))
    for scene in (scene for scene in story.scenes.values() if isinstance(scene.exit, Shop)):
        fresh = engine.start(hero)[0]
        state = fresh._replace(scene=scene.id, items={}, numbers={**fresh.numbers, "gold": 300})
        for _ in range(200):
            action = any_action(engine, state, dice)
            with contextlib.suppress(IllegalAction):
                state = engine.step(state, action)[0] if isinstance(action, Trade) else state
            resale = sum(story.offers(scene.exit).get(item, 0) * count for item, count in state.items.items())
            assert state.numbers["gold"] + resale <= 300
