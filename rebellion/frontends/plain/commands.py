"""The words that can be typed at any prompt."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from rebellion.engine import IllegalAction, actions
from rebellion.frontends.plain import loading, reports
from rebellion.frontends.plain.console import Quit, pick, say, tell
from rebellion.frontends.plain.parsing.resolving import named, trade_in
from rebellion.session.prompts import model, replies
from rebellion.session.session import Session
from rebellion.session.settings import DIALS, spoken
from rebellion.session.views.features import Features
from rebellion.session.views.items.pack import PackItem
from rebellion.session.views.settings_offered import settings_offered


@dataclass(frozen=True)
class Command:
    run: Callable[[Session, str], object]
    help: str
    argument: str = ""
    needs_game: bool = True


def _help(session: Session, _: str) -> None:
    say("Type the number of a choice, an answer, or one of these:")
    for name, command in COMMANDS.items():
        if name not in _USED or _USED[name](session.features):
            say(f"{f'{name} {command.argument}'.strip()}: {command.help}")


def _look(session: Session, _: str) -> None:
    for entry in session.scene_text():
        tell(entry)


def _held(session: Session, typed: str) -> PackItem:
    pack = {each.item.id: each for each in session.view.pack}
    return pack[named(typed, {key: each.item.name for key, each in pack.items()}, "You carry nothing called")]


def _use(session: Session, typed: str) -> None:
    session.reply(actions.Use(_held(session, typed).item.id))


def _equip(session: Session, typed: str) -> None:
    view = session.view
    ready: dict[str, tuple[str, actions.Action]] = {
        each.item.id: (each.item.name, actions.Equip(each.item.id)) for each in view.pack
    }
    for each in view.abilities:
        if each.action:
            ready[f"{each.id} skill" if each.id in ready else each.id] = each.name, each.action
    name, action = ready[named(typed, {key: name for key, (name, _) in ready.items()}, "You carry nothing called")]
    session.reply(action)
    say(f"{name} is ready.")


def _journal(session: Session, typed: str) -> None:
    pages = session.view.journal
    only = named(typed, {title: title for title in pages}, "The journal has no heading") if typed else None
    say(reports.notes(pages, only))


def _map(session: Session, _: str) -> None:
    marks = session.view.landmarks
    say("\n".join(map(reports.landmark, marks)) or "There is no map of this place.")
    roads = [(mark.place.name, mark.travel) for mark in marks if mark.travel]
    if roads and (index := pick([*(f"Go to {name}" for name, _ in roads), "Stay here"])) < len(roads):
        session.reply(roads[index][1])


def _go(session: Session, typed: str) -> None:
    marks = {mark.place.id: mark for mark in session.view.landmarks}
    mark = marks[named(typed, {key: each.place.name for key, each in marks.items()}, "You know no place called")]
    if not mark.travel:
        raise IllegalAction(session.view.why_no_travel(mark))
    session.reply(mark.travel)


def _order(verb: str, session: Session, typed: str) -> None:
    if not isinstance(shop := session.prompt, model.ShopPrompt):
        raise IllegalAction("There is no shop here.")
    session.reply(trade_in(f"{verb} {typed}", shop.names))


def _sending(reply: replies.Reply) -> Callable[[Session, str], object]:
    return lambda session, _: session.reply(reply)


def _undo(session: Session, _: str) -> None:
    session.reply(replies.Undo())
    session.output.drop_earlier_passages()


def _settings(session: Session, _: str) -> None:
    for name, dial in settings_offered(session.features).items():
        say(f"{name} is {spoken(getattr(session.settings, name))}. {dial.help}")


def _set(session: Session, typed: str) -> None:
    *words, value = typed.lower().split() or [""]
    name = named("_".join(words) or value, {key: dial.label for key, dial in DIALS.items()}, "No setting is called")
    values = {spoken(each): each for each in DIALS[name].values}
    if value not in values:
        raise IllegalAction(f"{name} can be: {', '.join(values)}.")
    session.reply(replies.ChangeSettings(session.settings.turned(name, values[value])))
    say(f"{name} is now {value}.")


def _quit(session: Session, _: str) -> None:
    raise Quit


COMMANDS: Mapping[str, Command] = {
    "look": Command(_look, "read this scene and its choices again"),
    "status": Command(lambda session, _: say(reports.status(session)), "how you stand"),
    "pack": Command(lambda session, _: say(reports.belongings(session)), "what you carry"),
    "use": Command(_use, "use it up", "NAME"),
    "equip": Command(_equip, "wear or wield it, take up a skill, or put a tactics card first", "NAME"),
    "journal": Command(_journal, "your goal and leads, or all that is under one heading", "[HEADING]"),
    "map": Command(_map, "known places and dangers, and travel"),
    "go": Command(_go, "travel there", "PLACE"),
    "buy": Command(partial(_order, "buy"), "in a shop", "2 NAME, NAME"),
    "sell": Command(partial(_order, "sell"), "in a shop", "2 NAME, buy NAME"),
    "hint": Command(_sending(replies.Hint()), "the next hint for a riddle"),
    "skip": Command(_sending(actions.Settle(right=True)), "pass a riddle, if skip_puzzles is on"),
    "leave": Command(_sending(actions.Leave()), "walk away from a shop or a riddle"),
    "undo": Command(_undo, "take back your last choice"),
    "achievements": Command(lambda session, _: say(reports.achievements(session)), "list them", needs_game=False),
    "save": Command(loading.save, "save the game", "NAME"),
    "load": Command(loading.load, "load that save, or pick from a list", "NAME", needs_game=False),
    "saves": Command(lambda session, _: loading.list_saves(session), "list the saves", needs_game=False),
    "delete": Command(loading.delete, "delete that save, or pick from a list", "NAME", needs_game=False),
    "settings": Command(_settings, "list the settings", needs_game=False),
    "set": Command(_set, "change a setting", "SETTING VALUE", needs_game=False),
    "title": Command(_sending(replies.ToTitle()), "back to the title", needs_game=False),
    "help": Command(_help, "this list", needs_game=False),
    "quit": Command(_quit, "stop; the autosave keeps your place", needs_game=False),
}
_USED: Mapping[str, Callable[[Features], bool]] = {
    **dict.fromkeys(("pack", "use"), lambda uses: uses.pack),
    **dict.fromkeys(("map", "go"), lambda uses: uses.map),
    **dict.fromkeys(("buy", "sell"), lambda uses: uses.shops),
    **dict.fromkeys(("hint", "skip"), lambda uses: uses.riddles),
    "equip": lambda uses: uses.fights,
    "journal": lambda uses: uses.journal,
    "leave": lambda uses: uses.shops or uses.riddles,
    "undo": lambda uses: uses.undo,
    "achievements": lambda uses: uses.achievements,
}
"""Help lists these only where the story has a use for them."""
ALIASES = {"?": "help", "inventory": "pack", "stats": "status", "exit": "quit", "travel": "go", "eat": "use"}


def parse(typed: str) -> tuple[str, str]:
    """The name of the command that a line may be, and the rest of it."""
    word, _, rest = " ".join(typed.split()).partition(" ")
    return ALIASES.get(word.lower(), word.lower()), rest.strip()
