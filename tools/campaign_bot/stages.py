"""The story's `stages`, as the median of what heroes really took into each fight."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from statistics import median_high, median_low

from rebellion.engine import State
from rebellion.engine.fighters import fighter_setup
from rebellion.rules.attributes import ATTRIBUTES, Attributes
from rebellion.rules.battle.expected_strength import Build
from rebellion.story.story import Story
from tools.campaign_bot.run import Run

_HEADING = """\
# What each hero has gained by each fight. `balance` and `battle` use it; the story does not.
# `python -m tools.campaign_bot stages` rewrites the gains from ordinary games, and keeps the lists of encounters.
stages:"""


def median_build(story: Story, states: Sequence[State]) -> Build:
    """The median of each number and of each slot's price, and the cards most often in hand. For one hero."""
    start = fighter_setup.fresh_state(story, states[0].hero)

    def gain(number: str) -> int:
        return median_high(state.numbers[number] for state in states) - start.numbers[number]

    outfits = [fighter_setup.worn_gear(story, state) for state in states]
    gear = []
    for slot in sorted({slot for outfit in outfits for slot in outfit}, reverse=True):
        gear.append(median_low((worn[slot].price, worn[slot].id) if slot in worn else (-1, "") for worn in outfits)[1])
    hands = [[card.id for card in fighter_setup.hand(story, state)] for state in states]
    usual = Counter(card for hand in hands for card in hand).most_common(median_low(map(len, hands)))
    return Build(
        gained=Attributes(**{name: gain(name) for name in ATTRIBUTES}),
        health=gain("max_health"),
        items=tuple(item for item in (*gear, *sorted(dict(usual))) if item and item not in start.items),
    )


def as_yaml(story: Story, runs: Sequence[Run]) -> str:
    lines = [_HEADING]
    for name, stage in story.stages.items():
        lines += [f"  {name}:", f"    encounters: [{', '.join(stage.encounters)}]", "    heroes:"]
        met = [
            fight_record.state
            for run in runs
            for fight_record in run.fight_records
            if fight_record.encounter in stage.encounters
        ]
        for hero in story.heroes:
            states = [state for state in met if state.hero == hero]
            build = median_build(story, states) if states else stage.heroes.get(hero, Build())
            gained = ", ".join(f"{key}: {points}" for key, points in asdict(build.gained).items() if points)
            lines += [
                f"      {hero}:",
                f"        gained: {{{gained}}}",
                f"        health: {build.health}",
                f"        items: [{', '.join(build.items)}]",
            ]
    return "\n".join([*lines, ""])
