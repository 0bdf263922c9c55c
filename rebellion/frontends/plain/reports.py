"""The hero, the pack, the journal and the map, in sentences."""

from itertools import groupby

from rebellion.session.narration import counted
from rebellion.session.session import Session
from rebellion.session.views import journal, region_map
from rebellion.session.views.hero_cards import HeroCard
from rebellion.session.views.items.shop_rows import ShopRow
from rebellion.session.views.records import achievements as earned
from rebellion.session.views.records.endings import tally

MOST_NOTES_UNASKED = 8


def sentences(*parts: str) -> str:
    return " ".join(
        part[0].upper() + part[1:] + ("" if part.endswith((".", "!", "?")) else ".") for part in parts if part
    )


def hero(card: HeroCard) -> str:
    who = card.hero
    figures = sorted(card.figures, key=lambda figure: figure.id not in ("health", "gold"))
    return sentences(
        ", ".join(filter(None, (who.name, who.title))),
        who.description,
        ", ".join(f"{figure.label} {figure.value}" for figure in figures),
        f"Strengths: {sentences(*who.strengths)}" if who.strengths else "",
        f"Weaknesses: {sentences(*who.weaknesses)}" if who.weaknesses else "",
    )


def purse(session: Session, gold: int) -> str:
    return f"You have {session.about.amount(gold)}."


def status(session: Session) -> str:
    now = session.view.status
    attributes = (
        f"{each.name} {each.own}" + f" ({each.geared} with gear)" * (each.geared != each.own) for each in now.attributes
    )
    said = sentences(
        ", ".join(filter(None, (now.hero.name, "" if now.level is None else f"level {now.level}"))),
        now.place.name and f"at {now.place.name}",
        "health {} of {}".format(*now.health) if now.health else "",
        "" if now.gold is None else purse(session, now.gold),
        ", ".join(attributes),
        now.companion and f"With you: {now.companion}",
        *(each.spoken for each in now.readings),
    )
    return said or "There is nothing to tell."


def achievements(session: Session, earned_only: bool = False) -> str:
    listed = session.achievements()
    total = f"Achievements: {earned.tally(listed)}"
    if earned_only:
        return sentences(total, *(each.name for each in listed if each.earned))
    lines = (sentences(each.name, "earned" if each.earned else "not yet earned", each.description) for each in listed)
    return "\n".join([sentences(total), *lines])


def belongings(session: Session) -> str:
    lines = [
        sentences(counted(each.item.name, each.count), each.standing, each.item.description, each.properties)
        for each in session.view.pack
    ] or ["You carry nothing."]
    for group, members in groupby(session.view.abilities, lambda each: each.group):
        lines += [f"{group}:", *(f"  {sentences(each.name, each.standing, each.does)}" for each in members)]
    return "\n".join(lines)


def ware(session: Session, line: ShopRow) -> str:
    deal = f"{'Buy' if line.buying else 'Sell'} {line.item.name} for {session.about.amount(line.price)}"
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
    groups = session.endings()
    every = [each for theirs in groups.values() for each in theirs]
    parts = [f"Endings found: {tally(every)}"]
    for who, theirs in groups.items() if any(each.found for each in every) else ():
        parts += [f"{who}: {tally(theirs)}"] * (len(groups) > 1) + [each.title for each in theirs if each.found]
    return sentences(*parts)


def landmark(mark: region_map.Landmark) -> str:
    dangers = (f"Danger: {danger}" for danger in mark.dangers)
    return sentences(f"{mark.place.name}, {mark.standing}", mark.place.description, *dangers)
