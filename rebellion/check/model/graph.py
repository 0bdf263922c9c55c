"""The places that play can be in, and the moves between them. A called scene is copied for each stack of calls."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, assert_never

from rebellion.check.budget import Budget, OutOfBudget
from rebellion.check.model.components import strong_components
from rebellion.check.model.moves import ONE, CellWrite, Move, again, counts_visits, put
from rebellion.check.model.translation.scene_moves import entering, item_uses, moves_of
from rebellion.check.model.translation.triggers import Triggers
from rebellion.check.model.translation.visit_counts import one_more
from rebellion.engine.state import RESUME
from rebellion.story.logic import Visited, Visits
from rebellion.story.scenes import (
    Ask,
    Branch,
    Call,
    Chance,
    Ending,
    Exit,
    Fight,
    Hiring,
    Jump,
    Match,
    Menu,
    Return,
    Riddle,
    Shop,
)
from rebellion.story.story import Story

ROOT = 0
STAY = -1
"""The target of an item's use, which is open in every menu."""
MOST_NODES = 200_000


@dataclass(slots=True, eq=False)
class Edge:
    move: Move
    source: int
    target: int
    puts: tuple[CellWrite, ...]
    """The move's own, then those of entering the scene."""
    enters: str | None = None

    # The model fills in the rest. A set of cells is the mask of their bits in a state.
    reads: int = 0
    """What the guard reads."""
    writes: int = 0
    inputs: int = 0
    """The other cells that its puts are worked out from."""
    once: bool = False
    allows: Callable[[int], int] | None = None
    apply: Callable[[int], int] | None = None
    options: Callable[[int], range] | None = None
    """The states that a pick can leave, before `apply`."""


@dataclass(slots=True, eq=False)
class GraphNode:
    scene: str
    edges: list[Edge] = field(default_factory=list)
    is_menu: bool = False
    is_ending: bool = False
    component: int = 0


@dataclass(slots=True, eq=False)
class Component:
    """Nodes that can all lead to each other, conditions aside. Once left, it is never entered again."""

    nodes: list[int]
    inner: list[Edge] = field(default_factory=list)
    exits: list[Edge] = field(default_factory=list)
    entries: list[Edge] = field(default_factory=list)


Spot = tuple[str, tuple[str, ...]]
"""A scene and the stack of calls."""


class _Stop(NamedTuple):
    """The nodes of a spot, in the order that play comes to them. Most are one and the same."""

    entry: int
    arriving: int
    watching: int
    """Where triggers are tested."""
    resting: int


class _Context(NamedTuple):
    spot: Spot
    home: int
    """Where a move that names no scene ends."""
    homing: tuple[CellWrite, ...] = ()
    """What it does on the way."""


def _changes_in_place(way: Exit) -> bool:
    """Whether the state can change without the scene being entered again."""
    match way:
        case Menu() | Shop():
            return True
        case (
            Jump()
            | Branch()
            | Chance()
            | Riddle()
            | Ask()
            | Fight()
            | Match()
            | Hiring()
            | Call()
            | Return()
            | Ending()
        ):
            return False
        case _:
            assert_never(way)


