"""The loop of plain play: print on until there is something to decide, read a line, and do it."""

from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING

from rebellion.engine import IllegalAction
from rebellion.frontends.plain.commands import COMMANDS, parse
from rebellion.frontends.plain.console import Quit, ask, say, tell
from rebellion.frontends.plain.pages import Page, fight_now, page_for
from rebellion.session.host import BotLauncher
from rebellion.session.prompts import replies
from rebellion.session.prompts.model import GameOfferPrompt, GamePrompt, PagePrompt, TroubledSavePrompt
from rebellion.session.session import Session
from rebellion.stored_json import StorageError

if TYPE_CHECKING:
    from rebellion.desktop.story_reload import StoryReloader

MOST_FIGHTS_UNASKED = 10
"""A story could lead from fight to fight for ever."""


class _Launcher(BotLauncher):
    def start(self, game: GamePrompt, send: Callable[[replies.GameEnded], object]) -> None:
        if game.by_bot or not game.setup.KIND.in_turns:
            super().start(game, send)
            return
        from rebellion.frontends.plain.typed_game import play_for_story

        play_for_story(game, send)


def play_plain(session: Session, reloader: "StoryReloader | None" = None) -> None:
    """Returns when the player quits or the input ends. Raises EndlessJumps."""
    session.launch_games_with(_Launcher())
    try:
        while True:
            _advance(session)
            _decide(session, page_for(session), reloader)
    except Quit:
        pass
    finally:
        _report(session)


def _advance(session: Session) -> None:
    for fights in count():
        _report(session)
        if isinstance(session.prompt, PagePrompt):
            session.reply(replies.ReadOn())
            _report(session)
        offer = session.prompt
        if not isinstance(offer, GameOfferPrompt) or fights == MOST_FIGHTS_UNASKED:
            return
        if session.settings.ask_before_fights or offer.has_choice_of_arms:
            return
        fight_now(session, offer)


def _report(session: Session) -> None:
    session.flush()
    output = session.output
    places = {splash.title: splash.lines for splash in iter(output.take_splash, None) if splash.of_place}
    for entry in output.take_entries():
        tell(entry)
        for line in places.get(entry.text, ()) if entry.kind == "heading" else ():
            say(line)
    for notice in output.take_notices():
        say(notice)


def _decide(session: Session, page: Page, reloader: "StoryReloader | None") -> None:
    """Returns once there is something new to show."""
    page.show()
    before = _standing(session)
    while True:
        typed = ask()
        if reloader and _reloaded(session, reloader):
            return
        try:
            if _obey(session, page, typed):
                return
        except (IllegalAction, StorageError) as refusal:
            say(str(refusal))
        now = _standing(session)
        changed = any(was is not each for was, each in zip(before, now, strict=True))
        if changed and not page.stands():
            return
        _report(session)
        if changed:
            before = now
            say("Anything else? The numbers are as before. Type look for the list, or leave.")


def _standing(session: Session) -> tuple[object, object]:
    prompt = session.prompt
    return session.position, prompt if isinstance(prompt, TroubledSavePrompt) else None


def _obey(session: Session, page: Page, typed: str) -> bool:
    """Tell whether the page should be shown again."""
    if page.answer and page.takes_any_text:
        if not typed.startswith("/"):
            page.answer(typed)
            return False
        page, typed = Page(), typed[1:]
    name, rest = parse(typed)
    command = COMMANDS.get(name)
    if deed := page.picked(typed):
        deed()
        return not page.stands()
    numbered = page.deeds and not page.lettered
    if page.answer and typed and page.claims(typed):
        page.answer(typed)
    elif command and (command.argument or not rest):
        if command.needs_game and not session.in_game:
            raise IllegalAction("Begin or load a game first.")
        command.run(session, rest)
        return name == "look" or (name == "delete" and not session.in_game)
    elif page.answer and typed and not (numbered and typed.isdecimal()):
        page.answer(typed)
    else:
        wanted = f"a number from 1 to {len(page.deeds)}" if numbered else "your answer" if page.answer else "a command"
        say(f"Type {wanted}, or help.")
    return False


def _reloaded(session: Session, reloader: "StoryReloader") -> bool:
    from rebellion.loader import StoryError

    try:
        revision = reloader.revision(session.edition)
    except StoryError as error:
        say(f"{error}\nPlay goes on with the last story that loaded.")
        return False
    if revision:
        session.reply(revision)
        say("The story has been reloaded.")
    return revision is not None
