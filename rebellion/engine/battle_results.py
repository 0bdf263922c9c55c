"""Carries a battle's result back into the story."""

from rebellion.engine import events
from rebellion.engine.errors import IllegalAction
from rebellion.engine.working_state import WorkingState
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.story.scenes import Fight


def settle_battle(turn: WorkingState, fight: Fight, result: BattleResult) -> None:
    """Whatever a battle reports, the story receives only what its encounter declares, as the checker assumes."""
    if result.verdict == "flee" and not fight.flee:
        raise IllegalAction("There is no running from this fight.")
    encounter = turn.story.encounters[fight.encounter]
    turn.draws += 1
    turn.events.append(events.BattleOver(fight.encounter, result))
    if result.hireling_fell:
        turn.hireling = None
    if result.verdict == "lose" and not fight.lose:
        turn.dead = True
        turn.events.append(events.Died())
        return
    if not encounter.harmless:
        turn.set_number("health", 1 if result.verdict == "lose" else result.health)
    if result.verdict == "win":
        turn.set_number("gold", turn.numbers["gold"] + _within(result.gold, encounter.loot))
        for item, most in encounter.spoils.items():
            turn.add_item(item, _within(result.spoils.get(item, 0), most))
        for outcome, variable in fight.report.items():
            turn.set_number(variable, _within(result.outcomes.get(outcome, 0), encounter.outcomes[outcome].max))
    turn.go({"win": fight.win, "flee": fight.flee, "lose": fight.lose}[result.verdict])


def _within(amount: int, most: int) -> int:
    return max(0, min(most, amount))
