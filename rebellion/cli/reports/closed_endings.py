"""What `check --endings` adds: the steps that close each ending, as JSON and as text."""

from typing import Any

from rebellion.check.budget import Budget
from rebellion.safe_text import without_controls
from rebellion.story.scenes import Ending
from rebellion.story.story import Story


def closings_of(story: Story, budget: Budget) -> dict[str, Any]:
    from rebellion.check.endings.closing_steps import closing_steps

    endings = {name: scene.exit for name, scene in story.scenes.items() if isinstance(scene.exit, Ending)}
    return {
        name: {
            "title": endings[name].title,
            "complete": closing.is_complete,
            "steps": [
                {"step": words, "file": at.file, "line": at.line, "column": at.column, **example._asdict()}
                for (at, words), example in sorted(closing.steps.items())
            ],
        }
        for name, closing in closing_steps(story, list(endings), budget).items()
    }


def closing_text(entry: tuple[str, dict[str, Any]]) -> str:
    name, closing = entry
    ending, steps = f"The ending `{name}` (“{closing['title']}”)", closing["steps"]
    lines = [f"{ending} can be closed for good by:"] if steps else []
    lines += [f"  {step['file']}:{step['line']}: {step['step']}" for step in steps]
    if not closing["complete"]:
        rest = "  Undecided: there may be more." if steps else f"{ending}: what closes it is undecided."
        lines.append(f"{rest} Give it longer with `--budget SECONDS`.")
    return without_controls("\n".join(lines) or f"{ending} is closed by nothing: a game that can reach it always can.")
