"""Listing saves and taking one up."""

from rebellion.plain.console import pick, say
from rebellion.play.saving.recovery import ways_on
from rebellion.play.saving.save_file import Save
from rebellion.play.saving.save_folder import tidy_name
from rebellion.play.saving.storage import StorageError
from rebellion.play.session import Session


def list_saves(session: Session) -> None:
    say("\n".join(f"{save.name}: {save.description}" for save in session.listing()) or "There are no saves yet.")


def load(session: Session, typed: str) -> None:
    session.modes.require("resume")
    if typed:
        resume(session, session.save_called(tidy_name(typed)))
        return
    saves = session.listing()
    if not saves:
        raise StorageError("There are no saves yet.")
    index = pick([*(f"{save.name}: {save.description}" for save in saves), "Go back"])
    if index < len(saves):
        picked = saves[index]
        if not isinstance(picked, Save):
            raise StorageError(picked.description)
        resume(session, picked)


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
