"""Actions to the text of a walkthrough."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import assert_never

from rebellion.engine import Engine, State
from rebellion.engine import actions as act
from rebellion.engine.actions import Action
from rebellion.safe_text import without_controls
from rebellion.story.scenes import Chance
from rebellion.story.story import Story
from rebellion.walkthrough.document import VERSION
from rebellion.walkthrough.naming import BY_SEED, choice_marks, row_marks, shortest_name

_NEEDS_NO_QUOTES = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_ .!'=+()-]*(?<! )")


def write(
    path: Path | str,
    story: Story,
    hero: str,
    seed: int,
    actions: Sequence[Action],
    note: str = "",
    dice: tuple[int, ...] = (),
) -> None:
    """Raises OSError."""
    text = as_text(story, hero, seed, actions, note=note, dice=dice)
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


def as_text(
    story: Story,
    hero: str,
    seed: int,
    actions: Sequence[Action],
    *,
    note: str = "",
    expect: Mapping[str, str] = {},
    dice: tuple[int, ...] = (),
    save: tuple[State, str] | None = None,
    engine: Engine | None = None,
) -> str:
    """The last action is written without being played, so that one which crashes the game can be recorded.

    `save` is where the actions start, if not in a new game, and the same as one line of a save's file.
    """
    lines = [f"# {line}" for line in without_controls(note).splitlines()]
    lines += [f"walkthrough: {VERSION}", f"story: {_flow(story.about.title)}", f"hero: {hero}", f"seed: {seed}"]
    lines += [f"dice: {_flow(dice)}"] if dice else []
    steps: list[Mapping[str, object]] = []
    engine, state = engine or Engine(story), save[0] if save else None
    for index, action in enumerate(actions):
        if state is None:
            state = engine.start(hero, seed, dice)[0]
        elif index:
            state = engine.step(state, actions[index - 1])[0]
        if not (isinstance(action, act.Continue) and _goes_without_saying(actions, index)):
            steps.append({"in": state.scene, **_describe(engine, state, action)})
    if expect:
        steps.append({"expect": expect})
    lines += ["steps:", *(f"  - {_flow(step)}" for step in steps)]
    # Last, since it is long and nobody reads it.
    lines += ["save: |", f"  {save[1]}"] if save else []
    return "\n".join([*lines, ""])


def _goes_without_saying(actions: Sequence[Action], index: int) -> bool:
    """A replay reads on by itself to the next decision."""
    later = (actions[after] for after in range(index, len(actions)) if not isinstance(actions[after], act.Continue))
    following = next(later, None)
    if isinstance(following, act.Forced):
        return not isinstance(following.action, act.Preparation | act.Continue)
    return not isinstance(following, act.Preparation | None)


def _describe(engine: Engine, state: State, action: Action) -> Mapping[str, object]:
    match action:
        case act.Forced(inner, dice, passes):
            test = {} if passes is None else {"test": "pass" if passes else "fail"}
            return {**_describe(engine, state, inner), **test, **({"dice": dice} if dice else {})}
        case act.Choose(index):
            offered = choice_marks(engine.offered(state), state.scene)
            return shortest_name(offered, index) if index in offered else {"choose": f"number {index + 1}"}
        case act.Continue():
            return {"continue": True}
        case act.Roll(row):
            way = engine.exit(state)
            rows = row_marks(way) if isinstance(way, Chance) else {}
            return shortest_name(rows, row) if row is not None and row in rows else {"roll": BY_SEED}
        case act.Use(item):
            return {"use": item}
        case act.Trade(buy, sell):
            return {key: order for key, order in (("sell", sell), ("buy", buy)) if order} or {"buy": {}}
        case act.Leave():
            return {"leave": True}
        case act.Answer(text):
            return {"answer": text}
        case act.Settle(right):
            return {"riddle": "right" if right else "wrong"}
        case act.Hire(companion, ranks):
            return {"hire": companion, "ranks": asdict(ranks)}
        case act.Fought(result):
            rest = {key: getattr(result, key) for key in ("gold", "spoils", "outcomes", "hireling_fell", "tally")}
            return {"battle": result.verdict, "health": result.health, **{k: v for k, v in rest.items() if v}}
        case act.Played(played):
            return {"game": played.verdict, **({"outcomes": played.outcomes} if played.outcomes else {})}
        case act.Equip(item):
            return {"equip": item}
        case act.PickTalent(talent):
            return {"talent": talent}
        case act.ReadySkill(skill):
            return {"skill": skill}
        case _:
            assert_never(action)


def _flow(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(inner)}" for key, inner in value.items()) + "}"
    if not isinstance(value, str):
        return json.dumps(value)
    if _NEEDS_NO_QUOTES.fullmatch(value):
        return value
    quoted = json.dumps(without_controls(value), ensure_ascii=False)
    return quoted.replace("\u2028", "\\L").replace("\u2029", "\\P")
