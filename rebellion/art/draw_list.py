"""Puts a battle's layers in order."""

from rebellion.art import hazards, scenery
from rebellion.art.figures import Figures
from rebellion.art.flourishes import Flourishes
from rebellion.art.marks import Mark
from rebellion.battle.field import Field


def draw_list(field: Field, flourishes: Flourishes, now: float, flashing: bool) -> list[Mark]:
    encounter, figures = field.setup.encounter, Figures(field, flashing)
    return [
        *scenery.underfoot(encounter.scenery, field.weather, now, field.drift),
        *(mark for hazard in field.hazards for mark in hazards.on_the_ground(hazard, field.steps)),
        *flourishes.fallen(now),
        *figures.pickups(),
        *figures.people(),
        *figures.own_shots(),
        *(mark for hazard in field.hazards for mark in hazards.in_the_air(hazard)),
        *scenery.overhead(encounter.scenery, field.weather, now),
        *flourishes.marks(now),
        *figures.dangers(),
    ]
