"""Why a step can fail. The state that was passed in is never changed."""

from collections.abc import Iterable

from rebellion.engine.events import Event

_MOST_NAMED = 12


class IllegalAction(Exception):
    """The message is fit to show to the player."""


class EndlessJumps(Exception):
    def __init__(self, scenes: Iterable[str], events: Iterable[Event] = (), certain: bool = True) -> None:
        """It is not `certain` when the game has only given up waiting."""
        self.scenes = tuple(dict.fromkeys(scenes))
        self.events = tuple(events)
        """What happened on the way in, including one turn of the loop."""
        named = ", ".join(self.scenes[:_MOST_NAMED]) + (", ..." if len(self.scenes) > _MOST_NAMED else "")
        how_long = "for ever" if certain else "for ever, or for too long to follow,"
        super().__init__(f"The story goes round these scenes {how_long} with nothing to decide: {named}.")
