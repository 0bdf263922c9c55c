"""The panel beside the field, when picking a fighter and during their turn."""

from collections.abc import Mapping

from rebellion.games.tourney.control_scheme import NUMBERS
from rebellion.games.tourney.simulation import action
from rebellion.games.tourney.simulation.fighter import Fighter
from rebellion.games.tourney.simulation.gear import FISTS
from rebellion.games.tourney.simulation.state import Tourney, Turn
from rebellion.games.tourney.view.sides import ITEM_PICTURES, SIDES, on_field, token
from rebellion.graphics.panels import AbilitySlot, Gauge, Panel, Portrait


def picking_panel(game: Tourney, keys: Mapping[str, str]) -> Panel:
    slots = tuple(
        AbilitySlot(
            f"pick={place}",
            keys[NUMBERS[place]] if place < len(NUMBERS) else "",
            fighter.person.name.partition(" ")[0] + f" ♥{fighter.health}" + " winded" * fighter.winded,
            0,
            1,
            ITEM_PICTURES.get(fighter.weapon.name) or ITEM_PICTURES.get(fighter.power, ""),
        )
        for place, fighter in enumerate(game.companies[game.side])
        if fighter.health
    )
    return Panel(f"{SIDES[game.side].name}'s turn", states=("Who goes?",), slots=slots, small_gauges=_companies(game))


def acting_panel(game: Tourney, turn: Turn, keys: Mapping[str, str], in_hand: bool) -> Panel:
    fighter, side = turn.fighter, SIDES[turn.fighter.side]
    weapon, most = fighter.weapon, fighter.prowess.hit_points

    def slot(control: str, name: str, ready: object = True, item: str = "") -> AbilitySlot:
        return AbilitySlot(control, keys[control], name, 0, bool(ready), ITEM_PICTURES.get(item, ""))

    slots = (
        slot(
            "attack",
            "Punch" if weapon is FISTS else f"{weapon.name.capitalize()} ×{fighter.uses}",
            turn.blows,
            weapon.name,
        ),
        slot("jump", "Jump"),
        slot("take", "Pick up", action.item_by(game, fighter)),
        slot("use", f"Use {fighter.power}".strip(), fighter.power, fighter.power),
        slot("fortify", "Fortify"),
    )
    states = (f"{turn.blows} blow{'s' * (turn.blows != 1)} left", *["ale"] * turn.ale, *["wings"] * turn.wings)
    return Panel(
        f"{side.name}'s turn",
        portrait=Portrait(fighter.person.name, f"{side.name} company", token(fighter.side).name),
        gauges=(Gauge("Health", fighter.health, most, fighter.health / most, colour=side.colour),),
        states=states,
        slots=slots if in_hand else (slot("attack", "Hurry"),) * bool(game.rival and fighter.side),
        small_gauges=_companies(game),
    )


def summary(fighter: Fighter) -> str:
    """One line."""
    prowess, weapon = fighter.prowess, fighter.weapon
    harm = round(prowess.punch * weapon.harm / 1000)
    held = [weapon.name] * (weapon is not FISTS) + [fighter.power] * bool(fighter.power)
    stance = ["on watch"] if fighter.on_watch else ["braced"] * fighter.braced
    figures = f"♥{fighter.health}, {prowess.blows - fighter.winded}×{harm} harm{', winded' * fighter.winded}"
    return ", ".join([f"{on_field(fighter.person.name)}: {figures}", *held, *stance])


def _companies(game: Tourney) -> tuple[Gauge, ...]:
    gauges = []
    for side, company in zip(SIDES, game.companies, strict=True):
        health, most = sum(each.health for each in company), sum(each.prowess.hit_points for each in company)
        standing = sum(each.health > 0 for each in company)
        gauges.append(Gauge(f"{side.name} ×{standing}", health, most, health / most, colour=side.colour))
    return tuple(gauges)
