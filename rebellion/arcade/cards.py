"""Puts scores, tables and coming fights into words."""

from collections.abc import Sequence
from datetime import date, timedelta

from rebellion.arcade.run import GRADES, Floor, Mode, Run, grade_of
from rebellion.arcade.score_book import PLACES, ScoreBook
from rebellion.games.battle import scoring
from rebellion.lobby.page import Card, Table
from rebellion.rules.battle.battle_setup import BattleSetup

NAMES = {Mode.CLIMB: "The climb", Mode.DAILY: "The daily run", Mode.RUSH: "Boss rush", Mode.REMATCH: "Rematch"}
_AIMS = {
    "waves": "Clear the waves.",
    "contest": "A contest.",
    "chase": "A chase.",
    "stand": "Hold your ground.",
    "guard": "You have something to guard.",
    "duel": "A duel.",
    "challenge": "A challenge, in which nobody is hurt.",
    "capture": "A rescue.",
}
_POINTS = (
    ("Enemies", f"{scoring.ENEMY} each"),
    ("Chains", f"up to {scoring.LINK * scoring.LONGEST_CHAIN} more for each, if you keep felling and are not hit"),
    ("Escorts first", f"{scoring.LEADER} for a leader felled after his escorts"),
    ("Close calls", f"{scoring.CLOSE_CALL} for slipping past a shot or a diver"),
    ("Speed", f"{scoring.SECOND} for each second saved"),
    ("Unhurt", f"{scoring.UNHURT:,}, less {scoring.HIT} for each hit"),
    ("Bystanders", f"{scoring.BYSTANDER} for each one hurt"),
)
SCORING = Card(
    ["Waiting never pays. Runs with a bot or with easier settings have their own table."],
    [Table("Points", ("", ""), _POINTS)],
)


def tables(book: ScoreBook, mode: Mode, subject: str = "", marked: Run | None = None) -> list[Table]:
    found = []
    for title, assisted in (("Best scores", False), ("With assists", True)):
        if runs := book.table(mode, subject, assisted)[:PLACES]:
            columns = ("Place", "Score", "Grade", "Won", "Hero", "Assists" if assisted else "Date")
            rows = [
                (
                    str(at),
                    f"{run.points:,}",
                    run.grade,
                    str(run.wins),
                    run.hero_name,
                    ", ".join(run.assists) or day(run),
                )
                for at, run in enumerate(runs, 1)
            ]
            found.append(Table(title, columns, rows, runs.index(marked) if marked in runs else None))
    return found


def day(run: Run) -> str:
    return f"{run.begun:%d %b %Y}"


def best(book: ScoreBook, mode: Mode, subject: str = "") -> str:
    if runs := book.table(mode, subject):
        return f"best {runs[0].points:,}, grade {runs[0].grade}"
    return "only with assists" if book.table(mode, subject, assisted=True) else "no score yet"


def streak(book: ScoreBook, today: date) -> int:
    """Days in a row with a daily run. Today's may be still to come."""
    days = {run.subject for run in book.runs if run.mode is Mode.DAILY and run.over}
    last, count = today if today.isoformat() in days else today - timedelta(1), 0
    while (last - timedelta(count)).isoformat() in days:
        count += 1
    return count


def breakdown(floor: Floor, lines: Sequence[str] = ()) -> Card:
    score = floor.score
    rows = [(part.label, part.detail, f"{part.points:,}") for part in score.parts]
    total = ("Total", f"worth {score.percent}%" if score.percent != 100 else "", f"{score.points:,}")
    table = Table(f"{floor.name}: {'won' if floor.won else 'lost'}", ("", "", ""), [*rows, total], len(rows))
    higher = [
        f"Merit {score.merit}; grade {grade} takes {least}." for least, grade in GRADES if 0 < score.merit < least
    ]
    return Card([*lines, *higher[-1:]], [table], grade=grade_of(score.merit) if floor.won else "")


def placing(book: ScoreBook, run: Run) -> str:
    table = book.table(run.mode, run.subject, bool(run.assists))
    among = " with assists" if run.assists else ""
    if run not in table:
        return f"The best{among} is {table[0].points:,}." if table else ""
    if place := table.index(run):
        return f"Place {place + 1}{among}, {table[0].points - run.points:,} short of the best."
    return f"A new best{among}, by {run.points - table[1].points:,}!" if table[1:] else f"The first score{among}."


def coming(setup: BattleSetup, assists: Sequence[str]) -> Card:
    encounter, hero = setup.encounter, setup.hero
    kinds = [encounter.boss or encounter.principal, *(kind for wave in encounter.waves for kind in wave.enemies)]
    aim = "A boss." if encounter.boss else _AIMS[encounter.shape]
    talents = ", ".join(talent.name or name for name, talent in hero.talents.items())
    lines = [
        " ".join(filter(None, [f"{encounter.name}.", aim, *(twist.note for twist in encounter.twists.values())])),
        f"{hero.name}: health {hero.health} of {hero.max_health}. {hero.weapon_name}.",
        talents and f"Talents: {talents}.",
        f"This run goes in the table with assists: {', '.join(assists)}." if assists else "",
    ]
    pictures = dict.fromkeys(setup.enemies[kind].sprite or kind for kind in kinds if kind)
    return Card(list(filter(None, lines)), pictures=list(pictures))
