"""Every way out of a scene, and every use of an item, as moves."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import assert_never

from rebellion.check.model.moves import (
    GOLD,
    HEALTH,
    MAX_HEALTH,
    ONE,
    ZERO,
    Amount,
    CellWrite,
    Move,
    all_of,
    expr_of,
    plus,
    put,
    taken,
    with_limits,
)
from rebellion.check.model.translation.divisions import in_condition, in_lines, in_text
from rebellion.check.model.translation.effects import forking, marked, running
from rebellion.check.model.translation.trades import trades
from rebellion.engine import actions as act
from rebellion.rules.battle.battle_setup import BattleResult, Verdict
from rebellion.rules.match import VERDICTS, MatchResult
from rebellion.rules.party.hiring import ranks_by_wage
from rebellion.rules.yaml_keys import Position
from rebellion.story import scenes
from rebellion.story.logic import Compare, Const, Count, Expr, Has, Not, Var
from rebellion.story.scenes import Scene
from rebellion.story.story import Story


def item_uses(story: Story) -> Iterator[Move]:
    for name, item in story.items.items():
        if item.use:
            rest = running(story, item.use, Move(at=item.at))
            puts = (put(Count(name), plus(Count(name), -1)), *rest.puts)
            yield replace(rest, guard=Has(name), puts=puts, action=act.Use(name))


def entering(story: Story, scene: Scene) -> Move:
    """What happens between entering a scene and coming to its way out."""
    return running(story, scene.do, marked(in_lines(story, scene.text), Move(at=scene.at)))


def moves_of(story: Story, scene: Scene) -> Iterator[Move]:
    for move in _ways_out(story, scene):
        yield replace(move, leads_to=(move.goto,)) if move.goto and not move.leads_to else move


def _ways_out(story: Story, scene: Scene) -> Iterator[Move]:
    at = scene.at
    match way := scene.exit:
        case scenes.Menu():
            yield from _choices(story, scene.id, way)
        case scenes.Jump():
            yield Move(at=at, goto=way.scene)
        case scenes.Branch():
            passed: list[Expr] = []
            for row in way.rows:
                marks = in_condition(story, row.when, all_of(passed))
                yield Move(at=row.at, guard=all_of([expr_of(row.when), *passed]), goto=row.goto, marks=marks)
                passed.append(Not(row.when.expr if row.when else ONE))
        case scenes.Chance():
            for index, lot in enumerate(way.rows):
                rest = running(story, lot.do, Move(at=lot.at, goto=lot.goto))
                yield replace(rest, action=act.Roll(index), leads_to=(lot.goto,))
        case scenes.Shop():
            yield from trades(story, scene, way)
            marks = tuple(mark for ware in (*way.sells, *way.buys) for mark in in_condition(story, ware.when))
            yield Move(at=at, goto=way.leave, action=act.Leave(), marks=marks)
        case scenes.Ask():
            yield Move(at=at, goto=way.then, action=act.Answer(""))
        case scenes.Riddle():
            # An answer with a gap in it depends on the state.
            has_gaps = story.labels_at("scenes", scene.id, "exit")
            yield Move(at=at, goto=way.right, action=act.Settle(True) if has_gaps else act.Answer(way.answers[0]))
            yield Move(at=at, goto=way.wrong, action=act.Settle(False))
            if way.leave:
                yield Move(at=at, goto=way.leave, action=act.Leave())
        case scenes.Fight():
            yield from _battle(story, way, at)
        case scenes.Match():
            yield from _match(story, way, at)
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


def _choices(story: Story, scene: str, menu: scenes.Menu) -> Iterator[Move]:
    unspent = [Not(taken(scene, index)) if choice.once else None for index, choice in enumerate(menu.choices)]
    guards = [all_of([expr_of(choice.when), fresh]) for choice, fresh in zip(menu.choices, unspent, strict=True)]
    ordinary = [guard for guard, c in zip(guards, menu.choices, strict=True) if not (c.fallback or c.travel_to)]
    for index, (guard, choice) in enumerate(zip(guards, menu.choices, strict=True)):
        offered = all_of([guard, *(Not(other or ONE) for other in ordinary)]) if choice.fallback else guard
        rest = _taking(story, scene, choice)
        yield replace(
            rest,
            guard=offered,
            puts=(*([put(taken(scene, index), ONE)] if choice.once else []), *rest.puts),
            action=act.Choose(index),
            choice=choice,
            leads_to=(choice.call,) if choice.call else choice.destinations,
            marks=(*in_condition(story, choice.when, unspent[index]), *in_text(story, choice.text, choice.at, offered)),
        )


def _taking(story: Story, scene: str, choice: scenes.Choice) -> Move:
    def onward(passes: bool) -> Move:
        target = choice.destination(passes)
        rest = Move(at=choice.at, goto=choice.call or target, call_from=(target or scene) if choice.call else None)
        rest = running(story, choice.effects(passes), marked(in_lines(story, choice.lines(passes)), rest))
        return replace(rest, passes=passes) if choice.test else rest

    return Move(at=choice.at, then=forking(story, choice.test, choice, onward)) if choice.test else onward(True)


def _hires(hiring: scenes.Hiring, at: Position) -> Iterator[Move]:
    """A move for each unbroken run of wages."""
    ranks = ranks_by_wage()
    for _, run in groupby(enumerate(ranks), lambda pair: pair[1] - pair[0]):
        wages = [wage for _, wage in run]
        yield Move(
            at=at,
            guard=Compare(GOLD, ">=", Const(wages[0])),
            puts=(CellWrite(GOLD, plus(GOLD, -wages[-1]), plus(GOLD, -wages[0])),),
            action=act.Hire(hiring.companions[0], ranks[wages[0]]),
            amount=("wage", ""),
            leads_to=(hiring.hired or hiring.leave,),
            then=(Move(at=at, goto=hiring.hired or hiring.leave),),
        )


def _match(story: Story, match: scenes.Match, at: Position) -> Iterator[Move]:
    bounds = story.terms_of(match).bounds
    marks = tuple(mark for when in match.twists.values() for mark in in_condition(story, when))
    for verdict in VERDICTS:
        if verdict in bounds.verdicts:
            onward = Move(at=at, goto=match.after(verdict))
            for outcome, name in reversed(list(match.report.items())):
                pick = CellWrite(Var(name), ZERO, Const(bounds.outcomes[outcome]))
                onward = Move(at=at, puts=with_limits(pick), amount=("outcomes", outcome), then=(onward,))
            action, target = act.Played(MatchResult(verdict)), match.after(verdict)
            yield Move(at=at, action=action, leads_to=(target,), then=(onward,), marks=marks)
    if match.leave:
        yield Move(at=at, goto=match.leave, action=act.Leave())


def _battle(story: Story, fight: scenes.Fight, at: Position) -> Iterator[Move]:
    encounter = story.encounters[fight.encounter]
    winnings: list[tuple[CellWrite, tuple[Amount, str]]] = []
    if encounter.loot:
        winnings.append((CellWrite(GOLD, GOLD, plus(GOLD, encounter.loot)), ("gold", "")))
    for item, most in encounter.spoils.items():
        winnings.append((CellWrite(Count(item), Count(item), plus(Count(item), most)), ("spoils", item)))
    for outcome, name in fight.report.items():
        winnings.append((CellWrite(Var(name), ZERO, Const(encounter.outcomes[outcome].max)), ("outcomes", outcome)))
    after_win = Move(at=at, goto=fight.win)
    for pick, amount in reversed(winnings):
        after_win = Move(at=at, puts=with_limits(pick), amount=amount, then=(after_win,))
    outcomes: dict[Verdict, tuple[Move, CellWrite]] = {
        "win": (after_win, CellWrite(HEALTH, ONE, MAX_HEALTH)),
        "flee": (Move(at=at, goto=fight.flee), CellWrite(HEALTH, ONE, MAX_HEALTH)),
        "lose": (Move(at=at, goto=fight.lose), put(HEALTH, ONE)),
    }
    marks = tuple(
        mark for when in (*fight.twists.values(), *fight.allies.values()) for mark in in_condition(story, when)
    )
    for verdict, (onward, wounds) in outcomes.items():
        if onward.goto or onward.then:
            puts = (put(HEALTH, HEALTH) if encounter.harmless else wounds,)
            action = act.Fought(BattleResult(verdict=verdict, health=1))
            yield Move(at=at, puts=puts, amount=("health", ""), action=action, then=(onward,), marks=marks)
