"""The warning `endless-money`. It gets only a short search, so it is always right but can miss some."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from rebellion.check.model.graph import STAY, Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import GOLD
from rebellion.check.model.playthrough import played
from rebellion.check.model.traces import Trace
from rebellion.check.money.lap_search import LapSearch, Pump
from rebellion.check.money.repeatable_edges import circuits, is_wealth
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.report.evidence import with_game
from rebellion.check.report.results import Finding
from rebellion.check.report.source_wording import is_own, some_of, step_taken, the_scene
from rebellion.check.report.state_phrases import sentence, the_hero
from rebellion.engine.actions import Roll, Trade
from rebellion.rules.yaml_keys import Position
from rebellion.story.logic import Count, HeroIs
from rebellion.story.scenes import Shop

_WORK_A_START = 400_000
_WORK_IN_ALL = 5_000_000
_MOST_PUMPS = 10
"""Each comes with a game from the start, so to show one in every town would cost the square of the story's size."""


def endless_money(search: ReachabilitySearch) -> list[Finding]:
    model, budget = search.model, search.budget
    budget.announce("Looking for endless money")
    pumps: list[tuple[Pump, list[Edge]]] = []
    with budget.if_cheap(_WORK_IN_ALL + 200 * len(model.graph.edges)):
        for found in islice(_every_pump(search), _MOST_PUMPS):
            pumps.append(found)
    findings: dict[Position, Finding] = {}
    for pump, gains in pumps:
        finding = _finding(model, pump, gains)
        findings.setdefault(finding.at, finding)
    told = list(findings.values())
    if len(pumps) == _MOST_PUMPS:
        told[-1] = replace(told[-1], message=f"{told[-1].message} The search stopped here, so there may be more.")
    return told


def _every_pump(search: ReachabilitySearch) -> Iterator[tuple[Pump, list[Edge]]]:
    model = search.model
    for index in (index for index, component in enumerate(model.components) if component.inner):
        for edges, gains in circuits(search.walker, index):
            if any(edge.move.choice or isinstance(edge.move.action, Trade) for edge in edges):
                yield from (
                    (pump, gains) for pump in _pumps(search, index, LapSearch(model, index, edges, gains), gains)
                )


def _pumps(search: ReachabilitySearch, component: int, laps: LapSearch, gains: list[Edge]) -> Iterator[Pump]:
    """From each hero's way in, from the richest game seen, and from a game that is about to make each gain."""
    model, purse = search.model, search.model.layout.slots[GOLD].get
    entries = [edge.target for edge in model.components[component].entries]
    richest = max(search.witnesses.kept[component], key=lambda trail: purse(trail.state), default=None)
    starts: list[tuple[Query, Edge | None]] = [(Query(entries, HeroIs(hero)), None) for hero in model.heroes]
    starts.append((Query((), witness=richest), None))
    starts += [(Query([edge.source], edge.move.guard), edge) for edge in gains if edge.source != STAY]
    for number, (start, gain) in enumerate(starts):
        found: list[Pump] = []
        if laps.gains and (gain is None or gain in laps.gains):
            with search.budget.at_most(_WORK_A_START / (1 + number / 2)):
                search.settle(start)
                game = start.witness
                if game and number < len(model.heroes):
                    game = search.witnesses.entry_of(game)
                for pump in islice(laps.pumps(game), _MOST_PUMPS) if game else ():
                    found.append(pump)
        yield from found


def _finding(model: Model, pump: Pump, gains: list[Edge]) -> Finding:
    story, slot = model.story, pump.profit
    steps = [(step.edge, step.before, step) for step in pump.lap if step.edge and step.before]
    merits = [(edge in gains, slot.get(after.state) - slot.get(before.state)) for edge, before, after in steps]
    best = merits.index(max(merits))
    # The gain may come some way after the decision that leads to it.
    edge, before, _ = next(
        each
        for each in (*steps[best::-1], *steps[:best:-1])
        if each[0].move.choice or isinstance(each[0].move.action, Trade)
    )
    scene = model.nodes[before.node].scene
    shop = story.scenes[scene].exit
    at, owner = edge.move.at, "the choice on this line"
    if isinstance(order := edge.move.action, Trade) and isinstance(shop, Shop):
        wares = [w for w in shop.buys if w.item in order.sell] or [w for w in shop.sells if w.item in order.buy]
        at, owner = wares[-1].at if wares else at, f"the shop in {the_scene(story, scene)}"
    sources = model.with_inputs(slot.mask)
    telling = [(e, b) for e, b, step in steps if e is edge or _tells(model, e, b, step, sources)]
    how = some_of(step_taken(model, each, start.node) for each, start in telling)
    what = f"`{slot.cell.item}`" if isinstance(slot.cell, Count) else "gold"
    gain = slot.get(pump.end.state) - slot.get(pump.start.state)
    by_luck = "can bring" if any(e.move.dice or isinstance(e.move.action, Roll) for e, _, _ in steps) else "brings"
    message = (
        sentence(f"{the_hero(story, model.hero_of(pump.end.state))} can gain {what} without limit, by {how}")
        + f" Each round {by_luck} {gain} more and uses nothing up. Limit it with"
        + f" {'`stock` or closer prices' if isinstance(order, Trade) else '`once`, a condition or a cost'}."
        + f" If it is meant, write `endless: true` on {owner}."
    )
    return with_game(story, Finding("endless-money", message, at, scene), played(model, pump.end))


def _tells(model: Model, edge: Edge, before: Trace, after: Trace, sources: int) -> bool:
    """Whether a decision or a trigger moves wealth, or what the gain is worked out from."""
    changed = model.layout.slots_in(before.state ^ after.state)
    is_named = edge.move.action or edge.move.trigger
    return bool(is_named) and any(
        is_wealth(slot.cell) or (slot.mask & sources and is_own(slot.cell)) for slot in changed
    )
