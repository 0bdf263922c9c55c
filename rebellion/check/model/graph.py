"""The places that play can be in, and the moves between them. A called scene is copied for each stack of calls."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import assert_never

from rebellion.check.budget import Budget, OutOfBudget
from rebellion.check.model.components import strong_components
from rebellion.check.model.moves import ONE, CellWrite, Move, again, counts_visits, moves_of, put, puts_of
from rebellion.story.logic import Visited
from rebellion.story.scenes import Branch, Call, Chance, Ending, Exit, Fight, Hiring, Jump, Menu, Return, Riddle, Shop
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


def _changes_in_place(way: Exit) -> bool:
    """Whether the state can change without the scene being entered again."""
    match way:
        case Menu() | Shop():
            return True
        case Jump() | Branch() | Chance() | Riddle() | Fight() | Hiring() | Call() | Return() | Ending():
            return False
        case _:
            assert_never(way)


class Graph:
    def __init__(self, story: Story, remembered: set[str], budget: Budget) -> None:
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
        self._budget = budget
        self._remembered = remembered
        self._ruled = {scene for rule in story.rules.values() for scene in rule.scenes or story.scenes}
        self._spots: dict[Spot, tuple[int, int]] = {}
        self._moves: dict[str, list[Move]] = {}
        self._waiting: list[Iterator[tuple[Move, int, Spot]]] = []

    def grow(self, openings: Sequence[Move]) -> None:
        self._waiting.append((move, ROOT, ("", ())) for move in openings)
        self._explore()

    def resume(self, opening: Move, spot: Spot) -> None:
        """Start in a scene that has been entered already."""
        self._link(Edge(opening, ROOT, self._nodes_of(spot)[1], ()))
        self._explore()

    def _explore(self) -> None:
        while self._waiting:
            if (found := next(self._waiting[-1], None)) is None:
                self._waiting.pop()
            else:
                self._follow(*found)
        self._divide()

    def _follow(self, move: Move, source: int, spot: Spot) -> None:
        scene, stack = spot
        while move.then:
            source = self._link(Edge(move, source, self._new(GraphNode(scene)), move.puts))
            move = move.then
        goto = move.goto
        if move.returns:
            if not stack:
                return
            goto, stack = stack[-1], stack[:-1]
        elif move.call_from:
            stack += (move.call_from,)
        if goto is None:
            self._link(Edge(move, source, source, move.puts))
            return
        seen = [put(Visited(goto), ONE)] if goto in self._remembered else []
        if seen and counts_visits(self.story.scenes[goto]):
            seen.insert(0, put(again(goto), Visited(goto)))
        puts = (*move.puts, *seen, *puts_of(self.story.scenes[goto].do))
        self._link(Edge(move, source, self._nodes_of((goto, stack))[0], puts, goto))

    def _nodes_of(self, spot: Spot) -> tuple[int, int]:
        if spot not in self._spots:
            scene = self.story.scenes[spot[0]]
            way = scene.exit
            arriving = resting = self._new(GraphNode(scene.id, [], isinstance(way, Menu), isinstance(way, Ending)))
            if scene.id in self._ruled and _changes_in_place(way):
                arriving = self._new(GraphNode(scene.id))
                self._link(Edge(Move(at=scene.at), arriving, resting, ()))
            self._spots[spot] = arriving, resting
            self.arriving.setdefault(scene.id, []).append(arriving)
            self.resting.setdefault(scene.id, []).append(resting)
            if scene.id not in self._moves:
                self._moves[scene.id] = list(moves_of(self.story, scene))
            self._waiting.append((move, resting, spot) for move in self._moves[scene.id])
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
