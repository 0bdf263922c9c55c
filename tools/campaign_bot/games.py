"""Many games of the campaign, on all cores."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from multiprocessing import Pool
from types import MappingProxyType

import click

from rebellion.engine import State
from rebellion.loader import load_story
from rebellion.paths import CAMPAIGN
from rebellion.story.story import Story
from tools.campaign_bot.run import Run, Stuck, play
from tools.campaign_bot.styles import Style
from tools.campaign_bot.walkthroughs import walkthrough_to


@cache
def campaign() -> Story:
    return load_story(CAMPAIGN)


def play_many(heroes: Iterable[str], styles: Iterable[Style], runs: int, jobs: int | None) -> list[Run]:
    """The games that reach an ending. Each of the others is named on standard error."""
    # A seed settles a player's whims, so each hero has seeds of their own.
    seeded = [(hero, 1000 * number + run) for number, hero in enumerate(heroes) for run in range(runs)]
    games = [(hero, style, seed) for style in styles for hero, seed in seeded]
    with Pool(jobs) as pool:
        return [run for run in pool.starmap(_play, games, chunksize=1) if run]


def walkthroughs(scenes: Iterable[str], jobs: int | None) -> Iterator[tuple[str, str | Stuck]]:
    """Each ending's scene with its walkthrough, as soon as that is made or given up."""
    with Pool(jobs) as pool:
        yield from pool.imap_unordered(_walkthrough, scenes)


def _walkthrough(scene: str) -> tuple[str, str | Stuck]:
    try:
        return scene, walkthrough_to(campaign(), scene)
    except Stuck as stuck:
        return scene, stuck


def _play(hero: str, style: Style, seed: int) -> Run | None:
    try:
        run = play(campaign(), hero, style, seed)
    except Stuck as stuck:
        click.echo(stuck, err=True)
        return None
    run.states = [_sendable(state._replace(visits={})) for state in run.states]
    run.fight_records = [replace(record, state=_sendable(record.state)) for record in run.fight_records]
    return run


def _sendable(state: State) -> State:
    """A state's untouched parts are read-only views, which cannot be sent between processes."""
    return State._make(dict(part) if isinstance(part, MappingProxyType) else part for part in state._replace(taken={}))
