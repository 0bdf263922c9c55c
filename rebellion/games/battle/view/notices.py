"""What a battle says before a fight, in a pause and at the end."""

from collections.abc import Iterator, Mapping

from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.view.control_scheme import CARDS, MOUSE
from rebellion.games.battle.view.steering import Steering
from rebellion.graphics.panels import Button, Notice
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.rules.party.equipment import SKILL_WORDS

_WEATHER = {
    "snow": "Snow slows your feet.",
    "flood": "The flood pushes you sideways.",
    "storm": "Lightning strikes either side. Keep off its marks.",
}


def briefing(field: Field) -> list[str]:
    encounter = field.setup.encounter
    contest = encounter.contest
    lines = (
        encounter.hint,
        *(twist.note for twist in field.modifiers.twists),
        f"Hit {contest.goal} in {contest.seconds} seconds." if contest else "",
        _WEATHER.get(encounter.weather, ""),
    )
    return list(filter(None, lines))


def fleeing(keys: Mapping[str, str]) -> Notice:
    return Notice(
        "Flee?", (), (), (Button("flee", keys["flee"], "Run"), Button("go", keys["pause"], "Stand and fight"))
    )


def closing(field: Field, result: BattleResult) -> Notice:
    lost = "Outshot" if field.harmless else "Fallen" if field.hero.health <= 0 else "Beaten"
    title = {"win": "Victory", "flee": "Away", "lose": lost}[result.verdict]
    return Notice(title, tuple(f"{label}: {count}" for label, count in result.tally.items() if count))


def control_table(field: Field, steering: Steering, keys: Mapping[str, str]) -> Iterator[tuple[str, str, str]]:
    yield "Move", keys["move"] + " (tap)" * steering.input_state.terminal, "Click, then point"
    if steering.input_state.terminal:
        yield "Stop, then strike", keys["attack"], ""
    yield "Attack", "Automatic" if steering.auto_fire else f"Hold {keys['attack']}", MOUSE["attack"]
    yield SKILL_WORDS[field.hero.skill].name, keys["skill"], MOUSE["skill"]
    if len(field.kit.skills) > 1:
        yield "Next skill", keys["swap"], MOUSE["swap"]
    for control, (name, _) in zip(CARDS, field.cards, strict=False):
        yield name, keys[control], MOUSE[control]
    if field.allies:
        yield "Companions", keys["order"], MOUSE["order"]
