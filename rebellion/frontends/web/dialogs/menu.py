"""Describes the menu that Esc opens."""

from rebellion.frontends.web.navigation import Json, Navigation
from rebellion.session.prompts import replies


def menu(nav: Navigation) -> Json:
    session = nav.session
    skip = "Stop skipping" if session.skipping else "Skip text that you have read before"
    offered = (
        (True, "Back to the game", nav.opening(None)),
        (session.can_undo, "Take back your last choice", nav.sending(replies.Undo())),
        (True, "Save or load", nav.opening("saves")),
        (True, "Your standing", nav.opening("standing")),
        (session.features.achievements, "Achievements", nav.opening("achievements")),
        (True, skip, nav.sending(replies.ToggleSkipping())),
        (True, "Settings", nav.opening("settings")),
        (True, "Help", nav.opening("help")),
        (True, "Title screen", nav.sending(replies.ToTitle())),
    )
    choices = [nav.choice(label, deed) for used, label, deed in offered if used]
    return {"kind": "question", "title": "Menu", "choices": choices}
