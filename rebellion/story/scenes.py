"""Scenes, and the ways out of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, NamedTuple, assert_never

from rebellion.rules.attributes import MAX_GOLD
from rebellion.rules.enemies.member import Member
from rebellion.rules.match import MatchVerdict
from rebellion.rules.yaml_keys import NOWHERE, Key, Position
from rebellion.story.logic import Condition, Effect, Rolling
from rebellion.story.text import Line, Text

LONGEST_TYPED = 200


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class PassOrFail:
    """A `pass` or `fail` that is no scene, and so can stay in the menu."""

    do: Annotated[tuple[Effect, ...], Key("Effects, run after the choice's own.")] = ()
    reply: Annotated[tuple[Line, ...], Key("Shown after the choice's own.")] = ()


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Choice:
    text: Annotated[Text, Key("What the menu shows.")]
    when: Annotated[Condition | None, Key("Offered only while this holds.", name="if")] = None
    once: Annotated[bool, Key("Goes away when taken.")] = False
    fallback: Annotated[bool, Key("Offered only when no ordinary choice is.")] = False
    endless: Annotated[bool, Key("It is meant to bring gold or goods without limit, so `check` does not warn.")] = False
    locked: Annotated[Line | None, Key("While `if` fails, the choice is shown greyed with this reason.")] = None
    do: Annotated[tuple[Effect, ...], Key("Effects, run in order when it is taken.")] = ()
    reply: Annotated[tuple[Line, ...], Key("Shown after the effects have run.")] = ()
    call: Annotated[
        str | None, Key("A scene to play first; its `return` enters `goto`, or this scene again.", ref="scenes")
    ] = None
    goto: Annotated[str | None, Key("The next scene. Without it, play stays here.", ref="scenes")] = None
    test: Annotated[Rolling | None, Key("Decides between `pass` and `fail`. The menu shows the chance.")] = None
    passed: Annotated[
        str | None, Key("The next scene if `test` holds, or a `reply` and `do`.", ref="scenes", name="pass")
    ] = None
    failed: Annotated[str | None, Key("The same, if `test` does not hold.", ref="scenes", name="fail")] = None
    id: Annotated[
        str | None, Key("A name that saves and walkthroughs know it by, whatever its text becomes.", shown=False)
    ] = None
    outcomes: Mapping[bool, PassOrFail] = field(default_factory=dict)
    """By whether the test is passed."""
    travel_to: str | None = None
    """The place, on a choice that the loader made for the map. It is not in the menu and never holds off a fallback."""
    at: Position = NOWHERE

    def destination(self, passes: bool) -> str | None:
        return (self.passed if passes else self.failed) or self.goto

    def effects(self, passes: bool) -> tuple[Effect, ...]:
        return self.do + self.outcomes[passes].do if passes in self.outcomes else self.do

    def lines(self, passes: bool) -> tuple[Line, ...]:
        return self.reply + self.outcomes[passes].reply if passes in self.outcomes else self.reply

    @property
    def every_reply(self) -> tuple[Line, ...]:
        return self.reply + tuple(line for outcome in self.outcomes.values() for line in outcome.reply)

    @property
    def destinations(self) -> tuple[str, ...]:
        return tuple(scene for scene in (self.goto, self.passed, self.failed) if scene)


@dataclass(frozen=True, slots=True, kw_only=True)
class Menu:
    SHORT: ClassVar[str] = "choices"

    choices: Annotated[tuple[Choice, ...], Key("A menu of the choices whose `if` holds.")]


@dataclass(frozen=True, slots=True, kw_only=True)
class Jump:
    SHORT: ClassVar[str] = "scene"

    scene: Annotated[str, Key("The scene that follows once the text is read.", ref="scenes")]


@dataclass(frozen=True, slots=True, kw_only=True)
class BranchRow:
    when: Annotated[Condition | None, Key("Taken if this holds. The last row has none.", name="if")] = None
    goto: Annotated[str, Key("The next scene.", ref="scenes")]
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, kw_only=True)
class Branch:
    SHORT: ClassVar[str] = "rows"

    rows: Annotated[tuple[BranchRow, ...], Key("Play moves to the first row whose `if` holds.")]


@dataclass(frozen=True, slots=True, kw_only=True)
class ChanceRow:
    weight: Annotated[int, Key("Its share of the draw.", 1, 1_000_000)] = 1
    do: Annotated[tuple[Effect, ...], Key("Effects, run when this row is drawn.")] = ()
    goto: Annotated[str, Key("The next scene.", ref="scenes")]
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, kw_only=True)
class Chance:
    SHORT: ClassVar[str] = "rows"

    rows: Annotated[tuple[ChanceRow, ...], Key("Play moves to one row, drawn by weight.")]


@dataclass(frozen=True, slots=True, kw_only=True)
class Ware:
    SHORT: ClassVar[str] = "item"

    item: Annotated[str, Key("The item.", ref="items")]
    price: Annotated[int | None, Key("What changes hands for one in this shop.", 0, MAX_GOLD)] = None
    stock: Annotated[int | None, Key("How many the shop has to sell in the whole game.", 0, 9999)] = None
    when: Annotated[Condition | None, Key("Traded only while this holds.", name="if")] = None
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, kw_only=True)
class Shop:
    sells: Annotated[tuple[Ware, ...], Key("What the hero can buy, at the item's price.")] = ()
    buys: Annotated[tuple[Ware, ...], Key("What the hero can sell, for half the item's price.")] = ()
    leave: Annotated[str, Key("The scene on leaving.", ref="scenes")]
    endless: Annotated[bool, Key("Trade here is meant to pay without limit, so `check` does not warn.")] = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Riddle:
    answers: Annotated[tuple[str, ...], Key("Every answer that counts as right.", wording="synonyms")]
    options: Annotated[tuple[str, ...], Key("A menu to pick from, in place of typing.")] = ()
    hints: Annotated[tuple[Text, ...], Key("Given one at a time when the player asks.", wording="sentences")] = ()
    exact: Annotated[bool, Key("Forgive no slips of spelling: for anagrams and ciphers.")] = False
    right: Annotated[str, Key("The scene after a right answer.", ref="scenes")]
    wrong: Annotated[str, Key("The scene after a wrong answer.", ref="scenes")]
    leave: Annotated[str | None, Key("The scene on walking away without answering.", ref="scenes")] = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Ask:
    into: Annotated[str, Key("The text variable that keeps what the player types.", ref="vars")]
    then: Annotated[str, Key("The next scene.", ref="scenes")]
    longest: Annotated[int, Key("The most characters that may be typed.", 1, LONGEST_TYPED)] = 40


@dataclass(frozen=True, slots=True, kw_only=True)
class NamedEnemy(Member):
    when: Annotated[Condition | None, Key("They are there only if this holds.", name="if")] = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Fight:
    encounter: Annotated[str, Key("The fight.", ref="encounters")]
    win: Annotated[str, Key("The scene after a win.", ref="scenes")]
    flee: Annotated[str | None, Key("The scene after running. Without it there is no running.", ref="scenes")] = None
    lose: Annotated[str | None, Key("The scene after losing. Without it, losing is death.", ref="scenes")] = None
    twists: Annotated[
        Mapping[str, Condition], Key("Twists of the encounter, each with when it applies.", part="twists")
    ] = field(default_factory=dict)
    allies: Annotated[Mapping[str, Condition], Key("Companions, each with when they join.", ref="companions")] = field(
        default_factory=dict
    )
    names: Annotated[
        Mapping[str, tuple[NamedEnemy, ...]],
        Key("Who is among each enemy, by name.", ref="enemies", longest=60),
    ] = field(default_factory=dict)
    report: Annotated[
        Mapping[str, str],
        Key("Outcomes of the encounter, each with the variable it sets on a win.", part="outcomes", values="vars"),
    ] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Match:
    """A game that is no battle. Each kind gives `subject` its own key."""

    KEY: ClassVar[str]
    SECTION: ClassVar[str]
    """Where its subject is described."""

    subject: str
    win: Annotated[str, Key("The scene after a win.", ref="scenes")]
    lose: Annotated[str, Key("The scene after losing, which does the hero no harm.", ref="scenes")]
    draw: Annotated[str | None, Key("The scene after a draw; `lose` if left out.", ref="scenes")] = None
    leave: Annotated[str | None, Key("The scene on declining. Without it there is no declining.", ref="scenes")] = None
    twists: Annotated[Mapping[str, Condition], Key("Its twists, each with when it applies.", part="twists")] = field(
        default_factory=dict
    )
    report: Annotated[
        Mapping[str, str],
        Key("Its outcomes, each with the variable that it sets, win or lose.", part="outcomes", values="vars"),
    ] = field(default_factory=dict)

    def after(self, verdict: MatchVerdict) -> str:
        return {"win": self.win, "draw": self.draw}.get(verdict) or self.lose


@dataclass(frozen=True, kw_only=True)
class CardGame(Match):
    KEY: ClassVar[str] = "cards"
    SECTION: ClassVar[str] = "card_players"

    subject: Annotated[str, Key("The opponent.", ref="card_players", name="against")]


@dataclass(frozen=True, kw_only=True)
class Siege(Match):
    KEY: ClassVar[str] = "siege"
    SECTION: ClassVar[str] = "sieges"

    subject: Annotated[str, Key("The map.", ref="sieges", name="map")]


@dataclass(frozen=True, kw_only=True)
class Tourney(Match):
    KEY: ClassVar[str] = "tourney"
    SECTION: ClassVar[str] = "grounds"

    subject: Annotated[str, Key("The ground.", ref="grounds", name="ground")]


@dataclass(frozen=True, slots=True, kw_only=True)
class Hiring:
    companions: Annotated[tuple[str, ...], Key("Who is for hire.", ref="companions")]
    hired: Annotated[str | None, Key("The scene after hiring; `leave` if left out.", ref="scenes")] = None
    leave: Annotated[str, Key("The scene on leaving.", ref="scenes")]


@dataclass(frozen=True, slots=True, kw_only=True)
class Call:
    scene: Annotated[str, Key("The scene to play, as far as a `return`.", ref="scenes")]
    then: Annotated[str, Key("The scene that the `return` enters.", ref="scenes")]


@dataclass(frozen=True, slots=True, kw_only=True)
class Return:
    """`return: true`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Ending:
    SHORT: ClassVar[str] = "title"

    title: Annotated[str, Key("The ending's title.")]
    heroes: Annotated[tuple[str, ...], Key("Who is meant to be able to reach it.", ref="heroes", name="for")] = ()
    picture: Annotated[str, Key("The closing picture.", ref="sprites")] = ""
    failure: Annotated[bool | None, Key("Whether the player has lost. `check` looks for ways to be doomed.")] = None


