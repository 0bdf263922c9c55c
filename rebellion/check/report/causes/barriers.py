"""Finds what keeps one game, or one hero, from a goal."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from rebellion.check.model.graph import ROOT
from rebellion.check.model.moves import GOLD, Hidden
from rebellion.check.model.traces import Trace, root_of
from rebellion.check.proof.playouts.greedy_playout import GreedyPlayout, PlayoutPolicy
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.report.causes.prospects import Games, Need, Opened, Prospects
from rebellion.check.report.causes.ways import ANYWHERE, Place, Way, Ways
from rebellion.story.logic import HeroIs, Not

_ROUNDS = 6
_WORK_A_GAME = 500_000
_WORK_A_PROOF = 700_000


@dataclass
class Barrier:
    world: Prospects
    source: Trace
    doors: dict[Way, Opened]
    """Each shut way that alone would open the way to the goal, with what it would open. The likeliest slip is first."""

    @property
    def root(self) -> Way | None:
        return next(iter(self.doors), None)

    def rival(self) -> Way | None:
        """The likeliest door that has nothing to do with the root."""
        chain = self.chain()
        return next((door for door in self.doors if door not in chain and chain[0] not in self.doors[door].ways), None)

    def chain(self) -> list[Way]:
        """From the root to the goal: each is shut for want of something that lies behind those before it."""
        root = self.root
        behind = [door for door in self.doors if root and door is not root and door in self.doors[root].ways]
        return [*([root] if root else []), *sorted(behind, key=lambda door: -len(self.doors[door].ways))]


class BarrierSearch:
    def __init__(self, search: ReachabilitySearch, ways: Ways, everyone: Prospects) -> None:
        self._search, self._model, self._ways, self._everyone = search, search.model, ways, everyone

    def keeping_out(self, hero: str, *scenes: str) -> Barrier:
        start, opening = root_of(self._model), self._model.nodes[ROOT].edges[self._model.heroes.index(hero)]
        return self.between(start.then(opening, start.state), scenes)

    def between(self, source: Trace, goal: Collection[str], excused: Sequence[Way] = ()) -> Barrier:
        """Games show what is open. Where the likeliest door proves to be open too, they go on from there."""
        games, search = Games(self._ways), self._search
        games.add([source], source)
        if source.before and not source.before.before:
            hero, mask = source.state & self._model.hero_mask, self._model.hero_mask
            known = (step for steps in self._everyone.games.at.values() for step in steps.values())
            games.add((step for step in known if step.before and step.state & mask == hero), source)
        self._play(games, source)
        for _ in range(_ROUNDS):
            barrier = self._barrier(self._world(games, source), source, goal, excused)
            trail = None
            # To prove a purse short is slow, and the games have done their best for it.
            if (door := barrier.root) and door.guard and door.nodes and not _is_toll(barrier.world, door):
                with search.budget.if_cheap(_WORK_A_PROOF):
                    trail = search.reach(search.goal_of(Query(door.nodes, door.guard)), source).trail
            if not trail:
                return barrier
            games.add([trail], source)
            self._play(games, trail)
        return Barrier(barrier.world, source, {})

    def _play(self, games: Games, start: Trace) -> None:
        model, waiting = self._model, [start]
        played = {model.nodes[start.node].component}
        with self._search.budget.if_cheap(_WORK_A_GAME):
            for here in waiting:
                exits: dict[int, Trace] = {}
                for step in GreedyPlayout(self._search.walker, here, PlayoutPolicy()):
                    if step.edge not in games.taken or step.state not in games.at.get(step.node, ()):
                        games.add([step])
                    exits[model.nodes[step.node].component] = step
                waiting += [step for component, step in exits.items() if component not in played]
                played.update(exits)

    def _world(self, games: Games, source: Trace) -> Prospects:
        games.try_the_rest()
        # A game that starts in the middle of a step, such as a flight, has the rest of that scene behind it.
        scenes = {name for name, nodes in self._model.graph.resting.items() if not games.at.keys().isdisjoint(nodes)}
        entered = {edge.enters for edge in games.taken}

        def is_open(way: Way) -> bool:
            if way.move:
                return not games.taken.isdisjoint(way.edges)
            return way.targets[0] in entered if way.called else not way.guard and way.scene in entered

        return Prospects(self._ways, games, [source.state], set(filter(is_open, self._ways.every)), scenes)

    def _barrier(self, world: Prospects, source: Trace, goal: Collection[str], excused: Sequence[Way]) -> Barrier:
        excused = [way for way in excused if way.source not in world.reached]
        shut = [way for way in world.frontier() if (way.guard or way.called) and (way.puts or way.targets)]
        shut = [way for way in shut if way.source != ANYWHERE or way.nodes]
        # Any purse that is shut might have paid a toll, so none of them is blamed for it.
        tolls = {way for way in shut if _is_toll(world, way)}
        tried = {way: world.mending([way], excused=excused, barred=tolls) for way in shut}
        doors = {way: opened for way, opened in tried.items() if any(scene in opened.places for scene in goal)}
        if not doors:
            tried = {way: world.mending([way, *cut_off], excused=excused) for way, cut_off in _ways_back(world, shut)}
            doors = {way: opened for way, opened in tried.items() if any(scene in opened.places for scene in goal)}
        past = {step.edge for step in source.steps()}

        def looks_meant(way: Way) -> int:
            """A door for another hero, or one that has had its turn, is seldom the slip."""
            needs = world.needs(way)
            is_for_another = any(isinstance(part, HeroIs) for need in needs for part in need.parts)
            is_done = not past.isdisjoint(way.edges) and not all(map(is_spent_once, needs))
            return 2 * is_for_another + is_done + (len(needs) > 1)

        meant = {way: looks_meant(way) for way in doors}

        def is_explained(way: Way) -> bool:
            is_sure = not any(need.is_helped for need in world.needs(way))
            others = (other for other in doors if way in doors[other].ways and other not in doors[way].ways)
            return any(meant[other] <= meant[way] or (is_sure and meant[other] <= 2) for other in others)

        order = sorted(doors, key=lambda way: (is_explained(way), meant[way], -len(doors[way].ways), way.at))
        return Barrier(world, source, {way: doors[way] for way in order})


def _ways_back(world: Prospects, shut: Sequence[Way]) -> Iterator[tuple[Way, list[Way]]]:
    """Each shut way out of a dead end, with the doors outside that wait for something that is had inside."""
    for way in shut:
        if not way.targets or way.source == ANYWHERE or not world.reached.issuperset(way.targets):
            continue
        inside, waiting = {way.source}, [way.source]
        while waiting and inside.isdisjoint(way.targets):
            onward = {
                to for each in world.ways.leaving.get(waiting.pop(), ()) if each in world.open for to in each.targets
            }
            waiting += onward - inside
            inside |= onward
        if inside.isdisjoint(way.targets):
            outside = (door for door in world.frontier() if door.source not in inside)
            yield way, [door for door in outside if _is_helped_from(world, door, inside)]


def _is_helped_from(world: Prospects, door: Way, places: Collection[Place]) -> bool:
    parts = (part for need in world.needs(door) for part in need.parts)
    return any(way in world.open and way.source in places for part in parts for way in world.ways.helpers(part))


def _is_toll(world: Prospects, way: Way) -> bool:
    return any(need.is_helped and GOLD in need.cells for need in world.needs(way))


def is_spent_once(need: Need) -> bool:
    return any(
        isinstance(part, Not)
        and isinstance(part.operand, Hidden)
        and part.operand.name.startswith(("taken ", "fired "))
        for part in need.parts
    )
