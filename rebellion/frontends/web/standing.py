"""Describes what surrounds the story's text: the hero's standing, and the row of tools."""

from rebellion.frontends.web.navigation import Json, Navigation
from rebellion.session.narration import counted
from rebellion.session.prompts import replies
from rebellion.session.session import Session


def standing(session: Session) -> Json:
    view = session.view
    now = view.status
    meters: list[Json] = []
    if now.health:
        health, full = now.health
        low = " (low)" * (0 < health * 4 <= full)
        meters.append({"label": f"Health{low}", "value": f"{health}/{full}", "meter": now.health, "kind": "health"})
    if now.gold is not None:
        meters.append({"label": session.about.money.capitalize(), "value": str(now.gold)})
    meters += [{"label": each.label, "value": each.value, "meter": each.meter} for each in now.readings]
    held = view.pack if session.features.pack else []
    return {
        "place": now.place.name or session.about.title,
        "region": now.region * (now.region != now.place.name),
        "view": now.place.picture,
        "hero": now.hero.name,
        "portrait": now.hero.picture,
        "level": now.level,
        "meters": meters,
        "attributes": [
            {"label": each.name.capitalize(), "value": each.geared, "bonus": each.geared - each.own}
            for each in now.attributes
        ],
        "goal": next(iter(view.goals), ""),
        "equipped": [each.item.name for each in held if each.standing]
        + [f"{now.companion} (hired)"] * bool(now.companion),
        "carried": [counted(each.item.name, each.count) for each in held if not each.standing],
    }


def tools(nav: Navigation) -> list[Json]:
    """Those that are `spare` give way on a narrow screen, where the menu has them."""
    session, uses = nav.session, nav.session.features
    skip = "Stop skipping" if session.skipping else "Skip"
    offered = (
        (uses.pack, "Pack", "i", nav.opening("pack"), False),
        (uses.journal, "Journal", "j", nav.opening("journal"), False),
        (uses.map, "Map", "m", nav.opening("map"), False),
        (session.can_undo, "Undo", "u", nav.sending(replies.Undo()), False),
        (True, "Save", "s", nav.opening("saves"), False),
        (True, skip, "k", nav.sending(replies.ToggleSkipping()), True),
        (True, "Help", "?", nav.opening("help"), True),
        (True, "Menu", "Escape", nav.opening("menu"), False),
    )
    return [nav.choice(label, do) | {"key": key, "spare": spare} for used, label, key, do, spare in offered if used]
