"""The tourney: how its bots rank, how fair it is, and whether it replays."""

from functools import cache
from itertools import combinations, pairwise

from benchmarks.figure import Figure
from rebellion.games.pilots import play_by_bots
from rebellion.games.recording import Recording
from rebellion.games.tourney.game import GAME
from rebellion.loader.lone_section import read_section
from rebellion.lobby.launcher import recorded_by_bot
from rebellion.paths import CAMPAIGN
from rebellion.rules.tourney.ground import Company, Ground, TourneySetup

SEEDS = range(60_000, 60_100)
"""Nothing was tuned on these."""
SIZES = (1, 3, 10)
REPLAYS = 20


@cache
def grounds() -> list[Ground]:
    return list(read_section("grounds", (CAMPAIGN / "tourney" / "grounds.yaml").read_bytes(), "grounds.yaml").values())


def setup_of(seed: int, red: int = 0, blue: int = 0) -> TourneySetup:
    ground = grounds()[seed % len(grounds())]
    return TourneySetup(name=ground.name, plan=ground.plan, red=Company(size=red), blue=Company(size=blue), seed=seed)


def duel(bots: tuple[str, str], sizes: tuple[int, int] = (0, 0)) -> tuple[int, int]:
    """The wins of the first, who is red in half of the games, and the wins of red."""
    first = red = 0
    for seed in SEEDS:
        way = -1 if seed % 2 else 1
        red_won = play_by_bots(setup_of(seed, *sizes[::way]), *bots[::way]).verdict == "win"
        first, red = first + (red_won == (way == 1)), red + red_won
    return first, red


def ladder(lower: str, higher: str) -> Figure:
    wins, _ = duel((higher, lower))
    return Figure(f"Tourneys in which `{higher}` beats `{lower}`", f"{wins} of {len(SEEDS)}", "at least 75", wins >= 75)


def fairness(bot: str) -> list[Figure]:
    duels = [duel((bot, bot), sizes) for sizes in combinations(SIZES, 2)]
    wins, red = [first for first, _ in duels], sum(red for _, red in duels) / len(duels)
    _, red_choosing = duel((bot, bot))
    return [
        Figure(
            f"Between `{bot}` bots, wins in {len(SEEDS)} of one against three, one against ten, and three against ten",
            ", ".join(map(str, wins)),
            "35 to 65",
            all(35 <= each <= 65 for each in wins),
        ),
        Figure(
            "Red's wins in those, and where the bots choose their companies",
            f"{red:.0f}%, {red_choosing}%",
            "under 60%",
            max(red, red_choosing) < 60,
        ),
    ]


def replays() -> Figure:
    """The replay is held to the recording's checksums, and its result to that of a game played afresh."""
    exact = 0
    for seed in SEEDS[:REPLAYS]:
        stored = recorded_by_bot(setup_of(seed), "hard", ["normal"]).encode()
        exact += GAME.result(Recording.decode(stored, "").verify()) == play_by_bots(setup_of(seed), "hard", "normal")
    return Figure("Tourneys that replay exactly from a file", f"{exact} of {REPLAYS}", "all", exact == REPLAYS)


def measure() -> list[Figure]:
    fair = [figure for bot in GAME.bots for figure in fairness(bot)]
    return [*(ladder(*pair) for pair in pairwise(GAME.bots)), *fair, replays()]
