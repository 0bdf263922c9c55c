"""Says what a shut way lacks, and why."""

from collections.abc import Sequence
from itertools import takewhile

from rebellion.check.model.moves import GOLD, HERO, Hidden, conjuncts
from rebellion.check.model.state_packing import cells_in
from rebellion.check.model.traces import Trace
from rebellion.check.model.translation.effects import cells_written
from rebellion.check.report.causes.allowances import effects_of
from rebellion.check.report.causes.barriers import Barrier, is_spent_once
from rebellion.check.report.causes.prospects import Prospects
from rebellion.check.report.causes.ways import Way
from rebellion.check.report.source_wording import is_own, some_of, spelt, step_taken, step_with_line, the_scene
from rebellion.check.report.state_phrases import needed, the_item
from rebellion.engine.actions import Trade
from rebellion.story.logic import Compare, Const, Count, Expr, Has, Not, Var, operation
from rebellion.story.scenes import Branch, Choice

_MOST_LINKS = 4
_TRAILS_SEARCHED = 3


def the_way(world: Prospects, way: Way) -> str:
    model = world.ways.model
    if way.move and way.move.trigger:
        return f"the trigger `{way.move.trigger.id}` ({way.at})"
    if way.edges and way.nodes:
        return f"{step_taken(model, way.edges[0], way.nodes[0])} ({way.at})"
    return f"{the_scene(model.story, way.scene)} ({way.at})" if way.scene else str(way.at)


def what_it_lacks(world: Prospects, way: Way) -> str:
    """Such as: needs the key."""
    story, needs = world.ways.model.story, world.needs(way)
    parts = [part for need in needs for part in need.parts]
    if way.guard and not parts and way.move and not way.move.action:
        parts = conjuncts(way.guard)
    if way.called:
        return f"calls {the_scene(story, way.called)}, which never returns"
    if any(map(is_spent_once, needs)):
        return "is marked `once`, and has been used up"
    choice = way.move.choice if way.move else None
    tested = way.move.cause if way.move and way.move.passes else None
    if isinstance(tested, Choice) and tested.test:
        return f"needs `{tested.test.source}`"
    if choice and choice.fallback:
        parts = [part for part in parts if choice.when and part in conjuncts(choice.when.expr)]
    if own := [part for part in parts if all(is_own(cell) or cell == HERO for cell in cells_in(part))]:
        return f"needs {some_of(needed(story, part) for part in own)}"
    if any(isinstance(cell, Hidden) and cell.name.startswith("sold ") for need in needs for cell in need.cells):
        return "is sold out: the shop's `stock` is too small"
    return "is a `fallback`, held off by another choice" if choice and choice.fallback else "is shut"


def way_there(world: Prospects, gate: Way) -> str:
    return f"The way there, {the_way(world, gate)}, {what_it_lacks(world, gate)}."


def earlier_rows(world: Prospects, way: Way) -> str:
    """A sentence to append, if the way is a row of a `branch` that others come before."""
    branch = world.ways.model.story.scenes[way.scene].exit if way.scene else None
    rows = takewhile(lambda row: row.at != way.at, branch.rows) if isinstance(branch, Branch) else ()
    quoted = some_of(f"`{row.when.source}` ({row.at})" for row in reversed(list(rows)) if row.when)
    return f" It comes after {quoted}." if quoted else ""


def of_barrier(barrier: Barrier) -> str:
    world, chain = barrier.world, barrier.chain()
    root, last = chain[0], chain[-1]
    if root is last:
        told = [f"The way on, {the_way(world, root)}, {what_it_lacks(world, root)}."]
    else:
        told = [
            f"The way on, {the_way(world, last)}, {what_it_lacks(world, last)}.",
            f"That waits on {the_way(world, root)}, which {what_it_lacks(world, root)}.",
        ]
        if between := [f"{door.at} {what_it_lacks(world, door)}" for door in chain[1:-1][:2]]:
            told.append(f"Between the two, {' and '.join(between)}.")
    told += why_it_lacks(world, root)
    if rival := barrier.rival():
        told.append(f"Another way, {the_way(world, rival)}, {what_it_lacks(world, rival)}.")
    return " ".join(told)


