"""Rules conditions out in a long story, taking it that the hero can always pay."""

from rebellion.check.model.moves import GOLD
from rebellion.check.model.traces import Trace
from rebellion.check.proof.backward_search import BackwardSearch
from rebellion.check.proof.descent import Descent
from rebellion.check.proof.playouts.witnesses import Query
from rebellion.check.proof.reachability import ReachabilitySearch

_PRICES_A_LOAN = 20


class CreditSearch(ReachabilitySearch):
    """A game that is short of gold is handed some, which spares working back through every purchase of the story.

    Only diagrams rule anything out, so that is still a proof. But its games are not real, and never leave it.
    """

    def __init__(self, real: ReachabilitySearch, probes: list[Query]) -> None:
        super().__init__(real.model, real.budget, real)
        self._descent = _OnCredit(self)
        for kept in real.witnesses.kept:
            for trail in kept:
                self.witnesses.keep(trail)
        self._copies = {probe: self.witnesses.watch(Query(probe.nodes, probe.condition)) for probe in probes}

    def rule_out(self, probe: Query, rounds: int) -> None:
        """Marks it impossible, or leaves it open. Raises OutOfBudget."""
        if (copy := self._copies[probe]).open:
            self.settle(copy, rounds)
            probe.impossible = copy.impossible
            if copy.witness:
                self.play_on(copy.witness)

    def _second_start(self, start: Trace) -> Trace:
        return start


class _OnCredit(Descent):
    def __init__(self, search: ReachabilitySearch) -> None:
        super().__init__(search.walker, search.sets, search.clusters)
        purse = search.model.layout.slots[GOLD]
        self._purse = purse.mask
        self._loan = purse.bits(_PRICES_A_LOAN * search.side_methods.most_asked.get(purse.mask, 0))

    def _helped(self, guide: BackwardSearch, here: Trace) -> Trace:
        if guide.tracked & self._purse or here.state & self._purse >= self._loan:
            return here
        return Trace(here.node, here.state & ~self._purse | self._loan, here.edge, here.before)
