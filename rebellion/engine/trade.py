"""Prices a shop order, and says why it cannot go through."""

from dataclasses import dataclass

from rebellion.engine.actions import Trade
from rebellion.engine.state import State
from rebellion.story.scenes import Shop
from rebellion.story.story import Story


@dataclass(frozen=True, slots=True)
class Quote:
    cost: int
    proceeds: int
    gold_left: int
    problem: str | None
    """Why the shop would refuse the order."""


def stock_left(state: State, shop: Shop) -> dict[str, int]:
    """Of each ware that has a `stock`."""
    stocked = ((ware.item, ware.stock) for ware in shop.sells if ware.stock is not None)
    return {item: max(0, stock - state.sold.get((state.scene, item), 0)) for item, stock in stocked}


def quote(story: Story, state: State, shop: Shop, trade: Trade) -> Quote:
    asking, offers = story.asking_prices(shop, state.hero), story.offers(shop)
    problems = []
    for order, prices, verb in ((trade.sell, offers, "buy"), (trade.buy, asking, "sell")):
        for item, count in order.items():
            if item not in prices:
                problems.append(f"This shop does not {verb} {story.items[item].name if item in story.items else item}.")
            elif count < 0:
                problems.append("A quantity cannot be less than nothing.")
    if not problems:
        for item in {**trade.sell, **trade.buy}:
            held, sold, ware = state.items.get(item, 0), trade.sell.get(item, 0), story.items[item]
            if sold > held:
                problems.append(f"{ware.name}: you have {held or 'none'} to sell.")
            elif held - sold + trade.buy.get(item, 0) > ware.max:
                problems.append(f"{ware.name}: you can carry no more than {ware.max}.")
    for item, left in stock_left(state, shop).items():
        if trade.buy.get(item, 0) > left:
            problems.append(f"{story.items[item].name}: {f'only {left}' if left else 'none'} left.")
    cost = sum(asking.get(item, 0) * count for item, count in trade.buy.items())
    proceeds = sum(offers.get(item, 0) * count for item, count in trade.sell.items())
    left, most = state.numbers["gold"] + proceeds - cost, story.bounds("gold")[1]
    if left < 0:
        problems.append(f"You are {story.about.amount(-left)} short.")
    elif left > most:
        problems.append(f"You can carry no more than {story.about.amount(most)}. This would leave you with {left}.")
    return Quote(cost, proceeds, left, problems[0] if problems else None)
