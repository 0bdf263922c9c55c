"""Looks ahead from a menu, as a player does who remembers the way about town."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from heapq import heappop, heappush
from itertools import count

from rebellion.engine import Engine, State, actions, events
from rebellion.engine.expressions.evaluation import Evaluator, TextFacts
from rebellion.engine.expressions.odds import chance_of
from rebellion.engine.state import RESUME
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.rules.match import MatchResult
from rebellion.story.scenes import Chance, Ending, Exit, Fight, Hiring, Match, Menu, Riddle, Shop, links_without_calls
from rebellion.story.story import Story
from rebellion.story.text import Line, Text

_MOST_PAGES = 200
_MATCH_CHANCE = 0.7


@dataclass
class Move:
    """A choice, and all that follows it as far as the next menu if every test is passed and every game won."""

    before: State
    index: int
    after: State
    entered: list[str] = field(default_factory=list)
    chance: float = 1
    """Of passing its test, and winning any match."""
    fights: bool = False
    final: bool = False
    """There is no coming back from it, or not without beating a boss."""

    @property
    def key(self) -> tuple[str, int]:
        return self.before.scene, self.index

    def gain(self, number: str) -> int:
        return self.after.numbers[number] - self.before.numbers[number]


Wish = Callable[[Move], bool]


class _Silent(Evaluator):
    """Wording the text would be most of the cost of a step."""

    def told(self, lines: Iterable[Line], facts: TextFacts, times: int) -> list[events.Event]:
        return []

    def fill(self, text: Text, facts: TextFacts) -> str:
        return ""


def silent_engine(story: Story) -> Engine:
    engine = Engine(story)
    engine.reader = _Silent(story)
    return engine


class Lookahead:
    def __init__(self, story: Story, solves: Callable[[State], bool]) -> None:
        self.story, self.engine, self.solves = story, silent_engine(story), solves
        self._onward = cache(self._scenes_onward)
        self._moves: dict[int, tuple[State, list[Move]]] = {}

    def forget(self) -> None:
        """Call this after each action. Until then, searches share their work."""
        self._moves.clear()

    def route(self, state: State, wanted: Wish, passable: Wish, cost: Callable[[Move], float] = bool) -> list[Move]:
        """Moves of little cost that end in a wanted one, entering no menu twice; empty if there are none."""
        seen, order = set(), count()
        waiting: list[tuple[float, int, bool, list[Move]]] = [(0, next(order), False, [])]
        while waiting:
            so_far, _, arrived, path = heappop(waiting)
            if arrived:
                return path
            here = path[-1].after if path else state
            if (here.scene, here.stack) not in seen:
                seen.add((here.scene, here.stack))
                for move in self.moves(here):
                    if (arrived := wanted(move)) or (not move.final and passable(move)):
                        heappush(waiting, (so_far + cost(move), next(order), arrived, [*path, move]))
        return []

    def moves(self, state: State) -> list[Move]:
        """The map is used only where it is the only way on."""
        if id(state) not in self._moves:
            offered = self.engine.offered(state)
            listed = [index for index, choice in offered.items() if not choice.travel_to] or offered
            self._moves[id(state)] = state, [self._move(state, index) for index in listed]
        return self._moves[id(state)][1]

    def may_reach(self, state: State, scene: str) -> bool:
        """False only if no links lead there."""
        return scene in self._onward(_outermost(state), past_bosses=True)

    def _move(self, before: State, index: int) -> Move:
        move, menu = Move(before, index, before), self.engine.exit(before)
        action: actions.Action = actions.Choose(index)
        if isinstance(menu, Menu) and (test := menu.choices[index].test):
            move.chance = float(chance_of(test, before))
            action = actions.Forced(actions.Choose(index), passes=move.chance > 0)
        for _ in range(_MOST_PAGES):
            move.after, happened = self.engine.step(move.after, action)
            move.entered += [event.scene for event in happened if isinstance(event, events.Entered)]
            match way := self.engine.exit(move.after):
                case Menu() | Ending():
                    break
                case Fight():
                    move.fights = True
                    move.final |= self._is_boss(way)
                    action = actions.Fought(BattleResult(verdict="win", health=move.after.numbers["health"]))
                case Match():
                    move.chance *= _MATCH_CHANCE
                    action = actions.Played(MatchResult("win", self.story.terms_of(way).bounds.outcomes))
                case Riddle():
                    action = actions.Settle(self.solves(move.after))
                case Shop() | Hiring():
                    action = actions.Leave()
                case Chance():
                    action = actions.Roll(0)
                case _:
                    action = actions.Continue()
        move.final |= self.engine.ended(move.after) or _outermost(before) not in self._onward(_outermost(move.after))
        return move

    def _scenes_onward(self, start: str, past_bosses: bool = False) -> set[str]:
        found, waiting = {start}, [start]
        while waiting:
            scene = self.story.scenes[waiting.pop()]
            for link in links_without_calls(scene) if past_bosses or not self._is_boss(scene.exit) else ():
                if link not in found:
                    found.add(link)
                    waiting.append(link)
        return found

    def _is_boss(self, way: Exit) -> bool:
        return isinstance(way, Fight) and self.story.encounters[way.encounter].is_boss


def _outermost(state: State) -> str:
    return state.stack[0].removeprefix(RESUME) if state.stack else state.scene
