"""Finds the traps of a component in a list of all its states."""

from collections.abc import Sequence

from rebellion.check.model.traces import Trace, root_of
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.side_searches import NARROWEST_NUMBER
from rebellion.check.proof.soft_locks.destination import Destination


def listed_traps(
    search: ReachabilitySearch, destination: Destination, index: int, heroes: Sequence[str], work: float
) -> dict[str, tuple[Trace, int] | None]:
    """By hero, a real game that cannot leave and the cells that show it, or None if there is none.

    A hero about whom the list decides nothing is left out.
    """
    model, component = search.model, search.model.components[index]
    cells, before = model.hero_mask, 0
    for edge in (*component.inner, *component.exits):
        cells |= edge.reads
    while cells != before:
        before = cells = model.with_inputs(cells)
        for use in model.uses:
            cells |= use.reads if use.writes & cells else 0
    if any(slot.width >= NARROWEST_NUMBER for slot in model.layout.slots_in(cells)):
        work /= 8
    if (space := search.side_methods.spaces.listed(cells, work)) is None:
        return {}
    free = space.ways_to(space.positions(destination.way_out(index).states))
    stuck: dict[str, list[int]] = {hero: [] for hero in model.heroes}
    for position in space.positions(component.nodes):
        if position not in free:
            stuck[model.hero_of(space.state_of(position))].append(position)
    found: dict[str, tuple[Trace, int] | None] = {}
    for hero in heroes:
        if not stuck[hero]:
            found[hero] = None
        elif trail := space.follow(space.ways_to(stuck[hero]), root_of(model)):
            found[hero] = trail, space.cells
    return found
