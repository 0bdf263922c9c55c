from dataclasses import replace
from random import Random

import pygame
import pytest
from PIL import Image

from rebellion.cli.commands.balance import staged_setup
from rebellion.frontends.tui.games.canvas import Canvas
from rebellion.frontends.window.drawing.compositor import FIELD, SIZE, Compositor
from rebellion.frontends.window.screen import fit
from rebellion.frontends.window.screenshots import save_still
from rebellion.games.runner import Runner
from rebellion.graphics.sprite_cache import SpriteCache
from rebellion.graphics.theme import Theme
from rebellion.loader import load_story
from rebellion.paths import CAMPAIGN
from rebellion.rules.battle.battle_options import DEFAULT_KEYS
from rebellion.rules.enemies.encounter import Enemy
from rebellion.rules.game_options import GameOptions
from tests.support.runners import HERO, skirmish


@pytest.mark.parametrize(
    ("window", "area"),
    [((1920, 1080), (0, 0, 1920, 1080)), ((1100, 800), (70, 130, 960, 540)), ((240, 500), (0, 182, 240, 135))],
)
def test_the_page_is_enlarged_by_a_whole_number_and_centred(window, area):
    assert fit(window) == area


def test_a_still_needs_no_display_and_shows_its_moment(tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    for name, seconds in (("early", 1), ("late", 3), ("again", 3)):
        save_still(skirmish(), seconds, tmp_path / f"{name}.png")
    early, late, again = (Image.open(tmp_path / f"{name}.png") for name in ("early", "late", "again"))
    assert late.size == (960, 540) and early.tobytes() != late.tobytes() == again.tobytes()


@pytest.mark.parametrize("text", ["", "Ж戦い 🐺", "a\0\x1b[2Jb\n", "e\u0301\u0301", "word " * 400, "W" * 900])
def test_any_text_leaves_the_buttons_on_the_page(text):
    hero = replace(HERO, name=text, weapon_name=text, tactics={text: HERO.tactics["Smoke"]})
    runner = Runner(skirmish(hero=hero, encounter=replace(skirmish().encounter, name=text, hint=text)), GameOptions())
    page = Compositor(SpriteCache(None), Theme())
    page.draw(runner.drawing())
    areas = {control: area for area, control in page.hotspots}
    assert FIELD.contains(areas["go"]) and pygame.Rect((0, 0), SIZE).contains(areas["order"])


def test_both_renderers_can_draw_every_fight_of_the_campaign():
    story, sprite_cache = load_story(CAMPAIGN), SpriteCache(None)
    for count, encounter in enumerate(story.encounters):
        setup = staged_setup(story, list(story.heroes)[count % len(story.heroes)], encounter)
        runner = Runner(replace(setup, invulnerable=True), GameOptions(), "average")
        page, canvas = (
            Compositor(sprite_cache, Theme()),
            Canvas(sprite_cache, runner.drawing().backdrop, 64, 24, "full" if count % 2 else "none"),
        )
        for frame in range(80):
            runner.advance(1)
            if frame % 5 == 0:
                drawing = runner.drawing()
                page.draw(drawing)
                canvas.paint(drawing.marks)
                names = {mark.look.name for mark in drawing.marks if hasattr(mark, "look")}
                assert [name for name in names if not sprite_cache.library.get(name)] == [], encounter
                assert canvas.figures, encounter


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_presses_breaks_a_fight_or_its_drawing(seed):
    chance, controls = Random(seed), [*DEFAULT_KEYS, "go", "attack", "go"]
    runner = Runner(skirmish(Enemy(size=8 + 20 * seed), can_flee=False), GameOptions(teach=True), terminal=seed == 1)
    page, canvas = (
        Compositor(SpriteCache(None), Theme()),
        Canvas(SpriteCache(None), runner.drawing().backdrop, 64, 24, "none"),
    )
    for _ in range(250):
        control = chance.choice(controls)
        runner.input_state.use_device(chance.choice(("keys", "mouse", "pad")), control)
        runner.input_state.pointer = chance.choice((None, (chance.uniform(-50, 400), chance.uniform(-50, 400))))
        chance.choice((runner.press, runner.tap, runner.release))(control)
        runner.advance(chance.random() / 5)
        page.draw(runner.drawing())
        canvas.paint(runner.drawing().marks)
    assert runner.state.steps > 200 and "@" in [letter for letter, *_ in canvas.letters.values()]
