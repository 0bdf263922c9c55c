"""What can be done in a state, and what comes of it."""

from rebellion.engine import actions, events, muster
from rebellion.engine.actions import Action
from rebellion.engine.aftermath import settle_battle
from rebellion.engine.dice import weighted_row
from rebellion.engine.errors import IllegalAction
from rebellion.engine.reader import Reader
from rebellion.engine.state import Hireling, State
from rebellion.engine.trade import quote
from rebellion.engine.turn import Turn
from rebellion.rules.setup import BattleSetup
from rebellion.story.answers import is_right
from rebellion.story.scenes import (
    Branch,
    Call,
    Chance,
    Choice,
    Ending,
    Exit,
    Fight,
    Hiring,
    Jump,
    Menu,
    Return,
    Riddle,
    Shop,
)
from rebellion.story.story import Story

Step = tuple[State, list[events.Event]]


class Engine:
    """Holds a story and nothing about any game of it.

    A step ends in a scene that needs an action: never a branch, nor a goto, call or return that showed no text.
    """

    def __init__(self, story: Story) -> None:
        self.story = story
        self.reader = Reader(story)

    def start(self, hero: str, seed: int = 0) -> Step:
        state = muster.fresh_state(self.story, hero, seed)
        turn = Turn(self.reader, state)
        turn.go(state.scene)
        return turn.state(), turn.events

    def exit(self, state: State) -> Exit:
        return self.story.scenes[state.scene].exit

    def ended(self, state: State) -> bool:
        return isinstance(self.exit(state), Ending)

    def spent(self, state: State, index: int, choice: Choice) -> bool:
        return choice.once and (state.scene, index) in state.taken

    def offered(self, state: State) -> dict[int, Choice]:
        """The choices that can be taken, by index, with the map's among them."""
        menu = self.exit(state)
        if not isinstance(menu, Menu):
            return {}
        open_, ordinary, fallbacks = {}, False, []
        for index, choice in enumerate(menu.choices):
            if not (choice.when or choice.once) or self._open(state, index, choice):
                open_[index] = choice
                if choice.fallback:
                    fallbacks.append(index)
                elif not choice.travel_to:
                    ordinary = True
        for index in fallbacks if ordinary else ():
            del open_[index]
        return open_

    def _open(self, state: State, index: int, choice: Choice) -> bool:
        return not self.spent(state, index, choice) and self.reader.holds(choice.when, state)

    def usable(self, state: State) -> list[str]:
        if not isinstance(self.exit(state), Menu):
            return []
        return [item for item in state.items if self.story.items[item].use]

    def battle_setup(self, state: State) -> BattleSetup:
        fight = self.exit(state)
        if not isinstance(fight, Fight):
            raise IllegalAction("There is nobody to fight here.")
        return muster.muster(
            self.story,
            state,
            fight.encounter,
            twists=[twist for twist, when in fight.twists.items() if self.reader.holds(when, state)],
            allies=[ally for ally, when in fight.allies.items() if self.reader.holds(when, state)],
            can_flee=fight.flee is not None,
        )

    def step(self, state: State, action: Action) -> Step:
        """Raises IllegalAction or EndlessJumps."""
        if state.dead or self.ended(state):
            raise IllegalAction("The game is over.")
        turn = Turn(self.reader, state)
        match action, self.exit(state):
            case actions.Choose(index), Menu() as menu:
                self._choose(turn, menu, index)
            case actions.Continue(), Jump() | Call() | Return() as way:
                turn.go(turn.follow(way))
            case actions.Continue(), Branch() as branch:
                # Only a save can rest here, when its scene has since been rewritten as a branch.
                turn.go(turn.row_taken(branch))
            case actions.Roll(row), Chance(rows=rows):
                if row is None:
                    row = weighted_row([row.weight for row in rows], state.seed, state.draws)
                if not 0 <= row < len(rows):
                    raise IllegalAction(f"This chance has no row {row + 1}.")
                turn.draws += 1
                turn.run(rows[row].do)
                turn.go(rows[row].goto)
            case actions.Use(item), _:
                self._use(turn, item)
            case actions.Trade() as trade, Shop() as shop:
                self._trade(turn, shop, trade)
            case actions.Leave(), Shop(leave=leave) | Hiring(leave=leave) | Riddle(leave=str(leave)):
                turn.go(leave)
            case actions.Answer(text), Riddle() as riddle:
                turn.events.append(events.Chose(text))
                turn.go(riddle.right if is_right(riddle, text) else riddle.wrong)
            case actions.Settle(right), Riddle() as riddle:
                turn.go(riddle.right if right else riddle.wrong)
            case actions.Hire() as hire, Hiring() as hiring:
                self._hire(turn, hiring, hire)
            case actions.Fought(result), Fight() as fight:
                settle_battle(turn, fight, result)
            case actions.Equip(item), _:
                self._equip(turn, item)
            case _:
                raise IllegalAction("That cannot be done here.")
        return turn.state(), turn.events

    def _choose(self, turn: Turn, menu: Menu, index: int) -> None:
        choice = menu.choices[index] if 0 <= index < len(menu.choices) else None
        if (
            not choice
            or not self._open(turn.before, index, choice)
            or (choice.fallback and index not in self.offered(turn.before))
        ):
            raise IllegalAction("That choice is not on offer.")
        turn.events.append(events.Chose(self.reader.fill(choice.text, turn)))
        times = turn.taken.get((turn.scene, index), 0) + 1
        if choice.once or (choice.reply and any(line.text is None for line in choice.reply)):
            turn.taken = {**turn.taken, (turn.scene, index): times}
        if choice.do or choice.reply:
            turn.run_then_say(choice.do, choice.reply, times)
        if choice.call:
            turn.stack += (choice.goto or turn.scene,)
        turn.go(choice.call or choice.goto)

    def _use(self, turn: Turn, item: str) -> None:
        if not isinstance(self.exit(turn.before), Menu):
            raise IllegalAction("This is not the moment. Things can be used when there is a menu of choices.")
        if item not in self.usable(turn.before):
            raise IllegalAction("You have nothing like that to use.")
        turn.add_item(item, -1)
        turn.run(self.story.items[item].use)

    def _trade(self, turn: Turn, shop: Shop, trade: actions.Trade) -> None:
        bill = quote(self.story, turn.before, shop, trade)
        if bill.problem:
            raise IllegalAction(bill.problem)
        for item, count in trade.sell.items():
            turn.add_item(item, -count)
        for item, count in trade.buy.items():
            turn.add_item(item, count)
        turn.set_number("gold", bill.gold_left)

    def _hire(self, turn: Turn, hiring: Hiring, hire: actions.Hire) -> None:
        if hire.companion not in hiring.companions or not hire.ranks.valid:
            raise IllegalAction("Nobody like that is for hire here.")
        left = turn.numbers["gold"] - hire.ranks.wage
        if left < 0:
            raise IllegalAction(f"You are {self.story.about.amount(-left)} short.")
        turn.hireling = Hireling(hire.companion, hire.ranks)
        turn.events.append(events.Hired(hire.companion))
        turn.set_number("gold", left)
        turn.go(hiring.hired or hiring.leave)

    def _equip(self, turn: Turn, item_id: str) -> None:
        item = next((item for item in muster.gear_held(self.story, turn.before) if item.id == item_id), None)
        if item is None:
            raise IllegalAction("You have nothing like that to wear or wield.")
        if item.worn_on:
            turn.worn = {**turn.worn, item.worn_on: item.id}
        if item.tactic:
            turn.cards = (item.id, *(card.id for card in muster.hand(self.story, turn.before) if card is not item))
