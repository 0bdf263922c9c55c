"""What scenes refer to: heroes, variables, items, places and people."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal, NamedTuple

from rebellion.rules.attributes import MAX_ATTRIBUTE, MAX_GOLD, MAX_HEALTH, Attributes
from rebellion.rules.party.equipment import Style, Tactic, Weapon
from rebellion.rules.party.talents import TalentOffer
from rebellion.rules.yaml_keys import NOWHERE, Key, Position
from rebellion.story.logic import Condition, Effect
from rebellion.story.text import Line, Text

Slot = Literal["weapon", "armour", "shield", "boots", "charm"]
Display = Literal["number", "meter", "words"]


class Pronouns(NamedTuple):
    they: str
    them: str
    their: str
    theirs: str
    themself: str
    plural: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Hero:
    id: str
    start: Annotated[str, Key("The first scene.", ref="scenes")]
    name: Annotated[str, Key("Shown on screen and by {hero}; the id if left out.")] = ""
    title: Annotated[str, Key("A few words under the name.")] = ""
    description: Annotated[str, Key("Shown when choosing a hero.")] = ""
    strengths: Annotated[tuple[str, ...], Key("What the hero is good at, for the choosing screen.")] = ()
    weaknesses: Annotated[tuple[str, ...], Key("What the hero is bad at, for the choosing screen.")] = ()
    portrait: Annotated[str, Key("The hero's face.", ref="sprites")] = ""
    gold: Annotated[int, Key("Money at the start.", 0, MAX_GOLD)] = 0
    health: Annotated[int, Key("Health at the start.", 1, MAX_HEALTH)] = 100
    max_health: Annotated[int | None, Key("Full health; the same as `health` if left out.", 1, MAX_HEALTH)] = None
    strength: Annotated[int, Key("Raises damage dealt and lowers damage taken.", 0, MAX_ATTRIBUTE)] = 5
    speed: Annotated[int, Key("Quickens feet and hands.", 0, MAX_ATTRIBUTE)] = 5
    accuracy: Annotated[int, Key("Straightens shots and raises the critical chance.", 0, MAX_ATTRIBUTE)] = 5
    defence: Annotated[int, Key("Lowers damage taken.", 0, MAX_ATTRIBUTE)] = 5
    items: Annotated[Mapping[str, int], Key("What the hero carries at the start.", 0, 9999, ref="items")] = field(
        default_factory=dict
    )
    style: Annotated[Style, Key("How the hero looks and moves in a fight.")] = field(default_factory=Style)
    talents: Annotated[tuple[TalentOffer, ...], Key("The two talents offered at each level.")] = ()
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, kw_only=True)
class Variable:
    """`false`, `3`, `{start: 0, min: -3, max: 3}` or `{start: calm, words: [calm, angry]}`, with `help` if wanted.

    A flag runs from 0 to 1 and a word is its index. A number given no bounds runs from -9999 to 9999. As a number,
    text is always 0, and no expression reads it.
    """

    id: str
    kind: Literal["flag", "number", "word", "text"]
    start: int
    low: int
    high: int
    words: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    """How each word is shown, if not as itself, or a number's names."""
    named_from: tuple[int, ...] = ()
    """In rising order, the number at which each name starts. Without these, names go round and round from `low`."""
    pronouns: tuple[Pronouns, ...] = ()
    """The set that each word stands for."""
    text: str = ""
    """What a text variable holds at first."""
    show: str = ""
    """Its label on the side bar, where it appears only if it has one."""
    show_as: Display = "words"
    show_if: Condition | None = None
    help: str = ""
    at: Position = NOWHERE

    def name_index(self, value: int) -> int:
        """Which of `shown` a number goes by."""
        return bisect_right(self.named_from, value) - 1 if self.named_from else (value - self.low) % len(self.shown)


