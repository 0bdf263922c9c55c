"""Tables of medians over many games."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean, median

from rich.table import Table

from rebellion.engine import State
from rebellion.engine.fighters import fighter_setup
from rebellion.rules.attributes import ATTRIBUTES
from rebellion.story.story import Story
from tools.campaign_bot.run import FightRecord, Run


def _middle(numbers: Iterable[float]) -> str:
    return f"{median(numbers):,.0f}"


def _by_style(runs: Sequence[Run]) -> dict[str, list[Run]]:
    return {run.style.name: [other for other in runs if other.style == run.style] for run in runs}


def games(story: Story, runs: Sequence[Run]) -> Table:
    table = Table("Style", "Hero", "Words", "Fewest", "Special", "Least", "Fights", "Deaths", "Most", title="Games")
    for style, alike in _by_style(runs).items():
        for hero in story.heroes:
            if own := [run for run in alike if run.last.hero == hero]:
                words, shares = [run.words for run in own], [run.special_words / run.words for run in own]
                deaths = [run.deaths for run in own]
                table.add_row(
                    *(style, hero, _middle(words), f"{min(words):,}", f"{median(shares):.0%}", f"{min(shares):.0%}"),
                    *(_middle(len(run.fight_records) for run in own), _middle(deaths), str(max(deaths))),
                )
    if lengths := [stretch.words for run in runs for stretch in run.stretches]:
        table.caption = f"Between decisions, endings apart: median {_middle(lengths)} words, longest {max(lengths)}."
    return table


def fights(story: Story, runs: Sequence[Run]) -> Table:
    """Points are attributes with gear. Won is the share of attempts won, and Worst the same for one hero."""
    table = Table("Fight", "Style", "Met", "Points", "Weapon", "Health", "Won", "Worst", title="Fights")
    for encounter in story.encounters:
        for style, alike in _by_style(runs).items():
            if fight_records := [
                fight_record
                for run in alike
                for fight_record in run.fight_records
                if fight_record.encounter == encounter
            ]:
                fighters = [fighter_setup.fighter(story, fight_record.state) for fight_record in fight_records]
                heroes = {each.state.hero for each in fight_records}
                worst, hero = min((_won(r for r in fight_records if r.state.hero == hero), hero) for hero in heroes)
                table.add_row(
                    *(
                        encounter,
                        style,
                        str(len(fight_records)),
                        _middle(fighter.attributes.total for fighter in fighters),
                    ),
                    _middle(_weapon_price(story, fight_record.state) for fight_record in fight_records),
                    f"{fmean(fighter.health / fighter.max_health for fighter in fighters):.0%}",
                    f"{_won(fight_records):.0%}",
                    f"{worst:.0%} {hero}",
                )
    return table


def _won(fight_records: Iterable[FightRecord]) -> float:
    met = list(fight_records)
    return sum(each.won for each in met) / sum(1 + each.deaths for each in met)


def money(story: Story, runs: Sequence[Run]) -> Table:
    """Weapon is the price of the one in hand on leaving, and Points the attribute points gained there."""
    table = Table("Region", "Style", "Income", "Most held", "Left", "Weapon", "Points", title="Money")
    for region in story.regions.values():
        for style, alike in _by_style(runs).items():
            stays = [[s for s in run.states if s.place and story.places[s.place].region == region.id] for run in alike]
            if stays := [stay for stay in stays if stay]:
                purses = [[state.numbers["gold"] for state in stay] for stay in stays]
                table.add_row(
                    *(region.name, style, _middle(sum(max(0, b - a) for a, b in pairwise(purse)) for purse in purses)),
                    *(_middle(map(max, purses)), _middle(purse[-1] for purse in purses)),
                    _middle(_weapon_price(story, stay[-1]) for stay in stays),
                    _middle(sum(stay[-1].numbers[a] - stay[0].numbers[a] for a in ATTRIBUTES) for stay in stays),
                )
    return table


def _weapon_price(story: Story, state: State) -> int:
    weapon = fighter_setup.worn_gear(story, state).get("weapon")
    return weapon.price if weapon else 0
