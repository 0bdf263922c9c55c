"""A scene as a writer would sum it up: its paragraphs, and each way out with its condition."""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from rebellion.story import scenes
from rebellion.story.logic import Condition, Effect
from rebellion.story.scenes import EXITS, Choice, Scene, Trigger, Ware
from rebellion.story.story import Story
from rebellion.story.text import Line

_KINDS = {kind: key for key, kind in EXITS.items()}


class Way(NamedTuple):
    label: str
    to: str | None = None
    when: Condition | None = None
    notes: tuple[str, ...] = ()
    do: tuple[Effect, ...] = ()
    reply: tuple[Line, ...] = ()
    travel: bool = False


def kind_of(scene: Scene) -> str:
    """The key that its way out is written under."""
    return _KINDS[type(scene.exit)]


def ways_out(story: Story, scene: Scene) -> list[Way]:
    match way := scene.exit:
        case scenes.Menu():
            return [step for choice in way.choices for step in _choice(choice)]
        case scenes.Jump():
            return [Way("", way.scene)]
        case scenes.Branch():
            return [Way("" if row.when else "otherwise", row.goto, row.when) for row in way.rows]
        case scenes.Chance():
            total = sum(row.weight for row in way.rows)
            return [Way(f"{row.weight} in {total}", row.goto, do=row.do) for row in way.rows]
        case scenes.Shop():
            sides = (("sells", way.sells), ("buys", way.buys))
            stock = [f"{side} {', '.join(_ware(story, ware) for ware in wares)}" for side, wares in sides if wares]
            return [*map(Way, stock), Way("leave", way.leave)]
        case scenes.Riddle():
            right = Way("right", way.right, notes=(f"answers: {', '.join(way.answers)}",))
            return [right, *_given(wrong=way.wrong, leave=way.leave)]
        case scenes.Ask():
            return [Way(f"typed into {way.into}", way.then)]
        case scenes.Fight():
            extras = [Way(f"with {name}", when=when) for name, when in (*way.twists.items(), *way.allies.items())]
            return [Way(f"against {way.encounter}"), *extras, *_given(win=way.win, flee=way.flee, lose=way.lose)]
        case scenes.Match():
            extras = [Way(f"with {name}", when=when) for name, when in way.twists.items()]
            return [Way(way.subject), *extras, *_given(win=way.win, lose=way.lose, draw=way.draw, leave=way.leave)]
        case scenes.Hiring():
            return [Way(f"for hire: {', '.join(way.companions)}"), *_given(hired=way.hired, leave=way.leave)]
        case scenes.Call():
            return _given(call=way.scene, then=way.then)
        case scenes.Return():
            return [Way("return")]
        case scenes.Ending():
            return [Way(f"ending: {way.title}")]
        case _:
            assert_never(way)


def way_of(trigger: Trigger) -> Way:
    notes = tuple(note for note in ("once", "call") if getattr(trigger, note))
    return Way(trigger.id, trigger.call or trigger.goto, trigger.when, notes, trigger.do, trigger.text)


def _ware(story: Story, ware: Ware) -> str:
    terms = [f"{ware.stock} in stock"] * (ware.stock is not None) + ([f"if {ware.when.source}"] if ware.when else [])
    return story.items[ware.item].name + (f" ({', '.join(terms)})" if terms else "")


def _given(**targets: str | None) -> list[Way]:
    return [Way(label, target) for label, target in targets.items() if target]


def _choice(choice: Choice) -> Iterable[Way]:
    notes = tuple(note for note in ("once", "fallback", "call") if getattr(choice, note))
    notes += (f"test: {choice.test.source}",) if choice.test else ()
    target = choice.call or (None if choice.test else choice.goto)
    yield Way(choice.text.source, target, choice.when, notes, choice.do, choice.reply, bool(choice.travel_to))
    if choice.test:
        for outcome, passes in (("pass", True), ("fail", False)):
            own, label = choice.outcomes.get(passes, scenes.PassOrFail()), f"{outcome}: {choice.text.source}"
            yield Way(label, choice.destination(passes), choice.when, (), own.do, own.reply)
    elif choice.call and choice.goto:
        yield Way("then", choice.goto, choice.when)
