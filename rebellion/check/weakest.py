"""Finds the weakest hero who can arrive at each fight that must be won or died in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rebellion.check.budget import Budget, OutOfBudget
from rebellion.check.model.model import Model
from rebellion.check.model.moves import HEALTH, MAX_HEALTH, ZERO, all_of
from rebellion.check.model.playthrough import Playthrough, played
from rebellion.check.model.traces import Trace, root_of, shortened
from rebellion.check.proof.playouts.greedy_playout import PlayoutPolicy
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.engine import Engine, State
from rebellion.engine.fighters.fighter_setup import gear_held
from rebellion.rules.attributes import ATTRIBUTES
from rebellion.rules.battle import damage
from rebellion.rules.battle.battle_setup import BattleSetup, Fighter
from rebellion.story.logic import Compare, Const, Count, Expr, Var
from rebellion.story.scenes import Ending, Fight, Menu, Shop
from rebellion.story.story import Story

_WORK_A_TRY = 150_000
_WORK_A_FIGHT = 2_000_000
_WORK_A_WAY_OUT = 1_500_000


@dataclass(frozen=True)
class Arrival:
    scene: str
    game: Playthrough
    setup: BattleSetup
    trail: Trace


def deadly_fights(story: Story) -> dict[str, str]:
    """The encounter of each scene whose fight can be neither fled nor lost and lived through."""
    ways = {scene.id: scene.exit for scene in story.scenes.values()}
    return {name: way.encounter for name, way in ways.items() if isinstance(way, Fight) and not (way.flee or way.lose)}


class WeakestSearch:
    """For one hero. Its methods raise OutOfBudget."""

    def __init__(self, story: Story, hero: str, budget: Budget) -> None:
        self._story, self._budget = story, budget
        self._model = Model(story, [hero], budget)
        self._search = ReachabilitySearch(self._model, budget)

    def arrivals(self, scenes: Sequence[str]) -> Iterator[Arrival]:
        """At each of these that the hero can reach."""
        search = self._search
        probes = {scene: search.witnesses.watch(self._query(scene, [])) for scene in scenes}
        for skip in (0.0, 0.9, 0.9):
            search.walk(PlayoutPolicy(skip=skip, able=True))
        for scene, probe in probes.items():
            self._budget.announce(f"Looking for the weakest {self._model.heroes[0]} at {scene}")
            search.settle(probe)
            if probe.witness:
                yield self._weakest(scene, probe.witness)

    def rested(self, arrival: Arrival) -> Arrival | None:
        """The same player, gone back to their last choice and come again at full health."""
        goal = self._search.goal_of(self._query(arrival.scene, [Compare(HEALTH, ">=", MAX_HEALTH)]))
        trail = None
        if choice := self._last_choice(arrival.trail):
            with self._budget.at_most(_WORK_A_WAY_OUT):
                trail = self._search.reach(goal, choice).trail
        self._stop_if_spent()
        return self._arrival(arrival.scene, trail) if trail else None

    def can_avoid(self, arrival: Arrival, fights: Sequence[str]) -> bool:
        """Whether the last choice leaves a way to an ending that is no failure, and passes none of these fights."""
        choice = self._last_choice(arrival.trail)
        if choice is None or (state := played(self._model, choice).state) is None:
            return False
        shut = {scene: replace(self._story.scenes[scene], exit=Menu(choices=())) for scene in fights}
        story = replace(self._story, scenes={**self._story.scenes, **shut})
        model = Model(story, state, self._budget)
        ways = (story.scenes[node.scene].exit if node.is_ending else None for node in model.nodes)
        endings = Query([index for index, way in enumerate(ways) if isinstance(way, Ending) and not way.failure])
        search, trail = ReachabilitySearch(model, self._budget), None
        with self._budget.at_most(_WORK_A_WAY_OUT):
            trail = search.reach(search.goal_of(endings), root_of(model)).trail
        self._stop_if_spent()
        return trail is not None

    def _weakest(self, scene: str, trail: Trace) -> Arrival:
        """Take away one strength at a time, and keep each loss that some game bears out."""
        limits: dict[Expr, Expr] = {}
        best = self._arrival(scene, self._shortest(trail, []))
        tried: set[Expr] = set()
        stop = self._budget.work + _WORK_A_FIGHT
        while self._budget.work < stop:
            assert best.game.state
            untried = (loss for loss in self._losses(best.game.state) if loss[1] not in tried)
            if (loss := next(untried, None)) is None:
                break
            tried.add(loss[1])
            best = self._weaker(best, limits, *loss)
        # Wounds come last, and always get their turn: they are the cheapest to find, and any game can end in them.
        slot = self._model.layout.slots[HEALTH]
        low, high = 1, best.setup.hero.health
        most = low
        while low < high:
            best = self._weaker(best, limits, HEALTH, Compare(HEALTH, "<=", Const(most)))
            high = slot.get(best.trail.state)
            low = most + 1 if high > most else low
            most = (low + high - 1) // 2
        return best

    def _weaker(self, best: Arrival, limits: dict[Expr, Expr], cell: Expr, limit: Expr) -> Arrival:
        wanted, trail = list({**limits, cell: limit}.values()), None
        with self._budget.at_most(_WORK_A_TRY):
            trail = self._search.reach(self._search.goal_of(self._query(best.scene, wanted))).trail
        self._stop_if_spent()
        if trail:
            other = self._arrival(best.scene, self._shortest(trail, wanted))
            if _might(other.setup.hero, cell == HEALTH) < _might(best.setup.hero, cell == HEALTH):
                limits[cell] = limit
                return other
        return best

    def _losses(self, state: State) -> Iterator[tuple[Expr, Expr]]:
        for item in sorted(gear_held(self._story, state), key=lambda item: (item.worn_on != "weapon", -item.price)):
            yield Count(item.id), Compare(Count(item.id), "==", ZERO)
        for name in ("max_health", *ATTRIBUTES):
            least, now = self._model.layout.slots[Var(name)].low, state.numbers[name]
            for most in (least, (least + now) // 2, now - 1) if now > least else ():
                yield Var(name), Compare(Var(name), "<=", Const(most))

    def _query(self, scene: str, limits: Sequence[Expr]) -> Query:
        return Query(self._model.graph.resting.get(scene, ()), all_of(limits))

    def _shortest(self, trail: Trace, limits: Sequence[Expr]) -> Trace:
        """Leaving out round trips leaves out the side quests and the shopping too."""
        condition = all_of(limits)
        holds = self._model.runner.test(condition) if condition else None
        return shortened(
            self._model, trail, self._model.layout.reads(condition), lambda end: not holds or holds(end.state)
        )

    def _arrival(self, scene: str, trail: Trace) -> Arrival:
        game = played(self._model, trail)
        assert game.state
        return Arrival(scene, game, replace(Engine(self._story).battle_setup(game.state), seed=0), trail)

    def _last_choice(self, trail: Trace) -> Trace | None:
        for step in reversed(trail.steps()[1:]):
            if step.node in self._model.graph.resting.get(
                scene := self._model.nodes[step.node].scene, ()
            ) and isinstance(self._story.scenes[scene].exit, Menu | Shop):
                return step
        return None

    def _stop_if_spent(self) -> None:
        if self._budget.ran_out_of:
            raise OutOfBudget(self._budget.ran_out_of)


def _might(hero: Fighter, wounded: bool) -> float:
    """Roughly the damage that a hero can deal before falling."""
    blows = damage.dealt(hero) * hero.weapon.count * damage.attacks_a_second(hero) * (1 + damage.critical_chance(hero))
    health = hero.health if wounded else hero.max_health
    return blows * (1 + 0.1 * len(hero.tactics)) * health / damage.share_taken(hero.attributes)
