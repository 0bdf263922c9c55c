"""The words and tables of the siege's pages."""

from collections import Counter

from rebellion.games.siege.simulation.pieces import BLUE
from rebellion.games.siege.simulation.war import War
from rebellion.games.siege.simulation.weather import CLIMATES
from rebellion.games.siege.view.town_marks import sprite_of
from rebellion.games.siege.view.words import DIFFICULTIES
from rebellion.lobby.page import Card, Table
from rebellion.lobby.siege.records import Records, Win
from rebellion.rules.battle.battle_options import Difficulty
from rebellion.rules.siege import score
from rebellion.rules.siege.siege_map import SiegeMap
from rebellion.rules.siege.towns import KINDS

ABOUT_DIFFICULTY: dict[Difficulty, str] = {
    "easy": "Red is sluggish, and all troops march at half speed.",
    "normal": "Red guards what he has, and all troops march at normal speed.",
    "hard": "Red attacks, and all troops march at double speed.",
}

HELP = Card(
    [
        "You are blue, with round rings. Take every town, red and grey. You lose if your last town falls, or if your "
        "score reaches 0.",
        "Pick one of your towns, set how many to send with the slider, and pick a target. Half go unless you say "
        "otherwise. Click or drag, or use the arrow keys and Space.",
        "Each attacker takes one from a town's number. At minus one it is yours, with 1. Troops sent to your own town "
        "join it. Columns that meet head on fight.",
        "Blue and red towns raise troops until they are full. Grey ones raise none.",
    ],
    [
        Table("Towns", ("", ""), [(kind.name, kind.about) for kind in KINDS.values()]),
        Table("Weather", ("", ""), [(season.capitalize(), climate.about) for season, climate in CLIMATES.items()]),
        Table(
            "Score",
            ("", ""),
            [
                ("A town taken for the first time", f"+{score.FIRST_CAPTURE}"),
                ("A town lost", f"-{score.TOWN_LOST}"),
                ("Each second", "-1"),
            ],
        ),
    ],
    ["siege_middling", "siege_stable", "siege_keep", "siege_tower"],
)

ABOUT = Card(
    [
        "The war table is the siege game of Rebellion: a year of small wars, from the spring floods to the snow.",
        "Its pictures and its four tunes, one for each season, were made for it. Every siege is recorded, and the best "
        "can be watched again.",
        "Maps made in the designer are YAML, which a writer can put in a story. The manual's page is docs/siege.md.",
    ],
    pictures=["splash_siege"],
)


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def scores(records: Records, chart: SiegeMap, difficulty: Difficulty, latest: Win | None = None) -> list[Table]:
    wins = records.table(records.table_of(chart), difficulty)
    rows = [
        (str(place), str(win.score), clock(win.seconds), ", ".join([win.when.date().isoformat(), *win.assists]))
        for place, win in enumerate(wins, 1)
    ]
    marked = next((at for at, win in enumerate(wins) if latest and win.id == latest.id), None)
    title = f"Best on {DIFFICULTIES[difficulty].lower()}"
    return [Table(title, ("Place", "Score", "Time", "Won"), rows, marked)] * bool(rows)


def standing(records: Records, chart: SiegeMap) -> str:
    """The best score at each difficulty."""
    bests = ((name, records.best(records.table_of(chart), difficulty)) for difficulty, name in DIFFICULTIES.items())
    return ", ".join(f"{name.lower()} {win.score}" for name, win in bests if win)


def of_map(records: Records, chart: SiegeMap, difficulty: Difficulty) -> Card:
    sides = Counter(town.side for town in chart.towns.values())
    start = score.at_start(sides["blue"], sides["red"], len(chart.towns))
    figures = f"{sides['blue']} blue, {sides['red']} red and {sides['grey']} grey. The score starts at {start}."
    lines = [chart.hint or CLIMATES[chart.season].about, f"{chart.season.capitalize()}: {figures}"]
    pictures = list(dict.fromkeys(sprite_of(town) for town in chart.towns.values() if town.kind != "plain"))
    return Card(lines, scores(records, chart, difficulty), pictures)


def reckoning(war: War) -> Table:
    taken = len(war.ever_held[BLUE]) - sum(town.side == "blue" for town in war.setup.map.towns.values())
    rows = [
        ("At the start", str(war.first_score)),
        (f"New towns: {taken}", str(taken * score.FIRST_CAPTURE)),
        (f"Towns lost: {len(war.lost)}", str(-len(war.lost) * score.TOWN_LOST)),
        (f"Time: {clock(war.seconds)}", str(-war.seconds)),
        ("Score", str(war.scores[BLUE])),
    ]
    return Table("The reckoning", ("", ""), rows, len(rows) - 1)
