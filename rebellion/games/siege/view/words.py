"""What the siege says: its panel, its lessons, and its pages before and after."""

from collections.abc import Iterator

from rebellion.games.input_state import InputState
from rebellion.games.siege.simulation.pieces import BLUE, GREY, RED, SIDES
from rebellion.games.siege.simulation.war import War
from rebellion.games.siege.view.command import Command
from rebellion.games.siege.view.town_marks import DEEP, sprite_of
from rebellion.graphics import colours
from rebellion.graphics.panels import AbilitySlot, Button, Gauge, Notice, Panel, Portrait
from rebellion.rules.battle.battle_options import Difficulty
from rebellion.rules.siege import score
from rebellion.rules.siege.towns import KINDS

LOW_SCORE = 30
_SHARES = {"quarter": "A quarter", "half": "Half", "three_quarters": "3 quarters", "all": "All"}
DIFFICULTIES: dict[Difficulty, str] = {"easy": "Easy", "normal": "Medium", "hard": "Hard"}


def title_of(war: War) -> str:
    return war.setup.map.name or "Siege"


def panel_of(war: War, command: Command, input_state: InputState, pulse: float) -> Panel:
    keys, points = input_state.names, war.scores[BLUE]
    colour = colours.VERMILION if points <= LOW_SCORE else colours.LEAF
    most = max(points, war.first_score)
    number, available = command.number, command.available
    troops = [sum(town.troops for town in war.towns if town.side == side) for side in (BLUE, RED)]
    for column in war.columns:
        troops[column.side] += column.men
    picked = float(bool(command.sources))
    return Panel(
        title_of(war),
        headline=Gauge(f"Score {points}", points, most, round(points / most, 2), colour=colour, pulse=pulse),
        gauges=(Gauge("Send", number, available, number / available if available else 0.5, control="send"),),
        states=(_sky(war),),
        slots=(
            *(AbilitySlot(name, keys[name], words, 0, picked) for name, words in _SHARES.items()),
            AbilitySlot("every", keys["every"], "Every town", 0, 1),
        ),
        portrait=_described(war, command),
        counters=(*_awaited(war), ("Towns", f"{war.held[BLUE]}/{len(war.towns)}")),
        small_gauges=tuple(
            Gauge(
                f"{name} {troops[side]}",
                troops[side],
                sum(troops),
                round(troops[side] / max(1, sum(troops)), 2),
                colour=DEEP[side],
            )
            for side, name in ((BLUE, "You"), (RED, "Red"))
        ),
        buttons=(Button("pause", keys["pause"], "Pause"),),
    )


def _sky(war: War) -> str:
    weather = war.weather
    if not weather.storm:
        return f"{war.setup.map.season.capitalize()}, {DIFFICULTIES[war.setup.difficulty].lower()}"
    return weather.climate.name + ("!" if weather.raging else " coming")


def _awaited(war: War) -> Iterator[tuple[str, str]]:
    for relief in war.awaited[:1]:
        yield f"{relief.troops} {relief.side} in", f"{relief.after - war.seconds}s"


def _described(war: War, command: Command) -> Portrait:
    town = war.towns[next(iter(command.sources), command.cursor) if command.aim is None else command.aim]
    name = town.town.label or f"{SIDES[town.side].capitalize()} {town.kind.name.lower()}"
    return Portrait(name, f"{town.kind.gift}, up to {town.limit}", sprite_of(town.town))


def lesson(war: War, command: Command, input_state: InputState, teach: bool) -> str:
    if teach and not command.orders_given:
        pick = input_state.names["pick"]
        if command.by_keys:
            return f"Move to a target, and press {pick}." if command.sources else f"Press {pick} on a blue town."
        return "Now pick a grey or red town." if command.sources else "Pick one of your blue towns."
    return "Red is beaten. Take the grey towns too." if not war.held[RED] and war.held[GREY] else ""


def briefing(war: War) -> Iterator[str]:
    yield "You are blue. Take every town before your score runs out."
    if war.setup.map.hint:
        yield war.setup.map.hint
    yield war.weather.climate.about


def reminder(war: War) -> Iterator[str]:
    present = {town.town.kind for town in war.towns}
    yield f"A new town is worth {score.FIRST_CAPTURE}. A loss costs {score.TOWN_LOST}, and a second 1."
    yield from (f"{kind.name}: {kind.about}" for name, kind in KINDS.items() if name in present - {"plain"})
    yield war.weather.climate.about


def control_table(input_state: InputState) -> list[tuple[str, str, str]]:
    keys = input_state.names
    shares = f"{keys['quarter']}-{keys['all']}, " if keys["quarter"] else ""
    return [
        ("Pick a town", f"{keys['move']} {keys['pick']}", "Click it"),
        ("How many", f"{shares}{keys['fewer']} {keys['more']}", "Slider or wheel"),
        ("Send them", f"{keys['move']} {keys['pick']}", "Click the target"),
        ("More towns", f"{keys['join']}; {keys['every']} for all", "Drag across them"),
        ("Let go", keys["cancel"], "Click the ground"),
    ]


def closing(war: War) -> Notice:
    assert war.result
    if war.result.verdict == "win":
        took = f"The map is yours in {war.seconds // 60}:{war.seconds % 60:02}."
        return Notice("Victory", (took, f"Score {war.scores[BLUE]}"))
    return Notice("Defeat", ("Your score has run out." if war.held[BLUE] else "Your last town has fallen.",))
