"""A turn from end to end: the draw and the count, and then training, cards, marching, fighting and captures."""

from collections import Counter
from collections.abc import Sequence

from rebellion.games.cards.simulation.board import beside_any
from rebellion.games.cards.simulation.card_effects import play_card
from rebellion.games.cards.simulation.combat import fight_all
from rebellion.games.cards.simulation.legality import allocate, marchers
from rebellion.games.cards.simulation.marching import Column, march_all
from rebellion.games.cards.simulation.orders import Declare, Discard, Orders, Play, Produce, Train, Work
from rebellion.games.cards.simulation.table import HAND, MOST_RECRUITS, Ending, Table, lay_table
from rebellion.rules.cards.setup import LAST_TURN, CardsSetup
from rebellion.rules.cards.wording import counted, units

HALL_RECRUITS_EVERY = 4
TOWN_RECRUITS_EVERY = 2
REST = 3


def new_game(setup: CardsSetup) -> Table:
    table = lay_table(setup)
    _begin_turn(table)
    return table


def resolve(table: Table, orders: Sequence[Orders]) -> None:
    """The orders must be legal. Unless the game ends, the next turn is begun."""
    if _declared(table, orders):
        return
    holder, before = table.initiative, _tally(table)
    sides = (holder, 1 - holder)
    for side in sides:
        allocate(table, side, orders[side])
        _tell_training(table, side, orders[side])
    columns, known = [_columns(table, side, orders[side]) for side in (0, 1)], table.units_made
    plays = [(side, order) for side in sides for order in orders[side] if isinstance(order, Play)]
    aimed = [(side, table.card(side, play.slot), play.square, _number(table, play)) for side, play in plays]
    for side in sides:
        _spend(table, side, orders[side])
    for each in aimed:
        play_card(table, *each)
    march_all(table, columns, known)
    melee = any(beside_any(square, table.armies_of(1)) for square in table.armies_of(0))
    engaged = fight_all(table)
    _capture(table)
    _end_if_over(table)
    if not table.ending:
        _rest(table, engaged)
        _pass_initiative(table, [now - then for now, then in zip(_tally(table), before, strict=True)], melee)
        _begin_turn(table)


def _declared(table: Table, orders: Sequence[Orders]) -> bool:
    yields = [Declare("concede") in each for each in orders]
    offers = [Declare("draw") in each for each in orders]
    if any(yields):
        loser = yields.index(True)
        _end(table, None if all(yields) else 1 - loser, f"{'Both' if all(yields) else table.who(loser)} conceded.")
    elif any(offers[side] and (offers[1 - side] or table.players[1 - side].offers_draw) for side in (0, 1)):
        _end(table, None, "A draw was agreed.")
    for side in () if table.ending else (0, 1):
        if table.players[1 - side].offers_draw and not offers[1 - side]:
            table.tell("news", side, f"{table.who(side)} turned down the draw.")
        if offers[side]:
            table.tell("news", side, f"{table.who(side)} offered a draw. It stands for one turn.")
    for player, offer in zip(table.players, offers, strict=True):
        player.offers_draw = offer
    return bool(table.ending)


def _tell_training(table: Table, side: int, orders: Orders) -> None:
    if table.report is None:
        return
    trained = Counter(order for order in orders if isinstance(order, Train))
    kinds = Counter(order.kind for order in trained.elements())
    deeds = ["trained " + " and ".join(units(count, kind) for kind, count in kinds.items())] * bool(kinds)
    deeds += [f"put a recruit to gather {order.resource}" for order in orders if isinstance(order, Work)]
    towns = {order.square: order.resource for order in orders if isinstance(order, Produce)}
    deeds += ["set " + ", ".join(f"{table.places[at].name} to {made}" for at, made in towns.items())] * bool(towns)
    if deeds:
        squares = (*{order.square for order in trained}, *towns) or (table.halls[side],)
        table.tell("train", side, f"{table.who(side)} {', and '.join(deeds)}.", squares)


