"""Listing, loading and deleting saves."""

from rebellion.frontends.plain.console import pick, say
from rebellion.session.saves.recovery import ways_on
from rebellion.session.saves.save_file import Save
from rebellion.session.saves.save_folder import UnreadableSave, tidy_name
from rebellion.session.session import Session
from rebellion.session.views.save_list import grouped
from rebellion.stored_json import StorageError


def list_saves(session: Session) -> None:
    groups = grouped(session.listing())
    for group in groups:
        say("\n".join([f"\n{group.heading}", *map(_line, group.saves)]))
    say("\nType load NAME, or delete NAME." if groups else "There are no saves yet.")


def load(session: Session, typed: str) -> None:
    session.modes.require("resume")
    picked = session.save_called(tidy_name(typed)) if typed else _picked(session)
    if isinstance(picked, UnreadableSave):
        raise StorageError(picked.description)
    if picked:
        resume(session, picked)


def delete(session: Session, typed: str) -> None:
    named = [save for save in session.listing() if save.name == tidy_name(typed)] if typed else [_picked(session)]
    if not named:
        raise StorageError(f"There is no save called “{tidy_name(typed)}”.")
    if (save := named[0]) and pick([f"Delete for good: {_line(save)}", "Keep it"]) == 0:
        session.saves.delete(save)
        say(f"Deleted “{save.name}”.")


def resume(session: Session, save: Save) -> None:
    opened = session.open(save)
    game = opened.game
    if opened.note:
        say(opened.note)
    if opened.trouble:
        say(opened.trouble)
        ways = ways_on(session.story, opened)
        if not ways:
            raise StorageError("No earlier point of that game works either. The save is left as it is.")
        game = [*(way for _, way in ways), None][pick([*(label for label, _ in ways), "Do not load it"])]
    if game:
        say(f"Loaded “{save.name}”.")
        session.resume(game)


def _picked(session: Session) -> Save | UnreadableSave | None:
    if not (saves := session.listing()):
        raise StorageError("There are no saves yet.")
    return [*saves, None][pick([*map(_line, saves), "Go back"])]


def _line(save: Save | UnreadableSave) -> str:
    return f"{save.name}: {save.description}"
