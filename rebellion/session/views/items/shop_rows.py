"""The lines of a shop's order form."""

from collections.abc import Mapping
from dataclasses import dataclass

from rebellion.engine import State
from rebellion.engine.fighters import fighter_setup
from rebellion.session.views.items import item_descriptions
from rebellion.story.scenes import Shop
from rebellion.story.story import Story
from rebellion.story.world import Item


@dataclass(frozen=True, slots=True, eq=False)
class ShopRow:
    item: Item
    buying: bool
    price: int
    held: int
    properties: str
    preview: str
    """What buying it would do in a fight."""
    stock: int | None = None
    """How many the shop has left, if there is an end to them."""

    @property
    def brief(self) -> str:
        return (
            self.preview.partition(";")[0].partition(" to fell")[0]
            if self.item.weapon and self.preview
            else self.properties
        )

    @property
    def most(self) -> int:
        room = self.item.max - self.held
        return min(room, room if self.stock is None else self.stock) if self.buying else self.held

    @property
    def why_none(self) -> str:
        if not self.buying:
            return "you have none to sell"
        return "sold out" if self.stock == 0 else "you can carry no more"


def wares(story: Story, state: State, shop: Shop, stock: Mapping[str, int]) -> list[ShopRow]:
    """What can be bought, then what can be sold, with things that the hero has before things only wanted."""
    ahead, in_use = item_descriptions.fights_ahead(story, state), fighter_setup.worn_gear(story, state).values()

    def ware(item: Item, buying: bool, price: int) -> ShopRow:
        held = state.items.get(item.id, 0)
        changes = item_descriptions.preview(story, state, item, ahead) if buying and not held else ""
        left = stock.get(item.id) if buying else None
        facts = ", ".join(
            filter(
                None,
                (
                    f"{left} left" if left else "",
                    "in use" * (item in in_use),
                    item_descriptions.properties(story, item),
                ),
            )
        )
        return ShopRow(item, buying, price, held, facts, changes[:1].upper() + changes[1:], left)

    to_buy = [ware(story.items[item], True, price) for item, price in story.asking_prices(shop, state.hero).items()]
    to_sell = [ware(story.items[item], False, price) for item, price in story.offers(shop).items()]
    wanted = [each for each in to_sell if not each.held and not (each.item.worn_on or each.item.tactic)]
    return [*to_buy, *(each for each in to_sell if each.held), *wanted]
