"""The kinds of prompt. A front end shows every one of a prompt's `options`, and matches on its kind for the rest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rebellion.engine.actions import Trade
from rebellion.engine.trade import Quote
from rebellion.rules.game_options import GameOptions
from rebellion.rules.game_setup import GameSetup
from rebellion.rules.party.equipment import Companion
from rebellion.session.output.splashes import Splash
from rebellion.session.prompts.replies import Reply
from rebellion.session.saves.save_file import Save
from rebellion.session.views.hero_cards import HeroCard
from rebellion.session.views.items.shop_rows import ShopRow


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    reply: Reply | None
    """None if it is locked."""
    note: str = ""
    """Why it is locked, or else what more the player should know."""


@dataclass(frozen=True, slots=True)
class TitlePrompt:
    options: tuple[Option, ...]
    latest: Save | None


@dataclass(frozen=True, slots=True)
class HeroPrompt:
    options: tuple[Option, ...]
    cards: tuple[HeroCard, ...]


@dataclass(frozen=True, slots=True)
class PagePrompt:
    """Text to read, with nothing to decide."""

    options: tuple[Option, ...]


@dataclass(frozen=True, slots=True)
class MenuPrompt:
    options: tuple[Option, ...]
    can_travel: bool
    dead_end: str = ""
    """Why there is nothing to choose, if that is so."""


@dataclass(frozen=True, slots=True)
class ShopPrompt:
    """Takes any number of Trades."""

    options: tuple[Option, ...]
    visit: object
    """The same for as long as the hero stays in the shop."""
    gold: int
    rows: Callable[[], list[ShopRow]]
    names: Mapping[str, Mapping[str, str]]
    """Under "buy" and "sell", the names of the goods by id."""
    quote: Callable[[Trade], Quote]


@dataclass(frozen=True, slots=True)
class HirePrompt:
    """Takes a Hire."""

    options: tuple[Option, ...]
    gold: int
    candidates: Mapping[str, Companion]
    replacing: str
    """The name of the companion who would be sent away."""
    terms: str
    """How long a companion stays."""


@dataclass(frozen=True, slots=True)
class RiddlePrompt:
    """Takes an Answer."""

    answers: tuple[Option, ...]
    """Those to pick from, if there are any."""
    aids: tuple[Option, ...]
    question: object
    """Equal whenever the same riddle is asked."""
    has_numbers: bool
    """Whether a typed number could be an answer, so that the options must not be numbered."""
    is_right: Callable[[str], bool]
    is_listed: Callable[[str], bool]

    @property
    def options(self) -> tuple[Option, ...]:
        return (*self.answers, *self.aids)


@dataclass(frozen=True, slots=True)
class TextPrompt:
    """Takes an Answer, which is kept as it was typed. An empty one keeps the default."""

    default: str
    longest: int
    options: tuple[Option, ...] = ()


@dataclass(frozen=True, slots=True)
class GameOfferPrompt:
    options: tuple[Option, ...]
    name: str
    twists: tuple[str, ...]
    splash: Splash
    loadout: str
    has_choice_of_arms: bool


@dataclass(frozen=True, slots=True)
class MatchOfferPrompt:
    """The first option is to play, and the second to leave it to a bot."""

    options: tuple[Option, ...]
    title: str
    notes: tuple[str, ...]
    in_turns: bool = False


@dataclass(frozen=True, slots=True)
class TalentPrompt:
    """It comes before the scene's own prompt. Each option's note says what the talent does."""

    options: tuple[Option, ...]
    title: str


@dataclass(frozen=True, slots=True)
class OrdersPrompt:
    """Asked before a bot fights. The merciful answer is the first. A Dismiss goes back to the offer."""

    options: tuple[Option, ...]
    title: str
    question: str


@dataclass(frozen=True, slots=True)
class GamePrompt:
    """A game is under way. Takes a GameEnded."""

    setup: GameSetup
    preferences: GameOptions
    by_bot: bool
    options: tuple[Option, ...] = ()
    so_far: Callable[[str], None] | None = None
    """To be given the encoded recording as it grows."""


@dataclass(frozen=True, slots=True)
class DeathPrompt:
    options: tuple[Option, ...]
    can_load: bool


@dataclass(frozen=True, slots=True)
class EndingPrompt:
    options: tuple[Option, ...]
    splash: Splash


@dataclass(frozen=True, slots=True)
class TroubledSavePrompt:
    """A save that cannot be played on as it stands. The last option declines it."""

    options: tuple[Option, ...]
    words: str


Prompt = (
    TitlePrompt
    | HeroPrompt
    | PagePrompt
    | MenuPrompt
    | ShopPrompt
    | HirePrompt
    | RiddlePrompt
    | TextPrompt
    | GameOfferPrompt
    | MatchOfferPrompt
    | TalentPrompt
    | OrdersPrompt
    | GamePrompt
    | DeathPrompt
    | EndingPrompt
    | TroubledSavePrompt
)
