"""Whether orders may be given, judged by what their giver can see. Each refusal is a sentence for the player."""

from collections.abc import Iterator

from rebellion.games.cards.simulation.board import FAR, SQUARES, distances, name_of
from rebellion.games.cards.simulation.orders import Discard, March, Orders, Play, Produce, Train, Work
from rebellion.games.cards.simulation.table import MOST_WORKERS, Place, Table
from rebellion.games.cards.simulation.units import ARMY_SIZE, Unit, is_afloat
from rebellion.rules.cards.card import RESOURCES, WarCard
from rebellion.rules.cards.wording import UNITS


def previewed(table: Table, side: int, orders: Orders) -> Table:
    """A copy with this side's training done and all its costs paid. Raises ValueError if an order is not allowed."""
    after = table.copy()
    allocate(after, side, orders)
    used = [order.slot for order in orders if isinstance(order, Play | Discard)]
    if len(set(used)) < len(used):
        raise ValueError("That card already has an order.")
    if sum(isinstance(order, Discard) for order in orders) > 1:
        raise ValueError("Only one card can be discarded in a turn.")
    for order in orders:
        if isinstance(order, Discard):
            _card(after, side, order.slot)
        elif isinstance(order, Play) and (why := bad_aim(after, side, _card(after, side, order.slot), order)):
            raise ValueError(why)
    for march, units in marchers(after, side, orders):
        _check_march(after, march, units)
    return after


def allocate(table: Table, side: int, orders: Orders) -> None:
    """Sets what towns yield, pays for the cards, and trains. Raises ValueError."""
    player, stores = table.players[side], table.players[side].stores
    for order in orders:
        if isinstance(order, Produce):
            town = _own_place(table, side, order.square)
            if not town.resource:
                raise ValueError("A hall always yields its house's two resources. Choose for a town.")
            # This turn's yield is changed too, so that a new town is of use at once.
            changed = min(town.yields, stores[town.resource])
            stores[town.resource] -= changed
            town.resource = order.resource
            table.store(side, order.resource, changed)
    for order in orders:
        if isinstance(order, Play):
            card = _card(table, side, order.slot)
            if card.cost > (left := stores[card.resource]):
                raise ValueError(f"{card.name} costs {card.cost} {card.resource}, and you have {left} to spend.")
            stores[card.resource] -= card.cost
    if sum(isinstance(order, Work) for order in orders) > 1:
        raise ValueError("Only one recruit can be put to work in a turn.")
    for order in orders:
        if isinstance(order, Work):
            if order.resource not in (own := table.setup.seats[side].resources):
                raise ValueError(f"Your house's workers gather {own[0]} or {own[1]}. A town can yield any resource.")
            if len(player.workers) == MOST_WORKERS:
                raise ValueError(f"A hall has work for only {MOST_WORKERS}.")
            _take_recruit(table, side, table.halls[side])
            player.workers.append(order.resource)
        elif isinstance(order, Train):
            _take_recruit(table, side, order.square)
            if not table.room_at(order.square, side):
                full = table.armies[order.square].side == side
                raise ValueError(f"An army holds {ARMY_SIZE}, and that one is full." if full else "The enemy is there.")
            table.enlist(side, order.square, order.kind)


def marchers(table: Table, side: int, orders: Orders) -> Iterator[tuple[March, list[Unit]]]:
    """Who each march is for. Raises ValueError."""
    taken: set[int] = set()
    for march in sorted((order for order in orders if isinstance(order, March)), key=lambda march: not march.units):
        army = table.armies.get(march.start)
        if not army or army.side != side:
            raise ValueError(f"You have no army at {name_of(march.start)}.")
        if any(not 0 <= unit < len(army.units) for unit in march.units):
            raise ValueError(f"The units at {name_of(march.start)} are numbered 1 to {len(army.units)}.")
        units = [army.units[at] for at in march.units] or [unit for unit in army.units if unit.number not in taken]
        if not units or any(unit.number in taken for unit in units):
            raise ValueError(f"Those at {name_of(march.start)} already have marching orders.")
        taken.update(unit.number for unit in units)
        yield march, units


