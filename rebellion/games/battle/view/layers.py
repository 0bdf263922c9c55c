"""Builds a battle's draw list, layer by layer."""

from rebellion.games.battle.simulation.battle import Battle
from rebellion.games.battle.view.field import boss_arena, boss_marks, hazards, names, scenery, skills
from rebellion.games.battle.view.field.actors import ActorView
from rebellion.games.battle.view.objectives.choosing import view_of
from rebellion.games.battle.view.visual_effects import VisualEffects
from rebellion.graphics.draw_list import Mark


def draw_list(field: Battle, visual_effects: VisualEffects, now: float, flashing: bool) -> list[Mark]:
    look, figures = field.setup.shown_scenery, ActorView(field, flashing)
    objective = view_of(field)
    return [
        *scenery.underfoot(look, field.weather, now, field.drift),
        *boss_arena.arena(field),
        *boss_marks.beneath(field),
        *(mark for hazard in field.hazards for mark in hazards.on_the_ground(hazard, field.steps)),
        *objective.underfoot(),
        *visual_effects.fallen(now),
        *figures.pickups(),
        *figures.people(),
        *names.name_labels(field),
        *objective.among_people(figures),
        *figures.own_shots(),
        *skills.skill_marks(field),
        *boss_marks.above(field),
        *(mark for hazard in field.hazards for mark in hazards.in_the_air(hazard)),
        *scenery.overhead(look, field.weather, now),
        *visual_effects.marks(now),
        *skills.chain_marks(field),
        *figures.dangers(),
    ]
