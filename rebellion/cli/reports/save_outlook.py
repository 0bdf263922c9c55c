"""The endings that a save can still reach, as JSON and as text."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from rebellion.check.budget import Budget
from rebellion.check.endings.open_endings import outlook
from rebellion.cli.walkthrough_starts import carried_save, replay_from_its_start
from rebellion.engine import Engine
from rebellion.engine.actions import Action
from rebellion.session.progress.game import Game
from rebellion.session.progress.history import actions_leading_to, opening_dice
from rebellion.story.scenes import Ending
from rebellion.story.story import Story
from rebellion.walkthrough import as_text
from rebellion.walkthrough.document import from_text

_RETOLD = (
    "The player's own steps no longer lead to this save, because the story or the save was edited. A walkthrough"
    " starts from the save itself."
)


def outlook_of(story: Story, game: Game, notes: list[str], budget: Budget) -> dict[str, Any]:
    state = game.state
    found, past = outlook(story, state, budget), actions_leading_to(Engine(story), state, game.history)

    def about(name: str) -> dict[str, Any]:
        ending = story.scenes[name].exit
        assert isinstance(ending, Ending)
        return {"ending": name, "title": ending.title, "failure": ending.failure}

    def walkthrough(name: str, way: list[Action]) -> str:
        note = f"A way from a save in `{state.scene}` to `{name}`."
        written = partial(as_text, story, state.hero, state.seed, note=note, expect={"scene": name})
        if past is None:
            text = written(way, save=(state, carried_save(story, game)))
        else:
            text = written([*past, *way], dice=opening_dice(game.history))
        replay_from_its_start(story, from_text(text, name))
        return text

    dead = ["The hero is dead."] * state.dead
    return {
        "hero": state.hero,
        "scene": state.scene,
        "open": [about(name) | {"walkthrough": walkthrough(name, way)} for name, way in found.open.items()],
        "closed": list(map(about, found.closed)),
        "undecided": list(map(about, found.undecided)),
        "notes": [*notes, *dead, *[_RETOLD] * (past is None and bool(found.open))],
    }


def outlook_text(report: dict[str, Any], saved: Mapping[str, Path]) -> str:
    lines = [f"The save is of `{report['hero']}`, in `{report['scene']}`.", *report["notes"]]
    for kind in ("open", "closed", "undecided"):
        for each in report[kind]:
            where = f": {saved[each['ending']]}" if each["ending"] in saved else ""
            lines.append(f"{kind:<9} {each['ending']}, “{each['title']}”{', a failure' * bool(each['failure'])}{where}")
    if not saved and report["open"]:
        lines.append("To get a walkthrough to each that is open, add `--walkthroughs FOLDER`.")
    if report["undecided"]:
        lines.append("The search was cut short. Give it longer with `--budget SECONDS`.")
    return "\n".join(lines)
