"""A scene's choices as the player sees them."""

from dataclasses import dataclass

from rebellion.engine import Engine, State
from rebellion.engine.actions import Choose
from rebellion.story.scenes import Menu


@dataclass(frozen=True, slots=True)
class Offer:
    text: str
    action: Choose | None
    reason: str = ""
    """Why it is locked, when there is no action."""


def offers(engine: Engine, state: State) -> list[Offer]:
    """Travel belongs to the map, and is listed only when it is the only way on."""
    menu, reader = engine.exit(state), engine.reader
    if not isinstance(menu, Menu):
        return []
    open_ = engine.offered(state)
    only_travel = all(choice.travel_to for choice in open_.values())
    listed = []
    for index, choice in enumerate(menu.choices):
        if index in open_:
            if only_travel or not choice.travel_to:
                listed.append(Offer(reader.fill(choice.text, state), Choose(index)))
        elif choice.locked and not engine.spent(state, index, choice) and not reader.holds(choice.when, state):
            reason = reader.words(choice.locked, state)
            if reason:
                listed.append(Offer(reader.fill(choice.text, state), None, reason))
    return listed


def dead_end(engine: Engine, state: State) -> str:
    scene = engine.story.scenes[state.scene]
    return (
        f"The story offers no choice here (scene “{scene.id}”, {scene.at}). Use something that you carry, or load a "
        "save. The writer can find the cause with `rebellion check`."
    )
