"""Composes the fight on each floor of a run, and the hero who meets it."""

from dataclasses import replace
from math import ceil
from typing import get_args

from rebellion.arcade.roster import Roster
from rebellion.arcade.run import FULL, Mode, Run
from rebellion.engine.fighters.fighter_setup import fighter, muster, worn_gear
from rebellion.engine.fighters.named_builds import fighter_with_build
from rebellion.rules.attributes import ATTRIBUTES, Attributes
from rebellion.rules.battle.battle_setup import BattleSetup, Fighter
from rebellion.rules.battle.score_terms import ScoreTerms
from rebellion.rules.enemies.encounter import Encounter, Figure, Twist, Wave
from rebellion.story.world import Item

DAILY_FLOORS = 5
BOSS_EVERY = 5
TRAINING = 2
STAKES_PERCENT = 150
_FLOORS_TO_THE_TOP = {Mode.CLIMB: 15, Mode.DAILY: 6}
"""By then the hero is as strong as at the story's last fight."""
_HEAT_A_FLOOR = {Mode.CLIMB: 1, Mode.DAILY: 3}
_FIRST_CHOICE = 5
_FIGURES: tuple[Figure, ...] = get_args(Figure)
_STAKES = Twist(note="The stakes are raised: they hit harder and more often.", force=1.4, pace=1.3)
_RUSH = Twist(force=0.75)
"""Makes up for the wounds that carry over."""
_CONDITIONS = (
    Twist(note="They are quick, and frail.", pace=1.35, toughness=0.75),
    Twist(note="They are slow, and hard to fell.", pace=0.8, toughness=1.25),
    Twist(note="You have caught them unready.", surprise=3),
    Twist(note="They hit hard, and you can see it coming.", force=1.4, foresight=0.4),
)


def length_of(roster: Roster, run: Run) -> int | None:
    """None for a run without end."""
    lengths = {Mode.DAILY: DAILY_FLOORS, Mode.RUSH: len(_bosses(roster, run)), Mode.REMATCH: 1}
    return lengths.get(run.mode)


def can_go_on(roster: Roster, run: Run) -> bool:
    """An edit to the story may have taken away its hero or its fights."""
    length = length_of(roster, run)
    has_fights = run.subject in roster.fights if run.mode is Mode.REMATCH else roster.ordinary or _bosses(roster, run)
    return run.hero in roster.story.heroes and bool(has_fights) and (length is None or run.number <= length)


