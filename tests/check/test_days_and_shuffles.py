"""Trades over days and shuffling puzzles, which the diagrams alone would take minutes over."""

import json

from benchmarks.stories.hard_shapes import voyages
from benchmarks.stories.shapes import menu, number, story_of
from benchmarks.stories.towns import choice
from rebellion.check.budget import Budget, OutOfBudget
from rebellion.check.model.model import Model
from rebellion.check.model.moves import GOLD
from rebellion.check.model.traces import root_of
from rebellion.check.proof.playouts.greedy_playout import PlayoutPolicy
from rebellion.check.proof.playouts.trading import Trading
from rebellion.check.proof.reachability import ReachabilitySearch
from rebellion.check.proof.soft_locks.destination import Destination
from rebellion.check.proof.soft_locks.escape_proof import EscapeProof
from rebellion.check.proof.soft_locks.search import FIRST_TURN, SoftLockSearch
from rebellion.story.logic import Compare, Var
from tests.support.stories import story_from


def model_of(parts):
    story = story_from(json.dumps(parts))
    return Model(story, list(story.heroes), Budget(600))


def test_a_trader_makes_the_most_of_each_voyage():
    parts = voyages(1000, goods=3, days=4, room=2)
    model = model_of(parts)
    root = root_of(model)
    trading = Trading(model, root.then(model.nodes[root.node].edges[0], root.state))
    list(trading.job)
    purse = model.layout.slots[GOLD].get
    # One way round the ports, two of the three goods each make 2 a voyage. The other way, one makes 5.
    assert max(purse(game.state) for game in trading.first_with(50 + 4 * 2 * 5)) == 90
    assert not trading.first_with(91)


def test_a_trader_who_lets_the_days_run_out_has_lost_the_fortune(monkeypatch):
    def too_slow(proof):
        raise OutOfBudget("its turn")

    monkeypatch.setattr(EscapeProof, "find_trap", too_slow)
    model = model_of(voyages(60, goods=1, days=4, room=2))
    search = ReachabilitySearch(model, model.budget)
    search.walk(PlayoutPolicy())
    monkeypatch.setattr(search.side_methods.spaces, "listed", lambda *_: None)
    destination = Destination(search, ["rich"])
    ports = max(destination.components(), key=lambda index: len(model.components[index].nodes))
    locks = list(SoftLockSearch(search, destination, ports, set()).run(FIRST_TURN))
    assert [slot.cell.name for lock in locks for slot in model.layout.slots_in(lock.lost)] == ["day", "gold"]
    for lock in locks:
        assert search.reach(destination.goal, lock.trail).impossible
        assert search.reach(destination.goal, lock.trail.before).trail


def test_a_move_that_shuffles_cells_is_paid_for_put_by_put():
    turn = choice(None, None, "spare = a", "a = b", "b = spare")
    cells = {name: number(7) for name in ("a", "b", "spare")}
    model = model_of(story_of({"door": menu(turn, choice("out", "a > b"))}, "out", vars=cells))
    sets = ReachabilitySearch(model, model.budget).sets
    edge = next(edge for edge in model.graph.edges if len(edge.puts) == 3)
    above, below = (sets.where(Compare(Var("a"), op, Var("b"))) for op in "><")
    sets.before(edge, above, model.layout.every_cell)
    spent = model.budget.work
    assert sets.before(edge, above, model.layout.every_cell) == below
    assert model.budget.work - spent >= 3 * below.node_count()
