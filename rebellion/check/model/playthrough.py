"""Plays a path through the model in the real engine, with the dice forced."""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import dropwhile
from typing import NamedTuple, assert_never

from rebellion.check.model.model import Model
from rebellion.check.model.moves import Amount
from rebellion.check.model.traces import Trace
from rebellion.engine import EndlessJumps, Engine, State, events
from rebellion.engine import actions as act
from rebellion.engine.actions import Action, Unforced
from rebellion.rules.party.hiring import ranks_by_wage
from rebellion.story.scenes import (
    Ask,
    Branch,
    Call,
    Chance,
    Ending,
    Exit,
    Fight,
    Hiring,
    Jump,
    Match,
    Menu,
    Return,
    Riddle,
    Shop,
)

Dice = tuple[int, ...]


class Playthrough(NamedTuple):
    hero: str
    actions: list[Action]
    scenes: list[str]
    """Every scene entered."""
    state: State | None
    """None if it ends in an endless chain of jumps."""
    dice: Dice = ()
    """Those that are rolled before the first action."""


@dataclass
class _Turn:
    """A decision, and the dice that are rolled before the next. The game's start is the first."""

    action: Unforced = field(default_factory=act.Continue)
    passes: bool | None = None
    dice: list[int] = field(default_factory=list)


def played(model: Model, trail: Trace, start: State | None = None, engine: Engine | None = None) -> Playthrough:
    """The engine must enter the same scenes as the trail does. `start` is any game that the model began from."""
    steps, hero = trail.steps(), model.hero_of(trail.state)
    edges = [step.edge for step in steps if step.edge]
    expected = [edge.enters for edge in edges if edge.enters]
    # Going back to a menu after a trigger's call enters no scene, but a page may have to be turned for it.
    resumes = next((not edge.enters for edge in reversed(edges) if edge.enters or edge.move.returns), False)
    turns, game = deque(_turns(model, steps)), _Game(engine or Engine(model.story), hero)
    game.begin(turns.popleft(), start)
    while game.state:
        way, to_enter = game.engine.exit(game.state), len(expected) - len(game.scenes)
        if not (turns or to_enter > 0 or (resumes and to_enter == 0 and isinstance(way, Return))):
            break
        game.play(_Turn() if _is_only_read(way) or not turns else turns.popleft())
    if game.scenes[: len(expected)] != expected[: len(game.scenes)]:
        raise AssertionError(f"The checker and the engine disagree about the way to `{expected[-1]}`.")
    return Playthrough(hero, game.actions, game.scenes if game.state else expected, game.state, game.first_dice)


class _Game:
    def __init__(self, engine: Engine, hero: str) -> None:
        self.engine, self._hero = engine, hero
        self.state: State | None = None
        self.actions: list[Action] = []
        self.scenes: list[str] = []
        self.first_dice: Dice = ()
        self._unrolled: list[int] = []

    def begin(self, turn: _Turn, start: State | None) -> None:
        if start:
            self.state, self._unrolled = start, turn.dice
        else:
            self.play(turn)

    def play(self, turn: _Turn) -> None:
        """Only the engine knows where it waits for a page to be turned, and so how many of the dice a step takes."""
        self._unrolled += turn.dice
        for count in range(len(self._unrolled) + 1):
            dice = tuple(self._unrolled[:count])
            action = act.Forced(turn.action, dice, turn.passes) if dice or turn.passes is not None else turn.action
            state, happened = self._step(action, dice)
            if sum(isinstance(event, events.Rolled) for event in _after_test(happened, turn)) <= count:
                break
        del self._unrolled[:count]
        if self.state:
            self.actions.append(action)
        else:
            self.first_dice = dice
        self.state = state
        self.scenes += [event.scene for event in happened if isinstance(event, events.Entered)]

    def _step(self, action: Action, dice: Dice) -> tuple[State | None, Sequence[events.Event]]:
        try:
            return self.engine.step(self.state, action) if self.state else self.engine.start(self._hero, 0, dice)
        except EndlessJumps as loop:
            return None, loop.events


def _after_test(happened: Sequence[events.Event], turn: _Turn) -> Sequence[events.Event]:
    """A test whose outcome is forced takes none of the dice that are."""
    if turn.passes is None:
        return happened
    return list(dropwhile(lambda event: not isinstance(event, events.Tested), happened))


def _is_only_read(way: Exit) -> bool:
    """Whether the engine may wait here although the model's move has no action."""
    match way:
        case Jump() | Call() | Return():
            return True
        case Menu() | Branch() | Chance() | Shop() | Riddle() | Ask() | Fight() | Match() | Hiring() | Ending():
            return False
        case _:
            assert_never(way)


def _turns(model: Model, steps: Sequence[Trace]) -> list[_Turn]:
    turns = [_Turn()]
    for step in steps:
        if not (step.edge and step.before):
            continue
        move = step.edge.move
        if move.repeats:
            turns[-1].action = _together(turns[-1].action, move.action)
        elif move.action:
            turns.append(_Turn(move.action))
        turn = turns[-1]
        if move.passes is not None and move.dice:
            turn.passes = move.passes
        elif move.dice:
            state = step.state if move.amount else step.before.state
            turn.dice += [int(model.runner.value(face)(state)) for face in move.dice]
        elif move.amount:
            slot = model.layout.slots[move.puts[0].cell]
            turn.action = _with_amount(turn.action, *move.amount, slot.get(step.before.state), slot.get(step.state))
    return [turn for turn in turns if turn.action != act.Trade()]


def _together(order: Unforced, piece: Unforced | None) -> Unforced:
    assert isinstance(order, act.Trade) and isinstance(piece, act.Trade)
    return act.Trade(dict(Counter(order.buy) + Counter(piece.buy)), dict(Counter(order.sell) + Counter(piece.sell)))


def _with_amount(action: Unforced, field: Amount, key: str, old: int, new: int) -> Unforced:
    if field == "wage":
        assert isinstance(action, act.Hire)
        return replace(action, ranks=ranks_by_wage()[old - new])
    if isinstance(action, act.Played):
        return act.Played(replace(action.result, outcomes={**action.result.outcomes, key: max(0, new)}))
    assert isinstance(action, act.Fought)
    result = action.result
    match field:
        case "health":
            return act.Fought(replace(result, health=new))
        case "gold":
            return act.Fought(replace(result, gold=new - old))
        case "spoils":
            return act.Fought(replace(result, spoils={**result.spoils, key: new - old}))
        case "outcomes":
            return act.Fought(replace(result, outcomes={**result.outcomes, key: max(0, new)}))
        case "die":
            raise AssertionError("A die is no part of an action.")
        case _:
            assert_never(field)
