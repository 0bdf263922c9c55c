"""The ids that a story declares, for checking what refers to them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import chain

from rebellion.loader.diagnostics import Code
from rebellion.loader.quoting import shorten
from rebellion.loader.spelling import nearest
from rebellion.loader.yaml.nodes import Node
from rebellion.rules.battle.scenery import BUILT_IN_SCENERY
from rebellion.story.story import STAT_BOUNDS
from rebellion.story.world import Variable

_ONE_OF = {
    "heroes": "hero",
    "enemies": "enemy",
    "vars": "variable",
    "journal": "journal entry",
    "card_players": "card player",
}
BUILT_IN = {"scenery": BUILT_IN_SCENERY}
_TESTS = {"items": "has({})", "scenes": "visited({})", "heroes": "hero == {}"}


def noun(section: str) -> str:
    return _ONE_OF.get(section, section.removesuffix("s"))


class BadValue(Exception):
    """A fault within one value. `wrong` and `right`, where given, are the piece to change and what to put there.

    `fix`, where given instead, is the whole corrected line. `within` is the part of the value to point at.
    """

    def __init__(
        self, code: Code, message: str, wrong: str = "", right: str = "", fix: str = "", within: Node | None = None
    ) -> None:
        self.within = within
        self.fix = fix
        self.code: Code = code
        self.message = message
        self.wrong = wrong
        self.right = right


class AlreadyReported(Exception):
    """A value cannot be used, and the reason has been reported already."""


@dataclass
class Names:
    ids: Mapping[str, Collection[str]]
    """By section."""
    variables: Mapping[str, Variable]
    """Those whose declarations could be read."""
    excused: Collection[str] = ()
    """Names that may be declared in a part that could not be read."""
    owner: str = ""
    """The `section.id` of the entry that is being read."""
    counted: dict[str, int] = field(default_factory=dict)
    alternatives: dict[str, list[str]] = field(default_factory=dict)
    """These two are gathered for the story's fields of the same names."""

    def bounds(self, name: str) -> tuple[int, int]:
        variable = self.variables.get(name)
        return (variable.low, variable.high) if variable else STAT_BOUNDS[name]

    def require(self, section: str, name: str) -> str:
        if name not in self.ids[section] and name not in BUILT_IN.get(section, ()):
            raise self.unknown(section, name, BUILT_IN.get(section, ()))
        return name

    def unknown(self, section: str, name: str, others: Collection[str] = ()) -> BadValue | AlreadyReported:
        if name in self.excused:
            return AlreadyReported()
        message = f"There is no {noun(section)} called `{shorten(name)}`."
        guess = nearest(name, chain(others, self.ids[section]))
        elsewhere = next((other for other, ids in self.ids.items() if name in ids), None)
        if section == "vars" and elsewhere in _TESTS:
            guess = _TESTS[elsewhere].format(name)
            message += f" To test the {noun(elsewhere)} of that name, write `{guess}`."
        elif guess:
            message += f" Did you mean `{guess}`?"
        elif section == "scenes" and name in ("END", "DONE"):
            message += " To end the game, write `{ending: Its title}` here."
        elif section == "scenes" and " " in name:
            message += " To write a scene in place, give its keys: `{text: ..., goto: ...}`."
        elif elsewhere:
            message += f" That name is under `{elsewhere}:`, not under `{section}:`."
        else:
            message += f" Add it under `{section}:`."
        if section in BUILT_IN and not guess:
            message += f" Every story has {', '.join(BUILT_IN[section])}."
        return BadValue("unknown-scene" if section == "scenes" else "unknown-name", message, name, guess or "")
