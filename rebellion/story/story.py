"""The root of the story model, with its rules and what it says about older saves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from rebellion.rules.attributes import ATTRIBUTES, MAX_ATTRIBUTE, MAX_GOLD, MAX_HEALTH
from rebellion.rules.battle.expected_strength import Stage
from rebellion.rules.battle.scenery import Scenery
from rebellion.rules.enemies.encounter import Encounter, Enemy
from rebellion.rules.match import MatchTerms
from rebellion.rules.party.equipment import Companion
from rebellion.rules.party.talents import NamedBuild, Talent
from rebellion.rules.yaml_keys import NOWHERE, Key, Position
from rebellion.story.about import About
from rebellion.story.logic import Condition, Effect
from rebellion.story.scenes import Match, Scene, Shop, Trigger
from rebellion.story.text import Labels, Text
from rebellion.story.world import Achievement, Hero, Item, JournalEntry, Place, Region, Speaker, Variable

if TYPE_CHECKING:
    # These are also listed in `type_hints`.
    from rebellion.rules.cards.card import WarCard
    from rebellion.rules.cards.card_player import CardPlayer
    from rebellion.rules.cards.pack import House
    from rebellion.rules.siege.siege_map import SiegeMap
    from rebellion.rules.tourney.ground import Ground

STAT_BOUNDS = {
    "gold": (0, MAX_GOLD),
    "health": (1, MAX_HEALTH),
    "max_health": (1, MAX_HEALTH),
    **dict.fromkeys(ATTRIBUTES, (0, MAX_ATTRIBUTE)),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Renamed:
    """Old ids and what they are now, so that saves outlive a rewrite."""

    scenes: Annotated[Mapping[str, str], Key("old: new")] = field(default_factory=dict)
    vars: Annotated[Mapping[str, str], Key("old: new")] = field(default_factory=dict)
    items: Annotated[Mapping[str, str], Key("old: new")] = field(default_factory=dict)
    heroes: Annotated[Mapping[str, str], Key("old: new")] = field(default_factory=dict)
    places: Annotated[Mapping[str, str], Key("old: new")] = field(default_factory=dict)
    speakers: Annotated[Mapping[str, str], Key("old: new")] = field(default_factory=dict)
    companions: Annotated[Mapping[str, str], Key("old: new")] = field(default_factory=dict)
    talents: Annotated[Mapping[str, str], Key("old: new")] = field(default_factory=dict)
    triggers: Annotated[Mapping[str, str], Key("old: new")] = field(default_factory=dict)
    achievements: Annotated[Mapping[str, str], Key("old: new")] = field(default_factory=dict)
    encounters: Annotated[Mapping[str, str], Key("old: new")] = field(default_factory=dict)
    cards: Annotated[Mapping[str, str], Key("old: new")] = field(default_factory=dict)
    houses: Annotated[Mapping[str, str], Key("old: new")] = field(default_factory=dict)
    card_players: Annotated[Mapping[str, str], Key("old: new")] = field(default_factory=dict)
    words: Annotated[Mapping[str, Mapping[str, str]], Key("By variable, old: new", ref="vars")] = field(
        default_factory=dict
    )

    @property
    def tables(self) -> dict[str, Mapping[str, str]]:
        """By section, which leaves out `words`."""
        return {each.name: getattr(self, each.name) for each in fields(self) if each.name != "words"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Revision:
    """Brings a save from before a rewrite up to date."""

    id: str
    adds: Annotated[str, Key("A variable that came with it. A save without that is older.", ref="vars")]
    do: Annotated[tuple[Effect, ...], Key("Effects, run once as such a save is opened.")] = ()
    note: Annotated[Text | None, Key("Tells its player what has changed, in place of a list of what was cut.")] = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule:
    """A claim for `check` to prove. It has `always`, `never` or `open`."""

    id: str
    heroes: Annotated[tuple[str, ...], Key("Whom it is about; everyone if left out.", ref="heroes", name="for")] = ()
    scenes: Annotated[tuple[str, ...], Key("Where it is tested; everywhere if left out.", ref="scenes", name="in")] = ()
    always: Annotated[Condition | None, Key("Must hold there.")] = None
    never: Annotated[Condition | None, Key("Must not hold there.")] = None
    open: Annotated[tuple[str, ...], Key("Endings that must each still be within reach there.", ref="scenes")] = ()
    when: Annotated[Condition | None, Key("With `open`: claimed only while this holds.", name="if")] = None
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, kw_only=True, eq=False, weakref_slot=True)
class Story:
    """The section `extend` is not kept: the loader has put its choices, and the map's, into their menus."""

    about: Annotated[About, Key("The story as a whole.", name="story")] = field(default_factory=About)
    heroes: Annotated[Mapping[str, Hero], Key("Who can be played.")]
    scenes: Annotated[Mapping[str, Scene], Key("The story itself.")]
    vars: Annotated[Mapping[str, Variable], Key("What the story remembers.")] = field(default_factory=dict)
    items: Annotated[Mapping[str, Item], Key("What can be carried.")] = field(default_factory=dict)
    regions: Annotated[Mapping[str, Region], Key("Groups of places with one map.")] = field(default_factory=dict)
    places: Annotated[Mapping[str, Place], Key("Where scenes happen.")] = field(default_factory=dict)
    speakers: Annotated[Mapping[str, Speaker], Key("Who talks.")] = field(default_factory=dict)
    journal: Annotated[Mapping[str, JournalEntry], Key("Goals and leads.")] = field(default_factory=dict)
    triggers: Annotated[Mapping[str, Trigger], Key("What happens when a condition comes true.")] = field(
        default_factory=dict
    )
    achievements: Annotated[Mapping[str, Achievement], Key("What `award` gives, to keep across games.")] = field(
        default_factory=dict
    )
    enemies: Annotated[Mapping[str, Enemy], Key("Who is fought.")] = field(default_factory=dict)
    encounters: Annotated[Mapping[str, Encounter], Key("Fights.")] = field(default_factory=dict)
    sieges: Annotated[Mapping[str, "SiegeMap"], Key("Maps for the siege game.")] = field(default_factory=dict)
    grounds: Annotated[Mapping[str, "Ground"], Key("Grounds for the tourney.")] = field(default_factory=dict)
    card_players: Annotated[Mapping[str, "CardPlayer"], Key("Opponents at cards, the easiest first.")] = field(
        default_factory=dict
    )
    cards: Annotated[Mapping[str, "WarCard"], Key("More cards for the card game.")] = field(default_factory=dict)
    houses: Annotated[Mapping[str, "House"], Key("More houses for the card game.")] = field(default_factory=dict)
    scenery: Annotated[Mapping[str, Scenery], Key("Grounds to fight on.")] = field(default_factory=dict)
    companions: Annotated[Mapping[str, Companion], Key("Who can fight beside the hero.")] = field(default_factory=dict)
    talents: Annotated[Mapping[str, Talent], Key("What heroes pick as they gain levels.")] = field(default_factory=dict)
    builds: Annotated[Mapping[str, NamedBuild], Key("Ways to grow a hero, for `balance`.")] = field(
        default_factory=dict
    )
    stages: Annotated[Mapping[str, Stage], Key("How strong heroes are at each fight.")] = field(default_factory=dict)
    rules: Annotated[Mapping[str, Rule], Key("Claims for `check` to prove.")] = field(default_factory=dict)
    renamed: Annotated[Renamed, Key("Old ids, for old saves.")] = field(default_factory=Renamed)
    revisions: Annotated[Mapping[str, Revision], Key("What brings older saves up to date.")] = field(
        default_factory=dict
    )
    path: Path = Path()
    """The file or folder that it was read from."""
    folder: Path = Path()
    """What positions are relative to, and where its `sprites` and `music` folders are."""
    labels: Labels = field(default_factory=dict)
    """Its names, titles and descriptions that have gaps. `rebellion.engine.expressions.labels` fills them."""
    counted: Mapping[str, int] = field(default_factory=dict)
    """The scenes that some `visits()` names, each with a number of visits after which its remainders all repeat."""
    alternatives: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The key of each `{A|B}`, under the `section.id` that it is written in."""

    def labels_at(self, *path: str | int) -> Labels | Text | None:
        """Those of one part, such as `labels_at("scenes", "inn")`."""
        found: Labels | Text | None = self.labels
        for step in path:
            if not found or isinstance(found, Text):
                return None
            found = found.get(step)
        return found

    def label(self, *path: str | int) -> Text | None:
        """The string at that place, such as `label("heroes", "knight", "name")`, if it has gaps."""
        return found if isinstance(found := self.labels_at(*path), Text) else None

    def terms_of(self, match: Match) -> MatchTerms:
        terms: MatchTerms = getattr(self, match.SECTION)[match.subject]
        return terms

    def bounds(self, name: str) -> tuple[int, int]:
        """The range of a variable or stat. Health is also held at or under `max_health` after each effect."""
        variable = self.vars.get(name)
        return (variable.low, variable.high) if variable else STAT_BOUNDS[name]

    def asking_prices(self, shop: Shop, hero: str) -> dict[str, int]:
        """What this hero can buy there, and for how much."""
        wares = ((ware, self.items[ware.item]) for ware in shop.sells)
        return {item.id: item.price if ware.price is None else ware.price for ware, item in wares if item.suits(hero)}

    def offers(self, shop: Shop) -> dict[str, int]:
        """What the shop pays for each thing that it buys."""
        wares = ((ware, self.items[ware.item]) for ware in shop.buys)
        return {item.id: item.price // 2 if ware.price is None else ware.price for ware, item in wares}
