"""Finds the step that lets a game break a rule, and puts together the rules that one step breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import HERO, Cell, Move, conjuncts
from rebellion.check.model.state_packing import cells_in
from rebellion.check.model.traces import Trace, shortened
from rebellion.check.model.translation.effects import cells_written
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.report.causes.allowances import Allowances, effects_of
from rebellion.check.report.causes.supply import help_given
from rebellion.check.report.results import Finding
from rebellion.check.report.source_wording import some_of, spelt, step_with_line
from rebellion.rules.yaml_keys import Position
from rebellion.story.logic import Effect, Expr, Not, Or


@dataclass(frozen=True)
class Breach:
    told: str
    at: Position | None = None
    """The line to change, if one stands out."""
    errands: frozenset[Move] = frozenset()
    """Those that should not all have fitted in."""


def breach_of(model: Model, probe: Query) -> Breach:
    assert probe.witness and probe.condition
    holds = model.runner.test(probe.condition)
    steps = shortened(model, probe.witness, model.layout.reads(probe.condition), lambda end: holds(end.state)).steps()
    parts = [part for part in _parts_that_hold(model, probe.condition, steps[-1]) if set(cells_in(part)) != {HERO}]
    gaps = [model.runner.gap(part) for part in parts]
    far = [sum(gap(step.state) for gap in gaps) for step in steps]
    # The first step only picks the hero.
    nearer = {steps[n]: far[n - 1] - far[n] for n in range(2, len(steps)) if far[n] < far[n - 1]}
    if not nearer:
        return _passed_by(model, steps, parts)
    cells = {cell for part in parts for cell in cells_in(part)}
    if len(cells) == 1:
        # A count that runs through the whole story goes too far in its last part.
        part = model.nodes[_edge(list(nearer)[-1]).source].component
        nearer = {step: gain for step, gain in nearer.items() if model.nodes[_edge(step).source].component == part}
    if len(nearer) == 1 or max(far[1:]) == 1:
        last = list(nearer)[-1]
        effects = _effects(model, last, cells)
        doing = some_of(f"`{effect.source}`" for effect in effects)
        told = f"That game keeps the rule until {_the_step(model, last)}{f', with {doing}' * bool(doing)}."
        return Breach(told, effects[-1].at if effects else _edge(last).move.at)
    allowances, errands = Allowances(model, steps, nearer), frozenset(_edge(step).move for step in nearer)
    if odd := allowances.odd_step():
        return Breach(odd.told, odd.at, errands)
    largest = sorted(nearer, key=lambda step: -nearer[step])
    ways = (_listed(_effects(model, step, cells)) or _the_step(model, step) for step in largest)
    return Breach(f"It comes about by {some_of(ways)}. {allowances.told()}".rstrip(), None, errands)


def with_breach(finding: Finding, breach: Breach) -> Finding:
    where = f" The rule is at {finding.at}." if breach.at else ""
    return replace(finding, message=f"{finding.message} {breach.told}{where}".rstrip(), at=breach.at or finding.at)


def by_breach(findings: Sequence[tuple[Finding, Breach]]) -> list[list[Finding]]:
    """A rule with no line to blame goes with another that some of the same steps break, or for the same reason."""
    groups: list[tuple[Breach, list[Finding]]] = []
    for finding, breach in sorted(findings, key=lambda pair: pair[1].at is None):
        for first, group in groups:
            is_alike = first.errands & breach.errands or (breach.told and breach.told == first.told)
            if first.at == breach.at if breach.at else is_alike:
                group.append(finding)
                break
        else:
            groups.append((breach, [finding]))
    return [group for _, group in groups]


def _parts_that_hold(model: Model, condition: Expr, end: Trace) -> Iterator[Expr]:
    for part in conjuncts(condition):
        ways = part.operands if isinstance(part, Or) else ()
        held = next((way for way in ways if model.runner.test(way)(end.state)), None)
        yield from _parts_that_hold(model, held, end) if held else [part]


def _passed_by(model: Model, steps: Sequence[Trace], parts: Sequence[Expr]) -> Breach:
    """The rule waits for something that this game never did."""
    cells = model.layout.mask(cell for part in parts for cell in cells_in(part))
    helpers = [
        edge
        for edge in model.graph.edges
        if edge.source > 0
        and edge.writes & cells
        and any(help_given(write, part, wanted=False) for write in edge.puts for part in parts)
    ]
    sources = {edge.source for edge in helpers}
    wanted = " or ".join(f"`{spelt(model.story, p.operand if isinstance(p, Not) else Not(p))}`" for p in parts)
    for before, step in reversed(list(pairwise(steps))):
        if before.node in sources and _edge(step) not in helpers:
            told = f"{_the_step(model, step)} does not make {wanted} hold, as another way from there would."
            return Breach(told[0].upper() + told[1:], _edge(step).move.at)
    leading = _leading_to(model, sources, steps[-1].node)
    for number in range(len(steps) - 1, 1, -1):
        if steps[number - 1].node in leading and steps[number].node not in leading:
            ways = ", and then ".join(_the_step(model, step) for step in steps[number : number + 2])
            return Breach(f"The last chance to make {wanted} hold goes by with {ways}.")
    return Breach("")


def _leading_to(model: Model, nodes: set[int], end: int) -> set[int]:
    """By links that do not pass the end."""
    sources: dict[int, list[int]] = {}
    for edge in model.graph.edges:
        sources.setdefault(edge.target, []).append(edge.source)
    found, waiting = set(nodes) - {end}, list(nodes - {end})
    while waiting:
        fresh = set(sources.get(waiting.pop(), ())) - found - {end}
        found |= fresh
        waiting += fresh
    return found


def _edge(step: Trace) -> Edge:
    assert step.edge
    return step.edge


def _the_step(model: Model, step: Trace) -> str:
    assert step.before
    return step_with_line(model, _edge(step), step.before.node)


def _effects(model: Model, step: Trace, cells: set[Cell]) -> list[Effect]:
    return [effect for effect in effects_of(model, step) if not cells.isdisjoint(cells_written([effect]))]


def _listed(effects: Sequence[Effect]) -> str:
    return some_of(f"`{effect.source}` ({effect.at})" for effect in effects)