def bad_aim(table: Table, side: int, card: WarCard, play: Play) -> str:
    """Why the card cannot be played there, or nothing."""
    if card.target == "world":
        return f"{card.name} is not aimed at a square." if play.square is not None else ""
    whose = {"own": "your own", "enemy": "an enemy", "any": "any"}[card.whose]
    wanted = f"{card.name} is played on {'a square' if card.target == 'ground' else f'{whose} {card.target}'}."
    if play.square is None:
        return f"{wanted} Say where."
    if play.unit is not None and card.target != "unit":
        return wanted
    place, army = table.places.get(play.square), table.armies.get(play.square)
    if card.target == "ground":
        return "The ground under a town cannot be changed." if place and card.does.ground else ""
    if card.target in ("town", "hall"):
        if not place or not is_for(card, side, place.owner) or (card.target == "hall" and not place.is_hall):
            return wanted
    elif not army or not is_for(card, side, army.side):
        return wanted
    elif card.target == "unit" and (play.unit is None or not 0 <= play.unit < len(army.units)):
        return f"{wanted} Say which, from {name_of(play.square)}/1 to {name_of(play.square)}/{len(army.units)}."
    elif card.only:
        units = army.units if play.unit is None else [army.units[play.unit]]
        if all(unit.kind != card.only for unit in units):
            return f"{card.name} is only for {UNITS[card.only][1]}."
    if card.does.adds_units and not table.room_at(play.square, side):
        return f"There is no room at {name_of(play.square)}: an army holds {ARMY_SIZE}."
    if card.does.revive and not table.players[side].dead:
        return "None of your units has died yet."
    return ""


def aims(table: Table, side: int, slot: int) -> list[Play]:
    """Every way to play a card, cost aside."""
    card = table.card(side, slot)
    if card.target == "world":
        return [Play(slot)]
    if card.target == "unit":
        plays = [Play(slot, at, unit) for at, army in table.armies.items() for unit in range(len(army.units))]
    else:
        squares = SQUARES if card.target == "ground" else table.armies if card.target == "army" else table.places
        plays = [Play(slot, square) for square in squares]
    return [play for play in plays if not bad_aim(table, side, card, play)]


def is_for(card: WarCard, side: int, owner: int | None) -> bool:
    return card.whose == "any" or owner == (side if card.whose == "own" else 1 - side)


def _card(table: Table, side: int, slot: int) -> WarCard:
    if not 0 <= slot < len(table.players[side].hand):
        raise ValueError(f"You have no card {slot + 1}: your hand holds {len(table.players[side].hand)}.")
    return table.card(side, slot)


def _own_place(table: Table, side: int, square: int) -> Place:
    place = table.places.get(square)
    if not place or place.owner != side:
        raise ValueError(f"You have no town or hall at {name_of(square)}.")
    return place


def _take_recruit(table: Table, side: int, square: int) -> None:
    place, stores = _own_place(table, side, square), table.players[side].stores
    if not place.recruits:
        raise ValueError(f"There are no recruits left at {table.where(square)}.")
    fullest = max(RESOURCES, key=stores.__getitem__)
    if not stores[fullest]:
        raise ValueError("You cannot pay for it all: each recruit costs 1 of any resource.")
    stores[fullest] -= 1
    place.recruits -= 1


def _check_march(table: Table, march: March, units: list[Unit]) -> None:
    terrain = table.ground[march.goal]
    if march.goal == march.start:
        raise ValueError("They are there already. An army with no order holds its ground.")
    if terrain == "mountain":
        raise ValueError("Nobody can climb a mountain.")
    if march.goal in table.armies:
        return
    if terrain == "water" and not is_afloat(units):
        raise ValueError("Only an army with a barge, or afloat, can go on water.")
    if distances(table.ground, march.goal, is_afloat(units))[march.start] >= FAR:
        raise ValueError(f"There is no way from {name_of(march.start)} to {name_of(march.goal)}.")
