"""Works the hero's talents at the end of each step."""

from typing import Final

from rebellion.games.battle.simulation import feats, hits, loot
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import STEPS_A_SECOND, heading, steps, turned
from rebellion.games.battle.simulation.hero_kit import HeldTalent
from rebellion.games.battle.simulation.objects import Shot
from rebellion.games.battle.simulation.party import strikes
from rebellion.rules.party.talents import Moment, TalentEffects

NEAR: Final = 26.0
REFLECT_RANGE: Final = 48.0
FAN: Final[tuple[float, ...]] = (-30.0, -10.0, 10.0, 30.0)
NAMING_REST: Final = 180
"""A talent that works at every blow is not named every time."""
NAME_SHOWN: Final = 48
MOMENTS: Final[dict[tuple[str, str], Moment]] = {
    ("fell", "foe"): "fell",
    ("yield", "foe"): "fell",
    ("skill", "hero"): "skill",
    ("block", "hero"): "block",
    ("close_call", "hero"): "close_call",
    ("hurt", "hero"): "hurt",
}


def work_talents(field: Field) -> None:
    kit, hero = field.kit, field.hero
    if hero.vx or hero.vy:
        kit.stood, kit.ran = 0, kit.ran + 1
    else:
        kit.stood, kit.ran = kit.stood + 1, kit.ran - 1 if kit.ran else 0
    if kit.stood >= STEPS_A_SECOND or kit.ran >= STEPS_A_SECOND:
        kit.note("still" if kit.stood >= STEPS_A_SECOND else "run", hero.x, hero.y)
        kit.stood = kit.ran = 0
    # A talent's own blows add events, so one felling can set off the next.
    for event in field.events:
        moment = MOMENTS.get((event.kind, event.target))
        if moment is not None:
            _meet(field, moment, event.x, event.y)
    if kit.moments:
        moments, kit.moments = kit.moments, []
        for noted, x, y in moments:
            _meet(field, noted, x, y)


def _meet(field: Field, moment: Moment, x: float, y: float) -> None:
    for held in field.kit.talents.get(moment, []):
        if field.steps >= held.ready_at:
            held.moments += 1
            if held.moments % held.talent.every == 0:
                _work(field, held, x, y)


def _work(field: Field, held: HeldTalent, x: float, y: float) -> None:
    held.ready_at = field.steps + steps(held.talent.rest)
    if field.steps - held.named_at >= NAMING_REST and field.steps - field.kit.named_at >= NAME_SHOWN:
        held.named_at = field.kit.named_at = field.steps
        field.tell("talent", field.hero.x, field.hero.y, target="hero", text=held.name)
    _loose_shots(field, held.talent.do, x, y)
    _strike_around(field, held.talent.do, x, y)
    _hearten(field, held.talent.do)


def _loose_shots(field: Field, do: TalentEffects, x: float, y: float) -> None:
    hero = field.hero
    if do.ricochet:
        other = strikes.nearest_foe(field, x, y, beyond=1.0)
        if other is not None:
            glancing = strikes.send_seeker(field, x, y, 0.0, hero.power * do.ricochet)
            glancing.vx, glancing.vy = heading(other.x - x, other.y - y, strikes.SEEKER_SPEED)
            glancing.quarry = other
            glancing.struck = [foe.serial for foe in strikes.foes_near(field, x, y, 1.0)]
    if do.seek:
        strikes.send_seeker(field, hero.x, hero.y, field.between(-70.0, 70.0), hero.power * do.seek)
    if do.fan:
        for degrees in FAN:
            vx, vy = turned(0.0, -5.5, degrees)
            _loose(field, Shot(strikes.small_shot(field), hero.x, hero.y, vx, vy, hero.power * do.fan, 30))
    if do.wave:
        wave = _loose(field, Shot("shot_wave", hero.x, hero.y, 0.0, -4.0, hero.power * do.wave, 48))
        wave.heavy, wave.pierce, wave.radius = True, 4, 12.0
    if do.reflect:
        for shot in strikes.shots_near(field, hero.x, hero.y, REFLECT_RANGE):
            shot.life = 0
            strikes.send_seeker(field, shot.x, shot.y, 0.0, hero.power * do.reflect)
        field.tell("ring", hero.x, hero.y, REFLECT_RANGE)


def _loose(field: Field, shot: Shot) -> Shot:
    shot.careful = True
    field.hero_shots.append(shot)
    return shot


def _strike_around(field: Field, do: TalentEffects, x: float, y: float) -> None:
    # From the hero's own spot it has to reach past arm's length.
    radius = NEAR * 2 if abs(x - field.hero.x) < NEAR and abs(y - field.hero.y) < NEAR else NEAR
    if do.clear:
        strikes.put_out(field, strikes.shots_near(field, x, y, float(do.clear)))
        field.tell("ring", x, y, do.clear)
    if do.stun:
        for foe in strikes.foes_near(field, x, y, radius):
            hits.stun(field, foe, steps(do.stun))
        field.tell("ring", x, y, radius, "shock")
    if do.burst:
        field.tell("ring", x, y, radius, "crush")
        strikes.hurt_near(field, x, y, radius, field.hero.power * do.burst)


def _hearten(field: Field, do: TalentEffects) -> None:
    hero, kit = field.hero, field.kit
    feats.gain_stamina(field, float(do.stamina))
    hero.haste = max(hero.haste, steps(do.haste))
    hero.might = max(hero.might, steps(do.might))
    hero.ward = max(hero.ward, steps(do.ward))
    percent = min(do.heal, kit.mending_left)
    if percent and hero.health < hero.max_health:
        kit.mending_left -= percent
        loot.heal_hero(field, percent / 100)
