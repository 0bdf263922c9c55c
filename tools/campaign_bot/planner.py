"""Picks the way through the menus: rest and shop, spend the time on what is wanted most, and then move on."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from random import Random

from rebellion.engine import Engine, State, actions
from rebellion.session.views.journal import goals
from rebellion.story.scenes import Shop
from rebellion.story.story import Story
from tools.campaign_bot import clock, shopping
from tools.campaign_bot.aims import Aims
from tools.campaign_bot.lookahead import Lookahead, Move
from tools.campaign_bot.styles import Style

_MOST_TRIES = 2
"""At something that keeps turning out otherwise than hoped, such as a contest."""
_MENUS_AHEAD = 12
_SMALL_CHANGE = 3
# In the units of `Style.wants`.
_TURNING, _TIME, _FIGHT, _FAILURE, _GREAT, _RUIN = 2.0, 0.6, 0.5, 2.0, 9.0, -8.0


class Planner:
    def __init__(self, story: Story, style: Style, seed: int, ending: str | None = None) -> None:
        self.story, self.style, self.ending = story, style, ending
        self.aims, self.outlook, self._engine = Aims(story, style, ending), Lookahead(story, self.solves), Engine(story)
        self._luck = cache(lambda about: Random(f"{seed} {about}").random())
        self._taken: Counter[tuple[str, int]] = Counter()
        self._plan: list[Move] = []
        self._prospects: dict[object, float | None] = {}
        self._arrived_with: dict[int, int] = {}
        self._needs_hints = self._last_call = self._leaving = False

    def next_move(self, state: State) -> Move:
        if not self._plan or not self._can_follow(state, self._plan[0]):
            self.outlook.forget()
            self._plan = self._next_plan(state)
        return self._plan[0]

    def take(self) -> None:
        move = self._plan.pop(0)
        self._taken[move.key] += 1
        if not _is_quiet(move):
            self._plan = []

    def order(self, state: State, shop: Shop) -> actions.Trade | None:
        on_sale = self._engine.shop(state) if self._engine.exit(state) is shop else shop
        style = replace(self.style, gear_first=True) if self._leaving else self.style
        return shopping.order(self.story, state, on_sale, style, last_call=self._last_call)

    def solves(self, state: State) -> bool:
        """A riddle that bars the way, or is asked again and again, is solved from its hints."""
        return self._needs_hints or state.visits[state.scene] > _MOST_TRIES or self._luck(state.scene) < self.style.wit

    def _can_follow(self, state: State, move: Move) -> bool:
        return move.before.scene == state.scene and move.index in self._engine.offered(state)

    def _next_plan(self, state: State) -> list[Move]:
        self._needs_hints = self._last_call = self._leaving = False
        self._arrived_with.setdefault(state.numbers.get("leave_on", 0), state.numbers["max_health"])
        if not self._is_crossroads(state) and (plan := self._best_outing([[m] for m in self.outlook.moves(state)])):
            return plan
        walks = list(self._walks(state))
        prize = next((walk for walk in walks if self._is_prize(walk[-1])), [])
        outings = [walk for walk in walks if not (prize and clock.time_spent(walk[-1].before, walk[-1].after))]
        if plan := self._to_bed(state, outings) or self._to_shop(walks) or self._best_outing(outings):
            return plan
        plan = prize or self._way_on(state)
        self._leaving = plan[-1].final
        self._last_call = any(move.fights for move in plan)
        return self._to_shop(walks) or plan

    def _is_crossroads(self, state: State) -> bool:
        return self.story.scenes[state.scene].travel or len(state.visits) == 1

    def _is_prize(self, move: Move) -> bool:
        """It leads to a scene that has been worked for, and the chance may not keep."""
        sought = any(name in self.style.scenes and name not in move.before.visits for name in move.entered)
        return sought and (self.ending is None or self.outlook.may_reach(move.after, self.ending))

    def _walks(self, state: State) -> Iterator[list[Move]]:
        """Each move that can be got to by walking about, with the way to it."""
        seen = {(state.scene, state.stack)}
        waiting: list[tuple[State, list[Move]]] = [(state, [])]
        for here, path in waiting:
            for move in self.outlook.moves(here):
                yield [*path, move]
                if (there := (move.after.scene, move.after.stack)) not in seen and _is_quiet(move):
                    seen.add(there)
                    waiting.append((move.after, [*path, move]))

    def _to_bed(self, state: State, walks: list[list[Move]]) -> list[Move]:
        if state.numbers["health"] >= self.style.rests_below * state.numbers["max_health"]:
            return []
        beds = [walk for walk in walks if _heals(walk[-1]) and self._has_time(walk[-1])]
        return max(beds, key=lambda walk: self._worth(walk[-1]), default=[])

    def _to_shop(self, walks: list[list[Move]]) -> list[Move]:
        return next((walk for walk in walks if self._shops(walk[-1])), [])

    def _shops(self, move: Move) -> bool:
        ways = (self.story.scenes[name].exit for name in move.entered)
        return _is_quiet(move) and any(isinstance(way, Shop) and self.order(move.before, way) for way in ways)

    def _best_outing(self, walks: list[list[Move]]) -> list[Move]:
        """What is free comes first, and the nearest of it. Then the errand that promises most."""
        found = []
        for walk in walks:
            if (
                self._is_new(move := walk[-1])
                and self._has_time(move)
                and (prospect := self._prospect(move)) is not None
            ):
                score = prospect + self._interest(move)
                if score > 0:
                    # A free move that promises much more than it gives is the door to an errand.
                    is_door = prospect > self._worth(move) + _GREAT and move.after.scene != move.before.scene
                    is_free = not (is_door or clock.time_spent(move.before, move.after))
                    stays = is_free and move.after.scene == move.before.scene
                    found.append(((is_free, -len(walk) * is_free, stays, score), walk))
        return max(found, key=lambda each: each[0])[1] if found else []

    def _interest(self, move: Move) -> float:
        """Curiosity alone does not open the purse far."""
        if (luck := self._luck(move.key)) >= self.style.curiosity:
            return -_TURNING
        return _TURNING * (1.5 - luck) * (0.4 if move.gain("gold") < -_SMALL_CHANGE else 1)

    def _prospect(self, move: Move) -> float | None:
        """The most to be had by this move before coming back to known ground. None if there is no coming back."""
        key = (move.key, tuple(move.before.numbers.values()))
        if key not in self._prospects:
            self._prospects[key] = self._explore(move, {move.before.scene: None}, move.before, _MENUS_AHEAD)
        return self._prospects[key]

    def _explore(self, move: Move, ahead: dict[str, float | None], start: State, depth: int) -> float | None:
        if move.final or not self._has_time(move):
            return None
        there = move.after.scene
        is_hub = self.story.scenes[there].travel and not clock.time_spent(move.before, move.after)
        if there in start.visits or is_hub or not depth:
            return self._worth(move)
        if there not in ahead:
            ahead[there] = None
            onward = (self._explore(each, ahead, start, depth - 1) for each in self.outlook.moves(move.after))
            ahead[there] = max((each for each in onward if each is not None), default=None)
        rest = ahead[there]
        return None if rest is None else self._worth(move) + rest

    def _worth(self, move: Move) -> float:
        gain = self.aims.worth(move.before, move.after)
        costs = _TIME * clock.time_spent(move.before, move.after) + _FIGHT * move.fights
        return min(gain, gain * move.chance) - _FAILURE * (1 - move.chance) - costs

    def _has_time(self, move: Move) -> bool:
        left = clock.time_left(move.after)
        if left is None or not clock.time_spent(move.before, move.after):
            return True
        numbers = move.after.numbers
        if not clock.is_in_days(move.after):
            return left >= min(0, self.style.days_kept)
        # Settling a region's matter is the one thing that raises full health.
        is_settled = numbers["max_health"] > self._arrived_with.get(numbers["leave_on"], numbers["max_health"])
        return left >= self.style.days_kept + (not is_settled)

    def _way_on(self, state: State) -> list[Move]:
        for wish in (self._moves_on_well, self._meets_a_goal, self._is_new_and_free, self._moves_on, self._is_new):
            if plan := self.outlook.route(state, wish, lambda move: True, self._cost):
                return plan
        self._needs_hints = True
        self.outlook.forget()
        plan = self.outlook.route(state, self._is_unseen, lambda move: True, self._cost)
        plan = plan or self.outlook.route(state, lambda move: move.final, lambda move: True, self._cost)
        return plan or [min(self.outlook.moves(state), key=lambda move: self._taken[move.key])]

    def _cost(self, move: Move) -> float:
        """A way that has been tried and has not led on is dearer the next time."""
        time = clock.time_spent(move.before, move.after)
        return 0.2 + self._luck(move.key) + 2 * time + 0.05 * self._taken[move.key] - self._worth(move)

    def _is_new(self, move: Move) -> bool:
        if move.final or self._taken[move.key]:
            return self._is_unseen(move)
        choice = self._engine.offered(move.before)[move.index]
        return self._is_unseen(move) or (bool(choice.reply or choice.do or choice.test) and not _heals(move))

    def _is_unseen(self, move: Move) -> bool:
        unseen = any(name not in move.before.visits for name in move.entered)
        return unseen and not move.final and self._taken[move.key] < _MOST_TRIES

    def _is_new_and_free(self, move: Move) -> bool:
        return self._is_new(move) and not clock.time_spent(move.before, move.after) and self._worth(move) >= 0

    def _meets_a_goal(self, move: Move) -> bool:
        return self._is_new(move) and goals(self._engine, move.after) != goals(self._engine, move.before)

    def _moves_on(self, move: Move) -> bool:
        return move.final and (self.ending is None or self.outlook.may_reach(move.after, self.ending))

    def _moves_on_well(self, move: Move) -> bool:
        return self._moves_on(move) and self.aims.worth(move.before, move.after) > _RUIN


def _is_quiet(move: Move) -> bool:
    """It only walks about, and neither spends nor settles anything."""
    return not (move.fights or move.final) and move.chance == 1 and move.after.numbers == move.before.numbers


def _heals(move: Move) -> bool:
    return not (move.fights or move.final) and move.gain("health") > 0
