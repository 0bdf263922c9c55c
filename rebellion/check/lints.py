"""Warnings that need no search."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from rebellion.check.legibility import illegible_text
from rebellion.check.model.moves import Cell
from rebellion.check.model.state_packing import cells_in
from rebellion.check.model.story_contents import Contents
from rebellion.check.report.results import Finding
from rebellion.check.report.source_wording import the_scene
from rebellion.rules.yaml_keys import Position
from rebellion.story.answers import wrongly_accepted
from rebellion.story.logic import Assign, Count, Give, SetText, Var
from rebellion.story.scenes import Ask, Fight, Match, Riddle, Shop
from rebellion.story.story import Story


def lints(story: Story, contents: Contents) -> Iterator[Finding]:
    read = _cells_read(contents)
    yield from _variables(story, contents, read)
    yield from _items(story, contents, read)
    sections: dict[str, tuple[str, Mapping[str, Any], str]] = {
        "enemy": ("enemies", story.enemies, "is in no encounter"),
        "encounter": ("encounters", story.encounters, "is fought in no scene"),
        "companion": ("companions", story.companions, "is never for hire and joins no fight"),
    }
    for noun, (section, entries, fault) in sections.items():
        for name, entry in entries.items():
            if name not in contents.named.get(section, ()):
                yield Finding(f"unused-{noun}", f"The {noun} `{name}` {fault}.", entry.at)
    yield from _pictures(story, contents.named.get("sprites", {}))
    yield from _tunes(story, contents.named.get("music", {}))
    yield from _riddles(story)
    yield from illegible_text(story)


def _cells_read(contents: Contents) -> set[Cell]:
    """An effect that only works a variable out from itself does not read it."""
    read = {cell for expr in (*contents.read, *contents.inserted) for cell in cells_in(expr)}
    for effect in contents.effects:
        if isinstance(change := effect.change, Assign):
            read |= set(cells_in(change.value)) - {Var(change.name)}
    return read


def _variables(story: Story, contents: Contents, read: set[Cell]) -> Iterator[Finding]:
    scenes = story.scenes.values()
    written = {name: s.at for s in scenes if isinstance(s.exit, Fight | Match) for name in s.exit.report.values()}
    written |= {e.change.name: e.at for e in reversed(contents.effects) if isinstance(e.change, Assign | SetText)}
    written |= {s.exit.into: s.at for s in story.scenes.values() if isinstance(s.exit, Ask)}
    for name, variable in story.vars.items():
        if not (Var(name) in read or name in contents.texts_shown or variable.show):
            fault = f"is set ({written[name]}) but never read" if name in written else "is never set or read"
            yield Finding("unread-variable", f"The variable `{name}` {fault}.", variable.at, about=Var(name))


def _items(story: Story, contents: Contents, read: set[Cell]) -> Iterator[Finding]:
    shops = [scene.exit for scene in story.scenes.values() if isinstance(scene.exit, Shop)]
    obtained = {effect.change.item for effect in contents.effects if isinstance(effect.change, Give)}
    obtained |= {ware.item for shop in shops for ware in shop.sells}
    obtained |= {item for hero in story.heroes.values() for item in hero.items}
    obtained |= {item for encounter in story.encounters.values() for item in encounter.spoils}
    sold = {ware.item for shop in shops for ware in shop.buys}
    for name, item in story.items.items():
        has_purpose = item.use or item.worn_on or item.tactic or item.card or item.description
        if name not in obtained:
            yield Finding(
                "unused-item",
                f"Nothing gives or sells the item `{name}`, and no hero starts with it.",
                item.at,
                about=Count(name),
            )
        elif not (has_purpose or name in sold or Count(name) in read):
            message = f"The item `{name}` is good for nothing: no condition asks for it and no shop buys it."
            yield Finding(
                "unused-item", f"{message} If it is a keepsake, give it a `description`.", item.at, about=Count(name)
            )


def _riddles(story: Story) -> Iterator[Finding]:
    for name, scene in story.scenes.items():
        # What a gap stands for is known only in play.
        if isinstance(scene.exit, Riddle) and not story.labels_at("scenes", name, "exit"):
            for option in wrongly_accepted(scene.exit, language=story.about.language):
                message = (
                    f"The option “{option}” of {the_scene(story, name)} counts as right, though it is not among the"
                    " `answers`. Spell each answer exactly as its option is spelt."
                )
                yield Finding("wrong-option-wins", message, scene.at, name)


def _pictures(story: Story, named: Mapping[str, Position]) -> Iterator[Finding]:
    from rebellion.graphics.sprite_library import SpriteLibrary

    gallery = SpriteLibrary(story.folder)
    for name, at in named.items():
        if gallery.file(name) is None:
            yield Finding("missing-sprite", f"There is no picture named `{name}`.", at)
    if os.path.isdir(story.folder / "sprites") or any(gallery.file(name) and not gallery.get(name) for name in named):
        for problem in gallery.problems():
            file = problem.file.relative_to(story.folder) if problem.file.is_relative_to(story.folder) else problem.file
            cause = problem.cause.rstrip(".")
            yield Finding(
                "broken-sprite", f"{cause[:1].upper()}{cause[1:]}.", Position(Path(file).as_posix(), problem.line, 1)
            )


def _tunes(story: Story, named: Mapping[str, Position]) -> Iterator[Finding]:
    from rebellion.music.own_effects import problems
    from rebellion.music.tunes import problem

    yield from (Finding("bad-music", why, Position(file)) for file, why in problems(story.folder))
    for name, at in named.items():
        if cause := problem(story.folder / "music", name):
            yield Finding("bad-music", cause, at)
