"""Phrases for heroes, items and changes of state in the report's messages."""

import re

from rebellion.check.model.graph import Edge
from rebellion.check.model.moves import GOLD, Hidden
from rebellion.check.model.state_packing import BitField
from rebellion.check.report.source_wording import spelt, value_of
from rebellion.engine.actions import Trade
from rebellion.story.logic import Compare, Const, Count, Expr, Has, HeroIs, Not, Visited, Visits
from rebellion.story.story import Story

_MODEL_CELLS = {
    "taken": "a `once` choice is used up",
    "again": "a scene is entered again",
    "fired": "a trigger is spent or armed",
    "sold": "the shop's stock runs down",
    "order": "an order is made",
    "die": "the dice fall badly",
}
"""By the first word of the cell's name."""
_PRONOUNS = ("i", "me", "myself", "you", "yourself", "self", "we", "us", "he", "him", "she", "her", "they", "them")


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def the_hero(story: Story, hero: str) -> str:
    # What a gap stands for is known only in play.
    name = "" if story.label("heroes", hero, "name") else story.heroes[hero].name
    name = name or hero
    if name.lower() in _PRONOUNS or (name == hero and not hero.islower()):
        return f"the hero `{hero}`"
    return f"the {hero}" if name in (hero, hero.replace("_", " ")) else f"{name} (`{hero}`)"


def the_item(story: Story, item: str) -> str:
    name = item if story.label("items", item, "name") else story.items[item].name or item
    first, _, rest = name.partition(" ")
    if first.lower() in ("a", "an", "the") and rest:
        return f"the {rest}"
    if first.endswith(("'s", "’s")):
        return name
    return f"the {name.lower() if name[1:].islower() else name}"


def change_in(story: Story, slot: BitField, edge: Edge, before: int, after: int) -> str:
    """Such as: the key is spent."""
    cell, old, new = slot.cell, slot.get(before), slot.get(after)
    moves = f"{'rises' if new > old else 'falls'} from {old} to {new}"
    if isinstance(cell, Hidden):
        return _MODEL_CELLS[cell.name.partition(" ")[0]]
    if isinstance(cell, Visits):
        return f"`{cell.scene}` is entered once more"
    if isinstance(cell, Visited):
        return f"`{cell.scene}` is entered for the first time"
    if isinstance(cell, Count):
        item, gone = the_item(story, cell.item), "sold" if isinstance(edge.move.action, Trade) else "spent"
        if old and new:
            return f"the count of {item} {moves}"
        verb = "are" if re.search(r"[^isu]s$", item.partition(" of ")[0]) else "is"
        return f"{item} {verb} gained" if new else f"{'the last of ' * (old > 1)}{item} {verb} {gone}"
    if cell == GOLD:
        return f"the purse {moves}"
    word = value_of(story, cell, new)
    return f"`{cell.name}` {moves if word == str(new) else f'becomes {word}'}"


def needed(story: Story, part: Expr) -> str:
    """What follows “it needs”."""
    match part:
        case Has(item):
            return the_item(story, item)
        case Not(Has(item)):
            return f"the hero to be without {the_item(story, item)}"
        case HeroIs(hero):
            return f"the hero to be {the_hero(story, hero)}"
        case Compare(left, ">=", Const(amount)) if left == GOLD:
            return f"{amount} in the purse"
        case _:
            return f"`{spelt(story, part)}`"
