"""The rules of play as pure functions: `Engine.step(state, action)` gives a new state and what happened."""

from rebellion.engine.engine import Engine
from rebellion.engine.errors import EndlessJumps, IllegalAction
from rebellion.engine.state import State

__all__ = ["EndlessJumps", "Engine", "IllegalAction", "State"]
