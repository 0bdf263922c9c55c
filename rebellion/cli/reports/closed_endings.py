"""What `check --endings` adds: the steps that close each ending, as JSON and as text."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rebellion.check.budget import Budget
from rebellion.safe_text import without_controls
from rebellion.story.scenes import Ending
from rebellion.story.story import Story

if TYPE_CHECKING:
    from rebellion.check.endings.risks import Example, Step

Place = tuple[str, int]
"""An ending, and the number of a step in its list."""


def closings_of(story: Story, budget: Budget, with_walkthroughs: bool) -> dict[str, Any]:
    """In a long story the walkthroughs take as long to write as the steps do to find."""
    from rebellion.check.endings.closing_steps import closing_steps
    from rebellion.check.report.evidence import walkthrough_of

    def entry(name: str, step: "Step", example: "Example") -> dict[str, Any]:
        (at, words), walkthrough = step, None
        if with_walkthroughs:
            budget.announce(f"Writing the ways to close {name}")
            game = example.game()
            scene = game.state.scene if game.state else game.scenes[-1]
            note = f"The ending `{name}` is open until the last step, {words} ({at}), closes it."
            walkthrough = walkthrough_of(story, game, note, {"scene": scene})
        where = {"file": at.file, "line": at.line, "column": at.column, "scene": example.scene}
        return {"step": words, **where, "hero": example.hero, "walkthrough": walkthrough}

    endings = {name: scene.exit for name, scene in story.scenes.items() if isinstance(scene.exit, Ending)}
    return {
        name: {
            "title": endings[name].title,
            "complete": closing.is_complete,
            "steps": [entry(name, step, closing.steps[step]) for step in sorted(closing.steps)],
        }
        for name, closing in closing_steps(story, list(endings), budget).items()
    }


def closing_text(name: str, closing: dict[str, Any], saved: Mapping[Place, Path]) -> str:
    ending, steps = f"The ending `{name}` (“{closing['title']}”)", closing["steps"]
    lines = [f"{ending} can be closed for good by:"] if steps else []
    for number, step in enumerate(steps, 1):
        lines.append(f"  {step['file']}:{step['line']}: {step['step']}")
        if path := saved.get((name, number)):
            lines.append(f"    Walkthrough: {path}")
    if not closing["complete"]:
        rest = "  Undecided: there may be more." if steps else f"{ending}: what closes it is undecided."
        lines.append(f"{rest} Give it longer with `--budget SECONDS`.")
    return without_controls("\n".join(lines) or f"{ending} is closed by nothing: a game that can reach it always can.")
