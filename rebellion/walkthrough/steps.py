"""What one step of a walkthrough means in a given state."""

from collections.abc import Mapping
from typing import cast

from rebellion.engine import Engine, State
from rebellion.engine import actions as act
from rebellion.engine.actions import Action
from rebellion.loader.spelling import listed
from rebellion.rules.battle.battle_setup import BattleResult, Verdict
from rebellion.rules.match import VERDICTS, MatchResult, MatchVerdict
from rebellion.rules.party.equipment import SKILL_WORDS
from rebellion.rules.party.hiring import LOWEST_RANK, WAGE_A_RANK, Ranks
from rebellion.story.scenes import Chance, Choice, Menu
from rebellion.walkthrough.document import Fields, fault
from rebellion.walkthrough.naming import BY_SEED, Marks, choice_marks, matching, row_marks
from rebellion.walkthrough.typography import plain, readings

VERBS: Mapping[str, tuple[str, ...]] = {
    "choose": ("to", "do", "nth", "test"),
    "travel": (),
    "continue": (),
    "roll": ("do", "nth"),
    "use": (),
    "buy": ("sell",),
    "sell": (),
    "leave": (),
    "answer": (),
    "riddle": (),
    "hire": ("ranks",),
    "battle": ("health", "gold", "spoils", "outcomes", "hireling_fell", "tally"),
    "game": ("outcomes",),
    "equip": (),
    "talent": (),
    "skill": (),
    "expect": (),
}
"""Each kind of step, with the keys that may stand beside it."""


def verb_of(step: Fields) -> str:
    verb = next((verb for verb in VERBS if verb in step), None)
    if verb is None:
        step.allow(("in", *VERBS))
        raise fault(step.node, f"This step does nothing. It needs one of {listed(VERBS)}.")
    step.allow((verb, *VERBS[verb]) if verb == "expect" else ("in", verb, *VERBS[verb], "dice"))
    return verb


def action_of(engine: Engine, state: State, verb: str, step: Fields) -> Action:
    action, dice = _unforced(engine, state, verb, step), step.numbers("dice")
    passes = step.word("test", "pass", "fail") == "pass" if "test" in step else None
    return act.Forced(action, dice, passes) if dice or passes is not None else action


def _unforced(engine: Engine, state: State, verb: str, step: Fields) -> act.Unforced:
    match verb:
        case "choose" | "travel":
            return act.Choose(_choice(engine, state, verb, step))
        case "roll":
            return act.Roll(_row(engine, state, step))
        case "continue" | "leave":
            step.word(verb, "true")
            return act.Continue() if verb == "continue" else act.Leave()
        case "use":
            return act.Use(step.text(verb))
        case "buy" | "sell":
            return act.Trade(step.counts("buy"), step.counts("sell"))
        case "answer":
            return act.Answer(step.text(verb))
        case "riddle":
            return act.Settle(step.word(verb, "right", "wrong") == "right")
        case "hire":
            if "ranks" in step:
                Fields(step.values["ranks"], "ranks: {speed: 3}").allow(WAGE_A_RANK)
            ranks = dict.fromkeys(WAGE_A_RANK, LOWEST_RANK) | dict(step.counts("ranks"))
            return act.Hire(step.text(verb), Ranks(**ranks))
        case "battle":
            result = BattleResult(
                verdict=cast(Verdict, step.word(verb, "win", "flee", "lose")),
                health=step.number("health", state.numbers["health"]),
                gold=step.number("gold"),
                spoils=step.counts("spoils"),
                outcomes=step.counts("outcomes"),
                hireling_fell=step.flag("hireling_fell"),
                tally=step.counts("tally"),
            )
            return act.Fought(result)
        case "game":
            return act.Played(MatchResult(cast(MatchVerdict, step.word(verb, *VERDICTS)), step.counts("outcomes")))
        case "talent":
            return act.PickTalent(engine.story.renamed.talents.get(step.text(verb), step.text(verb)))
        case "skill":
            return act.ReadySkill(step.word(verb, *SKILL_WORDS))
        case _:
            return act.Equip(step.text("equip"))


def _choice(engine: Engine, state: State, verb: str, step: Fields) -> int:
    menu, words = engine.exit(state), step.text(verb)
    if not isinstance(menu, Menu):
        raise fault(step.node, f"`{state.scene}` has no menu of choices.")

    def named(choices: Mapping[int, Choice]) -> dict[int, Marks]:
        marks = choice_marks(choices, state.scene)
        if verb == "choose":
            # A tester may give the words as they are written or as they are shown, even where there is an id.
            texts = {i: (choice.text.source, engine.reader.fill(choice.text, state)) for i, choice in choices.items()}
            if any(words in (choice.id, choice.text.source) for choice in menu.choices):
                meant = [index for index, forms in texts.items() if words in forms]
            else:
                alike = [index for index, forms in texts.items() if readings(words) & set(map(plain, forms))]
                meant = [index for index in alike if words in texts[index]] or alike
            for index in meant:
                marks[index][verb] = words
        return marks

    offered = engine.offered(state)
    if (index := _one_of(named(offered), verb, step)) is not None:
        return index
    for index in matching(named(dict(enumerate(menu.choices))), _name(verb, step))[:1]:
        choice = menu.choices[index]
        if engine.spent(state, index, choice):
            raise fault(step.node, f"That choice ({choice.at}) is `once`, and has been taken already.")
        if choice.when and not engine.reader.holds(choice.when, state):
            raise fault(step.node, f"That choice ({choice.at}) is not offered: `{choice.when.source}` does not hold.")
        if index not in offered:
            raise fault(step.node, f"That choice ({choice.at}) is a fallback, and other choices are on offer.")
    menu_now = listed((choice.text.source for choice in offered.values()), "and") or "nothing"
    raise fault(step.node, f"`{state.scene}` has no such choice. It offers {menu_now}.")


def _row(engine: Engine, state: State, step: Fields) -> int | None:
    way = engine.exit(state)
    if plain(step.text("roll")).lower() == BY_SEED or not isinstance(way, Chance):
        return None
    if (row := _one_of(row_marks(way), "roll", step)) is None:
        targets = listed(dict.fromkeys(row.goto for row in way.rows))
        raise fault(step.node, f"`{state.scene}` has no such row. Its rows lead to {targets}.")
    return row


def _name(verb: str, step: Fields) -> Marks:
    return {key: step.text(key) for key in (verb, "to", "do") if key in step}


def _one_of(options: Mapping[int, Marks], verb: str, step: Fields) -> int | None:
    found = matching(options, _name(verb, step))
    if len(found) > 1 and "nth" not in step:
        raise fault(step.node, f"This fits {len(found)} options. Say which with `to`, `do` or `nth`.")
    nth = step.number("nth", 1)
    return found[nth - 1] if 1 <= nth <= len(found) else None