def why_it_lacks(world: Prospects, way: Way) -> list[str]:
    told = []
    for need in world.needs(way):
        own = [part for part in need.parts if all(map(is_own, cells_in(part)))]
        if limits := list(filter(None, (_out_of_range(world, part) for part in own))):
            told += limits
        elif undoing := _undoing(world, way, own):
            told.append(undoing)
        elif own and not any(map(world.ways.helpers, own)):
            told += filter(None, (_nothing_gives(world, part) for part in own))
        elif len(own) == 1 and len(helpers := list(world.ways.helpers(own[0]))) <= _MOST_LINKS:
            told += [f"It comes by {the_way(world, each)}, {asks}." for each in helpers if (asks := _asks(world, each))]
    return told


def _out_of_range(world: Prospects, part: Expr) -> str:
    story = world.ways.model.story
    match part:
        case Compare(Var(name) as cell, op, Const(wanted)) if name in story.vars:
            (low, high), at = story.bounds(name), story.vars[name].at
        case Compare(Count(item) as cell, op, Const(wanted)):
            low, high, at = 0, story.items[item].max, story.items[item].at
        case _:
            return ""
    if op == "!=" or any(operation(op)(value, wanted) for value in (low, high, max(low, min(high, wanted)))):
        return ""
    key, limit = ("max", high) if wanted >= high and op not in ("<", "<=") else ("min", low)
    return f"`{spelt(story, cell)}` stops at its `{key}` of {limit} ({at})."


def _asks(world: Prospects, way: Way) -> str:
    """The limits of a purchase, which no line of the story spells out."""
    story, action = world.ways.model.story, way.move.action if way.move else None
    if not (isinstance(action, Trade) and action.buy and way.guard):
        return ""
    parts = [part for part in conjuncts(way.guard) if not any(Count(item) in cells_in(part) for item in action.buy)]
    own = some_of(needed(story, part) for part in parts if all(map(is_own, cells_in(part))))
    stock = (
        part.right.value
        for part in parts
        if isinstance(part, Compare)
        and isinstance(part.left, Hidden)
        and isinstance(part.right, Const)
        and part.op == "<"
    )
    return ", ".join([*[f"which needs {own}"] * bool(own), *(f"with a `stock` of {count}" for count in stock)])


def ring_of(world: Prospects, door: Way, behind: Sequence[Way]) -> str:
    """The other shut ways on the way to what the door needs, when they in turn wait on the door."""
    others = [
        other
        for other in behind
        if other is not door and other.targets and other.source in world.reached and door in world.mending([other]).ways
    ]
    links = [f"{the_way(world, other)} {what_it_lacks(world, other)}" for other in others[:_MOST_LINKS]]
    return f"These wait on it, and it on them: {'; '.join(links)}." if links else ""


def _nothing_gives(world: Prospects, part: Expr) -> str:
    story = world.ways.model.story
    match part:
        case Has(item) | Compare(Count(item), ">" | ">="):
            return f"Nothing gives or sells {the_item(story, item)} (`{item}`)."
        case Var() | Not(Var()) | Compare(Var()) if GOLD not in cells_in(part):
            return f"No effect makes `{spelt(story, part)}` hold."
        case _:
            return ""


def _undoing(world: Prospects, way: Way, parts: Sequence[Expr]) -> str:
    """Where a part that held was made to fail, in the longest games that came to the way."""
    model = world.ways.model
    trails = [step for node in way.nodes for step in world.games.at.get(node, {}).values()]
    for part in parts:
        holds = model.runner.test(part)
        if GOLD in cells_in(part) or len(set(cells_in(part))) > 1:
            continue
        for trail in trails[:_TRAILS_SEARCHED]:
            step: Trace = trail
            while step.before and step.before.before and not holds(step.before.state):
                step = step.before
            if step.edge and step.before and step.before.before and not holds(step.state):
                doing = step_with_line(model, step.edge, step.before.node)
                effects = (e for e in effects_of(model, step) if set(cells_in(part)) & set(cells_written([e])))
                if by := some_of(f"`{e.source}` ({e.at})" for e in effects if str(e.at) != str(step.edge.move.at)):
                    doing += f", with {by}"
                return f"`{spelt(model.story, part)}` holds earlier, until {doing}."
    return ""
