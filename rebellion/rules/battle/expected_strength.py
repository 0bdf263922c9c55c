"""How strong a hero is expected to be at a fight, for `balance` and `battle`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from rebellion.rules.attributes import MAX_HEALTH, Attributes
from rebellion.rules.yaml_keys import Key


@dataclass(frozen=True, slots=True, kw_only=True)
class Build:
    """What a hero has gained since the start of the story."""

    gained: Annotated[Attributes, Key("Attribute points gained.")] = field(default_factory=Attributes)
    health: Annotated[int, Key("Maximum health gained.", -MAX_HEALTH, MAX_HEALTH)] = 0
    items: Annotated[tuple[str, ...], Key("Gear and tactics cards gained.", ref="items")] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Stage:
    """A stretch of the story over which the heroes' strength is taken to be the same."""

    encounters: Annotated[tuple[str, ...], Key("The fights met at this stage.", ref="encounters")]
    heroes: Annotated[Mapping[str, Build], Key("Each hero's gains by then.", ref="heroes")] = field(
        default_factory=dict
    )
