"""`balance --weakest`: fights each deadly battle as the weakest hero who can arrive, and reports hopeless ones."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Literal

import click

from rebellion.check.budget import Budget, OutOfBudget
from rebellion.check.report.evidence import walkthrough_of
from rebellion.check.weakest import Arrival, WeakestSearch, deadly_fights
from rebellion.cli.search_progress import UNDECIDED, progress
from rebellion.games.battle import fight_by_bot
from rebellion.rules.battle.battle_options import Difficulty
from rebellion.safe_text import one_line
from rebellion.story.story import Story

Verdict = Literal["winnable", "rest first", "avoidable", "hopeless"]
Wins = Callable[[Arrival], bool]

_MEANINGS: dict[Verdict, str] = {
    "winnable": "can be won",
    "rest first": "can be won by going back to the last choice and healing",
    "avoidable": "was never won, but the last choice leaves a way round it",
    "hopeless": "is HOPELESS",
}


@dataclass(frozen=True)
class Finding:
    hero: str
    scene: str
    encounter: str
    verdict: Verdict
    health: int
    max_health: int
    attributes: dict[str, int]
    weapon: str
    walkthrough: str | None


def report_weakest(
    story: Story,
    heroes: Sequence[str],
    fights: Sequence[str],
    bot: str,
    seeds: range,
    difficulty: Difficulty,
    seconds: float,
    as_json: bool,
) -> None:
    def wins(arrival: Arrival) -> bool:
        setups = (replace(arrival.setup, seed=seed, difficulty=difficulty) for seed in seeds)
        with budget.paused():
            return any(fight_by_bot(setup, bot).verdict == "win" for setup in setups)

    scenes = [scene for scene, encounter in deadly_fights(story).items() if encounter in fights]
    findings: list[Finding] = []
    decided = True
    try:
        with progress() as tell:
            budget = Budget(seconds, tell)
            for hero in heroes if scenes else ():
                findings.extend(_judged(story, WeakestSearch(story, hero, budget), scenes, wins))
    except (OutOfBudget, MemoryError):
        decided = False
    hopeless = [finding for finding in findings if finding.verdict == "hopeless"]
    if as_json:
        click.echo(json.dumps([asdict(finding) for finding in findings], indent=1))
    else:
        for finding in findings:
            click.echo(one_line(_worded(story, finding), "?"))
        for finding in hopeless:
            click.echo(f"\n{finding.walkthrough}", nl=False)
        tries = "1 try" if len(seeds) == 1 else f"{len(seeds)} tries"
        click.echo(f"{len(hopeless)} hopeless of {len(findings)} arrivals. The {bot} bot had {tries} at each.")
    if not decided:
        click.echo(
            "Undecided: the search was stopped before its end. Give it longer with `--budget SECONDS`.", err=True
        )
    if hopeless or not decided:
        raise SystemExit(1 if hopeless else UNDECIDED)


def _judged(story: Story, search: WeakestSearch, scenes: Sequence[str], wins: Wins) -> Iterator[Finding]:
    lost = []
    for arrival in search.arrivals(scenes):
        hero = arrival.setup.hero
        if wins(arrival):
            yield _finding(story, arrival, "winnable")
        elif hero.health < hero.max_health and (rested := search.rested(arrival)) and wins(rested):
            yield _finding(story, arrival, "rest first")
        else:
            lost.append(arrival)
    for arrival in lost:
        # A way round is no help if it leads through another fight that this hero cannot win.
        avoidable = search.can_avoid(arrival, [each.scene for each in lost])
        yield _finding(story, arrival, "avoidable" if avoidable else "hopeless")


def _finding(story: Story, arrival: Arrival, verdict: Verdict) -> Finding:
    hero, encounter = arrival.setup.hero, arrival.setup.encounter_id
    note = f"The weakest way to the fight `{encounter}`, which {_MEANINGS[verdict].lower()}."
    return Finding(
        hero=hero.id,
        scene=arrival.scene,
        encounter=encounter,
        verdict=verdict,
        health=hero.health,
        max_health=hero.max_health,
        attributes=asdict(hero.attributes),
        weapon=hero.weapon_name,
        walkthrough=None
        if verdict == "winnable"
        else walkthrough_of(story, arrival.game, note, {"scene": arrival.scene}),
    )


def _worded(story: Story, finding: Finding) -> str:
    attributes = ", ".join(f"{name} {value}" for name, value in finding.attributes.items())
    return (
        f"{story.scenes[finding.scene].at}: `{finding.encounter}` in `{finding.scene}` {_MEANINGS[finding.verdict]}:"
        f" {finding.hero} with health {finding.health}/{finding.max_health}, {attributes}; {finding.weapon}."
    )
