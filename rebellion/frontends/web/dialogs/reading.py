"""Describes the dialogs that are only read: endings, achievements, help and the writer's view of a scene."""

from collections.abc import Iterable

from rebellion.frontends.web.navigation import Json, Navigation
from rebellion.session.settings import CONTROLS
from rebellion.session.views.records import achievements as achievement_list
from rebellion.session.views.records import endings as ending_list

_ADVICE = (
    "Strength raises the damage you deal and lowers what you take; speed quickens feet and hands; accuracy "
    "straightens shots and brings critical hits; defence lowers damage. Your level follows from the four."
)
_SAVING = (
    "The game saves itself in this browser at every scene. Clearing the browser's data deletes the saves, so download "
    "any that you want to keep. A downloaded save opens here, in another browser and in the terminal game."
)


def endings(nav: Navigation) -> Json:
    groups = nav.session.endings()
    sections = [
        {
            "title": f"{who}: {ending_list.tally(theirs)}",
            "notes": [
                {"name": each.title, "won": True} if each.found else {"text": "Not yet found", "faint": True}
                for each in theirs
            ],
        }
        for who, theirs in groups.items()
    ]
    aside = f"{ending_list.tally(*groups.values())} found"
    return {"kind": "lists", "title": "Endings", "aside": aside, "sections": sections}


def achievements(nav: Navigation) -> Json:
    listed = nav.session.achievements()
    notes = [
        {"name": each.name, "text": each.description, "won": each.earned, "faint": not each.earned} for each in listed
    ]
    aside = f"{achievement_list.tally(listed)} earned"
    return {"kind": "lists", "title": "Achievements", "aside": aside, "sections": [{"notes": notes}]}


def help_pages(nav: Navigation) -> Json:
    uses, keys = nav.session.features, nav.session.settings.keys
    menu_keys = (
        (True, "↑ ↓ Enter", "Move through the choices and pick one. So does its number, a click or a tap."),
        (True, "Space", "Read on, where the text is longer than the screen."),
        (uses.pack, "I", "The pack."),
        (uses.journal, "J", "The journal."),
        (uses.map, "M", "The map, and travel."),
        (uses.undo, "U", "Take back your last choice, unless Classic is on. The dice stay as they fell."),
        (True, "K", "Skip text that you have read before, until you press K again."),
        (True, "S", "Save, load, download or open a save."),
        (True, "Esc", "Go back, or open the menu."),
    )
    sections: list[Json] = [
        {
            "title": "Menus",
            "keys": [(key, meaning) for used, key, meaning in menu_keys if used],
            "words": "A choice marked × is locked, and says why.",
        }
    ]
    if uses.fights:
        ways = "The mouse and a gamepad work too. On a touch screen, drag to move, and you attack by yourself."
        listed = [(keys[name].capitalize(), label) for name, label in CONTROLS.items()]
        sections += [{"title": "Fights", "keys": listed, "words": ways}, {"title": "Getting on", "words": _ADVICE}]
    return {"kind": "lists", "title": "Help", "sections": [*sections, {"title": "Saves", "words": _SAVING}]}


def debug(nav: Navigation) -> Json:
    info = nav.session.view.debug

    def section(title: str, pairs: Iterable[tuple[str, object]]) -> Json:
        return {"title": title, "notes": [{"name": name, "text": str(text)} for name, text in pairs]}

    sections = [
        section("Scene", [(info.scene, info.source), *(("Returns to", each) for each in info.returns_to)]),
        section("Hidden choices", info.hidden_choices),
        section("Triggers, tests and stock", info.facts),
        section("Variables", ((name, value + " (changed)" * changed) for name, value, changed in info.variables)),
        section("Items", info.items.items()),
    ]
    return {"kind": "lists", "title": "Debug", "sections": [each for each in sections if each["notes"]]}
