"""Takes the story into a match, and carries its result back."""

from rebellion.engine import events
from rebellion.engine.dice import draw
from rebellion.engine.errors import IllegalAction
from rebellion.engine.expressions.evaluation import Evaluator
from rebellion.engine.state import State
from rebellion.engine.working_state import WorkingState
from rebellion.rules.attributes import ATTRIBUTES, Attributes
from rebellion.rules.match import Entrant, MatchResult
from rebellion.story.scenes import Match


def entrant(reader: Evaluator, state: State, match: Match, name: str) -> Entrant:
    return Entrant(
        name=name,
        attributes=Attributes(**{each: state.numbers[each] for each in ATTRIBUTES}),
        items=dict(state.items),
        twists=tuple(twist for twist, when in match.twists.items() if reader.holds(when, state)),
        seed=draw(state.seed, state.draws),
    )


def settle_match(turn: WorkingState, match: Match, result: MatchResult) -> None:
    """Whatever a game reports, the story receives only what is within its bounds, as the checker assumes."""
    terms = turn.story.terms_of(match)
    if result.verdict not in terms.bounds.verdicts:
        raise IllegalAction(f"`{terms.id}` cannot end in a {result.verdict}.")
    turn.draws += 1
    turn.events.append(events.MatchOver(match, result))
    for outcome, variable in match.report.items():
        turn.set_number(variable, max(0, min(terms.bounds.outcomes[outcome], result.outcomes.get(outcome, 0))))
    turn.go(match.after(result.verdict))
