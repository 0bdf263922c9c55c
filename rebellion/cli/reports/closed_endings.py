"""What `check --endings` adds: the steps that close each ending, as JSON and as text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rebellion.check.budget import Budget
from rebellion.safe_text import without_controls
from rebellion.story.scenes import Ending
from rebellion.story.story import Story

if TYPE_CHECKING:
    from rebellion.check.endings.risks import Closing, Example, Step

_MOST_IN_FULL = 40
_FEWEST_GATHERED = 3

Place = tuple[str, int]
"""An ending, and the number of a step in its list."""


def closings_of(story: Story, budget: Budget, with_walkthroughs: bool) -> dict[str, Any]:
    from rebellion.check.endings.closing_steps import closing_steps

    def entry(name: str, step: "Step", example: "Example") -> dict[str, Any]:
        at, words = step
        where = {"file": at.file, "line": at.line, "column": at.column, "scene": example.scene}
        return {
            "step": words,
            **where,
            "hero": example.hero,
            "changes": example.number_changed(),
            "walkthrough": walkthroughs.get((name, step)),
        }

    def undecided(closing: "Closing") -> list[dict[str, Any]] | None:
        if closing.undecided is None:
            return [] if closing.is_complete else None
        steps = sorted(closing.undecided)
        return [{"step": words, "file": at.file, "line": at.line, "column": at.column} for at, words in steps]

    endings = {name: scene.exit for name, scene in story.scenes.items() if isinstance(scene.exit, Ending)}
    closings = closing_steps(story, list(endings), budget)
    walkthroughs = dict(_walkthroughs(story, closings, budget)) if with_walkthroughs else {}
    return {
        name: {
            "title": endings[name].title,
            "complete": closing.is_complete,
            "steps": [entry(name, step, closing.steps[step]) for step in sorted(closing.steps)],
            "undecided": undecided(closing),
        }
        for name, closing in closings.items()
    }


def _walkthroughs(
    story: Story, closings: Mapping[str, "Closing"], budget: Budget
) -> Iterator[tuple[tuple[str, "Step"], str]]:
    """Games that begin alike are taken together, so that the engine plays what they share only once."""
    from rebellion.check.report.evidence import walkthrough_of
    from rebellion.check.report.recalling_engine import RecallingEngine

    budget.announce("Writing the ways to close each ending")
    examples = {(name, step): each for name, closing in closings.items() for step, each in closing.steps.items()}
    engine = RecallingEngine(story)
    for name, (at, words) in sorted(examples, key=lambda key: [(s.node, s.state) for s in examples[key].trail.steps()]):
        game = examples[name, (at, words)].game(engine)
        scene = game.state.scene if game.state else game.scenes[-1]
        note = f"The ending `{name}` is open until the last step, {words} ({at}), closes it."
        yield (name, (at, words)), walkthrough_of(story, game, note, {"scene": scene}, engine)


def closing_text(name: str, closing: dict[str, Any], saved: Mapping[Place, Path], in_full: bool) -> str:
    ending, steps = f"The ending `{name}` (“{closing['title']}”)", closing["steps"]
    lines = [f"{ending} can be closed for good by:"] if steps else []
    alike = {} if in_full or saved or len(steps) <= _MOST_IN_FULL else _alike(steps)
    for number, step in enumerate(steps, 1):
        if not any(step in some for some in alike.values()):
            lines.append(f"  {step['file']}:{step['line']}: {step['step']}")
        if path := saved.get((name, number)):
            lines.append(f"    Walkthrough: {path}")
    for words, some in alike.items():
        first, *others = _places(some)
        head = f"  {len(some)} steps {words}:"
        lines += [head, first, *others] if others else [f"{head} {first.strip()}"]
    lines += ["  `--all` names each step."] if alike else []
    if not closing["complete"]:
        rest = "  Undecided: there may be more." if steps else f"{ending}: what closes it is undecided."
        lines.append(f"{rest} Give it longer with `--budget SECONDS`.")
    if undecided := closing["undecided"]:
        lines += ["  Only the steps at these lines are in doubt:", *_places(undecided)]
    return without_controls("\n".join(lines) or f"{ending} is closed by nothing: a game that can reach it always can.")


def _alike(steps: Sequence[dict[str, Any]]) -> dict[str, list[dict[str, Any]]]:
    """Where an ending needs time or money, every step that costs some can close it, and these would hide the rest."""
    by_number = _gathered((f"that change `{step['changes']}`", step) for step in steps if step["changes"])
    others = (step for step in steps if not any(step in some for some in by_number.values()))
    return _gathered((f"in `{step['scene']}`", step) for step in others) | by_number


def _gathered(steps: Iterable[tuple[str, dict[str, Any]]]) -> dict[str, list[dict[str, Any]]]:
    found: dict[str, list[dict[str, Any]]] = {}
    for words, step in steps:
        found.setdefault(words, []).append(step)
    return {words: some for words, some in found.items() if len(some) >= _FEWEST_GATHERED}


def _places(steps: Sequence[dict[str, Any]]) -> Iterator[str]:
    for file, some in groupby(steps, itemgetter("file")):
        yield f"    {file}:{', '.join(dict.fromkeys(str(step['line']) for step in some))}"
