"""Finds menus at which a game has only bad endings left, though another game there could do better."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rebellion.check.endings.hope import Hope
from rebellion.check.endings.straight_endings import Straight, straight_endings
from rebellion.check.model.traces import Trace
from rebellion.check.proof.backward_search import Goal
from rebellion.check.proof.bdd.arithmetic import States
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.point_of_no_return import SoftLock
from rebellion.story.scenes import Ending

_WORK_TO_STRIKE_OFF = 300_000


class Doom(NamedTuple):
    loss: SoftLock
    trail: Trace
    """The game at the menu."""
    left: tuple[str, ...]
    """The unmarked endings that it can take straight from there or, if there are none, a failure that it can reach."""
    better: str
    """An ending that another game can reach from there."""
    is_certain: bool
    """Whether all that is left is marked as a failure."""


class Suspect(NamedTuple):
    """Menus that a game may be doomed at, with these unmarked endings to hand."""

    unmarked: tuple[str, ...]
    doomed: Goal
    luckier: Goal
    """Where the game that does better must be."""


class DoomSearch:
    def __init__(self, search: ReachabilitySearch, endings: Sequence[str]) -> None:
        """`endings` are those that some game reaches."""
        self._search, self._model, self._sets = search, search.model, search.sets
        ways = {name: self._model.story.scenes[name].exit for name in endings}
        marks = {name: way.failure for name, way in ways.items() if isinstance(way, Ending)}
        self._failures = [name for name, mark in marks.items() if mark]
        self._others = [name for name, mark in marks.items() if not mark]
        self._unmarked = [name for name, mark in marks.items() if mark is None]

    def certain(self) -> Iterator[Doom]:
        """When it ends without any, there are none."""
        if self._failures and self._others:
            failing = Hope(self._search, self._failures)
            menus = [index for index, node in enumerate(self._model.nodes) if node.is_menu and failing.is_linked(index)]
            places = Goal(dict.fromkeys(menus, self._sets.all))
            yield from self.dooms(Suspect((), places, places))

    def suspects(self) -> list[Suspect]:
        """One for each set of unmarked endings that some game can take straight from a menu."""
        if len(self._others) < 2:
            return []
        found: dict[tuple[str, ...], Suspect] = {}
        hopes = {name: Hope(self._search, [name]) for name in self._others}
        for node, straight in straight_endings(self._search, self._unmarked).items():
            linked = [name for name, hope in hopes.items() if hope.is_linked(node)]
            for names, exactly, at_least in self._offers(node, straight, linked):
                _, doomed, luckier = found.get(names) or Suspect(names, Goal({}), Goal({}))
                cells = doomed.cells | straight.cells
                doomed, luckier = (
                    Goal({**doomed.states, node: exactly}, cells),
                    Goal({**luckier.states, node: at_least}, cells),
                )
                found[names] = Suspect(names, doomed, luckier)
        return list(found.values())

    def _offers(
        self, node: int, straight: Straight, linked: list[str]
    ) -> Iterator[tuple[tuple[str, ...], States, States]]:
        """Each set of endings short of all, with the states that offer just those and at least those."""
        sets = self._sets
        some, every = sets.none, sets.all
        for name in linked:
            some, every = some | (states := straight.endings.get(name, sets.none)), every & states
        unseen = some & ~every
        while unseen.satisfiable() and (trail := self._search.reach(Goal({node: unseen}, straight.cells)).trail):
            point = sets.point(trail.state, straight.cells)
            names = tuple(name for name, states in straight.endings.items() if states.eval(point))
            exactly = at_least = sets.all
            for name, states in straight.endings.items():
                exactly &= states if name in names else ~states
                at_least &= states if name in names else sets.all
            yield names, exactly, at_least
            unseen &= ~exactly

    def dooms(self, suspect: Suspect) -> Iterator[Doom]:
        wanted = [name for name in self._others if name not in suspect.unmarked]
        hope = Hope(self._search, wanted, is_brief=bool(suspect.unmarked))
        menus = {node: states for node, states in suspect.doomed.states.items() if hope.is_linked(node)}
        better: dict[int, str] = {}

        def has_hope(node: int) -> bool:
            """A menu at which nobody has any is struck off."""
            luckier = Goal({node: suspect.luckier.states[node]}, suspect.luckier.cells)
            if node not in better and (game := hope.kept_at(luckier)):
                better[node] = self._model.nodes[game[1].node].scene
            if node not in better:
                del menus[node]
            return node in better

        def first_in(places: Goal, source: Trace | None) -> tuple[Trace, tuple[str, ...]] | None:
            while states := {node: each for node, each in places.states.items() if node in menus}:
                if not (found := self._game_at(Goal(states, places.cells), source, suspect.unmarked)):
                    break
                if has_hope(found[0].node):
                    return found
            return None

        # Endings that exclude each other leave no menu, and then no loss need be hunted and traced.
        if suspect.unmarked:
            with self._search.budget.at_most(_WORK_TO_STRIKE_OFF):
                any(map(has_hope, list(menus)))
        can_be_lost = is_told = False
        for loss in hope.some_losses() if menus else ():
            can_be_lost = True
            if found := first_in(suspect.doomed, loss.trail):
                is_told = True
                yield Doom(loss, *found, better[found[0].node], not suspect.unmarked)
        # Each of those losses was a soft-lock or a fair defeat, but there may be others.
        if (
            can_be_lost
            and not is_told
            and (found := first_in(hope.where_lost(Goal(menus, suspect.doomed.cells)), None))
        ):
            yield Doom(hope.loss_in(found[0]), *found, better[found[0].node], not suspect.unmarked)

    def _game_at(
        self, places: Goal, source: Trace | None, unmarked: tuple[str, ...]
    ) -> tuple[Trace, tuple[str, ...]] | None:
        """With what it has left. A game with no ending at all is stuck, which is another fault."""
        if unmarked:
            trail = self._search.reach(places, source).trail
            return (trail, unmarked) if trail else None
        game = Hope(self._search, self._failures).kept_at(places, source)
        return (game[0], (self._model.nodes[game[1].node].scene,)) if game else None
