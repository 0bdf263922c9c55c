"""What the debug panel tells a writer about the present scene."""

from collections.abc import Iterator
from dataclasses import dataclass

from rebellion.engine import Engine, State
from rebellion.session.progress.snapshot import value_of
from rebellion.story import logic
from rebellion.story.logic import Condition
from rebellion.story.scenes import Menu


@dataclass(frozen=True, slots=True)
class DebugInfo:
    scene: str
    source: str
    returns_to: tuple[str, ...]
    hidden_choices: list[tuple[str, str]]
    """Each with why it is hidden."""
    variables: list[tuple[str, str, bool]]
    items: dict[str, int]


def debug_info(engine: Engine, state: State) -> DebugInfo:
    source, hidden = str(engine.story.scenes[state.scene].at), list(hidden_choices(engine, state))
    return DebugInfo(state.scene, source, state.stack[::-1], hidden, variables(engine, state), dict(state.items))


def shown_value(engine: Engine, state: State, name: str) -> str:
    value = value_of(engine.story, name, state.numbers[name]) if name in engine.story.vars else state.numbers[name]
    return str(value).lower() if isinstance(value, bool) else str(value)


def variables(engine: Engine, state: State) -> list[tuple[str, str, bool]]:
    """Name, value and whether it has moved from its start, with those that have listed first."""
    rows = [
        (name, shown_value(engine, state, name), state.numbers[name] != variable.start)
        for name, variable in engine.story.vars.items()
    ]
    return sorted(rows, key=lambda row: not row[2])


def hidden_choices(engine: Engine, state: State) -> Iterator[tuple[str, str]]:
    menu, offered = engine.exit(state), engine.offered(state)
    for index, choice in enumerate(menu.choices if isinstance(menu, Menu) else ()):
        if index in offered or choice.travel_to:
            continue
        if engine.spent(state, index, choice):
            why = "it is `once`, and has been taken"
        elif choice.when and not engine.reader.holds(choice.when, state):
            why = f"needs `{choice.when.source}`; {', '.join(dict.fromkeys(_facts(engine, state, choice.when)))}"
        else:
            why = "it is a fallback, and other choices are on offer"
        yield engine.reader.fill(choice.text, state), f"{why.removesuffix('; ')} ({choice.at})"


def _facts(engine: Engine, state: State, condition: Condition) -> Iterator[str]:
    for part in logic.subexpressions(condition.expr):
        match part:
            case logic.Var(name):
                yield f"{name} is {shown_value(engine, state, name)}"
            case logic.Has(item) | logic.Count(item):
                yield f"{state.items.get(item, 0)} {item} held"
            case logic.Visited(scene):
                yield f"{scene} {'visited' if scene in state.visits else 'not visited'}"
            case logic.HeroIs():
                yield f"hero is {state.hero}"
            case logic.Level():
                yield f"level is {state.level}"
