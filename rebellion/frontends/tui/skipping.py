"""Passes over text that has been read before, as far as something new or something to decide."""

from rebellion.engine import State
from rebellion.engine.actions import Action
from rebellion.frontends.tui.widgets.transcript import Transcript
from rebellion.session.modes import IN_PLAY
from rebellion.session.session import Session
from rebellion.session.step_result import passing
from rebellion.session.views import menu

_NEVER_SKIPPED = ("gain", "loss", "note")


def skip(session: Session, transcript: Transcript, before: State) -> None:
    """What is passed goes into the scrollback. What it gave or took is kept for the passage at which play stops."""
    passed: set[str] = set()
    while session.read_before and session.mode in IN_PLAY:
        for splash in [each for each in session.splashes if each.of_place]:
            session.splashes.remove(splash)
        state = session.state
        # How the dice fell is news, however familiar the words.
        if state.draws != before.draws or state.scene in passed or not (action := _only_way(session)):
            return
        passed.add(state.scene)
        entries = list(session.entries)
        transcript.add(entry for entry in entries if entry.kind not in _NEVER_SKIPPED)
        session.entries.clear()
        session.entries.extend(entry for entry in entries if entry.kind in _NEVER_SKIPPED)
        session.act(action)


def _only_way(session: Session) -> Action | None:
    engine, state = session.engine, session.state
    offers = menu.offers(engine, state)
    if len(offers) == len(engine.offered(state)) == 1:
        return offers[0].action
    return passing(engine, state)
