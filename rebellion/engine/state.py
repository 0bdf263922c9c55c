"""Everything that a game in progress knows."""

from collections.abc import Hashable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from rebellion.rules.attributes import level_of
from rebellion.rules.party.equipment import Skill
from rebellion.rules.party.hiring import Ranks
from rebellion.story.visit_cycles import counts_of

_EMPTY: Mapping[Any, Any] = MappingProxyType({})

RESUME = "^"
"""Before a scene on the stack: a trigger called away from its menu, which comes back without being entered again."""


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
    fired: frozenset[str] = frozenset()
    """The triggers that are not armed."""
    sold: Mapping[tuple[str, str], int] = _EMPTY
    """How many of a ware that has a `stock` have been bought, by scene and item."""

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
    texts: Mapping[str, str] = _EMPTY
    """The text variables that have been set."""
    showings: Mapping[str, int] = _EMPTY
    """How often each `{A|B}` has been shown, by its key, and each trigger has fired, by its id."""
    talents: tuple[str, ...] = ()
    """In the order in which they were picked."""
    skill: Skill | None = None
    """The player's pick, to begin fights with."""

    @property
    def level(self) -> int:
        return level_of(self.numbers)

    def fingerprint(self, counted: Mapping[str, int] = _EMPTY) -> Hashable:
        """Equal for two states of one story from which the same things can happen, given `Story.counted`."""
        held = frozenset(self.items.items())
        read = (tuple(self.numbers.values()), held, frozenset(self.visits), frozenset(self.taken))
        counts = counts_of(self.visits, counted)
        return (self.hero, self.scene, self.stack, self.dead, read, self.fired, frozenset(self.sold.items()), counts)

    @property
    def health_left(self) -> int:
        """For showing: a dead hero's numbers stay as they were before the fight."""
        return 0 if self.dead else self.numbers["health"]
