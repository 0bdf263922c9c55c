"""The hero, the pack, the journal and the map, in sentences."""

from rebellion.engine import fighter_setup
from rebellion.rules.attributes import ATTRIBUTES
from rebellion.session.narration import counted
from rebellion.session.session import Session
from rebellion.session.views import journal, pack, region_map
from rebellion.session.views.endings import by_hero, findings, tally
from rebellion.session.views.shop_rows import ShopRow
from rebellion.story.world import Hero

MOST_NOTES_UNASKED = 8


def sentences(*parts: str) -> str:
    return " ".join(
        part[0].upper() + part[1:] + ("" if part.endswith((".", "!", "?")) else ".") for part in parts if part
    )


def hero(session: Session, who: Hero) -> str:
    figures = [f"health {who.health}", f"{session.story.about.money} {who.gold}"]
    return sentences(
        ", ".join(filter(None, (who.name, who.title))),
        who.description,
        ", ".join([*figures, *(f"{name} {getattr(who, name)}" for name in ATTRIBUTES)]),
        f"Strengths: {sentences(*who.strengths)}" if who.strengths else "",
        f"Weaknesses: {sentences(*who.weaknesses)}" if who.weaknesses else "",
    )


def purse(session: Session) -> str:
    return f"You have {session.story.about.amount(session.state.numbers['gold'])}."


def status(session: Session) -> str:
    story, state = session.story, session.state
    geared = fighter_setup.fighter(story, state).attributes
    attributes = (
        f"{name} {own}" + (f" ({worn} with gear)" if (worn := getattr(geared, name)) != own else "")
        for name, own in ((name, state.numbers[name]) for name in ATTRIBUTES)
    )
    return sentences(
        f"{story.heroes[state.hero].name}, level {state.level}",
        f"at {story.places[state.place].name}" if state.place else "",
        f"health {state.health_left} of {state.numbers['max_health']}",
        purse(session),
        ", ".join(attributes),
        f"With you: {story.companions[state.hireling.companion].name}" if state.hireling else "",
    )


def belongings(session: Session) -> str:
    lines = (
        sentences(counted(each.item.name, each.count), each.standing, each.item.description, each.properties)
        for each in pack.belongings(session.engine, session.state)
    )
    return "\n".join(lines) or "You carry nothing."


def ware(session: Session, line: ShopRow) -> str:
    deal = f"{'Buy' if line.buying else 'Sell'} {line.item.name} for {session.story.about.amount(line.price)}"
    return sentences(deal, f"you have {line.held}" if line.held else "", line.properties, line.preview)


def notes(pages: dict[str, list[journal.JournalNote]], only: str | None) -> str:
    """A long list is only counted, unless it is the one asked for: speech cannot be skimmed."""
    lines = []
    for heading, entries in ({only: pages[only]} if only else pages).items():
        if only or len(entries) <= MOST_NOTES_UNASKED:
            lines += [f"{heading}:", *(f"  {sentences(note.name, note.text)}" for note in entries)]
        else:
            lines.append(f"{heading}: {len(entries)} entries. Type journal {heading.partition(',')[0].lower()}.")
    return "\n".join(lines) or "The journal is empty."


def endings(session: Session) -> str:
    every, groups = findings(session), by_hero(session)
    parts = [f"Endings found: {tally(every)}"]
    for who, theirs in groups.items() if any(each.found for each in every) else ():
        parts += [f"{who}: {tally(theirs)}"] * (len(groups) > 1) + [each.ending.title for each in theirs if each.found]
    return sentences(*parts)


def landmark(mark: region_map.Landmark) -> str:
    dangers = (f"Danger: {danger}" for danger in mark.dangers)
    return sentences(f"{mark.place.name}, {mark.standing}", mark.place.description, *dangers)
