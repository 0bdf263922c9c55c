"""Names a choice or a chance row by what it says and does, so that a step outlives a reordering."""

from collections.abc import Mapping

from rebellion.story.scenes import Chance, ChanceRow, Choice

Marks = dict[str, str]
"""What tells one option from the others, most telling first."""

BY_SEED = "by seed"


def _effects(option: Choice | ChanceRow) -> str:
    return "; ".join(effect.source for effect in option.do)


def choice_marks(choices: Mapping[int, Choice], scene: str) -> dict[int, Marks]:
    return {
        index: {
            **({"travel": choice.travel_to} if choice.travel_to else {"choose": choice.id or choice.text.source}),
            "to": choice.call or choice.goto or choice.passed or scene,
            "do": _effects(choice),
        }
        for index, choice in choices.items()
    }


def row_marks(chance: Chance) -> dict[int, Marks]:
    return {index: {"roll": row.goto, "do": _effects(row)} for index, row in enumerate(chance.rows)}


def matching(options: Mapping[int, Marks], name: Marks) -> list[int]:
    return [index for index, marks in options.items() if name.items() <= marks.items()]


def shortest_name(options: Mapping[int, Marks], index: int) -> dict[str, str | int]:
    """The first mark, then only those that narrow it down, then its place among its twins."""
    first, *others = options[index].items()
    name = dict([first])
    for key, value in others:
        if len(matching(options, name | {key: value})) < len(matching(options, name)):
            name[key] = value
    twins = matching(options, name)
    return {**name, "nth": twins.index(index) + 1} if len(twins) > 1 else {**name}
