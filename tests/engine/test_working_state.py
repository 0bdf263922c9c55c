from rebellion.engine import State
from rebellion.engine.expressions.evaluation import Evaluator
from rebellion.engine.working_state import WorkingState
from rebellion.story.story import Story


def test_each_field_of_a_state_keeps_its_name_through_a_step():
    state = State(*({name: 1} for name in State._fields))
    turn = WorkingState(Evaluator(Story(heroes={}, scenes={})), state)
    assert {name: getattr(turn, name) for name in State._fields} == state._asdict()
    assert turn.state() == state
