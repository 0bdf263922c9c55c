"""How games with different aims differ: in what they read, and in where their money goes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from statistics import fmean

from rich.table import Table

from rebellion.engine import actions
from rebellion.story.story import Story
from tools.campaign_bot.run import Run

_USES = ("gear", "friends", "home", "other")


def unshared(one: Run, other: Run, region: str | None = None) -> float:
    """The share of the words that `one` reads which are in paragraphs that `other` never shows."""
    read = {key: each.words for key, each in one.paragraphs.items() if region in (None, each.region)}
    return sum(words for key, words in read.items() if key not in other.paragraphs) / max(1, sum(read.values()))


def unshared_by_both(one: Run, other: Run, region: str | None = None) -> float:
    return fmean((unshared(one, other, region), unshared(other, one, region)))


def differences(story: Story, runs: Sequence[Run]) -> Table:
    """Each cell is a mean over every two games of one hero in the two styles."""
    table = Table("Styles", "Each", "Whole", "Least", *(each.name for each in story.regions.values()), title="Unshared")
    pairs = [(a, b) for a, b in combinations(runs, 2) if a.last.hero == b.last.hero and a.style != b.style]
    names = list(dict.fromkeys(run.style.name for run in runs))
    groups = {f"{a}, {b}": [p for p in pairs if [a, b] == [x.style.name for x in p]] for a, b in combinations(names, 2)}
    for name, alike in {**groups, "all": pairs}.items():
        if alike:
            each = f"{fmean(unshared(a, b) for a, b in alike):.0%} {fmean(unshared(b, a) for a, b in alike):.0%}"
            whole = [unshared_by_both(*pair) for pair in alike]
            regions = (fmean(unshared_by_both(*pair, region) for pair in alike) for region in story.regions)
            table.add_row(name, each, *(f"{share:.0%}" for share in (fmean(whole), min(whole), *regions)))
    return table


def accounts(story: Story, run: Run) -> Counter[str]:
    """Pence gained, and spent on each use. Gear is net of what is traded in; a told loss counts among the other."""
    found = Counter[str]()
    for action, (before, after) in zip(run.actions, pairwise(run.states), strict=True):
        change = after.numbers["gold"] - before.numbers["gold"]
        raised = [name for name, number in after.numbers.items() if change < 0 and number > before.numbers[name]]
        if isinstance(action, actions.Trade) and _any_gear(story, (*action.buy, *action.sell)):
            found["gear"] -= change
        elif change >= 0:
            found["gained"] += change
        elif any(name.startswith("freed_") for name in raised):
            found["friends"] -= change
        else:
            found["home" if "stake" in raised else "other"] -= change
    return found


def _any_gear(story: Story, items: Iterable[str]) -> bool:
    return any(story.items[name].worn_on or story.items[name].tactic for name in items)


def purses(story: Story, runs: Sequence[Run]) -> Table:
    table = Table("Style", "Gained", *map(str.title, _USES), "Left", "Freed", "Stake", title="Mean pence in a game")
    for name in dict.fromkeys(run.style.name for run in runs):
        alike = [run for run in runs if run.style.name == name]
        sums, ends = [accounts(story, run) for run in alike], [run.last.numbers for run in alike]
        table.add_row(
            name,
            *(f"{fmean(each[use] for each in sums):.0f}" for use in ("gained", *_USES)),
            f"{fmean(end['gold'] for end in ends):.0f}",
            f"{fmean(sum(end[name] for name in end if name.startswith('freed_')) for end in ends):.1f}",
            f"{fmean(end['stake'] for end in ends):.1f}",
        )
    return table
