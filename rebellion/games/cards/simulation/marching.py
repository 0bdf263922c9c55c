"""Moves the armies. The side with the initiative marches first, and pins whom it reaches."""

from typing import NamedTuple

from rebellion.games.cards.simulation.board import BESIDE, beside_any, cost_of, name_of, route
from rebellion.games.cards.simulation.table import Table
from rebellion.games.cards.simulation.units import Army, Unit, is_afloat, speed_of


class Column(NamedTuple):
    """A march, with its units known by number, since cards may have thinned the army."""

    start: int
    goal: int
    numbers: frozenset[int]
    is_rest: bool
    """It takes along any whom a card has just mustered."""
    quarry: frozenset[int]
    """The enemy units that stood at the goal, which it follows."""


def day_of_march(table: Table, side: int, start: int, goal: int, units: list[Unit]) -> tuple[list[int], str]:
    """The squares that they would cross this turn as things stand, and what would stop them short."""
    enemies, afloat = frozenset(table.armies_of(1 - side)), is_afloat(units)
    # An enemy on water is approached as if by boat, as far as the shore.
    ground = table.ground
    if goal in enemies and ground[goal] == "water":
        ground = (*ground[:goal], "plains", *ground[goal + 1 :])
    way = route(ground, start, goal, afloat, enemies, side) or route(ground, start, goal, afloat, frozenset(), side)
    left, walked, why = speed_of(units), list[int](), "" if way else "there was no way through"
    for square in way:
        cost = cost_of(ground[square], afloat)
        if square in enemies:
            why = "" if square == goal else f"{table.whose(1 - side)} army barred the way"
            break
        if left <= 0:
            break
        walked.append(square)
        left -= cost
        if square != goal and beside_any(square, enemies):
            arrived = goal in enemies and goal in BESIDE[square]
            why = "" if arrived else f"{table.whose(1 - side)} army was too close to pass"
            break
    while walked and table.room_at(walked[-1], side) < len(units):
        why = f"there was no room at {name_of(walked.pop())}: an army holds 8"
    return walked, why


def march_all(table: Table, columns: list[list[Column]], known: int) -> None:
    """`known` is the highest number of a unit that was there to be given orders."""
    pinned: set[int] = set()
    for side in (table.initiative, 1 - table.initiative):
        waiting, reached = list(columns[side]), set[int]()
        while waiting:
            # Those who leave a square go before those who make for it.
            starts = {column.start for column in waiting}
            column = next((each for each in waiting if each.goal not in starts), waiting[0])
            waiting.remove(column)
            if (end := _march(table, side, column, pinned, known)) is not None:
                reached.update(BESIDE[end])
        pinned = reached


def _march(table: Table, side: int, column: Column, pinned: set[int], known: int) -> int | None:
    start, army = column.start, table.armies.get(column.start)
    present = army.units if army and army.side == side else []
    units = [unit for unit in present if unit.number in column.numbers or (column.is_rest and unit.number > known)]
    whose = f"{table.whose(side)} army at {table.where(start)}"
    if not army or not units:
        table.tell("failed", side, f"{whose} did not march: they were already dead.", (start,))
        return None
    followed = (at for at, each in table.armies.items() if any(unit.number in column.quarry for unit in each.units))
    goal = next(followed, column.goal) if column.quarry else column.goal
    walked, why = day_of_march(table, side, start, goal, units)
    if held := next((boost for unit in units for boost in unit.boosts if boost.status == "held"), None):
        walked, why = [], f"{held.card} held it fast"
    elif start in pinned and walked:
        walked, why = [], f"{table.whom(1 - side)} had the initiative, and caught it first"
    if not walked:
        if why:
            table.tell("failed", side, f"{whose} could not march: {why}.", (start,))
        return None
    going = {unit.number for unit in units}
    army.units = [unit for unit in army.units if unit.number not in going]
    if not army.units:
        del table.armies[start]
    joins = walked[-1] in table.armies
    table.armies.setdefault(walked[-1], Army(side, [])).units += units
    if table.report is not None:
        went = f"{table.who(side)} marched {len(units)} from {table.where(start)} to {table.where(walked[-1])}"
        went += ", joining the army there" * joins + (f", and no further: {why}." if why else ".")
        movers = tuple(unit.copy() for unit in units)
        table.tell("march", side, went, (start, *walked), movers=movers, goal=-1 if column.quarry else goal)
    return walked[-1]
