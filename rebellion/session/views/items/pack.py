"""What the hero carries, and what can be done with each thing."""

from dataclasses import dataclass

from rebellion.engine import Engine, State
from rebellion.engine.actions import Equip, Use
from rebellion.engine.fighters import fighter_setup
from rebellion.rules.party.equipment import MAX_TACTICS, SKILL_WORDS
from rebellion.session.views.items import item_descriptions
from rebellion.story.world import Item

_GROUPS = ("Provisions", "Weapons", "Gear", "Tactics cards", "Other things")


@dataclass(frozen=True, slots=True)
class PackItem:
    item: Item
    count: int
    group: str
    standing: str
    """Such as "wielded" or "card 2"."""
    properties: str
    action: Use | Equip | None


def belongings(engine: Engine, state: State) -> list[PackItem]:
    story = engine.story
    standing = {
        item.id: "wielded" if slot == "weapon" else "worn"
        for slot, item in fighter_setup.worn_gear(story, state).items()
    }
    standing |= {card.id: f"card {number}" for number, card in enumerate(fighter_setup.hand(story, state), 1)}
    wearable = fighter_setup.gear_held(story, state)
    listed = []
    for item, count in ((story.items[name], count) for name, count in state.items.items()):
        action = Equip(item.id) if item in wearable else Use(item.id) if item.use else None
        group = next(
            g for g, fits in zip(_GROUPS, (item.use, item.weapon, item.slot, item.tactic, 1), strict=True) if fits
        )
        listed.append(
            PackItem(item, count, group, standing.get(item.id, ""), item_descriptions.properties(story, item), action)
        )
    return sorted(listed, key=lambda each: _GROUPS.index(each.group))


def would_be_wasted(engine: Engine, state: State, held: PackItem) -> bool:
    if not isinstance(held.action, Use):
        return False
    after, happened = engine.step(state, held.action)
    return after.numbers == state.numbers and len(happened) == 1


def loadout(engine: Engine, state: State) -> str:
    hero = fighter_setup.fighter(engine.story, state)
    skill = [SKILL_WORDS[hero.skill_in_hand].name] * (len(hero.skills) > 1)
    return ", ".join([hero.weapon_name, *skill, *hero.tactics])


def has_choice_of_arms(engine: Engine, state: State) -> bool:
    if len(fighter_setup.fighter(engine.story, state).skills) > 1:
        return True
    held = fighter_setup.gear_held(engine.story, state)
    return sum(bool(item.weapon) for item in held) > 1 or sum(bool(item.tactic) for item in held) > MAX_TACTICS
