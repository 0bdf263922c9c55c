"""Describes the pack, the journal and the map."""

from dataclasses import asdict
from functools import partial

from rebellion.engine.actions import Use
from rebellion.frontends.web.navigation import Json, Navigation, nothing
from rebellion.session.narration import counted
from rebellion.session.views.items.pack import PackItem
from rebellion.session.views.region_map import Landmark
from rebellion.session.views.training import Ability

_ADVICE = {
    "Tactics cards": "Three cards go into a fight. Picking one puts it first.",
    "Skills": "A fight begins with the skill in hand.",
    "Talents": "A talent works by itself, in every fight.",
}


def pack(nav: Navigation) -> Json:
    view = nav.session.view
    groups: dict[str, list[Json]] = {}
    for held in view.pack:
        groups.setdefault(held.group, []).append(_item(nav, held))
    for ability in view.abilities:
        groups.setdefault(ability.group, []).append(_ability(nav, ability))
    return {
        "title": "Pack",
        "aside": "Health {}/{}".format(*view.status.health) if view.status.health else "",
        "groups": [{"title": title, "advice": _ADVICE.get(title), "rows": rows} for title, rows in groups.items()],
    }


def _item(nav: Navigation, held: PackItem) -> Json:
    view, item = nav.session.view, held.item

    def take() -> None:
        assert held.action
        told = nav.session.reply(held.action)
        changes = ". ".join(entry.text.removesuffix(".") for entry in told if entry.kind != "picture")
        nav.say(f"{changes}." if isinstance(held.action, Use) else f"{item.name} is ready.", "gain")

    def take_unless_wasted() -> None:
        if view.would_be_wasted(held):
            nav.ask(
                item.name, "That would do you no good just now.", ("Keep it", nothing), ("Use it all the same", take)
            )
        else:
            take()

    verb = "Use" if isinstance(held.action, Use) else "Put first" if item.tactic else "Equip"
    changes = view.if_equipped(held)
    return {
        "id": item.id,
        "name": counted(item.name, held.count),
        "picture": item.picture,
        "standing": held.standing,
        "description": item.description,
        "properties": held.properties,
        "preview": changes and f"If equipped: {changes}",
        "choice": nav.choice(verb, take_unless_wasted) if held.action and (item.tactic or not held.standing) else None,
    }


def _ability(nav: Navigation, ability: Ability) -> Json:
    def ready() -> None:
        assert ability.action
        nav.session.reply(ability.action)
        nav.say(f"{ability.name} is ready.", "gain")

    words = {"id": ability.id, "name": ability.name, "standing": ability.standing, "description": ability.does}
    return {**words, "choice": ability.action and nav.choice("Take up", ready)}


def journal(nav: Navigation) -> Json:
    pages = nav.session.view.journal.items()
    sections = [{"title": title, "notes": [*map(asdict, notes)]} for title, notes in pages]
    empty = "Nothing is written here yet."
    return {"kind": "lists", "title": "Journal", "sections": sections, "indexed": True, "empty": empty}


def region_map(nav: Navigation) -> Json:
    view = nav.session.view
    return {
        "title": f"Map of {view.status.region}" if view.status.region else "Map",
        "aside": "" if any(mark.travel for mark in view.landmarks) else "No travel from here",
        "look": nav.session.about.map,
        "places": [_landmark(nav, mark) for mark in view.landmarks],
    }


def _landmark(nav: Navigation, mark: Landmark) -> Json:
    place = mark.place
    go = nav.sending(mark.travel) if mark.travel else partial(nav.say, nav.session.view.why_no_travel(mark))
    return {
        **{key: getattr(place, key) for key in ("name", "description", "x", "y")},
        **{key: getattr(mark, key) for key in ("here", "visited", "dangers", "standing")},
        "picture": place.picture * mark.visited,
        "open": bool(mark.travel),
        "act": nav.doing(go),
    }
