"""Whatever is kept from one frame or start to the next must give what the long way gives."""

import dataclasses
import sys
from dataclasses import replace

import pygame
import pytest

from rebellion import dataclass_code
from rebellion.frontends.window.drawing.compositor import SIZE, Compositor
from rebellion.frontends.window.enlarger import Enlarger
from rebellion.frontends.window.short_cuts import KeptCode
from rebellion.games.runner import Runner
from rebellion.graphics.draw_list import Crowd, one_by_one
from rebellion.graphics.sprite_cache import SpriteCache
from rebellion.graphics.theme import Theme
from rebellion.rules.game_options import GameOptions
from rebellion.rules.siege.campaign import FAIR_MAPS
from rebellion.rules.siege.siege_map import SiegeSetup
from tests.support.runners import HERO, skirmish


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("game", ["battle", "siege"])
def test_a_page_that_has_shown_other_frames_is_like_a_new_one(game):
    if game == "battle":
        runner = Runner(skirmish(hero=replace(HERO, name="Жанна")), GameOptions(), "average")
    else:
        runner = Runner(SiegeSetup(map=FAIR_MAPS["winter"], seed=1, duel=True), GameOptions(), "hard", "hard")
    sprites, marching = SpriteCache(None), 0
    used = Compositor(sprites, Theme())
    for frame in range(90):
        if frame in (30, 33):
            runner.tap("pause")
        runner.advance(0.15)
        drawing = runner.drawing()
        used.draw(drawing)
        marching += sum(len(mark.groups) for mark in drawing.marks if isinstance(mark, Crowd))
        if frame % 4 == 1:
            new = Compositor(sprites, Theme())
            new.draw(drawing._replace(marks=list(one_by_one(drawing.marks))))
            assert pixels(used.surface) == pixels(new.surface), frame
            assert (used.hotspots, used.surface.smooth_text) == (new.hotspots, new.surface.smooth_text)
    assert marching if game == "siege" else used.surface.smooth_text


@pytest.mark.parametrize("times", [2, 3])
def test_every_change_to_the_page_reaches_the_window(times):
    page, area = pygame.Surface(SIZE), pygame.Rect(7, 5, SIZE[0] * times, SIZE[1] * times)
    window = pygame.Surface((area.right + 7, area.bottom + 5))
    enlarger = Enlarger(window, area)
    page.fill("blue")
    for spot in ((0, 0), (351, 14), (352, 15), (479, 269), (400, 14)):
        page.set_at(spot, "red")
        enlarger.enlarge(page, window)
        assert pixels(window.subsurface(area)) == pixels(pygame.transform.scale_by(page, times))
    window.fill("black")
    enlarger.spoil()
    enlarger.enlarge(page, window)
    assert pixels(window.subsurface(area)) == pixels(pygame.transform.scale_by(page, times))


@pytest.mark.parametrize("damage", [None, b"", b"junk"])
def test_generated_code_is_kept_and_a_damaged_file_is_made_again(tmp_path, monkeypatch, damage):
    kept, compiled = tmp_path / "generated.pyc", []
    monkeypatch.setattr("rebellion.frontends.window.short_cuts.cache_from_source", lambda _: str(kept))
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    monkeypatch.setattr(dataclass_code, "compile", lambda *given: compiled.append(given) or compile(*given), False)

    def start():
        compiled.clear()
        code = KeptCode()
        try:
            assert dataclasses.make_dataclass("Spot", ["x"])(3).x == 3
        finally:
            code.finish()
        return bool(compiled)

    assert start()
    if damage is not None:
        kept.write_bytes(damage)
        assert start()
    assert not start() and list(tmp_path.iterdir()) == [kept]
