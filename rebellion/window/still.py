"""Pictures of a fight, made with no display."""

from pathlib import Path

import pygame

from rebellion.art.bout import STEP, Bout
from rebellion.art.pixels import Studio
from rebellion.rules.options import BattleOptions
from rebellion.rules.setup import BattleSetup
from rebellion.window.lettering import inscribe
from rebellion.window.page import Page


def picture_of(bout: Bout, scale: int = 1) -> pygame.Surface:
    page = Page(Studio(bout.options.story_folder), bout.scenery)
    page.draw(bout.drawing())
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
    bout = Bout(setup, BattleOptions(shake=False, story_folder=story_folder), bot)
    for _ in range(round(seconds / STEP)):
        bout.advance(STEP)
    pygame.image.save(picture_of(bout, scale), path)