def next_fight(roster: Roster, run: Run, raised: bool = False) -> BattleSetup:
    story, milestone, fight = roster.story, _milestone(roster, run), _fight(roster, run)
    encounter = replace(roster.moved(fight, milestone, run.hero), name=roster.name_of(fight), twists={})
    twists, percent = {}, 100
    if run.mode in _HEAT_A_FLOOR:
        heat = len(run.floors) * _HEAT_A_FLOOR[run.mode]
        # A boss is tuned to be a match for a fresh hero, and would otherwise end every climb.
        twists["height"], percent = _height(heat // 2 if encounter.boss else heat), 100 + 10 * heat
        if run.floors and not (encounter.boss or encounter.harmless):
            encounter = _mixed(roster, run, encounter)
            if run.draw("has a condition") % 2:
                twists["condition"] = _CONDITIONS[run.draw("condition") % len(_CONDITIONS)]
    if run.mode is Mode.RUSH:
        twists["rush"] = _RUSH
    if raised:
        twists["stakes"], percent = _STAKES, percent * STAKES_PERCENT // 100
    return replace(
        muster(story, roster.state_at(run.hero, milestone), fight, twists=twists, can_lose=True),
        # Nothing can be bought, and no story hears how it went.
        encounter=replace(encounter, twists=twists, loot=0, spoils={}, outcomes={}),
        hero=hero_of(roster, run),
        seed=run.draw("luck"),
        score=ScoreTerms(before=run.points, percent=percent),
    )


def hero_of(roster: Roster, run: Run) -> Fighter:
    """Attributes, armour and cards are the story's at that height. Talents and the weapon are the player's picks."""
    story, state = roster.story, roster.state_at(run.hero, _milestone(roster, run))
    if run.build in story.builds:
        return fighter_with_build(story, state, run.build)
    hero = fighter(story, state)
    trained = {name: getattr(hero.attributes, name) + TRAINING * run.training.count(name) for name in ATTRIBUTES}
    if (held := weapon_of(roster, run)) and held.weapon:
        hero = replace(hero, weapon=held.weapon, weapon_name=held.name)
    return replace(
        hero,
        health=max(1, min(hero.max_health, ceil(hero.max_health * run.health / FULL))),
        attributes=Attributes(**trained),
        talents={name: story.talents[name] for name in run.talents if name in story.talents},
    )


def usual_weapon(roster: Roster, run: Run) -> Item | None:
    return worn_gear(roster.story, roster.state_at(run.hero, _milestone(roster, run))).get("weapon")


def weapon_of(roster: Roster, run: Run) -> Item | None:
    picked, usual = roster.story.items.get(run.weapon), usual_weapon(roster, run)
    if run.mode in _HEAT_A_FLOOR:
        return picked or usual_weapon(roster, replace(run, floors=()))
    # A rush has too few picks to keep up with its bosses.
    return picked if picked and (not usual or picked.price >= usual.price) else usual


def _bosses(roster: Roster, run: Run) -> list[str]:
    return [name for name in roster.bosses if name in run.bosses]


def _milestone(roster: Roster, run: Run) -> str:
    """The story's fight at which the hero is as strong as on this floor."""
    if run.mode is Mode.REMATCH:
        return run.subject
    if run.mode is Mode.RUSH:
        return _bosses(roster, run)[len(run.floors)]
    fights = roster.ordinary or _bosses(roster, run)
    return fights[min(len(fights) - 1, len(run.floors) * len(fights) // _FLOORS_TO_THE_TOP[run.mode])]


def _near(roster: Roster, run: Run) -> list[str]:
    """The ordinary fights that suit this height: those a little either side of it, and at the top any."""
    reached = roster.ordinary.index(_milestone(roster, run))
    if reached == len(roster.ordinary) - 1:
        return roster.ordinary
    return roster.ordinary[max(0, reached - _FIRST_CHOICE) : reached + _FIRST_CHOICE]


def _fight(roster: Roster, run: Run) -> str:
    if run.mode not in _HEAT_A_FLOOR:
        return _milestone(roster, run)
    encounters, bosses = roster.story.encounters, _bosses(roster, run)
    if not roster.ordinary:
        return bosses[len(run.floors) % len(bosses)]
    if bosses and run.number % BOSS_EVERY == 0:
        return bosses[(run.number // BOSS_EVERY - 1) % len(bosses)]
    fought = [floor.name for floor in run.floors]
    last_shapes = {encounters[name].shape for name in roster.fights if roster.name_of(name) in fought[-1:]}

    def staleness(name: str) -> tuple[bool, int, bool]:
        encounter = encounters[name]
        return encounter.contest is not None, fought.count(roster.name_of(name)), encounter.shape in last_shapes

    return min(run.shuffled("fight", _near(roster, run)), key=staleness)


def _height(heat: int) -> Twist:
    """Damage rises fastest, since tougher enemies would only make a fight longer."""
    return Twist(
        force=min(10, round(0.7 + 0.05 * heat + 0.004 * heat * heat, 3)),
        toughness=min(4, round(0.85 + 0.04 * heat, 3)),
        pace=min(2.5, round(1 + 0.03 * heat, 3)),
    )


def _mixed(roster: Roster, run: Run, encounter: Encounter) -> Encounter:
    """One wave gives way to another fight's of much the same size, and each stands in a new figure."""
    story, waves = roster.story, [*encounter.waves]
    if not waves:
        return encounter
    place = run.draw("place") % len(waves)
    size = sum(waves[place].enemies.values())
    guests = [
        (name, at)
        for name in _near(roster, run)
        for at, wave in enumerate(story.encounters[name].waves)
        if not story.encounters[name].harmless and wave not in encounter.waves
        if size * 0.75 <= sum(wave.enemies.values()) <= size * 1.5
        if not any(story.enemies[kind].role in ("bystander", "target") for kind in wave.enemies)
    ]
    if guests:
        name, at = run.shuffled("guest", guests)[0]
        waves[place] = story.encounters[name].waves[at]
    figures = [_FIGURES[run.draw(f"figure {at}") % len(_FIGURES)] for at in range(len(waves))]
    reformed = (Wave(enemies=wave.enemies, formation=figure) for wave, figure in zip(waves, figures, strict=True))
    return replace(encounter, waves=tuple(reformed))
