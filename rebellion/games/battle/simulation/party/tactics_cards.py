"""Tactics cards. Their damage follows the hero's, so that none is outgrown."""

from typing import Final, assert_never

from rebellion.games.battle.simulation import hazard_spawning, hits, loot
from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import HEIGHT, WIDTH, length
from rebellion.games.battle.simulation.objects import Hazard, HazardKind, Shot
from rebellion.games.battle.simulation.party import companions
from rebellion.rules.party.equipment import Companion, Tactic

VOLLEY: Final = 12
NETTED: Final = 5
STRANGER: Final = Companion(name="Help", health=2)


def play_card(field: Field, number: int) -> None:
    hero = field.hero
    if not 1 <= number <= len(field.cards):
        return
    name, card = field.cards[number - 1]
    if hero.stamina < card.cost or hero.stunned:
        field.tell("refuse", hero.x, hero.y, target="hero", text=name)
        return
    hero.stamina -= card.cost
    field.tell("card", hero.x, hero.y, target="hero", text=name)
    _take_effect(field, card)


def _take_effect(field: Field, card: Tactic) -> None:
    hero, power = field.hero, float(card.power)
    match card.effect:
        case "volley":
            for index in range(VOLLEY):
                x, y = (index + 0.5) * WIDTH / VOLLEY, HEIGHT + field.between(0, 40)
                arrow = Shot("shot_arrow", x, y, 0.0, -6.0, hero.power * 0.55 * power, 50)
                arrow.careful, arrow.radius = True, 5.0
                field.hero_shots.append(arrow)
        case "barricade":
            hurdle = _lay(field, "barricade", hero.x, hero.y - 20, 48.0, 10.0, 900)
            hurdle.health = hurdle.max_health = 14 * power
        case "net":
            for foe in _nearest(field)[:NETTED]:
                hits.stun(field, foe, int(170 * power))
                foe.snared = foe.stunned
        case "firepot":
            near = _nearest(field)
            x, y = (near[0].x, near[0].y - 8) if near else (hero.x, hero.y - 70)
            burst = _lay(field, "blast", x, y, 64.0, 64.0, 16)
            burst.damage_to_foes = hero.power * 0.9 * power
            _lay(field, "flame", x, y, 44.0, 44.0, 180).damage_to_foes = hero.power * 0.07 * power
        case "smoke":
            _lay(field, "smoke", hero.x, hero.y - 8, 76.0, 76.0, int(200 * power))
        case "help":
            helper = field.setup.companions[card.companion] if card.companion else STRANGER
            for _ in range(2):
                companions.enlist(field, helper, None, int(480 * power))
        case "caltrops":
            _lay(field, "caltrops", hero.x, hero.y - 40, 150.0, 16.0, 720).damage_to_foes = hero.power * 0.6 * power
        case "heal":
            # Each helping does less, or a long fight could be eaten through.
            hero.loaves += 1
            hero.reload = 60.0
            loot.heal_hero(field, 0.3 * power / (hero.loaves * (hero.loaves + 1)))
        case "stun":
            hazard_spawning.clear_the_air(field)
            for foe in field.foes:
                if foe.in_reach and not foe.disguised:
                    hits.stun(field, foe, int(140 * power))
            field.tell("stun", hero.x, hero.y, target="foe")
        case unknown:
            assert_never(unknown)


def _lay(field: Field, kind: HazardKind, x: float, y: float, w: float, h: float, life: int) -> Hazard:
    hazard = field.lay(Hazard(kind, x, y, w, h, life))
    hazard.side = "hero"
    return hazard


def _nearest(field: Field) -> list[EnemyActor]:
    hero = field.hero
    return sorted((foe for foe in field.foes if foe.fair_game), key=lambda foe: length(foe.x - hero.x, foe.y - hero.y))
