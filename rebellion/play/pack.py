"""What the hero carries, and what can be done with each thing."""

from dataclasses import dataclass

from rebellion.engine import Engine, State, muster
from rebellion.engine.actions import Equip, Use
from rebellion.play import gear
from rebellion.rules.arms import MAX_TACTICS
from rebellion.story.world import Item

_GROUPS = ("Provisions", "Weapons", "Gear", "Tactics cards", "Other things")


@dataclass(frozen=True, slots=True)
class Belonging:
    item: Item
    count: int
    group: str
    standing: str
    """Such as "wielded" or "card 2"."""
    properties: str
    action: Use | Equip | None


def belongings(engine: Engine, state: State) -> list[Belonging]:
    story = engine.story
    standing = {
        item.id: "wielded" if slot == "weapon" else "worn" for slot, item in muster.worn_gear(story, state).items()
    }
    standing |= {card.id: f"card {number}" for number, card in enumerate(muster.hand(story, state), 1)}
    wearable = muster.gear_held(story, state)
    listed = []
    for item, count in ((story.items[name], count) for name, count in state.items.items()):
        action = Equip(item.id) if item in wearable else Use(item.id) if item.use else None
        group = next(
            g for g, fits in zip(_GROUPS, (item.use, item.weapon, item.slot, item.tactic, 1), strict=True) if fits
        )
        listed.append(Belonging(item, count, group, standing.get(item.id, ""), gear.properties(story, item), action))
    return sorted(listed, key=lambda each: _GROUPS.index(each.group))


def would_be_wasted(engine: Engine, state: State, held: Belonging) -> bool:
    if not isinstance(held.action, Use):
        return False
    after, happened = engine.step(state, held.action)
    return after.numbers == state.numbers and len(happened) == 1


def loadout(engine: Engine, state: State) -> str:
    hero = muster.fighter(engine.story, state)
    return ", ".join([hero.weapon_name, *hero.tactics])


def has_choice_of_arms(engine: Engine, state: State) -> bool:
    held = muster.gear_held(engine.story, state)
    return sum(bool(item.weapon) for item in held) > 1 or sum(bool(item.tactic) for item in held) > MAX_TACTICS
