"""Builds a battle's draw list, layer by layer."""

from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.view import hazards, scenery
from rebellion.games.battle.view.actors import ActorView
from rebellion.games.battle.view.visual_effects import VisualEffects
from rebellion.graphics.draw_list import Mark


def draw_list(field: Field, visual_effects: VisualEffects, now: float, flashing: bool) -> list[Mark]:
    look, figures = field.setup.shown_scenery, ActorView(field, flashing)
    return [
        *scenery.underfoot(look, field.weather, now, field.drift),
        *(mark for hazard in field.hazards for mark in hazards.on_the_ground(hazard, field.steps)),
        *visual_effects.fallen(now),
        *figures.pickups(),
        *figures.people(),
        *figures.own_shots(),
        *(mark for hazard in field.hazards for mark in hazards.in_the_air(hazard)),
        *scenery.overhead(look, field.weather, now),
        *visual_effects.marks(now),
        *figures.dangers(),
    ]
