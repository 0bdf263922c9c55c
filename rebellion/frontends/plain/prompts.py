"""What there is to decide in each mode."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import assert_never

from rebellion.engine import actions
from rebellion.frontends.plain import console, hiring, loading, reports
from rebellion.frontends.plain.console import say
from rebellion.session import battles
from rebellion.session.modes import Mode
from rebellion.session.session import Session
from rebellion.session.views import menu, pack, region_map, shop_rows
from rebellion.story.answers import is_right, plain_form
from rebellion.story.scenes import Fight, Hiring, Riddle, Shop

Deed = Callable[[], object]


@dataclass
class Prompt:
    options: list[tuple[str, Deed | None]] = field(default_factory=list)
    """Those with no deed are locked, and get no number."""
    lead: str = ""
    tail: str = ""
    claims: Callable[[str], bool] = lambda typed: False
    """Whether a line is an answer even though it may look like a command."""
    answer: Callable[[str], None] | None = None
    stands: Callable[[], bool] = lambda: False
    """Whether it still holds after the game has changed, and so need not be read out or numbered again."""

    lettered: bool = False
    """Where the options are themselves numbers."""

    def key_of(self, index: int) -> str:
        return chr(ord("a") + index % 26) * (1 + index // 26) if self.lettered else str(index + 1)

    def picked(self, typed: str) -> Deed | None:
        deeds = self.deeds
        if not self.lettered:
            return None if (index := console.number_in(typed, len(deeds))) is None else deeds[index]
        keyed = {self.key_of(index): deed for index, deed in enumerate(deeds)}
        return None if self.claims(typed) else keyed.get(typed.lower().removesuffix("."))

    @property
    def deeds(self) -> list[Deed]:
        return [deed for _, deed in self.options if deed]

    def show(self) -> None:
        say(f"\n{self.lead}" if self.lead else "")
        number = 0
        for label, deed in self.options:
            number += bool(deed)
            say(f"{self.key_of(number - 1)}. {label}" if deed else f"Locked: {label}")
        if self.tail:
            say(self.tail)


def prompt_for(session: Session) -> Prompt:
    match session.mode:
        case Mode.TITLE:
            return _title(session)
        case Mode.HERO_CHOICE:
            heroes = session.story.heroes.values()
            return Prompt([(reports.hero(session, h), partial(session.begin, h.id)) for h in heroes], "Choose a hero.")
        case Mode.DEFEAT:
            return _defeat(session)
        case Mode.ENDING:
            return Prompt([("Begin again with any hero", session.pick_hero), ("Quit", _quit)], reports.endings(session))
        case Mode.EXPLORE | Mode.DIALOGUE | Mode.SHOP | Mode.HIRE | Mode.RIDDLE | Mode.MUSTER | Mode.BATTLE:
            return _scene(session)
        case _:
            assert_never(session.mode)


def fight_now(session: Session) -> None:
    setup = battles.setup_for(session)
    name = setup.encounter.name
    say(f"\nBattle{f': {name}' if name else ''}. Plain play has no battle window, so a bot fights in your place.")
    for note in filter(None, (setup.encounter.twists[twist].note for twist in setup.twists)):
        say(note)
    battles.fight_by_bot(session)


def _scene(session: Session) -> Prompt:
    match way := session.engine.exit(session.state):
        case Shop():
            return _shop(session, way)
        case Riddle():
            return _riddle(session, way)
        case Hiring():
            company = {name: session.story.companions[name] for name in way.companions}
            offers: list[tuple[str, Deed | None]] = [
                (f"Hire {who.name or name}. {who.description}".strip(), partial(hiring.hire, session, name))
                for name, who in company.items()
            ]
            return Prompt([*offers, ("Leave", partial(session.act, actions.Leave()))], reports.purse(session))
        case Fight():
            prompt = Prompt([("Fight", partial(fight_now, session))], tail="Type pack to see your arms, or equip NAME.")
            prompt.lead = f"A fight. You carry: {pack.loadout(session.engine, session.state)}."
            prompt.options += [("Run", partial(battles.run_away, session))] if way.flee else []
            return prompt
    return _choices(session)


def _choices(session: Session) -> Prompt:
    engine, state = session.engine, session.state
    prompt = Prompt(
        [
            (offer.text, partial(session.act, offer.action))
            if offer.action
            else (f"{offer.text} ({offer.reason})", None)
            for offer in menu.offers(engine, state)
        ]
    )
    if not prompt.deeds:
        prompt.tail = menu.dead_end(engine, state)
    elif any(mark.travel for mark in region_map.landmarks(engine, state)):
        prompt.tail = "Type map to travel."
    return prompt


def _title(session: Session) -> Prompt:
    about = session.story.about
    prompt = Prompt([("New game", session.pick_hero)], "\n".join(filter(None, (about.title, about.subtitle))))
    prompt.lead += f"\n{reports.endings(session)} Type a number to choose, or help."
    if latest := session.latest_save():
        prompt.options.append((f"Continue: {latest.description}", partial(loading.resume, session, latest)))
    prompt.options += [("Load a save", partial(loading.load, session, "")), ("Quit", _quit)]
    return prompt


def _defeat(session: Session) -> Prompt:
    prompt = Prompt([(label, partial(session.resume, game)) for label, game in session.ways_back()])
    prompt.options += [("Restart from the beginning", partial(session.begin, session.state.hero)), ("Quit", _quit)]
    easier = "invulnerable on" if session.settings.difficulty == "easy" else "difficulty easy"
    prompt.tail = f"For easier fights, type: set {easier}"
    return prompt


def _shop(session: Session, shop: Shop) -> Prompt:
    prompt = Prompt(lead=reports.purse(session), tail="For several at once, type an order: buy 2 NAME, sell 1 NAME")
    visit = (session.playing.id, session.state.visits)
    prompt.stands = lambda: session.mode is Mode.SHOP and (session.playing.id, session.state.visits) == visit
    wanted, full = [], []
    for ware in shop_rows.wares(session.story, session.state, shop):
        one = {ware.item.id: 1}
        if ware.buying and not ware.most:
            full.append(ware.item.name)
        elif ware.buying or ware.held:
            trade = actions.Trade(buy=one) if ware.buying else actions.Trade(sell=one)
            prompt.options.append((reports.ware(session, ware), partial(session.act, trade)))
        else:
            wanted.append(f"{ware.item.name} for {ware.price}")
    prompt.options.append(("Leave", partial(session.act, actions.Leave())))
    prompt.lead += f" You can carry no more of: {', '.join(full)}." if full else ""
    prompt.lead += f" The shop would also buy: {', '.join(wanted)}." if wanted else ""
    return prompt


def _riddle(session: Session, riddle: Riddle) -> Prompt:
    def answer(typed: str) -> None:
        session.act(actions.Answer(typed))

    numbers = {plain_form(str(number + 1)) for number in range(len(riddle.options))}
    aids = [
        *(["hint for a hint"] if riddle.hints else []),
        *(["skip to pass it"] if session.settings.skip_puzzles else []),
        *(["leave to walk away"] if riddle.leave else []),
    ]
    return Prompt(
        [(option, partial(answer, option)) for option in riddle.options],
        tail=("Pick or type your answer." if riddle.options else "Type your answer.")
        + (f" Or type {', '.join(aids)}." if aids else ""),
        claims=partial(is_right, riddle),
        answer=answer,
        lettered=bool(numbers & set(map(plain_form, (*riddle.options, *riddle.answers)))),
    )


def _quit() -> None:
    raise console.Quit