Exit = Menu | Jump | Branch | Chance | Shop | Riddle | Ask | Fight | Match | Hiring | Call | Return | Ending

EXITS: Mapping[str, type[Exit]] = {
    "choices": Menu,
    "goto": Jump,
    "branch": Branch,
    "chance": Chance,
    "shop": Shop,
    "riddle": Riddle,
    "ask": Ask,
    "battle": Fight,
    "siege": Siege,
    "tourney": Tourney,
    "cards": CardGame,
    "hire": Hiring,
    "call": Call,
    "return": Return,
    "ending": Ending,
}
"""A scene has exactly one of these keys."""


class Origin(NamedTuple):
    """Where a scene that has no id of its own was written."""

    owner: str
    """A scene's id, or `section:id` for a hero, place or trigger."""
    row: int | None
    """Which of the owner's choices or rows."""
    key: str


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Scene:
    id: str
    exit: Exit
    text: Annotated[tuple[Line, ...], Key("A paragraph, or a list of them.")] = ()
    heading: Annotated[str, Key("A chapter heading, shown above its text.")] = ""
    picture: Annotated[str, Key("A picture shown above its text.", ref="sprites")] = ""
    do: Annotated[tuple[Effect, ...], Key("Effects, run each time the scene is entered, before its text.")] = ()
    place: Annotated[str | None, Key("Where it happens. Without it, the hero stays put.", ref="places")] = None
    music: Annotated[str | None, Key("A tune to play from here until the place changes.", ref="music")] = None
    travel: Annotated[bool, Key("In this menu the map can take the hero to other places of the region.")] = False
    secret: Annotated[str | None, Key("Entering it finds a secret, which the journal lists under this name.")] = None
    origin: Origin | None = None
    at: Position = NOWHERE


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Trigger:
    id: str
    when: Annotated[Condition, Key("It fires when this comes true, just before a menu is offered.")]
    do: Annotated[tuple[Effect, ...], Key("Effects, run when it fires.")] = ()
    text: Annotated[tuple[Line, ...], Key("Shown after the effects have run.")] = ()
    once: Annotated[bool, Key("Never fires a second time.")] = False
    call: Annotated[str | None, Key("A scene to play; its `return` goes back to the menu.", ref="scenes")] = None
    goto: Annotated[str | None, Key("A scene to go to in place of the menu, leaving any calls.", ref="scenes")] = None
    at: Position = NOWHERE

    def problems(self) -> Iterator[tuple[str, str]]:
        if self.call and self.goto:
            yield "goto", "A trigger has `call`, which comes back to the menu, or `goto`, which does not. Keep one."
        if not (self.do or self.text or self.call or self.goto):
            yield "when", "This trigger does nothing. Give it `do`, `text`, `call` or `goto`."


