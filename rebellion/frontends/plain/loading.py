"""Listing, loading and deleting saves."""

from rebellion.frontends.plain.console import pick, say
from rebellion.session.prompts import model, replies
from rebellion.session.saves.save_file import Save
from rebellion.session.saves.save_folder import UnreadableSave, save_named, tidy_name
from rebellion.session.session import Session
from rebellion.session.views.records.save_list import SHUT, grouped
from rebellion.stored_json import StorageError


def list_saves(session: Session) -> None:
    groups = grouped(session.saves(), session.shut_games)
    for group in groups:
        shown = group.foremost if isinstance(group.saves[0], Save) else group.saves
        older = ", ".join(f"“{save.name}”" for save in group.saves if save not in shown)
        say("\n".join([f"\n{group.heading}", *map(_line, shown), *[f"Older: {older}"] * bool(older)]))
    say("\nType load NAME, or delete NAME." if groups else "There are no saves yet.")


def load(session: Session, typed: str) -> None:
    session.require_loadable()
    picked = session.save_called(typed) if typed else _picked(session)
    if isinstance(picked, UnreadableSave):
        raise StorageError(picked.description)
    if picked:
        resume(session, picked)


def delete(session: Session, typed: str) -> None:
    save = save_named(tidy_name(typed), session.saves()) if typed else _picked(session)
    if typed and not save:
        raise StorageError(f"There is no save called “{tidy_name(typed)}”.")
    if save and pick([f"Delete for good: {_line(save)}", "Keep it"]) == 0:
        session.reply(replies.DeleteSave(save))
        say(f"Deleted “{save.name}”.")


def save(session: Session, typed: str) -> None:
    session.reply(replies.SaveAs(typed))
    _say_notices(session)


def resume(session: Session, save: Save) -> None:
    session.reply(replies.Load(save))
    _say_notices(session)
    if not isinstance(trouble := session.prompt, model.TroubledSavePrompt):
        say(f"Loaded “{save.name}”.")
    elif len(trouble.options) == 1:
        session.reply(replies.Dismiss())
        raise StorageError(trouble.words)


def _say_notices(session: Session) -> None:
    for notice in session.output.take_notices():
        say(notice)


def _picked(session: Session) -> Save | UnreadableSave | None:
    if not (saves := session.saves()):
        raise StorageError("There are no saves yet.")
    shut = session.shut_games
    lines = [_line(save) + f", {SHUT}" * (isinstance(save, Save) and save.game in shut) for save in saves]
    return [*saves, None][pick([*lines, "Go back"])]


def _line(save: Save | UnreadableSave) -> str:
    return f"{save.name}: {save.description}"
