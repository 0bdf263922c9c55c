"""Looks ahead from a menu, as a player does who remembers the way about town."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from random import Random

from rebellion.engine import Engine, State, actions, events
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.story.scenes import Chance, Ending, Exit, Fight, Hiring, Menu, Riddle, Shop, links_without_calls
from rebellion.story.story import Story

_MOST_PAGES = 200


@dataclass
class Move:
    """A choice, and all that follows it as far as the next menu if every fight is won."""

    before: State
    index: int
    after: State
    entered: list[str] = field(default_factory=list)
    fights: bool = False
    final: bool = False
    """There is no coming back from it, or not without beating a boss."""

    @property
    def key(self) -> tuple[str, int]:
        return self.before.scene, self.index

    def gain(self, number: str) -> int:
        return self.after.numbers[number] - self.before.numbers[number]


Wish = Callable[[Move], bool]


class Lookahead:
    def __init__(self, story: Story, solves: Callable[[State], bool], dice: Random) -> None:
        self.story, self.engine, self.solves, self.dice = story, Engine(story), solves, dice
        self._onward = cache(self._scenes_onward)
        self._moves: dict[int, list[Move]] = {}
        self.locks = [
            choice.when
            for scene in story.scenes.values()
            if isinstance(scene.exit, Menu)
            for choice in scene.exit.choices
            if choice.when and choice.goto and scene.id not in self._onward(choice.goto)
        ]
        """The conditions of the choices from which there is no coming back."""

    def forget(self) -> None:
        """Call this after each action. Until then, searches share their work."""
        self._moves.clear()

    def route(self, state: State, wanted: Wish, passable: Wish) -> list[Move]:
        """The fewest moves that end in a wanted one, entering no menu twice; empty if there are none."""
        seen = {(state.scene, state.stack)}
        waiting: deque[tuple[State, list[Move]]] = deque([(state, [])])
        while waiting:
            here, path = waiting.popleft()
            for move in self.moves(here):
                if wanted(move):
                    return [*path, move]
                there = (move.after.scene, move.after.stack)
                if there not in seen and not move.final and passable(move):
                    seen.add(there)
                    waiting.append((move.after, [*path, move]))
        return []

    def moves(self, state: State) -> list[Move]:
        """In a random order, but with those first that finish a conversation before leaving it."""
        if id(state) not in self._moves:
            moves = [self._move(state, index) for index in self.engine.offered(state)]
            self.dice.shuffle(moves)
            self._moves[id(state)] = sorted(moves, key=lambda move: move.after.scene != state.scene)
        return self._moves[id(state)]

    def may_reach(self, state: State, scene: str) -> bool:
        """False only if no links lead there."""
        return scene in self._onward(_outermost(state), past_bosses=True)

    def _move(self, before: State, index: int) -> Move:
        move = Move(before, index, before)
        action: actions.Action = actions.Choose(index)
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
                case Riddle():
                    action = actions.Settle(self.solves(move.after))
                case Shop() | Hiring():
                    action = actions.Leave()
                case Chance():
                    action = actions.Roll()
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
    return state.stack[0] if state.stack else state.scene
