"""Spawns a wave, draws it up in rows, and sends out its divers."""

from collections.abc import Mapping
from typing import Final

from rebellion.games.battle.simulation.actors import EnemyActor
from rebellion.games.battle.simulation.enemies import bystanders, dives, figures, names
from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.geometry import BACK_ROW, MIDDLE, sine

ROW: Final = 10
MOST_IN_FORMATION: Final = 50
MOST_BYSTANDERS: Final = 12
MOST_DIVERS: Final = 7
ENTRY_STEPS: Final = 100
WILD_FEW: Final = 3


def recruit(field: Field, kind: str) -> EnemyActor:
    field.serials += 1
    foe = EnemyActor(field.serials, kind, field.setup.enemies[kind], field.modifiers.toughness)
    if foe.attacks:
        foe.reload = foe.attacks[0].every * field.between(0, 40)
    names.christen(field, foe)
    if foe.enemy.drums > 1:
        field.drummers.append(foe)
    field.foes.append(foe)
    field.widest = max(field.widest, foe.radius)
    return foe


def send_wave(field: Field, index: int) -> None:
    waves, before = field.setup.encounter.waves, field.standing
    field.figure = waves[index].formation if waves else "rows"
    muster(field, field.companies[index])
    field.mustered = field.standing - before


def muster(field: Field, company: Mapping[str, int]) -> None:
    """Bystanders already on the field count towards the company's. Whoever does not fit waits in reserve."""
    for kind, count in company.items():
        if field.setup.enemies[kind].role == "bystander":
            present = [foe.kind for foe in field.foes if foe.role == "bystander" and foe.state == "roaming"]
            for place in range(min(count - present.count(kind), MOST_BYSTANDERS - len(present))):
                bystanders.join(field, recruit(field, kind), place)
        else:
            field.reserves.extend([kind] * count)
    call_reserves(field)