class Graph:
    def __init__(self, story: Story, remembered: set[str], counted: Iterable[Visits], budget: Budget) -> None:
        """`remembered` are the scenes that a `visited` asks about."""
        self.story = story
        self.nodes = [GraphNode("")]
        self.edges: list[Edge] = []
        """In depth-first order, which keeps the parts of a quest together."""
        self.resting: dict[str, list[int]] = {}
        """By scene, where it waits for its way out to be taken."""
        self.arriving: dict[str, list[int]] = {}
        """By scene, where it has just been entered. Apart from `resting` only where a rule could tell."""
        self.components: list[Component] = []
        """Each before all those that it leads to."""
        self.entries: dict[str, Move] = {}
        """By scene, what is done on entering it."""
        self._budget = budget
        self.counting: dict[str, list[CellWrite]] = {}
        """By scene, how entering it is counted."""
        for count in counted:
            self.counting.setdefault(count.scene, []).append(one_more(count))
        self._remembered = remembered
        self._triggers = Triggers(story)
        uses = self.uses = list(item_uses(story))
        self._long_uses = [use for use in uses if self._triggers.may_stir(use)]
        self.plain_uses = [use for use in uses if use not in self._long_uses]
        """Those that take one move and wake no trigger, and so need no edge in each menu."""
        self._ruled = {scene for rule in story.rules.values() for scene in rule.scenes or story.scenes}
        self._spots: dict[Spot, _Stop] = {}
        self._midway: dict[tuple[int, _Context], int] = {}
        self.moves: dict[str, list[Move]] = {}
        self._waiting: list[Iterator[tuple[Move, int, _Context]]] = []

    def grow(self, openings: Sequence[Move]) -> None:
        self._waiting.append((move, ROOT, _Context(("", ()), ROOT)) for move in openings)
        self._explore()

    def resume(self, opening: Move, spot: Spot) -> None:
        """Start in a scene that has been entered already."""
        self._link(Edge(opening, ROOT, self._stop_at(spot).resting, ()))
        self._explore()

    def _explore(self) -> None:
        while self._waiting:
            if (found := next(self._waiting[-1], None)) is None:
                self._waiting.pop()
            else:
                self._follow(*found)
        self._divide()

    def _follow(self, move: Move, source: int, context: _Context) -> None:
        scene, stack = context.spot
        if move.then:
            self._link(Edge(move, source, self._midway_to(move.then, context), move.puts))
        elif move.returns:
            self._return(move, source, stack)
        elif move.goto:
            if move.diverts:
                stack = (*stack, RESUME + scene) if move.diverts.call else ()
            self._enter(move, source, (move.goto, (*stack, move.call_from) if move.call_from else stack))
        elif move.repeats or (self.nodes[source].is_menu and not self._triggers.may_stir(move)):
            self._link(Edge(move, source, source, move.puts))
        else:
            self._link(Edge(move, source, context.home, (*move.puts, *context.homing)))

    def _midway_to(self, moves: tuple[Move, ...], context: _Context) -> int:
        if (key := (id(moves), context)) not in self._midway:
            node = self._midway[key] = self._new(GraphNode(context.spot[0]))
            self._waiting.append((move, node, context) for move in moves)
        return self._midway[key]

    def _return(self, move: Move, source: int, stack: tuple[str, ...]) -> None:
        if stack and stack[-1].startswith(RESUME):
            menu = self._stop_at((stack[-1].removeprefix(RESUME), stack[:-1]))
            self._link(Edge(move, source, menu.watching, self._triggers.rearming))
        elif stack:
            self._enter(move, source, (stack[-1], stack[:-1]))

    def _enter(self, move: Move, source: int, spot: Spot) -> None:
        name = spot[0]
        seen = [put(Visited(name), ONE)] if name in self._remembered else []
        if seen and counts_visits(self.story.scenes[name]):
            seen.insert(0, put(again(name), Visited(name)))
        seen += self.counting.get(name, ())
        stop, entry = self._stop_at(spot), self.entries[name]
        self._link(Edge(move, source, stop.entry, (*move.puts, *seen, *entry.puts), name))

    def _stop_at(self, spot: Spot) -> _Stop:
        if spot in self._spots:
            return self._spots[spot]
        scene, triggers = self.story.scenes[spot[0]], self._triggers
        way, is_menu = scene.exit, isinstance(scene.exit, Menu)
        if scene.id not in self.moves:
            self.moves[scene.id] = [*moves_of(self.story, scene), *(self._long_uses if is_menu else ())]
            self.entries[scene.id] = entering(self.story, scene)
        watched = bool(is_menu and triggers.firings and not any(call.startswith(RESUME) for call in spot[1]))
        arriving = watching = resting = self._new(GraphNode(scene.id, [], is_menu, isinstance(way, Ending)))
        if watched:
            watching = self._new(GraphNode(scene.id))
            self._link(Edge(triggers.none_due, watching, resting, ()))
        context = _Context(spot, watching, triggers.rearming if watched else ())
        if watched or (scene.id in self._ruled and _changes_in_place(way)):
            arriving = self._new(GraphNode(scene.id))
            self._link(Edge(Move(at=scene.at), arriving, watching, context.homing))
        self.arriving.setdefault(scene.id, []).append(arriving)
        self.resting.setdefault(scene.id, []).append(resting)
        self._waiting.append((move, resting, context) for move in self.moves[scene.id])
        if watched:
            self._waiting.append((move, watching, context) for move in triggers.firings)
        rest = self.entries[scene.id].then
        entry = self._midway_to(rest, _Context(spot, arriving)) if rest else arriving
        self._spots[spot] = _Stop(entry, arriving, watching, resting)
        return self._spots[spot]

    def _new(self, node: GraphNode) -> int:
        self._budget.spend()
        if len(self.nodes) >= MOST_NODES:
            raise OutOfBudget("memory")
        self.nodes.append(node)
        return len(self.nodes) - 1

    def _link(self, edge: Edge) -> int:
        self.nodes[edge.source].edges.append(edge)
        self.edges.append(edge)
        return edge.target

    def _divide(self) -> None:
        onward = {index: [edge.target for edge in node.edges] for index, node in enumerate(self.nodes)}
        self.components = [Component(members) for members in reversed(strong_components(onward))]
        for index, component in enumerate(self.components):
            for member in component.nodes:
                self.nodes[member].component = index
        self.edges.sort(key=lambda edge: self.nodes[edge.source].component)
        for edge in self.edges:
            here, there = (self.components[self.nodes[end].component] for end in (edge.source, edge.target))
            if here is there:
                here.inner.append(edge)
            else:
                here.exits.append(edge)
                there.entries.append(edge)