@dataclass(frozen=True, slots=True, kw_only=True)
class Achievement:
    SHORT: ClassVar[str] = "name"

    id: str
    name: Annotated[str, Key("Shown on screen; the id if left out.")] = ""
    description: Annotated[str, Key("How it is earned.")] = ""
    hidden: Annotated[bool, Key("Kept secret until it is earned.")] = False
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    id: str
    name: Annotated[str, Key("Shown on screen; the id if left out.")] = ""
    description: Annotated[str, Key("Shown in the pack and in shops.")] = ""
    price: Annotated[int, Key("What shops ask. They pay half.", 0, MAX_GOLD)] = 0
    max: Annotated[int, Key("The most that can be carried.", 0, 9999)] = 99
    use: Annotated[tuple[Effect, ...], Key("Effects of using one up, in any menu.")] = ()
    picture: Annotated[str, Key("Its picture.", ref="sprites")] = ""
    slot: Annotated[Slot | None, Key("Where it is worn. One item a slot counts in a fight.")] = None
    bonus: Annotated[Attributes, Key("Added to attributes in a fight while worn.")] = field(default_factory=Attributes)
    weapon: Annotated[Weapon | None, Key("Makes it a weapon.")] = None
    tactic: Annotated[Tactic | None, Key("Makes it a tactics card.")] = None
    card: Annotated[str | None, Key("The card that it adds to the hero's deck in the card game.", ref="cards")] = None
    heroes: Annotated[
        tuple[str, ...], Key("Who can wear it and is sold it; anyone if left out.", ref="heroes", name="for")
    ] = ()
    at: Position = NOWHERE

    @property
    def worn_on(self) -> Slot | None:
        return "weapon" if self.weapon else self.slot

    def suits(self, hero: str) -> bool:
        return not self.heroes or hero in self.heroes


@dataclass(frozen=True, slots=True, kw_only=True)
class Region:
    SHORT: ClassVar[str] = "name"

    id: str
    name: Annotated[str, Key("Shown on screen; the id if left out.")] = ""
    description: Annotated[str, Key("Shown on first arriving.")] = ""
    picture: Annotated[str, Key("Shown on first arriving.", ref="sprites")] = ""
    music: Annotated[str, Key("The tune of its places.", ref="music")] = ""
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, kw_only=True)
class Place:
    SHORT: ClassVar[str] = "name"

    id: str
    name: Annotated[str, Key("Shown on screen; the id if left out.")] = ""
    description: Annotated[str, Key("A sentence shown on first arriving and on the map.")] = ""
    picture: Annotated[str, Key("Shown on first arriving and beside the text.", ref="sprites")] = ""
    region: Annotated[str | None, Key("The region that it lies in.", ref="regions")] = None
    music: Annotated[str, Key("Its tune; the region's if left out.", ref="music")] = ""
    x: Annotated[int | None, Key("From 0 in the west of the region's map to 100 in the east.", 0, 100)] = None
    y: Annotated[int | None, Key("From 0 in the north of the region's map to 100 in the south.", 0, 100)] = None
    known: Annotated[Condition | None, Key("Puts it on the map before it has been visited.")] = None
    danger: Annotated[tuple[Line, ...], Key("Warnings on the map, each with an `if`.")] = ()
    arrive: Annotated[str | None, Key("The scene that travel by the map enters.", ref="scenes")] = None
    open: Annotated[Condition | None, Key("When the map can take the hero there; else once `arrive` is visited.")] = (
        None
    )
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, kw_only=True)
class Speaker:
    SHORT: ClassVar[str] = "name"

    id: str
    name: Annotated[str, Key("Shown before their words; the id if left out.")] = ""
    portrait: Annotated[str, Key("Their face.", ref="sprites")] = ""
    about: Annotated[tuple[Line, ...], Key("What the journal says of them once they have spoken.")] = ()
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, kw_only=True)
class JournalEntry:
    id: str
    text: Annotated[Text, Key("What the journal says.")]
    under: Annotated[str, Key("Its heading: Goal, Leads, or any other.")] = "Leads"
    when: Annotated[Condition | None, Key("Listed while this holds.", name="if")] = None
    done: Annotated[Condition | None, Key("Struck off once this holds.")] = None
    at: Position = NOWHERE
