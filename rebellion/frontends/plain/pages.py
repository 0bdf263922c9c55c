"""Sets out each kind of prompt as lines of text."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import assert_never

from rebellion.engine import actions
from rebellion.frontends.plain import console, hiring, loading, reports
from rebellion.frontends.plain.console import say
from rebellion.lobby.offers import Opening, offered
from rebellion.rules.party.hiring import Ranks
from rebellion.session.prompts import model, replies
from rebellion.session.prompts.model import Option
from rebellion.session.session import Session

Deed = Callable[[], object]


@dataclass(frozen=True)
class Item:
    label: str
    do: Deed | None
    """None if it is locked. It then gets no number."""
    option: Option | None = None


@dataclass
class Page:
    items: list[Item] = field(default_factory=list)
    lead: str = ""
    tail: str = ""
    words: dict[str, Option] = field(default_factory=dict)
    """Options that are taken by a command, and so are not numbered."""
    claims: Callable[[str], bool] = lambda typed: False
    """Whether a line is an answer even though it may look like a command."""
    answer: Callable[[str], object] | None = None
    stands: Callable[[], bool] = lambda: False
    """Whether it still holds after the game has changed, and so need not be read out or numbered again."""
    lettered: bool = False
    """Where the options are themselves numbers."""
    back: Deed | None = None
    takes_any_text: bool = False
    """A name may be Map or Quit, so here only a line that starts with / is a command."""

    @property
    def deeds(self) -> list[Deed]:
        return [item.do for item in self.items if item.do]

    def key_of(self, index: int) -> str:
        return chr(ord("a") + index % 26) * (1 + index // 26) if self.lettered else str(index + 1)

    def picked(self, typed: str) -> Deed | None:
        deeds = self.deeds
        if self.back and typed.lower() in console.WAYS_BACK:
            return self.back
        if not self.lettered:
            return None if (index := console.number_in(typed, len(deeds))) is None else deeds[index]
        keyed = {self.key_of(index): deed for index, deed in enumerate(deeds)}
        return None if self.claims(typed) else keyed.get(typed.lower().removesuffix("."))

    def show(self) -> None:
        say(f"\n{self.lead}" if self.lead else "")
        number = 0
        for item in self.items:
            say(f"{self.key_of(number)}. {item.label}" if item.do else f"Locked: {item.label}")
            number += bool(item.do)
        if self.tail:
            say(self.tail)


def _quit() -> None:
    raise console.Quit


_QUIT = Item("Quit", _quit)


def page_for(session: Session) -> Page:
    prompt = session.prompt
    items = _items(session, prompt.options)
    match prompt:
        case model.TitlePrompt():
            return _title(session, prompt, items)
        case model.HeroPrompt():
            cards = zip(prompt.cards, items, strict=True)
            return Page([Item(reports.hero(card), item.do, item.option) for card, item in cards], "Choose a hero.")
        case model.PagePrompt() | model.GamePrompt():
            return Page(items)
        case model.MenuPrompt():
            return Page(
                _items(session, prompt.options, notes=True),
                tail=prompt.dead_end or "Type map to travel." * prompt.can_travel,
            )
        case model.ShopPrompt():
            return _shop(session, prompt, items)
        case model.HirePrompt():
            offers = [
                Item(f"Hire {who.name or name}. {who.description}".strip(), partial(hiring.hire, session, prompt, name))
                for name, who in prompt.candidates.items()
            ]
            least = f"Wages start at {session.about.amount(Ranks().wage)}."
            return Page([*offers, *items], f"{reports.purse(session, prompt.gold)} {prompt.terms} {least}")
        case model.RiddlePrompt():
            return _riddle(session, prompt)
        case model.TextPrompt():
            keeping = f", or just press Enter for {prompt.default}" if prompt.default else ""
            typing = f"Type your answer{keeping}. To give a command instead, put / before it."
            return Page(tail=typing, answer=lambda typed: session.reply(actions.Answer(typed)), takes_any_text=True)
        case model.GameOfferPrompt():
            fight = Item(items[0].label, partial(fight_now, session, prompt), items[0].option)
            lead = f"A fight. You carry: {prompt.loadout}."
            return Page([fight, *items[1:]], lead, "Type pack to see your arms, or equip NAME.")
        case model.MatchOfferPrompt(in_turns=True):
            return Page(items, reports.sentences(prompt.title, *prompt.notes))
        case model.MatchOfferPrompt():
            lead = reports.sentences(prompt.title, *prompt.notes, "Plain play has no window to play it in")
            return Page(items[1:], lead)
        case model.TalentPrompt():
            told = zip(items, prompt.options, strict=True)
            talents = [Item(reports.sentences(each.label, each.note), item.do, each) for item, each in told]
            return Page(talents, f"{prompt.title}. It is yours in every fight from now on.")
        case model.OrdersPrompt():
            return Page(items, f"{prompt.title}. {prompt.question}", back=partial(session.reply, replies.Dismiss()))
        case model.DeathPrompt():
            easier = "invulnerable on" if session.settings.difficulty == "easy" else "difficulty easy"
            return Page([*items, _QUIT], tail=f"For easier fights, type: set {easier}")
        case model.EndingPrompt():
            return Page([*items, _QUIT], reports.endings(session))
        case model.TroubledSavePrompt():
            return Page(items, prompt.words, back=items[-1].do)
        case _:
            assert_never(prompt)


def fight_now(session: Session, offer: model.GameOfferPrompt) -> None:
    name = f": {offer.name}" if offer.name else ""
    say(f"\nBattle{name}. Plain play has no battle window, so a bot fights in your place.")
    for note in offer.twists:
        say(note)
    session.reply(replies.StartGame(by_bot=True))


def _items(session: Session, options: Iterable[Option], notes: bool = False) -> list[Item]:
    return [
        Item(each.label + f" ({each.note})" * bool(notes and each.note), partial(session.reply, each.reply), each)
        if each.reply
        else Item(f"{each.label} ({each.note})", None, each)
        for each in options
    ]


def _title(session: Session, prompt: model.TitlePrompt, items: list[Item]) -> Page:
    about = session.about
    if latest := prompt.latest:
        items[1] = Item(f"Continue: {latest.description}", partial(loading.resume, session, latest), items[1].option)
    lead = [about.title, about.subtitle, f"{reports.endings(session)} Type a number to choose, or help."]
    lead.insert(2, reports.achievements(session, earned_only=True) if session.achievements() else "")
    items += [Item("Load a save", partial(loading.load, session, "")), _QUIT]
    # They come last, since scripts count on the numbers of the rest.
    items += [Item(offer.label, partial(visit, session, Opening(name))) for name, offer in offered(session).items()]
    return Page(items, "\n".join(filter(None, lead)))


def visit(session: Session, opening: Opening) -> None:
    from rebellion.frontends.plain.lobby import visit_lobby  # It brings in the games.

    visit_lobby(session, opening)


def _shop(session: Session, shop: model.ShopPrompt, leaving: list[Item]) -> Page:
    page = Page(lead=reports.purse(session, shop.gold))
    page.tail = "For several at once, type an order: buy 2 NAME, sell 1 NAME"
    page.stands = lambda: isinstance(now := session.prompt, model.ShopPrompt) and now.visit == shop.visit
    wanted: list[str] = []
    full: list[str] = []
    sold_out: list[str] = []
    for ware in shop.rows():
        one = {ware.item.id: 1}
        if ware.buying and not ware.most:
            (sold_out if ware.stock == 0 else full).append(ware.item.name)
        elif ware.buying or ware.held:
            trade = actions.Trade(buy=one) if ware.buying else actions.Trade(sell=one)
            page.items.append(Item(reports.ware(session, ware), partial(session.reply, trade)))
        else:
            wanted.append(f"{ware.item.name} for {ware.price}")
    page.items += leaving
    page.lead += f" You can carry no more of: {', '.join(full)}." if full else ""
    page.lead += f" Sold out: {', '.join(sold_out)}." if sold_out else ""
    page.lead += f" The shop would also buy: {', '.join(wanted)}." if wanted else ""
    return page


_AIDS: dict[type, tuple[str, str]] = {
    replies.Hint: ("hint", "for a hint"),
    actions.Settle: ("skip", "to pass it"),
    actions.Leave: ("leave", "to walk away"),
}


def _riddle(session: Session, riddle: model.RiddlePrompt) -> Page:
    aids = {_AIDS[type(each.reply)]: each for each in riddle.aids}
    more = f" Or type {', '.join(map(' '.join, aids))}." if aids else ""
    return Page(
        _items(session, riddle.answers),
        tail=("Pick or type your answer." if riddle.answers else "Type your answer.") + more,
        words={word: each for (word, _), each in aids.items()},
        claims=riddle.is_right,
        answer=lambda typed: session.reply(actions.Answer(typed)),
        lettered=riddle.has_numbers,
    )
