"""Writes names under those who have them."""

from collections.abc import Iterator

from rebellion.games.battle.simulation.field import Field
from rebellion.graphics import colours
from rebellion.graphics.draw_list import WIDTH, Label, Mark

LONGEST = 16


def name_labels(field: Field) -> Iterator[Mark]:
    """Gold for those whom the story has named. A name would give a disguise away, so it waits for the unmasking."""
    for foe in field.foes:
        if foe.label and not foe.disguised and foe.state != "entering" and 0 < foe.x < WIDTH and foe.y > 0:
            colour = colours.GOLD if foe.known else colours.STEEL
            yield Label(foe.label[:LONGEST], foe.x, foe.y + foe.enemy.size / 2 + 6, colour)