def _columns(table: Table, side: int, orders: Orders) -> list[Column]:
    columns = []
    for march, going in marchers(table, side, orders):
        there = table.armies.get(march.goal)
        quarry = frozenset(unit.number for unit in there.units) if there and there.side != side else frozenset()
        # An army that is sent against a town makes for the town, whoever leaves it.
        quarry = frozenset() if march.goal in table.places else quarry
        columns.append(
            Column(march.start, march.goal, frozenset(unit.number for unit in going), not march.units, quarry)
        )
    return columns


def _number(table: Table, play: Play) -> int | None:
    return None if play.unit is None or play.square is None else table.armies[play.square].units[play.unit].number


def _spend(table: Table, side: int, orders: Orders) -> None:
    player = table.players[side]
    used = [order.slot for order in orders if isinstance(order, Play | Discard)]
    player.spent += [player.hand[slot] for slot in used]
    player.hand = [name for slot, name in enumerate(player.hand) if slot not in used]


def _capture(table: Table) -> None:
    for square, place in table.places.items():
        army = table.armies.get(square)
        if not army or army.side == place.owner:
            continue
        side = army.side
        if place.barred:
            words = f"{table.who(side)} could not take {table.where(square)}: a card has barred its gates."
            table.tell("failed", side, words, (square,))
            continue
        place.owner, place.recruits, place.taken_on = side, 0, table.turn
        if not place.is_hall:
            place.recruit_in, place.resource = TOWN_RECRUITS_EVERY, None
            own = table.setup.seats[side].resources
            place.resource = min(own, key=lambda resource: table.income_of(side, resource))
        table.tell("capture", side, f"{table.who(side)} took {table.where(square)}.", (square,))


def _end_if_over(table: Table) -> None:
    takers = [side for side in (0, 1) if table.places[table.halls[1 - side]].owner == side]
    if len(takers) == 2:
        _end(table, None, "Both halls fell in the same turn.")
    elif takers:
        _end(table, takers[0], f"{table.who(takers[0])} took the hall on turn {table.turn}.")
    elif table.turn == LAST_TURN:
        towns = [table.towns_of(side) for side in (0, 1)]
        winner = None if towns[0] == towns[1] else towns.index(max(towns))
        held = "Each side held" if winner is None else f"{table.who(winner)} held"
        _end(
            table,
            winner,
            f"Closing time. {held} {counted(max(towns), 'town')}{f' to {min(towns)}' * (winner is not None)}.",
        )


def _end(table: Table, winner: int | None, why: str) -> None:
    table.ending = Ending(winner, why)
    table.tell("news", winner, why)


def _tally(table: Table) -> list[int]:
    return [len(table.players[1 - side].dead) + table.towns_of(side) for side in (0, 1)]


def _pass_initiative(table: Table, gains: list[int], fought: bool) -> None:
    holder = table.initiative
    if fought and gains[holder] <= gains[1 - holder]:
        table.tell("news", holder, f"{table.who(holder)} gained nothing by the battle, and so kept the initiative.")
    else:
        table.initiative = 1 - holder


def _rest(table: Table, engaged: set[int]) -> None:
    for square, place in table.places.items():
        army = table.armies.get(square)
        for unit in army.units if army and army.side == place.owner and square not in engaged else ():
            unit.health = min(unit.most_health, unit.health + REST)


def _begin_turn(table: Table) -> None:
    table.turn += 1
    worn: dict[str, int] = {}
    for square, army in table.armies.items():
        for unit in army.units:
            if unit.boosts:
                worn |= {boost.card: square for boost in unit.boosts if boost.turns == 1}
                unit.boosts = tuple(
                    each._replace(turns=max(0, each.turns - 1)) for each in unit.boosts if each.turns != 1
                )
    if worn:
        table.tell("news", None, f"{' and '.join(worn)} wore off.", tuple(worn.values()))
    for place in table.places.values():
        place.barred = max(0, place.barred - 1)
        if place.owner is not None:
            place.recruit_in -= 1
            if not place.recruit_in:
                place.recruits = min(MOST_RECRUITS, place.recruits + 1)
                place.recruit_in = HALL_RECRUITS_EVERY if place.is_hall else TOWN_RECRUITS_EVERY
    for side, player in enumerate(table.players):
        while player.deck and len(player.hand) < HAND - player.hindered:
            player.hand.append(player.deck.pop())
        player.hindered = 0
        for resource, amount in table.income(side):
            table.store(side, resource, amount)
