"""What the debug panel tells a writer about the present scene."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rebellion.engine import Engine, State
from rebellion.engine.state import RESUME
from rebellion.session.progress.snapshot import value_of
from rebellion.story import logic
from rebellion.story.logic import Condition
from rebellion.story.scenes import Menu, Shop


@dataclass(frozen=True, slots=True)
class DebugInfo:
    scene: str
    source: str
    returns_to: tuple[str, ...]
    hidden_choices: list[tuple[str, str]]
    """Each with why it is hidden."""
    variables: list[tuple[str, str, bool]]
    items: dict[str, int]
    facts: list[tuple[str, str]] = field(default_factory=list)
    """Triggers, counted visits, tests and stock, each with how it stands."""


def debug_info(engine: Engine, state: State) -> DebugInfo:
    source, hidden = str(engine.story.scenes[state.scene].at), list(hidden_choices(engine, state))
    returns_to = tuple(f"{each[1:]} (its menu)" if each.startswith(RESUME) else each for each in state.stack[::-1])
    facts = list(_standing(engine, state))
    return DebugInfo(state.scene, source, returns_to, hidden, variables(engine, state), dict(state.items), facts)


def _standing(engine: Engine, state: State) -> Iterator[tuple[str, str]]:
    for name, trigger in engine.story.triggers.items():
        how = "waits for" if name not in state.fired else "is spent:" if trigger.once else "has fired, and still"
        yield f"trigger {name}", f"{how} {_explained(engine, state, trigger.when)}"
    for scene in sorted(engine.story.counted):
        yield f"visits({scene})", str(state.visits.get(scene, 0))
    for choice in engine.offered(state).values():
        if choice.test and (odds := engine.odds(state, choice)):
            yield (
                engine.reader.fill(choice.text, state),
                f"{odds.chance} to pass {_explained(engine, state, choice.test)}",
            )
    if isinstance(shop := engine.exit(state), Shop):
        yield from ((item, f"{left} in stock") for item, left in engine.stock_left(state).items())
        for ware in (*shop.sells, *shop.buys):
            if ware.when and not engine.reader.holds(ware.when, state):
                yield ware.item, f"needs {_explained(engine, state, ware.when)}"


def _explained(engine: Engine, state: State, condition: Condition) -> str:
    return f"`{condition.source}`; {', '.join(dict.fromkeys(_facts(engine, state, condition)))}".removesuffix("; ")


def shown_value(engine: Engine, state: State, name: str) -> str:
    if name in engine.story.vars and engine.story.vars[name].kind == "text":
        return engine.reader.shown(name, state)
    value = value_of(engine.story, name, state.numbers[name]) if name in engine.story.vars else state.numbers[name]
    return str(value).lower() if isinstance(value, bool) else str(value)


def variables(engine: Engine, state: State) -> list[tuple[str, str, bool]]:
    """Name, value and whether it has moved from its start, with those that have listed first."""
    rows = [
        (name, shown_value(engine, state, name), state.numbers[name] != variable.start or name in state.texts)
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
            why = f"needs {_explained(engine, state, choice.when)}"
        else:
            why = "it is a fallback, and other choices are on offer"
        yield engine.reader.fill(choice.text, state), f"{why} ({choice.at})"


def _facts(engine: Engine, state: State, condition: Condition) -> Iterator[str]:
    for part in logic.subexpressions(condition.expr):
        match part:
            case logic.Var(name):
                yield f"{name} is {shown_value(engine, state, name)}"
            case logic.Has(item) | logic.Count(item):
                yield f"{state.items.get(item, 0)} {item} held"
            case logic.Visited(scene):
                yield f"{scene} {'visited' if scene in state.visits else 'not visited'}"
            case logic.Visits(scene):
                yield f"visits({scene}) is {state.visits.get(scene, 0)}"
            case logic.HeroIs():
                yield f"hero is {state.hero}"
            case logic.Level():
                yield f"level is {state.level}"
