"""The lines of a shop's order form."""

from dataclasses import dataclass

from rebellion.engine import State, muster
from rebellion.play import gear
from rebellion.story.scenes import Shop
from rebellion.story.story import Story
from rebellion.story.world import Item


@dataclass(frozen=True, slots=True, eq=False)
class Ware:
    item: Item
    buying: bool
    price: int
    held: int
    properties: str
    preview: str
    """What buying it would do in a fight."""

    @property
    def brief(self) -> str:
        return (
            self.preview.partition(";")[0].partition(" to fell")[0]
            if self.item.weapon and self.preview
            else self.properties
        )

    @property
    def most(self) -> int:
        return self.item.max - self.held if self.buying else self.held


def wares(story: Story, state: State, shop: Shop) -> list[Ware]:
    """What can be bought, then what can be sold, with things that the hero has before things only wanted."""
    ahead, in_use = gear.fights_ahead(story, state), muster.worn_gear(story, state).values()

    def ware(item: Item, buying: bool, price: int) -> Ware:
        held = state.items.get(item.id, 0)
        changes = gear.preview(story, state, item, ahead) if buying and not held else ""
        facts = ", ".join(filter(None, ("in use" * (item in in_use), gear.properties(story, item))))
        return Ware(item, buying, price, held, facts, changes[:1].upper() + changes[1:])

    to_buy = [ware(story.items[item], True, price) for item, price in story.asking_prices(shop, state.hero).items()]
    to_sell = [ware(story.items[item], False, price) for item, price in story.offers(shop).items()]
    wanted = [each for each in to_sell if not each.held and not (each.item.worn_on or each.item.tactic)]
    return [*to_buy, *(each for each in to_sell if each.held), *wanted]
