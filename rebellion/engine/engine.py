"""The legal actions in a state, and the step that applies one."""

from dataclasses import replace
from typing import assert_never

from rebellion.emphasis import bare, starred
from rebellion.engine import actions, events
from rebellion.engine.actions import Action
from rebellion.engine.battle_results import settle_battle
from rebellion.engine.dice import weighted_row
from rebellion.engine.errors import IllegalAction
from rebellion.engine.expressions.evaluation import Evaluator
from rebellion.engine.expressions.labels import fill_labels, filled_about, filled_scene
from rebellion.engine.expressions.odds import Odds, chance_of, what_is_tested
from rebellion.engine.expressions.showings import move_on, shown_of
from rebellion.engine.fighters import fighter_setup
from rebellion.engine.fighters.training import on_offer
from rebellion.engine.matches import entrant, settle_match
from rebellion.engine.state import Hireling, State
from rebellion.engine.trade import quote, stock_left
from rebellion.engine.triggers import fire_triggers
from rebellion.engine.working_state import WorkingState
from rebellion.rules.battle.battle_setup import BattleSetup
from rebellion.rules.enemies.member import Member
from rebellion.rules.match import Entrant, MatchTerms
from rebellion.safe_text import typed_line
from rebellion.story.logic import Condition, dice_in
from rebellion.story.scenes import (
    Ask,
    Branch,
    Call,
    Chance,
    Choice,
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
from rebellion.story.story import Story
from rebellion.story.text import Text

Step = tuple[State, list[events.Event]]


class _Choices:
    """A scene's choices by index, sorted once so that most need no second look."""

    def __init__(self, way: Exit) -> None:
        every = self.every = dict(enumerate(way.choices)) if isinstance(way, Menu) else {}
        self.conditional = [(index, choice) for index, choice in every.items() if choice.when or choice.once]
        self.ordinary = {index for index, choice in every.items() if not (choice.fallback or choice.travel_to)}
        self.fallbacks = [index for index, choice in every.items() if choice.fallback]


class Engine:
    """Holds a story and nothing about any game of it.

    A step ends in a scene that needs an action: never a branch, nor a goto, call or return that showed no text.
    """

    def __init__(self, story: Story, styled: bool = False) -> None:
        """If `styled`, emphasis comes as the marks of `rebellion.emphasis`, or else as stars."""
        self.story = story
        self.reader = Evaluator(story, str if styled else starred)
        self._battle_reader = Evaluator(story, bare)
        self._menus: dict[str, _Choices] = {}

    def start(self, hero: str, seed: int = 0, dice: tuple[int, ...] = ()) -> Step:
        """`dice` are as in `actions.Forced`."""
        state = fighter_setup.fresh_state(self.story, hero, seed)
        turn = WorkingState(self.reader, state)
        turn.forced = dice
        turn.go(state.scene)
        return self._finish(turn)

    def _finish(self, turn: WorkingState, same_menu: bool = False) -> Step:
        if self.story.triggers:
            fire_triggers(turn)
        if turn.forced:
            raise IllegalAction(f"More dice are given than are rolled: {', '.join(map(str, turn.forced))} left over.")
        if self.story.alternatives and isinstance(menu := self.story.scenes[turn.scene].exit, Menu):
            self._show_menu(turn, menu, same_menu and not any(type(each) is events.Entered for each in turn.events))
        return turn.state(), turn.events

    def _show_menu(self, turn: WorkingState, menu: Menu, again: bool) -> None:
        state = turn.state()
        offered = self.offered(state)
        texts: list[Text | None] = [choice.text for choice in offered.values() if not choice.travel_to]
        for index, choice in enumerate(menu.choices):
            if choice.locked and not (self.spent(state, index, choice) or self.reader.holds(choice.when, state)):
                texts += [choice.text, *shown_of(self.reader, [choice.locked], state)]
        move_on(self.reader, turn, texts, only_new=again)

    def exit(self, state: State) -> Exit:
        return self.story.scenes[state.scene].exit

    def ended(self, state: State) -> bool:
        return isinstance(self.exit(state), Ending)

    def spent(self, state: State, index: int, choice: Choice) -> bool:
        return choice.once and (state.scene, index) in state.taken

    def offered(self, state: State) -> dict[int, Choice]:
        """The choices that can be taken, by index, with the map's among them."""
        if (menu := self._menus.get(state.scene)) is None:
            menu = self._menus[state.scene] = _Choices(self.exit(state))
        open_ = menu.every.copy()
        for index, choice in menu.conditional:
            if (choice.once and self.spent(state, index, choice)) or not self.reader.holds(choice.when, state):
                del open_[index]
        if menu.fallbacks and not menu.ordinary.isdisjoint(open_):
            for index in menu.fallbacks:
                open_.pop(index, None)
        return open_

    def usable(self, state: State) -> list[str]:
        if not isinstance(self.exit(state), Menu):
            return []
        return [item for item in state.items if self.story.items[item].use]

    def odds(self, state: State, choice: Choice) -> Odds | None:
        test = choice.test
        return Odds(what_is_tested(self.reader, test, state), chance_of(test, state)) if test else None

    def shop(self, state: State) -> Shop:
        """With only the wares whose `if` holds."""
        shop = self.exit(state)
        if not isinstance(shop, Shop):
            raise IllegalAction("There is no shop here.")
        sells, buys = (
            tuple(ware for ware in wares if self.reader.holds(ware.when, state)) for wares in (shop.sells, shop.buys)
        )
        return replace(shop, sells=sells, buys=buys)

    def stock_left(self, state: State) -> dict[str, int]:
        return stock_left(state, self.shop(state))

    def battle_setup(self, state: State) -> BattleSetup:
        fight = self.exit(state)
        if not isinstance(fight, Fight):
            raise IllegalAction("There is nobody to fight here.")
        setup = fighter_setup.muster(
            fill_labels(self._battle_reader, state),
            state,
            fight.encounter,
            twists=[twist for twist, when in fight.twists.items() if self.reader.holds(when, state)],
            allies=[ally for ally, when in fight.allies.items() if self.reader.holds(when, state)],
            can_flee=fight.flee is not None,
            can_lose=fight.lose is not None,
        )
        worded = filled_scene(self._battle_reader, self.story.scenes[state.scene], state).exit
        assert isinstance(worded, Fight)
        names = {
            kind: tuple(Member(name=one.name, sprite=one.sprite) for one in named if self.reader.holds(one.when, state))
            for kind, named in worded.names.items()
        }
        return replace(setup, names=names)

    def match_on_offer(self, state: State) -> tuple[MatchTerms, Entrant]:
        match = self.exit(state)
        if not isinstance(match, Match):
            raise IllegalAction("There is no game to play here.")
        shown = fill_labels(self._battle_reader, state)
        return shown.terms_of(match), entrant(self.reader, state, match, shown.heroes[state.hero].name)

    def step(self, state: State, action: Action) -> Step:
        """Raises IllegalAction or EndlessJumps."""
        way = self.story.scenes[state.scene].exit
        turn = WorkingState(self.reader, state)
        if type(action) is actions.Choose and type(way) is Menu and not turn.dead:
            # Most steps are of this kind, and need none of the tests below.
            self._choose(turn, way, action.index, None)
            return self._finish(turn)
        if state.dead or isinstance(way, Ending):
            raise IllegalAction("The game is over.")
        passes = None
        if isinstance(action, actions.Forced):
            turn.forced, passes = action.dice, action.passes
            action = action.action
            if passes is not None and not isinstance(action, actions.Choose):
                raise IllegalAction("Only a choice has a test to pass or fail.")
        match way:
            case Menu() if isinstance(action, actions.Choose):
                self._choose(turn, way, action.index, passes)
            case _ if isinstance(action, actions.Use):
                self._use(turn, action.item)
                return self._finish(turn, same_menu=True)
            case _ if isinstance(action, actions.Preparation):
                self._prepare(turn, action)
                return turn.state(), turn.events
            case Jump() | Call() | Return() if isinstance(action, actions.Continue):
                turn.go(turn.follow(way))
            case Branch() if isinstance(action, actions.Continue):
                # Only a save can rest here, when its scene has since been rewritten as a branch.
                turn.go(turn.row_taken(way))
            case Chance() if isinstance(action, actions.Roll):
                self._roll(turn, way, action.row)
            case Shop() if isinstance(action, actions.Trade):
                self._trade(turn, self.shop(state), action)
            case Shop() | Hiring() | Riddle() | Match() if isinstance(action, actions.Leave) and way.leave:
                turn.go(way.leave)
            case Riddle() if isinstance(action, actions.Answer):
                self._answer(turn, action.text)
            case Ask() if isinstance(action, actions.Answer):
                self._keep(turn, way, action.text)
            case Riddle() if isinstance(action, actions.Settle):
                turn.go(way.right if action.right else way.wrong)
            case Hiring() if isinstance(action, actions.Hire):
                self._hire(turn, way, action)
            case Fight() if isinstance(action, actions.Fought):
                settle_battle(turn, way, action.result)
            case Match() if isinstance(action, actions.Played):
                settle_match(turn, way, action.result)
            case (
                Menu()
                | Jump()
                | Call()
                | Return()
                | Branch()
                | Chance()
                | Shop()
                | Riddle()
                | Ask()
                | Hiring()
                | Fight()
                | Match()
            ):
                raise IllegalAction("That cannot be done here.")
            case _:
                assert_never(way)
        return self._finish(turn)

    def _answer(self, turn: WorkingState, text: str) -> None:
        from rebellion.story.answers import is_right  # Only a riddle pays for this import.

        riddle = filled_scene(self.reader, self.story.scenes[turn.scene], turn).exit
        assert isinstance(riddle, Riddle)
        turn.events.append(events.Chose(text))
        unmarked = replace(riddle, options=tuple(map(starred, riddle.options)))
        turn.go(riddle.right if is_right(unmarked, starred(text), self.story.about.language) else riddle.wrong)

    def _keep(self, turn: WorkingState, ask: Ask, typed: str) -> None:
        if len(text := typed_line(typed)) > ask.longest:
            raise IllegalAction(f"That has {len(text):,} characters, and there is room for {ask.longest}.")
        if text:
            turn.texts = {**turn.texts, ask.into: text}
        turn.events.append(events.Chose(self.reader.shown(ask.into, turn)))
        turn.go(ask.then)

    def _roll(self, turn: WorkingState, chance: Chance, row: int | None) -> None:
        rows = chance.rows
        if row is None:
            row = weighted_row([row.weight for row in rows], turn.before.seed, turn.draws)
        if not 0 <= row < len(rows):
            raise IllegalAction(f"This chance has no row {row + 1}.")
        turn.draws += 1
        turn.run(rows[row].do)
        turn.go(rows[row].goto)

    def _choose(self, turn: WorkingState, menu: Menu, index: int, passes: bool | None) -> None:
        choice = menu.choices[index] if 0 <= index < len(menu.choices) else None
        if (
            not choice
            or (choice.once and self.spent(turn.before, index, choice))
            or (choice.when and not self.reader.holds(choice.when, turn))
            or (choice.fallback and index not in self.offered(turn.before))
        ):
            raise IllegalAction("That choice is not on offer.")
        turn.events.append(events.Chose(self.reader.fill(choice.text, turn)))
        target, do, reply = choice.goto, choice.do, choice.reply
        if choice.test:
            passes = self._test(turn, choice.test, passes)
            target, do, reply = choice.destination(passes), choice.effects(passes), choice.lines(passes)
        elif passes is not None:
            raise IllegalAction("That choice has no test to pass or fail.")
        if choice.once or do or reply or choice.outcomes:
            times = turn.taken.get((turn.scene, index), 0) + 1
            lines = choice.every_reply if choice.outcomes else reply
            if choice.once or (lines and any(line.text is None for line in lines)):
                turn.taken = {**turn.taken, (turn.scene, index): times}
            turn.run_then_say(do, reply, times)
        if choice.call:
            turn.stack += (target or turn.scene,)
        turn.go(choice.call or target)

    def _test(self, turn: WorkingState, test: Condition, passes: bool | None) -> bool:
        if passes is None:
            turn.roll(test, test.expr)
            passes = self.reader.holds(test, turn)
        elif chance_of(test, turn) == (0 if passes else 1):
            raise IllegalAction(f"`{test.source}` cannot {'pass' if passes else 'fail'} here, however the dice fall.")
        else:
            turn.draws += len(dice_in(test.expr))
        turn.events.append(events.Tested(what_is_tested(self.reader, test, turn), passes))
        return passes

    def _use(self, turn: WorkingState, item: str) -> None:
        if not isinstance(self.exit(turn.before), Menu):
            raise IllegalAction("This is not the moment. Things can be used when there is a menu of choices.")
        if item not in self.usable(turn.before):
            raise IllegalAction("You have nothing like that to use.")
        turn.add_item(item, -1)
        turn.run(self.story.items[item].use)

    def _trade(self, turn: WorkingState, shop: Shop, trade: actions.Trade) -> None:
        bill = quote(fill_labels(self.reader, turn), turn.before, shop, trade)
        if bill.problem:
            raise IllegalAction(bill.problem)
        for item, count in trade.sell.items():
            turn.add_item(item, -count)
        for item, count in trade.buy.items():
            turn.add_item(item, count)
        for item in stock_left(turn.before, shop):
            if count := trade.buy.get(item, 0):
                turn.sold = {**turn.sold, (turn.scene, item): turn.sold.get((turn.scene, item), 0) + count}
        turn.set_number("gold", bill.gold_left)

    def _hire(self, turn: WorkingState, hiring: Hiring, hire: actions.Hire) -> None:
        if hire.companion not in hiring.companions or not hire.ranks.valid:
            raise IllegalAction("Nobody like that is for hire here.")
        left = turn.numbers["gold"] - hire.ranks.wage
        if left < 0:
            raise IllegalAction(f"You are {filled_about(self.reader, turn).amount(-left)} short.")
        turn.hireling = Hireling(hire.companion, hire.ranks)
        turn.events.append(events.Hired(hire.companion))
        turn.set_number("gold", left)
        turn.go(hiring.hired or hiring.leave)

    def _prepare(self, turn: WorkingState, action: actions.Preparation) -> None:
        match action:
            case actions.Equip(item):
                self._equip(turn, item)
            case actions.PickTalent(talent):
                if not on_offer(self.story, turn.before, talent):
                    raise IllegalAction("That talent is not on offer.")
                turn.talents += (talent,)
                turn.events.append(events.Picked(talent))
            case actions.ReadySkill(skill):
                known = self.story.heroes[turn.hero].style.skills_at(turn.before.level)
                if skill not in known:
                    raise IllegalAction("You have not learnt that skill.")
                turn.skill = known[known.index(skill)]
            case _:
                assert_never(action)

    def _equip(self, turn: WorkingState, item_id: str) -> None:
        item = next((item for item in fighter_setup.gear_held(self.story, turn.before) if item.id == item_id), None)
        if item is None:
            raise IllegalAction("You have nothing like that to wear or wield.")
        if item.worn_on:
            turn.worn = {**turn.worn, item.worn_on: item.id}
        if item.tactic:
            turn.cards = (
                item.id,
                *(card.id for card in fighter_setup.hand(self.story, turn.before) if card is not item),
            )
