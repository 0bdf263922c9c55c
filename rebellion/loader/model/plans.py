"""Reads a tourney's plan, so that each fault is given the line of its row."""

from dataclasses import dataclass

from rebellion.loader.model.node_reader import NodeReader
from rebellion.loader.values.names import AlreadyReported, BadValue
from rebellion.loader.yaml.nodes import Node, Scalar, indent_of
from rebellion.rules.tourney.plan import LETTERS, WALLS, Plan


@dataclass
class _Place:
    line: int
    column: int


def read_plan(reader: NodeReader, node: Node, _: Scalar | None) -> Plan:
    # In any other form, YAML would take a wall for a comment or join the rows.
    if not isinstance(node, Scalar) or not node.line[node.start.column :].startswith("|"):
        raise BadValue("bad-value", "Write `plan: |`, and then the rows on the lines below it, indented.")
    lines = enumerate(node.value.split("\n"), node.start.line + 1)
    numbered = [(number, row.strip()) for number, row in lines if row.strip()]
    plan = Plan(tuple(row for _, row in numbered))
    faults = list(plan.faults())
    if faults and numbered and _is_cut_short(plan, below := node.source.line(numbered[-1][0] + 1)):
        numbered.append((numbered[-1][0] + 1, below))
        faults = [(-1, 0, "This row is indented less than the first, so it is taken for a comment. Line the rows up.")]
    for row, column, cause in faults:
        line = numbered[row][0] if numbered else node.start.line
        place = _Place(line, indent_of(node.source.line(line)) + column)
        reader.report("bad-value", cause, Scalar(node.source, place, place, "", True))
    if faults:
        raise AlreadyReported
    return plan


def _is_cut_short(plan: Plan, below: str) -> bool:
    """A line of `#` under a plan that has its last wall is only a comment."""
    is_closed = len(plan.rows) > 1 and set(plan.rows[-1]) <= WALLS.keys()
    return not is_closed and len(below.strip()) == len(plan.rows[0]) and set(below.strip()) <= LETTERS.keys()
