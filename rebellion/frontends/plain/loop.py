"""Prints on until there is something to decide, reads a line, and does it."""

from itertools import count

from rebellion.engine import IllegalAction
from rebellion.frontends.plain.commands import COMMANDS, parse
from rebellion.frontends.plain.console import Quit, ask, say, tell
from rebellion.frontends.plain.prompts import Prompt, fight_now, prompt_for
from rebellion.loader import StoryError
from rebellion.session.modes import IN_PLAY, Mode
from rebellion.session.session import Session
from rebellion.session.views import pack
from rebellion.stored_json import StorageError

MOST_FIGHTS_UNASKED = 10
"""A story could lead from fight to fight for ever."""


def play_plain(session: Session, watch: bool = False) -> None:
    """Returns when the player quits or the input ends. Raises EndlessJumps."""
    try:
        while True:
            _advance(session)
            _decide(session, prompt_for(session), watch)
    except Quit:
        pass
    finally:
        _report(session)


def _advance(session: Session) -> None:
    for fights in count():
        _report(session)
        if session.mode in IN_PLAY:
            session.read_on()
            _report(session)
        if session.mode is not Mode.MUSTER or fights == MOST_FIGHTS_UNASKED:
            return
        if session.settings.ask_before_fights or pack.has_choice_of_arms(session.engine, session.state):
            return
        fight_now(session)


def _report(session: Session) -> None:
    session.autosaver.flush()
    places = {splash.title: splash.lines for splash in session.splashes if splash.of_place}
    session.splashes.clear()
    while session.entries:
        tell(entry := session.entries.popleft())
        for line in places.get(entry.text, ()) if entry.kind == "heading" else ():
            say(line)
    while session.notices:
        say(session.notices.popleft())


def _decide(session: Session, prompt: Prompt, watch: bool) -> None:
    """Returns once there is something new to show."""
    prompt.show()
    before = (session.mode, session.game)
    while session.mode is before[0] and session.game is before[1]:
        typed = ask()
        if watch and _reloaded(session):
            return
        try:
            if _obey(session, prompt, typed):
                return
        except (IllegalAction, StorageError) as refusal:
            say(str(refusal))
        if session.game is before[1]:
            _report(session)
        elif prompt.stands():
            before = (session.mode, session.game)
            _report(session)
            say("Anything else? The numbers are as before. Type look for the list, or leave.")


def _obey(session: Session, prompt: Prompt, typed: str) -> bool:
    """Tell whether the prompt should be shown again."""
    deeds = prompt.deeds
    name, rest = parse(typed)
    command = COMMANDS.get(name)
    if deed := prompt.picked(typed):
        deed()
        return not prompt.stands()
    if prompt.answer and typed and prompt.claims(typed):
        prompt.answer(typed)
    elif command and (command.argument or not rest):
        if command.needs_game and session.mode in (Mode.TITLE, Mode.HERO_CHOICE):
            raise IllegalAction("Begin or load a game first.")
        command.run(session, rest)
        return name == "look"
    elif prompt.answer and typed and not (deeds and typed.isdecimal() and not prompt.lettered):
        prompt.answer(typed)
    else:
        wanted = f"a number from 1 to {len(deeds)}" if deeds else "your answer" if prompt.answer else "a command"
        say(f"Type {wanted}, or help.")
    return False


def _reloaded(session: Session) -> bool:
    try:
        story = session.edited_story()
    except StoryError as error:
        say(f"{error}\nPlay goes on with the last story that loaded.")
        return False
    if story:
        session.revise(story)
        say("The story has been reloaded.")
    return story is not None
