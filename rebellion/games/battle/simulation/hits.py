"""Applies damage and stuns to the hero, companions and enemies."""

from typing import Final

from rebellion.games.battle.simulation import feats, loot
from rebellion.games.battle.simulation.actors import SKILL_COST, CompanionActor, EnemyActor
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.objects import Harm
from rebellion.rules.enemies.enemy import ShotEffect

SAFE_STEPS: Final = 60
LEADER_STUN: Final = 90
DIVING_LEADER_STUN: Final = 240


def hurt_hero(field: Field, damage: float, harm: Harm = "plain", effect: ShotEffect = "none") -> bool:
    """Say whether the blow found the hero, even if a ward took it."""
    hero = field.hero
    if hero.safe or hero.dash:
        return False
    if hero.ward or field.harmless or damage <= 0:
        hero.ward = 0
        hero.safe = SAFE_STEPS // 2
        field.tell("block", hero.x, hero.y, target="hero")
        return True
    wound = damage * hero.share_taken
    hero.wounds += wound
    feats.take_hit(field)
    if not field.setup.invulnerable:
        hero.health = max(0.0, hero.health - wound)
    hero.safe = SAFE_STEPS
    hero.hit_at = field.steps
    field.tell("hurt", hero.x, hero.y, wound, harm, "hero")
    if effect == "stun":
        hero.stunned = 36
        hero.draw = 0
        field.tell("stun", hero.x, hero.y, target="hero")
    elif effect == "snare":
        hero.snared = 100
    elif effect == "pull":
        hero.pulled = 22
    return True


def hurt_friend(field: Field, friend: CompanionActor, damage: float, harm: Harm = "plain") -> None:
    if friend.safe or field.harmless:
        return
    wound = damage * friend.share_taken
    friend.health -= wound
    friend.safe = SAFE_STEPS
    friend.hit_at = field.steps
    field.tell("hit", friend.x, friend.y, wound, harm, "ally")
    if friend.health <= 0:
        field.hireling_fell = field.hireling_fell or friend.hired
        field.tell("fell", friend.x, friend.y, target="ally", text=friend.name)


def hurt_foe(field: Field, foe: EnemyActor, damage: float, harm: Harm = "plain", past_shield: bool = True) -> None:
    if foe.kind in field.obedience.spared and (foe.spare or not foe.hostile):
        return
    if foe.role == "bystander":
        lose_bystander(field, foe)
        field.hero.stamina = max(0.0, field.hero.stamina - SKILL_COST)
        return
    if not foe.exposure:
        field.tell("block", foe.x, foe.y + foe.radius, target="foe")
        return
    damage *= foe.exposure
    if foe.shield_up and not past_shield:
        foe.shield -= 1
        field.tell("block" if foe.shield else "break", foe.x, foe.y, target="foe")
        return
    if foe.disguised:
        damage *= 2
        harm = "critical"
        unmask(field, foe)
        foe.begin("returning")
    foe.health -= damage
    foe.hit_at = field.steps
    target_is_boss = foe is field.boss
    field.tell(
        "critical" if harm == "critical" else "hit", foe.x, foe.y, damage, harm, "boss" if target_is_boss else "foe"
    )
    yields = foe.enemy.yields
    if yields and not target_is_boss and foe.hostile and foe.health <= foe.max_health * yields:
        foe.health = 1.0
        foe.begin("yielded")
        calm(foe)
        field.tell("yield", foe.x, foe.y, target="foe")
        feats.beat(field, foe)
        loot.drop_share(field, foe, 1)
    elif foe.health <= 0:
        _fell(field, foe)


def calm(foe: EnemyActor) -> None:
    foe.attack = None
    foe.warning = foe.repeats = foe.stunned = foe.snared = 0
    foe.vx = foe.vy = 0.0


def stun(field: Field, foe: EnemyActor, steps: int) -> None:
    if foe.hostile:
        foe.stunned = max(foe.stunned, steps // 3 if foe is field.boss else steps)


def unmask(field: Field, foe: EnemyActor) -> None:
    foe.disguised = foe.tell = False
    foe.sprite = foe.enemy.unmasked
    foe.patience = 0
    field.tell("unmask", foe.x, foe.y, target="foe")


def lose_bystander(field: Field, bystander: EnemyActor) -> None:
    if bystander.kind in field.obedience.spared:
        return
    bystander.hit_at = field.steps
    bystander.begin("leaving")
    field.count("felled", bystander.kind)
    field.tell("lost", bystander.x, bystander.y, target="bystander")


def send_home(field: Field, foe: EnemyActor) -> None:
    calm(foe)
    if foe.kind in field.obedience.doomed:
        if foe.role == "bystander":
            lose_bystander(field, foe)
        elif not foe.gone:
            _fell(field, foe)
        return
    foe.begin("leaving")
    field.count("spared", foe.kind)


def _fell(field: Field, foe: EnemyActor) -> None:
    if foe.kind in field.obedience.spared and foe is not field.boss:
        send_home(field, foe)
        return
    foe.health = 0.0
    field.remove(foe)
    field.felled += 1
    field.count("felled", foe.kind)
    field.tell("fell", foe.x, foe.y, target="boss" if foe is field.boss else "foe")
    if foe.state == "yielded":
        return
    if foe.leader is not None:
        foe.leader.escorts -= 1
    feats.beat(field, foe)
    shares = 1
    if foe is field.boss:
        shares = field.drops_to_come
    elif foe.role == "leader":
        diving = foe.state == "diving"
        for other in field.foes:
            stun(field, other, DIVING_LEADER_STUN if diving else LEADER_STUN)
        field.tell("stun", foe.x, foe.y, target="foe")
        if diving and foe.escorts == 0:
            shares = 6
            loot.drop_power_up(field, foe.x, foe.y)
    elif foe.role == "banner":
        _disband(field, foe)
    loot.drop_share(field, foe, shares)


def _disband(field: Field, cut: EnemyActor) -> None:
    """Those who would yield go home when the banner nearest their place falls."""
    flying = [foe for foe in field.foes if foe.role == "banner" and not foe.gone]
    for foe in field.foes:
        if foe.enemy.yields and foe.hostile and not foe.gone and foe is not field.boss:
            span = abs(foe.slot_x - cut.slot_x)
            if all(span <= abs(foe.slot_x - banner.slot_x) for banner in flying):
                send_home(field, foe)
                field.tell("yield", foe.x, foe.y, target="foe")
