"""Tells why a loss cannot be made good."""

from collections.abc import Sequence

from rebellion.check.model.model import Model
from rebellion.check.model.traces import Trace
from rebellion.check.report.causes.supply import help_given
from rebellion.check.report.source_wording import some_of, step_with_line
from rebellion.story.logic import Expr


def spent_remedies(model: Model, stuck: Trace, parts: Sequence[Expr]) -> list[str]:
    """A sentence on the `once` choices near by that would give back what is lacking, if they were not used up."""
    component = model.nodes[stuck.node].component
    spent = some_of(
        step_with_line(model, edge, edge.source)
        for step in stuck.steps()
        if (edge := step.edge) and edge.move.choice and edge.move.choice.once
        if model.nodes[edge.source].component == component
        and any(help_given(write, part) for write in edge.puts for part in parts)
    )
    return [f"That could be had again but for the `once` on {spent}."] * bool(spent)
