"""Pictures of a fight, made with no display."""

from pathlib import Path

import pygame

from rebellion.frontends.window.drawing.compositor import Compositor
from rebellion.frontends.window.drawing.text_rendering import inscribe
from rebellion.games.runner import STEP, Runner
from rebellion.graphics.sprite_cache import SpriteCache
from rebellion.rules.battle_options import BattleOptions
from rebellion.rules.battle_setup import BattleSetup


def picture_of(runner: Runner, scale: int = 1) -> pygame.Surface:
    page = Compositor(SpriteCache(runner.options.story_folder), runner.scenery)
    page.draw(runner.drawing())
    picture = pygame.transform.scale_by(page.surface, scale)
    inscribe(picture, page.surface)
    return picture


def save_still(
    setup: BattleSetup,
    seconds: float,
    path: Path,
    *,
    bot: str = "average",
    scale: int = 2,
    story_folder: str | None = None,
) -> None:
    """Write a PNG of the window as it looks when a bot has fought for this long."""
    runner = Runner(setup, BattleOptions(shake=False, story_folder=story_folder), bot)
    for _ in range(round(seconds / STEP)):
        runner.advance(STEP)
    pygame.image.save(picture_of(runner, scale), path)
