"""The moves by which triggers fire before a menu is offered."""

from dataclasses import replace

from rebellion.check.model.moves import ONE, Move, all_of, fired, put
from rebellion.check.model.state_packing import cells_in
from rebellion.check.model.translation.divisions import in_condition, in_lines
from rebellion.check.model.translation.effects import marked, running
from rebellion.rules.yaml_keys import NOWHERE
from rebellion.story.logic import And, Expr, Not
from rebellion.story.story import Story


class Triggers:
    def __init__(self, story: Story) -> None:
        triggers = story.triggers.values()
        self._watched = {cell for trigger in triggers for cell in cells_in(trigger.when.expr)}
        self.rearming = tuple(put(fired(t.id), And((fired(t.id), t.when.expr))) for t in triggers if not t.once)
        """What is done on every way to the node where they are tested."""
        self.firings: list[Move] = []
        passed: list[Expr] = []
        for trigger in triggers:
            bit, scene = fired(trigger.id), trigger.call or trigger.goto
            due = And((Not(bit), trigger.when.expr))
            rest = Move(at=trigger.at, puts=self.rearming if scene else (), goto=scene, diverts=trigger)
            rest = running(story, trigger.do, marked(in_lines(story, trigger.text), rest))
            firing = replace(
                rest,
                guard=all_of([due, *passed]),
                puts=(put(bit, ONE), *rest.puts),
                marks=in_condition(story, trigger.when, all_of([Not(bit), *passed]) if trigger.once else None),
                trigger=trigger,
                leads_to=(scene,) if scene else (),
            )
            self.firings.append(firing)
            passed.append(Not(due))
        self.none_due = Move(at=next((trigger.at for trigger in triggers), NOWHERE), guard=all_of(passed))

    def may_stir(self, move: Move) -> bool:
        """Whether a move that stays in a menu, where no trigger is due, could change that."""
        return bool(move.then) or any(each.cell in self._watched for each in move.puts)