def call_reserves(field: Field) -> None:
    room = max(0, MOST_IN_FORMATION - sum(1 for foe in field.foes if foe.hostile))
    called, field.reserves = field.reserves[:room], field.reserves[room:]
    for place, kind in enumerate(called):
        foe = recruit(field, kind)
        if foe.disguised or foe.role == "target":
            bystanders.join(field, foe, place)
        else:
            foe.flank = -1.0 if (place // 5 + field.wave) % 2 else 1.0
            foe.clock = -1 - place * (7 if len(called) < 25 else 4)
            foe.x, foe.y = MIDDLE, -20.0
    field.standing += len(called)
    field.dive_wait = 100.0 + 3 * len(called)
    _draw_up(field)


def _draw_up(field: Field) -> None:
    boss = field.boss
    members = [foe for foe in field.foes if foe.hostile and not foe.gone and foe.role != "target" and foe is not boss]
    members = [foe for foe in members if not foe.apart]
    field.orbits = []
    if field.figure != "rows" and boss is None:
        figures.arrange(field, sorted(members, key=lambda foe: foe.disguised))
        return
    kinds = list(dict.fromkeys([foe.kind for foe in members]))
    rows: list[list[EnemyActor]] = []
    lone_before = False
    for kind in kinds:
        alike = [foe for foe in members if foe.kind == kind]
        if lone_before and len(alike) == 1 and len(rows[-1]) < ROW:
            rows[-1] += alike
        else:
            rows += [alike[start : start + ROW] for start in range(0, len(alike), ROW)]
        lone_before = len(alike) == 1
    behind_boss = boss is None or boss.spare
    if len(rows) > (6 if behind_boss else 3):
        rows = [members[start : start + ROW] for start in range(0, len(members), ROW)]
    for depth, row in enumerate(rows):
        pitch = 75.0 if len(row) <= 3 and row[0].role != "fighter" else 25.0
        for place, foe in enumerate(row):
            foe.slot_x = MIDDLE + pitch * (place - (len(row) - 1) / 2)
            foe.slot_y = (BACK_ROW if behind_boss else 80.0) + 20 * depth


def _entry(clock: int, plunge: bool) -> tuple[float, float, float, float]:
    """A point on a cubic curve: its middle, the way aside from that, its height, and the pull of the foe's place."""
    t = clock / ENTRY_STEPS
    u = 1.0 - t
    a, b, c, d = u * u * u, 3.0 * u * u * t, 3.0 * u * t * t, t * t * t
    if plunge:
        return MIDDLE * (1.0 - d), 40.0 * a + 30.0 * b - 260.0 * c, -12.0 * a + 170.0 * b + 190.0 * c, d
    return MIDDLE * (1.0 - d), 172.0 * a - 120.0 * b - 150.0 * c, 60.0 * a + 230.0 * b + 60.0 * c, d


ENTRIES: Final = [[_entry(clock, plunge) for clock in range(ENTRY_STEPS + 1)] for plunge in (False, True)]


def fly_in(field: Field, foe: EnemyActor) -> None:
    """From the top edge to the foe's place: a plunge on odd waves, a sweep from the side on even ones."""
    middle, across, y, pull = ENTRIES[(field.wave + field.phase) % 2][foe.clock]
    x = middle + foe.flank * across + pull * (foe.slot_x + field.sway)
    y += pull * foe.slot_y
    if foe.clock <= 1:
        foe.x, foe.y = x, y
    foe.vx, foe.vy = x - foe.x, y - foe.y
    if foe.clock >= ENTRY_STEPS:
        foe.begin("formed")
        foe.stunned = max(foe.stunned, field.modifiers.surprise)


def direct(field: Field) -> None:
    field.sway = 30.0 * sine(field.steps * 0.7)
    field.pressure = 1.0 + 0.1 * (field.steps // 1200 if field.steps < 7200 else 6)
    field.wild = field.standing <= WILD_FEW and field.boss is None and not field.reserves and not field.endless
    if field.orbits:
        figures.turn(field)
    if field.drummers:
        _drum(field)
    field.dive_wait -= field.modifiers.pace * field.pressure * (3.0 if field.wild else 1.0)
    if field.dive_wait > 0.0:
        return
    field.dive_wait = field.between(36, 72) * (1 if field.boss is None else 2)
    out = len([foe for foe in field.foes if foe.state == "diving" or foe.state == "warning"])
    ready = [foe for foe in field.foes if _can_dive(foe, field.wild)]
    if not ready or out > MOST_DIVERS - 3:
        return
    # Of two picked at random the one nearer a flank goes, so that the block frays from its edges.
    diver, other = ready[field.pick(len(ready))], ready[field.pick(len(ready))]
    if other.role == "leader" or (diver.role != "leader" and abs(other.slot_x - MIDDLE) > abs(diver.slot_x - MIDDLE)):
        diver = other
    dives.warn(field, diver)
    if diver.role == "leader" or diver.dive == "scurry":
        _send_escorts(field, diver, ready)


def _drum(field: Field) -> None:
    loudest = 1.0
    for foe in field.drummers:
        if foe.gone or not foe.hostile:
            field.drummers = [other for other in field.drummers if other is not foe]
        elif not foe.stunned and foe.enemy.drums > loudest:
            loudest = foe.enemy.drums
    field.dive_wait -= loudest - 1.0


def _can_dive(foe: EnemyActor, wild: bool) -> bool:
    return foe.state == "formed" and foe.at_ease and foe.role != "banner" and (wild or foe.dive != "hold")


def _send_escorts(field: Field, leader: EnemyActor, ready: list[EnemyActor]) -> None:
    near = sorted(
        (abs(foe.x - leader.x) + abs(foe.y - leader.y), index)
        for index, foe in enumerate(ready)
        if foe is not leader and foe.role == "fighter"
    )[:2]
    for place, (_, index) in enumerate(near):
        escort = ready[index]
        dives.warn(field, escort)
        if leader.role == "leader":
            escort.leader, escort.warning = leader, leader.warning + 1
            escort.wing = 17.0 if place else -17.0
            leader.escorts = len(near)
