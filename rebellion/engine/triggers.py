"""Fires the story's triggers just before a menu is offered."""

from rebellion.engine import events
from rebellion.engine.state import RESUME
from rebellion.engine.step_budget import StepBudget
from rebellion.engine.working_state import WorkingState
from rebellion.story.scenes import Menu, Trigger


def fire_triggers(turn: WorkingState) -> None:
    """One at a time, the first written first, until none is due or play has left the menus. Raises EndlessJumps."""
    story = turn.story
    budget = StepBudget(story, turn.events)
    while isinstance(story.scenes[turn.scene].exit, Menu) and not any(s.startswith(RESUME) for s in turn.stack):
        _rearm(turn)
        armed = (trigger for trigger in story.triggers.values() if trigger.id not in turn.fired)
        if (due := next((trigger for trigger in armed if turn.reader.holds(trigger.when, turn)), None)) is None:
            return
        budget.fire(due)
        start = len(turn.events)
        _fire(turn, due)
        for event in turn.events[start:]:
            if isinstance(event, events.Entered):
                budget.enter(event.scene)


def _fire(turn: WorkingState, trigger: Trigger) -> None:
    times = turn.showings.get(trigger.id, 0) + 1
    turn.showings = {**turn.showings, trigger.id: times}
    turn.fired |= {trigger.id}
    turn.events.append(events.Fired(trigger.id))
    turn.run_then_say(trigger.do, trigger.text, times)
    _rearm(turn)
    if trigger.call:
        turn.stack += (RESUME + turn.scene,)
    elif trigger.goto:
        turn.stack = ()
    turn.go(trigger.call or trigger.goto)


def _rearm(turn: WorkingState) -> None:
    triggers = (turn.story.triggers[name] for name in turn.fired)
    turn.fired = frozenset(each.id for each in triggers if each.once or turn.reader.holds(each.when, turn))
