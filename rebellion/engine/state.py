"""Everything that a game in progress knows."""

from collections.abc import Hashable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from rebellion.rules.attributes import level_of
from rebellion.rules.hiring import Ranks

_EMPTY: Mapping[Any, Any] = MappingProxyType({})


class Hireling(NamedTuple):
    companion: str
    ranks: Ranks


class State(NamedTuple):
    hero: str
    scene: str
    numbers: Mapping[str, int]
    """Every declared variable and every one of STATS."""
    items: Mapping[str, int] = _EMPTY
    """Only what is held."""
    visits: Mapping[str, int] = _EMPTY
    """How often each visited scene has been entered."""
    taken: Mapping[tuple[str, int], int] = _EMPTY
    """How often a choice, by scene and index, has been taken. Kept for `once` choices and those whose reply varies."""
    stack: tuple[str, ...] = ()
    """The scene that each open call returns to, innermost last."""
    dead: bool = False

    # No condition can read the rest.
    seed: int = 0
    draws: int = 0
    place: str | None = None
    music: str | None = None
    places_seen: tuple[str, ...] = ()
    met: tuple[str, ...] = ()
    worn: Mapping[str, str] = _EMPTY
    """The player's picks by slot. `fighter_setup.worn_gear` fills in the rest."""
    cards: tuple[str, ...] = ()
    """The player's picks. `fighter_setup.hand` fills in the rest."""
    hireling: Hireling | None = None

    @property
    def level(self) -> int:
        return level_of(self.numbers)

    def fingerprint(self) -> Hashable:
        """Equal for two states of one story from which the same things can happen."""
        held = frozenset(self.items.items())
        read = (tuple(self.numbers.values()), held, frozenset(self.visits), frozenset(self.taken))
        return (self.hero, self.scene, self.stack, self.dead, read)

    @property
    def health_left(self) -> int:
        """For showing: a dead hero's numbers stay as they were before the fight."""
        return 0 if self.dead else self.numbers["health"]
