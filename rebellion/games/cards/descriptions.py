"""Words for what is on the table, and the rules in brief. The drawn game and the typed one share them."""

from collections import Counter

from rebellion.games.cards.simulation.board import FAR, distances, name_of
from rebellion.games.cards.simulation.table import Table
from rebellion.games.cards.simulation.units import Unit, is_afloat, speed_of
from rebellion.rules.cards.card import Terrain, WarCard
from rebellion.rules.cards.setup import LAST_TURN, YOU
from rebellion.rules.cards.wording import UNITS, counted, in_full, price, units

TERRAINS: dict[Terrain, str] = {
    "plains": "Plains.",
    "forest": "Forest: slow, and +1 armour against arrows.",
    "marsh": "Marsh: slow, and -1 armour.",
    "mountain": "Mountain: no way through.",
    "water": "Water: only for an army with a barge.",
}
RULES = {
    "Winning": f"March an army into the enemy's hall, and keep it alive, to win. After turn {LAST_TURN}, whoever holds "
    "more towns wins.",
    "A turn": "Both sides give orders in secret. Then come training, cards, marching, fighting and captures.",
    "Stores": "Your hall, its workers and your towns fill your stores each turn, up to 12 of a kind. Cards cost their "
    "own resource, and a recruit costs 1 of any.",
    "Towns": "Stand on a town to take it. It yields the resource you choose, and a recruit every second turn. Its "
    "walls add armour, and wounds heal there.",
    "Fighting": "Armies side by side fight 3 rounds. Archers strike first, and shoot once from 2 squares. A blow is "
    "attack less armour. Engines ignore armour.",
    "Initiative": "Its holder plays, marches and strikes first, and pins any army reached. It passes each turn, "
    "unless its holder fought and gained nothing.",
    "Veterans": "Winning a battle lifts morale: at 5 it adds 1 attack, and at 1 it takes 1. Battles and kills give "
    "experience: every 4 adds 1 attack.",
}


def card_words(card: WarCard) -> str:
    return f"{card.name} ({price(card)}). {in_full(card)}"


def unit_words(unit: Unit) -> str:
    figures = f"health {unit.health}/{unit.most_health}, attack {unit.attack}, armour {unit.armour}, speed {unit.speed}"
    boosts = [boost.card + f" ({counted(boost.turns, 'turn')})" * bool(boost.turns) for boost in unit.boosts]
    more = f" {', '.join(boosts)}." * bool(boosts)
    return f"{UNITS[unit.kind][0].capitalize()}: {figures}, morale {unit.morale}, experience {unit.experience}.{more}"


def army_words(army: list[Unit]) -> str:
    return ", ".join(units(count, kind) for kind, count in Counter(unit.kind for unit in army).items())


def square_words(table: Table, square: int) -> str:
    place, army, said = table.places.get(square), table.armies.get(square), []
    if army:
        said.append(f"{table.whose(army.side)} army: {army_words(army.units)}.")
    if not place:
        said.append(f"{name_of(square)}, {TERRAINS[table.ground[square]].lower()}")
    elif place.owner is None:
        said.append(f"{table.where(square)}, a free town. Take it for a resource and recruits.")
    else:
        made = place.resource or " and ".join(table.setup.seats[place.owner].resources)
        owner = "" if place.is_hall else f", {table.whose(place.owner)} town"
        recruits = f"{counted(place.recruits, 'recruit')}, next in {place.recruit_in}"
        barred = " Its gates are barred." * bool(place.barred)
        said.append(
            f"{table.where(square)}{owner}: {place.yields} {made} a turn, walls {place.walls}, {recruits}.{barred}"
        )
    return " ".join(each if each[1].isdigit() else each[0].upper() + each[1:] for each in said)


def turns_away(table: Table, start: int, goal: int, army: list[Unit]) -> int:
    """By the cheapest way, if nobody hinders them. The last square of a day's march is entered whatever it costs."""
    cost = distances(table.ground, goal, is_afloat(army))[start]
    return FAR if cost >= FAR else -(-cost // speed_of(army))


def hall_warning(table: Table, side: int) -> str:
    hall = table.halls[side]
    threats = {at: army.units for at, army in table.armies_of(1 - side).items()}
    near = [(turns_away(table, at, hall, army), len(army), at) for at, army in threats.items()]
    held = len(table.armies[hall].units) if hall in table.armies else 0
    turns, size, at = min((each for each in near if each[1] > held), default=(FAR, 0, 0))
    when = "this turn" if turns <= 1 else "in two turns"
    return f"Danger: {size} at {name_of(at)} could reach your hall {when}." if turns <= 2 else ""


def first_words(table: Table) -> str:
    who = table.who(table.initiative)
    return f"{who} {'have' if who == YOU else 'has'} the initiative."


def verdict_words(table: Table) -> str:
    assert table.ending
    if table.ending.winner is None:
        return "A draw"
    who = table.who(table.ending.winner)
    return f"{who} {'win' if who == YOU else 'wins'}"


def parting_words(table: Table) -> str:
    """What the opponent says at the end."""
    assert table.ending
    seat = table.setup.seats[1]
    said = {0: seat.talk.loses, 1: seat.talk.wins, None: ""}[table.ending.winner]
    return said and f"{seat.name}: “{said}”"


def table_talk(after: Table) -> str:
    """What the opponent says of a turn that went very well or very badly."""
    before = after.before or after
    gains = [
        len(after.players[1 - side].dead)
        - len(before.players[1 - side].dead)
        + after.towns_of(side)
        - before.towns_of(side)
        for side in (0, 1)
    ]
    seat, lead = after.setup.seats[1], gains[1] - gains[0]
    said = seat.talk.gloats if lead >= 3 else seat.talk.frets if lead <= -3 else ""
    return said and f"{seat.name}: “{said}”"
