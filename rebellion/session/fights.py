"""Joins the story's fight to the player's settings."""

from dataclasses import replace

from rebellion.emphasis import bare
from rebellion.engine import Engine
from rebellion.engine.evaluation import Evaluator, Facts
from rebellion.engine.labels import fill_labels
from rebellion.rules.battle_options import BattleOptions
from rebellion.session.progress.game import Game
from rebellion.session.progress.history import has_fought
from rebellion.session.prompts.model import GamePrompt
from rebellion.session.settings import Settings
from rebellion.story.story import Story
from rebellion.story.text import Text


class _WithoutEmphasis(Evaluator):
    """A game's lettering has no italic or bold."""

    def fill(self, text: Text, facts: Facts) -> str:
        return bare(super().fill(text, facts))


def game_prompt(story: Story, game: Game, settings: Settings, games_begun: int, by_bot: bool) -> GamePrompt:
    engine = Engine(fill_labels(_WithoutEmphasis(story, styled=True), game.state))
    setup = engine.battle_setup(game.state)
    # Without the count, a fight that a bot has lost would be lost the same way after every reload.
    seed = setup.seed + games_begun
    return GamePrompt(
        replace(setup, seed=seed, difficulty=settings.difficulty, invulnerable=settings.invulnerable),
        BattleOptions(
            keys=dict(settings.keys),
            auto_fire=settings.auto_fire,
            speed=settings.battle_speed,
            flashing=settings.flashing,
            shake=settings.shake,
            effects_volume=settings.effects_volume,
            teach=not has_fought(game.history),
            story_folder=str(engine.story.folder),
        ),
        by_bot or settings.battles == "bot",
    )