def links(scene: Scene) -> tuple[str, ...]:
    """Every scene that this one names, whatever the conditions."""
    named: list[str | None]
    match way := scene.exit:
        case Menu():
            named = [target for choice in way.choices for target in (choice.call, *choice.destinations)]
        case Jump():
            named = [way.scene]
        case Branch() | Chance():
            named = [row.goto for row in way.rows]
        case Shop():
            named = [way.leave]
        case Riddle():
            named = [way.right, way.wrong, way.leave]
        case Ask():
            named = [way.then]
        case Fight():
            named = [way.win, way.flee, way.lose]
        case Match():
            named = [way.win, way.lose, way.draw, way.leave]
        case Hiring():
            named = [way.hired, way.leave]
        case Call():
            named = [way.scene, way.then]
        case Return() | Ending():
            named = []
        case _:
            assert_never(way)
    return tuple(dict.fromkeys(target for target in named if target))


def links_without_calls(scene: Scene) -> tuple[str, ...]:
    """The links that stay at the same depth of calls."""
    match way := scene.exit:
        case Menu():
            return tuple(target for choice in way.choices for target in choice.destinations)
        case Call():
            return (way.then,)
        case (
            Jump()
            | Branch()
            | Chance()
            | Shop()
            | Riddle()
            | Ask()
            | Fight()
            | Match()
            | Hiring()
            | Return()
            | Ending()
        ):
            return links(scene)
        case _:
            assert_never(way)


def rows_of(way: Exit) -> tuple[Choice | BranchRow | ChanceRow, ...]:
    """What `Origin.row` counts among."""
    return way.choices if isinstance(way, Menu) else way.rows if isinstance(way, Branch | Chance) else ()
