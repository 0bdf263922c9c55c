"""Plays one seeded game at random, through the engine."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Literal, assert_never

from rebellion.engine import EndlessJumps, Engine, State, events
from rebellion.engine import actions as act
from rebellion.engine.actions import Action
from rebellion.engine.trade import quote
from rebellion.rules.battle.battle_setup import BattleResult, Verdict
from rebellion.rules.match import VERDICTS, MatchResult
from rebellion.rules.party.hiring import ranks_by_wage
from rebellion.story import scenes
from rebellion.story.story import Story

Outcome = Literal["ended", "stuck", "past_limit"]


@dataclass(slots=True)
class Game:
    hero: str
    outcome: Outcome = "stuck"
    last_scene: str = ""
    scenes: set[str] = field(default_factory=set)
    choices: int = 0
    words: int = 0

    def note(self, happened: Iterable[events.Event]) -> None:
        for event in happened:
            if type(event) is events.Entered:
                self.scenes.add(event.scene)
                self.last_scene = event.scene
            elif type(event) is events.Said or type(event) is events.Heading:
                self.words += len(event.text.split())


class RandomPlayer:
    def __init__(self, story: Story, most_moves: int) -> None:
        self._story, self._engine, self._most_moves = story, Engine(story), most_moves
        self._hopeful = _linked_to_an_ending(story)
        self._wages = ranks_by_wage()

    def play(self, hero: str, seed: str) -> Game:
        game, luck, engine = Game(hero), Random(seed), self._engine
        tried: Counter[Hashable] = Counter()
        try:
            state, happened = engine.start(hero, luck.getrandbits(32))
            game.note(happened)
            for _ in range(self._most_moves):
                if not (moves := self._moves(state, luck)):
                    break
                names = list(moves)
                if len(names) > 1:
                    # An even pick would spend nearly all of a long story walking in circles.
                    names = luck.choices(names, [1 / (1 + tried[state.scene, name]) ** 2 for name in names])
                    tried[state.scene, names[0]] += 1
                action = moves[names[0]]
                state, happened = engine.step(state, action)
                game.choices += type(action) is act.Choose
                game.note(happened)
        except EndlessJumps as loop:
            game.note(loop.events)
            game.last_scene = loop.scenes[0] if loop.scenes else game.last_scene
            return game
        game.last_scene = state.scene
        if engine.ended(state):
            game.outcome = "ended"
        elif state.scene in self._hopeful and self._moves(state, luck):
            game.outcome = "past_limit"
        return game

    def _moves(self, state: State, luck: Random) -> Mapping[Hashable, Action]:
        """Each under a name that stays the same from one visit to the next."""
        moves: dict[Hashable, Action] = {}
        match way := self._engine.exit(state):
            case scenes.Menu():
                moves = {index: act.Choose(index) for index in self._engine.offered(state)}
                moves.update((item, act.Use(item)) for item in self._engine.usable(state))
            case scenes.Jump() | scenes.Call() | scenes.Return() | scenes.Branch():
                moves["continue"] = act.Continue()
            case scenes.Chance():
                moves["roll"] = act.Roll()
            case scenes.Ask():
                moves["answer"] = act.Answer("")
            case scenes.Riddle():
                moves = {"right": act.Settle(True), "wrong": act.Settle(False)}
            case scenes.Shop():
                moves.update(self._trades(state))
            case scenes.Hiring():
                if ranks := [ranks for wage, ranks in self._wages.items() if wage <= state.numbers["gold"]]:
                    moves["hire"] = act.Hire(luck.choice(way.companions), luck.choice(ranks))
            case scenes.Fight():
                exits: dict[Verdict, str | None] = {"win": way.win, "flee": way.flee, "lose": way.lose}
                moves = {each: self._fought(state, way, each, luck) for each, scene in exits.items() if scene}
            case scenes.Match():
                bounds = self._story.terms_of(way).bounds
                outcomes = {name: luck.randint(0, most) for name, most in bounds.outcomes.items()}
                moves = {each: act.Played(MatchResult(each, outcomes)) for each in VERDICTS if each in bounds.verdicts}
            case scenes.Ending():
                pass
            case _:
                assert_never(way)
        if isinstance(way, scenes.Shop | scenes.Hiring | scenes.Riddle | scenes.Match) and way.leave:
            moves["leave"] = act.Leave()
        return moves

    def _trades(self, state: State) -> dict[Hashable, Action]:
        shop = self._engine.shop(state)
        trades = {("buy", ware.item): act.Trade(buy={ware.item: 1}) for ware in shop.sells}
        trades |= {("sell", w.item): act.Trade(sell={w.item: 1}) for w in shop.buys if w.item in state.items}
        return {name: trade for name, trade in trades.items() if not quote(self._story, state, shop, trade).problem}

    def _fought(self, state: State, fight: scenes.Fight, verdict: Verdict, luck: Random) -> Action:
        encounter = self._story.encounters[fight.encounter]
        result = BattleResult(
            verdict=verdict,
            health=luck.randint(1, state.numbers["max_health"]),
            gold=luck.randint(0, encounter.loot),
            spoils={item: luck.randint(0, most) for item, most in encounter.spoils.items()},
            outcomes={name: luck.randint(0, outcome.max) for name, outcome in encounter.outcomes.items()},
        )
        return act.Fought(result)


def _linked_to_an_ending(story: Story) -> set[str]:
    """Whatever the conditions, and taking any `return` to lead on. A game that is anywhere else is surely stuck."""
    by_trigger = [scene for each in story.triggers.values() for scene in (each.goto, each.call) if scene]
    sources: dict[str, list[str]] = {}
    for scene in story.scenes.values():
        for target in (*scenes.links(scene), *(by_trigger if isinstance(scene.exit, scenes.Menu) else ())):
            sources.setdefault(target, []).append(scene.id)
    waiting = [scene.id for scene in story.scenes.values() if isinstance(scene.exit, scenes.Ending | scenes.Return)]
    found = set(waiting)
    while waiting:
        fresh = set(sources.get(waiting.pop(), ())) - found
        found |= fresh
        waiting += fresh
    return found
