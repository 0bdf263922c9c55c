"""Pictures of a game, made with no display."""

from pathlib import Path

import pygame

from rebellion.frontends.window.drawing.compositor import Compositor
from rebellion.frontends.window.drawing.text_rendering import draw_smooth_text
from rebellion.games.runner import Runner
from rebellion.graphics.sprite_cache import SpriteCache
from rebellion.graphics.theme import theme_of
from rebellion.rules.game_options import GameOptions
from rebellion.rules.game_setup import GameSetup


def picture_of(runner: Runner, scale: int = 1) -> pygame.Surface:
    page = Compositor(SpriteCache(runner.options.story_folder), theme_of(runner.options.frame))
    page.draw(runner.drawing())
    picture = pygame.transform.scale_by(page.surface, scale)
    draw_smooth_text(picture, page.surface)
    return picture


def save_still(
    setup: GameSetup,
    seconds: float,
    path: Path,
    *,
    bot: str = "average",
    scale: int = 2,
    story_folder: str | None = None,
) -> None:
    """Write a PNG of the window as it looks when a bot has played for this long."""
    runner = Runner(setup, GameOptions(shake=False, story_folder=story_folder), bot)
    rate = runner.game.steps_a_second
    for _ in range(round(seconds * rate)):
        runner.advance(1 / rate)
    pygame.image.save(picture_of(runner, scale), path)
