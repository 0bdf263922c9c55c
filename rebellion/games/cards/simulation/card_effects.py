"""Plays a card, or tells why it came to nothing."""

from rebellion.games.cards.simulation.board import covered, joined
from rebellion.games.cards.simulation.legality import is_for
from rebellion.games.cards.simulation.table import MOST_RECRUITS, Place, Table
from rebellion.games.cards.simulation.units import Boost, Unit, strength
from rebellion.rules.cards.card import RESOURCES, Effects, Terrain, WarCard
from rebellion.rules.cards.wording import UNITS, counted, effect_words

MOST_WALLS = 3
MOST_YIELD = 4


def play_card(table: Table, side: int, card: WarCard, square: int | None, number: int | None) -> None:
    """`number` is that of the unit aimed at."""
    squares = tuple(table.armies) if square is None else covered(square, card.area)
    groups = [units for each in squares if (units := touched(table, side, card, each, number))]
    open_groups = [units for group in groups if (units := unwarded(table, side, group))]
    named = f"{table.who(side)} played {card.name}" + _aim(table, card, square, groups)
    shown = squares if square is not None or card.does.touches_units else ()
    if why := _failure(table, side, card, square, groups, open_groups):
        table.tell("failed", side, f"{named}, but {why}.", shown, card.id)
        return
    for units in open_groups:
        change_units(card, units)
    killed = sum(unit.health <= 0 for units in open_groups for unit in units)
    table.bury()
    notes = [f"It killed {killed}."] * bool(killed)
    if warded := sum(map(len, groups)) - sum(map(len, open_groups)):
        notes.append(f"{warded} warded went untouched.")
    if square is not None:
        notes += _add_units(table, side, card.does, square)
        if card.target in ("town", "hall"):
            _change_place(table.places[square], card.does)
        if card.does.ground and not _change_ground(table, squares, card.does.ground):
            notes.append("The ground held: no town may be cut off, and no army buried or sunk.")
    notes += _change_players(table, side, card)
    if table.report is not None:
        table.tell("card", side, " ".join([f"{named}: {effect_words(card)}.", *notes]), shown, card.id)


def touched(table: Table, side: int, card: WarCard, square: int, number: int | None = None) -> list[Unit]:
    army = table.armies.get(square)
    if not army or not is_for(card, side, army.side):
        return []
    return [unit for unit in army.units if card.only in (None, unit.kind) and number in (None, unit.number)]


def unwarded(table: Table, side: int, units: list[Unit]) -> list[Unit]:
    open_to_all = [unit for unit in units if not unit.has("warded")]
    if len(open_to_all) == len(units):
        return units
    own = any(unit is units[0] for army in table.armies_of(side).values() for unit in army.units)
    return units if own else open_to_all


def change_units(card: WarCard, units: list[Unit]) -> None:
    does = card.does
    for unit in units:
        if does.attack or does.armour or does.speed or does.status:
            unit.boosts += (Boost(card.name, does.attack, does.armour, does.speed, does.status, does.turns),)
        unit.most_health += does.health
        unit.health = min(unit.most_health, unit.health + does.health + does.heal)
        unit.hearten(does.morale)
        unit.learn(does.experience)
        unit.hurt(does.damage)
    for unit in sorted(units, key=lambda unit: -strength([unit]))[: does.slay] if does.slay else ():
        unit.hurt(unit.health)


def _aim(table: Table, card: WarCard, square: int | None, groups: list[list[Unit]]) -> str:
    if square is None:
        return ""
    if card.target == "unit" and groups:
        return f" on the {UNITS[groups[0][0].kind][0]} at {table.where(square)}"
    return f" at {table.where(square)}"


def _failure(
    table: Table, side: int, card: WarCard, square: int | None, groups: list[list[Unit]], unguarded: list[list[Unit]]
) -> str:
    if card.target in ("unit", "army"):
        if not groups:
            return f"the {card.target} was already dead"
        if not unguarded:
            return "a ward turned it aside"
    if square is not None and card.does.adds_units and not table.room_at(square, side):
        return "there was no room left in the army"
    return ""


def _add_units(table: Table, side: int, does: Effects, square: int) -> list[str]:
    dead, room = table.players[side].dead, table.room_at(square, side)
    mustered = [does.muster] * does.count if does.muster else []
    wanted = len(mustered) + min(does.revive, len(dead))
    for _ in range(min(room, wanted)):
        table.enlist(side, square, mustered.pop() if mustered else dead.pop())
    return [f"There was room for only {room}."] * (wanted > room)


def _change_place(place: Place, does: Effects) -> None:
    place.recruits = max(0, min(MOST_RECRUITS, place.recruits + does.recruits))
    place.walls = max(0, min(MOST_WALLS, place.walls + does.walls))
    place.yields = max(0, min(MOST_YIELD, place.yields + does.yields))
    place.barred = max(place.barred, does.barred)


def _change_ground(table: Table, squares: tuple[int, ...], terrain: Terrain) -> bool:
    changed, blocks = False, terrain in ("water", "mountain")
    for square in squares:
        ground = (*table.ground[:square], terrain, *table.ground[square + 1 :])
        if square not in table.places and not (
            blocks and (square in table.armies or not joined(ground, [*table.places]))
        ):
            table.ground, changed = ground, True
    return changed


def _change_players(table: Table, side: int, card: WarCard) -> list[str]:
    does, own, other, notes = card.does, table.players[side], table.players[1 - side], []
    table.store(side, card.resource, does.gain)
    if does.plunder:
        taken = min(does.plunder, sum(other.stores.values()))
        for _ in range(taken):
            other.stores[max(RESOURCES, key=other.stores.__getitem__)] -= 1
        table.store(side, card.resource, taken)
        notes.append(f"It came to {taken} {card.resource}.")
    other.hindered = max(other.hindered, does.hinder)
    if does.recall:
        # A card that recalls cannot be recalled, or two would last for ever.
        spent = [name for name in own.spent if not table.setup.cards[name].does.recall]
        dearest = sorted(spent, key=lambda name: table.setup.cards[name].cost)[-does.recall :]
        for name in dearest:
            own.spent.remove(name)
        own.deck += dearest
        notes.append(f"{counted(len(dearest), 'card')} went back on the deck.")
    if does.initiative:
        table.initiative = side
    return notes
