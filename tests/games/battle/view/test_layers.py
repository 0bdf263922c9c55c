from dataclasses import replace
from typing import get_args

import pytest

from rebellion.games.battle.simulation.objects import Event, Harm, Hazard, HazardKind, Shot
from rebellion.games.battle.view.field import hazards
from rebellion.games.battle.view.visual_effects import VisualEffects, label_for
from rebellion.graphics import colours, font
from rebellion.graphics.draw_list import Box, Label, Picture, SpriteVariant
from rebellion.graphics.sprite_cache import SpriteCache
from rebellion.rules.enemies.encounter import Enemy, Outcome
from rebellion.rules.game_options import GameOptions
from tests.support.runners import begun, skirmish, wait


@pytest.fixture
def runner():
    runner = begun()
    wait(runner, 4)
    return runner


def words(marks):
    return [mark.text for mark in marks if isinstance(mark, Label)]


def test_every_kind_of_harm_has_a_number_of_its_own_shape():
    harms = get_args(Harm)
    texts = {label_for(Event("hit", 0, 0, 7, harm, target)).text for harm in harms for target in ("foe", "hero")}
    assert len(texts) == 2 * len(harms) and all(font.covers(text) and "7" in text for text in texts)


def test_hits_close_together_share_a_number():
    visual_effects = VisualEffects(GameOptions())
    for x, now in ((50, 0), (52, 0.1), (200, 0.1), (50, 0.5)):
        visual_effects.add(Event("hit", x, 50, 7, target="foe"), now)
    assert words(visual_effects.marks(0.5)) == ["14", "7", "7"]


@pytest.mark.parametrize("warning", [0, 20])
@pytest.mark.parametrize("kind", get_args(HazardKind))
def test_every_hazard_can_be_seen_without_colour_or_fine_detail(kind, warning):
    hazard = Hazard(kind, 100, 100, 40, 40, 30, warning)
    marks = [mark for mark in (*hazards.on_the_ground(hazard, 0), *hazards.in_the_air(hazard)) if not mark.fine]
    assert any(isinstance(mark, Label) or getattr(mark, "glyph", "") or getattr(mark, "hatched", 0) for mark in marks)


def test_an_enemys_shot_is_drawn_last_and_edged_in_the_colour_of_danger(runner):
    runner.state.foe_shots.append(Shot("shot_knife", 100, 100, 0, 2, 1, 60))
    assert runner.drawing().marks[-1] == Picture(
        SpriteVariant("shot_knife", size=8, turn=8, rim=colours.DANGER), 100, 100, "*"
    )


def test_reach_is_marked_where_it_ends(runner):
    (mark,) = (mark for mark in runner.drawing().marks if isinstance(mark, Box) and mark.glyph == "-")
    assert mark.top == runner.state.hero.y - 120


@pytest.mark.parametrize(("dive", "sign"), [("weave", "!"), ("charge", "!!")])
def test_dives_and_heavy_blows_are_warned_of_differently(runner, dive, sign):
    foe = runner.state.foes[0]
    foe.dive, foe.state, foe.warning = dive, "warning", 20
    assert sign in words(runner.drawing().marks)


def test_a_disguise_shows_only_in_its_tell(runner):
    foe = runner.state.foes[0]
    foe.disguised = True
    assert "?" not in words(runner.drawing().marks)
    foe.tell = True
    assert "?" in words(runner.drawing().marks)


def test_outcomes_are_shown_as_they_stand():
    outcomes = {"felled": Outcome(label="Felled", max=3), "mercy": Outcome(counts="spared", of=("footpad",))}
    runner = begun(skirmish(encounter=replace(skirmish().encounter, outcomes=outcomes)))
    wait(runner, 1)
    runner.state.count("felled", "footpad")
    assert runner.drawing().panel.counters == (("Felled", "1"), ("Mercy", "so far"))


def test_a_boss_has_a_bar():
    encounter = replace(skirmish().encounter, waves=(), boss="footpad")
    runner = begun(skirmish(Enemy(name="Big Tom", health=300), encounter=encounter))
    wait(runner, 1)
    assert runner.drawing().panel.headline[:3] == ("Big Tom", 300, 300)


@pytest.mark.parametrize(("size", "width"), [(16, 16), (32, 32), (0, 1)])
def test_a_missing_picture_has_a_stand_in_unless_it_is_ornament(size, width):
    assert len(SpriteCache(None).pixels(SpriteVariant("nobody_drew_this", size=size))[0]) == width
