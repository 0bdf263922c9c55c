"""Judges a lap: a round trip that a player might make again and again."""

from collections.abc import Sequence

from rebellion.check.model.graph import Edge
from rebellion.check.model.model import Model
from rebellion.check.model.moves import GOLD, ONE, conjuncts
from rebellion.check.model.state_packing import BitField, cells_in, inputs_of, step_of
from rebellion.check.model.traces import Trace
from rebellion.check.money.repeatable_edges import is_wealth, may_change
from rebellion.engine.actions import Roll, Trade
from rebellion.story.logic import Compare, Const, Count, Has, Var

Lap = Sequence[Trace]
"""Its steps, in the game in which it was first made."""

_MOST_LAPS = 10_000


class Laps:
    def __init__(self, model: Model, read: int) -> None:
        """`read` are the cells that the edges of any lap depend on."""
        self._model = model
        self._wealth = [slot for slot in model.layout.slots.values() if is_wealth(slot.cell)]
        self.wealth = sum(slot.mask for slot in self._wealth)
        self._read = read & ~self.wealth

    def gained(self, before: int, after: int) -> list[BitField]:
        """The gold and goods that have grown, gold first; none if any has shrunk."""
        changed = self._model.layout.slots_in((before ^ after) & self.wealth)
        if any(slot.get(after) < slot.get(before) for slot in changed):
            return []
        return sorted(changed, key=lambda slot: slot.cell != GOLD)

    def run(self, lap: Lap, here: Trace) -> Trace | None:
        """With the dice falling as they did."""
        self._model.budget.spend(3 * len(lap))
        for step in lap:
            edge, state = step.edge, here.state
            if edge is None or (edge.allows and not edge.allows(state)):
                return None
            if edge.options:
                options, mask = edge.options(state), self._model.layout.slots[edge.puts[0].cell].mask
                state = max(options[0], min(options[-1], state & ~mask | step.state & mask))
            here = here.then(edge, state)
        return here

    def profit(self, lap: Lap, start: Trace) -> BitField | None:
        """What the lap piles up from here, if nothing but the room in the purse or the pack ever stops it."""
        edges = [step.edge for step in lap if step.edge]
        if not any(edge.move.choice or isinstance(edge.move.action, Trade) for edge in edges):
            return None
        if not (slots := self.pays_twice(lap, start)) or self._is_a_gamble(edges):
            return None
        if any(put.cell == GOLD and may_change(put, -1) for edge in edges for put in edge.puts):
            # Goods that are paid for are no fault of their own: the money is, if it never runs out.
            slots = [slot for slot in slots if slot.cell == GOLD]
        lasts = slots and self._outlasts_counters(lap, start)
        return next((slot for slot in slots if lasts and self._fills(lap, start, slot)), None)

    def pays_twice(self, lap: Lap, start: Trace) -> list[BitField]:
        """What grows the second time, if something did the first."""
        once = self.run(lap, start)
        twice = once and self.gained(start.state, once.state) and self.run(lap, once)
        return self.gained(once.state, twice.state) if once and twice else []

    def _outlasts_counters(self, lap: Lap, start: Trace) -> bool:
        """Whether it still pays when all that it uses up, such as days, has run out."""
        state, seen = start.state, set[int]()
        while state & self._read not in seen and len(seen) < _MOST_LAPS:
            seen.add(state & self._read)
            if not ((end := self.run(lap, Trace(start.node, state))) and self.gained(state, end.state)):
                return False
            state = end.state & ~self.wealth | start.state & self.wealth
        return True

    def _fills(self, lap: Lap, here: Trace, slot: BitField) -> bool:
        """Whether no condition, such as `gold < 20`, stops it short of the limit."""
        most = self._model.story.items[slot.cell.item].max if isinstance(slot.cell, Count) else slot.high
        if not any(step.edge and self._model.with_inputs(step.edge.reads) & slot.mask for step in lap) and all(
            step_of(put.cell, put.least) is not None for step in lap if step.edge for put in step.edge.puts
        ):
            return True
        is_even = all(self._is_even(step.edge, slot) for step in lap if step.edge)
        while (end := self.run(lap, here := Trace(here.node, here.state))) and self.gained(here.state, end.state):
            held = [slot.get(step.state) for step in end.steps()]
            rise, gain = max(held) - held[0], held[-1] - held[0]
            if held[-1] + rise >= most:
                return True
            changed = (here.state ^ end.state) & (self._read | self.wealth)
            if is_even and min(held) > slot.low and gain > 0 and not changed & ~slot.mask:
                # Each lap is now like the last, so if the final one can be made then so can all between.
                final = held[-1] + (most - rise - 1 - held[-1]) // gain * gain
                end = Trace(end.node, end.state & ~slot.mask | slot.bits(final))
            here = end
        return False

    def _is_even(self, edge: Edge, slot: BitField) -> bool:
        """Whether it only adds fixed sums to the cell, and asks only that it lie between limits."""
        for part in conjuncts(edge.move.guard or ONE):
            match part:
                case Has() | Compare(Var() | Count(), "<" | "<=" | ">" | ">=", Const()):
                    pass
                case _ if slot.cell in cells_in(part):
                    return False
        return all(
            put.least == put.most and step_of(put.cell, put.least) is not None
            if put.cell == slot.cell
            else slot.cell not in inputs_of(put)
            for put in edge.puts
        )

    def _is_a_gamble(self, edges: Sequence[Edge]) -> bool:
        """Whether a gain hangs on luck, and something is staked on it or may be lost instead."""
        luck: list[Edge] = []
        for edge in (*edges, *edges):
            if edge.move.dice or edge.move.amount or isinstance(edge.move.action, Roll):
                luck.append(edge)
            elif edge.move.action:
                luck = []
            if luck and _changes_wealth(edge, 1):
                return any(_changes_wealth(each, -1) for each in edges) or self._may_lose(luck[0].source)
        return False

    def _may_lose(self, start: int) -> bool:
        """Before the player's next decision."""
        seen, waiting = {start}, [start]
        while waiting:
            for edge in self._model.nodes[waiting.pop()].edges:
                if edge.move.action is None or isinstance(edge.move.action, Roll):
                    if _changes_wealth(edge, -1):
                        return True
                    waiting += [] if edge.target in seen else [edge.target]
                    seen.add(edge.target)
        return False


def _changes_wealth(edge: Edge, sign: int) -> bool:
    return any(is_wealth(put.cell) and may_change(put, sign) for put in edge.puts)
