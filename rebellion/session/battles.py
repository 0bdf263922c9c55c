"""Takes a fight from its offer to its result, wherever it is played."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from rebellion.desktop.window_process import Interrupted, NoDisplay, fight_in_window
from rebellion.engine.actions import Fought
from rebellion.rules.battle_options import BattleOptions
from rebellion.rules.battle_setup import BattleResult, BattleSetup
from rebellion.session.history import has_fought
from rebellion.session.modes import Mode
from rebellion.session.narration import Entry
from rebellion.session.session import Session

BOT = "expert"

InTerminal = Callable[[BattleSetup, BattleOptions], Awaitable[BattleResult | None]]


def setup_for(session: Session) -> BattleSetup:
    setup, settings = session.engine.battle_setup(session.state), session.settings
    # Without the count, a fight that a bot has lost would be lost the same way after every reload.
    seed = setup.seed + session.fights_begun
    return replace(setup, seed=seed, difficulty=settings.difficulty, invulnerable=settings.invulnerable)


def options_for(session: Session) -> BattleOptions:
    settings = session.settings
    return BattleOptions(
        keys=dict(settings.keys),
        auto_fire=settings.auto_fire,
        speed=settings.battle_speed,
        flashing=settings.flashing,
        shake=settings.shake,
        effects_volume=settings.effects_volume,
        teach=not has_fought(session.playing.history),
        story_folder=str(session.story.folder),
    )


async def fight(session: Session, in_terminal: InTerminal, by_bot: bool = False) -> None:
    """A fight that is broken off is neither won nor lost, and is on offer again."""
    setup, options = _open(session), options_for(session)
    result: BattleResult | Interrupted | NoDisplay | None = None
    try:
        if by_bot or session.settings.battles == "bot":
            result = await asyncio.to_thread(_by_bot, setup)
            session.entries.append(Entry("note", "A bot fights in your place."))
        elif session.settings.battles == "window":
            result = await fight_in_window(setup, options, waiting=session.standby.take())
        if result is None or isinstance(result, NoDisplay):
            if result:
                session.notices.append(f"{result.reason} The fight is played in the terminal.")
            result = await in_terminal(setup, options) or Interrupted("The fight was broken off.")
        if isinstance(result, Interrupted):
            session.entries.append(Entry("note", f"{result.reason} Nothing is won or lost, and the enemy waits."))
        else:
            session.act(Fought(result))
    finally:
        if session.mode is Mode.BATTLE:
            session.modes.make("break_off")


def fight_by_bot(session: Session) -> None:
    session.act(Fought(_by_bot(_open(session))))


def run_away(session: Session) -> None:
    session.modes.make("fight")
    try:
        session.act(Fought(BattleResult(verdict="flee", health=session.state.numbers["health"])))
    finally:
        if session.mode is Mode.BATTLE:
            session.modes.make("break_off")


def _open(session: Session) -> BattleSetup:
    setup = setup_for(session)
    session.modes.make("fight")
    session.fights_begun += 1
    return setup


def _by_bot(setup: BattleSetup) -> BattleResult:
    from rebellion.games import battle

    return battle.fight_by_bot(setup, BOT)
