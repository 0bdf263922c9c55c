"""Decides everything but the fighting."""

from collections import Counter
from random import Random

from rebellion.engine import State, actions
from rebellion.engine.actions import Action
from rebellion.engine.fighters import fighter_setup
from rebellion.engine.fighters.named_builds import builds_of
from rebellion.engine.fighters.training import offers_due
from rebellion.rules.party.hiring import Ranks
from rebellion.rules.party.talents import NamedBuild
from rebellion.session.views.journal import goals
from rebellion.story.answers import is_right
from rebellion.story.scenes import Chance, Hiring, Menu, Riddle, Shop
from rebellion.story.story import Story
from tools.campaign_bot import shopping
from tools.campaign_bot.lookahead import Lookahead, Move
from tools.campaign_bot.styles import Style

_HIRELING = Ranks(health=4, speed=2, strength=3, defence=2)
_MOST_TRIES = 2
"""At something that keeps turning out otherwise than hoped, such as a contest."""


class Player:
    """Sees what it cares to of a place, shops and rests, and only then takes a step that cannot be taken back."""

    def __init__(self, story: Story, style: Style, seed: int, ending: str | None = None) -> None:
        self.story, self.style, self.seed, self.ending = story, style, seed, ending
        self.outlook = Lookahead(story, self._solves, Random(seed))
        self.engine = self.outlook.engine
        self._taken: Counter[tuple[str, int]] = Counter()
        self._sought: Counter[tuple[str, int]] = Counter()
        self._plan: list[Move] = []
        self._needs_hints = False
        self._last_call = False

    def train(self, state: State) -> Action | None:
        """A talent that is due, or a skill to take up. It keeps to one of the hero's builds, if the story has any."""
        names = builds_of(self.story, state.hero)
        build = self.story.builds[names[self.seed % len(names)]] if names else NamedBuild(hero=state.hero)
        for offer in offers_due(self.story, state):
            return actions.PickTalent(next((each for each in offer.pick if each in build.talents), offer.pick[0]))
        hero = fighter_setup.fighter(self.story, state)
        if build.skill and build.skill in hero.skills and build.skill != hero.skill_in_hand:
            return actions.ReadySkill(build.skill)
        return None

    def act(self, state: State) -> Action:
        self.outlook.forget()
        match way := self.engine.exit(state):
            case Menu():
                return self._in_menu(state)
            case Shop():
                return self._order(state, way) or actions.Leave()
            case Hiring():
                spare = self.style.enterprising and state.numbers["gold"] >= 3 * _HIRELING.wage
                if spare and not state.hireling:
                    return actions.Hire(self.outlook.dice.choice(way.companions), _HIRELING)
                return actions.Leave()
            case Riddle():
                guesses = (*way.options, *way.answers, "No idea")
                right, self._needs_hints = self._solves(state), False
                return actions.Answer(
                    next(guess for guess in guesses if is_right(way, guess, self.story.about.language) == right)
                )
            case Chance():
                return actions.Roll()
            case _:
                return actions.Continue()

    def _in_menu(self, state: State) -> Action:
        hand = fighter_setup.hand(self.story, state)
        for card in shopping.best_cards(self.story, state):
            if card not in hand:
                return actions.Equip(card.id)
        if not self._plan or self._plan[0].before.scene != state.scene or not self._still_open(state):
            self._plan = self._next_plan(state)
        if self._plan[0].fights and (food := shopping.meal(self.story, state)):
            return actions.Use(food)
        move = self._plan.pop(0)
        self._taken[move.key] += 1
        if move.fights:
            self._plan = []
        return actions.Choose(move.index)

    def _still_open(self, state: State) -> bool:
        return self._plan[0].index in self.engine.offered(state)

    def _next_plan(self, state: State) -> list[Move]:
        route, self._last_call = self.outlook.route, False
        if state.numbers["health"] < self.style.rests_below * state.numbers["max_health"]:
            for bed in (lambda move: self._heals(move) and move.gain("gold") >= 0, self._heals):
                if plan := route(state, bed, self._is_quiet):
                    return plan
        if plan := route(state, self._shops, self._is_quiet):
            return plan
        plan = self.style.curiosity and route(state, self._tempts, self._not_skipped)
        if not plan and (plan := route(state, self._moves_on, lambda move: True)):
            self._last_call = True
            return route(state, self._shops, self._is_quiet) or plan
        for wish in (self._meets_a_goal, self._opens_a_door, self._is_new):
            plan = plan or route(state, wish, lambda move: True)
        if not plan:
            self._needs_hints = True
            self.outlook.forget()
            plan = route(state, self._is_new, lambda move: True)
        plan = plan or route(state, lambda move: move.final, lambda move: True)
        if plan:
            self._sought[plan[-1].key] += 1
            return plan
        return [min(self.outlook.moves(state), key=lambda move: self._taken[move.key])]

    def _order(self, state: State, shop: Shop) -> actions.Trade | None:
        return shopping.order(self.story, state, shop, last_call=self._last_call, carries_goods=self.style.enterprising)

    def _solves(self, state: State) -> bool:
        """A riddle that bars the way, or is asked again and again, is solved from its hints."""
        return self._needs_hints or state.visits[state.scene] > _MOST_TRIES or self._luck(state.scene) < self.style.wit

    def _luck(self, scene: str) -> float:
        return Random(f"{self.seed} {scene}").random()

    def _is_quiet(self, move: Move) -> bool:
        """It only walks about: an errand should not spend money or settle anything on the way."""
        return not (move.fights or move.final) and move.after.numbers == move.before.numbers

    def _heals(self, move: Move) -> bool:
        return not (move.fights or move.final) and move.gain("health") > 0

    def _shops(self, move: Move) -> bool:
        ways = (self.story.scenes[name].exit for name in move.entered)
        return self._is_quiet(move) and any(isinstance(way, Shop) and self._order(move.before, way) for way in ways)

    def _is_new(self, move: Move) -> bool:
        if move.final or self._sought[move.key] >= _MOST_TRIES:
            return False
        if any(name not in move.before.visits for name in move.entered):
            return True
        choice = self.engine.offered(move.before)[move.index]
        return not self._taken[move.key] and bool(choice.reply or choice.do) and move.gain("gold") >= 0

    def _meets_a_goal(self, move: Move) -> bool:
        return self._is_new(move) and goals(self.engine, move.after) != goals(self.engine, move.before)

    def _opens_a_door(self, move: Move) -> bool:
        """It puts on offer a choice that could not be taken back."""
        holds = self.engine.reader.holds
        return self._is_new(move) and any(
            holds(lock, move.after) and not holds(lock, move.before) for lock in self.outlook.locks
        )

    def _tempts(self, move: Move) -> bool:
        return self._is_new(move) and self._not_skipped(move)

    def _not_skipped(self, move: Move) -> bool:
        """Side turnings are passed by at random, but not new places, nor what is left when all else is passed by."""
        if not move.entered or move.entered[0] in move.before.visits or self.story.scenes[move.entered[0]].travel:
            return True
        return self._luck(f"past {move.entered[0]}") < self.style.curiosity

    def _moves_on(self, move: Move) -> bool:
        return move.final and self._suits(move)

    def _suits(self, move: Move) -> bool:
        return self.ending is None or self.outlook.may_reach(move.after, self.ending)
