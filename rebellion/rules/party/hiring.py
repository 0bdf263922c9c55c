"""What a hired companion costs."""

from dataclasses import dataclass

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
        return all(LOWEST_RANK <= getattr(self, name) <= HIGHEST_RANK for name in WAGE_A_RANK)

    @property
    def wage(self) -> int:
        return LEAST_WAGE + sum(cost * (int(getattr(self, name)) - LOWEST_RANK) for name, cost in WAGE_A_RANK.items())


def ranks_by_wage() -> dict[int, Ranks]:
    """Every wage that the form can show, each with one set of ranks that costs it."""
    steps = range(2 * (HIGHEST_RANK - LOWEST_RANK) + 1)
    spreads = (
        Ranks(*(LOWEST_RANK + extra for extra in ((dear + 1) // 2, dear // 2, (cheap + 1) // 2, cheap // 2)))
        for dear in steps
        for cheap in steps
    )
    return dict(sorted({ranks.wage: ranks for ranks in spreads}.items()))
