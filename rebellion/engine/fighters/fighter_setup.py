"""Turns a hero's state into what a battle needs."""

from collections.abc import Iterable, Mapping

from rebellion.engine.dice import draw
from rebellion.engine.fighters.training import talents_in_force
from rebellion.engine.state import State
from rebellion.rules.attributes import ATTRIBUTES, Attributes
from rebellion.rules.battle.battle_setup import Ally, BattleSetup, Fighter
from rebellion.rules.battle.expected_strength import Build
from rebellion.rules.party.equipment import BARE_HANDS, MAX_TACTICS
from rebellion.story.story import Story
from rebellion.story.world import Item


def fresh_state(story: Story, hero_id: str, seed: int = 0) -> State:
    """A hero before the first scene has been entered."""
    hero = story.heroes[hero_id]
    full = hero.max_health or hero.health
    numbers = {"gold": hero.gold, "health": min(hero.health, full), "max_health": full}
    numbers |= {name: getattr(hero, name) for name in ATTRIBUTES}
    numbers |= {name: variable.start for name, variable in story.vars.items()}
    items = {item: count for item, count in hero.items.items() if count}
    return State(hero_id, hero.start, numbers, items, seed=seed)


def built_state(story: Story, hero_id: str, build: Build, seed: int = 0) -> State:
    """A hero at full health, with the gains of a stage."""
    state = fresh_state(story, hero_id, seed)
    full = max(1, state.numbers["max_health"] + build.health)
    grown = {name: max(0, state.numbers[name] + getattr(build.gained, name)) for name in ATTRIBUTES}
    return state._replace(
        numbers={**state.numbers, **grown, "health": full, "max_health": full},
        items={**state.items, **dict.fromkeys(build.items, 1)},
    )


def gear_held(story: Story, state: State) -> list[Item]:
    """Everything in the pack that this hero can wear or play."""
    held = (story.items[item] for item in state.items)
    return [item for item in held if (item.worn_on or item.tactic) and item.suits(state.hero)]


def worn_gear(story: Story, state: State) -> Mapping[str, Item]:
    """By slot: the player's pick, or else the dearest piece held."""

    def preference(item: Item) -> tuple[bool, int, int, str]:
        return (item.id in state.worn.values(), item.price, item.bonus.total, item.id)

    return {item.worn_on: item for item in sorted(gear_held(story, state), key=preference) if item.worn_on}


def hand(story: Story, state: State) -> list[Item]:
    """The tactics cards taken into a fight: the player's picks, then the oldest others."""
    held = [item.id for item in gear_held(story, state) if item.tactic]
    ordered = dict.fromkeys([*(card for card in state.cards if card in held), *held])
    return [story.items[card] for card in ordered][:MAX_TACTICS]


def fighter(story: Story, state: State) -> Fighter:
    hero, worn = story.heroes[state.hero], worn_gear(story, state)
    totals = {
        name: max(0, state.numbers[name] + sum(getattr(item.bonus, name) for item in worn.values()))
        for name in ATTRIBUTES
    }
    wielded = worn.get("weapon")
    return Fighter(
        id=hero.id,
        name=hero.name,
        style=hero.style,
        health=state.numbers["health"],
        max_health=state.numbers["max_health"],
        attributes=Attributes(**totals),
        level=state.level,
        weapon=wielded.weapon if wielded and wielded.weapon else BARE_HANDS,
        weapon_name=wielded.name if wielded else "Whatever comes to hand",
        tactics={card.name: card.tactic for card in hand(story, state) if card.tactic},
        talents={name: story.talents[name] for name in talents_in_force(story, state)},
        skill=state.skill,
    )


def muster(
    story: Story,
    state: State,
    encounter: str,
    *,
    twists: Iterable[str] = (),
    allies: Iterable[str] = (),
    can_flee: bool = False,
    can_lose: bool = False,
) -> BattleSetup:
    company = [Ally(story.companions[ally]) for ally in allies]
    if state.hireling:
        company.append(Ally(story.companions[state.hireling.companion], state.hireling.ranks))
    return BattleSetup(
        encounter_id=encounter,
        encounter=story.encounters[encounter],
        enemies=story.enemies,
        companions=story.companions,
        hero=fighter(story, state),
        allies=tuple(company),
        twists=tuple(twists),
        can_flee=can_flee,
        can_lose=can_lose,
        scenery=story.scenery.get(story.encounters[encounter].scenery),
        money=story.about.money,
        seed=draw(state.seed, state.draws),
    )
