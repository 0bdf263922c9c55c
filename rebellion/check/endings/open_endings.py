"""Tells which endings a game in progress can still reach, and how."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rebellion.check.budget import Budget, OutOfBudget
from rebellion.check.model.model import Model
from rebellion.check.model.playthrough import played
from rebellion.check.model.traces import shortened, with_usual_amounts
from rebellion.check.proof.playouts.aimed_playout import WIDTHS, AimedPlayout
from rebellion.check.proof.playouts.greedy_playout import PlayoutPolicy
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.search import FIRST_TURN
from rebellion.engine import State
from rebellion.engine.actions import Action
from rebellion.story.scenes import Ending
from rebellion.story.story import Story

Way = list[Action]


@dataclass
class Outlook:
    open: dict[str, Way] = field(default_factory=dict)
    closed: list[str] = field(default_factory=list)
    undecided: list[str] = field(default_factory=list)


def outlook(story: Story, state: State, budget: Budget) -> Outlook:
    endings = [name for name, scene in story.scenes.items() if isinstance(scene.exit, Ending)]
    ways: dict[str, Way | None] = dict.fromkeys(endings) if state.dead else {}
    try:
        for ending, way in () if state.dead else _ways(story, state, endings, budget):
            ways[ending] = way
    except OutOfBudget:
        pass
    except MemoryError:
        budget.ran_out_of = "memory"
    return Outlook(
        {name: way for name in endings if (way := ways.get(name)) is not None},
        [name for name in endings if name in ways and ways[name] is None],
        [name for name in endings if name not in ways],
    )


def _ways(story: Story, state: State, endings: list[str], budget: Budget) -> Iterator[tuple[str, Way | None]]:
    """Each ending gets a turn before any gets a longer one. None is a proof that there is no way."""
    model = Model(story, state, budget)
    search = ReachabilitySearch(model, budget)
    probes = {name: search.witnesses.watch(Query(model.graph.resting.get(name, ()))) for name in endings}
    search.walk(PlayoutPolicy(able=True))
    aimed, widths, work = AimedPlayout(search.walker), iter(WIDTHS if model.is_simulation else ()), FIRST_TURN // 4
    while probes:
        width = next(widths, None)
        for name, probe in list(probes.items()):
            budget.spend()
            budget.announce(f"Looking for a way to {name}")
            if width and probe.open and probe.nodes:
                with budget.at_most(work):
                    aimed.seek(probe, width)
            with budget.at_most(work):
                search.settle(probe)
            if probe.witness:
                trail = with_usual_amounts(model, shortened(model, probe.witness, 0, bool), bool)
                yield name, played(model, trail, state).actions
            elif probe.impossible:
                yield name, None
            if not probe.open:
                del probes[name]
        work *= 2
