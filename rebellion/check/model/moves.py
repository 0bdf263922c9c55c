"""Every way out of a scene, as a guard and a list of assignments."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, product
from typing import Literal, assert_never

from rebellion.engine import actions as act
from rebellion.engine.actions import Action
from rebellion.rules.battle_setup import BattleResult, Verdict
from rebellion.rules.hiring import ranks_by_wage
from rebellion.rules.yaml_keys import Position
from rebellion.story import scenes
from rebellion.story.logic import (
    And,
    Assign,
    Compare,
    Condition,
    Const,
    Count,
    Effect,
    Expr,
    Give,
    Has,
    HeroIs,
    Level,
    Not,
    Or,
    Sum,
    Take,
    Var,
    Visited,
)
from rebellion.story.scenes import Scene
from rebellion.story.story import Story

Cell = Var | Count | Visited
"""One number of the state. A space in a `Var`'s name marks one that the story cannot name."""

Amount = Literal["wage", "health", "gold", "spoils", "outcomes"]

HERO, GOLD, HEALTH, MAX_HEALTH = Var("the hero"), Var("gold"), Var("health"), Var("max_health")
ZERO, ONE = Const(0), Const(1)


@dataclass(frozen=True, slots=True)
class CellWrite:
    """Gives the cell any value from `least` to `most`, held within the cell's range, and health under its maximum."""

    cell: Cell
    least: Expr
    most: Expr


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Move:
    at: Position
    guard: Expr | None = None
    puts: tuple[CellWrite, ...] = ()
    """Only the first may leave a choice of value."""
    goto: str | None = None
    call_from: str | None = None
    """The scene that a `return` will enter."""
    returns: bool = False
    then: "Move | None" = None
    """The rest of a move that picks several amounts."""
    action: Action | None = None
    amount: tuple[Amount, str] | None = None
    """What the first put's pick means to the action: a field of a battle's result and a key in it, or the wage."""
    choice: scenes.Choice | None = None
    effects: tuple[Effect, ...] = ()
    """Those of its puts that a writer wrote."""
    incidental: bool = False
    """It is there to keep the model exact at a limit, and is not worth a playout's while to work toward."""


def put(cell: Cell, value: Expr) -> CellWrite:
    return CellWrite(cell, value, value)


def _plus(cell: Cell, amount: int) -> Expr:
    return Sum(cell, "+", Const(amount))


def taken(scene: str, index: int) -> Var:
    return Var(f"taken {scene} {index}")


def again(scene: str) -> Var:
    """Whether the scene had been entered before the last time that it was."""
    return Var(f"again {scene}")


def counts_visits(scene: Scene) -> bool:
    """Whether it has words for the first visit that a condition may keep back until too late."""
    return any(line.first and line.when for line in scene.text)


def expr_of(condition: Condition | None) -> Expr | None:
    return condition.expr if condition else None


def all_of(parts: Iterable[Expr | None]) -> Expr | None:
    kept = [inner for part in parts if part for inner in conjuncts(part)]
    return And(tuple(kept)) if len(kept) > 1 else next(iter(kept), None)


def conjuncts(expr: Expr) -> list[Expr]:
    match expr:
        case And(operands):
            return [inner for part in operands for inner in conjuncts(part)]
        case Not(Or(operands)):
            return [inner for part in operands for inner in conjuncts(Not(part))]
        case Not(Not(inner)):
            return conjuncts(inner)
        case Const() | Var() | Level() | Count() | Has() | Visited() | HeroIs() | Sum() | Compare() | Not() | Or():
            return [expr]
        case _:
            assert_never(expr)


def _with_limits(first: CellWrite) -> tuple[CellWrite, ...]:
    return (first, put(HEALTH, HEALTH)) if first.cell == MAX_HEALTH else (first,)


def puts_of(effects: Iterable[Effect]) -> tuple[CellWrite, ...]:
    puts: list[CellWrite] = []
    for effect in effects:
        match change := effect.change:
            case Assign():
                puts += _with_limits(put(Var(change.name), change.result))
            case Give(item, count):
                puts.append(put(Count(item), _plus(Count(item), count)))
            case Take(item, count):
                puts.append(put(Count(item), _plus(Count(item), -count)))
            case _:
                assert_never(change)
    return tuple(puts)


def item_uses(story: Story) -> Iterator[Move]:
    for name, item in story.items.items():
        if item.use:
            puts = (put(Count(name), _plus(Count(name), -1)), *puts_of(item.use))
            yield Move(at=item.at, guard=Has(name), puts=puts, action=act.Use(name))


def moves_of(story: Story, scene: Scene) -> Iterator[Move]:
    at = scene.at
    match way := scene.exit:
        case scenes.Menu():
            yield from _choices(scene.id, way)
        case scenes.Jump():
            yield Move(at=at, goto=way.scene)
        case scenes.Branch():
            passed: list[Expr] = []
            for row in way.rows:
                yield Move(at=row.at, guard=all_of([expr_of(row.when), *passed]), goto=row.goto)
                passed.append(Not(row.when.expr if row.when else ONE))
        case scenes.Chance():
            for index, lot in enumerate(way.rows):
                yield Move(at=lot.at, puts=puts_of(lot.do), goto=lot.goto, action=act.Roll(index), effects=lot.do)
        case scenes.Shop():
            yield from _trades(story, way, at)
            yield Move(at=at, goto=way.leave, action=act.Leave())
        case scenes.Riddle():
            # An answer with a gap in it depends on the state.
            has_gaps = story.labels_at("scenes", scene.id, "exit")
            yield Move(at=at, goto=way.right, action=act.Settle(True) if has_gaps else act.Answer(way.answers[0]))
            yield Move(at=at, goto=way.wrong, action=act.Settle(False))
            if way.leave:
                yield Move(at=at, goto=way.leave, action=act.Leave())
        case scenes.Fight():
            yield from _battle(story, way, at)
        case scenes.Hiring():
            yield from _hires(way, at)
            yield Move(at=at, goto=way.leave, action=act.Leave())
        case scenes.Call():
            yield Move(at=at, goto=way.scene, call_from=way.then)
        case scenes.Return():
            yield Move(at=at, returns=True)
        case scenes.Ending():
            pass
        case _:
            assert_never(way)


