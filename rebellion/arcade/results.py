"""What a fight's recording does to its run: the score, the hero's health, and whether it goes on."""

from collections.abc import Callable
from dataclasses import replace

from rebellion.arcade.run import FULL, Floor, Mode, Run
from rebellion.games.battle import Battle
from rebellion.games.battle.scoring import Score, Scorekeeper
from rebellion.games.recording import Recording
from rebellion.stored_json import digest

FAILED_AIM = 25
MENDED = {Mode.CLIMB: 10, Mode.DAILY: 10, Mode.RUSH: 25}
"""Percent of full health, after a win."""


def replayed(recording: Recording) -> tuple[Battle, Score]:
    """Raises RecordingError."""
    keepers: list[Scorekeeper] = []

    def watcher(battle: Battle) -> Callable[[], None]:
        keepers.append(Scorekeeper(battle))
        return keepers[0].watch

    return recording.verify(watcher), keepers[0].score()


def after(run: Run, recording: Recording, length: int | None) -> Run:
    """A fight that was left half way is fought again, but its wounds stay, so leaving is no escape."""
    battle, score = replayed(recording)
    hero = battle.setup.hero
    health = max(1, int(FULL * battle.hero.health / hero.max_health)) if battle.hero.health > 0 else 0
    # Rounding must neither mend nor hurt.
    health = run.health if battle.hero.health == hero.health else health
    if not battle.result:
        return replace(run, health=min(run.health, health))
    won = battle.result.verdict == "win"
    health = min(FULL, health + MENDED.get(run.mode, 0)) if won else max(0, health - FAILED_AIM)
    floor = Floor(name=battle.setup.encounter.name, won=won, score=score, recording=digest(recording.encode()))
    over = not health or run.number == length
    return replace(run, floors=(*run.floors, floor), health=health, over=over, picking=won and not over)
