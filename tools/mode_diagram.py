"""Draws the session's state machine in docs/architecture.md: `python -m tools.mode_diagram`."""

import re
from pathlib import Path

from rebellion.loader import load_story
from rebellion.session.modes import AT_REST
from rebellion.session.session import Session
from tools.harness.sample_session import MARKET_TOWN

PAGE = Path(__file__).parents[1] / "docs/architecture.md"


def diagram() -> str:
    """A move that can be made from every mode at rest is drawn once."""
    machine = Session(load_story(MARKET_TOWN)).play.modes.machine
    lines = ["stateDiagram-v2", '    state "any mode but MOVING and GAME" as ANY', f"    [*] --> {machine.initial}"]
    for move, event in machine.events.items():
        arrows = [(each.source, each.dest) for some in event.transitions.values() for each in some if each.dest]
        if {source for source, _ in arrows} == {mode.name for mode in AT_REST}:
            arrows = [("ANY", arrows[0][1])]
        lines += [f"    {source} --> {end}: {move}" for source, end in arrows]
    return "```mermaid\n" + "\n".join(lines) + "\n```"


if __name__ == "__main__":
    page = re.sub(r"(?s)```mermaid\n.*?```", lambda _: diagram(), PAGE.read_text(encoding="utf-8"))
    PAGE.write_text(page, encoding="utf-8", newline="\n")
