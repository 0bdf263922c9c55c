"""What a hired fighter costs, and the form on which one is hired: in a tavern, or for a tourney."""

from dataclasses import dataclass, replace

LOWEST_RANK = 1
HIGHEST_RANK = 10
LEAST_WAGE = 10
WAGE_A_RANK = {"health": 3, "speed": 3, "strength": 2, "defence": 2}


@dataclass(frozen=True, slots=True)
class Ranks:
    health: int = LOWEST_RANK
    speed: int = LOWEST_RANK
    strength: int = LOWEST_RANK
    defence: int = LOWEST_RANK

    @property
    def valid(self) -> bool:
        return HiringForm(self).valid

    @property
    def wage(self) -> int:
        return HiringForm(self).price


@dataclass(frozen=True, slots=True)
class HiringForm:
    """Four ranks on a scale from 1 to `highest`. On any scale the least fighter costs 10 and the best 100."""

    ranks: Ranks = Ranks()
    highest: int = HIGHEST_RANK

    @property
    def valid(self) -> bool:
        return all(LOWEST_RANK <= self.rank(name) <= self.highest for name in WAGE_A_RANK)

    @property
    def price(self) -> int:
        """Rounded up."""
        above = sum(cost * (self.rank(name) - LOWEST_RANK) for name, cost in WAGE_A_RANK.items())
        return LEAST_WAGE - (-above * (HIGHEST_RANK - LOWEST_RANK) // (self.highest - LOWEST_RANK))

    def rank(self, name: str) -> int:
        return int(getattr(self.ranks, name))

    def with_rank(self, name: str, rank: int) -> "HiringForm":
        return replace(self, ranks=replace(self.ranks, **{name: max(LOWEST_RANK, min(self.highest, rank))}))

    def turned(self, name: str, by: int) -> "HiringForm":
        return self.with_rank(name, self.rank(name) + by)

    def within(self, purse: int) -> "HiringForm":
        """With its highest ranks lowered until it can be paid for, or is the least."""
        form = self
        while form.price > max(purse, LEAST_WAGE):
            form = form.turned(max(WAGE_A_RANK, key=form.rank), -1)
        return form


def ranks_by_wage() -> dict[int, Ranks]:
    """Every wage that the form can show, each with one set of ranks that costs it."""
    steps = range(2 * (HIGHEST_RANK - LOWEST_RANK) + 1)
    spreads = (
        Ranks(*(LOWEST_RANK + extra for extra in ((dear + 1) // 2, dear // 2, (cheap + 1) // 2, cheap // 2)))
        for dear in steps
        for cheap in steps
    )
    return dict(sorted({ranks.wage: ranks for ranks in spreads}.items()))
