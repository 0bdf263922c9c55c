"""Decides everything but the fighting."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from rebellion.engine import Engine, State, actions
from rebellion.engine.actions import Action
from rebellion.engine.fighters import fighter_setup
from rebellion.engine.fighters.named_builds import builds_of
from rebellion.engine.fighters.training import offers_due
from rebellion.games.pilots import play_by_bots
from rebellion.rules.battle.battle_setup import BattleResult
from rebellion.rules.party.hiring import Ranks
from rebellion.rules.party.talents import NamedBuild
from rebellion.session.fights import action_for
from rebellion.story.answers import is_right
from rebellion.story.scenes import Chance, Fight, Hiring, Match, Menu, Riddle, Shop
from rebellion.story.story import Story
from tools.campaign_bot import shopping
from tools.campaign_bot.planner import Planner
from tools.campaign_bot.styles import Style

_HIRELING = Ranks(health=4, speed=2, strength=3, defence=2)
_REGRET = 5
_MATCH_BOT = "normal"


class Player:
    def __init__(self, story: Story, style: Style, seed: int, ending: str | None = None) -> None:
        self.story, self.style, self.seed = story, style, seed
        self.planner = Planner(story, style, seed, ending)
        self.engine, self._dice = Engine(story), Random(seed)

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
        match way := self.engine.exit(state):
            case Menu():
                return self._in_menu(state)
            case Shop():
                return self.planner.order(state, way) or actions.Leave()
            case Hiring():
                spare = self.style.enterprising and state.numbers["gold"] >= 3 * _HIRELING.wage
                if spare and not state.hireling:
                    return actions.Hire(self._dice.choice(way.companions), _HIRELING)
                return actions.Leave()
            case Riddle():
                guesses = (*way.options, *way.answers, "No idea")
                right = self.planner.solves(state)
                return actions.Answer(
                    next(guess for guess in guesses if is_right(way, guess, self.story.about.language) == right)
                )
            case Chance():
                return actions.Roll()
            case Match():
                terms, entrant = self.engine.match_on_offer(state)
                return action_for(play_by_bots(terms.setup(entrant), _MATCH_BOT))
            case _:
                return actions.Continue()

    def regrets(self, state: State, fight: Fight, result: BattleResult) -> bool:
        """Whether a win that went another way would have been much better for the ending that it is after."""
        if not self.planner.ending or result.verdict != "win":
            return False

        def worth(outcomes: Mapping[str, int]) -> float:
            after, _ = self.engine.step(state, actions.Fought(replace(result, outcomes=outcomes)))
            return self.planner.aims.worth(state, after)

        most = {name: each.max for name, each in self.story.encounters[fight.encounter].outcomes.items()}
        return worth(result.outcomes) < max(worth({}), worth(most)) - _REGRET

    def _in_menu(self, state: State) -> Action:
        hand = fighter_setup.hand(self.story, state)
        for card in shopping.best_cards(self.story, state):
            if card not in hand:
                return actions.Equip(card.id)
        move = self.planner.next_move(state)
        if move.fights and (food := shopping.meal(self.story, state)):
            return actions.Use(food)
        self.planner.take()
        return actions.Choose(move.index)
