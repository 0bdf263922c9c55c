"""Steps a second with no display, in the campaign's most crowded fights."""

import time
from dataclasses import replace

from benchmarks.figure import Figure
from rebellion.cli.commands.balance import staged_setup
from rebellion.games.battle import Battle, Controls
from rebellion.games.battle.bots import Bot
from rebellion.loader import load_story
from rebellion.paths import CAMPAIGN
from rebellion.rules.battle.battle_setup import Ally, BattleSetup
from rebellion.rules.party.hiring import Ranks

TARGET = 10_000
STRETCH = 600
CROWDED = ("granary_rats", "mummers_brawl", "stair_guard", "cellarer", "lammas", "king")


def stretch_times(setup: BattleSetup) -> list[float]:
    """CPU seconds for each ten seconds of a bot's fight, the least of three replays without the bot."""
    battle, bot = Battle(setup), Bot("average")
    pressed: list[Controls] = []
    while battle.result is None:
        pressed.append(bot.controls(battle))
        battle.step(pressed[-1])
    times = [float("inf")] * (len(pressed) // STRETCH)
    for _ in range(3):
        battle = Battle(setup)
        for index, least in enumerate(times):
            began = time.process_time()
            for controls in pressed[index * STRETCH : (index + 1) * STRETCH]:
                battle.step(controls)
            times[index] = min(least, time.process_time() - began)
    return times


def measure() -> list[Figure]:
    story = load_story(CAMPAIGN)
    hired = Ally(story.companions["hound"], Ranks(5, 5, 5, 5))
    company = (Ally(story.companions["ally_hamon"]), Ally(story.companions["ally_wat"]), hired)
    times = {
        name: stretch_times(
            replace(staged_setup(story, "countess", name), allies=company, difficulty="hard", invulnerable=True)
        )
        for name in CROWDED
    }
    rates = {name: STRETCH * len(each) / sum(each) for name, each in times.items()}
    heaviest, busiest = min(rates, key=rates.__getitem__), max(times, key=lambda name: max(times[name]))
    return [
        Figure(work, f"{rate:,.0f} steps/s", f"{TARGET:,} steps/s", rate >= TARGET)
        for work, rate in (
            (f"Simulate the heaviest fight ({heaviest}, hard, three companions)", rates[heaviest]),
            (f"Simulate the heaviest ten seconds of any fight ({busiest})", STRETCH / max(times[busiest])),
        )
    ]