def _choices(scene: str, menu: scenes.Menu) -> Iterator[Move]:
    guards = [
        all_of([expr_of(choice.when), Not(taken(scene, index)) if choice.once else None])
        for index, choice in enumerate(menu.choices)
    ]
    ordinary = [guard for guard, c in zip(guards, menu.choices, strict=True) if not (c.fallback or c.travel_to)]
    for index, (guard, choice) in enumerate(zip(guards, menu.choices, strict=True)):
        yield Move(
            at=choice.at,
            guard=all_of([guard, *(Not(other or ONE) for other in ordinary)]) if choice.fallback else guard,
            puts=(*([put(taken(scene, index), ONE)] if choice.once else []), *puts_of(choice.do)),
            goto=choice.call or choice.goto,
            call_from=(choice.goto or scene) if choice.call else None,
            action=act.Choose(index),
            choice=choice,
            effects=choice.do,
        )


def _trades(story: Story, shop: scenes.Shop, at: Position) -> Iterator[Move]:
    """Any order comes to the same as its pieces do, taken one at a time or, where neither can go first, in pairs."""
    prices = {hero: story.asking_prices(shop, hero) for hero in story.heroes}
    asking = {item: price for asked in prices.values() for item, price in asked.items()}
    offers, most = story.offers(shop), story.bounds("gold")[1]

    def trade(bought: str | None, sold: str | None, when: Expr | None = None) -> Move:
        gain = (offers[sold] if sold else 0) - (asking[bought] if bought else 0)
        guards = [when, Has(sold) if sold else None]
        if gain:
            guards.append(Compare(GOLD, "<=", Const(most - gain)) if gain > 0 else Compare(GOLD, ">=", Const(-gain)))
        if bought:
            buyers = [Compare(HERO, "==", Const(n)) for n, hero in enumerate(prices) if bought in prices[hero]]
            guards.append(Compare(Count(bought), "<", Const(story.items[bought].max)) if bought != sold else None)
            guards.append(Or(tuple(buyers)) if len(buyers) < len(prices) else None)
        moved = [(item, by) for item, by in ((sold, -1), (bought, 1)) if item and bought != sold]
        puts = (*(put(Count(item), _plus(Count(item), by)) for item, by in moved), put(GOLD, _plus(GOLD, gain)))
        action = act.Trade(buy={bought: 1} if bought else {}, sell={sold: 1} if sold else {})
        return Move(at=at, guard=all_of(guards), puts=puts, action=action, incidental=bool(bought and sold))

    yield from (trade(item, None) for item in asking)
    yield from (trade(None, item) for item in offers)
    for (bought, cost), (sold, proceeds) in product(asking.items(), offers.items()):
        # The purse is too full for the sale, and either too empty for the purchase or the pack too full for it.
        if proceeds and (cost != proceeds if bought == sold else cost + proceeds > most + 1):
            yield trade(bought, sold, Compare(GOLD, ">", Const(most - proceeds)))


def _hires(hiring: scenes.Hiring, at: Position) -> Iterator[Move]:
    """A move for each unbroken run of wages."""
    ranks = ranks_by_wage()
    for _, run in groupby(enumerate(ranks), lambda pair: pair[1] - pair[0]):
        wages = [wage for _, wage in run]
        yield Move(
            at=at,
            guard=Compare(GOLD, ">=", Const(wages[0])),
            puts=(CellWrite(GOLD, _plus(GOLD, -wages[-1]), _plus(GOLD, -wages[0])),),
            action=act.Hire(hiring.companions[0], ranks[wages[0]]),
            amount=("wage", ""),
            then=Move(at=at, goto=hiring.hired or hiring.leave),
        )


def _battle(story: Story, fight: scenes.Fight, at: Position) -> Iterator[Move]:
    encounter = story.encounters[fight.encounter]
    winnings: list[tuple[CellWrite, tuple[Amount, str]]] = []
    if encounter.loot:
        winnings.append((CellWrite(GOLD, GOLD, _plus(GOLD, encounter.loot)), ("gold", "")))
    for item, most in encounter.spoils.items():
        winnings.append((CellWrite(Count(item), Count(item), _plus(Count(item), most)), ("spoils", item)))
    for outcome, name in fight.report.items():
        winnings.append((CellWrite(Var(name), ZERO, Const(encounter.outcomes[outcome].max)), ("outcomes", outcome)))
    after_win = Move(at=at, goto=fight.win)
    for pick, amount in reversed(winnings):
        after_win = Move(at=at, puts=_with_limits(pick), amount=amount, then=after_win)
    outcomes: dict[Verdict, tuple[Move, CellWrite]] = {
        "win": (after_win, CellWrite(HEALTH, ONE, MAX_HEALTH)),
        "flee": (Move(at=at, goto=fight.flee), CellWrite(HEALTH, ONE, MAX_HEALTH)),
        "lose": (Move(at=at, goto=fight.lose), put(HEALTH, ONE)),
    }
    for verdict, (onward, wounds) in outcomes.items():
        if onward.goto or onward.then:
            puts = (put(HEALTH, HEALTH) if encounter.harmless else wounds,)
            action = act.Fought(BattleResult(verdict=verdict, health=1))
            yield Move(at=at, puts=puts, amount=("health", ""), action=action, then=onward)
