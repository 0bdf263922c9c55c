"""A hero who has not bought the latest weapon has a harder fight, and can still win it."""

from dataclasses import replace
from itertools import pairwise

import pytest

from rebellion.cli.commands.balance import staged_setup
from rebellion.games.battle import fight_by_bot
from rebellion.rules.battle.damage import attacks_a_second, critical_chance, dealt
from tests.support.battles import campaign, drawn_up, run, staged

WEAPONS = {
    "knight": ["arming_sword", "wood_axe", "eel_spear", "salt_maul", "marshals_sword"],
    "countess": ["table_knives", "shearing_blades", "gutting_knives", "saltry_stilettos", "assay_needles"],
    "yeoman": ["hunting_bow", "ash_longbow", "fowling_bow", "horn_bow", "yew_warbow"],
}
# Walls and menders undo the hero's work, so these suffer most from a weak weapon.
RACES = [("piers", "knight"), ("piers", "countess"), ("king", "yeoman")]


def weapons(hero):
    return [campaign().items[name].weapon for name in WEAPONS[hero]]


def wins(boss, hero, behind, difficulty, seeds):
    """Whether the average bot wins each fight, played only when asked for."""
    setup = staged(boss, hero, difficulty=difficulty)
    weapon = weapons(hero)[max(0, weapons(hero).index(setup.hero.weapon) - behind)]
    # Nobody reaches a boss without talents, and the bosses are tuned for that.
    build = next(name for name, build in campaign().builds.items() if build.hero == hero)
    setup = replace(setup, hero=replace(staged_setup(campaign(), hero, boss, build=build).hero, weapon=weapon))
    return (fight_by_bot(replace(setup, seed=seed), "average").verdict == "win" for seed in range(seeds))


@pytest.mark.parametrize("hero", WEAPONS)
def test_each_weapon_is_a_modest_step_up(hero):
    fighters = [replace(staged("piers", hero).hero, weapon=weapon) for weapon in weapons(hero)]
    harm = [dealt(one) * one.weapon.count * attacks_a_second(one) * (1 + critical_chance(one)) for one in fighters]
    steps = [better / worse for worse, better in pairwise(harm)]
    assert all(1 < step < 1.3 for step in steps)
    assert all(step < 1.27 for step in steps[2:])


@pytest.mark.parametrize(("boss", "hero"), RACES)
def test_one_weapon_behind_can_win_on_normal(boss, hero):
    assert any(wins(boss, hero, 1, "normal", seeds=10))


@pytest.mark.parametrize(("boss", "hero"), RACES)
def test_one_weapon_behind_mostly_wins_on_easy(boss, hero):
    assert sum(wins(boss, hero, 1, "easy", seeds=7)) >= 5


@pytest.mark.parametrize(("boss", "hero"), RACES[1:])
def test_the_starting_weapon_can_win_on_easy(boss, hero):
    assert any(wins(boss, hero, 4, "easy", seeds=15))


def test_difficulty_changes_the_perils_too():
    def wall_health(difficulty):
        battle = drawn_up(encounter={"perils": campaign().enemies["piers"].phases[0].perils}, difficulty=difficulty)
        run(battle, 150)
        return battle.hazards[0].max_health

    assert wall_health("easy") < wall_health("normal") < wall_health("hard")
