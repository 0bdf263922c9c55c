import re
from dataclasses import replace

import pygame
import pytest

from rebellion.check import check_story
from rebellion.frontends.window.drawing import typefaces
from rebellion.frontends.window.screenshots import picture_of
from rebellion.games.runner import Runner
from rebellion.graphics import colours, font
from rebellion.rules.game_options import GameOptions
from tests.support.runners import HERO, skirmish
from tests.support.stories import story_from


def drawn(text):
    return typefaces.line(text, 36, colours.INK)[0]


def ink(surface):
    return surface.size, pygame.image.tobytes(surface, "RGBA")


def needs_font(text):
    if not typefaces.file_for(text):
        pytest.skip(f"this system has no font for {text}")


def window(name):
    return ink(picture_of(Runner(skirmish(hero=replace(HERO, name=name)), GameOptions()), 2))


def test_pygames_font_has_every_letter_that_check_counts_on():
    promised = "".join(re.findall(font.BUNDLED, "".join(map(chr, range(0x3000)))))
    assert len(promised) > 500 and typefaces._has(typefaces.OWN, promised)
    assert not typefaces._has(typefaces.OWN, "鼠")


@pytest.mark.parametrize("pair", ["eé", "ŁL", "ИЙ", "αά", "鼠猫", "のれ", "한검", "عم", "שם", "กข", "कख", "♥✓"])
def test_different_letters_look_different(pair):
    needs_font(pair)
    assert window(f"ż{pair[0]}") != window(f"ż{pair[1]}")


def test_an_accent_looks_the_same_however_it_was_typed():
    assert window("cafe\u0301") == window("café") != window("cafe")


def test_letters_join():
    needs_font("ع")
    needs_font("क्ष")
    assert len(pygame.mask.from_surface(drawn("عمل")).connected_components()) == 1
    assert drawn("क्ष").width < 0.8 * (drawn("क").width + drawn("ष").width)


def test_hebrew_starts_at_the_right():
    needs_font("לי")
    word = drawn("לי")
    left, right = (word.subsurface(x, 0, word.width // 4, word.height) for x in (0, word.width // 2))
    assert right.get_bounding_rect().top < left.get_bounding_rect().top


def test_with_no_fonts_on_the_system_the_rest_of_a_line_is_still_drawn(monkeypatch):
    monkeypatch.setattr(typefaces, "_system_files", list)
    assert ink(drawn("Иван 鼠")) != ink(drawn("Жанна 鼠"))


def test_check_names_each_text_of_a_fight_that_needs_a_font():
    story = story_from("""\
heroes: {h: {start: f, name: 太郎, items: {sword: 1, bread: 1}}}
items:
  sword: {name: سيف, weapon: {damage: 3}}
  bread: {name: パン, description: Never seen in a fight.}
enemies:
  rat: {name: 鼠}
  king: {name: מלך}
encounters:
  e: {name: Крысы, hint: "Łódź, Ελλάδα", waves: [{rat: 2}]}
  g: {hint: ระวัง, boss: king}
scenes:
  f: {battle: {encounter: e, win: g}}
  g: {battle: {encounter: g, win: e}}
  e: {ending: 終}
""")
    assert [(found.code, found.at.line) for found in check_story(story).findings] == [
        ("needs-font", line) for line in (1, 3, 7, 10)
    ]
