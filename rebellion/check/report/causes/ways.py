"""The whole story as ways between places. Unlike the model's graph, it has the scenes that nothing links to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from rebellion.check.model.graph import ROOT, Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import ONE, Cell, CellWrite, Hidden, Move, put
from rebellion.check.model.state_packing import cells_in
from rebellion.check.model.translation.scene_moves import entering, moves_of
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.report.causes.supply import help_given
from rebellion.rules.yaml_keys import Position
from rebellion.story.logic import Expr, Visited
from rebellion.story.scenes import Return, links_without_calls

Place = str | int
"""A scene, or a point in the middle of a step."""

ANYWHERE = ""
"""Where items are used and triggers fire."""


@dataclass(slots=True, eq=False)
class Way:
    """A move, the entering of a scene, the coming back from a call, or a line that may be shown."""

    source: Place
    scene: str
    at: Position
    guard: Expr | None = None
    puts: tuple[CellWrite, ...] = ()
    targets: tuple[Place, ...] = ()
    move: Move | None = None
    edges: Sequence[Edge] = ()
    nodes: Sequence[int] = ()
    """Those of the model at which its guard is tested."""
    called: str | None = None
    """The scene that must return before it is taken."""


@dataclass
class Ways:
    model: Model
    every: list[Way] = field(default_factory=list)
    leaving: dict[Place, list[Way]] = field(default_factory=dict)
    of_move: dict[Move, Way] = field(default_factory=dict)

    def __post_init__(self) -> None:
        story, graph = self.model.story, self.model.graph
        self._writers: dict[Cell, list[tuple[Way, CellWrite]]] = {}
        self._edges: dict[Move, list[Edge]] = {}
        self.helpers = cache(self._helpers)
        for edge in (*graph.edges, *self.model.uses):
            self._edges.setdefault(edge.move, []).append(edge)
        for move, edges in self._edges.items():
            if move.trigger or move in graph.uses or edges[0].source == ROOT:
                self._add_move(ANYWHERE, "", move)
        for name, scene in story.scenes.items():
            entry = graph.entries.get(name) or entering(story, scene)
            puts = (put(Visited(name), ONE), *graph.counting.get(name, ()), *entry.puts)
            self._add(Way(name, name, scene.at, None, (*puts, put(_returned(name), ONE)), self._rest(name, entry)))
            for move in graph.moves.get(name) or moves_of(story, scene):
                self._add_move(name, name, move)

    def add_line(self, scene: str, at: Position, probe: Query) -> Way:
        return self._add(Way(scene, scene, at, probe.condition, nodes=probe.nodes))

    def returning(self, called: str) -> list[Expr]:
        """One of these holds once a call of the scene has come to a `return`."""
        scenes, found = self.model.story.scenes, [called]
        for name in found:
            found += [target for target in links_without_calls(scenes[name]) if target not in found]
        return [_returned(name) for name in found if isinstance(scenes[name].exit, Return)]

    @cached_property
    def firings(self) -> list[Way]:
        return [way for way in self.leaving.get(ANYWHERE, ()) if way.move and way.move.trigger]

    def approach(self, way: Way) -> list[Way]:
        """A shortest route from the start to where the way begins, whatever the conditions."""
        route = list[Way]()
        while before := self._first_ways_in.get(way.source):
            route.append(way := before)
        return route[::-1]

    @cached_property
    def _first_ways_in(self) -> dict[Place, Way]:
        """A trigger is taken only to where no link leads, since it would be a short cut from anywhere."""
        found: dict[Place, Way] = {}
        for start in ([way for way in self.leaving.get(ANYWHERE, ()) if way not in self.firings], self.firings):
            waiting = list(start)
            for way in waiting:
                for place in way.targets:
                    if place not in found:
                        found[place] = way
                        waiting += self.leaving.get(place, ())
        return found

    def _helpers(self, part: Expr) -> dict[Way, float]:
        """The ways that can bring a condition nearer to holding, and by how much."""
        writers = (pair for cell in dict.fromkeys(cells_in(part)) for pair in self._writers.get(cell, ()))
        return {way: amount for way, write in writers if (amount := help_given(write, part))}

    def _add(self, way: Way) -> Way:
        self.every.append(way)
        self.leaving.setdefault(way.source, []).append(way)
        for write in way.puts:
            self._writers.setdefault(write.cell, []).append((way, write))
        return way

    def _add_move(self, source: Place, scene: str, move: Move) -> None:
        if move in self.of_move or move.incidental:
            return
        edges = self._edges.get(move, [])
        way = Way(source, scene, move.at, move.guard, move.puts, (), move, edges, list(self._sources(edges)))
        self.of_move[move] = self._add(way)
        way.targets = (*([move.goto] if move.goto else []), *self._rest(scene, move))
        if move.call_from:
            way.targets += (id(way),)
            self._add(Way(id(way), scene, move.at, targets=(move.call_from,), called=move.goto))

    def _sources(self, edges: Sequence[Edge]) -> Iterator[int]:
        return (edge.source for edge in edges if edge.source >= 0)

    def _rest(self, scene: str, move: Move) -> tuple[Place, ...]:
        if not move.then:
            return ()
        # The first of the moves stands for the place, since a way keeps it alive.
        for inner in move.then:
            self._add_move(id(move.then[0]), scene, inner)
        return (id(move.then[0]),)


def _returned(scene: str) -> Hidden:
    return Hidden(f"entered {scene}")
