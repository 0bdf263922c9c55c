"""Describes the dialog for saving, loading, deleting, downloading and opening a file."""

import base64
from collections.abc import Sequence
from functools import partial
from itertools import count

from rebellion.emphasis import bare
from rebellion.frontends.web.navigation import Deed, Json, Navigation, nothing
from rebellion.safe_text import one_line
from rebellion.session.prompts import replies
from rebellion.session.saves.save_file import Save
from rebellion.session.saves.save_folder import LONGEST_NAME, UnreadableSave, new_name
from rebellion.session.saves.transfer import LARGEST_FILE
from rebellion.session.views.records.save_list import SaveGroup, grouped


def saves(nav: Navigation) -> Json:
    session, saving = nav.session, None
    if session.can_save:
        saving = {
            "suggestion": _suggestion(nav),
            "longest": LONGEST_NAME,
            "act": nav.taking(partial(_save_as, nav)),
            "download": nav.doing(partial(download, nav, None)),
        }
    return {
        "title": "Save and load" if saving else "Load a save",
        "saving": saving,
        "open": nav.taking(partial(_open_file, nav)),
        "largest": LARGEST_FILE,
        "groups": [
            {"title": group.heading, "saves": [_row(nav, group, save) for save in group.saves]}
            for group in grouped(session.saves(), session.shut_games)
        ],
    }


def download(nav: Navigation, save: Save | None) -> None:
    name, data = nav.session.save_as_file(save)
    nav.offer_file(name, data)
    nav.say(f"Downloaded as {name}. In the terminal, add --load and that file to `rebellion play`.")


def _row(nav: Navigation, group: SaveGroup, save: Save | UnreadableSave) -> Json:
    row = {"name": save.name, "older": save not in group.foremost, "note": save.description}
    row["delete"] = nav.doing(partial(_ask_to_delete, nav, group, save))
    if isinstance(save, Save):
        row["note"] = f"{save.summary} · step {save.steps} · {save.saved:%d %b, %H:%M}"
        row |= {"load": nav.doing(nav.sending(replies.Load(save))), "download": nav.doing(partial(download, nav, save))}
    return row


def _suggestion(nav: Navigation) -> str:
    now = nav.session.view.status
    where = (bare(now.place.name or now.hero.name) or "Save")[: LONGEST_NAME - 6]
    return next(name for number in count(1) if not nav.session.has_save(name := f"{where} {number}"))


def _save_as(nav: Navigation, typed: str) -> None:
    name = new_name(typed)
    save = nav.sending(replies.SaveAs(name))
    if nav.session.has_save(name):
        words = f"There is already a save called “{name}”. Unless this game has come from it, a copy is kept."
        nav.ask("Replace a save?", words, ("Keep it", nothing), ("Replace it", save))
    else:
        save()


def _open_file(nav: Navigation, file: Json) -> None:
    save = nav.session.save_from_file(base64.b64decode(file["data"]), one_line(file["name"], "?"))
    nav.send(replies.Load(save))


def _ask_to_delete(nav: Navigation, group: SaveGroup, save: Save | UnreadableSave) -> None:
    answers: list[tuple[str, Deed]] = [("Keep it", nothing), ("Delete it", partial(_delete, nav, [save]))]
    if len(group.saves) > 1 and isinstance(save, Save):
        answers.append((f"Delete all {len(group.saves)} saves of that game", partial(_delete, nav, group.saves)))
    nav.ask("Delete a save?", f"“{save.name}”: {save.description}", *answers)


def _delete(nav: Navigation, listed: Sequence[Save | UnreadableSave]) -> None:
    for save in listed:
        nav.session.reply(replies.DeleteSave(save))
    nav.say(f"Deleted “{listed[0].name}”." if len(listed) == 1 else f"Deleted {len(listed)} saves.")
