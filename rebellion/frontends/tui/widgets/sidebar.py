"""The hero's standing, and in a large terminal the place's picture and whoever is speaking."""

from rebellion.engine import fighter_setup
from rebellion.frontends.tui.pictures import picture
from rebellion.frontends.tui.text_layout import (
    BLANK,
    Line,
    Span,
    beside,
    fit,
    heading,
    meter,
    paragraph,
    shorten,
    spread,
)
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.rules.attributes import ATTRIBUTES, MAX_GOLD
from rebellion.session.narration import counted
from rebellion.session.session import Session
from rebellion.session.views import journal, pack

PICTURE_WIDTH = 40
_STANDING = 22
_FACE = 16
_PURSES = (50, 100, 250, 500, 1000, MAX_GOLD)


def sidebar(session: Session, gallery: SpriteLibrary, width: int, height: int) -> list[Line]:
    if session.game is None:
        return []
    story, state = session.story, session.state
    wide = width >= PICTURE_WIDTH
    lines = _view(session, gallery, width) if wide and height >= 26 else []
    face = picture(gallery.get(story.heroes[state.hero].portrait), _FACE, _FACE // 2) if wide else []
    hero = (
        beside(face, _standing(session, _STANDING), _FACE + 2)
        if face
        else _standing(session, min(width, PICTURE_WIDTH))
    )
    if width >= 2 * PICTURE_WIDTH:
        lines += beside(hero, _goal(session, width - PICTURE_WIDTH - 3), PICTURE_WIDTH + 3)
    else:
        lines += hero
        if height - len(lines) >= 12 and (goal := _goal(session, width)):
            lines += [*[BLANK] * wide, *goal]
    carried = _carried(session, width)
    room = height - len(lines) - wide
    if len(carried) > room > 0:
        carried[room - 1 :] = [[("… press I for the rest", "faint")]]
    return [*lines, *[BLANK] * wide, *carried]


def _goal(session: Session, width: int) -> list[Line]:
    goals = journal.goals(session.engine, session.state)
    words = paragraph(goals[0], width) if goals else []
    if len(words) > 5:
        words[4:] = [[("… press J for the rest", "faint")]]
    return [heading(journal.GOAL, width), *words] if words else []


def _view(session: Session, gallery: SpriteLibrary, width: int) -> list[Line]:
    story, state = session.story, session.state
    speaker = story.speakers.get(session.speaker or "")
    face = gallery.get(speaker.portrait) if speaker else None
    view = gallery.get(story.places[state.place].picture) if state.place else None
    lines = picture(view, width, width // 4, inset=face) if view else picture(face, width, width // 4)
    caption = fit(speaker.name if speaker and face else "", width, right=view is not None)
    return [*lines, [(caption, "speaker")]] if lines else []


def _standing(session: Session, width: int) -> list[Line]:
    state = session.state
    health, full, gold = state.health_left, state.numbers["max_health"], state.numbers["gold"]
    geared = fighter_setup.fighter(session.story, state).attributes
    hurt: Line = [(" low!", "loss")] if 0 < health * 4 <= full else BLANK
    lines = [
        spread([("Health", "text"), *hurt], [(f"{health}/{full}", "strong")], width),
        meter(health, full, width, "health"),
        spread([(shorten(session.story.about.money.capitalize(), width - 5), "text")], [(str(gold), "strong")], width),
        meter(gold, next(purse for purse in _PURSES if gold <= purse), width, "money"),
    ]
    for name in ATTRIBUTES:
        bonus = getattr(geared, name) - state.numbers[name]
        figures: list[Span] = [(f"{bonus:+} gear " if bonus else "", "faint"), (f"{getattr(geared, name):2}", "strong")]
        lines.append(spread([(name.capitalize(), "text")], figures, width))
    return lines


def _carried(session: Session, width: int) -> list[Line]:
    held = pack.belongings(session.engine, session.state)
    equipped = [each.item.name for each in held if each.standing]
    if hireling := session.state.hireling:
        equipped.append(f"{session.story.companions[hireling.companion].name} (hired)")
    rest = [counted(each.item.name, each.count) for each in held if not each.standing]
    lines: list[Line] = []
    for title, names in (("Equipped", equipped), ("Pack", rest or ["Empty"])):
        if names:
            # A narrow column cannot spare the lines that keeping each name whole would take.
            whole = (name.replace(" ", "\u00a0") if width >= PICTURE_WIDTH else name for name in names)
            lines += [heading(title, width), *paragraph(", ".join(whole), width)]
    return lines
