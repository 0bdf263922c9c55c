"""The hero's standing, and in a large terminal the place's picture and whoever is speaking."""

from rebellion.frontends.tui.pictures import picture, thumbnail
from rebellion.frontends.tui.text_layout import (
    BLANK,
    Line,
    Span,
    beside,
    fit,
    heading,
    length,
    meter,
    paragraph,
    shorten,
    spread,
    wrap,
)
from rebellion.graphics.sprite_library import SpriteLibrary
from rebellion.rules.attributes import MAX_GOLD
from rebellion.session.narration import counted
from rebellion.session.views import journal
from rebellion.session.views.game_view import GameView
from rebellion.session.views.own_look import has_own_look
from rebellion.session.views.status import Status
from rebellion.story.about import About

PICTURE_WIDTH = 40
_STANDING = 22
_FACE = 16
_PURSES = (50, 100, 250, 500, 1000, MAX_GOLD)


def sidebar(view: GameView, about: About, gallery: SpriteLibrary, width: int, height: int) -> list[Line]:
    now, wide = view.status, width >= PICTURE_WIDTH
    lines = _view(now, gallery, width) if wide and height >= 26 else []
    face = picture(gallery.get(now.hero.picture), _FACE, _FACE // 2) if wide else []
    standing = _standing(now, about, _STANDING if face else min(width, PICTURE_WIDTH))
    hero = beside(face, standing, _FACE + 2) if face else standing
    if width >= 2 * PICTURE_WIDTH:
        lines += beside(hero, _goal(view.goals, width - PICTURE_WIDTH - 3), PICTURE_WIDTH + 3)
    else:
        lines += hero
        if height - len(lines) >= 12 and (goal := _goal(view.goals, width)):
            lines += [*[BLANK] * wide, *goal]
    carried = _carried(view, width) if view.features.pack or now.companion else []
    room = height - len(lines) - wide
    if len(carried) > room > 0:
        carried[room - 1 :] = [[("… press I for the rest", "faint")]]
    return [*lines, *[BLANK] * wide, *carried]


def _goal(goals: list[str], width: int) -> list[Line]:
    words = paragraph(goals[0], width) if goals else []
    if len(words) > 5:
        words[4:] = [[("… press J for the rest", "faint")]]
    return [heading(journal.GOAL, width), *words] if words else []


def _view(now: Status, gallery: SpriteLibrary, width: int) -> list[Line]:
    face, view = gallery.get(now.speaker.picture), gallery.get(now.place.picture)
    lines = picture(view, width, width // 4, inset=face) if view else picture(face, width, width // 4)
    lines = lines or thumbnail(view or face, width, width // 4)
    caption = fit(now.speaker.name if face else "", width, right=view is not None)
    return [*lines, [(caption, "speaker")]] if lines else []


def _standing(now: Status, about: About, width: int) -> list[Line]:
    lines: list[Line] = []
    if now.health:
        health, full = now.health
        hurt: Line = [(" low!", "loss")] if 0 < health * 4 <= full else BLANK
        lines += [spread([("Health", "text"), *hurt], [(f"{health}/{full}", "strong")], width)]
        lines += [meter(health, full, width, "health")]
    if now.gold is not None:
        lines += _labelled(about.money.capitalize(), str(now.gold), width)
        # The purses suit the campaign's prices, and beside a writer's own meters one with no true top would mislead.
        if not now.readings and not has_own_look(about):
            lines += [meter(now.gold, next(purse for purse in _PURSES if now.gold <= purse), width, "money")]
    for each in now.attributes:
        bonus = each.geared - each.own
        figures: list[Span] = [(f"{bonus:+} gear " if bonus else "", "faint"), (f"{each.geared:2}", "strong")]
        lines.append(spread([(each.name.capitalize(), "text")], figures, width))
    for reading in now.readings:
        lines += _labelled(reading.label, reading.value, width)
        lines += [meter(*reading.meter, width, "money")] if reading.meter else []
    return lines


def _labelled(label: str, value: str, width: int) -> list[Line]:
    room = width - length([(value, "strong")]) - 1
    # Beside a figure a label may be cut short. Words mean little without the whole of it.
    if room < min(7, len(label)) or (room < length([(label, "text")]) and any(map(str.isalpha, value))):
        return [[(shorten(label, width), "text")], *wrap([(value, "strong")], width, [("  ", "text")])]
    return [spread([(shorten(label, room), "text")], [(value, "strong")], width)]


def has_sidebar(view: GameView, gallery: SpriteLibrary) -> bool:
    now, uses = view.status, view.features
    pictures = (now.hero, now.place, now.speaker)
    return bool(
        uses.stats or uses.pack or now.readings or view.goals or any(gallery.get(each.picture) for each in pictures)
    )


def _carried(view: GameView, width: int) -> list[Line]:
    held = view.pack
    equipped = [each.item.name for each in held if each.standing]
    if companion := view.status.companion:
        equipped.append(f"{companion} (hired)")
    rest = [counted(each.item.name, each.count) for each in held if not each.standing]
    lines: list[Line] = []
    for title, names in (("Equipped", equipped), ("Pack", rest or ["Empty"])):
        if names:
            # A narrow column cannot spare the lines that keeping each name whole would take.
            whole = (name.replace(" ", "\u00a0") if width >= PICTURE_WIDTH else name for name in names)
            lines += [heading(title, width), *paragraph(", ".join(whole), width)]
    return lines
