"""The moves of a shop.

Any order comes to the same as its pieces do, taken one at a time or, where neither can go first, in pairs.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from rebellion.check.model.moves import GOLD, HERO, ZERO, CellWrite, Hidden, Move, all_of, expr_of, plus, put, sold
from rebellion.check.model.state_packing import cells_in
from rebellion.engine.actions import Trade
from rebellion.rules.yaml_keys import Position
from rebellion.story.logic import Compare, Const, Count, Expr, Has, Not, Or, Sum
from rebellion.story.scenes import Scene, Shop, Ware
from rebellion.story.story import Story


class _Deal(NamedTuple):
    """One of a ware changing hands."""

    at: Position
    item: str
    price: int
    when: Expr | None
    """The writer's condition."""
    limit: Expr | None = None
    puts: tuple[CellWrite, ...] = ()


def trades(story: Story, scene: Scene, shop: Shop) -> Iterator[Move]:
    purchases = list(_purchases(story, scene, shop))
    sales = [
        _Deal(ware.at, ware.item, story.offers(replace(shop, buys=(ware,)))[ware.item], when)
        for ware, when in _in_force(shop.buys)
    ]
    deals = [*purchases, *sales]
    traded = {GOLD, *(Count(deal.item) for deal in deals)}
    if any(deal.when and not traded.isdisjoint(cells_in(deal.when)) for deal in deals):
        yield _whole_order(story, scene, purchases, sales)
    else:
        yield from _pieces(story, purchases, sales)


def _in_force(wares: Sequence[Ware]) -> Iterator[tuple[Ware, Expr | None]]:
    """Of several that name one item, the last whose `if` holds counts."""
    for index, ware in enumerate(wares):
        later = [other.when for other in wares[index + 1 :] if other.item == ware.item]
        if all(later):
            yield ware, all_of([expr_of(ware.when), *(Not(when.expr) for when in later if when)])


def _purchases(story: Story, scene: Scene, shop: Shop) -> Iterator[_Deal]:
    for ware, when in _in_force(shop.sells):
        prices = [story.asking_prices(replace(shop, sells=(ware,)), hero) for hero in story.heroes]
        buyers = tuple(Compare(HERO, "==", Const(number)) for number, asked in enumerate(prices) if asked)
        if not buyers:
            continue
        deal = _Deal(ware.at, ware.item, next(filter(None, prices))[ware.item], when)
        limit = Or(buyers) if len(buyers) < len(prices) else None
        if ware.stock is None:
            yield deal._replace(limit=limit)
        else:
            count = sold(scene.id, shop, ware.item)
            in_stock = Compare(count, "<", Const(ware.stock))
            yield deal._replace(limit=all_of([limit, in_stock]), puts=(put(count, plus(count, 1)),))


def _pieces(story: Story, purchases: list[_Deal], sales: list[_Deal]) -> Iterator[Move]:
    most = story.bounds("gold")[1]

    def piece(purchase: _Deal | None, sale: _Deal | None, when: Expr | None = None) -> Move:
        deals = [deal for deal in (sale, purchase) if deal]
        bought, given = purchase.item if purchase else None, sale.item if sale else None
        gain = (sale.price if sale else 0) - (purchase.price if purchase else 0)
        guards = [when, Has(given) if given else None]
        if gain:
            guards.append(Compare(GOLD, "<=", Const(most - gain)) if gain > 0 else Compare(GOLD, ">=", Const(-gain)))
        if bought and bought != given:
            guards.append(Compare(Count(bought), "<", Const(story.items[bought].max)))
        moved = [(item, by) for item, by in ((given, -1), (bought, 1)) if item and bought != given]
        puts = [*(put(Count(item), plus(Count(item), by)) for item, by in moved), put(GOLD, plus(GOLD, gain))]
        return Move(
            at=deals[0].at,
            guard=all_of([*guards, *(part for deal in deals for part in (deal.when, deal.limit))]),
            puts=(*puts, *(each for deal in deals for each in deal.puts)),
            action=Trade(buy={bought: 1} if bought else {}, sell={given: 1} if given else {}),
            incidental=len(deals) > 1,
        )

    yield from (piece(purchase, None) for purchase in purchases)
    yield from (piece(None, sale) for sale in sales)
    for purchase, sale in product(purchases, sales):
        # The purse is too full for the sale, and either too empty for the purchase or the pack too full for it.
        if purchase.item == sale.item:
            needed = purchase.price != sale.price or bool(purchase.puts)
        else:
            needed = purchase.price + sale.price > most + 1
        if sale.price and needed:
            yield piece(purchase, sale, Compare(GOLD, ">", Const(most - sale.price)))


def _whole_order(story: Story, scene: Scene, purchases: list[_Deal], sales: list[_Deal]) -> Move:
    """Where trading can change a ware's `if`: each is noted as the order begins, and holds for all of its pieces."""
    noted: list[CellWrite] = []

    def as_noted(deal: _Deal, is_sale: bool) -> _Deal:
        # What is bought cannot be sold back within the order, so a sale notes how many there are to sell.
        if is_sale and any(deal.item == purchase.item for purchase in purchases):
            cell = Hidden(f"order {scene.id} {len(noted)}", story.items[deal.item].max)
            noted.append(put(cell, Sum(deal.when, "*", Count(deal.item)) if deal.when else Count(deal.item)))
            return deal._replace(when=Compare(cell, ">", ZERO), puts=(put(cell, plus(cell, -1)),))
        if deal.when:
            noted.append(put(Hidden(f"order {scene.id} {len(noted)}"), deal.when))
            return deal._replace(when=noted[-1].cell)
        return deal

    pieces = _pieces(story, [as_noted(deal, False) for deal in purchases], [as_noted(d, True) for d in sales])
    done = Move(at=scene.at, puts=tuple(put(each.cell, ZERO) for each in noted))
    inside = (*(replace(piece, repeats=True) for piece in pieces), done)
    return Move(at=scene.at, puts=tuple(noted), action=Trade(), then=inside)
