"""Finds the view for a battle's objective."""

from rebellion.games.battle.simulation.battle import Battle
from rebellion.games.battle.simulation.objectives.capture import CaptureObjective
from rebellion.games.battle.simulation.objectives.challenge import ChallengeObjective
from rebellion.games.battle.simulation.objectives.chase import ChaseObjective
from rebellion.games.battle.simulation.objectives.duel import DuelObjective
from rebellion.games.battle.simulation.objectives.guard import GuardObjective
from rebellion.games.battle.simulation.objectives.stand import StandObjective
from rebellion.games.battle.view.objectives.capture import CaptureView
from rebellion.games.battle.view.objectives.challenge import ChallengeView
from rebellion.games.battle.view.objectives.chase import ChaseView
from rebellion.games.battle.view.objectives.duel import DuelView
from rebellion.games.battle.view.objectives.guard import GuardView
from rebellion.games.battle.view.objectives.objective_view import ObjectiveView
from rebellion.games.battle.view.objectives.stand import StandView


def view_of(battle: Battle) -> ObjectiveView:
    objective = battle.objective
    if isinstance(objective, CaptureObjective):
        return CaptureView(battle, objective)
    if isinstance(objective, ChallengeObjective):
        return ChallengeView(battle, objective)
    if isinstance(objective, ChaseObjective):
        return ChaseView(battle, objective)
    if isinstance(objective, DuelObjective):
        return DuelView(battle, objective)
    if isinstance(objective, GuardObjective):
        return GuardView(battle, objective)
    if isinstance(objective, StandObjective):
        return StandView(battle, objective)
    return ObjectiveView(battle)
