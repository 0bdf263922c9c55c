"""A card of the tavern game, as its writer describes it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from rebellion.rules.yaml_keys import NOWHERE, Key, Position

Resource = Literal["gold", "iron", "wheat", "wine", "timber", "salt"]
Rarity = Literal["common", "uncommon", "rare", "very_rare", "special"]
Target = Literal["unit", "army", "town", "hall", "ground", "world"]
Whose = Literal["own", "enemy", "any"]
Area = Literal["square", "cross", "saltire", "block"]
UnitKind = Literal["man", "archer", "rider", "engine", "barge"]
Terrain = Literal["plains", "forest", "marsh", "mountain", "water"]
Status = Literal["warded", "held", "swift", "undying", "afloat"]

RESOURCES: tuple[Resource, ...] = get_args(Resource)
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
TARGETS: tuple[Target, ...] = get_args(Target)
MOST_COPIES = dict(zip(RARITIES, (3, 3, 2, 1, 1), strict=True))
MOST_COST = 9

_TIMED = ("attack", "armour", "speed", "status")
_ON_UNITS = (*_TIMED, "health", "morale", "experience", "damage", "heal", "slay")
_ON_PLACES = ("recruits", "walls", "yields", "barred")
_ON_PLAYERS = ("gain", "plunder", "hinder", "recall", "initiative")


@dataclass(frozen=True, slots=True, kw_only=True)
class Effects:
    attack: Annotated[int, Key("Added to each unit's attack.", -9, 9)] = 0
    armour: Annotated[int, Key("Added to each unit's armour.", -9, 9)] = 0
    speed: Annotated[int, Key("Added to each unit's speed.", -3, 3)] = 0
    status: Annotated[Status | None, Key("A state that each unit is put in.")] = None
    turns: Annotated[int, Key("How long attack, armour, speed and status last. 0 is for good.", 0, 9)] = 0
    health: Annotated[int, Key("Added to each unit's health, for good.", 0, 9)] = 0
    morale: Annotated[int, Key("Added to each unit's morale.", -5, 5)] = 0
    experience: Annotated[int, Key("Added to each unit's experience.", 0, 9)] = 0
    damage: Annotated[int, Key("Done to each unit, whatever its armour.", 0, 9)] = 0
    heal: Annotated[int, Key("Health that each unit gets back.", 0, 20)] = 0
    slay: Annotated[int, Key("How many units of each army die, the strongest first.", 0, 8)] = 0
    muster: Annotated[UnitKind | None, Key("A kind of unit that joins you there.")] = None
    count: Annotated[int, Key("How many are mustered.", 1, 8)] = 1
    revive: Annotated[int, Key("How many of your dead come back there.", 0, 8)] = 0
    recruits: Annotated[int, Key("Added to the town's recruits.", -6, 6)] = 0
    walls: Annotated[int, Key("Added to the armour that the town gives.", -3, 3)] = 0
    yields: Annotated[int, Key("Added to what the town yields each turn.", -3, 3)] = 0
    barred: Annotated[int, Key("For this many turns the town cannot be taken.", 0, 3)] = 0
    ground: Annotated[Terrain | None, Key("What the ground becomes.")] = None
    gain: Annotated[int, Key("How much you gain of the card's own resource.", 0, 9)] = 0
    plunder: Annotated[int, Key("How much you take from the enemy's stores.", 0, 9)] = 0
    hinder: Annotated[int, Key("The enemy draws to this many fewer cards next turn.", 0, 4)] = 0
    recall: Annotated[int, Key("How many of your dearest spent cards go back on top of your deck.", 0, 3)] = 0
    initiative: Annotated[bool, Key("You take the initiative, for this turn's marching and fighting.")] = False

    def among(self, names: tuple[str, ...]) -> list[str]:
        return [name for name in names if getattr(self, name)]

    @property
    def touches_units(self) -> bool:
        return bool(self.among(_ON_UNITS))

    @property
    def adds_units(self) -> bool:
        return bool(self.muster or self.revive)


@dataclass(frozen=True, slots=True, kw_only=True)
class WarCard:
    id: str
    name: Annotated[str, Key("Shown on the card. Fifteen letters fit.")] = ""
    cost: Annotated[int, Key("How much of its resource it takes to play.", 0, MOST_COST)]
    resource: Annotated[Resource, Key("What it is paid for with.")]
    rarity: Annotated[Rarity, Key("How seldom it is won, and how many a deck may hold.")] = "common"
    target: Annotated[Target, Key("What it is aimed at. A hall counts as a town.")]
    whose: Annotated[Whose, Key("Whose units or town it is for.")] = "own"
    only: Annotated[UnitKind | None, Key("The one kind of unit that it touches.")] = None
    area: Annotated[Area, Key("How much ground it covers.")] = "square"
    does: Annotated[Effects, Key("Its effects. The card's words are made from them.")]
    picture: Annotated[str, Key("30 pixels square; `war_<id>` if left out.", ref="sprites", from_id="war_{}")] = ""
    saying: Annotated[str, Key("A line at the foot of the card.", wording="sentences")] = ""
    set: Annotated[str, Key("The set that it belongs to, for the deck builder's filter.")] = "Tavern"
    at: Position = field(default=NOWHERE, compare=False)

    @property
    def art(self) -> str:
        return self.picture or f"war_{self.id}"

    def problems(self) -> Iterator[tuple[str, str]]:
        does, on_place = self.does, self.target in ("town", "hall")
        if not (does.among(_ON_UNITS + _ON_PLACES + _ON_PLAYERS) or does.adds_units or does.ground):
            yield "does", "This card does nothing. Give it an effect, such as `attack: 1`."
        if (named := does.among(_ON_PLACES)) and not on_place:
            yield "does", f"`{named[0]}` changes a town, so it needs `target: town` or `target: hall`."
        if does.adds_units and not (self.whose == "own" and (on_place or self.target == "army")):
            yield "does", "New units need somewhere to stand: `target: town`, `hall` or `army`, with `whose: own`."
        if does.ground and self.target != "ground":
            yield "does", "`ground` needs `target: ground`."
        if self.area != "square" and self.target != "ground":
            yield "area", "`area` needs `target: ground`."
        if does.turns and not does.among(_TIMED):
            yield "does", "`turns` is for `attack`, `armour`, `speed` and `status`, and this card has none of them."
        if does.count != 1 and not does.muster:
            yield "does", "`count` says how many are mustered, so it needs `muster`."
        if self.only and not does.touches_units:
            yield "only", "`only` picks among the units that a card changes, and this card changes none."
