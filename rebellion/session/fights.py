"""Joins the story's fight to the player's settings, and its result to the story."""

from dataclasses import replace

from rebellion.engine import Engine, actions
from rebellion.rules.battle_setup import BattleResult
from rebellion.rules.game_options import GameOptions
from rebellion.rules.game_setup import GameResult
from rebellion.session.progress.game import Game
from rebellion.session.progress.history import has_fought
from rebellion.session.prompts.model import GamePrompt
from rebellion.session.settings import Settings


def game_prompt(engine: Engine, game: Game, settings: Settings, games_begun: int, by_bot: bool) -> GamePrompt:
    setup = engine.battle_setup(game.state)
    # Without the count, a fight that a bot has lost would be lost the same way after every reload.
    seed = setup.seed + games_begun
    return GamePrompt(
        replace(setup, seed=seed, difficulty=settings.difficulty, invulnerable=settings.invulnerable),
        GameOptions(
            keys=dict(settings.keys),
            auto_fire=settings.auto_fire,
            speed=settings.battle_speed,
            flashing=settings.flashing,
            shake=settings.shake,
            effects_volume=settings.effects_volume,
            teach=not has_fought(game.history),
            frame=engine.story.about.frame,
            story_folder=str(engine.story.folder),
        ),
        by_bot or settings.battles == "bot",
    )


def action_for(result: GameResult) -> actions.Fought:
    if not isinstance(result, BattleResult):
        raise TypeError(f"No scene takes a {type(result).__name__}.")
    return actions.Fought(result)
