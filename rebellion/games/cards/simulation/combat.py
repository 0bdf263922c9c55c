"""Fights between armies that stand side by side, and shots from two squares off. Nothing is left to chance."""

from collections.abc import Iterator

from rebellion.games.cards.simulation.board import APART
from rebellion.games.cards.simulation.table import Blow, Table
from rebellion.games.cards.simulation.units import KINDS, Army, Unit
from rebellion.rules.cards.wording import capitalised

ROUNDS = 3
RANGE = 2


def fight_all(table: Table) -> set[int]:
    """Gives the squares of all who took part."""
    engaged: set[int] = set()
    for squares in list(_battles(table)):
        if _fight(table, squares):
            engaged.update(squares)
    return engaged


def _battles(table: Table) -> Iterator[list[int]]:
    """Each group of armies that are within range of one another's enemies."""
    armies, left = table.armies, sorted(table.armies, reverse=bool(table.initiative))
    while left:
        group = [left.pop(0)]
        for square in group:
            near = [at for at in left if APART[square][at] <= RANGE and armies[at].side != armies[square].side]
            group += near
            left = [at for at in left if at not in near]
        if len(group) > 1:
            yield group


def _fight(table: Table, squares: list[int]) -> bool:
    armies = {square: table.armies[square] for square in squares}
    ranks = {at: sorted(army.units, key=lambda unit: KINDS[unit.kind].rank) for at, army in armies.items()}
    foes = {
        at: sorted((to for to in squares if armies[to].side != army.side), key=APART[at].__getitem__)
        for at, army in armies.items()
    }
    strikers = [(at, unit) for at, army in armies.items() for unit in army.units]
    strikers.sort(key=lambda each: (_pace(each[1]), armies[each[0]].side != table.initiative))
    blows: list[Blow] = []
    for round_ in range(ROUNDS):
        for at, unit in strikers:
            shoots = KINDS[unit.kind].shoots
            to = next((to for to in foes[at] if ranks[to]), None)
            if unit.health <= 0 or to is None or APART[at][to] > (RANGE if shoots and not round_ else 1):
                continue
            struck = ranks[to][0]
            armour = struck.armour + table.cover(to, armies[to].side) + (shoots and table.ground[to] == "forest")
            struck.hurt(max(1, unit.attack - (min(0, armour) if unit.kind == "engine" else armour)))
            blows.append(Blow(at, to, unit.number, struck.number, struck.health, shoots))
            if struck.health <= 0:
                ranks[to].pop(0)
                unit.learn(1)
    if blows:
        _aftermath(table, armies, blows)
    return bool(blows)


def _pace(unit: Unit) -> int:
    return 0 if unit.has("swift") else 1 if KINDS[unit.kind].shoots else 2


def _aftermath(table: Table, armies: dict[int, Army], blows: list[Blow]) -> None:
    lost, melee = [0, 0], any(APART[blow.source][blow.target] == 1 for blow in blows)
    for army in armies.values():
        lost[army.side] += sum(unit.health <= 0 for unit in army.units)
    for army in armies.values() if melee else ():
        for unit in army.units:
            unit.learn(1)
            unit.hearten((lost[army.side] < lost[1 - army.side]) - (lost[army.side] > lost[1 - army.side]))
    table.bury()
    if table.report is not None:
        closest = min(blows, key=lambda blow: APART[blow.source][blow.target])
        at = closest.source if closest.source in table.places else closest.target
        losses = ", and ".join(f"{table.whom(side)} lost {lost[side] or 'none'}" for side in (0, 1))
        told = f"{capitalised(losses)}." if any(lost) else "There were wounds, but nobody fell."
        first = f" {table.who(armies[blows[0].source].side)} struck first." * melee
        words = f"{'Battle' if melee else 'Arrows flew'} at {table.where(at)}.{first} {told}"
        table.tell("fight", None, words, tuple(armies), blows=tuple(blows))
