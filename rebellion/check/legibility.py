"""Warns of text in a fight that the game cannot draw by itself. No font of this machine is looked at."""

import unicodedata
from collections.abc import Iterator

from rebellion.check.report.results import Finding
from rebellion.graphics import font
from rebellion.rules.yaml_keys import Position
from rebellion.story.story import Story


def illegible_text(story: Story) -> Iterator[Finding]:
    for what, text, at in _shown_in_fights(story):
        if letters := font.unsure(text):
            letter = f"U+{ord(letters[0]):04X} {unicodedata.name(letters[0], '')}".rstrip()
            message = (
                f"The {what} has letters that the game has no font for, such as {letter}. The battle window"
                " takes them from the player's own fonts, and shows boxes where there are none."
            )
            yield Finding("needs-font", message, at)


def _shown_in_fights(story: Story) -> Iterator[tuple[str, str, Position]]:
    if not story.encounters:
        return
    for name, hero in story.heroes.items():
        yield f"`name` of the hero `{name}`", hero.name, hero.at
    for name, companion in story.companions.items():
        yield f"`name` of the companion `{name}`", companion.name, companion.at
    spoils = {item for encounter in story.encounters.values() for item in encounter.spoils}
    for name, item in story.items.items():
        if item.tactic or item.worn_on == "weapon":
            yield f"`name` of the item `{name}`", item.name, item.at
        if name in spoils:
            yield f"id of the item `{name}`", name, item.at
    bosses = {encounter.boss or encounter.principal for encounter in story.encounters.values()}
    for name, enemy in story.enemies.items():
        if name in bosses:
            yield f"`name` of the enemy `{name}`", enemy.name or name, enemy.at
            for number, phase in enumerate(enemy.phases, 1):
                yield f"`say` of phase {number} of the enemy `{name}`", phase.say, enemy.at
                yield f"`name` of phase {number} of the enemy `{name}`", phase.name, enemy.at
        for member in enemy.names:
            yield f"`names` of the enemy `{name}`", member.name, enemy.at
    for name, encounter in story.encounters.items():
        yield f"`name` of the encounter `{name}`", encounter.name or name, encounter.at
        yield f"`hint` of the encounter `{name}`", encounter.hint, encounter.at
        if encounter.stand:
            yield f"`until` of the stand in `{name}`", encounter.stand.until, encounter.at
        if encounter.guard:
            yield f"`name` of what is guarded in `{name}`", encounter.guard.name, encounter.at
        for key, twist in encounter.twists.items():
            yield f"`note` of the twist `{key}` in `{name}`", twist.note, encounter.at
        for key, outcome in encounter.outcomes.items():
            yield f"`label` of the outcome `{key}` in `{name}`", outcome.label or key, encounter.at
