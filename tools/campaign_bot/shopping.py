"""What a sensible player does in a shop, and with what is in the pack. Dearer gear is taken to be better."""

from rebellion.engine import State, actions
from rebellion.engine.expressions.evaluation import Evaluator
from rebellion.engine.fighters import fighter_setup
from rebellion.engine.trade import quote
from rebellion.engine.working_state import WorkingState
from rebellion.rules.party.equipment import MAX_TACTICS
from rebellion.story.scenes import Shop
from rebellion.story.story import Story
from rebellion.story.world import Item
from tools.campaign_bot.styles import Style

_FIRST_NEEDS = ("weapon", "armour")


def best_cards(story: Story, state: State) -> list[Item]:
    cards = [item for item in fighter_setup.gear_held(story, state) if item.tactic]
    return sorted(cards, key=lambda card: -card.price)[:MAX_TACTICS]


def upgrades(story: Story, state: State, shop: Shop) -> list[Item]:
    """The gear on sale that betters the hero's, whatever it costs: a weapon, then armour, then the cheapest."""
    worn, hand = fighter_setup.worn_gear(story, state), best_cards(story, state)

    def is_better(item: Item) -> bool:
        if item.tactic:
            return item.id not in state.items and (len(hand) < MAX_TACTICS or item.price > hand[-1].price)
        return item.worn_on is not None and (item.worn_on not in worn or item.price > worn[item.worn_on].price)

    wares = filter(is_better, (story.items[name] for name in story.asking_prices(shop, state.hero)))
    return sorted(wares, key=lambda item: (*(item.worn_on != slot for slot in _FIRST_NEEDS), item.price))


def order(story: Story, state: State, shop: Shop, style: Style, *, last_call: bool) -> actions.Trade | None:
    """The next thing to do at the counter. Until the last call, money is saved for a weapon or armour."""
    if spare := _spare(story, state, shop):
        return actions.Trade(sell=spare)
    wanted, offers, worn = upgrades(story, state, shop), story.offers(shop), fighter_setup.worn_gear(story, state)
    trades = []
    urgent = [item for item in wanted[:1] if style.gear_first and item.worn_on in _FIRST_NEEDS]
    for item in wanted if last_call else urgent:
        old = worn.get(item.worn_on or "")
        trades.append(actions.Trade(buy={item.id: 1}, sell={old.id: 1} if old and old.id in offers else {}))
    if last_call:
        wares = sorted(story.asking_prices(shop, state.hero).items(), key=lambda ware: ware[1])
        meals = {name: healing(story, state, name) for name, _ in wares}
        packed = sum(healing(story, state, name) * count for name, count in state.items.items())
        if packed < state.numbers["max_health"] // 2:
            by_value = sorted(wares, key=lambda ware: -meals[ware[0]] / max(1, ware[1]))
            trades += [actions.Trade(buy={name: 1}) for name, _ in by_value if meals[name]]
        if style.enterprising:
            trades += [actions.Trade(buy={name: 1}) for name, price in wares if _fetches(story, state, name) > price]
    return next((trade for trade in trades if not quote(story, state, shop, trade).problem), None)


def healing(story: Story, state: State, item: str) -> int:
    """How much health one of these restores to a hero who has almost none."""
    if not story.items[item].use:
        return 0
    turn = WorkingState(Evaluator(story), state._replace(numbers={**state.numbers, "health": 1}))
    turn.run(story.items[item].use)
    return turn.numbers["health"] - 1


def meal(story: Story, state: State) -> str | None:
    """The largest thing to eat of which no more than half would be wasted."""
    hurt = state.numbers["max_health"] - state.numbers["health"]
    meals = {item: healing(story, state, item) for item in state.items}
    return max((item for item, heals in meals.items() if 0 < heals <= 2 * hurt), key=meals.__getitem__, default=None)


def _spare(story: Story, state: State, shop: Shop) -> dict[str, int]:
    """Cast-off gear, and goods that fetch more here than they cost."""
    in_use = [*fighter_setup.worn_gear(story, state).values(), *best_cards(story, state)]
    return {
        name: state.items[name]
        for name, offer in story.offers(shop).items()
        if name in state.items
        and (item := story.items[name]) not in in_use
        and (item.worn_on or item.tactic or offer > item.price)
    }


def _fetches(story: Story, state: State, item: str) -> int:
    """The best offer among the shops still to come."""
    shops = (s.exit for s in story.scenes.values() if isinstance(s.exit, Shop) and s.id not in state.visits)
    return max((story.offers(shop).get(item, 0) for shop in shops), default=0)
