"""Gives a fight the objective that its encounter names."""

from rebellion.games.battle.simulation.field import Field
from rebellion.games.battle.simulation.objectives.capture import CaptureObjective
from rebellion.games.battle.simulation.objectives.challenge import ChallengeObjective
from rebellion.games.battle.simulation.objectives.chase import ChaseObjective
from rebellion.games.battle.simulation.objectives.duel import DuelObjective
from rebellion.games.battle.simulation.objectives.guard import GuardObjective
from rebellion.games.battle.simulation.objectives.objective import Objective
from rebellion.games.battle.simulation.objectives.stand import StandObjective


def objective_of(field: Field) -> Objective:
    encounter = field.setup.encounter
    if encounter.chase:
        return ChaseObjective(field, encounter.chase)
    if encounter.stand:
        return StandObjective(field, encounter.stand)
    if encounter.guard:
        return GuardObjective(encounter.guard)
    if encounter.duel:
        return DuelObjective(encounter.duel)
    if encounter.challenge:
        return ChallengeObjective(encounter.challenge)
    if encounter.capture:
        return CaptureObjective(field, encounter.capture)
    return Objective()
