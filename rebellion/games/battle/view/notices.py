"""The notices shown before a fight, in a pause and at the end."""

from collections.abc import Iterator, Mapping

from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.view.control_names import CARDS, MOUSE
from rebellion.games.battle.view.status_panel import title_of
from rebellion.games.battle.view.tutorial import SKILLS
from rebellion.games.input_state import InputState
from rebellion.graphics.panels import Button, Notice
from rebellion.rules.battle_setup import BattleResult

_WEATHER = {
    "snow": "Snow slows your feet.",
    "flood": "The flood pushes you sideways.",
    "storm": "Lightning strikes either side. Keep off its marks.",
}


def ready(field: Field, input_state: InputState, keys: Mapping[str, str]) -> Notice:
    encounter = field.setup.encounter
    contest = encounter.contest
    lines = (
        encounter.hint,
        *(twist.note for twist in field.modifiers.twists),
        f"Hit {contest.goal} in {contest.seconds} seconds." if contest else "",
        _WEATHER.get(encounter.weather, ""),
    )
    buttons = (Button("go", keys["go"], "Begin"), *_window_buttons(input_state, keys))
    return Notice(title_of(field), tuple(filter(None, lines)), tuple(_controls(field, input_state, keys)), buttons)


def paused(field: Field, input_state: InputState, keys: Mapping[str, str]) -> Notice:
    buttons = (
        Button("go", keys["pause"], "Go on"),
        *_window_buttons(input_state, keys),
        Button("leave", keys.get("leave", ""), "Leave for now"),
    )
    hint = field.setup.encounter.hint
    return Notice("Paused", (hint,) if hint else (), tuple(_controls(field, input_state, keys)), buttons)


def fleeing(keys: Mapping[str, str]) -> Notice:
    return Notice(
        "Flee?", (), (), (Button("flee", keys["flee"], "Run"), Button("go", keys["pause"], "Stand and fight"))
    )


def closing(field: Field, result: BattleResult) -> Notice:
    lost = "Outshot" if field.harmless else "Fallen" if field.hero.health <= 0 else "Beaten"
    title = {"win": "Victory", "flee": "Away", "lose": lost}[result.verdict]
    return Notice(title, tuple(f"{label}: {count}" for label, count in result.tally.items() if count))


def _window_buttons(input_state: InputState, keys: Mapping[str, str]) -> tuple[Button, ...]:
    return () if input_state.terminal else (Button("full", keys.get("full", ""), "Full screen"),)


def _controls(field: Field, input_state: InputState, keys: Mapping[str, str]) -> Iterator[tuple[str, str, str]]:
    yield "Move", keys["move"] + " (tap)" * input_state.terminal, "Click, then point"
    if input_state.terminal:
        yield "Stop, then strike", keys["attack"], ""
    yield "Attack", "Automatic" if input_state.auto_fire else f"Hold {keys['attack']}", MOUSE["attack"]
    yield SKILLS[field.hero.skill][0], keys["skill"], MOUSE["skill"]
    for control, (name, _) in zip(CARDS, field.cards, strict=False):
        yield name, keys[control], MOUSE[control]
    if field.allies:
        yield "Companions", keys["order"], MOUSE["order"]
